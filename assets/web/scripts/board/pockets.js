// The pieces in hand. Each type that a side holds has a slot, which is picked up as a square is.

/** @import { Board, Color, Letter, Placement, Square } from "../types.js" */
import { create, find } from "../dom.js";
import { say } from "../words.js";
import { colorOf, drawPiece, pieceName } from "./pieces.js";

/** @param {Square} square */
export function isSlot(square) {
  return square.endsWith("@");
}

/**
 * The piece on a square or in a slot.
 * @param {Placement} placement
 * @param {Square} square
 * @returns {Letter | undefined}
 */
export function letterAt(placement, square) {
  if (!isSlot(square)) return placement.pieces[square];
  const letter = square.charAt(0);
  return placement.hands?.[colorOf(letter)].find((held) => held === letter);
}

export class Pockets {
  #board;
  /** @type {Map<Square, HTMLElement>} */
  #slots = new Map();
  trays = { white: create("span", "pocket"), black: create("span", "pocket") };

  /** @param {Board} board */
  constructor(board) {
    this.#board = board;
  }

  /** @param {Square} slot */
  button(slot) {
    let button = this.#slots.get(slot);
    if (!button) {
      button = create("button", "slot");
      button.dataset.square = slot;
      button.append(drawPiece(this.#board, slot.charAt(0)), create("span", "count"));
      this.#slots.set(slot, button);
    }
    return button;
  }

  /**
   * @param {Color} color
   * @param {Letter[]} hand
   */
  show(color, hand) {
    const buttons = [...new Set(hand)].map((letter) => {
      const button = this.button(`${letter}@`);
      const count = hand.filter((held) => held === letter).length;
      button.setAttribute("aria-label", say("script-slot", { piece: pieceName(this.#board, letter), count }));
      find(".count", button).textContent = count > 1 ? String(count) : "";
      return button;
    });
    const { children } = this.trays[color];
    // Putting a button back would take the focus from it.
    const isSame = children.length === buttons.length && buttons.every((button, index) => button === children[index]);
    if (!isSame) this.trays[color].replaceChildren(...buttons);
  }

  /** @param {(slot: Square) => boolean} isSelected */
  mark(isSelected) {
    for (const [slot, button] of this.#slots) button.setAttribute("aria-pressed", String(isSelected(slot)));
  }

  /** @param {{ clientX: number, clientY: number }} point */
  slotAt({ clientX, clientY }) {
    for (const [slot, button] of this.#slots) {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      if (clientX > left && clientX < right && clientY > top && clientY < bottom) return slot;
    }
    return null;
  }
}
