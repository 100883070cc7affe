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
 */
export function spellingLetters(word) {
  const spelling = letters(word);
  const isPrinted = (/** @type {number} */ at) =>
    GAPS.includes(spelling[at]) ||
    (at % 2 === 0 && at < spelling.length - 1 && spelling[at] !== "'");
  return [...spelling.keys()].filter(isPrinted);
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
