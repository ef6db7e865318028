// The position's FEN, the tree's PGN, and the page's own address.

/** @import { Notes } from "./notes.js" */
/** @import { Study } from "./study.js" */
import { create, find, findAs, onPress } from "../dom.js";
import { announce } from "../notices.js";
import { say } from "../words.js";

/** Safari refuses a page that rewrites its address on every one of many quick steps. */
const ADDRESS_DELAY_MS = 300;

/**
 * @param {Study} study
 * @param {Notes} notes
 */
export function offerExports(study, notes) {
  const fen = findAs("#fen", HTMLInputElement);
  const copy = find("#copy");
  const copyLabel = copy.textContent;
  const download = findAs("#download", HTMLAnchorElement);
  let timer = 0;

  study.watch(() => {
    if (fen.value !== study.sight.position.fen) {
      fen.value = study.sight.position.fen;
      copy.textContent = copyLabel;
    }
    // At the game's present position the address names no line, so that a bookmark follows the game.
    const query = study.line === study.analysis.game?.line ? "" : `?${new URLSearchParams({ line: study.line })}`;
    clearTimeout(timer);
    timer = setTimeout(() => history.replaceState(null, "", location.pathname + query), ADDRESS_DELAY_MS);
  });

  onPress(copy, async () => {
    try {
      await navigator.clipboard.writeText(fen.value);
      copy.textContent = say("script-copied");
      announce(say("script-copied"));
    } catch {
      // There is no clipboard without HTTPS, or without the member's leave.
      fen.focus();
      fen.select();
      announce(say("script-copy-by-hand"));
    }
  });

  // The file should hold the note that was being written.
  download.addEventListener("click", async (event) => {
    event.preventDefault();
    await notes.save();
    Object.assign(create("a"), { href: download.href, download: "" }).click();
  });
}
