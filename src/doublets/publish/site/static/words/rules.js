/** The graph of words when a move may also add, remove or rearrange letters. */

import { appendTo } from "./collections.js";
import { NO_WORDS, WordGraph } from "./graph.js";
import { deletions, isMove, signature } from "./moves.js";
import { byCodePoint, letters } from "./text.js";

/** @import { Mask } from "./graph.js" */

/** The graphs of some lengths as one, with more groups for the rules that are allowed. */
export class RuledGraph extends WordGraph {
  /** @type {Map<string, Mask>} */
  #masks = new Map();
  /**
   * For each word, the part that it came from and its number in that part.
   * @type {{part: WordGraph, number: number}[]}
   */
  #origins;

  /**
   * @param {WordGraph[]} parts A graph for each length.
   * @param {string[]} allow
   */
  constructor(parts, allow) {
    super(NO_WORDS);
    this.parts = parts;
    this.allow = allow;
    this.length = allow.includes("resize") ? 0 : parts[0].length;
    this.words = parts.flatMap((part) => part.words).sort(byCodePoint);
    this.numbers = new Map(this.words.map((word, number) => [word, number]));
    this.groupsOf = this.words.map(() => []);
    this.#origins = new Array(this.words.length);
    for (const part of parts) {
      this.#takeIn(part);
    }
    if (allow.includes("anagram")) {
      this.#groupAnagrams();
    }
    if (allow.includes("resize")) {
      this.#groupResized();
    }
  }

  /** @param {number} number */
  rating(number) {
    const origin = this.#origins[number];
    return origin.part.rating(origin.number);
  }

  /** @param {string} set */
  mask(set) {
    let mask = this.#masks.get(set);
    if (!mask) {
      mask = Uint8Array.from(this.#origins, ({ part, number }) => part.mask(set)[number]);
      this.#masks.set(set, mask);
    }
    return mask;
  }

  /** @param {string} word */
  nearUnlisted(word) {
    const { length } = letters(word);
    return this.parts
      .filter((part) => Math.abs(part.length - length) <= 1)
      .flatMap((part) => part.words)
      .filter((other) => isMove(word, other, this.allow))
      .map((other) => this.numberOf(other));
  }

  /**
   * Note where a part's words came from, and copy its groups under their new numbers.
   * @param {WordGraph} part
   */
  #takeIn(part) {
    const renumbered = part.words.map((word) => this.numberOf(word));
    for (const [number, newNumber] of renumbered.entries()) {
      this.#origins[newNumber] = { part, number };
    }
    for (const members of part.members) {
      this.addGroup(members.map((number) => renumbered[number]));
    }
  }

  #groupAnagrams() {
    /** @type {Map<string, number[]>} */
    const anagrams = new Map();
    for (const [number, word] of this.words.entries()) {
      appendTo(anagrams, signature(word), number);
    }
    for (const members of anagrams.values()) {
      this.addGroup(members);
    }
  }

  #groupResized() {
    for (const [number, word] of this.words.entries()) {
      for (const shorter of new Set(deletions(word))) {
        if (this.numbers.has(shorter)) {
          this.addGroup([this.numberOf(shorter), number]);
        }
      }
    }
  }
}

/**
 * Return the graph of one length that holds a word. Definitions go by its numbers.
 * @param {WordGraph} graph
 * @param {string} word
 */
export function homeOf(graph, word) {
  if (!(graph instanceof RuledGraph)) {
    return graph;
  }
  return graph.parts.find((part) => part.numbers.has(word)) ?? graph;
}
