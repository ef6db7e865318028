// Questions that need an answer before anything else.

import { find, findAs } from "./dom.js";

/**
 * Shows a dialog until one of its buttons, Escape or a tap outside closes it.
 * @param {HTMLDialogElement} dialog
 * @returns {Promise<string>} The button's value, or nothing.
 */
export function answerTo(dialog) {
  dialog.returnValue = "";
  dialog.onclick = (event) => {
    if (event.target === dialog) dialog.close();
  };
  // The key that opened it may still be held down.
  dialog.onkeydown = (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
  };
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/**
 * @param {string} question
 * @param {string} yes The words on the button that agrees.
 */
export async function agreesTo(question, yes) {
  find("#question-text").textContent = question;
  find("#question-yes").textContent = yes;
  return (await answerTo(findAs("#question", HTMLDialogElement))) === "yes";
}
