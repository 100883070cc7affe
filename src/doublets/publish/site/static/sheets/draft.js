/**
 * A sheet in the making, and the address that holds it. The ladders themselves are kept, so a link
 * gives the same sheet after the site's words have changed.
 */

import { addressFields, keepInAddress, LinkError } from "../address.js";
import { fromBase64, toBase64 } from "../base64.js";
import { say } from "../say.js";
import { isMove, RULES } from "../words/moves.js";
import { isWord } from "../words/text.js";
import { isEntry } from "./pasted-lines.js";
import { facts } from "./stock.js";

const USES_LETTER_PAPER = /-(US|CA|MX|PH|CL|CO)\b/;
/** The link's one field. A mail program may have escaped its =. */
const SHEET_FIELD = /sheet(?:=|%(?:25)*3D)([\w-]*)/i;

/**
 * Return the draft that a visit begins with. Each of its `clues` is a word and the teacher's clue
 * for it. Its `spellings` are the week's words that have no ladder.
 */
export const blankDraft = () => ({
  source: "week",
  week: "",
  own: "",
  level: "1",
  allow: [...RULES],
  title: "",
  instructions: "",
  show: ["clues", "key"],
  paper: USES_LETTER_PAPER.test(navigator.language) ? "letter" : "a4",
  ladders: /** @type {string[][]} */ ([]),
  spellings: /** @type {string[]} */ ([]),
  clues: /** @type {string[][]} */ ([]),
});

/** @typedef {ReturnType<typeof blankDraft>} Draft */

/**
 * Return what is wrong with a ladder, as a sentence each.
 * @param {string[]} ladder
 * @param {(word: string) => string} shown
 */
export function faultsOf(ladder, shown) {
  if (ladder.length < 2) {
    return [say("maker.too_short", { word: shown(ladder[0] ?? "") })];
  }
  const faults = [];
  for (const [rung, word] of ladder.entries()) {
    const before = ladder[rung - 1];
    if (!isWord(word)) {
      faults.push(say("maker.not_a_word", { word: shown(word) }));
    } else if (ladder.indexOf(word) < rung) {
      faults.push(say("maker.twice", { word: shown(word) }));
    } else if (rung > 0 && isWord(before) && !isMove(before, word, RULES)) {
      faults.push(say("maker.not_a_move", { before: shown(before), after: shown(word) }));
    }
  }
  return faults;
}

/**
 * Put a draft in the address.
 * @param {Draft} draft
 */
export function keep(draft) {
  keepInAddress({ sheet: toBase64(new TextEncoder().encode(JSON.stringify(draft))) });
}

/**
 * Return the draft in the address, or a blank one.
 * @returns {Draft}
 */
export function addressed() {
  // This call only refuses a link of another version. Its reader would fold the draft's letters.
  addressFields();
  const field = location.hash.match(SHEET_FIELD);
  if (!field) {
    return blankDraft();
  }
  const draft = { ...blankDraft(), ...decoded(field[1]) };
  if (!isSound(draft)) {
    throw new LinkError(say("maker.bad_link"));
  }
  return draft;
}

/** @param {string} text */
function decoded(text) {
  try {
    return JSON.parse(new TextDecoder().decode(fromBase64(text)));
  } catch {
    throw new LinkError(say("maker.bad_link"));
  }
}

/** @param {unknown} list */
const isListOfText = (list) =>
  Array.isArray(list) && list.every((item) => typeof item === "string");

/** @param {unknown} lists */
const isListOfLists = (lists) => Array.isArray(lists) && lists.every(isListOfText);

/**
 * Say whether a draft from a link has fields of the right types, and true ladders.
 * @param {Draft} draft
 */
function isSound({ allow, show, ladders, spellings, clues, ...texts }) {
  return (
    isListOfText(Object.values(texts)) &&
    isListOfText(allow) &&
    isListOfText(show) &&
    isListOfLists(ladders) &&
    isListOfText(spellings) &&
    spellings.every((entry) => entry.split(" ").every(isEntry)) &&
    isListOfLists(clues) &&
    ["week", "own", "level"].includes(texts.source) &&
    Object.hasOwn(facts.levels, texts.level) &&
    ladders.every((ladder) => faultsOf(ladder, String).length === 0)
  );
}
