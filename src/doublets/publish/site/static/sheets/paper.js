/** The sheet as it will print, and its key. What it says follows cards.py. */

import { locale, say } from "../say.js";
import { el, spoken } from "../view/dom.js";
import { capitals, directionOf, faces, letters } from "../words/text.js";
import { instruction, ruleBetween } from "./moves.js";

/** @import { Draft } from "./draft.js" */

const MOST_ALIGNED = 5; // letters: one long word must not push every clue away from its boxes

export class Paper {
  /** @param {Draft} draft @param {Map<string, string>} clues @param {Set<string>} week */
  constructor(draft, clues, week) {
    this.draft = draft;
    this.week = week;
    this.hasClues = draft.show.includes("clues");
    this.clues = clues;
    this.isSmall = draft.show.includes("lower_case");
    // The last word may be one of the week's, and those are for pupils to write.
    this.isClassroom = draft.source === "week" || !draft.show.includes("ends");
    this.title = draft.title.trim() || say("sheet.title");
    this.written = draft.ladders.flatMap((each) =>
      each.slice(1, this.isClassroom ? undefined : -1),
    );
    /** An instruction alone cannot settle a word, so one with no clue is listed. */
    this.banked = [...new Set(this.written)]
      .filter((word) => this.isClassroom && !this.clue(word))
      .sort(new Intl.Collator(locale).compare);
  }

  /** @param {string} word */
  shown = (word) => (this.isSmall ? word : capitals(word));

  /** @param {string} word */
  clue(word) {
    return (this.hasClues && this.clues.get(word)) || "";
  }

  /** Return the pupils' pages. @param {(ladder: number, row: number) => void} edit */
  sheet(edit) {
    const { ladders, instructions } = this.draft;
    const lines = ["name", "date"].map((name) => el("span", {}, say(`sheet.${name}`)));
    const bank = this.banked.map((word) => el("li", {}, this.shown(word)));
    const hasText = this.isClassroom || this.written.some((word) => this.clue(word));
    const widths = ladders.map((ladder) => Math.max(...ladder.map((w) => letters(w).length)));
    const widest = Math.max(...widths);
    const drawn = ladders.map((ladder, at) => {
      const one = this.#ladder(ladder, at + 1, (row) => edit(at, row));
      const across = Math.max(widths[at], Math.min(widest, MOST_ALIGNED));
      if (hasText) one.style.setProperty("--letters", `${across}`);
      return one;
    });
    const all = el("div", { class: hasText ? "ladders clued" : "ladders" }, ...drawn);
    all.style.setProperty("--letters", `${widest}`);
    return el(
      "article",
      { class: "paper" },
      el("h3", { dir: "auto" }, this.title),
      el("p", { class: "name-and-date" }, ...lines),
      el("p", { class: "told", dir: "auto" }, instructions.trim() ? instructions : this.told()),
      bank.length > 0 &&
        el(
          "div",
          { class: "bank" },
          el("b", {}, say("sheet.bank")),
          el("ul", { translate: "no" }, ...bank),
        ),
      all,
    );
  }

  /** Return the instructions that are printed if the teacher gives none. */
  told() {
    const codes = ["sheet.instructions"];
    if (this.isClassroom) {
      const hasClue = this.written.some((word) => this.clue(word));
      codes.splice(0, 1, "sheet.classroom", hasClue ? "sheet.use_clues" : "sheet.use_bank");
    } else {
      const used = this.draft.ladders.flatMap((each) =>
        each.slice(1).map((word, at) => ruleBetween(each[at], word)),
      );
      codes.push(
        ...["rule.resize", "rule.anagram"].filter((c) => used.some((r) => c === `rule.${r}`)),
      );
    }
    return codes.map((code) => say(code)).join(" ");
  }

  key() {
    const advice = !this.isClassroom ? "sheet.key_advice" : this.week.size ? "sheet.key_week" : "";
    const answers = this.draft.ladders.map((ladder) => {
      const direction = directionOf(ladder[0]);
      const arrow = direction === "rtl" ? "\xa0← " : "\xa0→ ";
      const words = ladder.map((word) =>
        el(this.week.has(word) ? "b" : "span", {}, this.shown(word)),
      );
      return el("li", { dir: direction }, ...words.flatMap((word, at) => [at > 0 && arrow, word]));
    });
    return el(
      "article",
      { class: "paper answer-key" },
      el("h3", { dir: "auto" }, say("sheet.titled_key", { title: this.title })),
      advice && el("p", {}, say(advice)),
      el("ol", { translate: "no" }, ...answers),
    );
  }

  /** @param {string[]} ladder @param {number} number @param {(row: number) => void} edit */
  #ladder(ladder, number, edit) {
    const rows = ladder.map((word, at) => {
      const isPrinted = !at || (!this.isClassroom && at === ladder.length - 1);
      const boxes = (this.isSmall ? letters(word) : faces(word)).map((letter) =>
        el("span", { class: "box" }, el("span", {}, letter)),
      );
      const told = this.isClassroom && !isPrinted && instruction(ladder[at - 1], word);
      const clue = !isPrinted && this.clue(word);
      const label = say("maker.edit", { word: this.shown(word) });
      return el(
        "li",
        { class: isPrinted ? "printed" : "blank" },
        el(
          "span",
          { class: "boxes", dir: directionOf(word), translate: "no", "aria-hidden": "true" },
          ...boxes,
        ),
        (told || clue) &&
          el(
            "span",
            { class: "beside" },
            told && el("b", {}, told),
            clue && el("span", { dir: "auto" }, clue),
          ),
        el(
          "button",
          { type: "button", id: `row-${number}-${at}`, title: label, click: () => edit(at) },
          spoken(label),
        ),
      );
    });
    return el("div", { class: "exercise" }, el("b", {}, `${number}.`), el("ol", {}, ...rows));
  }
}
