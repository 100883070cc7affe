/** The solver's answer: its sentences, its ladders and its diagram. */

import { linkTo } from "../address.js";
import { said, say } from "../say.js";
import { hasPage } from "../site.js";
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

/**
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {Answer} answer
 * @param {string[]} ladder
 */
export function showSolution(graph, question, answer, ladder) {
  const { discreet, layers, count } = answer;
  const ladders = el("section");
  /**
   * @param {string} title
   * @param {string[]} words
   */
  const addLadder = (title, words) => {
    ladders.append(el("h3", {}, title), solvedLadder(graph, question, words));
    // A map would spell any veiled word, and it has words of only one length.
    const suitsMap = words === discreet && graph.length > 0 && words.length > 1;
    if (suitsMap && hasPage("explorer.html")) {
      ladders.append(mapLink(words));
    }
  };
  addLadder(say(count > 1n ? "solver.one_of_them" : "solver.the_ladder"), ladder);
  if (discreet && discreet !== ladder) {
    addLadder(say("solver.without_veiled", { count: discreet.length - 1 }), discreet);
  }
  const columns = el("div", { class: "columns" }, ladders);
  if (count > 1n) {
    const diagram = routesFigure(graph, layers, ladder);
    columns.append(el("section", {}, el("h3", {}, say("solver.all_of_them")), diagram));
  }
  const heading = el("h2", {}, say("moves", { count: ladder.length - 1 }));
  show([heading, el("p", {}, ...sentences(graph, question, answer))], columns);
}

/**
 * Return the pieces of the paragraph that sums up an answer.
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {Answer} answer
 */
function sentences(graph, question, { ladder, discreet, proven, count }) {
  const { start, end, vocabulary } = question;
  const fields = { start: inText(start), end: inText(end), count, dictionary: nameOf(vocabulary) };
  const found = [said(claimFor(question, proven), fields)];
  if (!graph.has(start, graph.mask(vocabulary))) {
    found.push(said("solver.start_unlisted", { word: inText(start) }));
  }
  if (!discreet) {
    found.push(said("solver.only_veiled"));
  } else if (discreet !== ladder) {
    found.push(said("solver.needs_veiled", { count: discreet.length - 1 }));
  }
  return found.flatMap((sentence) => [...sentence, " "]);
}

/**
 * Return the code of the sentence that says what is known of the ladder.
 * @param {Question} question
 * @param {boolean} proven
 */
function claimFor(question, proven) {
  if (!isOrder(question)) {
    return "solver.tally";
  }
  if (question.moves !== null) {
    return "solver.fits";
  }
  return proven ? "solver.shortest_fit" : "solver.unproven";
}

/**
 * Return a link that shows a ladder on the explorer's map.
 * @param {string[]} words
 */
function mapLink(words) {
  const fields = { word: words[0], words: vocabularyInLink(), map: "1", ladder: words.join(" ") };
  const link = linkButton(say("solver.on_map"), linkTo("explorer.html", fields), "small");
  return el("p", { class: "actions" }, link);
}
