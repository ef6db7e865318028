// The buttons and keys that step through moves.

import { enable, find, onPress } from "./dom.js";

/** @typedef {"first" | "back" | "forward" | "last"} Step */

/** @type {Step[]} */
const STEPS = ["first", "back", "forward", "last"];

/** @type {Record<string, Step>} */
const KEYS = {
  Home: "first",
  ArrowLeft: "back",
  PageUp: "back",
  ArrowRight: "forward",
  PageDown: "forward",
  End: "last",
};

/** @param {(step: Step) => unknown} take */
export function onStep(take) {
  for (const step of STEPS) onPress(find(`#step-${step}`), () => take(step));
  document.addEventListener("keydown", (event) => {
    const step = KEYS[event.key];
    if (!step || event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (event.target instanceof Element && event.target.closest("input, textarea, dialog, [popover]")) return;
    event.preventDefault();
    take(step);
  });
}

/**
 * @param {boolean} canGoBack
 * @param {boolean} canGoForward
 */
export function showSteps(canGoBack, canGoForward) {
  for (const step of STEPS) {
    enable(find(`#step-${step}`), step === "first" || step === "back" ? canGoBack : canGoForward);
  }
}
