/** The solver's answer: its sentences, its ladders and its diagram. */

import { linkTo } from "../address.js";
import { said, say } from "../say.js";
import { hasPage } from "../site.js";
import { isOrder, shorterIn } from "../words/answers.js";
import { nameOf } from "../words/reasons.js";
import { didYouMean, otherSpellings } from "../words/spellings.js";
import { el, linkButton } from "./dom.js";
import { show } from "./outcome.js";
import { routesFigure } from "./routes.js";
import { solvedLadder } from "./rungs.js";
import { inText } from "./tiles.js";
import { explained, vocabularies, vocabularyInLink } from "./vocabulary.js";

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
  /**
   * @param {string} title
   * @param {string[]} words
   */
  const ladderSection = (title, words) => {
    // A map would spell any veiled word, and it has words of only one length.
    const suitsMap = words === discreet && graph.length > 0 && words.length > 1;
    const link = suitsMap && hasPage("explorer.html") ? mapLink(words) : null;
    return el("section", {}, el("h3", {}, title), solvedLadder(graph, question, words), link);
  };
  const which = count > 1n ? "solver.one_of_them" : "solver.the_ladder";
  const shortest = el("div", { class: "columns" }, ladderSection(say(which), ladder));
  if (count > 1n) {
    const diagram = routesFigure(graph, layers, ladder);
    shortest.append(el("section", {}, el("h3", {}, say("solver.all_of_them")), diagram));
  }
  const moves = ladder.length - 1;
  const summary = [
    el("h2", {}, say("moves", { count: moves })),
    doubtOfStart(graph, question),
    el("p", {}, ...sentences(graph, question, answer)),
    ...offerOfShorter(graph, question, answer),
  ];
  if (!discreet || discreet === ladder) {
    show(summary, shortest);
    return;
  }
  // A veiled word is easy to guess from the rungs beside it, so its ladder waits to be asked for.
  const fit = ladderSection(say("solver.without_veiled", { count: discreet.length - 1 }), discreet);
  const opener = el("summary", {}, say("solver.with_veiled", { count: moves }));
  show(
    summary,
    el("div", { class: "columns" }, fit),
    el("details", { class: "with-veiled" }, opener, shortest),
  );
}

/**
 * Return a paragraph that asks whether an unlisted start lacks its accents, or null.
 * @param {WordGraph} graph
 * @param {Question} question
 */
export function doubtOfStart(graph, { start, vocabulary }) {
  const mask = graph.mask(vocabulary);
  const question = graph.has(start, mask) ? "" : didYouMean(otherSpellings(graph, start, mask));
  return question ? el("p", {}, el("b", {}, question)) : null;
}

/**
 * Return a sentence and a button, if the largest vocabulary has a shorter ladder.
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {Answer} answer
 */
function offerOfShorter(graph, question, answer) {
  const better = vocabularies[vocabularies.length - 1];
  const shorter = shorterIn(graph, question, answer, better);
  if (!shorter) {
    return [];
  }
  const { kind, words } = shorter;
  const code = kind === "ladder" ? "why.ladder_in_larger_tier" : "solver.discreet_in_larger_tier";
  const offer = [say(code, { dictionary: nameOf(better), count: words.length - 1 })];
  if (words.slice(1).every((word) => graph.has(word, graph.mask("accepted")))) {
    offer.push(say("solver.game_accepts"));
  }
  return explained({ text: offer.join(" "), better });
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
    found.push(said("solver.needs_veiled", { ...fields, count: discreet.length - 1 }));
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
