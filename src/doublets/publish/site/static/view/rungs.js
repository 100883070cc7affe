/** The solver's ladder under any rule: each rung with its move marked, its meaning and its buttons. */

import { linkTo } from "../address.js";
import { say } from "../say.js";
import { site } from "../site.js";
import { typedWords } from "../words/answers.js";
import { homeOf, moveBetween } from "../words/rules.js";
import { capitals, letters } from "../words/text.js";
import { el, spoken } from "./dom.js";
import { avoid } from "./question.js";
import { meaning, railed, tiles, veiled, veiledRung } from "./tiles.js";
import { vocabularyInLink } from "./vocabulary.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @import { Question } from "../words/answers.js" */

/** A veiled rung that was not typed is dots, and a button that spells it. @param {WordGraph} graph @param {Question} question @param {string[]} words */
export function solvedLadder(graph, question, words) {
  const rungs = words.map((word, move) => {
    const isGiven = typedWords(question).includes(word);
    const { kind, positions } = moveBetween(words[Math.max(0, move - 1)], word);
    const row = (/** @type {string} */ shown) =>
      tiles(shown, (at) => (isGiven ? "given" : positions.includes(at) ? "changed" : ""));
    const tags = [
      move in question.rungs && say("solver.rung_number", { rung: move }),
      kind !== "change" && say(`solver.move_${kind}`),
    ].flatMap((text) => (text ? [el("span", { class: "tag plain" }, text), " "] : []));
    const spelt = () => rung(graph, word, row(word), tags, !isGiven);
    if (isGiven || !graph.ratingOf(word)?.veiled) return spelt();
    return veiledRung(row(veiled(graph, word)), spelt);
  });
  const longest = Math.max(...words.map((word) => letters(word).length));
  const ladder = railed(longest, rungs);
  ladder.classList.add("solved");
  ladder.classList.toggle("bare", !site.defined.length);
  ladder.style.setProperty("--longest", String(longest));
  return ladder;
}

/** @param {WordGraph} graph @param {string} word @param {Node} row @param {(Node | string)[]} tags @param {boolean} mayAvoid */
function rung(graph, word, row, tags, mayAvoid) {
  const href = linkTo("explorer.html", { word, words: vocabularyInLink() });
  const [title, label] = ["ladder.explore", "solver.avoid"].map((code) =>
    say(code, { word: capitals(word) }),
  );
  const rare = graph.ratingOf(word)?.rare && el("span", { class: "tag" }, say("ladder.rare"));
  const looks = { type: "button", class: "round avoider", title: label, "aria-label": label };
  return el(
    "li",
    {},
    graph.numbers.has(word)
      ? el("a", { class: "rung", href, title }, row, spoken(word))
      : el("span", { class: "rung" }, row, spoken(word)),
    el("span", { class: "gloss" }, ...tags, rare, rare && " ", meaning(homeOf(graph, word), word)),
    mayAvoid && el("button", { ...looks, click: () => avoid(word) }, "×"),
  );
}
