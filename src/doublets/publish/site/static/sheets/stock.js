/** The words that may join a teacher's, and every word's clue, as sheetmaker.py writes them. */

import { fetched, graphOf, site } from "../site.js";
import { WordGraph } from "../words/graph.js";
import { RuledGraph } from "../words/rules.js";
import { letters } from "../words/text.js";

export const facts = site.sheets;

/** Each length's graph and clues. @type {Map<number, {graph: WordGraph, clues: string[]}>} */
const shelves = new Map();
/** The last one made. @type {{key: string, stock: Stock} | undefined} */
let kept;

export class Stock {
  /** @param {WordGraph[]} parts @param {string[]} allow */
  constructor(parts, allow) {
    this.allow = allow;
    this.graph = new RuledGraph(parts, allow);
  }

  /** Return the least for the most welcome word. @param {string} word */
  cost(word) {
    return this.graph.ratingOf(word)?.rarity ?? 0;
  }

  /** Return the neighbours of any word, plainest first. @param {string} word */
  near(word) {
    const numbers = new Set(this.graph.neighbours(word, this.graph.mask("stock")));
    const words = [...numbers].map((number) => this.graph.words[number]);
    return words.sort((a, b) => this.cost(a) - this.cost(b));
  }
}

/** @param {number} length */
async function shelfOf(length) {
  const file = await fetched(`${facts.folder}/${length}.json`);
  const shelf = shelves.get(length) ?? { graph: new WordGraph(file), clues: file.clues };
  shelves.set(length, shelf);
  return shelf;
}

/**
 * Return the stock of some lengths and, if words may grow or shrink, of those within `reach`.
 * @param {number[]} lengths @param {string[]} allow @param {number} reach
 */
export async function stockFor(lengths, allow, reach) {
  const most = allow.includes("resize") ? reach : 0;
  const needed = facts.stocked.filter((n) => lengths.some((own) => Math.abs(own - n) <= most));
  const parts = (await Promise.all(needed.map(shelfOf))).map((shelf) => shelf.graph);
  if (!parts.length) parts.push(new WordGraph({ words: "", sets: [], ratings: [], ratingOf: [] }));
  const key = `${needed} ${allow}`;
  if (kept?.key !== key) kept = { key, stock: new Stock(parts, allow) };
  return kept.stock;
}

/** Return a word's clue, or "", and whether the site knows of no such word. @param {string} word */
async function entryOf(word) {
  const { length } = letters(word);
  const shelf = facts.stocked.includes(length) ? await shelfOf(length) : undefined;
  const number = shelf?.graph.numbers.get(word);
  if (number !== undefined) return { clue: shelf?.clues[number] ?? "", isUnknown: false };
  /** @type {string[][]} */
  const others = facts.clued.includes(length)
    ? await fetched(`${facts.folder}/${length}-clues.json`)
    : [];
  const clue = others.find(([other]) => other === word)?.[1] ?? "";
  if (clue || !site.lengths.includes(length)) return { clue, isUnknown: false };
  const graph = await graphOf(length);
  return { clue, isUnknown: !graph.has(word, graph.mask("accepted")) };
}

/** Return what is known of each of some words. @param {string[]} words */
export async function entriesOf(words) {
  const entries = await Promise.all(words.map(entryOf));
  return new Map(words.map((word, at) => [word, entries[at]]));
}
