// An analysis as the page holds it: the tree, the place in it, and the requests that change them.

/** @import { Analysis, Arrow, Position } from "../types.js" */
/** @import { Branch } from "./tree.js" */
import { request } from "../api.js";
import { attempt } from "../notices.js";
import { Positions } from "../positions.js";
import { inTurn, sharingTurns } from "../queue.js";
import { link } from "./tree.js";

/**
 * @typedef {{ kind: "play", move: string } | { kind: "type", text: string } | { kind: "promote" } | { kind: "remove" }
 *   | { kind: "note", text: string, replaces: string } | { kind: "arrows", arrows: Arrow[] }} Edit
 */
/** @typedef {{ position: Position, status: string }} Sight */

export class Study {
  /** @type {Positions<Sight>} */
  #sights = new Positions();
  /** @type {(() => void)[]} */
  #listeners = [];
  /** The line last asked for, whose position may be on its way. */
  #wanted;

  /** @param {Analysis} analysis */
  constructor(analysis) {
    this.path = `/api/analyses/${analysis.id}`;
    /** The latest answer. Its own line and position need not be the ones on the board. */
    this.analysis = analysis;
    this.branches = link(analysis.nodes);
    /** The line on the board. */
    this.line = analysis.line;
    /** @type {Sight} */
    this.sight = { position: analysis.position, status: analysis.status };
    this.#wanted = analysis.line;
    this.#sights.set(this.line, this.sight);
  }

  /** @param {() => void} listener Called now, and whenever the tree or the place in it changes. */
  watch(listener) {
    this.#listeners.push(listener);
    listener();
  }

  /**
   * The node of a line, or of as much of it as the tree still has.
   * @param {string} line
   * @returns {Branch}
   */
  nearest(line) {
    for (const moves = line.split(" "); ; moves.pop()) {
      const branch = this.branches.get(moves.join(" "));
      if (branch) return branch;
    }
  }

  get current() {
    return this.nearest(this.line);
  }

  /** Steps count from here, so that quick ones are not lost. */
  get wanted() {
    return this.nearest(this.#wanted);
  }

  /** @returns {boolean} Whether the wanted position was at hand. */
  #showWanted() {
    this.#wanted = this.wanted.line;
    const sight = this.#sights.get(this.#wanted);
    if (sight) {
      this.line = this.#wanted;
      this.sight = sight;
    }
    for (const listener of this.#listeners) listener();
    return sight !== undefined;
  }

  #fetchWanted = sharingTurns(async () => {
    const line = this.#wanted;
    if (!this.#sights.has(line)) {
      this.#sights.set(line, await request("GET", `${this.path}/position?${new URLSearchParams({ line })}`));
    }
    this.#showWanted();
  });

  /** @param {string} line */
  async goTo(line) {
    this.#wanted = line;
    if (this.#showWanted() || (await attempt(this.#fetchWanted))) return;
    this.#wanted = this.line;
  }

  /**
   * @param {Analysis} analysis
   * @param {string} line Where to go in it.
   */
  #accept(analysis, line) {
    this.analysis = analysis;
    this.branches = link(analysis.nodes);
    this.#sights.set(analysis.line, { position: analysis.position, status: analysis.status });
    this.goTo(line);
  }

  /**
   * Goes where the change leads, unless the member has gone elsewhere meanwhile.
   * @param {"edits" | "conditional"} kind
   * @param {{ line: string, edit?: Edit, answersAny?: boolean }} body
   */
  change(kind, body) {
    return inTurn(async () => {
      /** @type {Analysis} */
      const answer = await request("POST", `${this.path}/${kind}`, body, { keepalive: body.edit?.kind === "note" });
      this.#accept(answer, this.#wanted === body.line ? answer.line : this.#wanted);
    });
  }

  /**
   * @param {Edit} edit
   * @param {string} [line]
   */
  edit(edit, line = this.line) {
    return this.change("edits", { line, edit });
  }

  /** A member who is at the game's present position goes on with it, unless `holdsPlace` says that they are busy. */
  holdsPlace = () => false;

  refresh = sharingTurns(async () => {
    const present = this.analysis.game?.line;
    const query = this.#wanted === present ? "" : `?${new URLSearchParams({ line: this.#wanted })}`;
    /** @type {Analysis} */
    const answer = await request("GET", this.path + query);
    const follows = this.#wanted === present && !this.holdsPlace();
    this.#accept(answer, follows && answer.game ? answer.game.line : this.#wanted);
  });
}
