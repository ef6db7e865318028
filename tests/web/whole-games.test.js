import assert from "node:assert/strict";
import { fetchGame, playByKeys, playByTouch, reachesPly, shows, tabTo } from "./support/board.js";
import { DESKTOP, PHONE } from "./support/browser.js";
import { matingGame } from "./support/games.js";
import { scene } from "./support/scene.js";

const WAYS = [
  { way: "touch", device: PHONE, play: (page, san, ply) => playByTouch(page, san, { drags: ply % 10 === 0 }) },
  { way: "keyboard", device: DESKTOP, play: playByKeys },
];

for (const variant of ["dragon-wars", "passed-pawns-11"]) {
  for (const { way, device, play } of WAYS) {
    scene(`a whole game of ${variant} is played by ${way}`, async ({ server, open }) => {
      const moves = matingGame(variant);
      const game = server.challenge(variant);
      const page = await open("ann", game, device);
      if (way === "keyboard") await tabTo(page, page.getByRole("grid"));
      for (const [ply, san] of moves.entries()) {
        if (ply % 2 === 0) await play(page, san, ply);
        else server.move("bo", game, san);
        await reachesPly(page, ply + 1);
      }
      await shows(page, "#status", /checkmate/i);
      await shows(page, "#announcer", /checkmate/i);
      assert.deepEqual(await page.locator("#moves button").allTextContents(), moves);
      const { position } = await fetchGame(page);
      const shown = await page
        .locator("#board .piece")
        .evaluateAll((pieces) =>
          pieces.map(({ parentElement, dataset }) => [
            parentElement.dataset.square,
            dataset.color === "white" ? dataset.letter : dataset.letter.toLowerCase(),
          ]),
        );
      assert.deepEqual(Object.fromEntries(shown), position.pieces);
    });
  }
}
