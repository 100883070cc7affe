/**
 * The rules of the clued ladder. The player answers five clues and puts their words in order, and
 * may do those in any mixture. Then the two ends open.
 */

import { letters } from "../words/text.js";

/** @import { CluedPuzzle } from "./clued-days.js" */
/**
 * @typedef {object} CluedProgress
 * @property {string[]} ladder The five words between the ends, in the player's order.
 * @property {string[]} found The words that have been answered.
 * @property {string[]} missed The words whose clue has had a wrong answer.
 * @property {string[]} help Each hint: "word:2" for a word's second letter, or "#1" for a move.
 * @property {number} hints
 * @property {"playing" | "won" | "given_up"} state
 */

const MOVE_HINT = "#";

export class CluedGame {
  /** @param {CluedPuzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.rungs = puzzle.solution.slice(1, -1);
    this.ends = [puzzle.start, puzzle.end];
    /** The rungs in the order in which they were dealt. */
    this.dealt = puzzle.dealt.map((place) => this.rungs[place]);
    /** @type {CluedProgress} */
    this.progress = {
      ladder: this.dealt,
      found: [],
      missed: [],
      help: [],
      hints: 0,
      state: "playing",
    };
  }

  /**
   * Take up a stored game. If an editor has since changed the rungs, the order starts afresh.
   * @param {CluedProgress} saved
   */
  resume({ ladder, found, missed, help, hints, state }) {
    const hasSameRungs = this.rungs.every((word) => ladder.includes(word));
    const isKept = (/** @type {string} */ word) => hasSameRungs || this.rungs.includes(word);
    this.progress = {
      ladder: hasSameRungs ? ladder : this.dealt,
      found: found.filter(isKept),
      missed,
      help,
      hints,
      state,
    };
  }

  get over() {
    return this.progress.state !== "playing";
  }

  /** What the player has to do now. */
  get stage() {
    if (!this.rungs.every((word) => this.isFound(word))) {
      return "clues";
    }
    return this.#misplaced(this.#nearestOrder()) === 0 ? "ends" : "order";
  }

  /** All seven words from the top, as the player has them. */
  get rows() {
    const { ladder } = this.progress;
    const isUpsideDown = this.stage === "ends" && ladder[0] !== this.rungs[0];
    const [top, bottom] = isUpsideDown ? this.ends.toReversed() : this.ends;
    return [top, ...ladder, bottom];
  }

  /** The words that can be answered now. */
  get open() {
    const words = this.stage === "ends" ? this.ends : this.progress.ladder;
    return words.filter((word) => !this.isFound(word));
  }

  /** @param {string} word */
  isFound(word) {
    return this.progress.found.includes(word);
  }

  /** @param {string} rung */
  clueOf(rung) {
    return this.puzzle.clues[this.rungs.indexOf(rung)];
  }

  /**
   * Return the first letters of a word that hints have given.
   * @param {string} word
   */
  lettersGiven(word) {
    const count = this.progress.help.filter((hint) => hint.startsWith(`${word}:`)).length;
    return letters(word).slice(0, count);
  }

  /** Whether a hint has moved a word. */
  get wasOrderHinted() {
    return this.progress.help.some((hint) => hint.startsWith(MOVE_HINT));
  }

  /**
   * Answer a word's clue, and say whether that was right. The ends share a clue, so either counts.
   * @param {string} word
   * @param {string} typed
   */
  answer(word, typed) {
    const isRight = this.ends.includes(word) ? this.open.includes(typed) : typed === word;
    if (isRight) {
      this.#find(typed);
    } else {
      this.progress.missed = [...new Set([...this.progress.missed, word])];
    }
    return isRight;
  }

  /**
   * Move a rung to a place among the five, from 0. Once the ends are open, the order is fixed.
   * @param {string} rung
   * @param {number} place
   */
  move(rung, place) {
    const { ladder } = this.progress;
    if (this.stage !== "ends" && 0 <= place && place < ladder.length) {
      this.progress.ladder = ladder.filter((word) => word !== rung).toSpliced(place, 0, rung);
    }
  }

  /**
   * Give a word's next letter. The last letter answers its clue.
   * @param {string} word
   */
  hintLetter(word) {
    const count = this.lettersGiven(word).length + 1;
    this.#charge(`${word}:${count}`);
    if (count >= letters(word).length) {
      this.#find(word);
    }
  }

  /** Put one rung in its place, and return it. */
  hintOrder() {
    const order = this.#nearestOrder();
    const place = order.findIndex((word, at) => word !== this.progress.ladder[at]);
    this.#charge(`${MOVE_HINT}${this.progress.help.length}`);
    this.move(order[place], place);
    return order[place];
  }

  giveUp() {
    this.progress.state = "given_up";
  }

  /** @param {string} word */
  #find(word) {
    this.progress.found = [...this.progress.found, word];
    if (this.ends.every((end) => this.isFound(end))) {
      this.progress.state = "won";
    }
  }

  /** @param {string} hint */
  #charge(hint) {
    this.progress.help = [...this.progress.help, hint];
    this.progress.hints += 1;
  }

  /** Return the right order, whichever way up agrees for longer with the player's from the top. */
  #nearestOrder() {
    const upsideDown = this.rungs.toReversed();
    const [top] = this.progress.ladder;
    if (top === this.rungs[0] || top === upsideDown[0]) {
      return top === this.rungs[0] ? this.rungs : upsideDown;
    }
    return this.#misplaced(upsideDown) < this.#misplaced(this.rungs) ? upsideDown : this.rungs;
  }

  /**
   * Return how many of the player's rungs are not where an order has them.
   * @param {string[]} order
   */
  #misplaced(order) {
    return order.filter((word, place) => word !== this.progress.ladder[place]).length;
  }
}
