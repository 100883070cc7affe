/** Why there is no ladder, in words that help. */

import { distancesFrom, solve } from "./search.js";
import { capitals, counted, letters, listed } from "./text.js";

/** @import { Mask, WordGraph } from "./graph.js" */
/** A sentence, and perhaps the vocabulary that would do better. @typedef {{text: string, better?: string}} Reason */

/**
 * @param {WordGraph} graph
 * @param {{start: string, end: string, avoid: string[], vocabulary: string}} question
 * @param {Record<string, string>} names The site's vocabularies, smallest first.
 * @returns {Reason}
 */
export function whyNoLadder(graph, { start, end, avoid, vocabulary }, names) {
  const mask = graph.mask(vocabulary);
  if (!graph.has(end, mask)) return notListed(graph, end, vocabulary, names);
  if (solve(graph, start, end, mask)) {
    return { text: `Every ladder between them uses ${listed(avoid.map(capitals), "or")}.` };
  }
  const text = apart(graph, start, end, mask);
  for (const better of Object.keys(names)) {
    const ladder = solve(graph, start, end, graph.mask(better));
    if (!ladder) continue;
    const moves = counted(ladder.length - 1, "move");
    return { text: `${text} With ${names[better]} there is a ladder of ${moves}.`, better };
  }
  return { text };
}

/**
 * Say that a word is not listed, and name the vocabulary that has it or some words like it.
 * @param {WordGraph} graph @param {string} word @param {string} vocabulary @param {Record<string, string>} names
 * @returns {Reason}
 */
export function notListed(graph, word, vocabulary, names) {
  const text = `${capitals(word)} is not in ${names[vocabulary]}.`;
  const better = Object.keys(names).find((other) => graph.has(word, graph.mask(other)));
  if (better) return { text: `${text} It is in ${names[better]}.`, better };
  const mask = graph.mask(vocabulary);
  const spelling = letters(word);
  const swaps = spelling.slice(1).map((letter, at) => {
    const swapped = [...spelling.slice(0, at), letter, spelling[at], ...spelling.slice(at + 2)];
    return graph.numbers.get(swapped.join("")) ?? -1;
  });
  const near = graph
    .neighbours(word, mask)
    .sort((a, b) => graph.rating(a).rarity - graph.rating(b).rarity);
  const offers = [...swaps, ...near]
    .filter((number) => mask[number] && !graph.rating(number).label)
    .slice(0, 5)
    .map((number) => capitals(graph.words[number]));
  return { text: offers.length ? `${text} Did you mean ${listed(offers, "or")}?` : text };
}

/** @param {WordGraph} graph @param {string} start @param {string} end @param {Mask} mask */
function apart(graph, start, end, mask) {
  const isolated = [start, end]
    .filter((word) => !graph.neighbours(word, mask).length)
    .map(capitals);
  if (isolated.length) {
    const verb = isolated.length > 1 ? "are" : "is";
    return `${listed(isolated)} ${verb} isolated: no change of one letter makes another word.`;
  }
  const [here, there] = [start, end].map((word) => {
    const reach = distancesFrom(graph, graph.neighbours(word, mask), mask);
    const others = reach.filter((moves) => moves >= 0).length - Number(graph.has(word, mask));
    return `${capitals(word)} leads to ${counted(others, "word")}`;
  });
  return `${here} and ${there}, but none is shared.`;
}
