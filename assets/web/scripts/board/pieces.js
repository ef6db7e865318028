// The pieces' names and pictures.

/** @import { Board, Color, Letter } from "../types.js" */
import { create } from "../dom.js";
import { say } from "../words.js";

/**
 * @param {Letter} letter
 * @returns {Color}
 */
export function colorOf(letter) {
  return letter === letter.toUpperCase() ? "white" : "black";
}

/**
 * @param {Letter} letter
 * @param {Color} color
 */
export function inColor(letter, color) {
  return color === "white" ? letter.toUpperCase() : letter.toLowerCase();
}

/**
 * @param {Board} board
 * @param {Letter} letter
 */
export function typeOf(board, letter) {
  const type = board.pieces.find((piece) => piece.letter === letter.toUpperCase());
  if (!type) throw new Error(`${board.id} has no piece ${letter}`);
  return type;
}

/**
 * Such as "white Drake".
 * @param {Board} board
 * @param {Letter} letter
 */
export function pieceName(board, letter) {
  const piece = typeOf(board, letter).name;
  return colorOf(letter) === "white" ? say("script-white-piece", { piece }) : say("script-black-piece", { piece });
}

/**
 * A picture, which screen readers pass over.
 * @param {Board} board
 * @param {Letter} letter
 */
export function drawPiece(board, letter) {
  const type = typeOf(board, letter);
  const piece = create("span", type.isToken ? "piece token" : "piece");
  piece.dataset.color = colorOf(letter);
  piece.dataset.letter = type.mark;
  piece.setAttribute("aria-hidden", "true");
  const image = create("img");
  image.src = type.images[colorOf(letter)];
  image.alt = "";
  image.draggable = false;
  piece.append(image);
  return piece;
}
