/** The site's graphs under the other rules, made from as few word files as a question needs. */

import { graphOf, site } from "./site.js";
import { answerTo, needsLonger, typedWords } from "./words/answers.js";
import { RuledGraph } from "./words/rules.js";
import { letters } from "./words/text.js";

/**
 * The last graph that was made. They are large, so no other is kept.
 * @type {{key: string, graph: RuledGraph} | undefined}
 */
let kept;

/**
 * Return the graph of one length, or if `allow` holds "resize", of all up to it.
 * @param {number} length
 * @param {string[]} allow
 */
async function graphUnder(length, allow) {
  if (!allow.length) {
    return graphOf(length);
  }
  const lengths = allow.includes("resize") ? site.lengths.filter((n) => n <= length) : [length];
  const parts = await Promise.all(lengths.map((n) => graphOf(n)));
  const key = `${lengths} ${allow}`;
  if (kept?.key !== key) {
    kept = { key, graph: new RuledGraph(parts, allow) };
  }
  return kept.graph;
}

/**
 * Return the answer to a question with the graph that gave it, or null once it is unwanted. Where
 * letters may be added, longer words are loaded for as long as they could change the answer.
 * @param {import("./words/answers.js").Question} question
 * @param {() => boolean} isWanted
 */
export async function answered(question, isWanted = () => true) {
  const resizes = question.allow.includes("resize");
  let longest = Math.max(...typedWords(question).map((word) => letters(word).length));
  if (resizes) {
    longest += 1;
  }
  while (true) {
    const graph = await graphUnder(longest, question.allow);
    if (!isWanted()) {
      return null;
    }
    const answer = answerTo(graph, question);
    const hasLonger = resizes && longest < Math.max(...site.lengths);
    if (!hasLonger || !needsLonger(graph, question, answer, longest)) {
      return { graph, answer };
    }
    longest += 2;
  }
}
