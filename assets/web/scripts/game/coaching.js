// The engine's help: a hint in a game against the computer, and a review of a finished one.

/** @import { Game, Move } from "../types.js" */
/** @import { BoardView } from "../board/view.js" */
import { ENGINE_PATIENCE_MS, request } from "../api.js";
import { enable, find, onPress } from "../dom.js";
import { announce, attempt } from "../notices.js";
import { say } from "../words.js";

/**
 * Gives the function that shows which of them is on offer.
 * @param {() => Game} current
 * @param {BoardView} view
 */
export function offerCoaching(current, view) {
  const hint = find("#ask-hint");
  const review = find("#review");
  /** @type {{ revision: number, move: Move } | null} */
  let advice = null;

  /**
   * @template T
   * @param {HTMLElement} button
   * @param {"hint" | "review"} kind
   * @param {(answer: T) => void} use
   */
  async function ask(button, kind, use) {
    const label = button.textContent;
    enable(button, false);
    button.textContent = say("script-engine-thinking");
    const path = `/api/games/${current().id}/engine/${kind}`;
    await attempt(async () => use(await request("POST", path, {}, { patience: ENGINE_PATIENCE_MS })));
    button.textContent = label;
    enable(button, true);
  }

  /** @param {boolean} isPresent Whether the board shows the game as it stands. */
  function show(isPresent) {
    const game = current();
    const move = isPresent && advice?.revision === game.revision ? advice.move : undefined;
    hint.hidden = !game.offersHint || !isPresent;
    review.hidden = game.isRunning || game.plies.length === 0;
    view.overlay.showAdvice(move?.drop ? { from: move.to, to: move.to } : move);
  }

  const openReview = () => ask(review, "review", (/** @type {{ url: string }} */ { url }) => location.assign(url));

  onPress(hint, () => {
    const { revision } = current();
    ask(hint, "hint", (/** @type {Move} */ move) => {
      advice = { revision, move };
      announce(move.words);
      show(!hint.hidden);
    });
  });
  onPress(review, openReview);
  if (location.search === "?review") {
    // Otherwise the Back button would lead straight to another review.
    history.replaceState(null, "", location.pathname);
    openReview();
  }
  return show;
}
