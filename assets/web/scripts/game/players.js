// The bars above and below the board: names, captures and clocks.

/** @import { Game, Position } from "../types.js" */
/** @import { BoardView } from "../board/view.js" */
import { showGains } from "../board/bar.js";
import { opposite } from "../board/geometry.js";
import { find } from "../dom.js";
import { clockFace, HOUR } from "../time.js";
import { colorName, say } from "../words.js";

const TICK_MS = 250;

/** @type {(() => void)[]} */
let clocks = [];

setInterval(() => {
  if (!document.hidden) for (const tick of clocks) tick();
}, TICK_MS);

/**
 * @param {Game} game
 * @param {number} receivedAt When the game's clocks were read, by this device's time.
 * @param {Position} position The one on the board.
 * @param {BoardView} view
 */
export function showPlayers(game, receivedAt, position, view) {
  const { viewer } = view.geometry;
  clocks = [];
  for (const color of [viewer, opposite(viewer)]) {
    const bar = find(color === viewer ? "#player-bottom" : "#player-top");
    const { name, clock } = game.players[color];
    bar.dataset.color = color;
    bar.classList.toggle("on-move", game.isRunning && game.position.turn === color);
    find(".side", bar).setAttribute("aria-label", colorName(color));
    find(".name", bar).textContent = name;
    showGains(bar, view, position, color);

    const face = find(".clock", bar);
    face.hidden = !clock;
    if (!clock) continue;
    face.setAttribute("aria-label", say("script-clock", { color: colorName(color) }));
    face.classList.toggle("running", clock.isRunning);
    const tick = () => {
      const seconds = clock.seconds - (clock.isRunning ? (Date.now() - receivedAt) / 1000 : 0);
      const text = clockFace(seconds);
      if (face.textContent !== text) face.textContent = text;
      face.classList.toggle("low", seconds < HOUR);
    };
    tick();
    clocks.push(tick);
  }
}
