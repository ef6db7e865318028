// A small picture of a position.

/** @import { Placement, Square } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { create } from "../dom.js";
import { drawPiece } from "./pieces.js";

/**
 * @param {Geometry} geometry
 * @param {Placement} placement
 * @param {{ top: number, rows: number }} [strip] The rows to show, if not all.
 */
export function drawThumbnail(geometry, placement, { top, rows } = { top: 0, rows: geometry.board.ranks }) {
  const picture = create("span", "thumbnail");
  picture.style.setProperty("--files", String(geometry.board.files));
  picture.style.setProperty("--ranks", String(rows));
  picture.toggleAttribute("data-starts-dark", geometry.isDark(geometry.square(0, top)));

  /**
   * @param {HTMLElement} element
   * @param {Square} square
   */
  function put(element, square) {
    const { column, row } = geometry.place(square);
    if (row < top || row >= top + rows) return;
    element.style.gridArea = `${row - top + 1} / ${column + 1}`;
    picture.append(element);
  }

  /**
   * @param {string} kind
   * @param {Square} square
   */
  function tint(kind, square) {
    put(create("span", `square ${kind} ${geometry.isDark(square) ? "dark" : "light"}`), square);
  }

  if (placement.last) {
    if (!placement.last.drop) tint("last", placement.last.from);
    tint("last", placement.last.to);
  }
  if (placement.check) tint("check", placement.check);
  for (const [square, letter] of Object.entries(placement.pieces)) put(drawPiece(geometry.board, letter), square);
  return picture;
}
