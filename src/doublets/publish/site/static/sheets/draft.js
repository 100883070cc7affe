/**
 * A sheet in the making, and the address that holds it. The ladders themselves are kept, so a link
 * gives the same sheet after the site's words have changed.
 */

import { addressFields, keepInAddress, LinkError } from "../address.js";
import { fromBase64, toBase64 } from "../base64.js";
import { say } from "../say.js";
import { RULES } from "../words/rules.js";
import { isWord } from "../words/text.js";
import { LEVELS } from "./levels.js";
import { ruleBetween } from "./moves.js";

/** `clues` holds the teacher's own, each after its word. */
export const blankDraft = () => ({
  source: "week",
  week: "",
  own: "",
  level: "1",
  allow: [...RULES],
  title: "",
  instructions: "",
  show: ["clues", "key"],
  paper: /-(US|CA|MX|PH|CL|CO)\b/.test(navigator.language) ? "letter" : "a4",
  ladders: /** @type {string[][]} */ ([]),
  clues: /** @type {string[][]} */ ([]),
});

/** @typedef {ReturnType<typeof blankDraft>} Draft */

/**
 * Return what is wrong with a ladder, as a sentence each.
 * @param {string[]} ladder @param {(word: string) => string} shown
 */
export function faultsOf(ladder, shown) {
  if (ladder.length < 2) return [say("maker.too_short", { word: shown(ladder[0] ?? "") })];
  return ladder.flatMap((word, at) => {
    if (!isWord(word)) return say("maker.not_a_word", { word: shown(word) });
    if (ladder.indexOf(word) < at) return say("maker.twice", { word: shown(word) });
    if (!at || !isWord(ladder[at - 1]) || ruleBetween(ladder[at - 1], word)) return [];
    return say("maker.not_a_move", { before: shown(ladder[at - 1]), after: shown(word) });
  });
}

/** Put a draft in the address. @param {Draft} draft */
export function keep(draft) {
  keepInAddress({ sheet: toBase64(new TextEncoder().encode(JSON.stringify(draft))) });
}

/** Return the draft in the address, or a blank one. @returns {Draft} */
export function addressed() {
  addressFields(); // It refuses a link of another version, but would fold this one's letters.
  const text = location.hash.match(/sheet(?:=|%(?:25)*3D)([\w-]*)/i)?.[1];
  const draft = text === undefined ? blankDraft() : { ...blankDraft(), ...decoded(text) };
  if (!isSound(draft)) throw new LinkError(say("maker.bad_link"));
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

/** @param {Draft} draft */
function isSound({ source, level, allow, show, ladders, clues, ...texts }) {
  const isTexts = (/** @type {unknown} */ list) =>
    Array.isArray(list) && list.every((item) => typeof item === "string");
  return (
    [ladders, clues].every(Array.isArray) &&
    [[source, level, ...Object.values(texts)], allow, show, ...ladders, ...clues].every(isTexts) &&
    ["week", "own", "level"].includes(source) &&
    Object.hasOwn(LEVELS, level) &&
    ladders.every((ladder) => !faultsOf(ladder, String).length)
  );
}
