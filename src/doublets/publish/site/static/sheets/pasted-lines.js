/** What one piece of a paste holds. This is the JavaScript version of pasted_lines.py. */

import { isWord, letters } from "../words/text.js";

// The words of headings: those that announce a list, say what it teaches, or name something else.
const EXTRAS = "challenges?|bonus|extension|review";
const LISTS = "words?|spellings?|mots|palabras|lernwörter|wörter";
const TOPICS =
  "(?:vowel|consonant|digraph|phoneme|grapheme|homophone|syllable|plural|pattern)s?" +
  "|(?:suf|pre)fix(?:es)?|blends|sounds|endings|contractions|phonics";
const FIELDS =
  "name|date|group|test|class|teacher|due|homework|week|year|grade|term|unit|lesson|list|rule" +
  "|focus|sound|nom|groupe|semaine|nombre|fecha|grupo|semana|datum|gruppe|woche";
const HEADING_WORD = new RegExp(`^(?:${EXTRAS}|${LISTS}|${TOPICS}|${FIELDS})$`, "i");
const TITLE = new RegExp(
  `^(?:words|spellings?|${TOPICS})(?: |$)|(?:^| )(?:words|spellings?|${TOPICS})$` +
    "|^(?:short|long) (?:vowel|\\w\\b)| (?:words|spellings|spelling pattern) ",
  "i",
);
const ANNOUNCEMENT = new RegExp(`\\b(?:${EXTRAS})\\b|\\b(?:${LISTS}|list)\\W*$`, "i");
const EXTRA_FIRST = new RegExp(`^(?:${EXTRAS})`, "i");
/** Words that a sentence can hardly do without. */
const SMALL_WORD = /^(?:the|a|an|and|are|is|of|on|in|to|for|with|this|your|our|will|be)$/;
const SOUNDS = "[b-df-hj-np-tv-xz]{1,3}|[aeo][aeiouwy]|[iu]e|[aeiu]r|(?:e?i|[ao]u)gh|dge";
/** In small letters, so that Mrs and Dr are words. */
const SOUND = new RegExp(`^(?!mr)(?:${SOUNDS})$`);
const QUOTED_SOUND = new RegExp(`(?:^| )[‘“'"](?:${SOUNDS})[’”'"]`);

