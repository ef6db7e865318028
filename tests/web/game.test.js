import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import {
  button,
  dragMouse,
  named,
  played,
  playByKeys,
  playByTouch,
  reachesPly,
  shows,
  square,
  tabTo,
  tap,
} from "./support/board.js";
import { DESKTOP } from "./support/browser.js";
import { scene } from "./support/scene.js";

const marked = (page, mark) =>
  page.locator(`[data-mark=${mark}]`).evaluateAll((cells) => cells.map((cell) => cell.dataset.square).sort());

scene("a newcomer's link leads to Dragon Wars against the computer in one tap", async ({ server, stranger }) => {
  const page = await stranger();
  await page.goto(server.firstLink);
  await button(page, "Play Dragon Wars").tap();
  await named(page, "e2, white Drake");
  await playByTouch(page, "e4");
  await reachesPly(page, 2);
  await shows(page, "#announcer", /Black's .* ann to move/);
});

scene("a link works once, and signing out ends the session", async ({ server, stranger }) => {
  const [first, second] = [await stranger(), await stranger()];
  first.expectedFailure = second.expectedFailure = /status of 401/;
  await first.goto(server.firstLink);
  await button(first, "Settings").tap();
  await second.goto(server.firstLink);
  await shows(second, "h1", "Not signed in");
  await button(first, "Sign out").tap();
  await shows(first, "main", "/web");
  assert.equal((await first.request.get("/api/games")).status(), 401);
});

scene("a move waits for Confirm, unless the setting drops it", async ({ server, open }) => {
  const page = await open("ann", server.challenge("chess"));
  await tap(page, "g1");
  assert.deepEqual(await marked(page, "target"), ["f3", "h3"]);
  await tap(page, "f3");
  await named(page, "f3, white Knight");
  await button(page, "Cancel").tap();
  await named(page, "g1, white Knight");
  assert.deepEqual(await played(page), []);
  await button(page, "Settings").tap();
  const saving = page.waitForResponse("/api/settings");
  await page.getByLabel("Confirm each move").tap();
  await saving;
  await page.reload();
  await tap(page, "e2", "e4");
  await reachesPly(page, 1);
  assert.deepEqual(await played(page), ["e4"]);
});

scene("a mouse drags a piece, and the next waiting game opens", async ({ server, open }) => {
  const [first, second] = [server.challenge("chess"), server.challenge("falcon")];
  const page = await open("ann", first, DESKTOP);
  await dragMouse(page, "e2", "e4");
  await button(page, "Confirm").click();
  await page.waitForURL(`/games/${second}`);
  await named(page, "d1, white Falcon");
});

scene("either side's Falcon shows its open and blocked paths", async ({ server, open }) => {
  const page = await open("ann", server.challenge("falcon", { moves: ["d4", "d5"] }));
  await tap(page, "d8");
  assert.deepEqual(await marked(page, "reach"), ["b5", "c5", "e5", "f5"]);
  assert.equal(await page.locator(".outline .open-path, .outline .blocked-path").count(), 2);
  await tap(page, "e5");
  await shows(page, "#hint-text", "Open paths to e5: 2 of 3. Blocked at e7.");
  assert.equal(await page.locator(".open-path, .blocked-path, .blocker").count(), 3);
  await tap(page, "d1");
  assert.deepEqual(await marked(page, "target"), ["b4", "c4", "e4", "f4"]);
  await tap(page, "g3");
  await shows(page, "#hint-text", "Open paths to g3: 0 of 3.");
});

scene("a promotion is picked by touch, and a castling by keys", async ({ server, open }) => {
  const options = "fen:5k4/1P8/10/10/10/10/10/R4K3R w KQ - 0 1";
  const phone = await open("ann", server.challenge("falcon", { options }));
  await tap(phone, "b7", "b8");
  assert.deepEqual(
    await phone.locator("#picker-choices button").evaluateAll((all) => all.map((one) => one.value).sort()),
    ["b7b8b", "b7b8f", "b7b8n", "b7b8r"],
  );
  await phone.locator("#picker").getByRole("button", { name: "Falcon" }).tap();
  await button(phone, "Confirm").tap();
  await reachesPly(phone, 1);
  await named(phone, "b8, white Falcon");

  const desktop = await open(
    "cy",
    server.challenge("courier-falcon", { white: "cy", options: "fen:5k6/12/12/12/12/12/12/R4K5R w KQ - 0 1" }),
    DESKTOP,
  );
  await tabTo(desktop, desktop.getByRole("grid"));
  await playByKeys(desktop, "O-O-g1");
  await reachesPly(desktop, 1);
  await named(desktop, "g1, white King");
  await named(desktop, "f1, white Rook");
});

scene("earlier positions can be looked at, but not moved in", async ({ server, open }) => {
  const page = await open("ann", server.challenge("chess", { moves: ["e4", "e5", "Nf3", "Nc6"] }));
  await page.locator("#moves").getByRole("button", { name: "e5" }).tap();
  await named(page, "g1, white Knight");
  await tap(page, "g1");
  assert.deepEqual(await marked(page, "target"), []);
  await button(page, "Next move").tap();
  await named(page, "f3, white Knight");
  await button(page, "Back to the game").tap();
  await named(page, "c6, black Knight");
});

scene("a takeback, a declined draw and a resignation reach the other board", async ({ server, open }) => {
  const game = server.challenge("chess", { options: "rated:False", moves: ["e4", "e5", "Nf3", "Nc6", "Bb5"] });
  const [ann, bo] = [await open("ann", game), await open("bo", game)];
  await button(ann, "Ask for a takeback").tap();
  await button(bo, "Accept").tap();
  await named(ann, "f1, white Bishop");
  await button(ann, "Offer a draw").tap();
  await ann.locator("#question-yes").tap();
  await button(bo, "Decline").tap();
  await ann.locator("#offer").waitFor({ state: "hidden" });
  await button(bo, "Resign").tap();
  await bo.locator("#question-yes").tap();
  await shows(ann, "#status", "resignation");
});

scene("My games puts a game first once it waits on the member", async ({ server, open }) => {
  const game = server.challenge("falcon", { moves: ["e4"] });
  const page = await open("ann", game);
  await page.getByRole("link", { name: "My games" }).tap();
  await shows(page, "[data-group=waiting]", "Falcon Chess");
  server.move("bo", game, "e5");
  await shows(page, "[data-group=my-turn] .deadline", "left");
  await page.locator("[data-group=my-turn] a").tap();
  await square(page, "e5").waitFor();
  assert.equal(new URL(page.url()).pathname, `/games/${game}`);
});

scene("an invented variant's words stay text", async ({ server, open }) => {
  const markup = "&lt;b&gt; ' onclick='alert(1) {square}";
  const definition = readFileSync(new URL("../../assets/variants/falcon.toml", import.meta.url), "utf8")
    .replace('id = "falcon"', 'id = "marked"')
    .replace("Falcon Chess", "Cats &amp Dogs")
    .replace("One step in any direction.", markup);
  server.type(`ann: /variant add file:${server.file("marked.toml", definition)}`);
  server.type("ann: [Save]");
  const page = await open("ann", server.challenge("marked"));
  assert.equal(await page.locator("h1").textContent(), "Cats &amp Dogs v1");
  await shows(page, ".legend", markup);
  await tap(page, "f1");
  assert.equal(await page.locator("#hint-text").textContent(), markup);
  await page.goto("/");
  await shows(page, ".game .variant", "Cats &amp Dogs");
});
