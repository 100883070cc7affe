/**
 * The least that the rest of a ladder can cost, from each word at each rung, as in forecast.py.
 *
 * The forecast is worked back from the end, as if words could be used again. Two moves can then be
 * wasted by stepping to and fro, so the costs at a rung begin as a copy of those two rungs later.
 * Only the costs that have changed are passed on to the rung before.
 */

/** @import { NumberedOrder } from "./order.js" */
/**
 * For each word that a rung may be, the least cost of the rungs after it.
 * @typedef {Map<number, bigint>} Costs
 */

/** @type {Costs} */
const NO_COSTS = new Map();

export class Forecast {
  /** The costs at each fixed rung. @type {Costs[]} */
  #atRung = [];
  /** The costs at every later rung. */
  #afterFixed;

  /** @param {NumberedOrder} order */
  constructor(order) {
    this.order = order;
    const last = order.lastFixedRung;
    // Only a ladder whose moves are not set can go on after its last fixed rung.
    this.#afterFixed = order.moves === null ? this.#atAnyLength() : NO_COSTS;
    let changed = this.#rungBefore(this.#afterFixed, last, NO_COSTS);
    if (order.allows(order.end, last)) {
      changed.set(order.end, 0n);
    }
    this.#atRung[last] = changed;
    for (let rung = last - 1; rung > 0; rung--) {
      const isNearSetRung = [rung, rung + 1, rung + 2].some((each) => order.rungs.has(each));
      if (isNearSetRung || rung + 2 >= last) {
        // Here the costs two rungs later are no guide.
        changed = this.#rungBefore(this.#atRung[rung + 1], rung, NO_COSTS);
        this.#atRung[rung] = changed;
      } else {
        const twoLater = this.#atRung[rung + 2];
        changed = this.#rungBefore(changed, rung, twoLater);
        this.#atRung[rung] = changed.size > 0 ? new Map([...twoLater, ...changed]) : twoLater;
      }
    }
  }

  /**
   * Return the costs at a rung. If a word is missing from them, no ladder has it there.
   * @param {number} rung
   */
  at(rung) {
    return rung > this.order.lastFixedRung ? this.#afterFixed : this.#atRung[rung];
  }

  /** Return the costs at a rung that any number of moves may follow. */
  #atAnyLength() {
    const lateRung = this.order.mask.length + 1; // late enough for any word to stand there
    const costs = new Map([[this.order.end, 0n]]);
    let changed = new Map(costs);
    while (changed.size > 0) {
      changed = this.#rungBefore(changed, lateRung, costs);
      for (const [word, cost] of changed) {
        costs.set(word, cost);
      }
    }
    return costs;
  }

  /**
   * Return the costs at `rung` that follow from those one rung `later`, and are below any `known`.
   * @param {Costs} later
   * @param {number} rung
   * @param {Costs} known
   */
  #rungBefore(later, rung, known) {
    const { order } = this;
    /** @type {Costs} */
    const found = new Map();
    for (const [word, costAfter] of later) {
      const cost = costAfter + order.price(word, rung + 1);
      for (const other of order.neighbours(word)) {
        const best = found.get(other) ?? known.get(other);
        const isBetter = best === undefined || cost < best;
        if (isBetter && other !== order.end && order.allows(other, rung)) {
          found.set(other, cost);
        }
      }
    }
    return found;
  }
}
