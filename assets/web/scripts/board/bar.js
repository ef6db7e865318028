// What a side has gained, in its bar above or below the board: captures or pieces in hand, and checks.

/** @import { Color, Position } from "../types.js" */
/** @import { BoardView } from "./view.js" */
import { find } from "../dom.js";
import { say } from "../words.js";
import { showCaptures } from "./captures.js";

/**
 * @param {HTMLElement} bar
 * @param {BoardView} view
 * @param {Position} position
 * @param {Color} color
 */
export function showGains(bar, view, position, color) {
  const tray = view.pockets.trays[color];
  if (!view.board.hasHands) showCaptures(bar, view.board, position, color);
  else if (tray.parentElement !== bar) find(".captures", bar).after(tray);

  const checks = position.checks?.[color];
  if (!checks) return;
  const counter = find(".checks", bar);
  counter.hidden = false;
  counter.textContent = `+ ${checks.given}/${checks.of}`;
  counter.title = say("script-checks-given", checks);
  counter.setAttribute("aria-label", counter.title);
}
