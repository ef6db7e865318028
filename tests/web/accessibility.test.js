import assert from "node:assert/strict";
import axe from "axe-core";
import { DESKTOP, PHONE } from "./support/browser.js";
import { scene } from "./support/scene.js";
import { tour } from "./support/tour.js";

async function faultsOf(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id} at ${target}`));
}

for (const [size, device] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  for (const colorScheme of ["light", "dark"]) {
    scene(`every page passes axe-core and fits its width: ${size}, ${colorScheme}`, async (stage) => {
      const faults = [];
      for await (const [name, page] of tour(stage, { ...device, colorScheme, reducedMotion: "reduce" })) {
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        if (width > device.viewport.width) faults.push(`${name}: ${width} px wide`);
        faults.push(...(await faultsOf(page)).map((fault) => `${name}: ${fault}`));
      }
      assert.deepEqual(faults, []);
    });
  }
}
