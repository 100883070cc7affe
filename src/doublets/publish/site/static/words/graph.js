/**
 * The words of one length and the groups that link them, as in graph.py.
 *
 * One graph holds every vocabulary of the site. A `Mask` chooses among its words: a search uses a
 * word only if the mask has a 1 at that word's number.
 */

import { byCodePoint, letters } from "./text.js";

/** @typedef {Uint8Array} Mask */
/**
 * @typedef {object} Rating
 * @property {string[]} sets The vocabularies and roles that the word has, such as "answer".
 * @property {"blocked" | "sensitive" | null} label
 * @property {boolean} veiled Whether the word is veiled or blocked, and so not to be spelt unasked.
 * @property {number} rarity
 * @property {number} hintRarity A rarity that puts every answer word before every other.
 * @property {boolean} rare
 */
/**
 * What lexicon.py writes. `ratingOf` may be a string with a character for each number, from "0" up.
 * @typedef {{words: string, sets: string[], ratings: number[][], ratingOf: number[] | string}} WordFile
 */

const LABELS = /** @type {const} */ (["blocked", "sensitive"]);

export class WordGraph {
  /** @type {Map<string, Mask>} */
  #masks = new Map();
  /** @type {Rating[]} */
  #ratings;
  #ratingOf;

  /** @param {WordFile} file */
  constructor(file) {
    this.#ratingOf = [...file.ratingOf].map((each) =>
      typeof each === "string" ? each.charCodeAt(0) - 48 : each,
    );
    this.#ratings = file.ratings.map(([bits, rarity, extra]) => {
      const sets = file.sets.filter((_, bit) => bits & (1 << bit));
      const label = LABELS.find((name) => sets.includes(name)) ?? null;
      const [rare, veiled] = ["rare", "veiled"].map((name) => sets.includes(name));
      return { sets, label, veiled, rarity, hintRarity: rarity + extra, rare };
    });
    this.words = unpacked(file.words);
    this.length = letters(this.words[0] ?? "").length;
    this.numbers = new Map(this.words.map((word, number) => [word, number]));
    /** The words of each group. @type {number[][]} */
    this.members = [];
    /** The groups of each word. @type {number[][]} */
    this.groupsOf = this.words.map(() => []);
    this.#group();
  }

  /** @param {number} number */
  rating(number) {
    return this.#ratings[this.#ratingOf[number]];
  }

  /** Return a word's rating, if any vocabulary has the word. @param {string} word */
  ratingOf(word) {
    const number = this.numbers.get(word);
    return number === undefined ? undefined : this.rating(number);
  }

  /** Return the mask of a vocabulary or role. It is shared, so copy it to change it. @param {string} set */
  mask(set) {
    let mask = this.#masks.get(set);
    if (!mask) {
      const inside = this.#ratings.map((rating) => Number(rating.sets.includes(set)));
      mask = new Uint8Array(this.#ratingOf.map((rating) => inside[rating]));
      this.#masks.set(set, mask);
    }
    return mask;
  }

  /** @param {string} word @param {Mask} mask */
  has(word, mask) {
    return mask[this.numbers.get(word) ?? -1] === 1;
  }

  /** Return in order the words one move from `word`, listed or not. @param {string} word @param {Mask} mask */
  neighbours(word, mask) {
    const number = this.numbers.get(word);
    const near =
      number === undefined
        ? this.nearUnlisted(word)
        : this.groupsOf[number].flatMap((group) => this.members[group]);
    return near.filter((other) => mask[other] && other !== number).sort((a, b) => a - b);
  }

  /** Return in order the letters that a vocabulary's words use. @param {Mask} mask */
  alphabet(mask) {
    return [...new Set(this.words.filter((_, number) => mask[number]).join(""))].sort(byCodePoint);
  }

  /** Make a group of some words, if there are two or more. @protected @param {number[]} members */
  join(members) {
    if (members.length < 2) return;
    for (const number of members) this.groupsOf[number].push(this.members.length);
    this.members.push(members);
  }

  /** Return the neighbours, in any vocabulary, of a word that is in none. @param {string} word */
  nearUnlisted(word) {
    // One change leaves a half whole, which rules most words out at little cost.
    const spelling = letters(word);
    const head = spelling.slice(0, this.length >> 1).join("");
    const tail = word.slice(head.length);
    /** @type {number[]} */
    const near = [];
    this.words.forEach((other, number) => {
      if (!other.startsWith(head) && !other.endsWith(tail)) return;
      if (letters(other).filter((c, at) => c !== spelling[at]).length === 1) near.push(number);
    });
    return near;
  }

  #group() {
    const offsets = new Uint16Array(this.words.length);
    for (let position = 0; position < this.length; position++) {
      /** @type {Map<string, number[]>} */
      const matches = new Map();
      this.words.forEach((word, number) => {
        const from = offsets[number];
        offsets[number] += (word.codePointAt(from) ?? 0) > 0xffff ? 2 : 1;
        const pattern = word.slice(0, from) + word.slice(offsets[number]);
        if (!matches.get(pattern)?.push(number)) matches.set(pattern, [number]);
      });
      for (const members of matches.values()) this.join(members);
    }
  }
}

/**
 * Return the words of "0cold2rd": each is a count of UTF-16 units kept from the word before, then
 * the rest.
 * @param {string} packed
 */
function unpacked(packed) {
  let word = "";
  return Array.from(packed.matchAll(/(\d+)(\D+)/g), ([, kept, rest]) => {
    word = word.slice(0, Number(kept)) + rest;
    return word;
  });
}
