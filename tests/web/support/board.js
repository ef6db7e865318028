// Using a page as a player does: by its roles and names, with a finger or with keys.

import assert from "node:assert/strict";

export function square(page, name) {
  return page.locator(`[role=gridcell][aria-label^="${name},"]`);
}

export function button(page, name) {
  return page.getByRole("button", { name, exact: true });
}

/** Waits until a square has this whole name, such as "e2, white Drake". */
export function named(page, name) {
  return page.locator(`[role=gridcell][aria-label="${name}"]`).waitFor();
}

/** Waits until the element has this text somewhere in it. */
export function shows(page, selector, hasText) {
  return page.locator(selector).filter({ hasText }).waitFor();
}

/** Waits until the board shows the game after this many plies. */
export function reachesPly(page, ply) {
  return page.locator(`#moves [aria-current][value="${ply}"]`).waitFor({ state: "attached" });
}

export async function centre(page, name) {
  const { x, y, width, height } = await square(page, name).boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

export async function tap(page, ...names) {
  for (const name of names) {
    const { x, y } = await square(page, name).evaluate((cell) => {
      cell.scrollIntoView({ block: "nearest" });
      const box = cell.getBoundingClientRect();
      return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
    });
    await page.touchscreen.tap(x, y);
  }
}

export async function dragFinger(page, from, to) {
  await page.locator("#board").scrollIntoViewIfNeeded();
  const [start, end] = [await centre(page, from), await centre(page, to)];
  const screen = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", start);
  await touch("touchMove", { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 });
  await touch("touchMove", end);
  await touch("touchEnd");
  await screen.detach();
}

export async function dragMouse(page, from, to, mouseButton = "left") {
  const [start, end] = [await centre(page, from), await centre(page, to)];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down({ button: mouseButton });
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up({ button: mouseButton });
}

export async function tabTo(page, target) {
  for (let presses = 0; presses < 60; presses += 1) {
    if (await target.evaluate((element) => element.contains(document.activeElement))) return;
    await page.keyboard.press("Tab");
  }
  assert.fail(`Tab does not reach ${target}`);
}

/** Goes to a square with the arrow keys, on a board that has the focus and White at the bottom. */
export async function arrowTo(page, name) {
  const [here] = await page.evaluate(() => document.activeElement.getAttribute("aria-label").split(","));
  const files = name.charCodeAt(0) - here.charCodeAt(0);
  const ranks = Number(name.slice(1)) - Number(here.slice(1));
  const keys = [
    ...Array(Math.abs(files)).fill(files > 0 ? "ArrowRight" : "ArrowLeft"),
    ...Array(Math.abs(ranks)).fill(ranks > 0 ? "ArrowUp" : "ArrowDown"),
  ];
  for (const key of keys) await page.keyboard.press(key);
}

/** The game on the page, as the server has it. */
export async function fetchGame(page) {
  const response = await page.request.get(`/api${new URL(page.url()).pathname}`);
  assert.equal(response.status(), 200);
  return response.json();
}

/** The squares of a move in SAN, and the picker's button for it if they could mean another move too. */
async function lookUp(page, san) {
  const { moves } = (await fetchGame(page)).position;
  const move = moves.find((candidate) => candidate.san === san.replace(/[+#]$/, ""));
  assert.ok(move, `${san} is not on offer`);
  const isShared = moves.some((other) => other !== move && other.from === move.from && other.to === move.to);
  return { ...move, choice: isShared ? page.locator(`#picker button[value="${move.id}"]`) : null };
}

export async function playByTouch(page, san, { drags = false } = {}) {
  const { from, to, choice } = await lookUp(page, san);
  await (drags ? dragFinger(page, from, to) : tap(page, from, to));
  await choice?.tap();
  await page.locator("#confirm").tap();
}

export async function playByKeys(page, san) {
  const { from, to, choice } = await lookUp(page, san);
  await arrowTo(page, from);
  await page.keyboard.press("Enter");
  await arrowTo(page, to);
  await page.keyboard.press("Space");
  if (choice) {
    await tabTo(page, choice);
    await page.keyboard.press("Enter");
  }
  await page.locator("#confirm:focus").waitFor();
  await page.keyboard.press("Enter");
}

/** Goes from a game's page to its analysis. */
export async function analyse(page) {
  await button(page, "Analyse").click();
  await page.waitForURL("/analyses/*");
  return page;
}

/** The game's moves in SAN, as the server has them. */
export async function played(page) {
  return (await fetchGame(page)).plies.map((ply) => ply.san);
}
