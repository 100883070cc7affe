/** Offering the word that was meant to someone who left its accents off, as advice.py does. */

import { listed, say } from "../say.js";
import { capitals, caseRules } from "./text.js";

/** Take off every accent. A stroke is no accent to Unicode, so those letters are listed. */
const { fold: bare } = caseRules({
  accents: false,
  plain: Object.entries({ ł: "l", ø: "o", đ: "d", ı: "i" }),
});
const BEYOND_ASCII = /\P{ASCII}/u;

/**
 * Return the unlabelled words that differ from one only in accents, the likeliest first.
 * @param {import("./graph.js").WordGraph} graph
 * @param {string} word
 * @param {import("./graph.js").Mask} mask
 */
export function otherSpellings(graph, word, mask) {
  const plain = bare(word);
  // Folding is slow, and most words have no accent to take off.
  const isAlike = (/** @type {string} */ other) =>
    other === plain || (BEYOND_ASCII.test(other) && bare(other) === plain);
  return graph.words
    .filter((other) => other !== word && isAlike(other))
    .map((other) => graph.numberOf(other))
    .filter((number) => mask[number] && !graph.rating(number).label)
    .sort((a, b) => graph.rating(a).rarity - graph.rating(b).rarity)
    .map((number) => graph.words[number]);
}

/**
 * Return the question that offers some words, or "" if there are none.
 * @param {string[]} words
 */
export const didYouMean = (words) =>
  words.length > 0 ? say("did_you_mean", { words: listed(words.map(capitals), "or") }) : "";
