// Notes that the server does not have yet. They outlast the page.

import { keep, recall } from "../storage.js";

/** @typedef {{ text: string, replaces: string }} Draft `replaces` is the saved note that it was written over. */

export class Drafts {
  #name;
  /** @type {Map<string, Draft>} By line. */
  #drafts;

  /** @param {number} analysis */
  constructor(analysis) {
    this.#name = `notes:${analysis}`;
    this.#drafts = this.#stored();
  }

  /** @returns {Map<string, Draft>} */
  #stored() {
    try {
      return new Map(JSON.parse(recall(this.#name) ?? "[]"));
    } catch {
      return new Map();
    }
  }

  /** @param {string} line */
  get(line) {
    return this.#drafts.get(line);
  }

  all() {
    return [...this.#drafts];
  }

  /**
   * @param {string} line
   * @param {Draft | null} draft
   */
  set(line, draft) {
    // Storage is read afresh, since another tab may have drafts of its own there.
    const stored = this.#stored();
    for (const drafts of [this.#drafts, stored]) {
      if (draft) drafts.set(line, draft);
      else drafts.delete(line);
    }
    keep(this.#name, stored.size > 0 ? JSON.stringify([...stored]) : null);
  }
}

/**
 * What to save from a draft. If the note has been changed elsewhere since it was begun, both are kept.
 * @param {Draft} draft
 * @param {string} saved
 */
export function reconcile({ text, replaces }, saved) {
  if (saved === replaces || text.includes(saved)) return text;
  return saved.includes(text.trim()) ? saved : `${saved}\n${text}`;
}
