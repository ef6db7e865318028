import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { button, named, shows, tap } from "./support/board.js";
import { scene } from "./support/scene.js";

const PUZZLES = readFileSync(new URL("../../assets/puzzles/chess.tsv", import.meta.url), "utf8");

/** The moves that solve the puzzle on the page, by finding its pieces among those that are shipped. */
async function solutionOf(page) {
  const { position } = JSON.parse(await page.locator("#data").textContent());
  const line = PUZZLES.split("\n").find((candidate) => candidate.startsWith(`${position.fen}\t`));
  return line.split("\t")[1].split(" ");
}

scene("a puzzle is solved by touch, and the next is shown when asked for", async ({ open }) => {
  const page = await open("ann");
  await page.getByLabel("Variant").first().selectOption("chess");
  await button(page, "Solve a puzzle instead").tap();
  await page.waitForURL("/puzzles/*");
  const moves = await solutionOf(page);
  for (const [ply, move] of moves.entries()) {
    if (ply % 2 === 1) continue;
    const answered = page.waitForResponse(/api\/puzzles/);
    await tap(page, move.slice(0, 2), move.slice(2, 4));
    if (move.length > 4) await page.locator(`#picker button[value="${move}"]`).tap();
    const { status } = await (await answered).json();
    await shows(page, "#status", status);
  }
  await shows(page, "#news", "Solved!");
  await shows(page, "#record", "Streak: 1");

  const solved = page.url();
  await button(page, "Next puzzle").tap();
  await page.waitForURL((url) => url.href !== solved);
  await button(page, "Hint").tap();
  await shows(page, "#news", `on ${(await solutionOf(page))[0].slice(0, 2)}`);
  await button(page, "Solution").tap();
  await shows(page, "#status", "The solution is");
});

scene("a game against the computer has a hint", async ({ server, open }) => {
  await server.ask(
    "ann: /challenge level:1 color:white variant:chess fen:6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1",
    /begins/,
  );
  const page = await open("ann", 1);
  const hinted = page.waitForResponse(/engine\/hint/);
  await button(page, "Hint").tap();
  assert.equal((await (await hinted).json()).id, "a1a8");
  await page.locator("#board .advice .arrow").first().waitFor({ state: "attached" });
});

scene("a review is walked move by move, with its remarks and better lines", async ({ server, open }) => {
  const moves = ["e4", "e5", "Qh5", "Nc6", "Bc4", "Nf6", "Qxf7"];
  const page = await open("bo", server.challenge("chess", { moves }));
  await button(page, "Review").tap();
  await page.waitForURL("/analyses/*");
  await named(page, "e2, white Pawn");
  for (const move of moves.slice(0, 6)) {
    await page.keyboard.press("ArrowRight");
    await shows(page, "#tree [aria-current]", move);
  }
  assert.match(await page.getByLabel("Private note").inputValue(), /That was a blunder\. Better was 3\.\.\. /);
});
