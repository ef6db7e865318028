// What the game says beside the board: its state, or a move to confirm.

/** @import { Game, Move, Position } from "../types.js" */
import { create, enable, find, findAs } from "../dom.js";
import { numbered, say } from "../words.js";

const pageTitle = document.title;

/**
 * @param {Game} game
 * @param {{ ply: number, position: Position } | null} past The earlier position on the board, if any.
 */
export function showState(game, past) {
  const last = past && game.plies[past.ply - 1];
  let status = game.status;
  if (past) status = last ? say("script-looking-back", { move: numbered(last) }) : say("script-starting-position");
  find("#status").textContent = status;
  find("#remarks").textContent = (past ?? game).position.remarks;
  find("#present").hidden = !past;
  const next = findAs("#next", HTMLAnchorElement);
  next.hidden = past !== null || game.isMyTurn || game.next === null;
  if (game.next !== null) next.href = `/games/${game.next}`;
  document.title = game.isMyTurn ? say("script-title-my-turn", { title: pageTitle }) : pageTitle;
}

/**
 * @param {Move | null} move
 * @param {string | null} warning
 * @param {boolean} isSending
 */
export function showConfirmation(move, warning, isSending) {
  find("#warning").hidden = !warning;
  find("#warning").textContent = warning;
  find("#confirmation").hidden = !move;
  if (move) find("#pending-move").replaceChildren(create("strong", "", move.san), " ", move.words);
  enable(find("#confirm"), !isSending);
  enable(find("#cancel"), !isSending);
}

// The Enter that chose the square may still be held down.
find("#confirm").addEventListener("keydown", (event) => {
  if (event.repeat) event.preventDefault();
});
