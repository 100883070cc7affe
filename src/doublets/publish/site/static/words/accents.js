/** Telling a player that a letter with an accent is another letter, as puzzles/game.py does. */

import { say } from "../say.js";
import { byCodePoint, capitals, changedPositions, letters } from "./text.js";

/**
 * Return a word with no accents.
 * @param {string} word
 */
const bare = (word) =>
  word
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .normalize("NFC");

/**
 * Say that two letters are different.
 * @param {string[]} pair The plainer one first.
 */
const differ = ([plain, accented]) =>
  say("rule.accents", { accented: capitals(accented), plain: capitals(plain) });

/**
 * Return the sentence for How to play, or "" if an alphabet has no accents.
 * @param {string[]} alphabet
 */
export function accentsNote(alphabet) {
  const accented = alphabet.filter((each) => bare(each) !== each && alphabet.includes(bare(each)));
  const example = accented.includes("é") ? "é" : accented.at(0);
  return example ? differ([bare(example), example]) : "";
}

/**
 * Return the sentence for a word that was refused, or "" if accents were not the reason.
 * @param {string} word
 * @param {string} here The word that the player is on.
 * @param {string[]} onward The words that could have been played.
 */
export function accentsFault(word, here, onward) {
  const changes = (/** @type {string} */ other) => changedPositions(word, other).length;
  const alike = [...onward, here].filter((each) => bare(each) === bare(word));
  const [meant] = alike.sort((a, b) => changes(a) - changes(b));
  if (!meant) {
    return "";
  }
  const [at] = changedPositions(word, meant);
  return differ([letters(word)[at], letters(meant)[at]].sort(byCodePoint));
}
