/**
 * Why the solver has no ladder, and the vocabulary that would have one. The codes are those of
 * obstacles.py. Where Python goes on to name the rung at fault, the site says "no_such_order".
 */

import { listed, say } from "../say.js";
import { answerTo, isOrder } from "./answers.js";
import { fits } from "./order.js";
import { isolation, nameOf, notListed } from "./reasons.js";
import { distancesFrom, solve, without } from "./search.js";
import { capitals } from "./text.js";

/** @import { WordGraph } from "./graph.js" */
/** @import { Question } from "./answers.js" */
/** @import { Reason } from "./reasons.js" */

/**
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {string[]} vocabularies Those of the site, smallest first.
 * @returns {Reason}
 */
export function whyNoLadder(graph, question, vocabularies) {
  const { end, vocabulary } = question;
  if (!graph.has(end, graph.mask(vocabulary))) {
    return notListed(graph, end, vocabulary, vocabularies);
  }
  const reason = obstacle(graph, question);
  const larger = vocabularies.slice(vocabularies.indexOf(vocabulary) + 1);
  for (const better of larger) {
    const { ladder } = answerTo(graph, { ...question, vocabulary: better });
    if (ladder) {
      const fields = { dictionary: nameOf(better), count: ladder.length - 1 };
      const offer = say("why.ladder_in_larger_tier", fields);
      return { ...reason, text: `${reason.text} ${offer}`, better };
    }
  }
  return reason;
}

/**
 * @param {string} code
 * @param {Record<string, string | number>} fields
 * @returns {Reason}
 */
const because = (code, fields) => ({ code, text: say(`why.${code}`, fields) });

/**
 * Say whether a graph has every word that a ladder could reach. Where letters may be added it does
 * not, since only the lengths that the question could use are loaded.
 * @param {WordGraph} graph
 */
const isComplete = (graph) => graph.length > 0;

/**
 * @param {WordGraph} graph
 * @param {Question} question
 * @returns {Reason}
 */
function obstacle(graph, question) {
  const { start, end, avoid, vocabulary } = question;
  const mask = graph.mask(vocabulary);
  const shortest = solve(graph, start, end, without(graph, mask, avoid));
  const mayBeJoined = shortest !== null || !isComplete(graph);
  if (isOrder(question) && mayBeJoined) {
    return whyNoOrder(graph, question, shortest);
  }
  if (solve(graph, start, end, mask)) {
    const avoided = avoid.filter((word) => graph.has(word, mask)).map(capitals);
    return because("all_avoided", { words: listed(avoided, "or") });
  }
  const isolated = [start, end].filter((word) => graph.neighbours(word, mask).length === 0);
  if (isolated.length > 0) {
    return isolation(graph, isolated, vocabulary);
  }
  return whyApart(graph, question);
}

/**
 * Say why no ladder has the length and the rungs that were asked for.
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {string[] | null} shortest
 */
function whyNoOrder(graph, { vocabulary, moves, rungs }, shortest) {
  const dictionary = nameOf(vocabulary);
  if (shortest && isComplete(graph) && moves !== null && moves < shortest.length - 1) {
    return because("too_few_moves", { count: shortest.length - 1, dictionary });
  }
  const mask = graph.mask(vocabulary);
  for (const pattern of Object.values(rungs)) {
    const hasMatch = graph.words.some((word, number) => mask[number] && fits(word, pattern));
    if (!hasMatch) {
      return because("no_fit", { pattern: capitals(pattern), dictionary });
    }
  }
  return because("no_such_order", { dictionary });
}

/**
 * Say that two words are in different components, and how many words each leads to.
 * @param {WordGraph} graph
 * @param {Question} question
 * @returns {Reason}
 */
function whyApart(graph, { start, end, vocabulary }) {
  const mask = graph.mask(vocabulary);
  const sentences = [];
  if (isComplete(graph)) {
    for (const word of [start, end]) {
      const distances = distancesFrom(graph, graph.neighbours(word, mask), mask);
      const reached = graph.words.filter(
        (other, number) => distances[number] >= 0 && other !== word,
      );
      sentences.push(say("why.leads_to", { word: capitals(word), count: reached.length }));
    }
  }
  sentences.push(say("why.other_components"));
  const code = graph.has(start, mask) ? "other_components" : "leads_elsewhere";
  return { code, text: sentences.join(" ") };
}
