// The little that the page works out for itself from the server's list of moves.

/** @import { Move, Placement, Position, Square } from "../types.js" */
import { inColor } from "./pieces.js";
import { letterAt } from "./pockets.js";

/**
 * The moves that two squares may mean. The King and then its partner mean every castling with that partner.
 * @param {Position} position
 * @param {Square} from
 * @param {Square} to
 */
export function movesBetween(position, from, to) {
  // In a shuffled game a King may castle without moving, and a second tap on it must not mean that.
  if (from === to) return [];
  return position.moves.filter((move) => move.from === from && (move.to === to || move.castling?.from === to));
}

/**
 * How the board will look, for showing a move before the server has it.
 * @param {Position} position
 * @param {Move} move
 * @returns {Placement}
 */
export function placementAfter(position, move) {
  const pieces = { ...position.pieces };
  const mover = move.promotion ? inColor(move.promotion, position.turn) : letterAt(position, move.from);
  const partner = move.castling && pieces[move.castling.from];
  for (const square of [move.from, move.victim, move.castling?.from]) {
    if (square) delete pieces[square];
  }
  if (mover) pieces[move.to] = mover;
  if (move.castling && partner) pieces[move.castling.to] = partner;
  for (const square of move.blast) delete pieces[square];
  const hand = [...position.hands[position.turn]];
  if (move.drop && mover) hand.splice(hand.indexOf(mover), 1);
  const hands = { ...position.hands, [position.turn]: hand };
  const promoted = position.promoted.filter((square) => square !== move.from && square !== move.to);
  return { pieces, last: move, check: null, hands, promoted };
}
