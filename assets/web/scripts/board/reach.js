// Where a piece can go, and by which paths, as marks and words.

/** @import { Position, Square, Walk } from "../types.js" */
/** @import { Mark } from "./view.js" */
import { listOf, say } from "../words.js";
import { colorOf } from "./pieces.js";

/**
 * @param {Position} position
 * @param {Square} from
 * @param {Square | null} to
 */
export function walksBetween(position, from, to) {
  return position.reach[from]?.walks.filter((walk) => walk.squares.at(-1) === to) ?? [];
}

/**
 * A walker's paths in outline: an open one to each marked square that has any, and else all the blocked ones.
 * @param {Position} position
 * @param {Square} from
 * @param {Map<Square, Mark>} marks
 */
export function outlineWalks(position, from, marks) {
  return [...marks.keys()].flatMap((square) => {
    const walks = walksBetween(position, from, square);
    return walks.find((walk) => !walk.blockedAt) ?? walks;
  });
}

/** @param {Walk[]} walks */
function tally(walks) {
  return { open: walks.filter((walk) => !walk.blockedAt).length, total: walks.length };
}

/**
 * The open paths by which Falcons, Scorpions and Dragons give check.
 * @param {Position} position
 */
export function checkingPaths(position) {
  if (!position.check) return [];
  return Object.entries(position.pieces)
    .filter(([, letter]) => colorOf(letter) !== position.turn)
    .flatMap(([square]) => walksBetween(position, square, position.check))
    .filter((walk) => !walk.blockedAt)
    .map((walk) => walk.squares);
}

/**
 * @param {Position} position
 * @param {Square} from
 * @param {boolean} isMovable Whether its targets are moves to make now, or only its reach.
 */
export function marksFor(position, from, isMovable) {
  /** @type {Map<Square, Mark>} */
  const marks = new Map();
  const { targets = [], walks = [] } = position.reach[from] ?? {};
  if (isMovable) {
    const moves = position.moves.filter((move) => move.from === from);
    for (const { to, castling } of moves) {
      if (!castling) continue;
      for (const square of [to, castling.from]) {
        marks.set(square, { kind: "target", words: [say("script-mark-castle")] });
      }
    }
    for (const { to, victim, castling, drop } of moves) {
      if (castling) continue;
      const quiet = drop ? say("script-mark-drop") : say("script-mark-move");
      marks.set(to, { kind: "target", words: [victim ? say("script-mark-capture") : quiet] });
    }
  } else {
    for (const square of targets) marks.set(square, { kind: "reach", words: [say("script-mark-reach")] });
  }
  const color = colorOf(position.pieces[from] ?? "");
  for (const square of new Set(walks.flatMap((walk) => walk.squares.slice(-1)))) {
    const occupant = position.pieces[square];
    // A friend's square stays unmarked, so that a tap there picks the friend.
    if (occupant && colorOf(occupant) === color) continue;
    const count = tally(walksBetween(position, from, square));
    const isCheck = square === position.check && count.open > 0;
    const mark = marks.get(square) ?? {
      kind: isCheck ? "reach" : "blocked",
      words: [isCheck ? say("script-mark-reach") : say("script-mark-blocked")],
    };
    mark.words.push(say("script-paths-open", count));
    marks.set(square, mark);
  }
  marks.set(from, { kind: "selected", words: [say("script-mark-selected")] });
  return marks;
}

/** @param {Map<Square, Mark>} marks */
export function describeTargets(marks) {
  const squares = [...marks].filter(([, { kind }]) => kind === "target" || kind === "reach").map(([square]) => square);
  return squares.length > 0
    ? say("script-reaches", { squares: listOf(squares.sort()) })
    : say("script-reaches-nothing");
}

/**
 * @param {Walk[]} walks All end on `square`.
 * @param {Square} square
 * @param {boolean} isBarred The piece may not go there.
 */
export function describeWalks(walks, square, isBarred) {
  const count = tally(walks);
  const blockers = new Set(walks.flatMap((walk) => walk.blockedAt ?? []));
  const sentences = [say("script-paths-to", { square, ...count })];
  if (blockers.size > 0) sentences.push(say("script-paths-blocked", { squares: listOf([...blockers].sort()) }));
  if (isBarred && count.open > 0) sentences.push(say("script-paths-unsafe"));
  return sentences.join(" ");
}
