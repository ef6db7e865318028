// Games to play.

import { readFileSync } from "node:fs";

/** The shortest of the recorded games of a variant that end in checkmate, in SAN. */
export function matingGame(variant) {
  return readFileSync(new URL("../../data/games.tsv", import.meta.url), "utf8")
    .split("\n")
    .filter((line) => line.startsWith(`${variant}\tcheckmate\t`))
    .map((line) => line.split("\t").at(-1).split(" "))
    .sort((one, other) => one.length - other.length)[0];
}
