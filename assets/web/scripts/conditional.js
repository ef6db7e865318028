// The list of the member's conditional lines.

import { create, find } from "./dom.js";

/** @param {string[]} lines */
export function listConditional(lines) {
  const list = find("#conditional-lines");
  list.hidden = lines.length === 0;
  list.replaceChildren(...lines.map((line) => create("li", "", line)));
}
