/** The rules of the game, as in puzzles/game.py. They know nothing of pages or storage. */

import { say } from "../say.js";
import { accentsFault } from "../words/accents.js";
import { isMove } from "../words/moves.js";
import { solve, without } from "../words/search.js";
import { capitals, changedPositions, fold, letters } from "../words/text.js";

/** @import { Rating, WordGraph } from "../words/graph.js" */
/** @typedef {{code: string, message: string}} Refusal */
/**
 * @typedef {object} Hint
 * @property {"position" | "word" | "undo"} kind
 * @property {number | null} position The position to change. It is null if the advice is to undo.
 * @property {string | null} word
 * @property {string | null} caveat The code of something that the player should know of the way on.
 */
/**
 * @typedef {object} Progress
 * @property {string[]} ladder The start and the words played.
 * @property {"playing" | "won" | "given_up"} state
 * @property {number} hints The steps of help given. One that is given again counts once.
 * @property {number} hintsHere The steps on show at the last word.
 * @property {string[]} [help] Each step given, as its kind, from where and to where.
 */

/** The steps of help at one word, in the order that they are given. */
const STEPS = /** @type {const} */ (["position", "word"]);

export class Game {
  /**
   * @param {WordGraph} graph
   * @param {string} start
   * @param {string} end
   */
  constructor(graph, start, end) {
    this.graph = graph;
    this.start = start;
    this.end = end;
    /** The fewest moves in the words that are accepted now. */
    this.fewest = parOf(graph, start, end) ?? 0;
    this.par = this.fewest;
    const everyday = everydayWay(graph, [start], end);
    /** The fewest moves in answer words, which for a fair pair is par. */
    this.everyday = movesOf(everyday);
    /** @type {Progress} */
    this.progress = { ladder: [start], state: "playing", hints: 0, hintsHere: 0, help: [] };
  }

  /**
   * Take up a stored game. It keeps its par, unless it is still in play and that cannot be made.
   * @param {Progress & {par: number}} stored
   */
  resume({ ladder, state, hints, hintsHere, help, par }) {
    this.progress = { ladder, state, hints, hintsHere, help };
    this.par = this.over ? par : Math.max(par, this.fewest);
    // A record with no list of its help still tells what was given at its last word.
    if (!help) {
      this.#change({ help: this.#stepsOnShow(hintsHere) });
    }
  }

  get moves() {
    return this.progress.ladder.length - 1;
  }

  get here() {
    return this.progress.ladder[this.moves];
  }

  get over() {
    return this.progress.state !== "playing";
  }

  /** Whether par can be made only through a labelled word. */
  get needsLabelled() {
    return wayOn(this.graph, [this.start], this.end).length - 1 > this.par;
  }

  /**
   * Make a move, or return why it cannot be made.
   * @param {string} typed
   */
  play(typed) {
    const word = fold(typed.trim());
    const refusal = this.#refusal(word);
    if (refusal) {
      return refusal;
    }
    const state = word === this.end ? "won" : "playing";
    this.#change({ ladder: [...this.progress.ladder, word], state, hintsHere: 0 });
    return null;
  }

  /** Take back the last move, at no cost. Say whether there was one to take back. */
  undo() {
    if (this.over || !this.moves) {
      return false;
    }
    this.#change({ ladder: this.progress.ladder.slice(0, -1), hintsHere: 0 });
    return true;
  }

