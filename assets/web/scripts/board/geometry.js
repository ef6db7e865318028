// Where squares lie on the screen.

/** @import { Board, Color, Square } from "../types.js" */

const FIRST_FILE = "a".charCodeAt(0);

/**
 * @param {Color} color
 * @returns {Color}
 */
export function opposite(color) {
  return color === "white" ? "black" : "white";
}

/** A board seen from one side. Columns and rows count from 0 at the top left. */
export class Geometry {
  /**
   * @param {Board} board
   * @param {Color} viewer
   */
  constructor(board, viewer) {
    this.board = board;
    this.viewer = viewer;
  }

  /** @param {Square} square */
  place(square) {
    const file = square.charCodeAt(0) - FIRST_FILE;
    const rank = Number(square.slice(1)) - 1;
    if (this.viewer === "white") return { column: file, row: this.board.ranks - 1 - rank };
    return { column: this.board.files - 1 - file, row: rank };
  }

  /**
   * @param {number} column
   * @param {number} row
   * @returns {Square}
   */
  square(column, row) {
    const isWhite = this.viewer === "white";
    const file = isWhite ? column : this.board.files - 1 - column;
    const rank = isWhite ? this.board.ranks - row : row + 1;
    return String.fromCharCode(FIRST_FILE + file) + rank;
  }

  /**
   * @param {number} column
   * @param {number} row
   */
  contains(column, row) {
    return column >= 0 && column < this.board.files && row >= 0 && row < this.board.ranks;
  }

  /** @param {Square} square */
  isDark(square) {
    const stepsFromCorner = square.charCodeAt(0) - FIRST_FILE + Number(square.slice(1)) - 1;
    return (stepsFromCorner % 2 === 0) === this.board.darkCorner;
  }
}
