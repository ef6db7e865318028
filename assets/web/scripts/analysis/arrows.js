// The hand that draws arrows and rings.

/** @import { Arrow, Square } from "../types.js" */
/** @import { Hand } from "../board/gestures.js" */
/** @import { BoardView } from "../board/view.js" */
/** @import { Study } from "./study.js" */
import { find, onPress } from "../dom.js";
import { announce, attempt, showProblem } from "../notices.js";
import { say } from "../words.js";

/** @implements {Hand} */
export class Pen {
  #study;
  #view;
  /** @type {Square | null} */
  #start = null;
  /** @type {Square | null} */
  #end = null;
  /** @type {Map<string, Arrow[]>} By line: arrows that are on their way to the server. */
  #unsaved = new Map();
  #line;

  /**
   * @param {Study} study
   * @param {BoardView} view
   */
  constructor(study, view) {
    this.#study = study;
    this.#view = view;
    this.#line = study.line;
    study.watch(() => {
      if (study.line !== this.#line) this.#start = null;
      this.#line = study.line;
      this.#show();
    });
    onPress(find("#clear-arrows"), () => {
      find("#draw").focus({ preventScroll: true });
      this.#save([], say("script-arrow-erased"));
    });
  }

  get #arrows() {
    return this.#unsaved.get(this.#line) ?? this.#study.current.arrows;
  }

  #show() {
    const arrows = this.#arrows;
    const sketch = this.#start ? [{ from: this.#start, to: this.#end ?? this.#start }] : [];
    this.#view.overlay.showArrows([...arrows, ...sketch]);
    /** @type {Map<Square, string[]>} */
    const remarks = new Map(this.#start ? [[this.#start, [say("script-mark-arrow-start")]]] : []);
    for (const { from, to } of arrows) {
      const words = from === to ? say("script-mark-ring") : say("script-mark-arrow", { square: to });
      remarks.set(from, [...(remarks.get(from) ?? []), words]);
    }
    this.#view.remark(remarks);
    find("#clear-arrows").hidden = arrows.length === 0;
  }

  /**
   * @param {Arrow[]} arrows
   * @param {string} news
   */
  async #save(arrows, news) {
    const line = this.#line;
    this.#unsaved.set(line, arrows);
    this.#show();
    if (await attempt(() => this.#study.edit({ kind: "arrows", arrows }, line))) announce(news);
    if (this.#unsaved.get(line) === arrows) this.#unsaved.delete(line);
    this.#show();
  }

  press() {}

  /** @param {Square} square */
  tap(square) {
    if (this.#start) this.drop(this.#start, square);
    else this.grab(square);
  }

  /**
   * @param {Square} square
   * @returns {"line"}
   */
  grab(square) {
    this.#start = square;
    this.#end = square;
    this.#show();
    return "line";
  }

  /**
   * Draws the arrow, or rubs it out if it is there.
   * @param {Square} from
   * @param {Square | null} to
   */
  drop(from, to) {
    this.cancel();
    if (!to) return;
    const limit = this.#study.analysis.limits.arrows;
    const others = this.#arrows.filter((arrow) => arrow.from !== from || arrow.to !== to);
    if (others.length < this.#arrows.length) {
      this.#save(others, say("script-arrow-erased"));
    } else if (others.length >= limit) {
      showProblem(say("script-arrows-full", { limit }));
    } else {
      const news = from === to ? say("script-ring-drawn", { square: to }) : say("script-arrow-drawn", { from, to });
      this.#save([...others, { from, to }], news);
    }
  }

  /** @param {Square | null} square */
  point(square) {
    if (!this.#start || square === this.#end) return;
    this.#end = square;
    this.#show();
  }

  cancel() {
    this.#start = null;
    this.#show();
  }

  /**
   * The pen as the mouse's right button holds it, with which one click is a ring.
   * @returns {Hand}
   */
  forRightButton() {
    return {
      press: (square) => this.grab(square),
      tap: (square) => this.drop(square, square),
      grab: () => "line",
      drop: (from, to) => this.drop(from, to),
      point: (square) => this.point(square),
      cancel: () => this.cancel(),
    };
  }
}
