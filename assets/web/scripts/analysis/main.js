// The page of an analysis.

/** @import { Analysis, Move } from "../types.js" */
/** @import { Step } from "../steps.js" */
import { showGains } from "../board/bar.js";
import { opposite } from "../board/geometry.js";
import { watchPointers } from "../board/gestures.js";
import { hideHint, showHint } from "../board/hint.js";
import { watchKeys } from "../board/keyboard.js";
import { Mover } from "../board/mover.js";
import { BoardView } from "../board/view.js";
import { find, onPress } from "../dom.js";
import { follow } from "../live.js";
import { announce, attempt } from "../notices.js";
import { embedded } from "../page.js";
import { onStep, showSteps } from "../steps.js";
import { say } from "../words.js";
import { Pen } from "./arrows.js";
import { offerBranchTools } from "./branch.js";
import { offerEngine } from "./engine.js";
import { offerExports } from "./export.js";
import { Notes } from "./notes.js";
import { offerConditional } from "./plans.js";
import { Study } from "./study.js";
import { showTree } from "./tree-view.js";
import { extend, passesThrough, tipOf } from "./tree.js";

const study = new Study(/** @type {Analysis} */ (embedded("data")));
const { board, viewer, game } = study.analysis;
const view = new BoardView(find("#board"), board, viewer);
const mover = new Mover(view, study.sight.position, { onMove: play });
const pen = new Pen(study, view);
const notes = new Notes(study);

let isDrawing = false;
/** @type {string | null} The line from which a move is on the board, but not yet in the tree. */
let playingFrom = null;
let announced = study.line;
/** The line that the member has stepped back along, which a step forward takes again. */
let furthest = study.line;

function render() {
  const { line, current, sight } = study;
  const { position, status } = sight;
  if (playingFrom !== line) mover.show(position, true);
  if (isDrawing) showHint(say("script-draw-title"), say("script-draw-help"));
  showGains(find("#player-bottom"), view, position, view.geometry.viewer);
  showGains(find("#player-top"), view, position, opposite(view.geometry.viewer));
  find("#status").textContent = status;
  find("#remarks").textContent = position.remarks;
  showSteps(current.parent !== null, current.children.length > 0);
  if (!passesThrough(furthest, line)) furthest = line;
  if (line !== announced) announce(position.remarks || say("script-starting-position"), status, current.note);
  announced = line;
}

/** @param {Move} move */
async function play(move) {
  const line = extend(study.line, move.id);
  playingFrom = study.line;
  if (study.branches.has(line)) await study.goTo(line);
  else await attempt(() => study.edit({ kind: "play", move: move.id }));
  playingFrom = null;
  render();
}

/** @param {Step} step */
function destination(step) {
  const { wanted } = study;
  if (step === "first") return study.nearest("");
  if (step === "back") return wanted.parent;
  if (step === "forward") {
    return wanted.children.find(({ line }) => passesThrough(furthest, line)) ?? wanted.children[0];
  }
  // The way to the end stops first at the game's present position.
  const present = study.analysis.game?.line ?? "";
  return present !== wanted.line && passesThrough(present, wanted.line) ? study.nearest(present) : tipOf(wanted);
}

function toggleDrawing() {
  isDrawing = !isDrawing;
  mover.cancel();
  pen.cancel();
  hideHint();
  find("#draw").setAttribute("aria-pressed", String(isDrawing));
  view.root.classList.toggle("drawing", isDrawing);
  for (const tray of Object.values(view.pockets.trays)) tray.inert = isDrawing;
  render();
}

const currentHand = () => (isDrawing ? pen : mover);

study.holdsPlace = () => notes.isBeingWritten || playingFrom !== null;
study.watch(render);
showTree(study);
offerBranchTools(study, (line) => notes.forget(line));
offerEngine(study, view);
offerConditional(study);
offerExports(study, notes);
watchPointers(view, currentHand, pen.forRightButton());
watchKeys(view, currentHand);
onStep((step) => {
  const branch = destination(step);
  if (branch) study.goTo(branch.line);
});
onPress(find("#draw"), toggleDrawing);
onPress(find("#flip"), () => {
  view.flip();
  render();
});
follow(game?.id ?? null, study.refresh);
