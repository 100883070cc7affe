/** What the build knows of this site, and its data files, each fetched once and when needed. */

import { WordGraph } from "./words/graph.js";

/**
 * @typedef {object} Site
 * @property {string} title
 * @property {string[]} pages The files of the pages that the site has.
 * @property {{rows: string[], alphabet: string}} keyboard The language's own, or else empty.
 * @property {string} words The folder of word files and definitions.
 * @property {number[]} lengths
 * @property {number} usualLength The one that practice begins with.
 * @property {string} vocabulary The one that the solver and explorer begin with.
 * @property {number[]} defined The lengths that have definitions.
 * @property {number} definitionsPerFile
 * @property {{folder: string, offers: Record<string, string[]>}} practice The difficulties that
 *   each length offers.
 * @property {import("./sheets/stock.js").SheetFacts} sheets What the sheet maker loads.
 * @property {{folder: string, fullChain: number} | null} phonics The folder of teaching orders, and
 *   how many words a full chain has.
 * @property {Calendar | null} calendar That of the daily puzzles.
 * @property {Calendar | null} clued That of the clued ladders.
 */
/** @typedef {{folder: string, first: string, last: string, gaps: string[][]}} Calendar */

/** @type {Site} */
export const site = JSON.parse(document.getElementById("site")?.textContent ?? "");

/**
 * Say whether the site has the page that a link leads to. A publisher may leave pages out.
 * @param {string} link
 */
export const hasPage = (link) => site.pages.includes(link.split("#")[0]);

/** A file of the site could not be fetched. */
export class LoadError extends Error {}

/**
 * Return `load` with its answers remembered. A failure is forgotten, so that it is tried again.
 * @template Key, Value
 * @param {(key: Key) => Promise<Value>} load
 */
function remembered(load) {
  /** @type {Map<Key, Promise<Value>>} */
  const known = new Map();
  return (/** @type {Key} */ key) => {
    const value = known.get(key) ?? load(key);
    known.set(key, value);
    value.catch(() => known.delete(key));
    return value;
  };
}

/** Return the content of one of the site's JSON files. */
export const fetched = remembered(async (/** @type {string} */ address) => {
  try {
    const response = await fetch(address);
    if (response.ok) {
      return await response.json();
    }
  } catch (cause) {
    throw new LoadError(address, { cause });
  }
  throw new LoadError(address);
});

/** Return the graph of one of the site's lengths. */
export const graphOf = remembered(
  async (/** @type {number} */ length) =>
    new WordGraph(await fetched(`${site.words}/${length}.json`)),
);

/**
 * Return a word's definition, or "" if none can be had.
 * @param {WordGraph} graph
 * @param {string} word
 */
export async function definitionOf(graph, word) {
  const number = graph.numbers.get(word);
  if (number === undefined || !site.defined.includes(graph.length)) {
    return "";
  }
  const fileNumber = Math.floor(number / site.definitionsPerFile);
  const file = `${site.words}/${graph.length}/${fileNumber}.json`;
  /** @type {string[]} */
  const definitions = await fetched(file).catch(() => []);
  return definitions[number % site.definitionsPerFile] ?? "";
}

/**
 * @typedef {{start: string, end: string, par: number, difficulty: string, caption?: string}} Puzzle
 */

/**
 * Say whether a date has a puzzle: a daily one, unless another calendar is given.
 * @param {string} date
 */
export function isScheduled(date, calendar = site.calendar) {
  if (!calendar) {
    return false;
  }
  const { first, last, gaps } = calendar;
  const isInGap = gaps.some(([from, to]) => from <= date && date <= to);
  return first <= date && date <= last && !isInGap;
}

/**
 * Return a date's puzzle, if it has one.
 * @param {string} date
 * @returns {Promise<Puzzle | undefined>}
 */
export async function puzzleOn(date) {
  if (!isScheduled(date)) {
    return undefined;
  }
  const month = await fetched(`${site.calendar?.folder}/${date.slice(0, 7)}.json`);
  const [start, end, par, difficulty, caption] = month[date.slice(8)];
  return { start, end, par, difficulty, caption };
}

/**
 * Return the pairs that practice deals at a length, by difficulty. A caption may follow a pair.
 * @param {string | number} length
 * @returns {Promise<Record<string, string[][]>>}
 */
export async function poolOf(length) {
  if (!(length in site.practice.offers)) {
    return {};
  }
  return await fetched(`${site.practice.folder}/${length}.json`);
}
