// A server and the pages that visit it.

import assert from "node:assert/strict";
import { blankPage, PHONE, visit } from "./browser.js";
import { Server } from "./server.js";

/** Runs `body` with a new server, and fails if any page that it opened reported a fault. */
export async function withStage(browser, body) {
  const server = await new Server().start();
  const pages = [];
  const kept = (page) => {
    pages.push(page);
    return page;
  };
  try {
    await body({
      server,
      open: async (member, game, device = PHONE) => kept(await visit(browser, await server.link(member, game), device)),
      stranger: async (device = PHONE) => kept(await blankPage(browser, server.origin, device)),
    });
    assert.deepEqual(
      pages.flatMap((page) => page.faults),
      [],
    );
  } finally {
    for (const page of pages) await page.context().close();
    await server.remove();
  }
}
