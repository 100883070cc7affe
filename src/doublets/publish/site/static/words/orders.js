/** A ladder of an exact length or with set rungs: the beam search of beam.py, step for step. */

import { fits, forecast, MOVE, NEEDLESS, Order } from "./order.js";

/** @import { Mask, WordGraph } from "./graph.js" */
/** @import { Wishes } from "./order.js" */
/** The first words of a ladder. @typedef {{words: number[], cost: bigint}} Partial */
/** A word to add to a partial. No finish costs less than `bound`. @typedef {{bound: bigint, parent: number, word: number, cost: bigint}} Step */

const [FIRST_WIDTH, WIDENING, POLISH] = [16, 4, 20];

/**
 * Return a ladder that fits, or null. `proven` says that no shorter one fits, or that none does;
 * it is false if `budget` searches could not settle that.
 * @param {WordGraph} graph @param {string} start @param {string} end @param {Mask} mask @param {Wishes} wishes
 * @returns {{ladder: string[] | null, proven: boolean}}
 */
export function ladderToOrder(graph, start, end, mask, wishes, budget = 20_000) {
  const none = { ladder: null, proven: true };
  if (!graph.has(end, mask) || !fits(start, wishes.rungs?.[0] ?? start)) return none;
  const order = new Order(graph, start, end, mask, wishes);
  if (Math.max(...order.rungs.keys()) > order.fixed) return none;
  if (start === end) return order.fixed ? none : { ladder: [start], proven: true };
  if (order.moves === 0 || order.hasTooFewWords()) return none;
  const search = new Search(order, budget);
  let width = FIRST_WIDTH;
  search.run(width);
  if (!search.isSettled()) {
    search.order = new Order(graph, start, end, order.passable(), wishes);
    search.ahead = forecast(search.order);
    if (!search.best && search.isHopeless()) return none;
  }
  while (search.isWorthWidening()) {
    width *= WIDENING;
    search.run(width);
  }
  const rungs = search.best?.words.slice(1).map((word) => graph.words[word]);
  return { ladder: rungs ? [start, ...rungs] : null, proven: search.isSettled() };
}

/** The `best` ladder so far, and a `floor` under the cost of any that has been passed over. */
class Search {
  /** @type {Partial | null} */
  best = null;
  /** @type {bigint | null} */
  floor = 0n;
  searches = 0;

  /** @param {Order} order @param {number} budget */
  constructor(order, budget) {
    this.order = order;
    this.ahead = forecast(order);
    this.budget = budget;
  }

  isSettled() {
    if (this.floor === null || !this.best) return this.floor === null;
    return this.floor / MOVE >= this.best.cost / MOVE;
  }

  isWorthWidening() {
    if (this.floor === null || (this.best && this.floor >= this.best.cost)) return false;
    return this.searches < (this.isSettled() ? Math.floor(this.budget / POLISH) : this.budget);
  }

  /** Say whether there are too few words, or no ladder can go on from one of the set rungs. */
  isHopeless() {
    if (this.order.hasTooFewWords()) return true;
    return [...this.order.rungs.keys()].reverse().some((rung) => {
      const words = [...this.ahead[rung].keys()].sort((a, b) => a - b);
      if (words.includes(this.order.end) || words.length > FIRST_WIDTH) return false;
      const beam = words.map((word) => ({ words: [word], cost: 0n }));
      const { best, floor } = this.#grown(beam, rung, FIRST_WIDTH * WIDENING, null);
      return !best && floor === null;
    });
  }

  /** @param {number} width */
  run(width) {
    const beam = [{ words: [this.order.start], cost: 0n }];
    Object.assign(this, this.#grown(beam, 0, width, this.best));
  }

  /** @param {Partial[]} beam @param {number} from @param {number} width @param {Partial | null} best */
  #grown(beam, from, width, best) {
    /** @type {bigint | null} */
    let floor = null;
    for (let rung = from + 1; beam.length; rung++) {
      /** @type {(Step & Partial)[]} */
      const kept = [];
      for (const step of varied(this.#steps(beam, rung))) {
        if (best && step.bound >= best.cost) continue;
        const isWhole = step.word === this.order.end;
        if (!isWhole && kept.length >= (this.searches < this.budget ? width : 1)) {
          if (floor === null || step.bound < floor) floor = step.bound;
          continue;
        }
        const partial = { ...step, words: [...beam[step.parent].words, step.word] };
        if (isWhole) best = partial;
        else if (this.#hasWayOn(partial, rung)) kept.push(partial);
      }
      beam = kept.sort(alphabetically);
    }
    return { best, floor };
  }

  /** @param {Partial[]} beam @param {number} rung @returns {Step[]} */
  #steps(beam, rung) {
    const { order } = this;
    const ahead = this.ahead[Math.min(rung, order.fixed + 1)];
    return beam.flatMap(({ words, cost: soFar }, parent) => {
      const shortcuts = new Set(words.length > 1 ? order.near(words[words.length - 2]) : []);
      return order.near(words[words.length - 1]).flatMap((word) => {
        const rest = ahead.get(word);
        if (rest === undefined || words.includes(word)) return [];
        const cost = soFar + order.price(word, rung) + (shortcuts.has(word) ? NEEDLESS : 0n);
        return { bound: cost + rest, parent, word, cost };
      });
    });
  }

  /** Say whether the unused words still lead in time to the end, and by the set rungs. @param {Partial} partial @param {number} rung */
  #hasWayOn({ words }, rung) {
    this.searches++;
    const { order } = this;
    const due = [...order.rungs.keys()].filter((later) => later > rung);
    const [used, here] = [new Set(words.slice(0, -1)), words[words.length - 1]];
    const [moves, next, last] = [order.moves ?? Infinity, due[0], due[due.length - 1]];
    return (
      leadsTo(order, used, here, [order.end], moves - rung) &&
      (!due.length ||
        (leadsTo(order, used, here, this.ahead[next].keys(), next - rung) &&
          leadsTo(order, used, order.end, this.ahead[last].keys(), moves - last)))
    );
  }
}

/** @param {Step} a @param {Step} b */
const alphabetically = (a, b) => a.parent - b.parent || a.word - b.word;

/** Put the best step to each word before the second best to any, so that the beam spreads. @param {Step[]} steps */
function varied(steps) {
  /** @type {Map<number, number>} */
  const seen = new Map();
  /** @type {Step[][]} */
  const turns = [];
  for (const step of steps.sort((a, b) => Number(a.bound - b.bound) || alphabetically(a, b))) {
    const turn = seen.get(step.word) ?? 0;
    seen.set(step.word, turn + 1);
    if (!turns[turn]?.push(step)) turns[turn] = [step];
  }
  return turns.flat();
}

/**
 * Say whether a word is within so many moves of a goal, by words that are not used.
 * @param {Order} order @param {Set<number>} used @param {number} from @param {Iterable<number>} goals @param {number} moves
 */
function leadsTo(order, used, from, goals, moves) {
  const sides = [[from], [...goals].filter((word) => !used.has(word))].map((level) => ({
    level,
    seen: new Set(level),
  }));
  for (let made = 0; made <= moves; made++) {
    const [few, many] = sides.sort((a, b) => a.level.length - b.level.length);
    if (!few.level.length) return false;
    if (few.level.some((word) => many.seen.has(word))) return true;
    few.level = few.level
      .flatMap((word) => order.near(word))
      .filter((word) => !used.has(word) && !few.seen.has(word) && few.seen.add(word));
  }
  return false;
}
