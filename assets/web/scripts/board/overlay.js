// Lines over the squares: paths beneath the pieces, and arrows above them.

/** @import { Arrow, Board, Square, Walk } from "../types.js" */
import { Geometry } from "./geometry.js";

/** In squares, as are all lengths here. */
const HEAD_LENGTH = 0.42;
const HEAD_HALF_WIDTH = 0.27;
const CROSS_ARM = 0.15;

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  return element;
}

/** It is drawn from White's side, and the style sheet turns it with the board. */
export class Overlay {
  #geometry;
  #trail = shape("g", {});
  #paths = shape("g", {});
  #blockers = shape("g", {});
  #arrows = shape("g", { class: "arrows" });
  #advice = shape("g", { class: "arrows advice" });

  /** @param {Board} board */
  constructor(board) {
    this.#geometry = new Geometry(board, "white");
    const frame = { viewBox: `0 0 ${board.files} ${board.ranks}`, "aria-hidden": "true" };
    this.below = shape("svg", { ...frame, class: "overlay below" });
    this.below.append(this.#trail, this.#paths);
    this.above = shape("svg", { ...frame, class: "overlay above" });
    this.above.append(this.#advice, this.#arrows, this.#blockers);
  }

  /** @param {Square} square */
  #centre(square) {
    const { column, row } = this.#geometry.place(square);
    return { x: column + 0.5, y: row + 0.5 };
  }

  /**
   * Paths share steps, and each step is drawn once, so that dashes do not fill one another in.
   * @param {string} kind
   * @param {Square[][]} routes
   */
  #lines(kind, routes) {
    const steps = new Set();
    for (const route of routes) {
      const points = route.map((square) => this.#centre(square)).map(({ x, y }) => `${x} ${y}`);
      for (let index = 1; index < points.length; index += 1) steps.add(`M${points[index - 1]}L${points[index]}`);
    }
    return steps.size > 0 ? [shape("path", { class: kind, d: [...steps].join("") })] : [];
  }

  /**
   * @param {Square[] | null} last The path that the last move took.
   * @param {Square[][]} threats The open paths to a King in check.
   */
  showTrail(last, threats) {
    this.#trail.replaceChildren(...this.#lines("trail", last ? [last] : []), ...this.#lines("threat", threats));
  }

  /**
   * Open paths are solid. Blocked ones are dashed, and end at a cross on the piece in the way.
   * @param {Walk[]} walks
   * @param {boolean} isOutline They lead to many squares, and so are drawn lightly.
   */
  showWalks(walks, isOutline) {
    for (const layer of [this.#paths, this.#blockers]) layer.classList.toggle("outline", isOutline);
    const open = walks.filter((walk) => !walk.blockedAt).map((walk) => walk.squares);
    const cut = walks.flatMap(({ squares, blockedAt }) =>
      blockedAt ? [squares.slice(0, squares.indexOf(blockedAt) + 1)] : [],
    );
    this.#paths.replaceChildren(
      ...this.#lines("halo", [...open, ...cut]),
      ...this.#lines("blocked-path", cut),
      ...this.#lines("open-path", open),
    );
    const blockers = new Set(walks.flatMap((walk) => walk.blockedAt ?? []));
    this.#blockers.replaceChildren(...[...blockers].map((square) => this.#cross(square)));
  }

  /** @param {Square} square */
  #cross(square) {
    const { x, y } = this.#centre(square);
    const cross = shape("g", { class: "blocker", transform: `translate(${x} ${y})` });
    const arm = CROSS_ARM / Math.SQRT2;
    cross.append(
      shape("circle", { r: CROSS_ARM * 1.7 }),
      shape("path", { d: `M${-arm} ${-arm}L${arm} ${arm}M${arm} ${-arm}L${-arm} ${arm}` }),
    );
    return cross;
  }

  /** @param {Arrow[]} arrows */
  showArrows(arrows) {
    this.#arrows.replaceChildren(...arrows.map((arrow) => this.#arrow(arrow)));
  }

  /** @param {Arrow | undefined} arrow The engine's move. */
  showAdvice(arrow) {
    this.#advice.replaceChildren(...(arrow ? [this.#arrow(arrow)] : []));
  }

  /** @param {Arrow} arrow */
  #arrow({ from, to }) {
    const start = this.#centre(from);
    if (from === to) return shape("circle", { class: "ring", cx: start.x, cy: start.y, r: 0.45 });
    const end = this.#centre(to);
    const tip = Math.hypot(end.x - start.x, end.y - start.y) - 0.08;
    const neck = tip - HEAD_LENGTH;
    const degrees = (Math.atan2(end.y - start.y, end.x - start.x) * 180) / Math.PI;
    return shape("path", {
      class: "arrow",
      d: `M.25 -.09H${neck}V${-HEAD_HALF_WIDTH}L${tip} 0L${neck} ${HEAD_HALF_WIDTH}V.09H.25Z`,
      transform: `translate(${start.x} ${start.y}) rotate(${degrees})`,
    });
  }
}
