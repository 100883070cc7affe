/** A week's sheet, as guided.py makes it, and the list of the words that were read. */

import { say } from "../say.js";
import { el, fill, part, spoken } from "../view/dom.js";
import { byCodePoint, capitals, isWord, letters } from "../words/text.js";
import { chainsThrough } from "./chains.js";
import { facts, stockFor } from "./stock.js";

/**
 * Say whether an entry's boxes fit across a page.
 * @param {string} entry
 */
export const fitsPage = (entry) => letters(entry).length <= facts.longestEntry;

/**
 * Return words in the order of a sheet's spellings: the shortest first.
 * @param {string[]} words
 */
export const inSpellingOrder = (words) =>
  words.toSorted((a, b) => letters(a).length - letters(b).length || byCodePoint(a, b));

/**
 * Return the ladders that join a week's entries, and the entries that are in none.
 * @param {string[]} entries
 * @param {string[]} allow
 */
export async function weeksSheet(entries, allow) {
  const usable = entries.filter(fitsPage);
  const plain = usable.filter(isWord);
  const lengths = plain.map((word) => letters(word).length);
  const ladders = chainsThrough(plain, await stockFor(lengths, allow));
  const joined = new Set(ladders.flat());
  return { ladders, spellings: inSpellingOrder(usable.filter((entry) => !joined.has(entry))) };
}

/**
 * Show the words that were read, each as a button that removes it.
 * @param {string[]} words
 * @param {string[]} unknown Those that the site does not list.
 * @param {(word: string) => void} remove
 */
export function showWordsRead(words, unknown, remove) {
  const buttons = words.map((word) => {
    const isUnknown = unknown.includes(word);
    const shown = capitals(word);
    return el(
      "button",
      { type: "button", class: isUnknown ? "chip unknown" : "chip", click: () => remove(word) },
      spoken(say("maker.remove_word", { word: shown })),
      isUnknown ? spoken(` ${say("maker.unlisted")}`) : null,
      el("bdi", { translate: "no", "aria-hidden": "true" }, shown),
    );
  });
  fill(part("read-words"), ...buttons);
  part("read").hidden = words.length === 0;
}
