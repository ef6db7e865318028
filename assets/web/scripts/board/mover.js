// The hand that picks up pieces: to move its own, and to look at anyone's.

/** @import { Move, Position, Square } from "../types.js" */
/** @import { Hand } from "./gestures.js" */
/** @import { BoardView, Mark } from "./view.js" */
import { announce } from "../notices.js";
import { say } from "../words.js";
import { hideHint, showHint } from "./hint.js";
import { movesBetween, placementAfter } from "./moves.js";
import { closePicker, pickMove } from "./picker.js";
import { colorOf, pieceName, typeOf } from "./pieces.js";
import { isSlot, letterAt } from "./pockets.js";
import { checkingPaths, describeTargets, describeWalks, marksFor, outlineWalks, walksBetween } from "./reach.js";

/** @implements {Hand} */
export class Mover {
  #view;
  #position;
  #listener;
  #canMove = false;
  /** The board shows a move that `#position` does not have yet. */
  #isAhead = false;
  /** @type {Square | null} */
  #selected = null;
  /** The press that is still down made the selection, so its release must not undo it. */
  #isFresh = false;
  /** @type {Square | null} */
  #pointed = null;
  /** @type {Square | null} A landing square that was tapped for its paths. */
  #examined = null;
  /** @type {Map<Square, Mark>} */
  #marks = new Map();

  /**
   * After `onMove` the board shows that move, and takes no other, until the next `show`.
   * `onInterrupt` says that the member touched the board or pressed Escape meanwhile.
   * @param {BoardView} view
   * @param {Position} position
   * @param {{ onMove: (move: Move) => void, onInterrupt?: () => void }} listener
   */
  constructor(view, position, listener) {
    this.#view = view;
    this.#position = position;
    this.#listener = listener;
  }

  /**
   * A selection outlasts being shown the same position again.
   * @param {Position} position
   * @param {boolean} canMove
   */
  show(position, canMove) {
    const isSame = position.fen === this.#position.fen && canMove === this.#canMove;
    this.#position = position;
    this.#canMove = canMove;
    this.#isAhead = false;
    this.#view.show(position, true);
    this.#view.overlay.showTrail(position.last?.path ?? null, checkingPaths(position));
    if (isSame) return;
    closePicker();
    this.#select(null);
  }

  /** @param {Square} square */
  #isMovable(square) {
    const letter = letterAt(this.#position, square);
    return this.#canMove && letter !== undefined && colorOf(letter) === this.#position.turn;
  }

  /** @param {Square} square */
  #movesTo(square) {
    const from = this.#selected;
    return from && this.#isMovable(from) ? movesBetween(this.#position, from, square) : [];
  }

  /**
   * The first tap on a walker's landing square shows the paths there, and a second picks any piece on it.
   * @param {Square} square
   */
  #showsPaths(square) {
    if (!this.#selected || !this.#marks.has(square) || square === this.#examined) return false;
    return walksBetween(this.#position, this.#selected, square).length > 0;
  }

  /** @param {Square | null} square */
  #select(square) {
    this.#selected = square;
    this.#examined = null;
    this.#marks = square ? marksFor(this.#position, square, this.#isMovable(square)) : new Map();
    this.#view.mark(this.#marks);
    const hint = this.#explain();
    if (hint) announce(`${hint.title}.`, hint.text, describeTargets(this.#marks));
  }

  /** Shows the selected piece's help, or its paths to the square that is pointed at. */
  #explain() {
    const { board, overlay } = this.#view;
    const from = this.#selected;
    const letter = from && letterAt(this.#position, from);
    const to = this.#pointed ?? this.#examined;
    const walks = from ? walksBetween(this.#position, from, to) : [];
    if (from && walks.length === 0) overlay.showWalks(outlineWalks(this.#position, from, this.#marks), true);
    else overlay.showWalks(walks, false);
    this.#view.highlight(to && to !== from && this.#marks.has(to) ? to : null);
    if (!from || !letter) {
      hideHint();
      return null;
    }
    const piece = pieceName(board, letter);
    const title = isSlot(from) ? say("script-in-hand", { piece }) : say("script-piece-on", { piece, square: from });
    let text = typeOf(board, letter).help;
    if (to && walks.length > 0) text = describeWalks(walks, to, this.#marks.get(to)?.kind === "blocked");
    showHint(title, text);
    return { title, text };
  }

  /**
   * @param {Move[]} moves
   * @param {boolean} wasDragged
   */
  async #play(moves, wasDragged) {
    const position = this.#position;
    const isPlain = moves.length === 1;
    const move = isPlain ? moves[0] : await pickMove(this.#view.geometry, position, moves);
    this.#select(null);
    if (!move || position.fen !== this.#position.fen || !this.#canMove) return;
    this.#isAhead = true;
    this.#view.show(placementAfter(position, move), !(wasDragged && isPlain));
    this.#view.overlay.showTrail(move.path, []);
    this.#listener.onMove(move);
  }

  /** @param {Square} square */
  press(square) {
    if (this.#isAhead) this.#listener.onInterrupt?.();
    this.#isFresh = false;
    if (this.#isAhead || square === this.#selected || !letterAt(this.#position, square)) return;
    if (this.#movesTo(square).length > 0 || this.#showsPaths(square)) return;
    this.#isFresh = true;
    this.#select(square);
  }

  /** @param {Square} square */
  tap(square) {
    const isFresh = this.#isFresh && square === this.#selected;
    this.#isFresh = false;
    if (this.#isAhead) this.#listener.onInterrupt?.();
    if (this.#isAhead || isFresh) return;
    const moves = this.#movesTo(square);
    if (moves.length > 0) {
      this.#play(moves, false);
    } else if (this.#showsPaths(square)) {
      this.#examined = square;
      this.#pointed = square;
      announce(this.#explain()?.text ?? "");
    } else {
      this.#select(square !== this.#selected && letterAt(this.#position, square) ? square : null);
    }
  }

  /** @param {Square} square */
  grab(square) {
    if (this.#isAhead || !this.#isMovable(square)) return null;
    if (square !== this.#selected) this.#select(square);
    this.#isFresh = true;
    return "piece";
  }

  /**
   * @param {Square} from
   * @param {Square | null} to
   */
  drop(from, to) {
    this.#isFresh = false;
    if (from !== this.#selected) return;
    const moves = to ? this.#movesTo(to) : [];
    if (moves.length > 0) this.#play(moves, true);
    else if (to && this.#showsPaths(to)) this.tap(to);
    else this.#select(null);
  }

  /** @param {Square | null} square */
  point(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    if (this.#selected) this.#explain();
  }

  cancel() {
    if (this.#isAhead) this.#listener.onInterrupt?.();
    else this.#select(null);
  }
}
