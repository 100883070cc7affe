/** What a move is, as in rules.py. Every other module asks this one. */

import { changedPositions, letters, respelt, withoutFinals } from "./text.js";

/**
 * @typedef {object} Move
 * @property {"change" | "add" | "remove" | "anagram"} kind
 * @property {"change" | "resize" | "anagram"} rule The rule that allows the move.
 * @property {number[]} positions Where the move put letters in the new word, counted from 0.
 */

/** The rules that may be allowed. Changing one letter is always a move. */
export const RULES = ["anagram", "resize"];

/**
 * Return the move, under any rule, that turns one word into another. It is null if none does.
 * @param {string} before
 * @param {string} after
 * @returns {Move | null}
 */
export function moveBetween(before, after) {
  const gained = letters(after).length - letters(before).length;
  if (gained > 0) {
    const position = extraLetter(before, after);
    return position === null ? null : { kind: "add", rule: "resize", positions: [position] };
  }
  if (gained < 0) {
    const position = extraLetter(after, before);
    return position === null ? null : { kind: "remove", rule: "resize", positions: [] };
  }
  const positions = changedPositions(before, after);
  if (positions.length === 1) {
    return { kind: "change", rule: "change", positions };
  }
  if (positions.length > 1 && signature(before) === signature(after)) {
    return { kind: "anagram", rule: "anagram", positions };
  }
  return null;
}

/**
 * Say whether two words are one move apart.
 * @param {string} before
 * @param {string} after
 * @param {string[]} allow The rules beyond changing a letter.
 */
export function isMove(before, after, allow = []) {
  const move = moveBetween(before, after);
  return move !== null && (move.rule === "change" || allow.includes(move.rule));
}

/**
 * Return the positions of the letters that the move to a rung put there. The start has none.
 * @param {string[]} ladder
 * @param {number} rung
 */
export function newPositions(ladder, rung) {
  if (rung === 0) {
    return [];
  }
  return moveBetween(ladder[rung - 1], ladder[rung])?.positions ?? [];
}

/**
 * Return a word's letters in sorted order. Anagrams have the same signature.
 * @param {string} word
 */
export const signature = (word) => letters(withoutFinals(word)).sort().join("");

/**
 * Return what is left of a word when each letter in turn is taken out.
 * @param {string} word
 */
export function deletions(word) {
  const spelling = letters(word);
  return spelling.map((_, position) => respelt(spelling.toSpliced(position, 1).join("")));
}

/**
 * Return the position of the one letter that `longer` adds to `shorter`, or null if it differs in
 * more.
 * @param {string} shorter
 * @param {string} longer
 */
function extraLetter(shorter, longer) {
  const few = letters(withoutFinals(shorter));
  const many = letters(withoutFinals(longer));
  const position = many.findIndex((letter, at) => letter !== few[at]);
  return many.toSpliced(position, 1).join("") === few.join("") ? position : null;
}
