/** Why the solver has no ladder, and the vocabulary that would have one. */

import { listed, say } from "../say.js";
import { answerTo, isOrder } from "./answers.js";
import { fits } from "./order.js";
import { isolation, nameOf, notListed } from "./reasons.js";
import { distancesFrom, solve, without } from "./search.js";
import { capitals } from "./text.js";

/** @import { WordGraph } from "./graph.js" */
/** @import { Question } from "./answers.js" */

/**
 * @param {WordGraph} graph @param {Question} question
 * @param {string[]} vocabularies Those of the site, smallest first.
 * @returns {import("./reasons.js").Reason}
 */
export function whyNoLadder(graph, question, vocabularies) {
  const { end, vocabulary } = question;
  if (!graph.has(end, graph.mask(vocabulary))) {
    return notListed(graph, end, vocabulary, vocabularies);
  }
  const text = obstacle(graph, question);
  for (const better of vocabularies.slice(vocabularies.indexOf(vocabulary) + 1)) {
    const { ladder } = answerTo(graph, { ...question, vocabulary: better });
    if (!ladder) continue;
    const offer = say("why.better", { dictionary: nameOf(better), count: ladder.length - 1 });
    return { text: `${text} ${offer}`, better };
  }
  return { text };
}

/** @param {WordGraph} graph @param {Question} question */
function obstacle(graph, question) {
  const { start, end, avoid, vocabulary, moves, rungs } = question;
  const [mask, dictionary] = [graph.mask(vocabulary), nameOf(vocabulary)];
  const shortest = solve(graph, start, end, without(graph, mask, avoid));
  // With words of several lengths, only those that the order could use are to hand.
  if (isOrder(question) && (shortest || !graph.length)) {
    const pattern = Object.values(rungs).find(
      (each) => !graph.words.some((word, number) => mask[number] && fits(word, each)),
    );
    if (pattern) return say("why.no_match", { pattern: capitals(pattern), dictionary });
    const count = shortest && graph.length ? shortest.length - 1 : 0;
    return say(moves && moves < count ? "why.too_few_moves" : "why.no_fit", { count, dictionary });
  }
  if (solve(graph, start, end, mask)) {
    const avoided = avoid.filter((word) => graph.has(word, mask)).map(capitals);
    return say("why.avoided", { words: listed(avoided, "or") });
  }
  const isolated = [start, end].filter((word) => !graph.neighbours(word, mask).length);
  if (isolated.length) return isolation(isolated, vocabulary);
  const reaches = (graph.length ? [start, end] : []).map((word) => {
    const reach = distancesFrom(graph, graph.neighbours(word, mask), mask);
    const count = reach.filter((away) => away >= 0).length - Number(graph.has(word, mask));
    return say("why.leads_to", { word: capitals(word), count });
  });
  return [...reaches, say("why.none_shared")].join(" ");
}
