/**
 * A week's words, as a teacher pastes them from a newsletter. This is the JavaScript version of
 * pasted.py, which explains the rules.
 */

import { fold, isWord, letters } from "../words/text.js";

// The words of headings. A list's label announces words, and a field's announces something else.
const LIST_LABELS =
  "spellings?|words|list|challenges?|bonus|extension|mots|palabras|lernwörter|wörter";
const FIELD_LABELS =
  "name|date|group|test|class|teacher|due|homework|week|year|grade|term|unit|lesson" +
  "|nom|groupe|semaine|nombre|fecha|grupo|semana|datum|gruppe|woche";
const LIST_LABEL = new RegExp(`^(?:${LIST_LABELS})$`, "i");
const LABEL = new RegExp(`^(?:${LIST_LABELS}|${FIELD_LABELS})$`, "i");
const EXTRA_LABEL = /challenge|bonus|extension/i;
const WORDS_LABEL = new RegExp(`(?:^| )(?:word|${LIST_LABELS})$`, "i");
const SOUNDS_LABEL = /^(?:sound|phoneme|grapheme|pattern|digraph|rule|focus)s?$/i;
const CONSONANTS = /^[b-df-hj-np-tv-xz]+$/i;
const HEADER = /^\s*(?:word|spelling)s?(?:[\t,;| ]+(?:clue|definition|meaning|sentence)s?)?\s*$/i;
/** Words that a sentence can hardly do without. */
const SMALL_WORDS = /^(?:the|a|an|and|are|is|of|on|in|to|for|with|this|your|our|will|be)$/;

const LINE_END = /[\n\r\v\f\x85\u2028\u2029]/;
const INVISIBLE = /[\xad\u200b\u200e\u200f\u202a-\u202c\u2060\ufeff]/g;
const STARRED_WORD = /^[^*]*[^*\s]\*/;
const FOOTNOTE = /^\s*\*[^*\s][^*]*$/;
const FIRST_MARK = /^\s*(?:[-–—*+>]\s|-(?=\S{3})|[a-zA-Z]\.\s)/;
const MARK = /[•◦▪●○■□☐✓➢·\uf0b7]|(?:^|\s)\(?(?:\d{1,2}[.)](?!\d)|[a-zA-Z]\)(?=\s))/;
const TABLE_ROW = /^\s*\d{1,2}\s(?!Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)/;
const BARE_NUMBER = /(?:^|\s)\d{1,2}\s/g;
/** The space before a well-known label, or before a sentence that ends in a list. */
const LABEL_IN_LINE =
  /\s(?=(?:Name|Date|Group|Test|Class|Challenge|Bonus)(?: \S+)?:)|(?<=[.!?])\s(?=[^.!?:]*:[^.]*,)/;
