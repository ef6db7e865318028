// Every page, in its main states.

import { analyse, button, shows, square } from "./board.js";
import { matingGame } from "./games.js";

/** Gives each state's name and page in turn. */
export async function* tour({ server, open, stranger }, device) {
  const visitor = await stranger(device);
  visitor.expectedFailure = /status of 401/;
  await visitor.goto("/");
  yield ["signed-out", visitor];
  await visitor.goto("/sign-in#spent");
  await shows(visitor, "h1", "Not signed in");
  yield ["spent-link", visitor];

  const page = await open("ann", null, device);
  const pick = async (...names) => {
    for (const name of names) await square(page, name).click();
  };
  yield ["welcome", page];

  const opening = ["e4", "e7", "f4", "h7", "d3", "g8"];
  const large = server.challenge("courier-dragon", { moves: opening });
  const wars = server.challenge("dragon-wars", { black: "cy", moves: matingGame("dragon-wars").slice(0, 21) });
  const ending = server.challenge("falcon", { options: "fen:5k4/1P8/10/10/10/10/10/R4K3R w KQ - 0 1" });
  const over = server.challenge("dragon-wars", { moves: matingGame("dragon-wars") });
  await shows(page, "[data-group=finished]", "checkmate");
  yield ["games", page];

  await page.goto(`/games/${large}`);
  yield ["game", page];
  await page.getByRole("gridcell", { name: "white Scorpion" }).click();
  yield ["piece", page];
  await square(page, "g5").hover();
  yield ["paths", page];
  await pick("a2", "a4");
  yield ["confirm", page];
  await button(page, "Settings").click();
  yield ["settings", page];
  await page.goto(`/games/${ending}`);
  await pick("b7", "b8");
  yield ["promotion", page];
  await page.keyboard.press("Escape");
  await pick("f1", "a1");
  yield ["castling", page];
  await page.goto(`/games/${over}`);
  yield ["finished", page];

  await page.goto(`/games/${wars}`);
  await analyse(page);
  for (const moves of ["a5 a4", "c6c5 a2a3"]) {
    await page.locator("#tree .move:has(.now)").click();
    await page.getByLabel("Type moves").fill(moves);
    await page.keyboard.press("Enter");
    await shows(page, "#tree [aria-current]", moves.slice(-2));
  }
  await button(page, "Draw arrows").click();
  await pick("g2", "g4");
  await button(page, "Draw arrows").click();
  await page.getByLabel("Private note").fill("Make room for the King before opening the centre.");
  await shows(page, "#note-state", "Saved");
  yield ["analysis", page];

  const laws = {
    crazyhouse: { options: "clock:3d fen:r3k3/ppp5/8/8/8/8/5PPP/Q~3K3[QRBNPPrbp] w - - 0 1" },
    atomic: { moves: ["Nf3", "a6", "Ne5", "a5", "Nxd7"] },
    "three-check": { moves: ["e4", "f6", "Qh5"] },
    "king-of-the-hill": {},
  };
  for (const [variant, terms] of Object.entries(laws)) {
    const game = server.challenge(variant, terms);
    await server.link("ann", game);
    await page.goto(`/games/${game}`);
    if (variant === "crazyhouse") await button(page, "white Knight, 1 in hand").click();
    yield [variant, page];
  }

  await page.goto(`/games/${over}`);
  await button(page, "Review").click();
  await page.waitForURL("/analyses/*");
  yield ["review", page];

  await page.goto("/");
  await button(page, "Solve a puzzle instead").click();
  await page.waitForURL("/puzzles/*");
  await button(page, "Hint").click();
  await shows(page, "#news", "Move the");
  yield ["puzzle", page];

  await page.goto("/editor?variant=courier-dragon");
  yield ["editor", page];
}
