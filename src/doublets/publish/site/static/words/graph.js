/**
 * The words of one length and the groups that link them, as in graph.py.
 *
 * One graph holds every vocabulary of the site. A `Mask` chooses among its words: a search uses a
 * word only if the mask has a 1 at that word's number.
 */

import { appendTo } from "./collections.js";
import { isMove } from "./moves.js";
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
 * What lexicon.py writes.
 * @typedef {object} WordFile
 * @property {string} words The words in order, packed as `unpacked` describes.
 * @property {string[]} sets The names of the vocabularies and roles.
 * @property {number[][]} ratings Each is a bit for each set, a rarity, and what hints add to it.
 * @property {number[] | string} ratingOf Each word's place in `ratings`. In a string, each
 *   character is one number, counted from "0".
 */

/** @type {WordFile} */
export const NO_WORDS = { words: "", sets: [], ratings: [], ratingOf: [] };

const LABELS = /** @type {const} */ (["blocked", "sensitive"]);
const CODE_OF_ZERO = 48;

export class WordGraph {
  /** @type {Map<string, Mask>} */
  #masks = new Map();
  /** @type {Rating[]} */
  #ratings;
  #ratingOf;

  /** @param {WordFile} file */
  constructor(file) {
    this.#ratingOf =
      typeof file.ratingOf === "string"
        ? Array.from(file.ratingOf, (character) => character.charCodeAt(0) - CODE_OF_ZERO)
        : file.ratingOf;
    this.#ratings = file.ratings.map(([bits, rarity, hintExtra]) => {
      const sets = file.sets.filter((_, bit) => bits & (1 << bit));
      return {
        sets,
        label: LABELS.find((name) => sets.includes(name)) ?? null,
        veiled: sets.includes("veiled"),
        rarity,
        hintRarity: rarity + hintExtra,
        rare: sets.includes("rare"),
      };
    });
    this.words = unpacked(file.words);
    /** The letters in each word. It is 0 in a graph whose words may differ in length. */
    this.length = letters(this.words[0] ?? "").length;
    this.numbers = new Map(this.words.map((word, number) => [word, number]));
    /** The words of each group. @type {number[][]} */
    this.members = [];
    /** The groups of each word. @type {number[][]} */
    this.groupsOf = this.words.map(() => []);
    this.#groupByPattern();
  }

  /**
   * Return a word's number, or -1 if no vocabulary has the word.
   * @param {string} word
   */
  numberOf(word) {
    return this.numbers.get(word) ?? -1;
  }

  /** @param {number} number */
  rating(number) {
    return this.#ratings[this.#ratingOf[number]];
  }

  /**
   * Return a word's rating, if any vocabulary has the word.
   * @param {string} word
   */
  ratingOf(word) {
    const number = this.numbers.get(word);
    return number === undefined ? undefined : this.rating(number);
  }

  /**
   * Return the mask of a vocabulary or role. It is shared, so copy it to change it.
   * @param {string} set
   */
  mask(set) {
    let mask = this.#masks.get(set);
    if (!mask) {
      const inside = this.#ratings.map((rating) => Number(rating.sets.includes(set)));
      mask = new Uint8Array(this.#ratingOf.map((rating) => inside[rating]));
      this.#masks.set(set, mask);
    }
    return mask;
  }

  /**
   * @param {string} word
   * @param {Mask} mask
   */
  has(word, mask) {
    return mask[this.numberOf(word)] === 1;
  }

  /**
   * Return in order the numbers of the words one move from `word`, which need not be listed.
   * @param {string} word
   * @param {Mask} mask
   */
  neighbours(word, mask) {
    const number = this.numbers.get(word);
    const near =
      number === undefined
        ? this.nearUnlisted(word)
        : this.groupsOf[number].flatMap((group) => this.members[group]);
    return near.filter((other) => mask[other] && other !== number).sort((a, b) => a - b);
  }

  /**
   * Return in order the letters that a vocabulary's words use.
   * @param {Mask} mask
   */
  alphabet(mask) {
    return [...new Set(this.words.filter((_, number) => mask[number]).join(""))].sort(byCodePoint);
  }

  /**
   * Make a group of some words, if there are two or more.
   * @protected
   * @param {number[]} members
   */
  addGroup(members) {
    if (members.length < 2) {
      return;
    }
    for (const number of members) {
      this.groupsOf[number].push(this.members.length);
    }
    this.members.push(members);
  }

  /**
   * Return the neighbours, in any vocabulary, of a word that is in none.
   * @param {string} word
   */
  nearUnlisted(word) {
    // Changing one letter leaves half of the word as it was. That quickly rules most words out.
    const firstHalf = letters(word)
      .slice(0, Math.floor(this.length / 2))
      .join("");
    const secondHalf = word.slice(firstHalf.length);
    return this.words
      .filter((other) => other.startsWith(firstHalf) || other.endsWith(secondHalf))
      .filter((other) => isMove(word, other))
      .map((other) => this.numberOf(other));
  }

  /** Group the words that match each pattern, such as C_RE. */
  #groupByPattern() {
    // Where each word's next letter begins. A letter takes one UTF-16 unit or two.
    const offsets = new Uint16Array(this.words.length);
    for (let position = 0; position < this.length; position++) {
      /** @type {Map<string, number[]>} */
      const matches = new Map();
      for (let number = 0; number < this.words.length; number++) {
        const word = this.words[number];
        const from = offsets[number];
        const to = from + unitsAt(word, from);
        appendTo(matches, word.slice(0, from) + word.slice(to), number);
        offsets[number] = to;
      }
      for (const members of matches.values()) {
        this.addGroup(members);
      }
    }
  }
}

/**
 * Return how many UTF-16 units the letter at an offset takes.
 * @param {string} word
 * @param {number} offset
 */
const unitsAt = (word, offset) => ((word.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1);

/**
 * Return the words of a packed list: "cold rd" is COLD and CORD. The words are of one length, and
 * each is written as the letters that replace the end of the word before.
 * @param {string} packed
 */
function unpacked(packed) {
  let word = "";
  return Array.from(packed.matchAll(/[^ ]+/g), ([ending]) => {
    word = [...word].slice(0, -[...ending].length).join("") + ending;
    return word;
  });
}
