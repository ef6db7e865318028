// Typing moves, and promoting or removing a branch.

/** @import { Study } from "./study.js" */
import { agreesTo } from "../dialog.js";
import { enable, find, findAs, onPress, onSubmit } from "../dom.js";
import { announce, attempt } from "../notices.js";
import { numbered, say } from "../words.js";
import { passesThrough, variationOf } from "./tree.js";

/**
 * @param {Study} study
 * @param {(line: string) => void} onRemoved
 */
export function offerBranchTools(study, onRemoved) {
  const promote = find("#promote");
  const remove = find("#remove");
  const typed = findAs("#typed-moves", HTMLInputElement);

  study.watch(() => {
    const { current } = study;
    const present = study.analysis.game?.line ?? "";
    enable(promote, variationOf(current) !== null);
    enable(remove, !passesThrough(present, current.line));
  });

  onPress(promote, async () => {
    if (await attempt(() => study.edit({ kind: "promote" }))) announce(say("script-promoted"));
  });

  onPress(remove, async () => {
    const { line, move, children, note } = study.current;
    if (!move) return;
    const losesWork = children.length > 0 || note !== "" || findAs("#note", HTMLTextAreaElement).value !== "";
    if (losesWork && !(await agreesTo(say("script-ask-remove", { move: numbered(move) }), remove.textContent))) return;
    if (await attempt(() => study.edit({ kind: "remove" }, line))) onRemoved(line);
  });

  onSubmit(find("#typed"), async () => {
    const text = typed.value;
    const isPlayed = await attempt(() => study.edit({ kind: "type", text }));
    // The next move may already be half typed.
    if (isPlayed && typed.value.startsWith(text)) typed.value = typed.value.slice(text.length);
  });
}
