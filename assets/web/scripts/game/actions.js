// Offers, draws, takebacks, resigning and conditional moves.

/** @import { Action, Game } from "../types.js" */
import { listConditional } from "../conditional.js";
import { agreesTo } from "../dialog.js";
import { find, onPress } from "../dom.js";
import { say } from "../words.js";

const buttons = [...document.querySelectorAll("button")].filter((button) => button.dataset.action);

/** @type {Partial<Record<Action, string>>} */
const QUESTIONS = {
  resign: say("script-ask-resign"),
  abort: say("script-ask-abort"),
  "claim-game": say("script-ask-claim-game"),
  "offer-draw": say("script-ask-offer-draw"),
};

/** @param {HTMLElement} button */
function actionOf(button) {
  return /** @type {Action} */ (button.dataset.action);
}

/**
 * An action names the game as it stood when its button was pressed, so it cannot act on one that has since changed.
 * @param {() => Game} currentGame
 * @param {(body: { revision: number, action: Action, offer?: number }) => unknown} send
 */
export function onAction(currentGame, send) {
  for (const button of buttons) {
    onPress(button, async () => {
      const { revision, offer } = currentGame();
      const action = actionOf(button);
      const question = QUESTIONS[action];
      if (question && !(await agreesTo(question, button.textContent))) return;
      const isAnswer = action === "accept" || action === "decline";
      send({ revision, action, offer: isAnswer ? offer?.id : undefined });
    });
  }
}

/** @param {Game} game */
export function showActions(game) {
  for (const button of buttons) button.hidden = !game.actions.includes(actionOf(button));
  find("#offer").hidden = !game.offer;
  find("#offer-text").textContent = game.offer?.text ?? "";
  find("#conditional").hidden = game.conditional.length === 0;
  listConditional(game.conditional);
}
