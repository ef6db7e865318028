// The keys that work the board.

/** @import { Hand } from "./gestures.js" */
/** @import { BoardView } from "./view.js" */

/**
 * @param {BoardView} view
 * @param {string} key
 * @returns {[number, number] | undefined} The column and row that the key leads to.
 */
function destination(view, key) {
  const { column, row } = view.geometry.place(view.cursor);
  /** @type {Record<string, [number, number]>} */
  const places = {
    ArrowLeft: [column - 1, row],
    ArrowRight: [column + 1, row],
    ArrowUp: [column, row - 1],
    ArrowDown: [column, row + 1],
    Home: [0, row],
    End: [view.board.files - 1, row],
  };
  return places[key];
}

/**
 * @param {BoardView} view
 * @param {() => Hand} currentHand
 */
export function watchKeys(view, currentHand) {
  view.grid.addEventListener("focusin", ({ target }) => {
    const square = target instanceof HTMLElement && target.dataset.square;
    if (!square) return;
    view.moveCursor(square);
    currentHand().point(square);
  });

  view.grid.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const place = destination(view, event.key);
    if (place) {
      event.preventDefault();
      if (view.geometry.contains(...place)) view.cell(view.geometry.square(...place)).focus();
    } else if (event.key === "Enter" || event.key === " ") {
      event.preventDefault();
      if (!event.repeat) currentHand().tap(view.cursor);
    }
  });

  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && !document.querySelector("dialog[open], :popover-open")) currentHand().cancel();
  });
}
