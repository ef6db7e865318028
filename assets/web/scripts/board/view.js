// The board's squares and pieces, and their names for screen readers. It takes no input.

/** @import { Board, Color, Placement, Square } from "../types.js" */
import { create, setAttribute } from "../dom.js";
import { colorName, say } from "../words.js";
import { routesBetween, slide } from "./animation.js";
import { Geometry, opposite } from "./geometry.js";
import { Overlay } from "./overlay.js";
import { drawPiece, pieceName } from "./pieces.js";
import { isSlot, Pockets } from "./pockets.js";

/**
 * What a square shows besides its piece: `kind` for the style sheet, and `words` for its name.
 * @typedef {{ kind: "selected" | "target" | "reach" | "blocked" | null, words: string[] }} Mark
 */

export class BoardView {
  /** @type {Map<Square, HTMLElement>} */
  #cells = new Map();
  /** @type {Map<Square, Mark>} */
  #marks = new Map();
  /** @type {Map<Square, string[]>} */
  #remarks = new Map();
  /** @type {Placement} */
  placement = { pieces: {}, last: null, check: null };
  grid = create("div", "grid");

  /**
   * @param {HTMLElement} root
   * @param {Board} board
   * @param {Color} viewer
   */
  constructor(root, board, viewer) {
    this.root = root;
    this.board = board;
    this.geometry = new Geometry(board, viewer);
    this.overlay = new Overlay(board);
    this.pockets = new Pockets(board);
    /** The board's one tab stop. */
    this.cursor = this.geometry.square(Math.floor(board.files / 2), board.ranks - 2);
    // The page's whole layout follows the board's shape.
    document.documentElement.style.setProperty("--files", String(board.files));
    document.documentElement.style.setProperty("--ranks", String(board.ranks));
    this.grid.setAttribute("role", "grid");
    this.grid.setAttribute("aria-describedby", "board-keys");
    root.classList.add("board");
    root.append(this.grid, this.overlay.below, this.overlay.above);
    this.#layOut();
  }

  /** @param {Square} square */
  cell(square) {
    if (isSlot(square)) return this.pockets.button(square);
    let cell = this.#cells.get(square);
    if (!cell) {
      cell = create("div", this.geometry.isDark(square) ? "square dark" : "square light");
      cell.setAttribute("role", "gridcell");
      cell.classList.toggle("goal", this.board.goal.includes(square));
      cell.dataset.square = square;
      cell.tabIndex = square === this.cursor ? 0 : -1;
      this.#cells.set(square, cell);
    }
    return cell;
  }

  /** The rows are reordered, not just turned, so that a screen reader meets squares as they are seen. */
  #layOut() {
    const { files, ranks, name } = this.board;
    const rows = [];
    for (let row = 0; row < ranks; row += 1) {
      const line = create("div", "row");
      line.setAttribute("role", "row");
      for (let column = 0; column < files; column += 1) {
        const square = this.geometry.square(column, row);
        const cell = this.cell(square);
        setAttribute(cell, "data-rank", column === 0 ? square.slice(1) : null);
        setAttribute(cell, "data-file", row === ranks - 1 ? square.slice(0, 1) : null);
        line.append(cell);
      }
      rows.push(line);
    }
    this.grid.replaceChildren(...rows);
    const color = colorName(this.geometry.viewer);
    this.grid.setAttribute("aria-label", say("script-board", { variant: name, color }));
    this.root.dataset.viewer = this.geometry.viewer;
  }

  flip() {
    this.geometry = new Geometry(this.board, opposite(this.geometry.viewer));
    this.#layOut();
  }

  /** @param {Square} square */
  pieceAt(square) {
    const piece = this.cell(square).firstElementChild;
    return piece instanceof HTMLElement ? piece : null;
  }

  /**
   * Only the squares that change are touched, so that a drag or a slide elsewhere goes on.
   * @param {Placement} placement
   * @param {boolean} isAnimated
   */
  show(placement, isAnimated) {
    const before = this.placement;
    this.placement = placement;
    for (const [square, cell] of this.#cells) {
      const letter = placement.pieces[square];
      if (letter !== before.pieces[square]) cell.replaceChildren(...(letter ? [drawPiece(this.board, letter)] : []));
      cell.classList.toggle("occupied", letter !== undefined);
      cell.classList.toggle("last", square === placement.last?.from || square === placement.last?.to);
      cell.classList.toggle("check", square === placement.check);
      cell.classList.toggle("blast", placement.last?.blast.includes(square) ?? false);
      cell.classList.toggle("promoted", placement.promoted?.includes(square) ?? false);
    }
    this.pockets.show("white", placement.hands?.white ?? []);
    this.pockets.show("black", placement.hands?.black ?? []);
    this.#describe();
    if (!isAnimated) return;
    for (const route of routesBetween(before, placement)) {
      const piece = this.pieceAt(route.at(-1) ?? "");
      if (piece) slide(piece, route, this.geometry);
    }
  }

  /** @param {Map<Square, Mark>} marks */
  mark(marks) {
    this.#marks = marks;
    this.#describe();
  }

  /** @param {Map<Square, string[]>} remarks Words for what is drawn over squares, which outlast the marks. */
  remark(remarks) {
    this.#remarks = remarks;
    this.#describe();
  }

  #describe() {
    this.pockets.mark((slot) => this.#marks.has(slot));
    for (const [square, cell] of this.#cells) {
      const letter = this.placement.pieces[square];
      const mark = this.#marks.get(square);
      const details = [letter ? pieceName(this.board, letter) : say("script-empty")];
      if (this.placement.promoted?.includes(square)) details.push(say("script-mark-promoted"));
      if (square === this.placement.check) details.push(say("script-mark-check"));
      if (this.board.goal.includes(square)) details.push(say("script-mark-goal"));
      details.push(...(mark?.words ?? []), ...(this.#remarks.get(square) ?? []));
      setAttribute(cell, "aria-label", say("script-square", { square, details: details.join(", ") }));
      setAttribute(cell, "data-mark", mark?.kind ?? null);
    }
  }

  /** @param {Square | null} square The one under the finger, pointer or focus. */
  highlight(square) {
    this.grid.querySelector(".pointed")?.classList.remove("pointed");
    if (square) this.cell(square).classList.add("pointed");
  }

  /** @param {Square} square */
  moveCursor(square) {
    if (isSlot(square)) return;
    this.cell(this.cursor).tabIndex = -1;
    this.cursor = square;
    this.cell(square).tabIndex = 0;
  }

  focus() {
    this.cell(this.cursor).focus({ preventScroll: true });
  }

  /** @param {{ clientX: number, clientY: number }} point */
  squareAt({ clientX, clientY }) {
    const box = this.grid.getBoundingClientRect();
    const column = Math.floor(((clientX - box.left) / box.width) * this.board.files);
    const row = Math.floor(((clientY - box.top) / box.height) * this.board.ranks);
    return this.geometry.contains(column, row) ? this.geometry.square(column, row) : null;
  }
}
