// The member's games, as small boards in groups.

/** @import { GameSummary } from "../types.js" */
import { Geometry } from "../board/geometry.js";
import { drawThumbnail } from "../board/thumbnail.js";
import { find, findAs } from "../dom.js";
import { HOUR, timeLeft } from "../time.js";

const URGENT_SECONDS = 12 * HOUR;
const TICK_MS = 20_000;

const template = findAs("#game-card", HTMLTemplateElement);

/** @type {Map<string, HTMLElement>} Each card under all that it shows, so that only a changed game is drawn again. */
let cards = new Map();

/** @param {GameSummary} game */
function drawCard(game) {
  const card = find("li", document.importNode(template.content, true));
  findAs("a", HTMLAnchorElement, card).href = `/games/${game.id}`;
  find(".picture", card).append(drawThumbnail(new Geometry(game.board, game.viewer), game.placement));
  find(".title", card).textContent = game.title;
  find(".variant", card).textContent = game.board.name;
  find(".status", card).textContent = game.status;
  const deadline = findAs("time", HTMLTimeElement, card);
  if (game.deadline === null) deadline.remove();
  else deadline.dateTime = new Date(game.deadline).toISOString();
  return card;
}

function showDeadlines() {
  for (const deadline of document.querySelectorAll("time")) {
    const seconds = (Date.parse(deadline.dateTime) - Date.now()) / 1000;
    deadline.textContent = timeLeft(seconds);
    deadline.classList.toggle("urgent", seconds < URGENT_SECONDS);
  }
}

/** @param {GameSummary[]} games */
export function showGames(games) {
  const focused = document.activeElement?.closest("a.game")?.getAttribute("href");
  const before = cards;
  cards = new Map();
  for (const section of document.querySelectorAll("section")) {
    if (!section.dataset.group) continue;
    const members = games.filter((game) => game.group === section.dataset.group);
    const items = members.map((game) => {
      const key = JSON.stringify(game);
      const card = before.get(key) ?? drawCard(game);
      cards.set(key, card);
      return card;
    });
    const list = find("ul", section);
    const isSame = items.length === list.children.length && items.every((item, index) => item === list.children[index]);
    if (!isSame) list.replaceChildren(...items);
    find(".count", section).textContent = String(items.length);
    section.hidden = items.length === 0;
  }
  showDeadlines();
  const link = focused && document.querySelector(`a.game[href="${focused}"]`);
  if (link instanceof HTMLElement) link.focus({ preventScroll: true });
}

setInterval(showDeadlines, TICK_MS);
