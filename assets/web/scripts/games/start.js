// Starting a game against the computer, or a puzzle.

/** @import { Overview } from "../types.js" */
import { createAndOpen } from "../api.js";
import { create, find, findAs, onPress, onSubmit } from "../dom.js";
import { attempt } from "../notices.js";

const FIRST_VARIANT = "dragon-wars";

/** @param {Overview} overview */
export function offerComputer({ variants }) {
  const form = findAs("#start", HTMLFormElement);
  const variant = findAs("#variant", HTMLSelectElement);
  const level = findAs("#level", HTMLSelectElement);

  for (const family of new Set(variants.map((choice) => choice.family))) {
    const group = create("optgroup");
    group.label = family;
    group.append(...variants.filter((choice) => choice.family === family).map(({ name, id }) => new Option(name, id)));
    variant.append(group);
  }

  function summarise() {
    find("#summary").textContent = variants.find(({ id }) => id === variant.value)?.summary ?? "";
  }

  /**
   * @param {string} id
   * @param {FormDataEntryValue | null} color
   */
  function start(id, color) {
    attempt(() => createAndOpen("/api/games", { variant: id, level: Number(level.value), color }));
  }

  variant.addEventListener("change", summarise);
  // The Back button restores the form's choices without an event.
  addEventListener("pageshow", summarise);
  summarise();
  onSubmit(form, () => start(variant.value, new FormData(form).get("color") || null));
  onPress(find("#puzzle"), () => attempt(() => createAndOpen("/api/puzzles", { variant: variant.value })));
  onPress(find("#play-now"), () => start(FIRST_VARIANT, "white"));
}
