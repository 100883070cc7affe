/**
 * Makes practice puzzles, by the standards of puzzles/finder.py: pleasing ends and a usual number
 * of moves first, and any fair pair at last. Answer words are never blocked or sensitive.
 */

import { distancesFrom, solve } from "../words/search.js";
import { grade } from "./measure.js";

/** @import { WordGraph } from "../words/graph.js" */

const SPANS = [
  [4, 8],
  [2, 3],
  [9, Infinity],
];
const APPEALS = ["pleasing", "base", "answer"];
const [STARTS_TRIED, ENDS_TRIED] = [40, 12]; // for each standard, so that a deal is always quick

/**
 * Return a fair pair of this difficulty that `isWanted`, or null if none turns up.
 * @param {WordGraph} graph @param {string} difficulty
 * @param {(start: string, end: string) => boolean} isWanted
 */
export function deal(graph, difficulty, isWanted, random = Math.random) {
  for (const [fewest, most] of SPANS) {
    for (const appeal of APPEALS) {
      const fit = graph.mask(appeal);
      const linked = [...fit.keys()].filter(
        (number) => fit[number] && graph.groupsOf[number].length,
      );
      for (const first of sample(linked, STARTS_TRIED, random)) {
        const [moves, par] = ["answer", "accepted"].map((set) =>
          distancesFrom(graph, [first], graph.mask(set)),
        );
        const fair = linked.filter(
          (n) => moves[n] === par[n] && fewest <= par[n] && par[n] <= most,
        );
        for (const last of sample(fair, ENDS_TRIED, random)) {
          const [start, end] = [graph.words[first], graph.words[last]];
          if (grade(graph, start, end)?.difficulty !== difficulty || !isWanted(start, end))
            continue;
          if (readsWell(graph, start, end, appeal)) return { start, end };
        }
      }
    }
  }
  return null;
}

/**
 * Say whether no rung is awkward and, for the best standard, obscure or in a run of -S.
 * @param {WordGraph} graph @param {string} start @param {string} end @param {string} appeal
 */
function readsWell(graph, start, end, appeal) {
  const rungs = solve(graph, start, end, graph.mask("answer"))?.slice(1, -1) ?? [];
  const isIn = (/** @type {string} */ set, /** @type {string} */ word) =>
    graph.has(word, graph.mask(set));
  if (appeal !== "answer" && rungs.some((word) => isIn("awkward", word))) return false;
  if (appeal !== "pleasing") return true;
  const plurals = rungs.filter((word) => word.endsWith("s") && !isIn("base", word));
  return plurals.length < 2 && !rungs.some((word) => isIn("obscure", word));
}

/** @param {number[]} items @param {number} count @param {() => number} random */
function* sample(items, count, random) {
  const left = [...items];
  for (let drawn = 0; drawn < count && left.length; drawn++) {
    yield left.splice(Math.floor(random() * left.length), 1)[0];
  }
}
