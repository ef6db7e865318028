// What is said outside a page's own layout: to screen readers, about refusals, and about the connection.

import { asRefusal } from "./api.js";
import { create, find } from "./dom.js";

const problem = find("#problem");

find("#problem-dismiss").addEventListener("click", clearProblem);
// On a phone it can cover the top of the board.
document.querySelector("#board")?.addEventListener("pointerdown", clearProblem);

/**
 * Tells a screen reader. The node is new each time, so that the same words are read again.
 * @param {...string} sentences
 */
export function announce(...sentences) {
  find("#announcer").replaceChildren(create("p", "", sentences.filter(Boolean).join(" ")));
}

/** @param {string} text */
export function showProblem(text) {
  problem.hidden = false;
  find("#problem-text").textContent = text;
}

export function clearProblem() {
  problem.hidden = true;
  find("#problem-text").textContent = "";
}

/** @param {string} text Empty while all is well. */
export function showConnection(text) {
  const connection = find("#connection");
  if (connection.textContent !== text) connection.textContent = text;
}

/**
 * Does what the member asked for, and shows any refusal.
 * @param {() => Promise<unknown>} task
 * @returns {Promise<boolean>} Whether it was done.
 */
export async function attempt(task) {
  clearProblem();
  try {
    await task();
    return true;
  } catch (error) {
    showProblem(asRefusal(error).message);
    return false;
  }
}
