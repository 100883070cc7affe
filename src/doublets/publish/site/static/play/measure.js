/** How hard a pair is, as in puzzles/difficulty.py. It is not calibrated on players. */

import { countLadders, shortestLayers } from "../words/search.js";
import { changedPositions, letters } from "../words/text.js";

/** @import { WordGraph } from "../words/graph.js" */

export const DIFFICULTIES = ["easy", "medium", "hard"];
const [MEDIUM_FROM, HARD_FROM] = [14, 20];

/**
 * Return a pair's difficulty with its parts, or null if no answer words join it.
 * @param {WordGraph} graph @param {string} start @param {string} end
 */
export function grade(graph, start, end) {
  const layers = shortestLayers(graph, start, end, graph.mask("answer"));
  if (!layers) return null;
  const rungs = [[start], ...layers.map((layer) => layer.map((number) => graph.words[number]))];
  const moves = layers.length;
  const detour = moves - changedPositions(start, end).length;
  const ladders = countLadders(graph, layers);
  const traps = layers.filter((_, rung) => isTrap(graph, rungs, rung)).length;
  const scarcity = Math.max(0, 5 - ladders.toString(2).length);
  const score = 2 * moves + 2 * detour + scarcity + 2 * traps;
  const difficulty = DIFFICULTIES[Number(score >= MEDIUM_FROM) + Number(score >= HARD_FROM)];
  return { moves, detour, ladders, traps, score, difficulty };
}

/**
 * Say whether a rung has tempting moves, of which at least half leave the shortest ladders.
 * A tempting move puts a letter of the end in place, makes an answer word, and is no step back.
 * @param {WordGraph} graph @param {string[][]} rungs @param {number} rung
 */
function isTrap(graph, rungs, rung) {
  const [end] = rungs[rungs.length - 1];
  const [behind, ahead] = [new Set(rungs[rung - 1]), new Set(rungs[rung + 1])];
  const tempting = rungs[rung]
    .flatMap((word) =>
      changedPositions(word, end).map((at) => letters(word).with(at, letters(end)[at]).join("")),
    )
    .filter((word) => graph.has(word, graph.mask("answer")) && !behind.has(word));
  const wrong = tempting.filter((word) => !ahead.has(word)).length;
  return wrong > 0 && 2 * wrong >= tempting.length;
}
