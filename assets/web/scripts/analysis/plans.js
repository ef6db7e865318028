// Turns a branch into conditional moves.

/** @import { Study } from "./study.js" */
import { request } from "../api.js";
import { listConditional } from "../conditional.js";
import { find, onPress } from "../dom.js";
import { announce, attempt } from "../notices.js";
import { inTurn } from "../queue.js";
import { numbered, say } from "../words.js";
import { passesThrough } from "./tree.js";

/** @param {Study} study */
export function offerConditional(study) {
  const make = find("#make-conditional");
  const answerAny = find("#answer-any");
  const clear = find("#clear-conditional");

  study.watch(() => {
    const { game } = study.analysis;
    find("#conditional").hidden = !game?.seat;
    if (!game?.seat) return;
    const { line, move, parent, children } = study.current;
    const isAhead = passesThrough(line, game.line);
    // A reply needs a move of the opponent's before it that is not yet in the game.
    const isReply = isAhead && line !== game.line && parent?.line !== game.line && move?.color === game.seat;
    make.hidden = !isAhead || (line === game.line && children.length === 0);
    answerAny.hidden = !isReply;
    if (move) answerAny.textContent = say("script-if-any-move", { move: numbered(move) });
    find("#conditional-help").hidden = !make.hidden;
    clear.hidden = game.conditional.length === 0;
    listConditional(game.conditional);
  });

  /** @param {boolean} answersAny */
  async function save(answersAny) {
    if (!(await attempt(() => study.change("conditional", { line: study.line, answersAny })))) return;
    announce(say("script-conditional-saved"), ...(study.analysis.game?.conditional ?? []));
    find("#conditional-lines").scrollIntoView({ block: "nearest" });
  }

  onPress(make, () => save(false));
  onPress(answerAny, () => save(true));
  onPress(clear, () =>
    attempt(async () => {
      const { game } = study.analysis;
      if (!game) return;
      const body = { revision: game.revision, action: "clear-conditional" };
      await inTurn(() => request("POST", `/api/games/${game.id}/actions`, body));
      await study.refresh();
      announce(say("script-conditional-cleared"));
    }),
  );
}
