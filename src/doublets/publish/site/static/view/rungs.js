/**
 * The solver's ladder under any rule: each rung with its move marked, its meaning and its buttons.
 */

import { linkTo } from "../address.js";
import { say } from "../say.js";
import { site } from "../site.js";
import { typedWords } from "../words/answers.js";
import { moveBetween, newPositions } from "../words/moves.js";
import { homeOf } from "../words/rules.js";
import { capitals, letters } from "../words/text.js";
import { gloss, linkedRung, veiledRung } from "./defined-ladder.js";
import { el } from "./dom.js";
import { avoidWord } from "./question.js";
import { markedTiles, railed } from "./tiles.js";
import { vocabularyInLink } from "./vocabulary.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @import { Question } from "../words/answers.js" */

/**
 * Return a ladder that answers a question. A veiled rung that was not typed is dots, and a button
 * that spells it.
 * @param {WordGraph} graph
 * @param {Question} question
 * @param {string[]} words
 */
export function solvedLadder(graph, question, words) {
  const rungs = words.map((word, move) => {
    const isGiven = typedWords(question).includes(word);
    const marks = { isGiven, changed: newPositions(words, move) };
    const spelt = () => {
      const href = linkTo("explorer.html", { word, words: vocabularyInLink() });
      return el(
        "li",
        {},
        linkedRung(graph, word, markedTiles(word, marks), href),
        gloss(homeOf(graph, word), word, tagsOf(question, words, move)),
        isGiven ? null : avoidButton(word),
      );
    };
    const isHidden = graph.ratingOf(word)?.veiled && !isGiven;
    return isHidden ? veiledRung(word, spelt) : spelt();
  });
  const longest = Math.max(...words.map((word) => letters(word).length));
  const ladder = railed(longest, rungs);
  ladder.classList.add("solved");
  ladder.classList.toggle("bare", !site.defined.length);
  ladder.style.setProperty("--longest", String(longest));
  return ladder;
}

/**
 * Return tags that say that a rung was set, or that its move did more than change a letter.
 * @param {Question} question
 * @param {string[]} words
 * @param {number} rung
 */
function tagsOf(question, words, rung) {
  const texts = [];
  if (rung in question.rungs) {
    texts.push(say("solver.rung_number", { rung }));
  }
  const move = rung > 0 ? moveBetween(words[rung - 1], words[rung]) : null;
  if (move && move.kind !== "change") {
    texts.push(say(`solver.move_${move.kind}`));
  }
  return texts.map((text) => el("span", { class: "tag plain" }, text));
}

/** @param {string} word */
function avoidButton(word) {
  const label = say("solver.avoid", { word: capitals(word) });
  const attributes = { type: "button", class: "round avoider", title: label, "aria-label": label };
  return el("button", { ...attributes, click: () => avoidWord(word) }, "×");
}
