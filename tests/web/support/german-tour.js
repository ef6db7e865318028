// Every page in German, whose words are the longest.

import { button, square } from "./board.js";
import { matingGame } from "./games.js";

/** Gives each state's name and page in turn. */
export async function* germanTour({ server, open }, device) {
  server.type("ann: /settings language:de piece-letters:true letters:true");
  const running = server.challenge("falcon-crazyhouse", { moves: ["e4", "d5", "exd5", "a6"] });
  const over = server.challenge("dragon-wars", { white: "bo", black: "cy", moves: matingGame("dragon-wars") });
  server.type(`bo@${running}: /draw`);
  const page = await open("ann", null, device);
  await page.goto("/");
  yield ["games", page];

  await page.goto(`/games/${running}`);
  yield ["game", page];
  await square(page, "b1").click();
  await square(page, "c3").click();
  yield ["confirm", page];
  await button(page, "Einstellungen").click();
  yield ["settings", page];

  await server.link("ann", over);
  await page.goto(`/games/${over}`);
  yield ["finished", page];
  await button(page, "Auswertung").click();
  await page.waitForURL("/analyses/*");
  yield ["analysis", page];

  await page.goto("/");
  await button(page, "Lieber eine Aufgabe lösen").click();
  await page.waitForURL("/puzzles/*");
  yield ["puzzle", page];
  await page.goto("/editor");
  yield ["editor", page];
}
