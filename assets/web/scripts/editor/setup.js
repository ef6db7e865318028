// The hand that sets up a position.

/** @import { Letter, Square } from "../types.js" */
/** @import { Hand } from "../board/gestures.js" */
/** @import { BoardView } from "../board/view.js" */
import { announce } from "../notices.js";
import { say } from "../words.js";
import { chosenTool } from "./palette.js";

/** @implements {Hand} */
export class Setup {
  #view;
  /** @type {Square | null} */
  #selected = null;

  /** @param {BoardView} view */
  constructor(view) {
    this.#view = view;
  }

  get pieces() {
    return this.#view.placement.pieces;
  }

  /** @param {Record<Square, Letter>} pieces */
  arrange(pieces) {
    this.#view.show({ pieces, last: null, check: null }, false);
    this.cancel();
  }

  /**
   * @param {Square} square
   * @param {Letter | undefined} letter Nothing empties the square.
   */
  put(square, letter) {
    const pieces = { ...this.pieces };
    if (letter) pieces[square] = letter;
    else delete pieces[square];
    this.arrange(pieces);
    announce(this.#view.cell(square).getAttribute("aria-label") ?? "");
  }

  press() {}

  /** @param {Square} square */
  tap(square) {
    const tool = chosenTool();
    if (tool === "erase") this.put(square, undefined);
    else if (tool !== "move") this.put(square, this.pieces[square] === tool ? undefined : tool);
    else if (this.#selected === square) this.cancel();
    else if (this.#selected) this.drop(this.#selected, square);
    else if (square in this.pieces) this.#select(square);
  }

  /** @param {Square} square */
  #select(square) {
    this.#selected = square;
    this.#view.mark(new Map([[square, { kind: "selected", words: [say("script-mark-selected")] }]]));
  }

  /** @param {Square} square */
  grab(square) {
    return square in this.pieces ? "piece" : null;
  }

  /**
   * @param {Square} from
   * @param {Square | null} to
   */
  drop(from, to) {
    const letter = this.pieces[from];
    this.put(from, undefined);
    if (to) this.put(to, letter);
  }

  point() {}

  cancel() {
    this.#selected = null;
    this.#view.mark(new Map());
  }
}
