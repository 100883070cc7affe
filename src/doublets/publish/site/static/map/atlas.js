/** A length's map, as lexicon.py writes it, joined to the words that its dots stand for. */

import { fetched, graphOf, site } from "../site.js";

/** @import { WordGraph } from "../words/graph.js" */
/**
 * An x and a y.
 * @typedef {number[]} Point
 */
/**
 * @typedef {object} Layout
 * @property {number} width
 * @property {number} height
 * @property {Point[]} dots The mainland's come first, then the islands', then the isolated words'.
 * @property {number} mainland How many dots the mainland has.
 * @property {number} land How many dots the mainland and the islands have together.
 * @property {number[][]} links Pairs of dots.
 * @property {number[]} dot_of The dot of each word of the usual vocabulary, or -1 if it has none.
 * @property {number} words_to_a_dot More than 1 where the map is a summary of a large list.
 */
/** @typedef {{word: string, at: Point, links: number, isOnMainland: boolean}} Place */

export class Atlas {
  /** @type {Map<string, Place>} */
  #places = new Map();

  /**
   * @param {WordGraph} graph
   * @param {Layout} layout
   */
  constructor(graph, layout) {
    const mask = graph.mask(site.vocabulary);
    this.graph = graph;
    this.layout = layout;
    /** The most links that any word of each dot has. */
    this.links = layout.dots.map(() => 0);
    const words = graph.words.filter((_, number) => mask[number]);
    for (const [index, word] of words.entries()) {
      const dot = layout.dot_of[index];
      if (dot < 0) {
        continue;
      }
      const links = graph.neighbours(word, mask).length;
      this.links[dot] = Math.max(this.links[dot], links);
      const isOnMainland = dot < layout.mainland;
      this.#places.set(word, { word, at: layout.dots[dot], links, isOnMainland });
    }
    const merit = (/** @type {Place} */ { word, links }) =>
      (links + 2) / Math.sqrt(graph.ratingOf(word)?.rarity ?? 1);
    /** The words that the map may name unasked, plain and well-linked ones first. */
    this.named = [...this.#places.values()]
      .filter(({ word }) => !graph.ratingOf(word)?.label)
      .sort((a, b) => merit(b) - merit(a));
  }

  /**
   * Return the places of those words that are on the map.
   * @param {string[]} words
   */
  placesOf(words) {
    return words.flatMap((word) => this.#places.get(word) ?? []);
  }

  /**
   * Return the nearest word that may be named, if one is within reach.
   * @param {Point} point
   * @param {number} reach
   */
  nearest([x, y], reach) {
    let found;
    let least = reach;
    for (const place of this.named) {
      const away = Math.hypot(place.at[0] - x, place.at[1] - y);
      if (away < least) {
        found = place;
        least = away;
      }
    }
    return found;
  }
}

/** @param {number} length */
export async function atlasOf(length) {
  const file = `${site.words}/${length}/map.json`;
  const [graph, layout] = await Promise.all([graphOf(length), fetched(file)]);
  return new Atlas(graph, layout);
}
