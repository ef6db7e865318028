import assert from "node:assert/strict";
import { arrowTo, button, centre, named, played, reachesPly, shows, square, tabTo, tap } from "./support/board.js";
import { DESKTOP } from "./support/browser.js";
import { scene } from "./support/scene.js";

const HELD = "fen:4k3/8/8/8/8/8/8/Q~3K3[NPPr] w - - 0 1";

scene("a piece in hand is dropped by a tap, and goes back on Cancel", async ({ server, open }) => {
  const page = await open("ann", server.challenge("crazyhouse", { options: HELD }));
  await named(page, "a1, white Queen, promoted");
  await button(page, "black Rook, 1 in hand").tap();
  assert.equal(await page.locator("[data-mark=target]").count(), 0);
  await button(page, "white Pawn, 2 in hand").tap();
  assert.equal(await page.locator("[data-mark=target]").count(), 48);
  await tap(page, "e4");
  await button(page, "white Pawn, 1 in hand").waitFor();
  await button(page, "Cancel").tap();
  await button(page, "white Pawn, 2 in hand").tap();
  await tap(page, "d4");
  await page.locator("#confirm").tap();
  await reachesPly(page, 1);
  assert.deepEqual(await played(page), ["P@d4"]);
});

scene("a piece in hand is dropped by a drag, and by keys", async ({ server, open }) => {
  const game = server.challenge("crazyhouse", { options: HELD });
  const page = await open("ann", game, DESKTOP);
  await button(page, "white Knight, 1 in hand").hover();
  await page.mouse.down();
  const { x, y } = await centre(page, "c3");
  await page.mouse.move(x, y, { steps: 3 });
  await page.mouse.up();
  await page.locator("#confirm").click();
  await reachesPly(page, 1);
  server.move("bo", game, "R@h8");
  await reachesPly(page, 2);
  await tabTo(page, button(page, "white Pawn, 2 in hand"));
  await page.keyboard.press("Enter");
  await arrowTo(page, "h7");
  await page.keyboard.press("Enter");
  await page.locator("#confirm:focus").press("Enter");
  await reachesPly(page, 3);
  assert.deepEqual(await played(page), ["N@c3", "R@h8", "P@h7"]);
});

scene("a blast shows before it is confirmed, and goals and checks are named", async ({ server, open }) => {
  const page = await open("ann", server.challenge("atomic", { moves: ["Nf3", "a6", "Ne5", "a5"] }));
  await reachesPly(page, 4);
  await tap(page, "e5", "d7");
  for (const name of ["d7", "d8", "e8", "c8"]) await named(page, `${name}, empty`);
  await named(page, "e7, black Pawn");

  const hill = await open("ann", server.challenge("king-of-the-hill"));
  await named(hill, "d4, empty, goal");
  const counted = await open("ann", server.challenge("three-check", { moves: ["e4", "f6", "Qh5"] }));
  await counted.getByRole("img", { name: "Checks given: 1 of 3" }).waitFor();
});

scene("a King that castles without moving does so onto its Rook", async ({ server, open }) => {
  const page = await open("ann", server.challenge("chess960", { options: "fen:1r4kr/8/8/8/8/8/8/1R4KR w KQkq - 0 1" }));
  await tap(page, "g1", "g1");
  assert.equal(await square(page, "g1").getAttribute("data-mark"), null);
  await tap(page, "g1", "h1");
  await named(page, "f1, white Rook");
  await page.locator("#confirm").tap();
  await shows(page, "#moves", "O-O");
});
