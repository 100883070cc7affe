/** The two other moves, as in rules.py: to add or remove a letter, and to rearrange the letters. */

import { WordGraph } from "./graph.js";
import { byCodePoint, changedPositions, letters, oneSigma, respelt } from "./text.js";

/** @import { Mask } from "./graph.js" */

export const RULES = ["anagram", "resize"];

/** Return what a word shares with its anagrams alone. @param {string} word */
export const signature = (word) => letters(oneSigma(word)).sort().join("");

/** Return what is left when each letter in turn is taken out. @param {string} word */
const deletions = (word) =>
  letters(word).map((_, at, all) => respelt(all.toSpliced(at, 1).join("")));

/**
 * Return the kind of a move, and the places in the new word of the letters that it put there.
 * @param {string} before @param {string} after
 * @returns {{kind: "change" | "add" | "remove" | "anagram", positions: number[]}}
 */
export function moveBetween(before, after) {
  const gained = letters(after).length - letters(before).length;
  if (gained < 0) return { kind: "remove", positions: [] };
  if (gained > 0) return { kind: "add", positions: [deletions(after).lastIndexOf(before)] };
  const positions = changedPositions(before, after);
  return { kind: positions.length > 1 ? "anagram" : "change", positions };
}

/** The graphs of some lengths as one, with more groups for the rules that are allowed. */
export class RuledGraph extends WordGraph {
  /** @type {Map<string, Mask>} */
  #masks = new Map();
  /** Each word's own graph, and its number there. @type {[WordGraph, number][]} */
  #homes = [];

  /** @param {WordGraph[]} parts @param {string[]} allow */
  constructor(parts, allow) {
    super({ words: "", sets: [], ratings: [], ratingOf: [] });
    this.parts = parts;
    this.allow = allow;
    this.length = allow.includes("resize") ? 0 : parts[0].length;
    this.words = parts.flatMap((part) => part.words).sort(byCodePoint);
    this.numbers = new Map(this.words.map((word, number) => [word, number]));
    this.groupsOf = this.words.map(() => []);
    this.#homes.length = this.words.length;
    for (const part of parts) {
      const renumbered = part.words.map((word) => this.numbers.get(word) ?? -1);
      for (const [there, here] of renumbered.entries()) this.#homes[here] = [part, there];
      for (const members of part.members) this.join(members.map((number) => renumbered[number]));
    }
    if (allow.includes("anagram")) this.#joinAnagrams();
    if (allow.includes("resize")) this.#joinResized();
  }

  /** @param {number} number */
  rating(number) {
    const [part, there] = this.#homes[number];
    return part.rating(there);
  }

  /** @param {string} set */
  mask(set) {
    const mask =
      this.#masks.get(set) ?? Uint8Array.from(this.#homes, ([part, at]) => part.mask(set)[at]);
    this.#masks.set(set, mask);
    return mask;
  }

  /** @param {string} word */
  nearUnlisted(word) {
    const [shorter, sorted] = [deletions(word), signature(word)];
    const [anagram, resize] = RULES.map((rule) => this.allow.includes(rule));
    const near = this.parts.flatMap((part) => {
      const gained = part.length - letters(word).length;
      if (!gained) {
        const changed = part.nearUnlisted(word).map((number) => part.words[number]);
        return [
          ...changed,
          ...part.words.filter((other) => anagram && signature(other) === sorted),
        ];
      }
      if (!resize || Math.abs(gained) > 1) return [];
      return part.words.filter((other) =>
        gained > 0 ? deletions(other).includes(word) : shorter.includes(other),
      );
    });
    return near.map((other) => this.numbers.get(other) ?? -1);
  }

  #joinAnagrams() {
    /** @type {Map<string, number[]>} */
    const sets = new Map();
    for (const [number, key] of this.words.map(signature).entries()) {
      if (!sets.get(key)?.push(number)) sets.set(key, [number]);
    }
    for (const members of sets.values()) this.join(members);
  }

  #joinResized() {
    this.words.forEach((word, number) => {
      for (const shorter of new Set(deletions(word))) {
        const other = this.numbers.get(shorter);
        if (other !== undefined) this.join([other, number]);
      }
    });
  }
}

/** Return the graph that holds a word's definition. @param {WordGraph} graph @param {string} word */
export const homeOf = (graph, word) =>
  (graph instanceof RuledGraph && graph.parts.find((part) => part.numbers.has(word))) || graph;
