/**
 * The solver's form: the question that it holds, what is wrong with it, and its place in a link.
 */

import { say } from "../say.js";
import { site } from "../site.js";
import { typedWords } from "../words/answers.js";
import { RULES } from "../words/moves.js";
import { capitals, fold, isWord, letters, wordsIn } from "../words/text.js";
import { fill, one, part } from "./dom.js";
import { chooseVocabulary, vocabulary, vocabularyInLink } from "./vocabulary.js";

/** @import { Question } from "../words/answers.js" */

const MOST_MOVES = 200;
const MOST_RUNGS = 40;
/** What people type for "any letter", besides a question mark. */
const WILDCARD = /[_.*？]/g;
/** A set rung in a link, such as "3-_e__". The groups are its number and its pattern. */
const RUNG_IN_LINK = /(\d*)[-=]([^\s,]+)/g;

const startField = one("from", HTMLInputElement);
const endField = one("to", HTMLInputElement);
const avoidField = one("avoid", HTMLInputElement);
const movesField = one("moves", HTMLInputElement);

/** Tell the page that the question has changed, as typing would. */
const announce = () => part("question").dispatchEvent(new Event("input"));

/** Return each set rung's number and pattern, as typed. A row with no pattern asks nothing. */
function typedRungs() {
  const rows = [...part("set-rungs").children].map((row) => {
    const [numberField, patternField] = row.querySelectorAll("input");
    return {
      rung: numberField.value.trim().normalize("NFKC"),
      pattern: fold(patternField.value.trim().replace(WILDCARD, "?")),
    };
  });
  return rows.filter(({ pattern }) => pattern !== "");
}

/**
 * Return the question that the form holds.
 * @returns {Question}
 */
export function asked() {
  const moves = movesField.value.trim().normalize("NFKC");
  return {
    start: fold(startField.value.trim()),
    end: fold(endField.value.trim()),
    avoid: [...new Set(wordsIn(avoidField.value))],
    vocabulary: vocabulary(),
    allow: RULES.filter((rule) => one(rule, HTMLInputElement).checked),
    moves: moves === "" ? null : Number(moves),
    rungs: Object.fromEntries(typedRungs().map(({ rung, pattern }) => [Number(rung), pattern])),
  };
}

/**
 * Return what stops a question from being answered, or "".
 * @param {Question} question
 */
export const flaw = (question) =>
  flawInWords(question) || flawInNumbers(question) || flawInRungs(question);

/** @param {Question} question */
function flawInWords(question) {
  const { start, end } = question;
  const resizes = question.allow.includes("resize");
  if (!start || !end) {
    return say(resizes ? "solver.prompt_any" : "solver.prompt");
  }
  if (!isWord(start) || !isWord(end)) {
    return say("typed.not_letters");
  }
  const startLength = letters(start).length;
  const endLength = letters(end).length;
  if (startLength !== endLength && !resizes) {
    const ends = { start: capitals(start), end: capitals(end) };
    return say("solver.lengths_differ", { ...ends, count: startLength, other: endLength });
  }
  if (!site.lengths.includes(endLength)) {
    return say("typed.no_such_length", { count: endLength });
  }
  const clash = question.avoid.find((word) => typedWords(question).includes(word));
  return clash ? say("solver.used_and_avoided", { word: capitals(clash) }) : "";
}

/** @param {number} number */
const isMoveCount = (number) => Number.isInteger(number) && number > 0 && number <= MOST_MOVES;

/** @param {Question} question */
function flawInNumbers({ moves }) {
  // The question has each rung only once, so a repeat must be looked for in the form.
  const numbers = typedRungs().map(({ rung }) => Number(rung));
  const hasBadMoves = moves !== null && !isMoveCount(moves);
  if (hasBadMoves || !numbers.every(isMoveCount)) {
    return say("solver.bad_number", { most: MOST_MOVES });
  }
  const twice = numbers.find((rung, at) => numbers.indexOf(rung) !== at);
  return twice ? say("solver.rung_twice", { rung: twice }) : "";
}

/** @param {Question} question */
function flawInRungs({ start, allow, moves, rungs }) {
  const count = letters(start).length;
  for (const [rung, pattern] of Object.entries(rungs)) {
    if (moves !== null && Number(rung) > moves) {
      return say("solver.rung_beyond", { rung, count: moves });
    }
    if (!isWord(pattern.replaceAll("?", "a"))) {
      return say("solver.bad_pattern");
    }
    if (!allow.includes("resize") && letters(pattern).length !== count) {
      return say("solver.pattern_length", { rung, count });
    }
  }
  return "";
}

/** Return the form as the fields of a link. */
export function linkFields() {
  const { start, end, avoid, allow } = asked();
  return {
    from: start,
    to: end,
    words: vocabularyInLink(),
    avoid: avoid.join(" "),
    allow: allow.join(" "),
    moves: movesField.value.trim(),
    rungs: typedRungs()
      .map(({ rung, pattern }) => `${rung}-${pattern.replaceAll("?", "_")}`)
      .join(" "),
  };
}

/**
 * Fill the form in from a link.
 * @param {(name: string) => string} field
 */
export function fillIn(field) {
  for (const input of [startField, endField, avoidField, movesField]) {
    input.value = field(input.id).slice(0, input.maxLength);
  }
  chooseVocabulary(field("words"));
  for (const rule of RULES) {
    one(rule, HTMLInputElement).checked = field("allow").includes(rule);
  }
  const rungs = [...field("rungs").matchAll(RUNG_IN_LINK)].slice(0, MOST_RUNGS);
  const rows = rungs.map(([, rung, pattern]) => rungRow(rung, pattern.replaceAll("_", "?")));
  fill(part("set-rungs"), ...rows);
  if (field("allow") || field("moves") || field("rungs")) {
    one("more", HTMLDetailsElement).open = true;
  }
}

/**
 * Add a word to those that the ladder must avoid.
 * @param {string} word
 */
export function avoidWord(word) {
  avoidField.value = [...asked().avoid, word].join(" ");
  announce();
}

/**
 * @param {string} rung
 * @param {string} pattern
 */
function rungRow(rung, pattern) {
  const copy = document.importNode(one("rung-row", HTMLTemplateElement).content, true);
  const [row] = copy.children;
  const [numberField, patternField] = row.querySelectorAll("input");
  numberField.value = rung;
  patternField.value = pattern;
  row.querySelector("button")?.addEventListener("click", () => {
    row.remove();
    part("add-rung").focus();
    announce();
  });
  return row;
}

part("add-rung").addEventListener("click", () => {
  const fields = [...part("set-rungs").querySelectorAll("input")];
  const highest = Math.max(1, ...fields.map((field) => Number(field.value) || 0));
  const row = rungRow(String(highest + 1), "");
  const [, pattern] = row.querySelectorAll("input");
  pattern.placeholder = "?".repeat(letters(asked().start).length);
  part("set-rungs").append(row);
  pattern.focus();
});

part("swap").addEventListener("click", () => {
  [startField.value, endField.value] = [endField.value, startField.value];
  announce();
});
