// Gives each test a server and browsers of its own.

import { after, before, test } from "node:test";
import { launch } from "./browser.js";
import { withStage } from "./stage.js";

let browser;

before(async () => {
  browser = await launch();
});

after(() => browser.close());

export function scene(name, body) {
  test(name, () => withStage(browser, body));
}
