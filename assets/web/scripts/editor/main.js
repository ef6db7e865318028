// The page that starts an analysis from a position set up by hand, a FEN or a PGN.

/** @import { Editor } from "../types.js" */
import { createAndOpen } from "../api.js";
import { watchPointers } from "../board/gestures.js";
import { watchKeys } from "../board/keyboard.js";
import { BoardView } from "../board/view.js";
import { find, findAs, onPress, onSubmit } from "../dom.js";
import { announce, attempt } from "../notices.js";
import { embedded } from "../page.js";
import { keep, recall } from "../storage.js";
import { say } from "../words.js";
import { fillPalette } from "./palette.js";
import { Setup } from "./setup.js";

const { board, pieces } = /** @type {Editor} */ (embedded("data"));
const view = new BoardView(find("#board"), board, "white");
const setup = new Setup(view);
const form = findAs("#setup", HTMLFormElement);
const text = findAs("#text", HTMLTextAreaElement);

/** @param {object} source */
function analyse(source) {
  attempt(() => createAndOpen("/api/analyses", { variant: board.id, ...source }));
}

fillPalette(board);
setup.arrange(pieces);
watchPointers(view, () => setup);
watchKeys(view, () => setup);

view.grid.addEventListener("keydown", (event) => {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const isLetter = board.pieces.some(({ letter }) => letter === event.key.toUpperCase());
  if (!isLetter && event.key !== "Delete" && event.key !== "Backspace") return;
  event.preventDefault();
  setup.put(view.cursor, isLetter ? event.key : undefined);
});

find("#palette").addEventListener("change", () => setup.cancel());
onPress(find("#flip"), () => view.flip());
onPress(find("#clear"), () => {
  setup.arrange({});
  announce(say("script-board-cleared"));
});
onPress(find("#reset"), () => {
  setup.arrange(pieces);
  announce(say("script-starting-position"));
});
onSubmit(form, () => {
  const fields = new FormData(form);
  analyse({ kind: "setup", pieces: setup.pieces, turn: fields.get("turn"), castling: fields.has("castling") });
});
onSubmit(find("#paste"), () => analyse({ kind: "text", text: text.value }));

// Pasted text follows the member to another variant's page.
for (const link of find("#variants").querySelectorAll("a")) {
  link.search = new URLSearchParams({ variant: link.dataset.variant ?? "" }).toString();
  link.addEventListener("click", () => keep("pasted", text.value || null));
}
text.value ||= recall("pasted") ?? "";
keep("pasted", null);
