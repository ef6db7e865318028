import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { analyse, button, dragMouse, named, shows, tap } from "./support/board.js";
import { DESKTOP } from "./support/browser.js";
import { scene } from "./support/scene.js";

const reaches = (page, move) => shows(page, "#tree [aria-current]", move);

async function type(page, moves, last) {
  await page.getByLabel("Type moves").fill(moves);
  await page.keyboard.press("Enter");
  await reaches(page, last);
}

scene("a branch made by touch becomes conditional moves, which fire after a restart", async ({ server, open }) => {
  const game = server.challenge("dragon-wars", { moves: ["e4"] });
  const page = await analyse(await open("ann", game));
  page.expectedFailure = /net::ERR_/;
  await tap(page, "d7", "d5");
  await reaches(page, "d5");
  await tap(page, "e4", "d5");
  await reaches(page, "exd5");
  await button(page, "Make this branch conditional").tap();
  await shows(page, "#conditional-lines", "if 1... d5 then exd5");
  await server.stop();
  await server.start();
  await server.ask(`bo@${game}: /move d5`, /2\. exd5/);
  await shows(page, "#tree .move:has(.now)", "exd5");
});

scene("a reply can answer any move", async ({ server, open }) => {
  const game = server.challenge("chess", { moves: ["e4"] });
  const page = await analyse(await open("ann", game));
  await type(page, "e5 Nf3", "Nf3");
  await button(page, "If any move, then 2. Nf3").tap();
  await shows(page, "#conditional-lines", "if any move then Nf3");
  await server.ask(`bo@${game}: /move c6`, /2\. Nf3/);
  await shows(page, "#tree .move:has(.now)", "Nf3");
});

scene("variations, notes and arrows are kept, stay text, and are exported", async ({ server, open }) => {
  const note = '<img src="x" onerror="alert(1)"></script>';
  const page = await analyse(await open("ann", server.challenge("chess", { moves: ["e4"] }), DESKTOP));
  await type(page, "e5", "e5");
  await button(page, "Previous move").click();
  await reaches(page, "e4");
  await dragMouse(page, "c7", "c5");
  await reaches(page, "c5");
  await dragMouse(page, "g1", "f3", "right");
  await page.getByLabel("Private note").fill(note);
  await shows(page, "#note-state", "Saved");
  await button(page, "Promote").click();
  await shows(page, "#tree .variation", "e5");
  await page.waitForURL(/c7c5/);
  await page.reload();
  await named(page, "g1, white Knight, arrow to f3");
  assert.equal(await page.locator("#tree .note").textContent(), note);
  const downloading = page.waitForEvent("download");
  await page.getByRole("link", { name: "Download PGN" }).click();
  const pgn = readFileSync(await (await downloading).path(), "utf8").replaceAll("\n", " ");
  assert.match(pgn, /1\. e4 c5 \{.*Gg1f3.*\} \(1\.\.\. e5\)/);
  assert.ok(pgn.includes(note));
});

scene("the engine is offered on a free board, but not in a running game", async ({ server, open }) => {
  const page = await analyse(await open("ann", server.challenge("chess")));
  assert.equal(await button(page, "Engine line").count(), 0);
  await page.goto("/editor?variant=chess");
  await page.getByLabel("Or paste a FEN or PGN").fill("6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1");
  await button(page, "Analyse it").tap();
  await button(page, "Engine line").tap();
  await shows(page, "#engine-text", "Ra8#");
  await button(page, "Add to the tree").tap();
  await shows(page, "#status", /checkmate/i);
});

scene("a position is set up by hand, and a bad one is kept for mending", async ({ open }) => {
  const page = await open("ann");
  page.expectedFailure = /status of 422/;
  await page.goto("/editor?variant=falcon");
  await button(page, "Clear the board").tap();
  async function place(piece, name) {
    await page.getByRole("radio", { name: piece }).check();
    await tap(page, name);
  }
  await place("white King", "a1");
  await place("white Falcon", "c3");
  await button(page, "Analyse this position").tap();
  await shows(page, "#problem", "King");
  await place("black King", "j8");
  await button(page, "Analyse this position").tap();
  await named(page, "c3, white Falcon");
  await page.waitForURL("/analyses/*");
  assert.equal(await page.getByLabel("FEN").inputValue(), "9k/10/10/10/10/2F7/10/K9 w - - 0 1");
});

scene("a note added in the chat is not lost to one typed in an open page", async ({ server, open }) => {
  const game = server.challenge("chess");
  const page = await open("ann", game);
  page.expectedFailure = /status of 409/;
  await Promise.all([page.waitForResponse("/api/analyses/*"), analyse(page)]);
  await server.ask(`ann@${game}: /note text:From the chat`, /From the chat/);
  await page.getByLabel("Private note").fill("From the page");
  await shows(page, "#note-state", "Saved");
  assert.equal(await page.locator("#tree .note").textContent(), "From the chat\nFrom the page");
});
