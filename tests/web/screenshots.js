// Usage: node screenshots.js FOLDER
// Saves every page as a phone and a desktop show it, in light and dark, and then in German.

import { join } from "node:path";
import { DESKTOP, launch, PHONE } from "./support/browser.js";
import { germanTour } from "./support/german-tour.js";
import { withStage } from "./support/stage.js";
import { tour } from "./support/tour.js";

const [folder] = process.argv.slice(2);
const browser = await launch();
try {
  for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
    for (const colorScheme of ["light", "dark"]) {
      await withStage(browser, async (stage) => {
        for await (const [name, page] of tour(stage, { ...device, colorScheme, reducedMotion: "reduce" })) {
          await page.evaluate(() => scrollTo(0, 0));
          await page.screenshot({ path: join(folder, `${size}-${colorScheme}-${name}.png`) });
        }
      });
    }
    await withStage(browser, async (stage) => {
      for await (const [name, page] of germanTour(stage, { ...device, reducedMotion: "reduce" })) {
        await page.screenshot({ path: join(folder, `${size}-german-${name}.png`), fullPage: true });
      }
    });
  }
} finally {
  await browser.close();
}