  /**
   * Return the position to change or, if asked again from the same place, the word.
   * @returns {Hint}
   */
  hint() {
    const { hints, hintsHere, help = [] } = this.progress;
    const steps = this.over ? [] : this.#stepsOnShow(hintsHere + 1);
    const fresh = steps.filter((step) => !help.includes(step));
    this.#change({
      hints: hints + fresh.length,
      hintsHere: steps.length,
      help: [...help, ...fresh],
    });
    return this.givenHint() ?? { kind: "undo", position: null, word: null, caveat: null };
  }

  /**
   * Return the help on show at this word, if any.
   * @returns {Hint | null}
   */
  givenHint() {
    const { hintsHere } = this.progress;
    if (hintsHere === 0 || this.over) {
      return null;
    }
    const advice = this.#advice();
    if (!advice) {
      return null;
    }
    const { onward, caveat } = advice;
    const [position] = changedPositions(this.here, onward);
    return hintsHere > 1
      ? { kind: "word", position, word: onward, caveat }
      : { kind: "position", position, word: null, caveat };
  }

  giveUp() {
    if (!this.over) {
      this.#change({ state: "given_up" });
    }
  }

  /** Return the best way from the start. It is hidden until the game is over. */
  solution() {
    return this.wayFrom(0);
  }

  /** Return the best way on from where the player stopped; [] if there is none. */
  rest() {
    return this.wayFrom(this.moves);
  }

  /** Return the word that a hint leads to, and what the player should know of it. */
  #advice() {
    const { graph, end } = this;
    const { ladder } = this.progress;
    const kindest = wayOn(graph, ladder, end);
    if (!kindest.length) {
      return null;
    }
    const everyday = everydayWay(graph, ladder, end);
    const way = everyday ?? kindest;
    const fewest = fewestMoves(graph, ladder, end);
    let caveat = everyday ? null : "rare_needed";
    const allowed = this.par - this.moves;
    const canMakePar = fewest !== null && fewest <= allowed;
    if (canMakePar && way.length - 1 > allowed) {
      caveat = kindest.length - 1 <= allowed ? "rare_keeps_par" : "labelled_keeps_par";
    }
    return { onward: way[1], caveat };
  }

  /**
   * Name the steps of help that so many requests at this word give.
   * @param {number} requests
   */
  #stepsOnShow(requests) {
    if (requests === 0) {
      return [];
    }
    const advice = this.#advice();
    if (!advice) {
      return [];
    }
    return STEPS.slice(0, requests).map((kind) => `${kind} ${this.here} ${advice.onward}`);
  }

  /**
   * Return the best way on from a rung of a game that is over.
   * @param {number} move
   */
  wayFrom(move) {
    if (!this.over) {
      throw new Error("The route stays hidden until the game is over.");
    }
    return wayOn(this.graph, this.progress.ladder.slice(0, move + 1), this.end);
  }

  /** @param {Partial<Progress>} changes */
  #change(changes) {
    this.progress = { ...this.progress, ...changes };
  }

  /**
   * @param {string} word
   * @returns {Refusal | null}
   */
  #refusal(word) {
    const { graph, here } = this;
    const refused = (/** @type {string} */ code, count = graph.length) => ({
      code,
      message: say(`refusal.${code}`, { word: capitals(word), here: capitals(here), count }),
    });
    if (this.over) {
      return refused("game_over");
    }
    if (letters(word).length !== graph.length) {
      return refused("wrong_length");
    }
    if (word === here) {
      return refused("no_change");
    }
    if (this.progress.ladder.includes(word)) {
      return refused("already_used");
    }
    if (!isMove(here, word)) {
      const refusal = refused("too_many_changes", changedPositions(here, word).length);
      return this.#withAccents(refusal, word);
    }
    if (!graph.has(word, graph.mask("accepted"))) {
      return this.#withAccents(refused("not_a_word"), word);
    }
    return null;
  }

  /**
   * Return a word's refusal, with a sentence on accents if they were the reason.
   * @param {Refusal} refusal
   * @param {string} word
   */
  #withAccents({ code, message }, word) {
    const { graph, here } = this;
    const onward = graph.neighbours(here, graph.mask("accepted")).map((each) => graph.words[each]);
    return { code, message: `${message} ${accentsFault(word, here, onward)}`.trim() };
  }
}

/**
 * Return the fewest moves in accepted words, or null if there is no ladder.
 * @param {WordGraph} graph
 * @param {string} start
 * @param {string} end
 */
export const parOf = (graph, start, end) => fewestMoves(graph, [start], end);

/**
 * Return the fewest moves, in any accepted words not yet used, from the last word played.
 * @param {WordGraph} graph
 * @param {string[]} played
 * @param {string} end
 */
export function fewestMoves(graph, played, end) {
  return movesOf(wayWithout(graph, played, end, shunNothing));
}

/** @param {string[] | null} ladder */
const movesOf = (ladder) => (ladder ? ladder.length - 1 : null);

const shunNothing = () => false;

/**
 * Return the best way on whose rungs are all answer words, or null.
 * @param {WordGraph} graph
 * @param {string[]} played
 * @param {string} end
 */
export const everydayWay = (graph, played, end) =>
  wayWithout(graph, played, end, ({ sets }) => !sets.includes("answer"));

/**
 * Return the best ladder from the last word played that repeats no other; [] if there is none.
 * It has no labelled word; failing that, no veiled word; failing that, any.
 * @param {WordGraph} graph
 * @param {string[]} played
 * @param {string} end
 */
const wayOn = (graph, played, end) =>
  wayWithout(graph, played, end, ({ label }) => label !== null) ??
  wayWithout(graph, played, end, ({ veiled }) => veiled) ??
  wayWithout(graph, played, end, shunNothing) ??
  [];

/**
 * Return the best way on that has no shunned word but its ends, or null.
 * @param {WordGraph} graph
 * @param {string[]} played
 * @param {string} end
 * @param {(rating: Rating) => boolean} isShunned
 */
function wayWithout(graph, played, end, isShunned) {
  const goal = graph.numbers.get(end);
  const mask = without(graph, graph.mask("accepted"), played.slice(0, -1));
  for (let number = 0; number < mask.length; number++) {
    if (number !== goal && isShunned(graph.rating(number))) {
      mask[number] = 0;
    }
  }
  return solve(graph, played[played.length - 1], end, mask, "hintRarity");
}
