// After a move, goes on to the next game that waits on the member.

import { find, onPress } from "../dom.js";
import { announce } from "../notices.js";

/** Long enough to see the move land, and to choose to stay. */
const PAUSE_MS = 1800;

const notice = find("#onward");
let timer = 0;

/** @param {number} game */
export function goOnTo(game) {
  notice.hidden = false;
  announce(find("#onward-text").textContent);
  timer = setTimeout(() => {
    stay();
    location.assign(`/games/${game}`);
  }, PAUSE_MS);
}

export function stay() {
  clearTimeout(timer);
  notice.hidden = true;
}

onPress(find("#stay"), stay);
// Doing anything else on the page is a choice to stay.
document.addEventListener("keydown", stay);
document.addEventListener("pointerdown", ({ target }) => {
  if (!(target instanceof Node && notice.contains(target))) stay();
});
