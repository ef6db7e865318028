// Asks which promotion or castling is meant.

/** @import { Move, Position } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */
import { answerTo } from "../dialog.js";
import { create, find, findAs } from "../dom.js";
import { say } from "../words.js";
import { placementAfter } from "./moves.js";
import { drawPiece, inColor, typeOf } from "./pieces.js";
import { drawThumbnail } from "./thumbnail.js";

const dialog = findAs("#picker", HTMLDialogElement);

/**
 * @param {Geometry} geometry
 * @param {Position} position
 * @param {Move[]} moves
 * @returns {Promise<Move | undefined>}
 */
export async function pickMove(geometry, position, moves) {
  const isPromotion = moves.every((move) => move.promotion);
  const rows = moves.flatMap((move) => [move.from, move.to]).map((square) => geometry.place(square).row);
  const strip = { top: Math.min(...rows), rows: Math.max(...rows) - Math.min(...rows) + 1 };
  const buttons = moves.map((move) => {
    const button = create("button");
    button.value = move.id;
    if (isPromotion && move.promotion) {
      const tile = create("span", "tile");
      tile.append(drawPiece(geometry.board, inColor(move.promotion, position.turn)));
      button.append(tile, typeOf(geometry.board, move.promotion).name);
    } else {
      button.append(drawThumbnail(geometry, placementAfter(position, move), strip), move.words);
    }
    return button;
  });
  let title = say("script-pick-move");
  if (isPromotion) title = say("script-pick-promotion");
  else if (moves.every((move) => move.castling)) title = say("script-pick-castling");
  find("#picker-title").textContent = title;
  const choices = find("#picker-choices");
  choices.classList.toggle("promotions", isPromotion);
  choices.replaceChildren(...buttons);
  const id = await answerTo(dialog);
  return moves.find((move) => move.id === id);
}

export function closePicker() {
  dialog.close();
}

dialog.addEventListener("keydown", (event) => {
  const button = document.activeElement;
  let next;
  if (event.key === "ArrowRight" || event.key === "ArrowDown") next = button?.nextElementSibling;
  if (event.key === "ArrowLeft" || event.key === "ArrowUp") next = button?.previousElementSibling;
  if (!(next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
});
