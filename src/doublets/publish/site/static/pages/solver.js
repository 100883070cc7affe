/** The solver: any two words, answered as they are typed. The address holds the question. */

import { addressFields, keepInAddress } from "../address.js";
import { today } from "../play/dates.js";
import { isFinished } from "../play/history.js";
import { say } from "../say.js";
import { graphOf, puzzleOn, site } from "../site.js";
import { button, el, linkButton, one, part } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { prompt, show } from "../view/outcome.js";
import { showSolution } from "../view/solution.js";
import {
  chooseVocabulary,
  explained,
  vocabularies,
  vocabulary,
  vocabularyInLink,
} from "../view/vocabulary.js";
import { answerTo, joins } from "../words/answers.js";
import { whyNoLadder } from "../words/reasons.js";
import { capitals, fold, isWord, letters, wordsIn } from "../words/text.js";

/** @import { Question } from "../words/answers.js" */

const form = one("question", HTMLFormElement);
const [from, to, avoided] = ["from", "to", "avoid"].map((id) => one(id, HTMLInputElement));
const nextTurn = turns();
/** The date whose puzzle the reader has chosen to see solved. */
let spoilt = "";

/** @returns {Question} */
function asked() {
  const [start, end] = [from, to].map((field) => fold(field.value.trim()));
  return { start, end, avoid: [...new Set(wordsIn(avoided.value))], vocabulary: vocabulary() };
}

/** Return what stops a question from being answered, if anything does. @param {Question} question */
function flaw({ start, end, avoid }) {
  if (!start || !end) return say("solver.prompt");
  if (!isWord(start) || !isWord(end)) return say("typed.not_letters");
  const [count, other] = [start, end].map((word) => letters(word).length);
  if (count !== other) {
    const ends = { start: capitals(start), end: capitals(end) };
    return say("solver.lengths_differ", { ...ends, count, other });
  }
  if (!site.lengths.includes(count)) return say("typed.no_such_length", { count });
  const clash = avoid.find((word) => word === start || word === end);
  return clash && say("solver.used_and_avoided", { word: capitals(clash) });
}

/** Return today's two words, if the reader may still want to join them unaided. */
async function secretPair() {
  const date = today();
  const day = await puzzleOn(date);
  if (!day || spoilt === date || isFinished({ date, start: day.start, end: day.end })) return null;
  return [day.start, day.end];
}

const answer = guarded(async () => {
  const isLatest = nextTurn();
  const question = asked();
  const { start, end } = question;
  part("examples").hidden = Boolean(start || end);
  const problem = flaw(question);
  if (problem) return prompt(problem);
  const [graph, secret] = await Promise.all([graphOf(letters(start).length), secretPair()]);
  if (!isLatest()) return;
  const found = answerTo(graph, question);
  if (!found) {
    const reason = whyNoLadder(graph, question, vocabularies);
    show([el("h2", {}, say("solver.no_ladder")), ...explained(reason)]);
  } else if (secret && joins(graph, found, secret)) {
    askFirst(secret.includes(start) && secret.includes(end) ? "solver.today" : "solver.near_today");
  } else showSolution(graph, question, found, avoid);
});

function changed() {
  const { start, end, avoid } = asked();
  keepInAddress({ from: start, to: end, words: vocabularyInLink(), avoid: avoid.join(" ") });
  answer();
}

/** @param {string} word */
function avoid(word) {
  avoided.value = [...asked().avoid, word].join(" ");
  changed();
}

/** @param {string} code */
function askFirst(code) {
  const reveal = () => {
    spoilt = today();
    answer();
  };
  show(
    [el("h2", {}, say(code)), el("p", {}, say(`${code}_spoilt`))],
    el(
      "p",
      { class: "actions" },
      linkButton(say("solver.play_today"), "./", "primary"),
      button(say("solver.solve_anyway"), reveal),
    ),
  );
}

const open = guarded(async () => {
  const field = addressFields();
  [from.value, to.value, avoided.value] = ["from", "to", "avoid"].map((name) =>
    field(name).slice(0, 2000),
  );
  chooseVocabulary(field("words"));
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
