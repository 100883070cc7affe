/** What the solver answers, apart from how it is drawn. */

import { bestPath, countLadders, shortestLayers, solve, unveiled, without } from "./search.js";

/** @import { WordGraph } from "./graph.js" */
/** @typedef {{start: string, end: string, avoid: string[], vocabulary: string}} Question */
/**
 * @typedef {object} Answer
 * @property {string[]} ladder
 * @property {string[] | null} discreet The best ladder with no veiled word but those typed. It is `ladder` unless that needs one.
 * @property {number[][]} layers The words of every shortest ladder.
 * @property {bigint} count
 */

/** Return null if there is no ladder. @param {WordGraph} graph @param {Question} question @returns {Answer | null} */
export function answerTo(graph, { start, end, avoid, vocabulary }) {
  const mask = without(graph, graph.mask(vocabulary), avoid);
  const layers = shortestLayers(graph, start, end, mask);
  if (!layers) return null;
  const best = [start, ...bestPath(graph, layers).map((number) => graph.words[number])];
  const discreet = solve(graph, start, end, unveiled(graph, mask, [start, end]));
  const ladder = discreet?.length === best.length ? discreet : best;
  return { ladder, discreet, layers, count: countLadders(graph, layers) };
}

/** Say whether one of an answer's ladders, or its diagram, has both of two words. @param {WordGraph} graph @param {Answer} answer @param {string[]} pair */
export function joins(graph, { ladder, discreet, layers }, pair) {
  const drawn = [...ladder, ...layers.flat().map((number) => graph.words[number])];
  return [drawn, discreet ?? []].some((words) => pair.every((word) => words.includes(word)));
}
