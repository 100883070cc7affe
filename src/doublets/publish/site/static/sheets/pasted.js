/**
 * A week's words, as a teacher pastes them from a newsletter. This is the JavaScript version of
 * pasted.py, which explains the rules. A line that they cannot settle is left out, since the page
 * shows what was read and what was skipped, for the teacher to add to.
 */

import { fold } from "../words/text.js";
import {
  announcesWords,
  halves,
  isCapital,
  isEntry,
  isHeadingWord,
  lineOf,
  SEPARATOR,
} from "./pasted-lines.js";

/** @import { Line } from "./pasted-lines.js" */
/** @typedef {{text: string, isMarked: boolean}} Piece `isMarked` if after a number or a bullet. */

const HEADER = /^\s*(?:word|spelling)s?(?:[\t,;| ]+(?:clue|definition|meaning|sentence)s?)?\s*$/i;
const LINE_END = /[\n\r\v\f\x85\u2028\u2029]/;
const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202c\u2060\ufeff]/g;
const STARRED_WORD = /^[^*]*[^*\s]\*/;
const FOOTNOTE = /^\s*\*[^*\s][^*]*$/;
const FIRST_MARK = /^\s*(?:[-–—*+>]\s|-(?=\S{3})|[a-zA-Z]\.\s)/;
const MARK = /[•◦▪●○■□☐✓➢·\uf0b7]|(?:^|\s)\(?(?:\d{1,2} ?[.)](?!\d)|[a-zA-Z]\)(?=\s))/;
const TABLE_ROW = /^\s*\d{1,2}\s(?!\.|Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)/;
const BARE_NUMBER = /(?:^|\s)\d{1,2}\s/g;
/** The space before a well-known label, or before a sentence that ends in a list. */
const BREAK_IN_LINE =
  /\s(?=(?:Name|Date|Group|Test|Class|Challenge|Bonus)(?: \S+)?:|(?:Challenge|Bonus) Words)|(?<=[.!?])\s(?=[^.!?:]*:[^.]*,)/;
const LABEL_CELL = /^(Challenge|Bonus|Review)(?:\t|\s\s)/;
const CELL_EDGE = /[\t|]/;
const WIDE_GAP = /\t|\s\s/;

/**
 * Return a paste's folded entries in order, each with its clue or "".
 * @param {string} text
 */
export const weekIn = (text) => pasteIn(text).week;

/**
 * Return a paste's entries, and each piece that has letters and gave no entry.
 * @param {string} text
 * @returns {{week: Map<string, string>, skipped: string[]}}
 */
export function pasteIn(text) {
  const { body, asides } = bodyAndAsides(text);
  const pieces = piecesOf(body);
  const gap = gapBeforeClues(pieces);
  const asTyped = pieces.map((piece) => lineOf(piece, gap));
  const isSpaced = isMostlySpaced(asTyped);
  const lines = isSpaced ? asTyped : asTyped.map(withPhrase);
  const marked = lines.filter((line, place) => pieces[place].isMarked && line.words.length > 0);
  const isNumbered = marked.length > 1;
  const headings = headingsOf(lines);

  const week = new Map();
  const skipped = [];
  let isUnderLabel = false;
  for (const [place, line] of lines.entries()) {
    if (line.words.length === 0) {
      isUnderLabel = week.size > 0 && announcesWords(pieces[place].text);
    }
    const isHeading = headings.has(line);
    const isAnnounced = line.isAnnounced || (isUnderLabel && !isHeading);
    const isInForm = !isNumbered && !isHeading && (isSpaced || !line.isSpaced);
    if (line.words.length > 0 && (pieces[place].isMarked || isAnnounced || isInForm)) {
      addTo(week, line);
    } else {
      skipped.push(pieces[place].text);
    }
  }
  return { week, skipped: [...skipped, ...asides].filter((each) => /\p{L}/u.test(each)) };
}

/**
 * @param {Map<string, string>} week
 * @param {Line} line
 */
function addTo(week, { words, clue = "" }) {
  for (const entry of words) {
    const word = fold(entry.replaceAll("’", "'"));
    week.set(word, week.get(word) || clue);
  }
}

/**
 * Return text from which `weekIn` reads exactly these entries.
 * @param {Map<string, string>} week
 */
export const weekAsText = (week) =>
  [...week].map(([word, clue]) => (clue ? `• ${word}: ${clue}` : `• ${word}`)).join("\n");

/** @param {Line[]} lines */
const wordCount = (lines) => lines.flatMap((line) => line.words).length;

/**
 * Say whether a single space is what parts most of the words.
 * @param {Line[]} lines
 */
