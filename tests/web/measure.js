// Measures a first visit's size, and how soon an opponent's move is on the screen. docs/performance.md has the figures.

import { playByTouch, reachesPly } from "./support/board.js";
import { launch } from "./support/browser.js";
import { matingGame } from "./support/games.js";
import { withStage } from "./support/stage.js";

/** Counts what crosses the wire, headers included, from a sign-in link until its page is drawn and live. */
async function firstVisit({ server, stranger }, variant) {
  const page = await stranger();
  const network = await page.context().newCDPSession(page);
  const visit = { requests: 0, bytes: 0 };
  network.on("Network.loadingFinished", ({ encodedDataLength }) => {
    visit.requests += 1;
    visit.bytes += encodedDataLength;
  });
  await network.send("Network.enable");
  const link = await server.link("ann", variant && server.challenge(variant));
  const caughtUp = page.waitForResponse(/\/api\/games/);
  await page.goto(link);
  await (await caughtUp).finished();
  await page.waitForLoadState("load");
  return visit;
}

/** Times each of Black's moves, from its being typed at the console to the frame after the page has shown it. */
async function arrivals({ server, open }, variant) {
  const game = server.challenge(variant);
  const page = await open("ann", game);
  const times = [];
  for (const [ply, san] of matingGame(variant).entries()) {
    if (ply % 2 === 0) {
      await playByTouch(page, san);
      await reachesPly(page, ply + 1);
      // An opponent does not answer while the last piece is still sliding.
      await page.waitForTimeout(400);
      continue;
    }
    await page.evaluate(() => {
      window.shownAt = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          observer.disconnect();
          requestAnimationFrame(() => setTimeout(() => resolve(Date.now())));
        });
        observer.observe(document.querySelector("[role=grid]"), { childList: true, subtree: true });
      });
    });
    const sentAt = Date.now();
    server.move("bo", game, san);
    times.push((await page.evaluate(() => window.shownAt)) - sentAt);
  }
  return times.sort((one, other) => one - other);
}

const browser = await launch();
try {
  for (const variant of ["dragon-wars", "courier-dragon", null]) {
    await withStage(browser, async (stage) => {
      if (!variant) for (const id of ["dragon-wars", "courier-dragon", "capablanca"]) stage.server.challenge(id);
      const { requests, bytes } = await firstVisit(stage, variant);
      console.log(`First visit to ${variant ?? "My games"}: ${(bytes / 1000).toFixed(1)} KB in ${requests} requests`);
    });
  }
  for (const variant of ["dragon-wars", "passed-pawns-11"]) {
    await withStage(browser, async (stage) => {
      const times = await arrivals(stage, variant);
      const median = times[Math.floor(times.length / 2)];
      console.log(`${times.length} moves of ${variant}: median ${median} ms, slowest ${times.at(-1)} ms`);
    });
  }
} finally {
  await browser.close();
}
