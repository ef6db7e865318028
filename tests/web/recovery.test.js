import assert from "node:assert/strict";
import { analyse, button, named, played, playByTouch, reachesPly, shows, tap } from "./support/board.js";
import { scene } from "./support/scene.js";

scene("a page says that the server is gone, and keeps its move until it is back", async ({ server, open }) => {
  const game = server.challenge("chess");
  const page = await open("ann", game);
  page.expectedFailure = /net::ERR_/;
  await tap(page, "e2", "e4");
  await server.stop();
  await shows(page, "#connection", "Connection lost");
  await button(page, "Confirm").tap();
  await shows(page, "#problem", "No answer");
  await server.start();
  await shows(page, "#announcer", "Connected again");
  await button(page, "Confirm").tap();
  await reachesPly(page, 1);
  server.move("bo", game, "c5");
  await named(page, "c5, black Pawn");
});

scene("a move chosen on a stale board is not played", async ({ server, open }) => {
  const game = server.challenge("chess");
  const page = await open("ann", game);
  page.expectedFailure = /status of 409/;
  // Its events never come, so the page does not hear of the moves.
  await page.route("/api/events*", () => {});
  await page.reload();
  server.move("ann", game, "e4");
  await server.ask(`bo@${game}: /move e5`, /1\.\.\. e5/);
  await tap(page, "d2", "d4");
  await button(page, "Confirm").tap();
  await page.locator("#problem").waitFor();
  await named(page, "e5, black Pawn");
  await named(page, "d2, white Pawn");
  assert.deepEqual(await played(page), ["e4", "e5"]);
});

scene("a move that arrives twice, and whose answer is lost, is played once", async ({ server, open }) => {
  const game = server.challenge("chess");
  const page = await open("ann", game);
  page.expectedFailure = /net::ERR_/;
  const statuses = [];
  await page.route("/api/games/*/moves", async (route) => {
    statuses.push((await route.fetch()).status());
    await server.ask(`bo@${game}: /move e5`, /1\.\.\. e5/);
    statuses.push((await route.fetch()).status());
    await route.abort();
  });
  const lost = page.waitForEvent("requestfailed");
  await playByTouch(page, "a3");
  await lost;
  await reachesPly(page, 2);
  assert.deepEqual(statuses, [200, 409]);
  assert.deepEqual(await played(page), ["a3", "e5"]);
});

scene("a note written during an outage is saved afterwards", async ({ server, open }) => {
  const page = await analyse(await open("ann", server.challenge("chess")));
  page.expectedFailure = /net::ERR_/;
  await server.stop();
  await page.getByLabel("Private note").fill("Take the centre");
  await shows(page, "#note-state", "Not saved yet");
  await server.start();
  await page.reload();
  await shows(page, "#tree .note", "Take the centre");
});
