/** The ladders for a level's sheet, dealt from the pool that sheetmaker.py writes. */

import { fetched } from "../site.js";
import { facts } from "./stock.js";

/**
 * Return a page of a level's ladders, chosen at random from the longest. No two of them share a
 * word.
 * @param {string} level
 */
export async function laddersAt(level) {
  /** @type {Record<string, string[][]>} */
  const pools = await fetched(`${facts.folder}/levels.json`);
  let choices = pools[level];
  const ladders = [];
  while (ladders.length < facts.levels[level].ladders && choices.length > 0) {
    // A small word list may have too few ladders of the level's full length.
    const mostWords = Math.max(...choices.map((choice) => choice.length));
    const longest = choices.filter((choice) => choice.length === mostWords);
    const ladder = longest[Math.floor(Math.random() * longest.length)];
    ladders.push([...ladder]); // a copy, since the teacher may edit it
    choices = choices.filter((other) => !other.some((word) => ladder.includes(word)));
  }
  return ladders;
}
