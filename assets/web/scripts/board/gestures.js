// Turns a finger's or a mouse's movements on the board into taps and drags.

/** @import { Square } from "../types.js" */
/** @import { BoardView } from "./view.js" */

/**
 * Whatever acts on the board: it moves pieces, draws arrows or sets up a position.
 * @typedef {object} Hand
 * @property {(square: Square) => void} press A pointer goes down. A tap, a grab or nothing may follow.
 * @property {(square: Square) => void} tap It comes up where it went down, or a key picks the square.
 * @property {(square: Square) => "piece" | "line" | null} grab It starts to travel: says what, if anything, it drags.
 * @property {(from: Square, to: Square | null) => void} drop The drag ends, perhaps off the board.
 * @property {(square: Square | null) => void} point The square under the finger, pointer or focus.
 * @property {() => void} cancel
 */

/**
 * @typedef {object} Gesture
 * @property {Hand} hand
 * @property {PointerEvent} start
 * @property {Square} from
 * @property {boolean} hasTravelled
 * @property {"piece" | "line" | null} dragged
 * @property {HTMLElement | null} piece
 */

const RIGHT_BUTTON = 2;
const MOUSE_SLACK_PX = 4;
const FINGER_SLACK_PX = 9;
const CLICK_DELAY_MS = 400;

/**
 * @param {BoardView} view
 * @param {() => Hand} currentHand
 * @param {Hand} [rightHand] Takes the mouse's right button.
 */
export function watchPointers(view, currentHand, rightHand) {
  watchSurface(view, view.grid, currentHand, rightHand);
  for (const tray of Object.values(view.pockets.trays)) watchSurface(view, tray, currentHand);
}

/**
 * @param {BoardView} view
 * @param {HTMLElement} surface The squares or a pocket, on which a gesture begins.
 * @param {() => Hand} currentHand
 * @param {Hand} [rightHand]
 */
function watchSurface(view, surface, currentHand, rightHand) {
  const isPocket = surface !== view.grid;
  /** @param {PointerEvent} event */
  const squareAt = (event) => view.squareAt(event) ?? (isPocket ? view.pockets.slotAt(event) : null);
  /** @type {Gesture | null} */
  let gesture = null;
  let releasedAt = -Infinity;

  function finish() {
    gesture?.piece?.classList.remove("dragged", "lifted");
    gesture?.piece?.style.removeProperty("translate");
    gesture = null;
  }

  function abandon() {
    if (gesture?.dragged) gesture.hand.cancel();
    finish();
  }

  surface.addEventListener("pointerdown", (event) => {
    const hand = event.button === RIGHT_BUTTON ? rightHand : event.button === 0 && currentHand();
    const from = squareAt(event);
    abandon();
    if (!hand || !from || !event.isPrimary) return;
    // Focus stays off the board, so that after a click the arrow keys still step through moves.
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    surface.setPointerCapture(event.pointerId);
    view.moveCursor(from);
    gesture = { hand, start: event, from, hasTravelled: false, dragged: null, piece: null };
    hand.press(from);
    hand.point(from);
  });

  surface.addEventListener("pointermove", (event) => {
    if (!event.isPrimary) return;
    if (gesture) travel(view, gesture, event);
    (gesture?.hand ?? currentHand()).point(view.squareAt(event));
  });

  surface.addEventListener("pointerup", (event) => {
    releasedAt = event.timeStamp;
    if (gesture?.start.pointerId !== event.pointerId) return;
    const { hand, from, dragged } = gesture;
    const to = squareAt(event);
    finish();
    if (to === from) hand.tap(from);
    else if (dragged) hand.drop(from, to);
  });

  surface.addEventListener("pointercancel", abandon);
  surface.addEventListener("pointerleave", (event) => {
    // A finger leaves whenever it lifts, and what it showed should stay.
    if (event.pointerType === "mouse") currentHand().point(null);
  });
  surface.addEventListener("mousedown", (event) => event.preventDefault());
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  // Otherwise Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  surface.addEventListener(
    "touchmove",
    (event) => {
      if (gesture?.dragged && event.cancelable) event.preventDefault();
    },
    { passive: false },
  );
  // Otherwise a click follows the tap, and lands on whatever the tap has opened.
  surface.addEventListener("touchend", (event) => {
    if (event.cancelable) event.preventDefault();
  });
  // A screen reader, voice control or a key on a slot clicks with no pointer.
  surface.addEventListener("click", (event) => {
    const followsPointer = event.detail > 0 && event.timeStamp - releasedAt < CLICK_DELAY_MS;
    if (followsPointer || !(event.target instanceof HTMLElement)) return;
    const { square } = event.target.dataset;
    if (!square) return;
    currentHand().tap(square);
    if (isPocket) view.focus();
  });
}

/**
 * @param {BoardView} view
 * @param {Gesture} gesture
 * @param {PointerEvent} event
 */
function travel(view, gesture, event) {
  const { start, from, hand } = gesture;
  const isFinger = event.pointerType === "touch";
  if (!gesture.hasTravelled) {
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (distance < (isFinger ? FINGER_SLACK_PX : MOUSE_SLACK_PX)) return;
    gesture.hasTravelled = true;
    gesture.dragged = hand.grab(from);
    gesture.piece = gesture.dragged === "piece" ? view.pieceAt(from) : null;
    gesture.piece?.classList.add("dragged");
    gesture.piece?.classList.toggle("lifted", isFinger);
  }
  if (!gesture.piece) return;
  const home = view.cell(from).getBoundingClientRect();
  const x = event.clientX - home.left - home.width / 2;
  const y = event.clientY - home.top - home.height / 2;
  gesture.piece.style.translate = `${x}px ${y}px`;
}
