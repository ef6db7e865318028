// The catalogue's words.

/** @import { Color, Ply } from "./types.js" */
import { embedded } from "./page.js";

const words = /** @type {Record<string, string>} */ (embedded("words"));

export const locale = document.documentElement.lang;

const lists = new Intl.ListFormat(locale);

/**
 * @param {string} id
 * @param {Record<string, string | number>} [values]
 */
export function say(id, values = {}) {
  const message = words[id];
  if (message === undefined) throw new Error(`The catalogue has no ${id}`);
  return message.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {Iterable<string>} items */
export function listOf(items) {
  return lists.format(items);
}

/** @param {Color} color */
export function colorName(color) {
  return color === "white" ? say("script-white") : say("script-black");
}

/** @param {Ply} ply */
export function numbered({ number, san, color }) {
  return color === "white" ? say("script-move-white", { number, san }) : say("script-move-black", { number, san });
}
