/** The solver's answer: its sentences, its ladders and its diagram. */

import { said, say } from "../say.js";
import { nameOf } from "../words/reasons.js";
import { capitals } from "../words/text.js";
import { el } from "./dom.js";
import { show } from "./outcome.js";
import { routesFigure } from "./routes.js";
import { definedLadder, inText } from "./tiles.js";
import { vocabularyInLink } from "./vocabulary.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @import { Answer, Question } from "../words/answers.js" */

/** @param {WordGraph} graph @param {Question} question @param {Answer} answer @param {(word: string) => void} avoid */
export function showSolution(graph, { start, end, vocabulary }, answer, avoid) {
  const { ladder, discreet, layers, count } = answer;
  const ends = { start: inText(start), end: inText(end) };
  const sentences = [
    said("solver.tally", { ...ends, count, dictionary: nameOf(vocabulary) }),
    !graph.has(start, graph.mask(vocabulary)) &&
      said("solver.start_unlisted", { word: inText(start) }),
    !discreet && said("solver.only_veiled"),
    discreet && discreet !== ladder && said("solver.needs_veiled", { count: discreet.length - 1 }),
  ];
  const options = {
    vocabulary: vocabularyInLink(),
    extra: (/** @type {string} */ word) => avoider(word, avoid),
  };
  /** @param {string} heading @param {string[]} words */
  const headed = (heading, words) => [el("h3", {}, heading), definedLadder(graph, words, options)];
  const ladders = [
    ...headed(say(count > 1n ? "solver.one_of_them" : "solver.the_ladder"), ladder),
    ...(discreet && discreet !== ladder
      ? headed(say("solver.without_veiled", { count: discreet.length - 1 }), discreet)
      : []),
  ];
  const all = () => [el("h3", {}, say("solver.all_of_them")), routesFigure(graph, layers, ladder)];
  show(
    [
      el("h2", {}, say("moves", { count: ladder.length - 1 })),
      el("p", {}, ...sentences.flatMap((sentence) => (sentence ? [...sentence, " "] : []))),
    ],
    el(
      "div",
      { class: "columns" },
      el("section", {}, ...ladders),
      count > 1n && el("section", {}, ...all()),
    ),
  );
}

/** @param {string} word @param {(word: string) => void} avoid */
function avoider(word, avoid) {
  const title = say("solver.avoid", { word: capitals(word) });
  const click = () => avoid(word);
  return el(
    "button",
    { type: "button", class: "round avoider", title, "aria-label": title, click },
    "×",
  );
}
