/** The sheet as it will print, and its key. What it says follows cards.py. */

import { locale, say } from "../say.js";
import { el, separated, spoken } from "../view/dom.js";
import { moveBetween } from "../words/moves.js";
import { capitals, directionOf, faces, letters } from "../words/text.js";
import { settlingLetters, spellingLetters } from "./hints.js";
import { instruction } from "./instructions.js";
import { paged } from "./pages.js";
import { sparseWords, withCapitals } from "./stock.js";

/** @import { Draft } from "./draft.js" */
/** @import { Part } from "./pages.js" */
/**
 * What to call when the teacher chooses a row. Both numbers count from 0.
 * @typedef {(place: number, row: number) => void} Edit
 */

/**
 * Clues line up beside words of up to this many letters. A longer word moves only its own ladder's.
 */
const MOST_ALIGNED = 5;

/** @param {string[]} words */
const mostLetters = (words) => Math.max(...words.map((word) => letters(word).length));

export class Paper {
  /**
   * @param {Draft} draft
   * @param {Map<string, string>} clues
   * @param {Set<string>} week
   */
  constructor(draft, clues, week) {
    this.draft = draft;
    this.week = week;
    this.clues = clues;
    this.hasClues = draft.show.includes("clues");
    this.isLowerCase = draft.show.includes("lower_case");
    /**
     * A classroom sheet prints only each ladder's first word, and gives an instruction for each
     * move. A week's sheet is always one, since a ladder's last word may be one of the week's.
     */
    this.isClassroom = draft.source === "week" || !draft.show.includes("ends");
    this.hasLadders = draft.ladders.length > 0;
    this.title =
      draft.title.trim() || say(this.hasLadders ? "sheet.title" : "sheet.spellings_title");
    /** The words of each ladder, and last of all any spellings. */
    this.exercises = [...draft.ladders];
    if (draft.spellings.length > 0) {
      this.exercises.push(draft.spellings);
    }
    /** The words that pupils write. */
    this.written = this.exercises.flatMap((words, place) =>
      words.filter((_, row) => !this.isPrinted(place, row)),
    );
    this.banked = this.#bankOf(this.written);
  }

  /**
   * Say whether a row's word is printed whole.
   * @param {number} place
   * @param {number} row
   */
  isPrinted(place, row) {
    const ladder = this.draft.ladders[place];
    if (!ladder) {
      return false;
    }
    return row === 0 || (!this.isClassroom && row === ladder.length - 1);
  }

  /**
   * Return the positions that are printed in a missing word, so that no other answer fits its row.
   * @param {number} place
   * @param {number} row
   */
  given(place, row) {
    if (!this.isClassroom) {
      return [];
    }
    const words = this.exercises[place];
    const word = words[row];
    const alike = this.written.filter(
      (other) =>
        other !== word &&
        this.clue(other) === this.clue(word) &&
        letters(other).length === letters(word).length,
    );
    if (place === this.draft.ladders.length) {
      const usual = spellingLetters(word, { isSparse: sparseWords.has(word) });
      return settlingLetters(word, usual, alike);
    }
    const above = words.slice(0, row);
    const before = words[row - 1];
    const told = instruction(before, word);
    const rivals = alike.filter(
      (other) =>
        !above.includes(other) && moveBetween(before, other) && instruction(before, other) === told,
    );
    return settlingLetters(word, [], rivals);
  }

  /**
   * Return a word in the sheet's case.
   * @param {string} word
   */
  shown = (word) => (this.isLowerCase ? (withCapitals.get(word) ?? word) : capitals(word));

  /**
   * Return the clue that is printed for a word, or "".
   * @param {string} word
   */
  clue(word) {
    if (!this.hasClues) {
      return "";
    }
    return this.clues.get(word) ?? "";
  }

  /** Whether any word that pupils write has a clue beside it. */
  get printsClues() {
    return this.written.some((word) => this.clue(word));
  }

