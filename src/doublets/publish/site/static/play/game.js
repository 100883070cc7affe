/** The rules of the game, as in puzzles/game.py. They know nothing of pages or storage. */

import { solve, without } from "../words/search.js";
import { capitals, changedPositions, counted, fold, letters } from "../words/text.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @typedef {{code: string, message: string}} Refusal */
/** @typedef {{kind: "position" | "word" | "undo", position: number | null, word: string | null}} Hint */
/** @typedef {{before: string, after: string, lost: number | null, best: string[]}} ReviewedMove */
/**
 * @typedef {object} Progress
 * @property {string[]} ladder The start and the words played.
 * @property {"playing" | "won" | "given_up"} state
 * @property {number} hints The steps of help given.
 * @property {number} hintsHere Those of them given at the last word.
 */

export class Game {
  /** @param {WordGraph} graph @param {string} start @param {string} end */
  constructor(graph, start, end) {
    this.graph = graph;
    this.start = start;
    this.end = end;
    /** @type {Progress} */
    this.progress = { ladder: [start], state: "playing", hints: 0, hintsHere: 0 };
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

  /** Make a move, or return why it cannot be made. @param {string} typed */
  play(typed) {
    const word = fold(typed.trim());
    const refusal = this.#refusal(word);
    if (refusal) return refusal;
    const state = word === this.end ? "won" : "playing";
    this.#change({ ladder: [...this.progress.ladder, word], state, hintsHere: 0 });
    return null;
  }

  /** Take back the last move, at no cost. Say whether there was one to take back. */
  undo() {
    if (this.over || !this.moves) return false;
    this.#change({ ladder: this.progress.ladder.slice(0, -1), hintsHere: 0 });
    return true;
  }

  /** Return the position to change or, if asked again from the same place, the word. @returns {Hint} */
  hint() {
    const { ladder, hints, hintsHere } = this.progress;
    if (!this.over && hintsHere < 2 && wayOn(this.graph, ladder, this.end).length) {
      this.#change({ hints: hints + 1, hintsHere: hintsHere + 1 });
    }
    return this.givenHint() ?? { kind: "undo", position: null, word: null };
  }

  /** Return the help already given at this word, if any. @returns {Hint | null} */
  givenHint() {
    const { ladder, hintsHere } = this.progress;
    const [, word] = hintsHere && !this.over ? wayOn(this.graph, ladder, this.end) : [];
    if (!word) return null;
    const [position] = changedPositions(this.here, word);
    return hintsHere > 1
      ? { kind: "word", position, word }
      : { kind: "position", position, word: null };
  }

  giveUp() {
    if (!this.over) this.#change({ state: "given_up" });
  }

  /** Return the best way from the start. It is hidden until the game is over. */
  solution() {
    return this.#wayFrom(0);
  }

  /** Return the best way on from where the player stopped; [] if there is none. */
  rest() {
    return this.#wayFrom(this.moves);
  }

  /** Judge each move of a game that is over. `lost` is null where it left no way on. @returns {ReviewedMove[]} */
  review() {
    const { ladder } = this.progress;
    const ways = ladder.map((_, move) => this.#wayFrom(move));
    return ladder.slice(1).map((after, move) => {
      const [best, then] = [ways[move], ways[move + 1]];
      const lost = then.length ? Math.max(0, 1 + then.length - best.length) : null;
      return { before: ladder[move], after, lost, best };
    });
  }

  /** @param {number} move */
  #wayFrom(move) {
    if (!this.over) throw new Error("The route stays hidden until the game is over.");
    return wayOn(this.graph, this.progress.ladder.slice(0, move + 1), this.end);
  }

  /** @param {Partial<Progress>} changes */
  #change(changes) {
    this.progress = { ...this.progress, ...changes };
  }

  /** @param {string} word @returns {Refusal | null} */
  #refusal(word) {
    const { graph, here } = this;
    const shown = capitals(word);
    const refused = (/** @type {string} */ code, /** @type {string} */ message) => ({
      code,
      message,
    });
    if (this.over) return refused("game_over", "The game is over.");
    if (letters(word).length !== graph.length) {
      return refused("wrong_length", `The word must have ${counted(graph.length, "letter")}.`);
    }
    if (word === here)
      return refused("no_change", `You are already on ${shown}. Change one letter.`);
    if (this.progress.ladder.includes(word))
      return refused("already_used", `You have already used ${shown}.`);
    const changes = changedPositions(here, word).length;
    if (changes > 1) {
      return refused(
        "too_many_changes",
        `${shown} changes ${changes} letters of ${capitals(here)}. Change just one.`,
      );
    }
    if (graph.has(word, graph.mask("accepted"))) return null;
    return refused("not_a_word", `${shown} is not a word in this dictionary.`);
  }
}

/** Return the fewest moves in accepted words, or null if there is no ladder. @param {WordGraph} graph @param {string} start @param {string} end */
export function parOf(graph, start, end) {
  const ladder = solve(graph, start, end, graph.mask("accepted"));
  return ladder && ladder.length - 1;
}

/**
 * Return the best ladder from the last word played that repeats no other; [] if there is none.
 * It has no blocked or sensitive word; failing that, no blocked word; failing that, any.
 * @param {WordGraph} graph @param {string[]} played @param {string} end
 */
function wayOn(graph, played, end) {
  const here = played[played.length - 1];
  const open = without(graph, graph.mask("accepted"), played.slice(0, -1));
  const goal = graph.numbers.get(end);
  for (const shunned of [["blocked", "sensitive"], ["blocked"], []]) {
    const mask = open.map((usable, number) =>
      number !== goal && shunned.includes(graph.rating(number).label ?? "") ? 0 : usable,
    );
    const ladder = solve(graph, here, end, mask, "hintRarity");
    if (ladder) return ladder;
  }
  return [];
}
