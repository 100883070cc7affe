/** The clued ladders by date. The build has made each one whole, so nothing here searches. */

import { fetched, isScheduled, site } from "../site.js";

/**
 * @typedef {object} CluedPuzzle
 * @property {string} start
 * @property {string} end
 * @property {string[]} solution The seven words.
 * @property {string[]} clues Those of the five words between the ends.
 * @property {string} caption The clue for the ends.
 * @property {number[]} dealt The clues' places, in the order in which they are first shown.
 */

const BLANK = /_{2,}/;

/**
 * Return a date's clued ladder, if it has one.
 * @param {string} date
 * @returns {Promise<CluedPuzzle | undefined>}
 */
export async function cluedOn(date) {
  if (!isScheduled(date, site.clued)) {
    return undefined;
  }
  const month = await fetched(`${site.clued?.folder}/${date.slice(0, 7)}.json`);
  const [solution, clues, caption, dealt] = month[date.slice(8)];
  return { start: solution[0], end: solution.at(-1), solution, clues, caption, dealt };
}

/**
 * Return a caption in pieces, with what `shown` gives for each end in the place of its blank.
 * @template Piece
 * @param {CluedPuzzle} puzzle
 * @param {(end: string) => Piece} shown
 */
export function captionWith({ start, end, caption }, shown) {
  const pieces = caption.split(BLANK);
  if (pieces.length !== 3) {
    return [caption]; // it does not name the ends
  }
  const [before, between, after] = pieces;
  return [before, shown(start), between, shown(end), after];
}
