/** A teacher's own ladders and clues, as they are typed. */

import { fold, isWord } from "../words/text.js";

/** A word of a typed ladder. Here a hyphen separates two rungs. */
const RUNG = /[\p{L}\p{M}]+(?:['’\u200c\u200d][\p{L}\p{M}]+)*/gu;
const BLANK = "____";

/**
 * Return the entries of each line that has any.
 * @param {string} text
 */
export const laddersIn = (text) =>
  fold(text)
    .split("\n")
    .map((line) => [...(line.match(RUNG) ?? [])])
    .filter((ladder) => ladder.length);

/** @param {string[][]} ladders */
export const laddersAsText = (ladders) => ladders.map((ladder) => ladder.join(" ")).join("\n");

/**
 * Return a teacher's clue with a blank where it spells its word.
 * @param {string} word
 * @param {string} clue
 */
export function blanked(word, clue) {
  if (isWord(word)) {
    return clue.replace(/[\p{L}\p{M}]+/gu, (piece) => (fold(piece) === word ? BLANK : piece));
  }
  // An entry such as CAN'T is more than one run of letters.
  const spelt = word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replaceAll("'", "['’]");
  return clue.replace(new RegExp(spelt, "gi"), BLANK);
}
