// The pages in another language.

import assert from "node:assert/strict";
import { shows } from "./support/board.js";
import { PHONE } from "./support/browser.js";
import { germanTour } from "./support/german-tour.js";
import { scene } from "./support/scene.js";

scene("every page fits a phone in German, and has its piece letters", async (stage) => {
  for await (const [name, page] of germanTour(stage, PHONE)) {
    assert.equal(await page.locator("html").getAttribute("lang"), "de", name);
    const tooWide = await page.evaluate(() =>
      [document.documentElement, ...document.querySelectorAll("button:not(.square)")]
        .filter((element) => element.scrollWidth > element.clientWidth + 1)
        .map((element) => element.textContent),
    );
    assert.deepEqual(tooWide, [], name);
    if (name === "confirm") await shows(page, "#pending-move", "Sc3 Springer b1 nach c3");
  }
});
