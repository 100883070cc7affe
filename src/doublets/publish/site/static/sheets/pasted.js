/** What a teacher has pasted or typed: a week's words with any clues, or ladders. */

import { fold } from "../words/text.js";

/** A word, which may have apostrophes or hyphens in it. */
const ENTRY = /[\p{L}\p{M}]+(?:['’\u200c-\u200d-][\p{L}\p{M}]+)*/gu;
/** A word of a typed ladder. Here a hyphen separates two rungs. */
const RUNG = /[\p{L}\p{M}]+(?:['’\u200c\u200d][\p{L}\p{M}]+)*/gu;
/** A line such as "3. rain: wet weather". The groups are the word and its clue. */
const CLUED = /^[^\p{L}]*([\p{L}\p{M}'’-]+)(?: *:| +[-–—=] )\s*(\S.*)$/u;
/** A line such as "Week 12" or "Spellings:". */
const HEADING = /\p{L}.*[\d:]/u;
/** The text up to a comma, a semicolon or a tab. */
const PHRASE = /\p{L}[^,;\t]*/gu;
/** The "and" of "rain, train and day". */
const LAST_AND = /(,[^,]*) and (?=[^,\s]+\s*$)/;
const BLANK = "____";

/** @param {string} text */
const entriesIn = (text) => fold(text).match(ENTRY) ?? [];

/**
 * Say whether a line has one word, and perhaps its clue.
 * @param {string} line
 */
const isRow = (line) => CLUED.test(line) || (entriesIn(line).length === 1 && !HEADING.test(line));

/**
 * Return a pasted list's folded entries, each with its clue or "". An entry need not be a plain
 * word.
 * Spaces separate entries, unless most lines have one word each: then "Week 12" is one entry.
 * @param {string} text
 * @returns {Map<string, string>}
 */
export function weekIn(text) {
  const lines = text.split(/\r?\n/).filter((line) => entriesIn(line).length);
  const week = new Map();
  const rows = lines.filter(isRow).length;
  const isColumn = rows > 1 && rows > lines.length / 2;
  if (!isColumn) {
    for (const word of entriesIn(text.replace(LAST_AND, "$1 "))) {
      week.set(word, "");
    }
    return week;
  }
  for (const line of lines) {
    if (isRow(line)) {
      const [word] = entriesIn(line);
      const clue = line.match(CLUED)?.[2] ?? "";
      week.set(word, clue.trim());
    } else {
      for (const entry of fold(line).match(PHRASE) ?? []) {
        week.set(entry.trim(), "");
      }
    }
  }
  return week;
}

/**
 * Return the entries of each line that has any.
 * @param {string} text
 */
export const laddersIn = (text) =>
  fold(text)
    .split("\n")
    .map((line) => [...(line.match(RUNG) ?? [])])
    .filter((ladder) => ladder.length);

/**
 * Return a teacher's clue with a blank where it spells its word.
 * @param {string} word
 * @param {string} clue
 */
export const blanked = (word, clue) =>
  clue.replace(/[\p{L}\p{M}]+/gu, (piece) => (fold(piece) === word ? BLANK : piece));
