// The tree as running text, with each variation set in under the move that it replaces.

/** @import { Study } from "./study.js" */
/** @import { Branch } from "./tree.js" */
import { create, find, markCurrent } from "../dom.js";
import { numbered, say } from "../words.js";
import { passesThrough, variationOf } from "./tree.js";

/** Deeper variations are set in no further, or a phone would have no room for them. */
const DEEPEST_INDENT = 5;

/**
 * @param {Study} study
 * @returns {{ page: HTMLElement, buttons: Map<string, HTMLElement> }}
 */
function write(study) {
  const present = study.analysis.game?.line;
  /** @type {Map<string, HTMLElement>} */
  const buttons = new Map();

  /**
   * @param {HTMLElement} into
   * @param {Branch} branch
   * @param {boolean} needsNumber
   */
  function writeMove(into, { move, line, note, arrows }, needsNumber) {
    let text = say("script-tree-start");
    if (move) text = needsNumber || move.color === "white" ? numbered(move) : move.san;
    const button = create("button", "move", text);
    button.type = "button";
    button.value = line;
    button.tabIndex = -1;
    button.classList.toggle("played", present !== undefined && passesThrough(present, line));
    button.classList.toggle("drawn-on", arrows.length > 0);
    if (line === present) button.append(" ", create("span", "now", say("script-tree-now")));
    buttons.set(line, button);
    into.append(button);
    if (note) into.append(create("span", "note", note));
  }

  /**
   * @param {HTMLElement} into
   * @param {Branch} first
   * @param {number} depth
   */
  function writeLine(into, first, depth) {
    writeMove(into, first, true);
    let needsNumber = !first.move || first.note !== "";
    for (let [main, ...others] = first.children; main; [main, ...others] = main.children) {
      writeMove(into, main, needsNumber);
      for (const other of others) {
        const variation = create("div", depth < DEEPEST_INDENT ? "variation indented" : "variation");
        writeLine(variation, other, depth + 1);
        into.append(variation);
      }
      needsNumber = others.length > 0 || main.note !== "";
    }
  }

  const page = create("div");
  writeLine(page, study.nearest(""), 0);
  return { page, buttons };
}

/** @param {Study} study */
function showForks(study) {
  const forks = find("#forks");
  const { children } = study.current;
  const lines = children.length > 1 ? children.map((child) => child.line).join() : "";
  if (forks.dataset.lines === lines) return false;
  const hadFocus = forks.contains(document.activeElement);
  forks.dataset.lines = lines;
  forks.hidden = lines === "";
  forks.replaceChildren(
    ...(lines ? children : []).map(({ move, line }) => {
      const button = create("button", "", move?.san);
      button.type = "button";
      button.value = line;
      return button;
    }),
  );
  return hadFocus;
}

/** @param {Study} study */
export function showTree(study) {
  const tree = find("#tree");
  /** @type {Map<string, HTMLElement>} */
  let buttons = new Map();
  let written = "";
  /** @type {unknown} */
  let source;

  study.watch(() => {
    const hasFocus = showForks(study) || tree.contains(document.activeElement);
    if (source !== study.analysis) {
      source = study.analysis;
      const contents = JSON.stringify([study.analysis.nodes, study.analysis.game?.line]);
      if (contents !== written) {
        const text = write(study);
        buttons = text.buttons;
        tree.replaceChildren(text.page);
      }
      written = contents;
    }
    markCurrent(tree, buttons.get(study.line), hasFocus);
  });

  for (const holder of [tree, find("#forks")]) {
    holder.addEventListener("click", ({ target }) => {
      const button = target instanceof Element && target.closest("button");
      if (button) study.goTo(button.value);
    });
  }

  tree.addEventListener("keydown", (event) => {
    if (event.key !== "ArrowUp" && event.key !== "ArrowDown") return;
    event.preventDefault();
    const { wanted } = study;
    const fork = wanted.parent && wanted.parent.children.length > 1 ? wanted : variationOf(wanted);
    if (!fork?.parent) return;
    const siblings = fork.parent.children;
    const next = siblings[siblings.indexOf(fork) + (event.key === "ArrowUp" ? -1 : 1)];
    if (next) study.goTo(next.line);
  });
}
