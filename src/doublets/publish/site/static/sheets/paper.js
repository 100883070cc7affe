/** The sheet as it will print, and its key. What it says follows cards.py. */

import { locale, say } from "../say.js";
import { el, separated, spoken } from "../view/dom.js";
import { moveBetween } from "../words/moves.js";
import { capitals, directionOf, faces, letters } from "../words/text.js";
import { instruction } from "./instructions.js";

/** @import { Draft } from "./draft.js" */
/**
 * What to call when the teacher chooses a row. Both numbers count from 0.
 * @typedef {(ladder: number, row: number) => void} Edit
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
    this.title = draft.title.trim() || say("sheet.title");
    /** The words that pupils write. */
    this.written = draft.ladders.flatMap((ladder) =>
      this.isClassroom ? ladder.slice(1) : ladder.slice(1, -1),
    );
    /**
     * The word bank. It lists each word with no clue, since an instruction alone cannot settle it.
     */
    this.banked = [...new Set(this.written)]
      .filter((word) => this.isClassroom && !this.clue(word))
      .sort(new Intl.Collator(locale).compare);
  }

  /**
   * Return a word in the sheet's case.
   * @param {string} word
   */
  shown = (word) => (this.isLowerCase ? word : capitals(word));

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
  sheet(edit) {
    const { instructions } = this.draft;
    const lines = ["name", "date"].map((name) => el("span", {}, say(`sheet.${name}`)));
    const told = instructions.trim() ? instructions : this.usualInstructions();
    return el(
      "article",
      { class: "paper" },
      el("h3", { dir: "auto" }, this.title),
      el("p", { class: "name-and-date" }, ...lines),
      el("p", { class: "told", dir: "auto" }, told),
      this.#bank(),
      this.#ladders(edit),
    );
  }

  /** Return the instructions that are printed if the teacher gives none. */
  usualInstructions() {
    if (this.isClassroom) {
      const help = say(this.printsClues ? "sheet.use_clues" : "sheet.use_bank");
      return `${say("sheet.classroom")} ${help}`;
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
    const answers = this.draft.ladders.map((ladder) => {
      const direction = directionOf(ladder[0]);
      const arrow = direction === "rtl" ? "\xa0← " : "\xa0→ ";
      const words = ladder.map((word) =>
        el(this.week.has(word) ? "b" : "span", {}, this.shown(word)),
      );
      return el("li", { dir: direction }, ...separated(words, arrow));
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

  #bank() {
    if (this.banked.length === 0) {
      return null;
    }
    const items = this.banked.map((word) => el("li", {}, this.shown(word)));
    const list = el("ul", { translate: "no" }, ...items);
    return el("div", { class: "bank" }, el("b", {}, say("sheet.bank")), list);
  }

  /** @param {Edit} edit */
  #ladders(edit) {
    const { ladders } = this.draft;
    const hasTextBeside = this.isClassroom || this.printsClues;
    const widest = mostLetters(ladders.flat());
    const aligned = Math.min(widest, MOST_ALIGNED);
    const exercises = ladders.map((ladder, place) => {
      const rows = ladder.map((_, row) => this.#row(place, row, edit));
      const exercise = el(
        "div",
        { class: "exercise" },
        el("b", {}, `${place + 1}.`),
        el("ol", {}, ...rows),
      );
      if (hasTextBeside) {
        exercise.style.setProperty("--letters", String(Math.max(mostLetters(ladder), aligned)));
      }
      return exercise;
    });
    const all = el("div", { class: hasTextBeside ? "ladders clued" : "ladders" }, ...exercises);
    all.style.setProperty("--letters", String(widest));
    return all;
  }

  /**
   * @param {number} place The ladder's place on the sheet.
   * @param {number} row
   * @param {Edit} edit
   */
  #row(place, row, edit) {
    const ladder = this.draft.ladders[place];
    const word = ladder[row];
    const isPrinted = row === 0 || (!this.isClassroom && row === ladder.length - 1);
    const label = say("maker.edit", { word: this.shown(word) });
    const id = `row-${place + 1}-${row}`;
    return el(
      "li",
      { class: isPrinted ? "printed" : "blank" },
      this.#boxes(word),
      isPrinted ? null : this.#help(ladder[row - 1], word),
      el(
        "button",
        { type: "button", id, title: label, click: () => edit(place, row) },
        spoken(label),
      ),
    );
  }

  /** @param {string} word */
  #boxes(word) {
    const shown = this.isLowerCase ? letters(word) : faces(word);
    const boxes = shown.map((letter) => el("span", { class: "box" }, el("span", {}, letter)));
    const attributes = {
      class: "boxes",
      dir: directionOf(word),
      translate: "no",
      "aria-hidden": "true",
    };
    return el("span", attributes, ...boxes);
  }

  /**
   * Return the instruction and the clue that go beside a blank word, if there are any.
   * @param {string} before
   * @param {string} word
   */
  #help(before, word) {
    const parts = [];
    if (this.isClassroom) {
      parts.push(el("b", {}, instruction(before, word)));
    }
    if (this.clue(word)) {
      parts.push(el("span", { dir: "auto" }, this.clue(word)));
    }
    return parts.length > 0 ? el("span", { class: "beside" }, ...parts) : null;
  }
}
