/** An order in terms of one graph's word numbers, as in numbered_order.py. */

import { distancesFrom, offenceOf, without } from "./search.js";
import { letters } from "./text.js";

/** @import { Mask, WordGraph } from "./graph.js" */
/**
 * `rungs` gives a pattern for the word after so many moves.
 * @typedef {{moves?: number | null, rungs?: Record<number, string>}} Order
 */

// A cost is one big number, in which each count has bits of its own. Moves count most, then
// needless rungs, then offence and rarity as in search.js.
export const MOVE_COST = 1n << 192n;
export const NEEDLESS_RUNG_COST = 1n << 128n;
/** The rarity of the plainest words. */
const PLAINEST = 1_000_000n;

/**
 * Say whether a word matches a pattern, in which `?` is any letter.
 * @param {string} word
 * @param {string} pattern
 */
export function fits(word, pattern) {
  const spelling = letters(word);
  const wanted = letters(pattern);
  return (
    spelling.length === wanted.length &&
    wanted.every((letter, at) => letter === "?" || letter === spelling[at])
  );
}

export class NumberedOrder {
  /** @type {Map<number, number[]>} */
  #neighbours = new Map();
  /** @type {Map<number, bigint>} */
  #prices = new Map();

  /**
   * @param {WordGraph} graph
   * @param {string} start
   * @param {string} end
   * @param {Mask} mask
   * @param {Order} order
   */
  constructor(graph, start, end, mask, { moves = null, rungs = {} }) {
    this.graph = graph;
    this.mask = without(graph, mask, [start]);
    this.start = graph.numberOf(start);
    this.end = graph.numberOf(end);
    this.moves = moves;
    /** The pattern of each set rung after the start, in order. */
    this.rungs = new Map(Object.entries(rungs).map(([rung, pattern]) => [Number(rung), pattern]));
    this.rungs.delete(0);
    /** Every ladder that fits has at least this many moves. */
    this.lastFixedRung = moves ?? Math.max(0, ...this.rungs.keys());
    /** The rung of each word that a pattern spells in full. It can stand nowhere else. */
    this.pinned = new Map([...this.rungs].map(([rung, word]) => [graph.numberOf(word), rung]));
    // The start need not be listed, so its neighbours are found from its spelling.
    this.#neighbours.set(this.start, graph.neighbours(start, this.mask));
    /** How many rungs must come between the start and each word; -1 if it is out of reach. */
    this.between = distancesFrom(graph, this.neighbours(this.start), this.mask);
  }

  /** @param {number} word */
  neighbours(word) {
    let found = this.#neighbours.get(word);
    if (!found) {
      found = this.graph.neighbours(this.graph.words[word], this.mask);
      this.#neighbours.set(word, found);
    }
    return found;
  }

  /**
   * Return what a word costs at a rung. A rung after the last fixed one also costs a move.
   * @param {number} word
   * @param {number} rung
   */
  price(word, rung) {
    let price = this.#prices.get(word);
    if (price === undefined) {
      const { label, rarity } = this.graph.rating(word);
      price = offenceOf(label) + BigInt(rarity) - PLAINEST;
      this.#prices.set(word, price);
    }
    return rung > this.lastFixedRung ? price + MOVE_COST + PLAINEST : price;
  }

  /** Say whether fewer words are within reach than the ladder must have. */
  hasTooFewWords() {
    const withinReach = this.between.filter((rungs) => rungs >= 0).length;
    return withinReach < this.lastFixedRung;
  }

  /**
   * Say whether a word may stand at a rung, whatever the other rungs are.
   * @param {number} word
   * @param {number} rung
   */
  allows(word, rung) {
    const between = this.between[word];
    const isReachedInTime = between >= 0 && between < rung;
    const isPinnedElsewhere = this.pinned.has(word) && this.pinned.get(word) !== rung;
    if (!isReachedInTime || isPinnedElsewhere) {
      return false;
    }
    const pattern = this.rungs.get(rung);
    return pattern === undefined || fits(this.graph.words[word], pattern);
  }

  /**
   * Return the mask of the words that are on some ladder from the start to the end. The others lie
   * in dead ends, which a ladder could leave only by using a word twice.
   */
  withoutDeadEnds() {
    const { parents, arrival, earliest } = this.#searchFromEnd();
    const passable = new Uint8Array(this.mask.length);
    passable[this.end] = 1;
    // The map lists a parent before its children.
    for (const [word, parent] of parents) {
      const hasOtherWayOut = earliest[word] < arrival[parent];
      if (passable[parent] && hasOtherWayOut) {
        passable[word] = 1;
      }
    }
    return passable;
  }

  /**
   * Run Hopcroft and Tarjan's depth-first search. `arrival` numbers the words as they are reached,
   * with 0 for the start and 1 for the end. `earliest` is the lowest such number that a word, or
   * any word reached through it, links to.
   */
  #searchFromEnd() {
    const besideStart = new Set(this.neighbours(this.start));
    const arrival = new Int32Array(this.mask.length);
    const earliest = new Int32Array(this.mask.length);
    /** @type {Map<number, number>} */
    const parents = new Map();
    const stack = [{ word: this.end, tried: 0 }];
    arrival[this.end] = 1;
    while (stack.length > 0) {
      const top = stack[stack.length - 1];
      const { word } = top;
      const other = this.neighbours(word)[top.tried];
      top.tried += 1;
      if (other === undefined) {
        stack.pop();
        const parent = parents.get(word) ?? word;
        earliest[parent] = Math.min(earliest[parent], earliest[word]);
      } else if (arrival[other] > 0) {
        earliest[word] = Math.min(earliest[word], arrival[other]);
      } else if (this.between[other] >= 0) {
        parents.set(other, word);
        arrival[other] = parents.size + 1;
        earliest[other] = besideStart.has(other) ? 0 : arrival[other];
        stack.push({ word: other, tried: 0 });
      }
    }
    return { parents, arrival, earliest };
  }
}
