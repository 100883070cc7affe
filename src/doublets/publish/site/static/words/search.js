/**
 * Shortest ladders, with the answers and the tie-break of the Python search: the fewest blocked
 * words, then the fewest sensitive, then the least rarity, then the first by code point.
 * The start need not be in the mask; every later word must be.
 */

/** @import { Mask, WordGraph } from "./graph.js" */

const OFFENCE = { blocked: 1n << 96n, sensitive: 1n << 64n };

/**
 * Return each word's moves from the nearest source, or -1 where there is no ladder.
 * @param {WordGraph} graph @param {number[]} sources @param {Mask} mask
 */
export function distancesFrom(graph, sources, mask) {
  const distances = new Int32Array(graph.words.length).fill(-1);
  const entered = new Uint8Array(graph.members.length);
  const queue = sources.filter((number) => mask[number]);
  for (const number of queue) distances[number] = 0;
  for (const number of queue) {
    for (const group of graph.groupsOf[number]) {
      if (entered[group]) continue;
      entered[group] = 1;
      for (const other of graph.members[group]) {
        if (distances[other] >= 0 || !mask[other]) continue;
        distances[other] = distances[number] + 1;
        queue.push(other);
      }
    }
  }
  return distances;
}

/**
 * Return, move by move, every word that a shortest ladder steps on after `start`: [] if the start
 * is the end, and null if there is no ladder.
 * @param {WordGraph} graph @param {string} start @param {string} end @param {Mask} mask
 */
export function shortestLayers(graph, start, end, mask) {
  if (!graph.has(end, mask)) return null;
  if (start === end) return [];
  const toGo = distancesFrom(graph, [graph.numbers.get(end) ?? -1], mask);
  const firsts = graph.neighbours(start, mask).filter((number) => toGo[number] >= 0);
  if (!firsts.length) return null;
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

/** Return exactly how many ladders run through the layers. @param {WordGraph} graph @param {number[][]} layers */
export function countLadders(graph, layers) {
  let ways = new Map((layers[0] ?? [0]).map((number) => [number, 1n]));
  for (const layer of layers.slice(1)) {
    /** @type {Map<number, bigint>} */
    const into = new Map();
    for (const [number, count] of ways) {
      for (const group of graph.groupsOf[number]) into.set(group, (into.get(group) ?? 0n) + count);
    }
    const arriving = (/** @type {number} */ number) =>
      graph.groupsOf[number].reduce((sum, group) => sum + (into.get(group) ?? 0n), 0n);
    ways = new Map(layer.map((number) => [number, arriving(number)]));
  }
  return [...ways.values()].reduce((sum, count) => sum + count, 0n);
}

/** @typedef {{cost: bigint, number: number, next: Step | undefined}} Step */

/** Which of a rating's two rarities breaks ties. @typedef {"rarity" | "hintRarity"} Scale */

/** Return the best ladder's word in each layer. @param {WordGraph} graph @param {number[][]} layers @param {Scale} scale */
export function bestPath(graph, layers, scale = "rarity") {
  /** The best way on that each group offers. @type {Map<number, Step>} */
  let offers = new Map();
  /** @type {Step[]} */
  let steps = [];
  for (const layer of [...layers].reverse()) {
    steps = layer.map((number) => {
      const [next] = graph.groupsOf[number].flatMap((g) => offers.get(g) ?? []).sort(bestFirst);
      const { label, [scale]: rarity } = graph.rating(number);
      const cost = (label ? OFFENCE[label] : 0n) + BigInt(rarity) + (next?.cost ?? 0n);
      return { cost, number, next };
    });
    offers = new Map();
    for (const step of steps.sort(bestFirst)) {
      for (const group of graph.groupsOf[step.number]) {
        if (!offers.has(group)) offers.set(group, step);
      }
    }
  }
  const path = [];
  for (let step = steps.at(0); step; step = step.next) path.push(step.number);
  return path;
}

/** @param {Step} a @param {Step} b */
const bestFirst = (a, b) => Number(a.cost - b.cost) || a.number - b.number;

/**
 * Return the best shortest ladder, or null if there is none.
 * @param {WordGraph} graph @param {string} start @param {string} end @param {Mask} mask
 * @param {Scale} scale
 */
export function solve(graph, start, end, mask, scale = "rarity") {
  const layers = shortestLayers(graph, start, end, mask);
  return layers && [start, ...bestPath(graph, layers, scale).map((number) => graph.words[number])];
}

/** Return a copy of a mask less some words. @param {WordGraph} graph @param {Mask} mask @param {string[]} words */
export function without(graph, mask, words) {
  const left = mask.slice();
  for (const word of words) {
    const number = graph.numbers.get(word);
    if (number !== undefined) left[number] = 0;
  }
  return left;
}

/** Return a copy of a mask less its veiled words, but for those to `keep`. @param {WordGraph} graph @param {Mask} mask @param {string[]} keep */
export function unveiled(graph, mask, keep = []) {
  const veiled = without(graph, graph.mask("veiled"), keep);
  return mask.map((inside, number) => inside & ~veiled[number]);
}
