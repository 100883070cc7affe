/** The solver: any two words, answered as they are typed. The address holds the question. */

import { addressFields, keepInAddress } from "../address.js";
import { secretPair, spoilToday } from "../play/spoilers.js";
import { answered } from "../ruled.js";
import { say } from "../say.js";
import { button, el, linkButton, part } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { prompt, show, waitingFor } from "../view/outcome.js";
import { asked, fillIn, flaw, linkFields } from "../view/question.js";
import { doubtOfStart, showSolution } from "../view/solution.js";
import { explained, vocabularies } from "../view/vocabulary.js";
import { joins } from "../words/answers.js";
import { whyNoLadder } from "../words/failures.js";

/** How long an answer waits for the calendar, in milliseconds. After that it is shown unchecked. */
const CALENDAR_WAIT = 3000;
const nextTurn = turns();

/** @returns {Promise<null>} */
const calendarTimeout = () =>
  new Promise((resolve) => setTimeout(() => resolve(null), CALENDAR_WAIT));

const solve = guarded(async () => {
  const isLatest = nextTurn();
  const question = asked();
  const { start, end } = question;
  part("examples").hidden = Boolean(start || end);
  const problem = flaw(question);
  if (problem) {
    prompt(problem);
    return;
  }
  const found = answered(question, isLatest);
  const pair = Promise.race([secretPair(), found.then(calendarTimeout)]);
  const [result, secret] = await waitingFor(Promise.all([found, pair]), isLatest);
  if (!result || !isLatest()) {
    return;
  }
  showAnswer(result.graph, question, result.answer, secret);
});

/**
 * @param {import("../words/graph.js").WordGraph} graph
 * @param {import("../words/answers.js").Question} question
 * @param {import("../words/answers.js").Answer} answer
 * @param {string[] | null} secret Today's two words, if they are not to be joined unasked.
 */
function showAnswer(graph, question, answer, secret) {
  if (!answer.ladder && !answer.proven) {
    show([el("h2", {}, say("solver.none_found")), el("p", {}, say("solver.may_exist"))]);
  } else if (!answer.ladder) {
    const reason = whyNoLadder(graph, question, vocabularies);
    const heading = el("h2", {}, say("solver.no_ladder"));
    show([heading, doubtOfStart(graph, question), ...explained(reason)]);
  } else if (secret && joins(graph, answer, secret)) {
    const isTodays = secret.includes(question.start) && secret.includes(question.end);
    askFirst(isTodays ? "solver.today" : "solver.near_today");
  } else {
    showSolution(graph, question, answer, answer.ladder);
  }
}

/**
 * Ask before showing an answer that would spoil today's puzzle.
 * @param {string} code
 */
function askFirst(code) {
  const reveal = () => {
    spoilToday();
    solve();
  };
  show(
    [el("h2", {}, say(code)), el("p", {}, say(`${code}_spoilt`))],
    el(
      "p",
      { class: "actions" },
      linkButton(say("solver.play_today"), "index.html", "primary"),
      button(say("solver.solve_anyway"), reveal),
    ),
  );
}

const open = guarded(async () => {
  fillIn(addressFields());
  showContent();
  await solve();
});

part("question").addEventListener("input", () => {
  keepInAddress(linkFields());
  solve();
});
part("question").addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", open);
open();
