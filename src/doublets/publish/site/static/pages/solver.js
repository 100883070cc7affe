/** The solver: any two words, answered as they are typed. The address holds the question. */

import { addressFields, keepInAddress } from "../address.js";
import { today } from "../play/dates.js";
import { isFinished } from "../play/history.js";
import { graphOf, puzzleOn, site } from "../site.js";
import { button, choose, chosen, el, linkButton, one, part } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { show } from "../view/outcome.js";
import { routesFigure } from "../view/routes.js";
import { definedLadder, inText } from "../view/tiles.js";
import { whyNoLadder } from "../words/reasons.js";
import { bestPath, countLadders, shortestLayers, without } from "../words/search.js";
import { capitals, counted, fold, isWord, letters } from "../words/text.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @typedef {{start: string, end: string, avoid: string[], vocabulary: string}} Question */

const form = one("question", HTMLFormElement);
const [from, to, avoided] = ["from", "to", "avoid"].map((id) => one(id, HTMLInputElement));
const nextTurn = turns();
/** The date whose puzzle the reader has chosen to see solved. */
let spoilt = "";

/** @returns {Question} */
function asked() {
  const avoid = [...new Set(fold(avoided.value).split(/[\s,;、，]+/u))].filter(isWord);
  const [start, end] = [from, to].map((field) => fold(field.value.trim()));
  return { start, end, avoid, vocabulary: chosen(form, "words") || site.vocabulary };
}

/** Return what stops a question from being answered, if anything does. @param {Question} question */
function flaw({ start, end, avoid }) {
  if (!start || !end) return "Type two words of the same length.";
  if (!isWord(start) || !isWord(end)) return "A word has only letters in it.";
  const [length, other] = [start, end].map((word) => letters(word).length);
  if (length !== other) {
    return `${capitals(start)} has ${counted(length, "letter")} and ${capitals(end)} has ${other}. A ladder’s words have one length.`;
  }
  if (!site.lengths.includes(length))
    return `This site has no words of ${counted(length, "letter")}.`;
  const clash = avoid.find((word) => word === start || word === end);
  return clash && `The ladder cannot both use ${capitals(clash)} and avoid it.`;
}

/** @param {Question} question */
async function wouldSpoil({ start, end }) {
  const date = today();
  const day = await puzzleOn(date);
  if (!day || spoilt === date || isFinished({ date, start: day.start, end: day.end })) return false;
  return (start === day.start && end === day.end) || (start === day.end && end === day.start);
}

const answer = guarded(async () => {
  const isLatest = nextTurn();
  const question = asked();
  const { start, end, avoid, vocabulary } = question;
  part("examples").hidden = Boolean(start || end);
  const problem = flaw(question);
  if (problem) return show([el("p", { class: "prompt" }, problem)]);
  const [graph, spoils] = await Promise.all([graphOf(letters(start).length), wouldSpoil(question)]);
  if (!isLatest()) return;
  if (spoils) return askFirst();
  const layers = shortestLayers(graph, start, end, without(graph, graph.mask(vocabulary), avoid));
  if (layers) showLadders(graph, question, layers);
  else showReason(graph, question);
});

function changed() {
  const { start, end, avoid, vocabulary } = asked();
  const words = vocabulary === site.vocabulary ? "" : vocabulary;
  keepInAddress({ from: start, to: end, words, avoid: avoid.join(" ") });
  answer();
}

function askFirst() {
  const reveal = () => {
    spoilt = today();
    answer();
  };
  show(
    [el("h2", {}, "That is today’s puzzle"), el("p", {}, "Seeing the answer would spoil it.")],
    el(
      "p",
      { class: "actions" },
      linkButton("Play it", "./", "primary"),
      button("Solve it anyway", reveal),
    ),
  );
}

/** @param {WordGraph} graph @param {Question} question */
function showReason(graph, question) {
  const { text, better } = whyNoLadder(graph, question, site.vocabularies);
  const use = () => {
    choose(form, "words", better);
    changed();
  };
  show(
    [el("h2", {}, "No ladder"), el("p", {}, text)],
    better &&
      el("p", { class: "actions" }, button(`Use ${site.vocabularies[better]}`, use, "primary")),
  );
}

/** @param {WordGraph} graph @param {Question} question @param {number[][]} layers */
function showLadders(graph, { start, end, vocabulary }, layers) {
  const ladder = [start, ...bestPath(graph, layers).map((number) => graph.words[number])];
  const count = countLadders(graph, layers);
  const tally =
    count > 1n ? `There are ${counted(count, "shortest ladder")}` : "There is one shortest ladder";
  const unlisted =
    !graph.has(start, graph.mask(vocabulary)) &&
    ` ${capitals(start)} is not in it, but a ladder may start anywhere.`;
  const words = vocabulary === site.vocabulary ? "" : vocabulary;
  show(
    [
      el("h2", {}, counted(layers.length, "move")),
      el(
        "p",
        {},
        `${tally} from `,
        inText(start),
        " to ",
        inText(end),
        ` in ${site.vocabularies[vocabulary]}.`,
        unlisted,
      ),
    ],
    el(
      "div",
      { class: "columns" },
      el(
        "section",
        {},
        el("h3", {}, count > 1n ? "One of them" : "The ladder"),
        definedLadder(graph, ladder, { vocabulary: words, extra: avoider }),
      ),
      count > 1n &&
        el("section", {}, el("h3", {}, "All of them"), routesFigure(graph, layers, ladder)),
    ),
  );
}

/** @param {string} word */
function avoider(word) {
  const click = () => {
    avoided.value = [...asked().avoid, word].join(" ");
    changed();
  };
  return el(
    "button",
    {
      type: "button",
      class: "round avoider",
      title: `Avoid ${capitals(word)}`,
      "aria-label": `Avoid ${word}`,
      click,
    },
    "×",
  );
}

const open = guarded(async () => {
  const field = addressFields();
  [from.value, to.value, avoided.value] = ["from", "to", "avoid"].map((name) =>
    field(name).slice(0, 2000),
  );
  choose(form, "words", site.vocabulary);
  choose(form, "words", field("words"));
  showContent();
  await answer();
});

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
part("swap").addEventListener("click", () => {
  [from.value, to.value] = [to.value, from.value];
  changed();
});
addEventListener("hashchange", open);
open();
