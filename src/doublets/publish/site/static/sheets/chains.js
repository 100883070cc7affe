/**
 * Joining a week's words into guided ladders. This is the JavaScript version of chains.py.
 *
 * A *bridge* is a short ladder from one of the week's words to another, through words of the stock.
 * A *chain* is some of the week's words, joined by bridges. Each chain then gets a *head*: a word
 * that is printed above it, so that pupils write every word of the chain.
 */

import { isMove } from "../words/moves.js";
import { byCodePoint } from "../words/text.js";

/** @import { Stock } from "./stock.js" */
/** @typedef {string[]} Chain */
/**
 * Counts that are compared in turn, so that the first outweighs the rest.
 * @typedef {number[]} Price
 */
/**
 * Some ladders, with the bridges that they use.
 * @typedef {{price: Price, ladders: Chain[], bridges: Chain[]}} Arrangement
 */

/** The most words that a bridge may have between its ends. */
const MOST_BETWEEN = 3;
const MOST_RUNGS = 12;
/** What a further ladder costs, in joining words. It is more than any bridge. */
const NEW_LADDER = MOST_BETWEEN + 1;
/** How many bridges are kept from one word, and between one pair of words. */
const BRIDGES_OF_WORD = 24;
const BRIDGES_OF_PAIR = 3;

/** How many letters longer or shorter than the week's words a joining word can be. */
export const REACH = Math.floor((MOST_BETWEEN + 1) / 2);

/**
 * @param {Chain} a
 * @param {Chain} b
 */
const bySpelling = (a, b) => byCodePoint(a.join(" "), b.join(" "));

/**
 * @param {Price} a
 * @param {Price} b
 */
function byPrice(a, b) {
  for (let at = 0; at < a.length; at++) {
    if (a[at] !== b[at]) {
      return a[at] - b[at];
    }
  }
  return 0;
}

/** @param {Chain} chain */
const last = (chain) => chain[chain.length - 1];

/**
 * Return a chain turned so that it starts at one of its ends.
 * @param {string} end
 * @param {Chain} chain
 */
const startingAt = (end, chain) => (chain[0] === end ? chain : chain.toReversed());

/**
 * Return a chain turned so that its ends are in alphabetical order.
 * @param {Chain} chain
 */
const inOrder = (chain) => (byCodePoint(chain[0], last(chain)) > 0 ? chain.toReversed() : chain);

/**
 * Return ladders, longest first, that hold each word that links to anything.
 * @param {string[]} week
 * @param {Stock} stock
 */
export function chainsThrough(week, stock) {
  const joiner = new Joiner([...new Set(week)].sort(byCodePoint), stock);
  const bridges = joiner.allBridges();
  let best = joiner.arrange(bridges);
  // Try giving each bridge the first choice, until none of them makes things better.
  let hasImproved = true;
  while (hasImproved) {
    hasImproved = false;
    for (const bridge of bridges) {
      const tried = joiner.arrange([bridge, ...best.bridges, ...bridges]);
      if (byPrice(tried.price, best.price) < 0) {
        best = tried;
        hasImproved = true;
      }
    }
  }
  return best.ladders.sort((a, b) => b.length - a.length || bySpelling(a, b));
}

class Joiner {
  /**
   * Each word's neighbours outside the week, once they have been found.
   * @type {Map<string, string[]>}
   */
  #near = new Map();

  /**
   * @param {string[]} week
   * @param {Stock} stock
   */
  constructor(week, stock) {
    this.week = week;
    this.inWeek = new Set(week);
    this.stock = stock;
    /** The neighbours that each of the week's words has within the week. */
    this.linked = new Map(
      week.map((word) => [word, week.filter((other) => isMove(word, other, stock.allow))]),
    );
  }

