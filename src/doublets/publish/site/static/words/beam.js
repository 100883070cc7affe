/**
 * A ladder of an exact length or with set rungs. This is the JavaScript version of beam.py.
 *
 * Ladders are grown from the start a rung at a time, and only the most promising few are kept. If
 * none that was dropped could have done better, the answer is exact. Otherwise the search runs
 * again with a wider beam.
 */

import { appendTo } from "./collections.js";
import { Forecast } from "./forecast.js";
import { fits, MOVE_COST, NEEDLESS_RUNG_COST, NumberedOrder } from "./order.js";

/** @import { Mask, WordGraph } from "./graph.js" */
/** @import { Order } from "./order.js" */
/**
 * The first words of a ladder.
 * @typedef {{words: number[], cost: bigint}} PartialLadder
 */
/**
 * One more word for a partial ladder.
 * @typedef {object} Extension
 * @property {bigint} bound No ladder that begins this way costs less.
 * @property {number} parent The partial ladder's place in the beam.
 * @property {number} word
 * @property {bigint} cost That of the partial ladder with the word added.
 */

/** How many partial ladders the first run keeps at each rung. */
const FIRST_WIDTH = 16;
/** Each later run keeps this many times as many. */
const WIDENING = 4;
/** Once the moves are settled, looking for nicer words gets only the budget divided by this. */
const POLISH_DIVISOR = 20;

/**
 * Return a ladder that fits, or null. `proven` says that no shorter one fits, or that none does.
 * It is false if `budget` searches could not settle that.
 * @param {WordGraph} graph
 * @param {string} start
 * @param {string} end
 * @param {Mask} mask
 * @param {Order} order
 * @returns {{ladder: string[] | null, proven: boolean}}
 */
export function ladderToOrder(graph, start, end, mask, order, budget = 20_000) {
  const none = { ladder: null, proven: true };
  const startPattern = order.rungs?.[0] ?? start;
  if (!graph.has(end, mask) || !fits(start, startPattern)) {
    return none;
  }
  const numbered = new NumberedOrder(graph, start, end, mask, order);
  const hasRungPastEnd = Math.max(...numbered.rungs.keys()) > numbered.lastFixedRung;
  if (hasRungPastEnd) {
    return none;
  }
  if (start === end) {
    return numbered.lastFixedRung === 0 ? { ladder: [start], proven: true } : none;
  }
  if (numbered.moves === 0 || numbered.hasTooFewWords()) {
    return none;
  }

  const search = new BeamSearch(numbered, budget);
  let width = FIRST_WIDTH;
  search.run(width);
  if (!search.isSettled()) {
    // A set rung may be in a dead end, which no beam is wide enough to prove. Finding the dead
    // ends takes longer than most questions do, so it waits until it is needed.
    const narrowed = new NumberedOrder(graph, start, end, numbered.withoutDeadEnds(), order);
    if (!search.best && narrowed.hasTooFewWords()) {
      return none;
    }
    search.useOrder(narrowed);
  }
  while (search.isWorthWidening()) {
    width *= WIDENING;
    search.run(width);
  }
  const rungs = search.best?.words.slice(1).map((word) => graph.words[word]);
  return { ladder: rungs ? [start, ...rungs] : null, proven: search.isSettled() };
}

/** Runs of a beam search for one order, which share a budget and the `best` ladder so far. */
class BeamSearch {
  /** @type {PartialLadder | null} */
  best = null;
  /**
   * The least that a ladder dropped by the last run could cost. It is null if none was dropped.
   * @type {bigint | null}
   */
  leastDropped = null;
  searches = 0;

  /**
   * @param {NumberedOrder} order
   * @param {number} budget
   */
  constructor(order, budget) {
    this.budget = budget;
    this.order = order;
    this.forecast = new Forecast(order);
  }

  /**
   * Make later runs work to this order.
   * @param {NumberedOrder} order
   */
  useOrder(order) {
    this.order = order;
    this.forecast = new Forecast(order);
  }

  /** Say whether it is proven that there is no ladder, or none with fewer moves than the best. */
  isSettled() {
    if (this.leastDropped === null) {
      return true;
    }
    if (this.best === null) {
      return false;
    }
    return this.leastDropped / MOVE_COST >= this.best.cost / MOVE_COST;
  }

  /** Say whether a better ladder may have been dropped, and there is budget left to look. */
  isWorthWidening() {
    if (this.leastDropped === null || !this.#beatsBest(this.leastDropped)) {
      return false;
    }
    const allowance = this.isSettled() ? Math.floor(this.budget / POLISH_DIVISOR) : this.budget;
    return this.searches < allowance;
  }

  /**
   * Grow ladders from the start, keeping at most `width` of them at each rung.
   * @param {number} width
   */
  run(width) {
    this.leastDropped = null;
    let beam = [{ words: [this.order.start], cost: 0n }];
    for (let rung = 1; beam.length > 0; rung++) {
      beam = this.#nextBeam(beam, rung, width);
    }
  }

