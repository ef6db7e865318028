// The choice of what a tap on the editor's board does.

/** @import { Board } from "../types.js" */
import { drawPiece, inColor, pieceName } from "../board/pieces.js";
import { create, find, findAs } from "../dom.js";

const palette = find("#palette");

/** @param {Board} board */
export function fillPalette(board) {
  palette.style.setProperty("--tools", String(board.pieces.length + 1));
  for (const [index, row] of [...palette.children].entries()) {
    for (const type of board.pieces) {
      const letter = inColor(type.letter, index === 0 ? "white" : "black");
      const input = create("input");
      input.type = "radio";
      input.name = "tool";
      input.value = letter;
      input.setAttribute("aria-label", pieceName(board, letter));
      const label = create("label", "choice tile");
      label.title = pieceName(board, letter);
      label.append(input, drawPiece(board, letter));
      row.append(label);
    }
  }
}

/** "move", "erase" or a piece's letter. */
export function chosenTool() {
  return findAs(":checked", HTMLInputElement, palette).value;
}
