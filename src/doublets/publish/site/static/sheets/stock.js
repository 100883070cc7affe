/** The words that may join a teacher's, and every word's clue, as sheetmaker.py writes them. */

import { fetched, graphOf, site } from "../site.js";
import { NO_WORDS, WordGraph } from "../words/graph.js";
import { RuledGraph } from "../words/rules.js";
import { letters } from "../words/text.js";

/**
 * @typedef {object} SheetFacts
 * @property {string} folder
 * @property {number[]} stocked The lengths that have a file of stock.
 * @property {number[]} clued The lengths that have a file of other words' clues.
 * @property {number} mostWords How many words a week may have.
 * @property {number} longestEntry How many letters one of them may have.
 * @property {[string, string][]} withCapitals Entries such as February, and how each is printed.
 * @property {Record<string, {ladders: number, allow: string[]}>} levels How many ladders fill each
 *   level's page, and their rules.
 */

export const facts = site.sheets;
export const withCapitals = new Map(facts.withCapitals);

/** The words whose usual printed letters would be rude. `entriesOf` loads them. */
export const sparseWords = new Set();

/** Each length's graph and clues. @type {Map<number, {graph: WordGraph, clues: string[]}>} */
const shelves = new Map();
/** The last stock that was made. @type {{key: string, stock: Stock} | undefined} */
let kept;

/** The words of some lengths that make good rungs. */
export class Stock {
  /**
   * @param {WordGraph[]} parts
   * @param {string[]} allow
   */
  constructor(parts, allow) {
    this.allow = allow;
    this.graph = new RuledGraph(parts, allow);
  }

  /**
   * Return a word's cost. A plainer word costs less.
   * @param {string} word
   */
  cost(word) {
    return this.graph.ratingOf(word)?.rarity ?? 0;
  }

  /**
   * Return the neighbours of any word, plainest first.
   * @param {string} word
   */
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
 * Return the stock of some lengths and, if words may grow or shrink, of those a letter away.
 * @param {number[]} lengths
 * @param {string[]} allow
 */
export async function stockFor(lengths, allow) {
  const most = allow.includes("resize") ? 1 : 0;
  const needed = facts.stocked.filter((n) => lengths.some((own) => Math.abs(own - n) <= most));
  const parts = (await Promise.all(needed.map(shelfOf))).map((shelf) => shelf.graph);
  if (!parts.length) {
    parts.push(new WordGraph(NO_WORDS));
  }
  const key = `${needed} ${allow}`;
  if (kept?.key !== key) {
    kept = { key, stock: new Stock(parts, allow) };
  }
  return kept.stock;
}

/**
 * Return a word's clue, or "", and whether the site knows of no such word.
 * @param {string} word
 * @returns {Promise<{clue: string, isUnknown: boolean}>}
 */
async function entryOf(word) {
  const { length } = letters(word);
  if (facts.stocked.includes(length)) {
    const { graph, clues } = await shelfOf(length);
    if (graph.numbers.has(word)) {
      return { clue: clues[graph.numberOf(word)] ?? "", isUnknown: false };
    }
  }
  if (facts.clued.includes(length)) {
    /** @type {string[][]} */
    const others = await fetched(`${facts.folder}/${length}-clues.json`);
    const clue = others.find(([other]) => other === word)?.[1];
    if (clue) {
      return { clue, isUnknown: false };
    }
  }
  // ICE CREAM and TREE'S are known if the words that make them are.
  const parts = word.replace(/'s$/, "").split(/[- ]/);
  if (parts[0] !== word) {
    const entries = await Promise.all(parts.map(entryOf));
    return { clue: "", isUnknown: entries.some((entry) => entry.isUnknown) };
  }
  // With no words of this length, the site cannot tell whether the word is real.
  const canTell = site.lengths.includes(length);
  if (!canTell || withCapitals.has(word)) {
    return { clue: "", isUnknown: false };
  }
  const whole = await graphOf(length);
  return { clue: "", isUnknown: !whole.has(word, whole.mask("accepted")) };
}

/**
 * Return what is known of each of some words.
 * @param {string[]} words
 */
export async function entriesOf(words) {
  for (const word of await fetched(`${facts.folder}/sparse.json`)) {
    sparseWords.add(word);
  }
  const entries = await Promise.all(words.map(entryOf));
  return new Map(words.map((word, at) => [word, entries[at]]));
}