  /** @param {bigint} cost */
  #beatsBest(cost) {
    return this.best === null || cost < this.best.cost;
  }

  /**
   * Add `rung` to the partial ladders, and return the best of those that are unfinished.
   * @param {PartialLadder[]} beam
   * @param {number} rung
   * @param {number} width
   */
  #nextBeam(beam, rung, width) {
    const grown = (/** @type {Extension} */ { parent, word, cost }) => ({
      words: [...beam[parent].words, word],
      cost,
    });
    const kept = [];
    for (const extension of varied(this.#extensions(beam, rung))) {
      if (!this.#beatsBest(extension.bound)) {
        continue;
      }
      if (extension.word === this.order.end) {
        this.best = grown(extension);
      } else if (kept.length >= this.#room(width)) {
        this.#drop(extension);
      } else {
        this.searches += 1;
        if (this.#hasWayOn(grown(extension), rung)) {
          kept.push(extension);
        }
      }
    }
    return kept.sort(alphabetically).map(grown);
  }

  /**
   * Return how many partial ladders may be kept. With the budget spent, it is only one.
   * @param {number} width
   */
  #room(width) {
    return this.searches < this.budget ? width : 1;
  }

  /** @param {Extension} extension */
  #drop({ bound }) {
    if (this.leastDropped === null || bound < this.leastDropped) {
      this.leastDropped = bound;
    }
  }

  /**
   * Return each way to add `rung` to a partial ladder.
   * @param {PartialLadder[]} beam
   * @param {number} rung
   * @returns {Extension[]}
   */
  #extensions(beam, rung) {
    const { order } = this;
    const costsAhead = this.forecast.at(rung);
    const extensions = [];
    for (const [parent, partial] of beam.entries()) {
      const { words } = partial;
      // A word that links to the last but one would make the last a needless rung.
      const skipping = new Set(words.length > 1 ? order.neighbours(words[words.length - 2]) : []);
      for (const word of order.neighbours(words[words.length - 1])) {
        const costAhead = costsAhead.get(word);
        if (costAhead === undefined || words.includes(word)) {
          continue;
        }
        let cost = partial.cost + order.price(word, rung);
        if (skipping.has(word)) {
          cost += NEEDLESS_RUNG_COST;
        }
        extensions.push({ bound: cost + costAhead, parent, word, cost });
      }
    }
    return extensions;
  }

  /**
   * Say whether the unused words still lead in time to the end, and by the set rungs.
   * @param {PartialLadder} partial
   * @param {number} rung
   */
  #hasWayOn({ words }, rung) {
    const { order, forecast } = this;
    const used = new Set(words.slice(0, -1));
    const here = words[words.length - 1];
    const lastRung = order.moves ?? Infinity;
    if (!leadsTo(order, used, here, [order.end], lastRung - rung)) {
      return false;
    }
    const setRungsAhead = [...order.rungs.keys()].filter((later) => later > rung);
    if (setRungsAhead.length === 0) {
      return true;
    }
    const nearest = Math.min(...setRungsAhead);
    const farthest = Math.max(...setRungsAhead);
    return (
      leadsTo(order, used, here, forecast.at(nearest).keys(), nearest - rung) &&
      leadsTo(order, used, order.end, forecast.at(farthest).keys(), lastRung - farthest)
    );
  }
}

/**
 * Words are numbered in order and the beam is kept in order, so this sorts by spelling.
 * @param {Extension} a
 * @param {Extension} b
 */
const alphabetically = (a, b) => a.parent - b.parent || a.word - b.word;

/**
 * @param {Extension} a
 * @param {Extension} b
 */
const mostPromisingFirst = (a, b) => Number(a.bound - b.bound) || alphabetically(a, b);

/**
 * Put the best extension to each word before the second best to any, and so on. Otherwise the beam
 * would fill with ladders that all end on the same few words.
 * @param {Extension[]} extensions
 */
function varied(extensions) {
  /** @type {Map<number, number>} */
  const timesSeen = new Map();
  /** @type {Map<number, Extension[]>} */
  const byRank = new Map();
  for (const extension of extensions.sort(mostPromisingFirst)) {
    const rank = timesSeen.get(extension.word) ?? 0;
    timesSeen.set(extension.word, rank + 1);
    appendTo(byRank, rank, extension);
  }
  return [...byRank.values()].flat();
}

/**
 * Say whether a word is within so many moves of a goal, by words that are not used. It searches
 * from both sides, and always advances the one whose last level is smaller.
 * @param {NumberedOrder} order
 * @param {Set<number>} used
 * @param {number} from
 * @param {Iterable<number>} goals
 * @param {number} moves
 */
function leadsTo(order, used, from, goals, moves) {
  const freeGoals = [...goals].filter((word) => !used.has(word));
  const sides = [
    { level: [from], seen: new Set([from]) },
    { level: freeGoals, seen: new Set(freeGoals) },
  ];
  for (let made = 0; made <= moves; made++) {
    sides.sort((a, b) => a.level.length - b.level.length);
    const [smaller, larger] = sides;
    if (smaller.level.length === 0) {
      return false;
    }
    if (smaller.level.some((word) => larger.seen.has(word))) {
      return true;
    }
    const reached = new Set(smaller.level.flatMap((word) => order.neighbours(word)));
    smaller.level = [...reached].filter((word) => !used.has(word) && !smaller.seen.has(word));
    for (const word of smaller.level) {
      smaller.seen.add(word);
    }
  }
  return false;
}
