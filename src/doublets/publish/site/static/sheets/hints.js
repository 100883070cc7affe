/**
 * The letters that are printed in a missing word, so that a sheet has one right answer. This is the
 * JavaScript version of hints.py.
 */

import { byCodePoint, changedPositions, letters } from "../words/text.js";

const GAPS = "- ";

/**
 * Return the positions to print in a word that has no ladder: its hyphens and spaces, and every
 * other letter but never the last. Where an apostrophe goes is for the pupil to say.
 * @param {string} word
 * @param {{isSparse: boolean}} choice With `isSparse`, only two of those letters are printed.
 */
export function spellingLetters(word, { isSparse }) {
  const spelling = letters(word);
  const positions = [...spelling.keys()];
  const gaps = positions.filter((at) => GAPS.includes(spelling[at]));
  const printed = positions.slice(0, -1).filter((at) => at % 2 === 0 && spelling[at] !== "'");
  return [...new Set([...gaps, ...(isSparse ? printed.slice(0, 2) : printed)])];
}

/**
 * Return the `given` positions, and enough more to tell a word from `rivals` of its length.
 * @param {string} word
 * @param {number[]} given
 * @param {string[]} rivals
 */
export function settlingLetters(word, given, rivals) {
  const printed = [...given];
  for (const rival of rivals.toSorted(byCodePoint)) {
    const differences = changedPositions(word, rival);
    if (!differences.some((position) => printed.includes(position))) {
      printed.push(differences[0]);
    }
  }
  return printed;
}
