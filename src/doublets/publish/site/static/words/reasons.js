/** What to say of a word that is not listed, or has no neighbour. */

import { listed, say } from "../say.js";
import { didYouMean, otherSpellings } from "./spellings.js";
import { capitals, letters, respelt } from "./text.js";

/** @import { WordGraph } from "./graph.js" */
/**
 * @typedef {object} Reason
 * @property {string} code The code that Python gives the same reason.
 * @property {string} text What the reader is told.
 * @property {string} [better] A vocabulary that would do better.
 */

const MOST_OFFERED = 5;

/**
 * Return a vocabulary's name in a sentence.
 * @param {string} vocabulary
 */
export const nameOf = (vocabulary) => say(`vocabulary.${vocabulary}.name`);

/**
 * Say that a word is not listed, and name the vocabulary that has it or some words like it.
 * @param {WordGraph} graph
 * @param {string} word
 * @param {string} vocabulary
 * @param {string[]} vocabularies
 * @returns {Reason}
 */
export function notListed(graph, word, vocabulary, vocabularies) {
  const text = say("why.not_in_list", { word: capitals(word), dictionary: nameOf(vocabulary) });
  const better = vocabularies.find((other) => graph.has(word, graph.mask(other)));
  if (better) {
    const where = say("why.in_larger_tier", { dictionary: nameOf(better) });
    return { code: "not_in_tier", text: `${text} ${where}`, better };
  }
  const mask = graph.mask(vocabulary);
  const question =
    didYouMean(otherSpellings(graph, word, mask)) || didYouMean(wordsLike(graph, word, mask));
  return { code: "not_in_list", text: `${text} ${question}`.trim() };
}

/**
 * Return the words that a slip of the fingers may have turned into this one, the likeliest first.
 * @param {WordGraph} graph
 * @param {string} word
 * @param {import("./graph.js").Mask} mask
 */
function wordsLike(graph, word, mask) {
  const spelling = letters(word);
  const swaps = [];
  for (let at = 0; at + 1 < spelling.length; at++) {
    const swapped = spelling.toSpliced(at, 2, spelling[at + 1], spelling[at]);
    swaps.push(graph.numberOf(respelt(swapped.join(""))));
  }
  const near = graph.neighbours(word, mask);
  near.sort((a, b) => graph.rating(a).rarity - graph.rating(b).rarity);
  return [...new Set([...swaps, ...near])]
    .filter((number) => mask[number] && !graph.rating(number).label)
    .slice(0, MOST_OFFERED)
    .map((number) => graph.words[number]);
}

/**
 * Say that a word has no neighbour, and name the vocabulary in which it has some.
 * @param {WordGraph} graph
 * @param {string} word
 * @param {string} vocabulary
 * @param {string[]} vocabularies
 * @returns {Reason}
 */
export function whyIsolated(graph, word, vocabulary, vocabularies) {
  const reason = isolation(graph, [word], vocabulary);
  for (const better of vocabularies) {
    const count = graph.neighbours(word, graph.mask(better)).length;
    if (count > 0) {
      const offer = say("explorer.linked_elsewhere", { dictionary: nameOf(better), count });
      return { ...reason, text: `${reason.text} ${offer}`, better };
    }
  }
  return reason;
}

/**
 * Say that one or two words have no neighbour.
 * @param {WordGraph} graph
 * @param {string[]} words
 * @param {string} vocabulary
 * @returns {Reason}
 */
export function isolation(graph, words, vocabulary) {
  const isListed = graph.has(words[0], graph.mask(vocabulary));
  const text = say("why.isolated", {
    words: listed(words.map(capitals)),
    count: words.length,
    dictionary: nameOf(vocabulary),
  });
  return { code: isListed ? "isolated" : "no_neighbours", text };
}