/** What stands between a word and its clue, or a label and its list. */
const LINK = /:-?|\s[-–—=]\s|[-–—]\s|—/;
const CELL_GAP = /\t|\s\s/;
const SEPARATOR = /[,;|\t→]|\s\s|\s\/\s|(?<=\S)\/(?=\S)/;
const BRACKETS = /\([^()]*\)/g;
const PLAIN_REMARK = /\(([^()_/+\d]+)\)/;
/** A sound, a count or a part of speech. */
const NOTE = /^(?:\/.*|.*\d.*|(?:n|v|adj|adv)\.,?)$/;
const LAST_AND = /(,[^,]*) (?:and|&) (?=[^,\s]+\s*$)/;
const EDGES = /^[*"“‘']+|[*"”’'.!?]+$/g;

/** @typedef {{text: string, isMarked: boolean}} Piece `isMarked` if after a number or a bullet. */
/**
 * What a piece holds.
 * @typedef {object} Reading
 * @property {string[][]} entries Each as it was typed, with its clue or "".
 * @property {boolean} [isAnnounced] Whether a label says that these are words.
 * @property {boolean} [mayBeHeading] Whether it could as well be a heading, by its capital or place.
 */

/**
 * Return a paste's folded entries in order, each with its clue or "".
 * @param {string} text
 * @returns {Map<string, string>}
 */
export function weekIn(text) {
  const readings = readingsOf(text);
  const filled = readings.filter((each) => each.entries.length > 0);
  const isNumbered = filled.filter((each) => each.isMarked).length > 1;
  const certain = filled.filter((each) => !each.mayBeHeading);
  const certainEntries = certain.flatMap((each) => each.entries);
  const isLowerCase = certainEntries.filter(([word]) => !isCapital(word)).length > 1;
  const shapes = new Set(certain.map(shapeOf));

  const week = new Map();
  let isUnderLabel = false;
  for (const each of readings) {
    if (each.entries.length === 0) {
      isUnderLabel = EXTRA_LABEL.test(each.text);
      continue;
    }
    // Among small letters a capital begins a heading, unless the piece is like the others.
    const isHeading = each.mayBeHeading && isLowerCase && !shapes.has(shapeOf(each));
    if (isHeading && !each.isMarked) {
      continue;
    }
    if (isNumbered && !(each.isMarked || each.isAnnounced || isUnderLabel)) {
      continue;
    }
    for (const [entry, clue] of each.entries) {
      const word = fold(entry.replaceAll("’", "'"));
      week.set(word, week.get(word) || clue);
    }
  }
  return week;
}

/**
 * Return text from which `weekIn` reads exactly these entries.
 * @param {Map<string, string>} week
 */
export const weekAsText = (week) =>
  [...week].map(([word, clue]) => (clue ? `• ${word}: ${clue}` : `• ${word}`)).join("\n");

/**
 * Say whether a text is one word, which may have apostrophes or hyphens inside it.
 * @param {string} text
 */
export const isEntry = (text) => text.split(/['’-]/).every(isWord);

/**
 * Return each piece of a paste, with what it holds.
 * @param {string} text
 */
function readingsOf(text) {
  const pieces = piecesOf(text);
  const gap = gapBeforeClues(pieces);
  const loneWords = pieces.filter((piece) => isEntry(piece.text)).length;
  const isColumn = loneWords > 1 && 2 * loneWords >= pieces.length;
  const readings = pieces.map((piece) => ({ ...piece, ...read(piece, gap, { isColumn }) }));
  for (const each of readings.slice(0, headingLength(readings))) {
    each.mayBeHeading = true;
  }
  return readings;
}

/**
 * Return how many pieces come before the last heading that is above all the small letters.
 * @param {(Piece & Reading)[]} readings
 */
function headingLength(readings) {
  let length = 0;
  for (const [place, { entries, mayBeHeading, isMarked }] of readings.entries()) {
    if (entries.length === 0 || mayBeHeading) {
      length = place;
    } else if (isMarked || entries.length > 1 || !isCapital(entries[0][0])) {
      break;
    }
  }
  return length;
}

/**
 * Return what two pieces of one list have in common: a clue, or their number of words.
 * @param {Reading} reading
 */
function shapeOf({ entries, mayBeHeading }) {
  if (entries[0][1]) {
    return "clued";
  }
  const isTitle = entries.length < 3 || isInCapitals(entries[0][0]);
  return mayBeHeading && isTitle ? "heading" : String(entries.length);
}

/** @param {string} text */
function piecesOf(text) {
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
  /** @type {Piece[]} */
  const pieces = [];
  for (const line of lines) {
    const isComment = line.trimStart().startsWith("#");
    if (isComment || (hasStars && FOOTNOTE.test(line))) {
      continue;
    }
    let marked = line.replace(FIRST_MARK, "•");
    if (TABLE_ROW.test(line)) {
      marked = marked.replace(BARE_NUMBER, "•"); // its numbers have no full stops
    }
    for (const [place, stretch] of marked.split(MARK).entries()) {
      const [first, ...labelled] = stretch.trim().split(LABEL_IN_LINE);
      pieces.push({ text: first.trim(), isMarked: place > 0 });
      pieces.push(...labelled.map((each) => ({ text: each.trim(), isMarked: false })));
    }
  }
  return pieces.filter((piece) => piece.text);
}

/**
 * Return what parts two columns, if the first has words and the second has their clues.
 * @param {Piece[]} pieces
 */
function gapBeforeClues(pieces) {
  const gaps = [
    { gap: CELL_GAP, fewest: 1 },
    { gap: SEPARATOR, fewest: 2 },
  ];
  for (const { gap, fewest } of gaps) {
    const seconds = pieces
      .map((piece) => halves(piece.text, gap))
      .filter(([first, rest]) => rest && isEntry(first) && !isListHeading(first))
      .map(([, rest]) => rest);
    const phrases = seconds.filter(beginsWithPhrase);
    if (phrases.length >= fewest && 2 * phrases.length >= seconds.length) {
      return gap;
    }
  }
  return null;
}

/**
 * @param {Piece} piece
 * @param {RegExp | null} gap
 * @param {{isColumn: boolean}} layout
 * @returns {Reading}
 */
function read(piece, gap, { isColumn }) {
  const hasPhrases = isColumn || piece.isMarked;
  return wordWithClue(piece, gap) ?? loneWord(piece) ?? listOfWords(piece.text, { hasPhrases });
}

/**
 * @param {Piece} piece
 * @param {RegExp | null} gap
 */
function wordWithClue(piece, gap) {
  for (const link of gap ? [gap, LINK] : [LINK]) {
    const [first, rest] = halves(piece.text, link);
    const word = bare(first.replace(BRACKETS, "").trim());
    const isWordOrPhrase = isEntry(word) || (piece.isMarked && isPhrase(word));
    const isDash = link === LINK && !piece.text.includes(":");
    if (isDash && isEntry(word) && isFormedFrom(word, rest)) {
      return { entries: unclued([word, rest]) };
    }
    if (rest && isWordOrPhrase && (piece.isMarked || !isLabel(word, rest))) {
      return { entries: [[word, rest]], mayBeHeading: isCapital(word) || isHeadingWord(word) };
    }
  }
  return null;
}

/**
 * Read a word that has only notes after it. Three words or more in brackets are its clue.
 * @param {Piece} piece
 */
function loneWord({ text, isMarked }) {
  const [first = "", ...notes] = spaced(text.replace(BRACKETS, " "));
  const word = bare(first);
  const isTitle = notes.length > 0 ? LABEL.test(word) : isListHeading(word) && !isMarked;
  if (isTitle || !isEntry(word) || !notes.every((note) => NOTE.test(note))) {
    return null;
  }
  const remark = text.match(PLAIN_REMARK)?.[1] ?? "";
  const clue = spaced(remark).length > 2 ? remark : "";
  const isQuoted = /^[‘“]/.test(first); // as a sound is, in a heading
  const mayBeHeading = isQuoted || (notes.length > 0 && isCapital(word));
  return { entries: [[word, clue]], mayBeHeading };
}

/**
 * Read a list, which may follow a label or a heading.
 * @param {string} whole
 * @param {{hasPhrases: boolean}} layout
 * @returns {Reading}
 */
function listOfWords(whole, { hasPhrases }) {
  const text = whole.replace(BRACKETS, " ").trim();
  const labels = text.split(LINK).map((part) => part.trim());
  const last = labels.pop() ?? "";
  const words = listed(last, { hasPhrases: hasPhrases && labels.length === 0 });
  if (labels.length > 0 && areSounds(labels, words)) {
    return { entries: [] };
  }
  if (words.length > 0 && labels.length === 0) {
    const mayBeHeading = isInCapitals(last) || (beginsWithPhrase(last) && isCapital(last));
    return { entries: unclued(words), mayBeHeading };
  }
  const label = labels.join(" ");
  const isAnnounced = EXTRA_LABEL.test(label) || WORDS_LABEL.test(label);
  const isRun = !isCapital(last) && (words.length > 2 || isAnnounced);
  if (words.length > 0 && (last.includes(",") || isRun)) {
    return { entries: unclued(words), isAnnounced };
  }
  return { entries: unclued(afterHeading(text)) };
}

/**
 * Say whether a labelled list is of sounds, as in "Graphemes: ai, ay" or "Our rule: sh, ch".
 * @param {string[]} labels
 * @param {string[]} words
 */
function areSounds(labels, words) {
  const namesSounds = spaced(labels.join(" ")).some((word) => SOUNDS_LABEL.test(word));
  const lacksVowel = words.some((word) => CONSONANTS.test(word));
  return SOUNDS_LABEL.test(labels[labels.length - 1]) || (namesSounds && lacksVowel);
}

/**
 * Say whether the word before a colon is a label, and not a word before its clue.
 * @param {string} word
 * @param {string} rest
 */
function isLabel(word, rest) {
  const parts = rest.split(",").map((part) => bare(part.trim()));
  const listLength = parts.every(isEntry) ? parts.length : 0;
  if (isCapital(word)) {
    return isHeadingWord(word) || listLength > 2;
  }
  return listLength > 1 && LIST_LABEL.test(word);
}

/**
 * Return the entries of a list, or none if the text is not a list. With `hasPhrases`, two words
 * by themselves are one entry, such as "ice cream".
 * @param {string} text
 * @param {{hasPhrases: boolean}} layout
 */
function listed(text, { hasPhrases }) {
  const parts = text.replace(LAST_AND, "$1,").split(SEPARATOR).map(spaced);
  // A list of three or more may end in a remark, such as "and 2 more".
  const isLongList = text.split(",").length > 3 && parts.slice(0, -1).every((p) => p.length < 2);
  if (isLongList && !parts[parts.length - 1].map(bare).every(isEntry)) {
    parts.pop();
  }
  const entries = [];
  for (const part of parts) {
    const words = part.map(bare);
    if (!words.every(isEntry) || isProse(part)) {
      return [];
    }
    if (words.length === 2 && parts.length === 1 && hasPhrases) {
      entries.push(words.join(" "));
    } else {
      entries.push(...words);
    }
  }
  return entries.every((entry) => LABEL.test(entry)) ? [] : entries;
}

/**
 * Say whether some words with only spaces between them are a sentence or a heading.
 * @param {string[]} words
 */
function isProse(words) {
  if (words.length < 2) {
    return false;
  }
  if (words.some((word) => /[.!?]$/.test(word))) {
    return true;
  }
  if (words.some((word) => LIST_LABEL.test(word)) && /s$/i.test(words[words.length - 1])) {
    return true;
  }
  const [first] = words;
  const hasSmallWord = words.some((word) => SMALL_WORDS.test(word));
  return isCapital(first) && (hasSmallWord || LABEL.test(first));
}

/**
 * Return the words that a heading runs on into, as in "Week 12 rain train day".
 * @param {string} text
 */
function afterHeading(text) {
  const words = spaced(text);
  const start = words.findLastIndex((word) => !isSmallEntry(word.replace(/[,;.]+$/, ""))) + 1;
  const heading = words.slice(0, start);
  const rest = words.slice(start);
  const hasLabel = heading.some((word) => LABEL.test(word.replace(/:+$/, "")));
  const isSentence = rest.toSpliced(-2, 1).some((word) => SMALL_WORDS.test(word));
  if (rest.length < 3 || !hasLabel || isSentence || heading[start - 1].includes("/")) {
    return [];
  }
  return listed(rest.join(" "), { hasPhrases: false });
}

/**
 * Return what stands before the first link and after it. With no link, the second is empty.
 * @param {string} text
 * @param {RegExp} link
 */
function halves(text, link) {
  const match = link.exec(text);
  if (!match) {
    return [text.trim(), ""];
  }
  return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()];
}

/**
 * Say whether what follows a word is a longer form of it, as in "hope - hoping".
 * @param {string} word
 * @param {string} other
 */
function isFormedFrom(word, other) {
  const spelling = letters(word);
  const isLonger = spelling.length > 2 && letters(other).length > spelling.length;
  return isLonger && isEntry(other) && other.startsWith(spelling.slice(0, -1).join(""));
}

/** @param {string} text */
function isPhrase(text) {
  const words = text.split(" ");
  return words.length === 2 && words.every(isSmallEntry) && !WORDS_LABEL.test(text);
}

/** @param {string} text */
const beginsWithPhrase = (text) => text.split(SEPARATOR)[0].trim().includes(" ");
/** @param {string[]} words */
const unclued = (words) => words.map((word) => [word, ""]);
/** @param {string} text */
const spaced = (text) => text.split(/\s+/).filter(Boolean);
/** @param {string} word */
const bare = (word) => word.replace(EDGES, "");
/** @param {string} text */
const isInCapitals = (text) => /\p{Lu}/u.test(text) && !/\p{Ll}/u.test(text);
/** @param {string} word */
const isHeadingWord = (word) => LABEL.test(word) || SOUNDS_LABEL.test(word);
/** @param {string} word */
const isListHeading = (word) => isCapital(word) && LIST_LABEL.test(word);
/** @param {string} word */
const isSmallEntry = (word) => isEntry(word) && !isCapital(word);

/** @param {string} text */
function isCapital(text) {
  const [first = ""] = text;
  return first !== first.toLowerCase();
}