  /**
   * Return the pupils' pages.
   * @param {Edit} edit
   */
  pages(edit) {
    const exercises = this.exercises.map((words, place) => ({
      place,
      rows: [...words.keys()],
      isLadder: place < this.draft.ladders.length,
    }));
    const shares = paged(exercises, this.draft.paper, (parts) => this.#page(parts, edit));
    const pages = shares.map((parts) => this.#page(parts, edit));
    if (pages.length > 1) {
      for (const [before, page] of pages.entries()) {
        const count = say("sheet.page", { page: before + 1, pages: pages.length });
        page.prepend(el("span", { class: "page-number" }, count));
      }
    }
    return pages;
  }

  /**
   * @param {Part[]} parts
   * @param {Edit} edit
   */
  #page(parts, edit) {
    const { instructions } = this.draft;
    const lines = ["name", "date"].map((name) => el("span", {}, say(`sheet.${name}`)));
    const told = instructions.trim() ? instructions : this.usualInstructions();
    return el(
      "article",
      { class: "paper" },
      el("h3", { dir: "auto" }, this.title),
      el("p", { class: "name-and-date" }, ...lines),
      el("p", { class: "told", dir: "auto" }, told),
      this.#bank(parts),
      this.#exercises(parts, edit),
    );
  }

  /** Return the instructions that are printed if the teacher gives none. */
  usualInstructions() {
    if (this.isClassroom) {
      const help = say(this.printsClues ? "sheet.use_clues" : "sheet.use_bank");
      return `${say(this.hasLadders ? "sheet.classroom" : "sheet.spell")} ${help}`;
    }
    const rulesUsed = this.draft.ladders.flatMap((ladder) =>
      ladder.slice(1).map((word, before) => moveBetween(ladder[before], word)?.rule),
    );
    const sentences = [say("sheet.instructions")];
    if (rulesUsed.includes("resize")) {
      sentences.push(say("rule.resize"));
    }
    if (rulesUsed.includes("anagram")) {
      sentences.push(say("rule.anagram"));
    }
    return sentences.join(" ");
  }

  /** Return the teacher's page of answers. */
  key() {
    const answers = this.exercises.map((ladder) => {
      const direction = directionOf(ladder[0]);
      const arrow = direction === "rtl" ? "\xa0← " : "\xa0→ ";
      const words = ladder.map((word) =>
        el(this.week.has(word) ? "b" : "span", {}, this.shown(word)),
      );
      const between = ladder === this.draft.spellings ? "\xa0· " : arrow;
      return el("li", { dir: direction }, ...separated(words, between));
    });
    return el(
      "article",
      { class: "paper answer-key" },
      el("h3", { dir: "auto" }, say("sheet.titled_key", { title: this.title })),
      this.#keyAdvice(),
      el("ol", { translate: "no" }, ...answers),
    );
  }

  #keyAdvice() {
    if (!this.isClassroom) {
      return el("p", {}, say("sheet.key_advice"));
    }
    if (this.week.size > 0) {
      return el("p", {}, say("sheet.key_week"));
    }
    return null;
  }

