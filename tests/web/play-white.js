// Usage: node play-white.js LINK SAN...
// Plays White's moves by touch, and waits for each of Black's to appear by itself. tests/bot/web/chromium.rs plays
// Black in Discord, and restarts the server on the way.

import assert from "node:assert/strict";
import { playByTouch, reachesPly, shows } from "./support/board.js";
import { launch, PHONE, visit } from "./support/browser.js";

const [link, ...moves] = process.argv.slice(2);
const browser = await launch();
try {
  const page = await visit(browser, link, PHONE);
  page.expectedFailure = /net::ERR_|status of 503/;
  page.on("load", () => page.faults.push("The page was loaded again"));
  for (const [index, san] of moves.entries()) {
    if (index % 2 === 0) await playByTouch(page, san, { drags: index % 8 === 0 });
    else await reachesPly(page, index + 1);
  }
  await shows(page, "#status", /checkmate/i);
  assert.deepEqual(page.faults, []);
} finally {
  await browser.close();
}
