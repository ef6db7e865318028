// Headless Chromium, as a phone or a desktop.

import { chromium } from "playwright-core";

export const PHONE = { viewport: { width: 360, height: 740 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1366, height: 820 } };

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

/**
 * Opens a sign-in link in a browser of its own, and waits for the page that it leads to.
 * `page.faults` gathers script errors, console errors, which include the content security policy's, and requests to
 * other sites. A test that provokes failed requests sets `page.expectedFailure` to a pattern for them.
 */
export async function visit(browser, link, device) {
  const page = await blankPage(browser, new URL(link).origin, device);
  await page.goto(link, { waitUntil: "commit" });
  await page.waitForURL((url) => url.pathname !== "/sign-in");
  return page;
}

export async function blankPage(browser, origin, device) {
  const context = await browser.newContext({ ...device, baseURL: origin });
  context.setDefaultTimeout(30_000);
  const page = await context.newPage();
  page.faults = [];
  page.on("pageerror", (error) => page.faults.push(error.stack));
  page.on("console", (message) => {
    const text = message.text();
    const isExpected = text.startsWith("Failed to load resource") && page.expectedFailure?.test(text);
    if (message.type() === "error" && !isExpected) page.faults.push(`${text} (${message.location().url})`);
  });
  page.on("request", (request) => {
    if (new URL(request.url()).origin !== origin) page.faults.push(`A request to ${request.url()}`);
  });
  return page;
}
