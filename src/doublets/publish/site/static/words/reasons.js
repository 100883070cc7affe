/** What to say of a word that is not listed, or has no neighbour. */

import { listed, say } from "../say.js";
import { capitals, letters, respelt } from "./text.js";

/** @import { WordGraph } from "./graph.js" */
/** Some sentences, and perhaps the vocabulary that would do better. @typedef {{text: string, better?: string}} Reason */

/** Return a vocabulary's name in a sentence. @param {string} vocabulary */
export const nameOf = (vocabulary) => say(`vocabulary.${vocabulary}.name`);

/**
 * Say that a word is not listed, and name the vocabulary that has it or some words like it.
 * @param {WordGraph} graph @param {string} word @param {string} vocabulary @param {string[]} vocabularies
 * @returns {Reason}
 */
export function notListed(graph, word, vocabulary, vocabularies) {
  const text = say("why.not_listed", { word: capitals(word), dictionary: nameOf(vocabulary) });
  const better = vocabularies.find((other) => graph.has(word, graph.mask(other)));
  if (better) {
    const where = say("why.listed_elsewhere", { dictionary: nameOf(better) });
    return { text: `${text} ${where}`, better };
  }
  const mask = graph.mask(vocabulary);
  const spelling = letters(word);
  const swaps = spelling.slice(1).map((letter, at) => {
    const swapped = [...spelling.slice(0, at), letter, spelling[at], ...spelling.slice(at + 2)];
    return graph.numbers.get(respelt(swapped.join(""))) ?? -1;
  });
  const near = graph
    .neighbours(word, mask)
    .sort((a, b) => graph.rating(a).rarity - graph.rating(b).rarity);
  const offers = [...new Set([...swaps, ...near])]
    .filter((number) => mask[number] && !graph.rating(number).label)
    .slice(0, 5)
    .map((number) => capitals(graph.words[number]));
  if (!offers.length) return { text };
  return { text: `${text} ${say("why.did_you_mean", { words: listed(offers, "or") })}` };
}

/**
 * Say that a word has no neighbour, and name the vocabulary in which it has some.
 * @param {WordGraph} graph @param {string} word @param {string} vocabulary @param {string[]} vocabularies
 * @returns {Reason}
 */
export function whyIsolated(graph, word, vocabulary, vocabularies) {
  const text = isolation([word], vocabulary);
  for (const better of vocabularies) {
    const count = graph.neighbours(word, graph.mask(better)).length;
    if (!count) continue;
    const offer = say("explorer.linked_elsewhere", { dictionary: nameOf(better), count });
    return { text: `${text} ${offer}`, better };
  }
  return { text };
}

/** @param {string[]} words @param {string} vocabulary */
export const isolation = (words, vocabulary) =>
  say("why.isolated", {
    words: listed(words.map(capitals)),
    count: words.length,
    dictionary: nameOf(vocabulary),
  });
