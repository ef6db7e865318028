// The page of a puzzle.

/** @import { Puzzle } from "./types.js" */
import { createAndOpen, request } from "./api.js";
import { showGains } from "./board/bar.js";
import { opposite } from "./board/geometry.js";
import { watchPointers } from "./board/gestures.js";
import { watchKeys } from "./board/keyboard.js";
import { Mover } from "./board/mover.js";
import { BoardView } from "./board/view.js";
import { find, onPress } from "./dom.js";
import { announce, attempt } from "./notices.js";
import { embedded } from "./page.js";

let puzzle = /** @type {Puzzle} */ (embedded("data"));
let isSending = false;

const view = new BoardView(find("#board"), puzzle.board, puzzle.viewer);
const mover = new Mover(view, puzzle.position, { onMove: (move) => send({ kind: "play", move: move.id }) });

function render() {
  const { position, viewer, isOver, hinted } = puzzle;
  const focused = document.activeElement;
  mover.show(position, !isOver);
  view.overlay.showAdvice(hinted ? { from: hinted, to: hinted } : undefined);
  showGains(find("#player-bottom"), view, position, viewer);
  showGains(find("#player-top"), view, position, opposite(viewer));
  find("#news").textContent = puzzle.news;
  find("#status").textContent = puzzle.status;
  find("#record").textContent = puzzle.record;
  find("#ask-hint").hidden = isOver;
  find("#solution").hidden = isOver;
  find("#next").hidden = !isOver;
  if (focused?.closest("[hidden]")) find("#next").focus();
}

/** @param {object} step */
async function send(step) {
  if (!isSending) {
    isSending = true;
    await attempt(async () => {
      puzzle = await request("POST", `/api/puzzles/${puzzle.id}`, { ply: puzzle.ply, ...step });
      announce(puzzle.news, puzzle.status);
    });
    isSending = false;
  }
  render();
}

watchPointers(view, () => mover);
watchKeys(view, () => mover);
onPress(find("#ask-hint"), () => send({ kind: "hint" }));
onPress(find("#solution"), () => send({ kind: "solution" }));
onPress(find("#next"), () => attempt(() => createAndOpen("/api/puzzles", { variant: puzzle.board.id })));
render();
