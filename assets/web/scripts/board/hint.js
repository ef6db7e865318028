// The lines beside the board that explain what is being touched.

import { find } from "../dom.js";

/**
 * @param {string} title
 * @param {string} text
 */
export function showHint(title, text) {
  find("#hint-title").textContent = title;
  find("#hint-text").textContent = text;
  find("#hint").hidden = false;
}

export function hideHint() {
  find("#hint").hidden = true;
}
