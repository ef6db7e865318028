// The engine's line for the position on the board.

/** @import { Move } from "../types.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Study } from "./study.js" */
import { ENGINE_PATIENCE_MS, request } from "../api.js";
import { create, enable, find, onPress } from "../dom.js";
import { announce, attempt } from "../notices.js";
import { say } from "../words.js";

/**
 * @param {Study} study
 * @param {BoardView} view
 */
export function offerEngine(study, view) {
  const ask = find("#engine");
  const add = find("#engine-add");
  /** @type {Map<string, { text: string, moves: Move[], others: string[] }>} By line. */
  const answers = new Map();
  /** @type {string | null} */
  let thinkingAbout = null;

  function show() {
    const { offersEngine } = study.analysis;
    if (!offersEngine) answers.clear();
    const answer = answers.get(study.line);
    const text = thinkingAbout === study.line ? say("script-engine-thinking") : answer?.text;
    ask.hidden = !offersEngine;
    enable(ask, thinkingAbout === null && study.sight.position.moves.length > 0);
    find("#engine-line").hidden = !text;
    find("#engine-text").textContent = text ?? "";
    find("#engine-others").replaceChildren(...(answer?.others ?? []).map((line) => create("li", "", line)));
    add.hidden = !answer?.moves.length;
    const move = answer?.moves[0];
    view.overlay.showAdvice(move?.drop ? { from: move.to, to: move.to } : move);
  }

  onPress(ask, async () => {
    const { line } = study;
    thinkingAbout = line;
    show();
    await attempt(async () => {
      answers.set(line, await request("POST", `${study.path}/engine`, { line }, { patience: ENGINE_PATIENCE_MS }));
      if (line === study.line) announce(answers.get(line)?.text ?? "");
    });
    thinkingAbout = null;
    show();
  });

  onPress(add, () => {
    const text = (answers.get(study.line)?.moves ?? []).map((move) => move.san).join(" ");
    ask.focus({ preventScroll: true });
    attempt(() => study.edit({ kind: "type", text }));
  });

  study.watch(show);
}
