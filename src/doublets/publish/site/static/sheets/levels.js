/** New ladders for a level: walks at random through plain words, with no needless rung. */

import { site } from "../site.js";
import { RULES } from "../words/rules.js";
import { letters } from "../words/text.js";
import { links } from "./moves.js";
import { stockFor } from "./stock.js";

/** @import { Stock } from "./stock.js" */

/** Each fills one page. @type {Record<string, {length: number, ladders: number, rungs: number, allow: string[]}>} */
export const LEVELS = {
  1: { length: 3, ladders: 3, rungs: 4, allow: [] },
  2: { length: 4, ladders: 2, rungs: 7, allow: [] },
  3: { length: 5, ladders: 2, rungs: 7, allow: RULES },
};
const TRIES = 60;
/** What chance may add to a word's cost: enough to vary plain words, but not to favour dull ones. */
const CHANCE = 2;

/** @param {string} name */
export async function laddersAt(name) {
  const level = LEVELS[name];
  // The lengths that practice offers are those at which the site's words link well.
  const [length] = Object.keys(site.practice.offers)
    .map(Number)
    .sort((a, b) => Math.abs(a - level.length) - Math.abs(b - level.length));
  const stock = await stockFor([length], level.allow, 1);
  const ofLength = stock.graph.words.filter((word) => letters(word).length === length);
  /** @type {string[][]} */
  const ladders = [];
  for (let made = 0; made < level.ladders; made++) {
    const used = new Set(ladders.flat());
    const starts = plainestByChance(ofLength, stock).filter((word) => !used.has(word));
    const walks = starts.slice(0, TRIES).map((start) => walk(start, level.rungs, stock, used));
    const cost = (/** @type {string[]} */ words) => words.reduce((n, w) => n + stock.cost(w), 0);
    const [best] = walks.sort((a, b) => b.length - a.length || cost(a) - cost(b));
    if (best?.length > 1) ladders.push(best);
  }
  return ladders;
}

/** @param {string[]} words @param {Stock} stock */
const plainestByChance = (words, stock) =>
  words
    .map((word) => ({ word, cost: stock.cost(word) + CHANCE * Math.random() }))
    .sort((a, b) => a.cost - b.cost)
    .map(({ word }) => word);

/** @param {string} start @param {number} rungs @param {Stock} stock @param {Set<string>} used */
function walk(start, rungs, stock, used) {
  const ladder = [start];
  while (ladder.length <= rungs) {
    const isNew = (/** @type {string} */ word) =>
      !used.has(word) &&
      !ladder.slice(0, -1).some((w) => w === word || links(w, word, stock.allow));
    const [next] = plainestByChance(stock.near(ladder[ladder.length - 1]).filter(isNew), stock);
    if (!next) break;
    ladder.push(next);
  }
  return ladder;
}
