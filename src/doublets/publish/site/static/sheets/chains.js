/** Joining a week's words into guided ladders: the twin of chains.py, which explains the method. */

import { byCodePoint } from "../words/text.js";
import { links } from "./moves.js";

/** @import { Stock } from "./stock.js" */
/** @typedef {string[]} Chain */
/** @typedef {{price: number[], ladders: Chain[], bridges: Chain[]}} Plan */

const MOST_BETWEEN = 3;
const MOST_RUNGS = 12;
const NEW_LADDER = MOST_BETWEEN + 1;
const [BRIDGES_OF_WORD, BRIDGES_OF_PAIR] = [24, 3];

/** How many letters longer or shorter than the week's words a joining word can be. */
export const REACH = (MOST_BETWEEN + 1) >> 1;

/** @param {Chain} a @param {Chain} b */
const bySpelling = (a, b) => byCodePoint(a.join(" "), b.join(" "));
/** @param {number[]} a @param {number[]} b */
const byPrice = (a, b) => a.map((part, at) => part - b[at]).find(Boolean) ?? 0;
/** @param {Chain} chain */
const last = (chain) => chain[chain.length - 1];
/** @param {string} end @param {Chain} chain */
const from = (end, chain) => (chain[0] === end ? chain : chain.toReversed());
/** @param {Chain} chain */
const inOrder = (chain) => (byCodePoint(chain[0], last(chain)) > 0 ? chain.toReversed() : chain);

/** Return ladders, longest first, that hold each word that links to anything. @param {string[]} week @param {Stock} stock */
export function chainsThrough(week, stock) {
  const planner = new Planner([...new Set(week)].sort(byCodePoint), stock);
  const found = planner.week.flatMap((word) => planner.bridges(word));
  const bridges = planner.ranked([...new Map(found.map((each) => [`${each}`, each])).values()]);
  let best = planner.plan(bridges);
  for (let before; best !== before; ) {
    before = best;
    for (const bridge of bridges) {
      const tried = planner.plan([bridge, ...best.bridges, ...bridges]);
      if (byPrice(tried.price, best.price) < 0) best = tried;
    }
  }
  return best.ladders.sort((a, b) => b.length - a.length || bySpelling(a, b));
}

class Planner {
  /** @type {Map<string, string[]>} */
  #near = new Map();

  /** @param {string[]} week @param {Stock} stock */
  constructor(week, stock) {
    this.week = week;
    this.own = new Set(week);
    this.stock = stock;
    this.linked = new Map(week.map((a) => [a, week.filter((b) => links(a, b, stock.allow))]));
  }

  /** Return what the other words among some cost. @param {string[]} words */
  cost(words) {
    return words.reduce((sum, word) => sum + (this.own.has(word) ? 0 : this.stock.cost(word)), 0);
  }

  /** Return chains with the fewest words first, then the plainest. @param {Chain[]} chains */
  ranked(chains) {
    return chains
      .map((chain) => ({ chain, price: [chain.length, this.cost(chain)] }))
      .sort((a, b) => byPrice(a.price, b.price) || bySpelling(a.chain, b.chain))
      .map(({ chain }) => chain);
  }

  /** Return the best few bridges from one of the week's words. @param {string} word */
  bridges(word) {
    const routes = this.#routes(word);
    const found = (this.linked.get(word) ?? []).map((end) => [word, end]);
    for (const end of this.week.filter((other) => other !== word)) {
      for (const route of this.near(end).map((other) => routes.get(other))) {
        if (route) found.push([...route, end]);
      }
    }
    /** @type {Map<string, number>} */
    const ends = new Map();
    const kept = this.ranked(found).filter((bridge) => {
      const before = ends.get(last(bridge)) ?? 0;
      ends.set(last(bridge), before + 1);
      return before < BRIDGES_OF_PAIR;
    });
    return kept.slice(0, BRIDGES_OF_WORD).map(inOrder);
  }

  /** Take each bridge that joins the ends of two chains, and uses no word twice. @param {Chain[]} bridges */
  plan(bridges) {
    const endingOn = new Map(this.week.map((word) => [word, [word]]));
    /** @type {Set<string>} */
    const used = new Set();
    const taken = [];
    for (const bridge of bridges) {
      const upper = endingOn.get(bridge[0]);
      const lower = upper && endingOn.get(last(bridge));
      if (!upper || !lower || upper === lower) continue;
      const between = bridge.slice(1, -1);
      if (upper.length + between.length + lower.length > MOST_RUNGS) continue;
      if (between.some((word) => used.has(word))) continue;
      const [start, end] = [bridge[0], last(bridge)];
      const joined = [...from(start, upper).toReversed(), ...between, ...from(end, lower)];
      for (const word of [start, end]) endingOn.delete(word);
      endingOn.set(joined[0], joined).set(last(joined), joined);
      for (const word of between) used.add(word);
      taken.push(bridge);
    }
    return this.#headed([...new Set(endingOn.values())].map(inOrder).sort(bySpelling), used, taken);
  }

  /** Return a word's neighbours among the others, plainest first. @param {string} word */
  near(word) {
    const near = this.#near.get(word) ?? this.stock.near(word).filter((w) => !this.own.has(w));
    this.#near.set(word, near);
    return near;
  }

  /** @param {Chain[]} chains @param {Set<string>} used @param {Chain[]} bridges @returns {Plan} */
  #headed(chains, used, bridges) {
    const ladders = [];
    let [unwritten, others] = [0, used.size];
    for (const chain of chains) {
      const [choice] = [...this.#heads(chain, used)].sort(
        (a, b) => byPrice(a.price, b.price) || bySpelling(a.ladder, b.ladder),
      );
      if (choice) {
        if (!this.own.has(choice.ladder[0])) used.add(choice.ladder[0]);
        others += NEW_LADDER * (1 + choice.price[0]);
        ladders.push(choice.ladder);
      } else {
        unwritten++;
        if (chain.length > 1) ladders.push(chain);
      }
    }
    return { price: [unwritten, others, this.cost([...used])], ladders, bridges };
  }

  /** @param {Chain} chain @param {Set<string>} used */
  *#heads(chain, used) {
    for (const turned of [chain, chain.toReversed()]) {
      for (const word of [...this.near(turned[0]), ...(this.linked.get(turned[0]) ?? [])]) {
        if (chain.includes(word)) continue;
        const isRepeat = used.has(word) || this.own.has(word);
        yield { price: [Number(isRepeat), this.cost([word])], ladder: [word, ...turned] };
        if (!isRepeat) break;
      }
    }
  }

  /** Return the best way from `start` to each other word that a bridge could reach. @param {string} start */
  #routes(start) {
    /** @type {Map<string, Chain>} */
    const routes = new Map();
    let layer = [[start]];
    for (let step = 0; step < MOST_BETWEEN; step++) {
      const before = this.ranked(layer);
      layer = [];
      for (const route of before) {
        for (const word of this.near(last(route)).filter((other) => !routes.has(other))) {
          layer.push([...route, word]);
          routes.set(word, layer[layer.length - 1]);
        }
      }
    }
    return routes;
  }
}
