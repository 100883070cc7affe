/** What the solver answers, apart from how it is drawn. */

import { ladderToOrder } from "./orders.js";
import {
  bestPath,
  countLadders,
  distancesFrom,
  shortestLayers,
  unveiled,
  without,
} from "./search.js";
import { letters } from "./text.js";

/** @import { Mask, WordGraph } from "./graph.js" */
/**
 * @typedef {object} Question
 * @property {string} start
 * @property {string} end
 * @property {string[]} avoid
 * @property {string} vocabulary
 * @property {string[]} allow The rules beyond changing a letter.
 * @property {number | null} moves
 * @property {Record<number, string>} rungs
 */
/**
 * @typedef {object} Answer
 * @property {string[] | null} ladder
 * @property {boolean} proven Whether it is sure that no shorter ladder fits, or that none does.
 * @property {string[] | null} discreet The best with no veiled word but those typed: `ladder` itself unless that needs one.
 * @property {number[][]} layers The words of every shortest ladder. An order has none.
 * @property {bigint} count
 */

/** @param {Question} question */
export const isOrder = ({ moves, rungs }) => moves !== null || Object.keys(rungs).length > 0;

/** @param {Question} question */
export const typedWords = ({ start, end, rungs }) => [start, end, ...Object.values(rungs)];

/** @param {WordGraph} graph @param {Question} question @returns {Answer} */
export function answerTo(graph, question) {
  const mask = without(graph, graph.mask(question.vocabulary), question.avoid);
  const best = bestWithin(graph, question, mask);
  const allowed = unveiled(graph, mask, typedWords(question));
  const discreet = best.ladder?.slice(1).some((word) => !graph.has(word, allowed))
    ? bestWithin(graph, question, allowed).ladder
    : best.ladder;
  const ladder = discreet && discreet.length <= (best.ladder?.length ?? 0) ? discreet : best.ladder;
  return { ...best, ladder, discreet, count: countLadders(graph, best.layers) };
}

/** @param {WordGraph} graph @param {Question} question @param {Mask} mask */
function bestWithin(graph, question, mask) {
  const { start, end } = question;
  if (isOrder(question)) return { ...ladderToOrder(graph, start, end, mask, question), layers: [] };
  const layers = shortestLayers(graph, start, end, mask);
  const ladder = layers && [start, ...bestPath(graph, layers).map((number) => graph.words[number])];
  return { ladder, proven: true, layers: layers ?? [] };
}

/**
 * Where letters may be added, say whether words of more than `longest` letters could change an
 * answer that was found without them. Most questions thus need only a few of the word files.
 * @param {WordGraph} graph @param {Question} question @param {Answer} answer @param {number} longest
 */
export function needsLonger(graph, { start, end, moves, vocabulary }, answer, longest) {
  const mask = graph.mask(vocabulary);
  if (!graph.has(end, mask) || (moves !== null && answer.discreet)) return false;
  const thereAndBack = 2 * (longest + 1) - letters(start).length - letters(end).length;
  if (thereAndBack > (moves ?? (answer.discreet?.length ?? Infinity) - 1)) return false;
  return [start, end].every((word) =>
    distancesFrom(graph, graph.neighbours(word, mask), mask).some(
      (away, number) => away >= 0 && letters(graph.words[number]).length === longest,
    ),
  );
}

/** Say whether one of an answer's ladders, or its diagram, has both of two words. @param {WordGraph} graph @param {Answer} answer @param {string[]} pair */
export function joins(graph, { ladder, discreet, layers }, pair) {
  const drawn = [...(ladder ?? []), ...layers.flat().map((number) => graph.words[number])];
  return [drawn, discreet ?? []].some((words) => pair.every((word) => words.includes(word)));
}
