// The pieces that a side has taken.

/** @import { Board, Color, Position } from "../types.js" */
import { create, find } from "../dom.js";
import { listOf, say } from "../words.js";
import { opposite } from "./geometry.js";
import { drawPiece, inColor } from "./pieces.js";

/**
 * @param {HTMLElement} bar That side's bar, above or below the board.
 * @param {Board} board
 * @param {Position} position
 * @param {Color} color
 */
export function showCaptures(bar, board, position, color) {
  const taken = board.pieces
    .map((type) => ({
      type,
      count: position.captured[color].filter((letter) => letter.toUpperCase() === type.letter).length,
    }))
    .filter(({ count }) => count > 0);
  const names = taken.map(({ type, count }) => say("script-captured-count", { count, piece: type.name }));
  const label = say("script-captured", { pieces: listOf(names) });
  const tray = find(".captures", bar);
  const contents = `${color} ${label}`;
  if (tray.dataset.contents === contents) return;
  tray.dataset.contents = contents;
  tray.hidden = taken.length === 0;
  tray.title = label;
  tray.setAttribute("aria-label", label);
  tray.replaceChildren(
    ...taken.flatMap(({ type, count }) => {
      const piece = drawPiece(board, inColor(type.letter, opposite(color)));
      return count > 1 ? [piece, create("span", "count", String(count))] : [piece];
    }),
  );
}
