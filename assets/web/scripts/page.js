// What the server wrote into the page.

/** @import { Member } from "./types.js" */
import { find } from "./dom.js";

/**
 * @param {"data" | "member" | "words"} id
 * @returns {unknown}
 */
export function embedded(id) {
  return JSON.parse(find(`#${id}`).textContent);
}

/** The settings menu keeps this up to date. Only pages that need a member may read it. */
export const member = /** @type {Member} */ (embedded("member"));
