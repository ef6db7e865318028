// The note on the position, saved as it is written.

/** @import { Draft } from "./drafts.js" */
/** @import { Study } from "./study.js" */
import { asRefusal, request } from "../api.js";
import { find, findAs } from "../dom.js";
import { say } from "../words.js";
import { Drafts, reconcile } from "./drafts.js";
import { passesThrough } from "./tree.js";

const PAUSE_MS = 700;
const RETRY_MS = 5_000;

export class Notes {
  #study;
  #drafts;
  #field = findAs("#note", HTMLTextAreaElement);
  /** The line whose note is in the field. */
  #line;
  #timer = 0;
  /** @type {Promise<void> | null} */
  #saving = null;

  /** @param {Study} study */
  constructor(study) {
    this.#study = study;
    this.#line = study.line;
    this.#drafts = new Drafts(study.analysis.id);
    for (const [line, draft] of this.#drafts.all()) {
      const saved = study.branches.get(line)?.note;
      if (saved === undefined) continue;
      const text = reconcile(draft, saved);
      this.#drafts.set(line, text.trim() === saved ? null : { text, replaces: saved });
    }
    this.#field.addEventListener("input", () => this.#write());
    this.#field.addEventListener("blur", () => this.save());
    document.addEventListener("visibilitychange", () => this.save());
    addEventListener("online", () => this.save());
    addEventListener("pagehide", () => this.#saveOnLeaving());
    study.watch(() => this.#show());
    this.save();
  }

  get isBeingWritten() {
    return document.activeElement === this.#field;
  }

  /** @param {string} text */
  #report(text) {
    find("#note-state").textContent = text;
  }

  /** Drafts of lines that have left the tree wait, in case those moves are played again. */
  #unsaved() {
    return this.#drafts.all().filter(([line]) => this.#study.branches.has(line));
  }

  #show() {
    const { line, note } = this.#study.current;
    const text = this.#drafts.get(line)?.text ?? note;
    const hasMoved = line !== this.#line;
    this.#line = line;
    // The server trims a note, which must not take away a space that has just been typed.
    if (hasMoved || this.#field.value.trim() !== text.trim()) this.#field.value = text;
    if (!hasMoved) return;
    if (this.#unsaved().length > 0) this.save();
    else this.#report("");
  }

  #write() {
    const replaces = this.#drafts.get(this.#line)?.replaces ?? this.#study.nearest(this.#line).note;
    this.#drafts.set(this.#line, { text: this.#field.value, replaces });
    this.#report("");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  /** Ends when every draft is saved, or has failed and says so. */
  save() {
    clearTimeout(this.#timer);
    this.#saving ??= this.#saveAll().finally(() => (this.#saving = null));
    return this.#saving;
  }

  /**
   * @param {string} line
   * @param {Draft} draft
   * @returns {Promise<boolean>} False if the note had been changed elsewhere, and a new draft now holds both texts.
   */
  async #send(line, draft) {
    try {
      await this.#study.edit({ kind: "note", ...draft }, line);
      return true;
    } catch (error) {
      if (asRefusal(error).status !== 409) throw error;
    }
    await this.#study.refresh();
    const saved = this.#study.branches.get(line)?.note ?? "";
    this.#drafts.set(line, { text: reconcile(this.#drafts.get(line) ?? draft, saved), replaces: saved });
    this.#show();
    return false;
  }

  async #saveAll() {
    /** @type {Set<unknown>} */
    const tried = new Set();
    let refusal = null;
    for (;;) {
      const [line, draft] = this.#unsaved().find(([, unsaved]) => !tried.has(unsaved)) ?? [];
      if (line === undefined || !draft) break;
      tried.add(draft);
      try {
        if (!(await this.#send(line, draft))) continue;
        const latest = this.#drafts.get(line);
        const replaces = this.#study.nearest(line).note;
        const isAhead = latest && latest !== draft;
        const next = isAhead ? { text: latest.text, replaces } : null;
        this.#drafts.set(line, next);
        if (next && line === this.#line && this.isBeingWritten) {
          // The rest waits for the next pause.
          tried.add(next);
          clearTimeout(this.#timer);
          this.#timer = setTimeout(() => this.save(), PAUSE_MS);
        }
      } catch (error) {
        refusal = asRefusal(error);
      }
    }
    if (refusal) {
      this.#report(say("script-note-unsaved", { reason: refusal.message }));
      if (refusal.isPassing) this.#timer = setTimeout(() => this.save(), RETRY_MS);
    } else if (tried.size > 0 && this.#unsaved().length === 0) {
      this.#report(say("script-note-saved"));
    }
  }

  /** A page that is closing cannot wait its turn. If this fails, the draft is still there on the next visit. */
  #saveOnLeaving() {
    for (const [line, draft] of this.#unsaved()) {
      const body = { line, edit: { kind: "note", ...draft } };
      request("POST", `${this.#study.path}/edits`, body, { keepalive: true }).catch(() => {});
    }
  }

  /** @param {string} removed A branch that the member has removed. */
  forget(removed) {
    for (const [line] of this.#drafts.all()) {
      if (passesThrough(line, removed)) this.#drafts.set(line, null);
    }
  }
}
