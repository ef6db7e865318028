// The game's moves, each a button that shows its position.

/** @import { Ply } from "../types.js" */
import { create, find, markCurrent } from "../dom.js";
import { numbered } from "../words.js";

const list = find("#moves");

/** @type {HTMLButtonElement[]} */
let buttons = [];
let listed = "";

/** @param {(ply: number) => unknown} goTo */
export function onMovePicked(goTo) {
  list.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) goTo(Number(target.value));
  });
}

/** @param {Ply[]} plies */
function build(plies) {
  /** @type {HTMLElement[]} */
  const rows = [];
  buttons = plies.map((ply, index) => {
    if (ply.color === "white" || index === 0) {
      const row = create("li");
      const number = create("span", "number", String(ply.number));
      number.setAttribute("aria-hidden", "true");
      row.append(number);
      rows.push(row);
    }
    const button = create("button", `move ${ply.color}`, ply.san);
    button.type = "button";
    button.value = String(index + 1);
    button.tabIndex = -1;
    button.setAttribute("aria-label", numbered(ply));
    rows.at(-1)?.append(button);
    return button;
  });
  list.replaceChildren(...rows);
}

/**
 * @param {Ply[]} plies
 * @param {number} shown How many of them lead to the position on the board.
 */
export function showMoves(plies, shown) {
  const hasFocus = list.contains(document.activeElement);
  const text = plies.map((ply) => ply.san).join(" ");
  if (text !== listed) build(plies);
  listed = text;
  list.hidden = plies.length === 0;
  find("#no-moves").hidden = plies.length > 0;
  markCurrent(list, buttons[shown - 1], hasFocus);
}