/** What stands between a word and its clue, or between a label and its list. */
const LINK = /:-?|\s[-–—=~]\s|[-–—]\s|—/;
export const SEPARATOR = /[,;|\t→]|\s\s|\s\/\s|(?<=\S)\/(?=\S)/;
const REMARK = /\([^()]*\)|\bn\/a\b/gi;
/** A sentence or a definition. Anything else in brackets is a remark. */
const CLUE_IN_BRACKETS = /\(([A-Z][^()]* [^()]+[.!?]|(?:an?|to) [^() ]+ [^()]+)\)/;
/** What a dictionary puts after a word: a sound, a count or a part of speech. */
const NOTES = /(?:\s+(?:\/\S*|[^\s\d/]*\d\S*|(?:n|v|adj|adv)\.,?))+$/;
/** Too many single words to be a clue. */
const LONG_LIST = /^(?:[^\s,]+, ){4,}[^\s,]+$/;
const LAST_AND = /(,[^,]*) (?:and|&) (?=[^,\s]+\s*$)/;
const SENTENCES_AFTER_LIST = /(, (?:and )?[^\s,]+[.!?]) [A-Z].*/;
const END_OF_HEADING = /^.*(?:[\d_]\S*|\b(?:[Ww]ords(?: are)?|[Ss]pellings(?: are)?|pattern)) /;
const EDGES = /^[*"“‘']+|[*"”’'.!?]+$/g;

/**
 * A piece's words, and how they are set out.
 * @typedef {object} Line
 * @property {string[]} words
 * @property {string} [clue]
 * @property {boolean} [isSpaced] Whether only single spaces part the words, as in a phrase.
 * @property {boolean} [isAnnounced] Whether a label such as "Challenge" says that they are words.
 * @property {boolean} [mayBeHeading]
 */

/** @type {Line} */
const NO_WORDS = { words: [] };

/**
 * Say whether a text is one word, which may have apostrophes or hyphens inside it.
 * @param {string} text
 */
export const isEntry = (text) => text.split(/['’-]/).every(isWord);

/** @param {string} text */
export function isCapital(text) {
  const [first = ""] = text;
  return first !== first.toLowerCase();
}

/** @param {string} word */
export const isHeadingWord = (word) => HEADING_WORD.test(word);

/**
 * Say whether a label is like "Challenge" or "Tricky words".
 * @param {string} label
 */
export const announcesWords = (label) => ANNOUNCEMENT.test(label);

/**
 * Return what stands before the first link and after it. With no link, the second is empty.
 * @param {string} text
 * @param {RegExp} link
 */
export function halves(text, link) {
  const match = link.exec(text);
  if (!match) {
    return [text.trim(), ""];
  }
  return [text.slice(0, match.index).trim(), text.slice(match.index + match[0].length).trim()];
}

/**
 * Read a piece. If the paste has a column of clues, `clueGap` is what stands before it.
 * @param {{text: string, isMarked: boolean}} piece
 * @param {RegExp | null} clueGap
 * @returns {Line}
 */
export function lineOf(piece, clueGap) {
  const plain = piece.text.replace(REMARK, " ").trim();
  const clued = withClue(piece, clueGap);
  if (clued && !clued.mayBeHeading) {
    return clued;
  }
  const lone = loneWord(piece, plain);
  if (lone) {
    return lone;
  }
  const list = listed(plain);
  if (list.words.length > 0) {
    return list;
  }
  const line = afterLabel(plain);
  return clued && (line.mayBeHeading || line.words.length === 0) ? clued : line;
}

/**
 * Read a word that has only notes after it. `plain` is the piece's text without its remarks.
 * @param {{text: string, isMarked: boolean}} piece
 * @param {string} plain
 * @returns {Line | null}
 */
function loneWord(piece, plain) {
  const word = bare(plain.replace(NOTES, ""));
  const hasNotes = word !== bare(plain);
  if (isEntry(word) && !(hasNotes && isHeadingWord(word))) {
    const isTitle = isCapital(word) && (hasNotes || announcesWords(word) || TITLE.test(word));
    if ((isTitle || QUOTED_SOUND.test(plain)) && !piece.isMarked) {
      return NO_WORDS;
    }
    const clue = piece.text.match(CLUE_IN_BRACKETS)?.[1] ?? "";
    return { words: [word], clue, mayBeHeading: isCapital(word) };
  }
  return null;
}

/**
 * @param {{text: string, isMarked: boolean}} piece
 * @param {RegExp | null} clueGap
 * @returns {Line | null}
 */
function withClue({ text, isMarked }, clueGap) {
  for (const link of [clueGap, LINK].filter((each) => each !== null)) {
    const [first, clue] = halves(text, link);
    const word = bare(first.replace(REMARK, "").trim());
    const mayHaveClue = isEntry(word) || (isMarked && isPhrase(word));
    if (!clue || !mayHaveClue || LONG_LIST.test(clue)) {
      continue;
    }
    if (link === LINK && !text.includes(":") && isFormedFrom(word, clue)) {
      return { words: [word, clue] };
    }
    if (isMarked) {
      return { words: [word], clue };
    }
    if (!(isCapital(word) && isHeadingWord(word))) {
      return { words: [word], clue, mayBeHeading: isLikeLabel(word, clue) };
    }
  }
  return null;
}

/** @param {string} text */
function isPhrase(text) {
  const words = text.split(" ");
  return words.length === 2 && words.every(isEntry) && !isCapital(text) && !announcesWords(text);
}

/**
 * Say whether a word and its clue could as well be a label and its list.
 * @param {string} word
 * @param {string} clue
 */
const isLikeLabel = (word, clue) =>
  isCapital(word) || isHeadingWord(word) || clue.split(",").length > 3;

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

/**
 * Read a text that is nothing but words. A long list may end in a remark: "and 2 more".
 * @param {string} text
 * @returns {Line}
 */
function listed(text) {
  const cells = text
    .replace(LAST_AND, "$1,")
    .split(SEPARATOR)
    .map((cell) => cell.trim())
    .filter(Boolean);
  if (cells.length > 3 && cells.slice(0, -1).every(isEntry) && isAbout(cells[cells.length - 1])) {
    cells.pop();
  }
  const words = cells.flatMap(spaced).map(bare);
  const areSounds = 2 * words.filter((word) => SOUND.test(word)).length > words.length;
  if (cells.some(isAbout) || areSounds || words.every(isHeadingWord)) {
    return NO_WORDS;
  }
  const hasCommas = text.includes(",");
  if (hasCommas && cells.some(isClause)) {
    return NO_WORDS;
  }
  const mayBeHeading = isCapital(words[0]) && !(hasCommas && cells.length > 2);
  return { words, isSpaced: cells.length === 1 && words.length > 1, mayBeHeading };
}

/**
 * Say whether a stretch between commas is a sentence, a heading, or anything but words.
 * @param {string} cell
 */
function isAbout(cell) {
  const words = spaced(cell);
  if (QUOTED_SOUND.test(cell) || !words.map(bare).every(isEntry)) {
    return true;
  }
  if (words.length === 1) {
    return false;
  }
  if (TITLE.test(cell) || words.some((word) => /[.!?]$/.test(word))) {
    return true;
  }
  return isCapital(cell) && words.some((word) => SMALL_WORD.test(word) || isHeadingWord(word));
}

/** @param {string} text */
function isClause(text) {
  const words = spaced(text);
  return words.length > 2 && words.some((word) => SMALL_WORD.test(word));
}

/**
 * Read the list that follows a label, which ends at the last colon or dash.
 * @param {string} text
 * @returns {Line}
 */
function afterLabel(text) {
  const labels = text.split(LINK).map((part) => part.trim());
  const rest = (labels.pop() ?? "").replace(SENTENCES_AFTER_LIST, "$1");
  const line = listed(rest);
  const count = line.words.length;
  if (count === 0) {
    return afterHeading(rest);
  }
  if (announcesWords(labels.join(" ")) && !(line.isSpaced && line.mayBeHeading)) {
    return { ...line, isAnnounced: true, mayBeHeading: false };
  }
  const isHeading = line.isSpaced && (count < 3 || line.mayBeHeading || isClause(rest));
  if (isHeading || count < 2) {
    return NO_WORDS;
  }
  return { ...line, mayBeHeading: line.mayBeHeading || line.isSpaced };
}

/**
 * Read the words that a heading runs on into, as in "Week 12 rain train day".
 * @param {string} text
 * @returns {Line}
 */
function afterHeading(text) {
  const heading = END_OF_HEADING.exec(text);
  const rest = heading ? text.slice(heading[0].length).trim() : "";
  const line = listed(rest);
  if (line.words.length < 3 || isCapital(rest) || (line.isSpaced && isClause(rest))) {
    return NO_WORDS;
  }
  if (EXTRA_FIRST.test(text)) {
    return { ...line, isAnnounced: true };
  }
  return { ...line, mayBeHeading: line.isSpaced };
}

/** @param {string} text */
const spaced = (text) => text.split(/\s+/).filter(Boolean);
/** @param {string} word */
const bare = (word) => word.replace(EDGES, "");
