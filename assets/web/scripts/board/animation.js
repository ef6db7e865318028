// Slides pieces from one placement to the next.

/** @import { Move, Placement, Square } from "../types.js" */
/** @import { Geometry } from "./geometry.js" */

const SLIDE_MS = 200;
const WALK_STEP_MS = 85;

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The squares that the mover, and in castling its partner, pass through.
 * @param {Move | null} move
 * @returns {Square[][]}
 */
function routesOf(move) {
  if (!move || move.drop) return [];
  const route = move.path ?? [move.from, move.to];
  return move.castling ? [route, [move.castling.from, move.castling.to]] : [route];
}

/**
 * The routes of the last move if it has just been made, or backwards if it has just been unmade.
 * @param {Placement} before
 * @param {Placement} after
 */
export function routesBetween(before, after) {
  /** @param {Square | undefined} square */
  const isChanged = (square) => square !== undefined && before.pieces[square] !== after.pieces[square];
  /** @param {Square[]} route */
  const fits = (route) => {
    const [start = "", end = ""] = [route[0], route.at(-1)];
    return isChanged(start) && isChanged(end) && start in before.pieces && end in after.pieces;
  };
  const made = routesOf(after.last).filter(fits);
  if (made.length > 0) return made;
  return routesOf(before.last)
    .map((route) => [...route].reverse())
    .filter(fits);
}

/**
 * @param {HTMLElement} piece It already stands on the route's last square.
 * @param {Square[]} route
 * @param {Geometry} geometry
 */
export function slide(piece, route, geometry) {
  const places = route.map((square) => geometry.place(square));
  const end = places.at(-1);
  if (!end || reducedMotion.matches) return;
  const frames = places.map(({ column, row }) => ({
    transform: `translate(${(column - end.column) * 100}%, ${(row - end.row) * 100}%)`,
    zIndex: 4,
  }));
  piece.animate(frames, { duration: Math.max(SLIDE_MS, WALK_STEP_MS * (route.length - 1)), easing: "ease-out" });
}
