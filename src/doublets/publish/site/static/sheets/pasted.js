/** What a teacher has pasted or typed: a week's words with any clues, or ladders. */

import { fold } from "../words/text.js";

const ENTRY = /[\p{L}\p{M}]+(?:['’\u200c-\u200d-][\p{L}\p{M}]+)*/gu;
const RUNG = /[\p{L}\p{M}]+(?:['’\u200c\u200d][\p{L}\p{M}]+)*/gu;
const CLUED = /^[^\p{L}]*([\p{L}\p{M}'’-]+)(?: *:| +[-–—=] )\s*(\S.*)$/u;
const PHRASE = /\p{L}[^,;\t]*/gu;
const LAST_AND = /(,[^,]*) and (?=[^,\s]+\s*$)/;
const BLANK = "____";

/** @param {string} text */
const entriesIn = (text) => fold(text).match(ENTRY) ?? [];

/** Say whether a line has one word, and perhaps its clue. @param {string} line */
const isRow = (line) =>
  CLUED.test(line) || (entriesIn(line).length === 1 && !/\p{L}.*[\d:]/u.test(line));

/**
 * Return a pasted list's folded entries, those that are no plain word included, each with its clue
 * or "". Spaces part words, unless most lines have one word each: then "Week 12" is one entry.
 * @param {string} text @returns {Map<string, string>}
 */
export function weekIn(text) {
  const lines = text.split(/\r?\n/).filter((line) => entriesIn(line).length);
  const week = new Map();
  if (2 * lines.filter(isRow).length <= Math.max(2, lines.length)) {
    for (const word of entriesIn(text.replace(LAST_AND, "$1 "))) week.set(word, "");
    return week;
  }
  for (const line of lines) {
    if (isRow(line)) week.set(entriesIn(line)[0], line.match(CLUED)?.[2].trim() ?? "");
    else for (const entry of fold(line).match(PHRASE) ?? []) week.set(entry.trim(), "");
  }
  return week;
}

/** Return the entries of each line that has any. @param {string} text */
export const laddersIn = (text) =>
  fold(text)
    .split("\n")
    .map((line) => [...(line.match(RUNG) ?? [])])
    .filter((ladder) => ladder.length);

/** Return a teacher's clue with a blank where it spells its word. @param {string} word @param {string} clue */
export const blanked = (word, clue) =>
  clue.replace(/[\p{L}\p{M}]+/gu, (piece) => (fold(piece) === word ? BLANK : piece));