function isMostlySpaced(lines) {
  const sure = lines.filter((line) => line.words.length > 0 && !line.mayBeHeading);
  const likely = sure.length > 0 ? sure : lines;
  return 2 * wordCount(likely.filter((line) => line.isSpaced)) > wordCount(likely);
}

/**
 * Take two words with a space between them as one entry, such as "ice cream".
 * @param {Line} line
 */
function withPhrase(line) {
  if (line.isSpaced && line.words.length === 2 && !line.isAnnounced) {
    return { ...line, words: [line.words.join(" ")], isSpaced: false };
  }
  return line;
}

/**
 * Return what two lines of one list have in common.
 * @param {Line} line
 */
function formOf({ words, clue }) {
  const text = words.join("");
  const isInCapitals = text.length > 1 && /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
  return JSON.stringify([words.length, Boolean(clue) || text.includes(" "), isInCapitals]);
}

/**
 * Return the headings: the lines that may be headings, and are unlike the list beside them.
 * @param {Line[]} lines
 * @returns {Set<Line>}
 */
function headingsOf(lines) {
  const sure = wordCount(lines.filter((line) => !line.mayBeHeading));
  const doubtful = wordCount(lines.filter((line) => line.mayBeHeading && !isField(line)));
  if (sure === 0 || doubtful > sure) {
    return new Set(); // as when every word has a capital
  }
  /** @type {Line[][]} */
  const groups = [];
  for (const line of lines) {
    const alike = groups.at(-1);
    if (alike && formOf(alike[0]) === formOf(line)) {
      alike.push(line);
    } else {
      groups.push([line]);
    }
  }
  const headings = groups.flatMap((alike) => {
    const isList = alike.some((line) => !line.mayBeHeading);
    return alike.filter((line) => line.mayBeHeading && (isField(line) || !isList));
  });
  return new Set(headings);
}

/**
 * Say whether a line is like "Homework" or "test: Friday".
 * @param {Line} line
 */
const isField = ({ words }) => words.length === 1 && isHeadingWord(words[0]);

/**
 * Return a paste's lines, and apart from them its comments and footnotes.
 * @param {string} text
 */
function bodyAndAsides(text) {
  const plain = text
    .replace(INVISIBLE, "")
    .replace(/\p{Zs}/gu, " ")
    .replace(/[，、،]/g, ",")
    .replaceAll("；", ";");
  const lines = plain.split(LINE_END).filter((line) => line.trim());
  if (lines.length > 0 && HEADER.test(lines[0])) {
    lines.shift();
  }
  const hasStars = lines.some((line) => STARRED_WORD.test(line));
  const body = [];
  const asides = [];
  for (const line of lines) {
    const isComment = line.trimStart().startsWith("#");
    if (isComment || (hasStars && FOOTNOTE.test(line))) {
      asides.push(line.trim());
    } else {
      body.push(line);
    }
  }
  return { body, asides };
}

/** @param {string[]} lines */
function piecesOf(lines) {
  /** @type {Piece[]} */
  const pieces = [];
  for (const line of lines) {
    let marked = line.replace(LABEL_CELL, "$1: ").replace(FIRST_MARK, "•");
    if (TABLE_ROW.test(line)) {
      marked = marked.replace(BARE_NUMBER, "•"); // its numbers have no full stops
    }
    for (const [place, stretch] of marked.split(MARK).entries()) {
      const [first, ...others] = partsOf(stretch.trim());
      pieces.push({ text: first.trim(), isMarked: place > 0 });
      pieces.push(...others.map((each) => ({ text: each.trim(), isMarked: false })));
    }
  }
  return pieces.filter((piece) => piece.text);
}

/**
 * Cut a text before each label, and into cells if it is a table's row that has no word first.
 * @param {string} text
 */
function partsOf(text) {
  const [first] = halves(text, SEPARATOR);
  const cells = isEntry(first) ? [text] : text.split(CELL_EDGE);
  return cells.flatMap((cell) => cell.split(BREAK_IN_LINE));
}

/**
 * Return what parts two columns, if the first has words and most of the second has phrases.
 * @param {Piece[]} pieces
 */
function gapBeforeClues(pieces) {
  const gaps = [
    { gap: WIDE_GAP, fewest: 1 },
    { gap: SEPARATOR, fewest: 2 },
  ];
  for (const { gap, fewest } of gaps) {
    const seconds = pieces
      .map((piece) => halves(piece.text, gap))
      .filter(([word, rest]) => rest && isEntry(word) && !(isCapital(word) && announcesWords(word)))
      .map(([, rest]) => rest.split(SEPARATOR)[0].trim());
    const phrases = seconds.filter((second) => second.includes(" "));
    if (phrases.length >= fewest && 2 * phrases.length >= seconds.length) {
      return gap;
    }
  }
  return null;
}
