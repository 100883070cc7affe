/** What a ladder must be like, and the least that the rest of it can cost: order.py and forecast.py. */

import { distancesFrom, without } from "./search.js";
import { letters } from "./text.js";

/** @import { Mask, WordGraph } from "./graph.js" */
/** `rungs` gives a pattern for the word after so many moves. @typedef {{moves?: number | null, rungs?: Record<number, string>}} Wishes */
/** @typedef {Map<number, bigint>} Costs */

// A cost counts moves, then needless rungs, then offence, then rarity.
export const [MOVE, NEEDLESS] = [1n << 192n, 1n << 128n];
const OFFENCE = { blocked: 1n << 96n, sensitive: 1n << 64n };
const PLAINEST = 1_000_000n;

/** Say whether a word matches a pattern, in which `?` is any letter. @param {string} word @param {string} pattern */
export function fits(word, pattern) {
  const [spelling, wanted] = [letters(word), letters(pattern)];
  return (
    spelling.length === wanted.length && wanted.every((c, at) => c === "?" || c === spelling[at])
  );
}

/** Every ladder that fits has rungs 1 to `fixed`. Each later rung pays a toll. */
export class Order {
  /** @type {Map<number, number[]>} */
  #near = new Map();
  /** @type {Costs} */
  #prices = new Map();

  /** @param {WordGraph} graph @param {string} start @param {string} end @param {Mask} mask @param {Wishes} wishes */
  constructor(graph, start, end, mask, { moves = null, rungs = {} }) {
    const numberOf = (/** @type {string} */ word) => graph.numbers.get(word) ?? -1;
    this.graph = graph;
    this.mask = without(graph, mask, [start]);
    this.start = numberOf(start);
    this.end = numberOf(end);
    this.moves = moves;
    this.rungs = new Map(Object.entries(rungs).map(([rung, pattern]) => [Number(rung), pattern]));
    this.rungs.delete(0);
    this.fixed = moves ?? Math.max(0, ...this.rungs.keys());
    this.pinned = new Map([...this.rungs].map(([rung, word]) => [numberOf(word), rung]));
    this.#near.set(this.start, graph.neighbours(start, this.mask));
    /** How many rungs must come between the start and each word; -1 if it is out of reach. */
    this.between = distancesFrom(graph, this.near(this.start), this.mask);
  }

  /** @param {number} word */
  near(word) {
    const near = this.#near.get(word) ?? this.graph.neighbours(this.graph.words[word], this.mask);
    this.#near.set(word, near);
    return near;
  }

  /** Return what a word costs at a rung. @param {number} word @param {number} rung */
  price(word, rung) {
    let price = this.#prices.get(word);
    if (price === undefined) {
      const { label, rarity } = this.graph.rating(word);
      price = (label ? OFFENCE[label] : 0n) + BigInt(rarity) - PLAINEST;
      this.#prices.set(word, price);
    }
    return rung > this.fixed ? price + MOVE + PLAINEST : price;
  }

  hasTooFewWords() {
    return this.fixed > this.between.filter((rungs) => rungs >= 0).length;
  }

  /** Say whether a word may stand at a rung, judged by itself. @param {number} word @param {number} rung */
  allows(word, rung) {
    const [between, pattern] = [this.between[word], this.rungs.get(rung)];
    if (between < 0 || between >= rung || (this.pinned.get(word) ?? rung) !== rung) return false;
    return pattern === undefined || fits(this.graph.words[word], pattern);
  }

  /** Return the mask of the words on some ladder, by Hopcroft and Tarjan's depth-first search. */
  passable() {
    const firsts = new Set(this.near(this.start));
    const [arrival, lowest] = [0, 1].map(() => new Int32Array(this.mask.length));
    /** @type {Map<number, number>} */
    const parents = new Map();
    const stack = [{ word: this.end, at: 0 }];
    arrival[this.end] = 1;
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const { word } = top;
      const other = this.near(word)[top.at++];
      if (other === undefined) {
        stack.pop();
        const parent = parents.get(word) ?? word;
        lowest[parent] = Math.min(lowest[parent], lowest[word]);
      } else if (arrival[other]) lowest[word] = Math.min(lowest[word], arrival[other]);
      else if (this.between[other] >= 0) {
        arrival[other] = parents.set(other, word).size + 1;
        lowest[other] = firsts.has(other) ? 0 : arrival[other];
        stack.push({ word: other, at: 0 });
      }
    }
    const passable = new Uint8Array(this.mask.length);
    passable[this.end] = 1;
    for (const [word, parent] of parents) {
      passable[word] = Number(passable[parent] && lowest[word] < arrival[parent]);
    }
    return passable;
  }
}

/**
 * Return, for each word that a rung may be, the least cost of the rungs after it. Words may repeat
 * in this reckoning, so a rung begins as a copy of the one two later. The item after the last fixed
 * rung stands for all beyond.
 * @param {Order} order
 */
export function forecast(order) {
  const { end, fixed } = order;
  /** @type {Costs} */
  const none = new Map();
  /** @param {Costs} later @param {number} rung @param {Costs} known */
  const earlier = (later, rung, known) => {
    /** @type {Costs} */
    const found = new Map();
    for (const [word, rest] of later) {
      const offer = rest + order.price(word, rung + 1);
      for (const other of order.near(word)) {
        const best = found.get(other) ?? known.get(other);
        const isBetter = best === undefined || offer < best;
        if (isBetter && other !== end && order.allows(other, rung)) found.set(other, offer);
      }
    }
    return found;
  };
  /** @type {Costs} */
  const beyond = new Map(order.moves === null ? [[end, 0n]] : []);
  let changed = new Map(beyond);
  while (changed.size) {
    changed = earlier(changed, order.mask.length + 1, beyond);
    for (const [word, cost] of changed) beyond.set(word, cost);
  }
  /** @type {Costs[]} */
  const rungs = [];
  rungs[fixed + 1] = beyond;
  rungs[fixed] = earlier(beyond, fixed, none);
  if (order.allows(end, fixed)) rungs[fixed].set(end, 0n);
  for (let rung = fixed - 1; rung > 0; rung--) {
    if (rung + 2 >= fixed || [0, 1, 2].some((later) => order.rungs.has(rung + later))) {
      changed = earlier(rungs[rung + 1], rung, none);
      rungs[rung] = changed;
    } else {
      changed = earlier(changed, rung, rungs[rung + 2]);
      rungs[rung] = changed.size ? new Map([...rungs[rung + 2], ...changed]) : rungs[rung + 2];
    }
  }
  return rungs;
}