  /**
   * Return the words that have no clue, in order. An instruction alone could mean many words.
   * @param {string[]} written
   */
  #bankOf(written) {
    return [...new Set(written)]
      .filter((word) => this.isClassroom && !this.clue(word))
      .sort(new Intl.Collator(locale).compare);
  }

  /**
   * Return one page's word bank, if it needs one.
   * @param {Part[]} parts
   */
  #bank(parts) {
    const written = parts.flatMap(({ place, rows }) =>
      rows.filter((row) => !this.isPrinted(place, row)).map((row) => this.exercises[place][row]),
    );
    const items = this.#bankOf(written).map((word) => el("li", {}, this.shown(word)));
    if (items.length === 0) {
      return null;
    }
    const list = el("ul", { translate: "no" }, ...items);
    return el("div", { class: "bank" }, el("b", {}, say("sheet.bank")), list);
  }

  /**
   * @param {Part[]} parts
   * @param {Edit} edit
   */
  #exercises(parts, edit) {
    const { ladders } = this.draft;
    const hasTextBeside = this.isClassroom || this.printsClues;
    const widest = mostLetters(ladders.flat());
    const aligned = Math.min(widest, MOST_ALIGNED);
    const exercises = parts.map(({ place, rows }) => {
      const words = this.exercises[place];
      const list = el("ol", {}, ...rows.map((row) => this.#row(place, row, edit)));
      const number = el("b", {}, `${place + 1}.`);
      if (place === ladders.length) {
        return this.#spellings(number, list);
      }
      const isStep = hasTextBeside && words.length === 2 && mostLetters(words) <= MOST_ALIGNED;
      const exercise = el("div", { class: isStep ? "exercise step" : "exercise" }, number, list);
      if (hasTextBeside) {
        const least = isStep ? 0 : aligned;
        exercise.style.setProperty("--letters", String(Math.max(mostLetters(words), least)));
      }
      return exercise;
    });
    const all = el("div", { class: hasTextBeside ? "ladders clued" : "ladders" }, ...exercises);
    all.style.setProperty("--letters", String(Math.max(widest, 1)));
    return all;
  }

  /**
   * Return the exercise of the words that have no ladder. By itself, it needs no heading.
   * @param {HTMLElement} number
   * @param {HTMLElement} list
   */
  #spellings(number, list) {
    const heading = this.hasLadders ? [number, el("p", {}, say("sheet.spell"))] : [];
    const spellings = el("div", { class: "spellings" }, ...heading, list);
    spellings.style.setProperty("--letters", String(mostLetters(this.draft.spellings)));
    return spellings;
  }

  /**
   * @param {number} place The exercise's place on the sheet.
   * @param {number} row
   * @param {Edit} edit
   */
  #row(place, row, edit) {
    const word = this.exercises[place][row];
    const isPrinted = this.isPrinted(place, row);
    const label = say("maker.edit", { word: this.shown(word) });
    const id = `row-${place + 1}-${row}`;
    return el(
      "li",
      { class: isPrinted ? "printed" : "blank" },
      this.#boxes(word, isPrinted ? [] : this.given(place, row)),
      isPrinted ? null : this.#help(place, row),
      el(
        "button",
        { type: "button", id, title: label, click: () => edit(place, row) },
        spoken(label),
      ),
    );
  }

  /**
   * @param {string} word
   * @param {number[]} given The positions that are printed though the word is missing.
   */
  #boxes(word, given) {
    const shown = this.isLowerCase ? letters(this.shown(word)) : faces(word);
    const boxes = shown.map((letter, at) => {
      const box = el("span", { class: "box" }, el("span", {}, letter));
      box.classList.toggle("given", given.includes(at));
      box.classList.toggle("gap", letter === " ");
      return box;
    });
    const attributes = {
      class: "boxes",
      dir: directionOf(word),
      translate: "no",
      "aria-hidden": "true",
    };
    return el("span", attributes, ...boxes);
  }

  /**
   * Return the instruction and the clue that go beside a missing word, if there are any.
   * @param {number} place
   * @param {number} row
   */
  #help(place, row) {
    const words = this.exercises[place];
    const clue = this.clue(words[row]);
    const isLadder = place < this.draft.ladders.length;
    const parts = [];
    if (isLadder && this.isClassroom) {
      parts.push(el("b", {}, instruction(words[row - 1], words[row])));
    }
    if (!isLadder && !clue) {
      parts.push(el("b", {}, say("sheet.find_in_bank")));
    }
    if (words[row].includes("'")) {
      parts.push(el("b", {}, say("sheet.apostrophe")));
    }
    if (clue) {
      parts.push(el("span", { dir: "auto" }, clue));
    }
    return parts.length > 0 ? el("span", { class: "beside" }, ...parts) : null;
  }
}
