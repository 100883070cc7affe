/**
 * Shortest ladders, with the answers and the tie-break of the Python search: the fewest blocked
 * words, then the fewest sensitive, then the least rarity, then the first by code point.
 * The start need not be in the mask; every later word must be.
 */

/** @import { Mask, WordGraph } from "./graph.js" */

// A cost is one big number. Each count has bits of its own, so that a higher one outweighs any
// amount of the lower: blocked words from bit 96, sensitive words from bit 64, and rarity below.
const OFFENCE = { blocked: 1n << 96n, sensitive: 1n << 64n };

/**
 * Return what a word's label adds to the cost of a ladder.
 * @param {"blocked" | "sensitive" | null} label
 */
export const offenceOf = (label) => (label ? OFFENCE[label] : 0n);

/**
 * Return each word's moves from the nearest source, or -1 where there is no ladder.
 * @param {WordGraph} graph
 * @param {number[]} sources
 * @param {Mask} mask
 */
export function distancesFrom(graph, sources, mask) {
  const distances = new Int32Array(graph.words.length).fill(-1);
  const entered = new Uint8Array(graph.members.length);
  const queue = sources.filter((number) => mask[number]);
  for (const number of queue) {
    distances[number] = 0;
  }
  /**
   * @param {number[]} members
   * @param {number} distance
   */
  const reach = (members, distance) => {
    for (const member of members) {
      if (mask[member] && distances[member] < 0) {
        distances[member] = distance;
        queue.push(member);
      }
    }
  };
  // The loop also visits the words that it adds to the queue.
  for (const number of queue) {
    for (const group of graph.groupsOf[number]) {
      if (!entered[group]) {
        entered[group] = 1;
        reach(graph.members[group], distances[number] + 1);
      }
    }
  }
  return distances;
}

/**
 * Return, move by move, every word that a shortest ladder steps on after `start`: [] if the start
 * is the end, and null if there is no ladder.
 * @param {WordGraph} graph
 * @param {string} start
 * @param {string} end
 * @param {Mask} mask
 */
export function shortestLayers(graph, start, end, mask) {
  if (!graph.has(end, mask)) {
    return null;
  }
  if (start === end) {
    return [];
  }
  const toGo = distancesFrom(graph, [graph.numberOf(end)], mask);
  const firsts = graph.neighbours(start, mask).filter((number) => toGo[number] >= 0);
  if (!firsts.length) {
    return null;
  }
  const least = firsts.reduce((best, number) => Math.min(best, toGo[number]), Infinity);
  let layer = firsts.filter((number) => toGo[number] === least);
  const layers = [layer];
  for (let left = least - 1; left >= 0; left--) {
    const groups = new Set(layer.flatMap((number) => graph.groupsOf[number]));
    const near = [...groups].flatMap((group) => graph.members[group]);
    layer = [...new Set(near.filter((number) => toGo[number] === left))].sort((a, b) => a - b);
    layers.push(layer);
  }
  return layers;
}

/**
 * Return exactly how many ladders run through the layers.
 * @param {WordGraph} graph
 * @param {number[][]} layers
 */
export function countLadders(graph, layers) {
  if (layers.length === 0) {
    return 1n;
  }
  let waysToWord = new Map(layers[0].map((number) => [number, 1n]));
  for (const layer of layers.slice(1)) {
    /** @type {Map<number, bigint>} */
    const waysToGroup = new Map();
    for (const [number, ways] of waysToWord) {
      for (const group of graph.groupsOf[number]) {
        waysToGroup.set(group, (waysToGroup.get(group) ?? 0n) + ways);
      }
    }
    waysToWord = new Map();
    for (const number of layer) {
      const ways = graph.groupsOf[number].map((group) => waysToGroup.get(group) ?? 0n);
      waysToWord.set(number, total(ways));
    }
  }
  return total([...waysToWord.values()]);
}

/** @param {bigint[]} counts */
const total = (counts) => counts.reduce((sum, count) => sum + count, 0n);

/**
 * The best way to the end from the word `number`, and its cost.
 * @typedef {{cost: bigint, number: number, next: Tail | undefined}} Tail
 */

/**
 * Which of a rating's two rarities breaks ties.
 * @typedef {"rarity" | "hintRarity"} Scale
 */

/**
 * Return the words of the best ladder through the layers, one from each. It works back from the
 * end.
 * @param {WordGraph} graph
 * @param {number[][]} layers
 * @param {Scale} scale
 */
export function bestPath(graph, layers, scale = "rarity") {
  /** @type {Tail[]} */
  let tails = [];
  for (const layer of layers.toReversed()) {
    const offers = bestByGroup(graph, tails);
    tails = layer.map((number) => {
      const onward = graph.groupsOf[number].flatMap((group) => offers.get(group) ?? []);
      const next = onward.sort(bestFirst).at(0);
      const rating = graph.rating(number);
      const cost = offenceOf(rating.label) + BigInt(rating[scale]) + (next?.cost ?? 0n);
      return { cost, number, next };
    });
    tails.sort(bestFirst);
  }
  const path = [];
  for (let tail = tails.at(0); tail; tail = tail.next) {
    path.push(graph.words[tail.number]);
  }
  return path;
}

/**
 * Return the best tail that begins in each group.
 * @param {WordGraph} graph
 * @param {Tail[]} tails They are sorted, best first.
 */
function bestByGroup(graph, tails) {
  /** @type {Map<number, Tail>} */
  const best = new Map();
  for (const tail of tails) {
    for (const group of graph.groupsOf[tail.number]) {
      if (!best.has(group)) {
        best.set(group, tail);
      }
    }
  }
  return best;
}

/**
 * @param {Tail} a
 * @param {Tail} b
 */
const bestFirst = (a, b) => Number(a.cost - b.cost) || a.number - b.number;

/**
 * Return the best shortest ladder, or null if there is none.
 * @param {WordGraph} graph
 * @param {string} start
 * @param {string} end
 * @param {Mask} mask
 * @param {Scale} scale
 */
export function solve(graph, start, end, mask, scale = "rarity") {
  const layers = shortestLayers(graph, start, end, mask);
  return layers ? [start, ...bestPath(graph, layers, scale)] : null;
}

/**
 * Return a copy of a mask less some words.
 * @param {WordGraph} graph
 * @param {Mask} mask
 * @param {string[]} words
 */
export function without(graph, mask, words) {
  const left = mask.slice();
  for (const word of words) {
    const number = graph.numbers.get(word);
    if (number !== undefined) {
      left[number] = 0;
    }
  }
  return left;
}

/**
 * Return a copy of a mask less its veiled words, but for those to `keep`.
 * @param {WordGraph} graph
 * @param {Mask} mask
 * @param {string[]} keep
 */
export function unveiled(graph, mask, keep = []) {
  const veiled = without(graph, graph.mask("veiled"), keep);
  return mask.map((inside, number) => (veiled[number] ? 0 : inside));
}
