/** The review of a game that is over, as in puzzles/game.py. The first move does not load it. */

import { everydayWay, fewestMoves } from "./game.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @import { Game } from "./game.js" */
/**
 * @typedef {object} ReviewedMove
 * @property {string} before
 * @property {string} after
 * @property {number | null} lost The moves that it wasted. It is null if no way on was left.
 * @property {string[]} best The best way on from `before`.
 * @property {number | null} fewest The fewest moves from `before` to the end, if there is a way.
 * @property {"on_course" | "everyday" | "unlabelled" | "lost" | "dead_end" | "still_dead_end"} verdict
 * @property {boolean} bettered Whether `best` is shorter than any way on through `after`.
 * @property {string[]} missed The way on in answer words from `before`, if this move was on course
 *   but left only other words to stay so. It is [] otherwise, and in a game that made par.
 */

/**
 * Judge each move of a game.
 * @param {Game} game
 */
export const reviewOf = (game) =>
  Array.from({ length: game.moves }, (_, rung) => reviewed(game, rung));

/**
 * Say whether a hint led towards a move.
 * @param {Game} game
 * @param {ReviewedMove} move
 */
export const wasHinted = ({ progress }, { before, after }) =>
  progress.help?.includes(`position ${before} ${after}`) ?? false;

/**
 * Say whether a word is neither an answer word nor labelled.
 * @param {WordGraph} graph
 * @param {string} word
 */
export const isRare = (graph, word) =>
  !graph.has(word, graph.mask("answer")) && !graph.ratingOf(word)?.label;

/**
 * Judge the move that was made from one rung.
 * @param {Game} game
 * @param {number} rung
 * @returns {ReviewedMove}
 */
function reviewed(game, rung) {
  const { graph, end } = game;
  const { ladder, state } = game.progress;
  const [before, after] = ladder.slice(rung);
  const best = game.wayFrom(rung);
  const fewest = fewestMoves(graph, ladder.slice(0, rung + 1), end);
  const left = fewestMoves(graph, ladder.slice(0, rung + 2), end);
  const facts = { before, after, best, fewest, missed: [] };
  // A game that made par lost nothing, however the words have changed since.
  if (state === "won" && game.moves <= game.par) {
    return { ...facts, lost: 0, verdict: "on_course", bettered: false };
  }
  if (fewest === null) {
    return { ...facts, lost: null, verdict: "still_dead_end", bettered: false };
  }
  if (left === null) {
    return { ...facts, lost: null, verdict: "dead_end", bettered: true };
  }
  const lost = 1 + left - fewest;
  if (lost === 0) {
    const missed = shortestEverydayWay(game, rung + 1) ? null : shortestEverydayWay(game, rung);
    return { ...facts, lost, verdict: "on_course", bettered: false, missed: missed ?? [] };
  }
  const bettered = best.length - 1 < 1 + left;
  if (isEverydayBest(game, rung)) {
    return { ...facts, lost, verdict: "everyday", bettered };
  }
  return { ...facts, lost, verdict: bettered ? "lost" : "unlabelled", bettered };
}

/**
 * Return the everyday way on from one rung, or null if other words would be shorter.
 * @param {Game} game
 * @param {number} rung
 */
function shortestEverydayWay({ graph, end, progress: { ladder } }, rung) {
  const played = ladder.slice(0, rung + 1);
  const way = everydayWay(graph, played, end);
  return way && way.length - 1 === fewestMoves(graph, played, end) ? way : null;
}

/**
 * Say whether the move from one rung began a shortest way on in answer words.
 * @param {Game} game
 * @param {number} rung
 */
function isEverydayBest({ graph, end, progress: { ladder } }, rung) {
  const before = everydayWay(graph, ladder.slice(0, rung + 1), end);
  const after = everydayWay(graph, ladder.slice(0, rung + 2), end);
  const isEveryday = graph.has(ladder[rung + 1], graph.mask("answer"));
  return isEveryday && after !== null && before?.length === after.length + 1;
}
