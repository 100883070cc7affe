/** The solver's answer: its sentences, its ladders and its diagram. */

import { linkTo } from "../address.js";
import { said, say } from "../say.js";
import { isOrder } from "../words/answers.js";
import { nameOf } from "../words/reasons.js";
import { el, linkButton } from "./dom.js";
import { show } from "./outcome.js";
import { routesFigure } from "./routes.js";
import { solvedLadder } from "./rungs.js";
import { inText } from "./tiles.js";
import { vocabularyInLink } from "./vocabulary.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @import { Answer, Question } from "../words/answers.js" */

/** @param {WordGraph} graph @param {Question} question @param {Answer} answer @param {string[]} ladder */
export function showSolution(graph, question, answer, ladder) {
  const { discreet, layers, count } = answer;
  /** @param {string} heading @param {string[]} words */
  const headed = (heading, words) => [
    el("h3", {}, heading),
    solvedLadder(graph, question, words),
    words === discreet && mapLink(graph, words),
  ];
  const ladders = headed(say(count > 1n ? "solver.one_of_them" : "solver.the_ladder"), ladder);
  if (discreet && discreet !== ladder) {
    ladders.push(...headed(say("solver.without_veiled", { count: discreet.length - 1 }), discreet));
  }
  const all = () => [el("h3", {}, say("solver.all_of_them")), routesFigure(graph, layers, ladder)];
  show(
    [
      el("h2", {}, say("moves", { count: ladder.length - 1 })),
      el("p", {}, ...sentences(graph, question, answer)),
    ],
    el(
      "div",
      { class: "columns" },
      el("section", {}, ...ladders),
      count > 1n && el("section", {}, ...all()),
    ),
  );
}

/** @param {WordGraph} graph @param {Question} question @param {Answer} answer */
function sentences(graph, question, { ladder, discreet, proven, count }) {
  const { start, end, vocabulary, moves } = question;
  const fields = { start: inText(start), end: inText(end), count, dictionary: nameOf(vocabulary) };
  const fit = moves !== null ? "solver.fits" : proven ? "solver.shortest_fit" : "solver.unproven";
  return [
    said(isOrder(question) ? fit : "solver.tally", fields),
    !graph.has(start, graph.mask(vocabulary)) &&
      said("solver.start_unlisted", { word: inText(start) }),
    !discreet && said("solver.only_veiled"),
    discreet && discreet !== ladder && said("solver.needs_veiled", { count: discreet.length - 1 }),
  ].flatMap((sentence) => (sentence ? [...sentence, " "] : []));
}

/** A map has words of one length. @param {WordGraph} graph @param {string[]} words */
function mapLink(graph, words) {
  const fields = { word: words[0], words: vocabularyInLink(), map: "1", ladder: words.join(" ") };
  const link = linkButton(say("solver.on_map"), linkTo("explorer.html", fields), "small");
  return graph.length > 0 && words.length > 1 && el("p", { class: "actions" }, link);
}