  /** Return the bridges that are worth trying, each once, the best first. */
  allBridges() {
    const found = this.week.flatMap((word) => this.#bridgesFrom(word));
    const distinct = new Map(found.map((bridge) => [bridge.join(" "), bridge]));
    return this.#ranked([...distinct.values()]);
  }

  /**
   * Make ladders by taking, in turn, each bridge that joins the ends of two chains and uses no word
   * twice.
   * @param {Chain[]} bridges
   * @returns {Arrangement}
   */
  arrange(bridges) {
    const chainEndingOn = new Map(this.week.map((word) => [word, [word]]));
    /** @type {Set<string>} */
    const used = new Set();
    const taken = [];
    for (const bridge of bridges) {
      const start = bridge[0];
      const end = last(bridge);
      const upper = chainEndingOn.get(start);
      const lower = chainEndingOn.get(end);
      if (!upper || !lower || upper === lower) {
        continue;
      }
      const between = bridge.slice(1, -1);
      const isTooLong = upper.length + between.length + lower.length > MOST_RUNGS;
      if (isTooLong || between.some((word) => used.has(word))) {
        continue;
      }
      const joined = [
        ...startingAt(start, upper).toReversed(),
        ...between,
        ...startingAt(end, lower),
      ];
      chainEndingOn.delete(start);
      chainEndingOn.delete(end);
      chainEndingOn.set(joined[0], joined);
      chainEndingOn.set(last(joined), joined);
      for (const word of between) {
        used.add(word);
      }
      taken.push(bridge);
    }
    const chains = [...new Set(chainEndingOn.values())].map(inOrder).sort(bySpelling);
    return { ...this.#withHeads(chains, used), bridges: taken };
  }

  /**
   * Return what some words cost. The week's own are free.
   * @param {string[]} words
   */
  #cost(words) {
    const others = words.filter((word) => !this.inWeek.has(word));
    return others.reduce((sum, word) => sum + this.stock.cost(word), 0);
  }

  /**
   * Return chains with the fewest words first, then the plainest.
   * @param {Chain[]} chains
   */
  #ranked(chains) {
    return chains
      .map((chain) => ({ chain, price: [chain.length, this.#cost(chain)] }))
      .sort((a, b) => byPrice(a.price, b.price) || bySpelling(a.chain, b.chain))
      .map(({ chain }) => chain);
  }

  /**
   * Return a word's neighbours outside the week, plainest first.
   * @param {string} word
   */
  #neighbours(word) {
    let near = this.#near.get(word);
    if (!near) {
      near = this.stock.near(word).filter((other) => !this.inWeek.has(other));
      this.#near.set(word, near);
    }
    return near;
  }

  /**
   * Return the best few bridges from one of the week's words.
   * @param {string} word
   */
  #bridgesFrom(word) {
    const routes = this.#routesFrom(word);
    const found = (this.linked.get(word) ?? []).map((end) => [word, end]);
    for (const end of this.week.filter((other) => other !== word)) {
      for (const neighbour of this.#neighbours(end)) {
        const route = routes.get(neighbour);
        if (route) {
          found.push([...route, end]);
        }
      }
    }
    /** @type {Map<string, number>} */
    const countByEnd = new Map();
    const kept = [];
    for (const bridge of this.#ranked(found)) {
      const count = countByEnd.get(last(bridge)) ?? 0;
      if (count < BRIDGES_OF_PAIR) {
        kept.push(bridge);
        countByEnd.set(last(bridge), count + 1);
      }
    }
    return kept.slice(0, BRIDGES_OF_WORD).map(inOrder);
  }

  /**
   * Return the best way from `start` to each word outside the week that a bridge could reach.
   * @param {string} start
   */
  #routesFrom(start) {
    /** @type {Map<string, Chain>} */
    const routes = new Map();
    let layer = [[start]];
    for (let step = 0; step < MOST_BETWEEN; step++) {
      const nextLayer = [];
      for (const route of this.#ranked(layer)) {
        const unreached = this.#neighbours(last(route)).filter((word) => !routes.has(word));
        for (const word of unreached) {
          const longer = [...route, word];
          routes.set(word, longer);
          nextLayer.push(longer);
        }
      }
      layer = nextLayer;
    }
    return routes;
  }

  /**
   * Give each chain its best head, and price the result. The price counts the chains with no head,
   * then the ladders and joining words, then what the joining words cost.
   * @param {Chain[]} chains
   * @param {Set<string>} used The joining words so far. Heads are added to it.
   */
  #withHeads(chains, used) {
    const ladders = [];
    let headless = 0;
    let extraWords = used.size;
    for (const chain of chains) {
      const [best] = this.#headsFor(chain, used).sort(
        (a, b) => byPrice(a.price, b.price) || bySpelling(a.ladder, b.ladder),
      );
      if (!best) {
        headless += 1;
        if (chain.length > 1) {
          ladders.push(chain);
        }
        continue;
      }
      const [head] = best.ladder;
      if (!this.inWeek.has(head)) {
        used.add(head);
      }
      extraWords += best.isRepeat ? 2 * NEW_LADDER : NEW_LADDER;
      ladders.push(best.ladder);
    }
    return { price: [headless, extraWords, this.#cost([...used])], ladders };
  }

  /**
   * Return the ways to put a head on either end of a chain. A head that is elsewhere on the sheet
   * is a repeat, and costs more.
   * @param {Chain} chain
   * @param {Set<string>} used
   */
  #headsFor(chain, used) {
    const choices = [];
    for (const turned of [chain, chain.toReversed()]) {
      const [first] = turned;
      for (const word of [...this.#neighbours(first), ...(this.linked.get(first) ?? [])]) {
        if (chain.includes(word)) {
          continue;
        }
        const isRepeat = used.has(word) || this.inWeek.has(word);
        const price = [Number(isRepeat), this.#cost([word])];
        choices.push({ price, isRepeat, ladder: [word, ...turned] });
        if (!isRepeat) {
          break; // the plainest come first, so no later word can beat this one
        }
      }
    }
    return choices;
  }
}
