// The page of the member's games.

/** @import { Overview } from "../types.js" */
import { request } from "../api.js";
import { find } from "../dom.js";
import { follow } from "../live.js";
import { announce } from "../notices.js";
import { embedded } from "../page.js";
import { sharingTurns } from "../queue.js";
import { say } from "../words.js";
import { showGames } from "./cards.js";
import { offerComputer } from "./start.js";

const title = document.title;
let waiting = Infinity;

/** @param {Overview} overview */
function show({ games }) {
  const count = games.filter((game) => game.group === "my-turn").length;
  if (count > waiting) announce(say("script-games-waiting", { count }));
  waiting = count;
  document.title = count > 0 ? say("script-title-count", { count, title }) : title;
  find("#welcome").hidden = games.length > 0;
  find("#start-game").classList.toggle("primary", games.length > 0);
  showGames(games);
}

const overview = /** @type {Overview} */ (embedded("data"));
show(overview);
offerComputer(overview);
follow(
  null,
  sharingTurns(async () => show(await request("GET", "/api/games"))),
);
