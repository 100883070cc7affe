/** What the solver answers, apart from how it is drawn. */

import { ladderToOrder } from "./beam.js";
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
 * @property {Record<number, string>} rungs A pattern for the word after so many moves.
 */
/**
 * @typedef {object} Answer
 * @property {string[] | null} ladder
 * @property {boolean} proven Whether it is sure that no shorter ladder fits, or that none does.
 * @property {string[] | null} discreet The best ladder with no veiled word, other than those typed.
 *   It is the same array as `ladder`, unless that needs a veiled word.
 * @property {number[][]} layers The words of every shortest ladder. An order has none.
 * @property {bigint} count How many shortest ladders there are.
 */

/**
 * Say whether a question sets the ladder's length or any of its rungs.
 * @param {Question} question
 */
export const isOrder = ({ moves, rungs }) => moves !== null || Object.keys(rungs).length > 0;

/** @param {Question} question */
export const typedWords = ({ start, end, rungs }) => [start, end, ...Object.values(rungs)];

/**
 * @param {WordGraph} graph
 * @param {Question} question
 * @returns {Answer}
 */
export function answerTo(graph, question) {
  const mask = without(graph, graph.mask(question.vocabulary), question.avoid);
  const best = bestWithin(graph, question, mask);
  const allowed = unveiled(graph, mask, typedWords(question));
  let { ladder } = best;
  let discreet = ladder;
  if (ladder?.slice(1).some((word) => !graph.has(word, allowed))) {
    discreet = bestWithin(graph, question, allowed).ladder;
    if (discreet && discreet.length <= ladder.length) {
      ladder = discreet;
    }
  }
  return { ...best, ladder, discreet, count: countLadders(graph, best.layers) };
}

/**
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {Mask} mask
 */
function bestWithin(graph, question, mask) {
  const { start, end } = question;
  if (isOrder(question)) {
    return { ...ladderToOrder(graph, start, end, mask, question), layers: [] };
  }
  const layers = shortestLayers(graph, start, end, mask);
  if (!layers) {
    return { ladder: null, proven: true, layers: [] };
  }
  return { ladder: [start, ...bestPath(graph, layers)], proven: true, layers };
}

/**
 * Return how another vocabulary betters an answer: with a shorter ladder or, failing that, with
 * a shorter discreet one. It is null if it does not, and for an order, which is slow.
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {Answer} answer
 * @param {string} vocabulary
 */
export function shorterIn(graph, question, answer, vocabulary) {
  if (isOrder(question) || vocabulary === question.vocabulary) {
    return null;
  }
  const other = answerTo(graph, { ...question, vocabulary });
  for (const kind of /** @type {const} */ (["ladder", "discreet"])) {
    const words = other[kind];
    if (words && words.length < (answer[kind]?.length ?? Infinity)) {
      return { kind, words };
    }
  }
  return null;
}

/**
 * Where letters may be added, say whether words of more than `longest` letters could change an
 * answer that was found without them. Most questions thus need only a few of the word files.
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {Answer} answer
 * @param {number} longest
 */
export function needsLonger(graph, { start, end, moves, vocabulary }, answer, longest) {
  const mask = graph.mask(vocabulary);
  if (!graph.has(end, mask)) {
    return false;
  }
  if (moves !== null && answer.discreet) {
    return false; // any ladder of the exact length will do
  }
  const movesFound = answer.discreet ? answer.discreet.length - 1 : Infinity;
  // A ladder through a longer word must add letters to reach it, and then remove them again.
  const movesUp = longest + 1 - letters(start).length;
  const movesDown = longest + 1 - letters(end).length;
  if (movesUp + movesDown > (moves ?? movesFound)) {
    return false;
  }
  /** @param {string} word */
  const reachesLongest = (word) => {
    const distances = distancesFrom(graph, graph.neighbours(word, mask), mask);
    return graph.words.some(
      (other, number) => distances[number] >= 0 && letters(other).length === longest,
    );
  };
  return reachesLongest(start) && reachesLongest(end);
}

/**
 * Say whether one of an answer's ladders, or its diagram, has both of two words.
 * @param {WordGraph} graph
 * @param {Answer} answer
 * @param {string[]} pair
 */
export function joins(graph, { ladder, discreet, layers }, pair) {
  const inDiagram = layers.flat().map((number) => graph.words[number]);
  const hasBoth = (/** @type {string[]} */ words) => pair.every((word) => words.includes(word));
  return hasBoth([...(ladder ?? []), ...inDiagram]) || hasBoth(discreet ?? []);
}
