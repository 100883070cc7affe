/** The solver's form: the question that it holds, what is wrong with it, and its place in a link. */

import { say } from "../say.js";
import { site } from "../site.js";
import { RULES } from "../words/rules.js";
import { capitals, fold, isWord, letters, wordsIn } from "../words/text.js";
import { fill, one, part } from "./dom.js";
import { chooseVocabulary, vocabulary, vocabularyInLink } from "./vocabulary.js";

/** @import { Question } from "../words/answers.js" */

const [MOST_MOVES, MOST_RUNGS] = [200, 40];
const [from, to, avoided, length] = ["from", "to", "avoid", "moves"].map((id) =>
  one(id, HTMLInputElement),
);
const announce = () => part("question").dispatchEvent(new Event("input"));

/** Return each set rung's number and pattern, as typed. A row with no pattern asks nothing. */
const typedRungs = () =>
  [...part("set-rungs").children]
    .map((row) => [...row.querySelectorAll("input")].map((field) => field.value.trim()))
    .map(([rung, pattern]) => [rung.normalize("NFKC"), fold(pattern.replace(/[_.*？]/g, "?"))])
    .filter(([, pattern]) => pattern);

/** @returns {Question} */
export function asked() {
  const [start, end] = [from, to].map((field) => fold(field.value.trim()));
  return {
    start,
    end,
    avoid: [...new Set(wordsIn(avoided.value))],
    vocabulary: vocabulary(),
    allow: RULES.filter((rule) => one(rule, HTMLInputElement).checked),
    moves: length.value.trim() ? Number(length.value.normalize("NFKC")) : null,
    rungs: Object.fromEntries(typedRungs().map(([rung, pattern]) => [Number(rung), pattern])),
  };
}

/** Return what stops a question from being answered, if anything does. @param {Question} question */
export function flaw({ start, end, avoid, allow, moves, rungs }) {
  const resizes = allow.includes("resize");
  if (!start || !end) return say(resizes ? "solver.prompt_any" : "solver.prompt");
  if (!isWord(start) || !isWord(end)) return say("typed.not_letters");
  const [count, other] = [start, end].map((word) => letters(word).length);
  if (count !== other && !resizes) {
    const ends = { start: capitals(start), end: capitals(end) };
    return say("solver.lengths_differ", { ...ends, count, other });
  }
  if (!site.lengths.includes(other)) return say("typed.no_such_length", { count: other });
  const clash = avoid.find((word) => [start, end, ...Object.values(rungs)].includes(word));
  if (clash) return say("solver.used_and_avoided", { word: capitals(clash) });
  const numbers = typedRungs().map(([rung]) => Number(rung));
  if (![moves ?? 1, ...numbers].every((n) => Number.isInteger(n) && n > 0 && n <= MOST_MOVES)) {
    return say("solver.bad_number", { most: MOST_MOVES });
  }
  const twice = numbers.find((rung, at) => numbers.indexOf(rung) !== at);
  if (twice) return say("solver.rung_twice", { rung: twice });
  for (const [rung, pattern] of Object.entries(rungs)) {
    if (moves && Number(rung) > moves) return say("solver.rung_beyond", { rung, count: moves });
    if (!isWord(pattern.replaceAll("?", "a"))) return say("solver.bad_pattern");
    if (!resizes && letters(pattern).length !== count) {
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
    moves: length.value.trim(),
    rungs: typedRungs()
      .map(([rung, pattern]) => `${rung}-${pattern.replaceAll("?", "_")}`)
      .join(" "),
  };
}

/** Fill the form in from a link. @param {(name: string) => string} field */
export function fillIn(field) {
  for (const input of [from, to, avoided, length]) {
    input.value = field(input.id).slice(0, input.maxLength);
  }
  chooseVocabulary(field("words"));
  for (const rule of RULES) one(rule, HTMLInputElement).checked = field("allow").includes(rule);
  const rungs = [...field("rungs").matchAll(/(\d*)[-=]([^\s,]+)/g)].slice(0, MOST_RUNGS);
  fill(
    part("set-rungs"),
    ...rungs.map(([, rung, text]) => rungRow(rung, text.replaceAll("_", "?"))),
  );
  if (["allow", "moves", "rungs"].some(field)) one("more", HTMLDetailsElement).open = true;
}

/** @param {string} word */
export function avoid(word) {
  avoided.value = [...asked().avoid, word].join(" ");
  announce();
}

/** @param {string} rung @param {string} pattern */
function rungRow(rung, pattern) {
  const copy = document.importNode(one("rung-row", HTMLTemplateElement).content, true);
  const [row, [number, text]] = [copy.children[0], copy.querySelectorAll("input")];
  [number.value, text.value] = [rung, pattern];
  row.querySelector("button")?.addEventListener("click", () => {
    row.remove();
    part("add-rung").focus();
    announce();
  });
  return row;
}

part("add-rung").addEventListener("click", () => {
  const taken = [...part("set-rungs").querySelectorAll("input")].map((f) => Number(f.value) || 0);
  const row = rungRow(String(Math.max(1, ...taken) + 1), "");
  const [, pattern] = row.querySelectorAll("input");
  pattern.placeholder = "?".repeat(letters(asked().start).length);
  part("set-rungs").append(row);
  pattern.focus();
});

part("swap").addEventListener("click", () => {
  [from.value, to.value] = [to.value, from.value];
  announce();
});
