/**
 * Joining a week's words into guided ladders. This is the JavaScript version of chains.py.
 *
 * A *bridge* runs from one of the week's words to another: in one move, or over one borrowed word.
 * A *chain* is some of the week's words, joined by bridges. Each chain then gets a *head*: a word
 * that is printed above it, so that pupils write every word of the chain.
 */

import { isMove, moveBetween } from "../words/moves.js";
import { byCodePoint, letters } from "../words/text.js";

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

const MOST_RUNGS = 12;
/** The most letters in a word that is rearranged, or has a ladder to itself. */
const SHORT_WORD = 4;
/** Starting a ladder is as bad as borrowing this many words. */
const NEW_LADDER = 2;
/** How many bridges are kept from one word, and between one pair of words. */
const BRIDGES_OF_WORD = 24;
const BRIDGES_OF_PAIR = 3;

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
 * Say whether two words are one move apart, and the move does not rearrange a long word.
 * @param {string} before
 * @param {string} after
 * @param {string[]} allow
 */
export function isChildsMove(before, after, allow) {
  const rules = letters(after).length > SHORT_WORD ? allow.filter((r) => r !== "anagram") : allow;
  return isMove(before, after, rules);
}

/**
 * Say whether a word may be printed above a chain. It holds none of the chain's words, and pupils
 * must supply a letter that is not the last.
 * @param {string} head
 * @param {Chain} chain
 */
export function canHead(head, chain) {
  const [top] = chain;
  const move = moveBetween(head, top);
  const bringsLetter = move?.kind === "change" || move?.kind === "add";
  const isLast = move?.positions[0] === letters(top).length - 1;
  return bringsLetter && !isLast && !chain.some((word) => head.includes(word));
}

/**
 * Return ladders, longest first, that hold as many of the week's words as can be joined.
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
    const ladders = this.#withHeads(chains, used);
    return { price: this.#price(ladders), ladders, bridges: taken };
  }

  /**
   * Count the week's words that are in no ladder, then the ladders and borrowed words, and then
   * what the borrowed words and the heads cost.
   * @param {Chain[]} ladders
   */
  #price(ladders) {
    const words = ladders.flat();
    const others = words.filter((word) => !this.inWeek.has(word));
    const unjoined = this.week.length - (words.length - others.length);
    const borrowed = others.length - ladders.length;
    return [unjoined, borrowed + NEW_LADDER * ladders.length, this.#cost(others)];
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
      near = this.stock
        .near(word)
        .filter((other) => !this.inWeek.has(other) && isChildsMove(other, word, this.stock.allow))
        .sort((a, b) => this.stock.cost(a) - this.stock.cost(b) || byCodePoint(a, b));
      this.#near.set(word, near);
    }
    return near;
  }

  /**
   * Return the best few bridges from one of the week's words.
   * @param {string} word
   */
  #bridgesFrom(word) {
    const near = new Set(this.#neighbours(word));
    const found = [];
    for (const end of this.week.filter((other) => other !== word)) {
      const shared = this.#neighbours(end).filter((by) => near.has(by));
      const toEnd = shared.map((by) => [word, by, end]);
      if (isChildsMove(word, end, this.stock.allow)) {
        toEnd.unshift([word, end]);
      }
      found.push(...toEnd.slice(0, BRIDGES_OF_PAIR));
    }
    return this.#ranked(found).slice(0, BRIDGES_OF_WORD).map(inOrder);
  }

  /**
   * Give each chain a head that is not yet used. If it has none, its last word is cut off.
   * @param {Chain[]} chains
   * @param {Set<string>} used The borrowed words. Heads are added to it.
   */
  #withHeads(chains, used) {
    const ladders = [];
    const waiting = [...chains];
    for (const chain of waiting) {
      const ladder = this.#bestLadder(chain, used);
      if (ladder) {
        used.add(ladder[0]);
        ladders.push(ladder);
      } else if (chain.length > 1) {
        const rest = chain.slice(0, -1);
        if (!this.inWeek.has(last(rest))) {
          used.delete(last(rest));
          rest.pop();
        }
        waiting.push(rest, chain.slice(-1));
      }
    }
    return ladders;
  }

  /**
   * Return a chain with the plainest head on either end, if it can have one.
   * @param {Chain} chain
   * @param {Set<string>} used
   * @returns {Chain | undefined}
   */
  #bestLadder(chain, used) {
    if (chain.length === 1 && letters(chain[0]).length > SHORT_WORD) {
      return undefined; // one move from a printed word that long is mostly copying
    }
    const ladders = [];
    for (const turned of [chain, chain.toReversed()]) {
      const near = this.#neighbours(turned[0]);
      const head = near.find((word) => !used.has(word) && canHead(word, turned));
      if (head) {
        ladders.push([head, ...turned]);
      }
    }
    const { stock } = this;
    return ladders.sort((a, b) => stock.cost(a[0]) - stock.cost(b[0]) || bySpelling(a, b))[0];
  }
}
