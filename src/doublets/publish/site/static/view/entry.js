/**
 * The word being typed. It lives in a real text field, laid unseen over the tiles, so that dead
 * keys, input methods, pasting and screen readers all work as they do anywhere.
 *
 * A word is typed from left to right, until the player chooses a box. From then on the field has
 * a letter or a space for every box, and the chosen one is selected, so no letter can slide.
 */

import { changedPositions, fold, letters } from "../words/text.js";

const NOT_LETTERS = /[^\p{L}\p{M}\u200c\u200d]/gu;
const EMPTY = " ";

export class Entry {
  length = 0;
  #composing = false;
  /** The boxes, the chosen one, and the letters tried in it. @type {{boxes: string[], at: number, tried: string} | null} */
  #choice = null;

  /** @param {HTMLInputElement} field @param {() => void} onChange */
  constructor(field, onChange) {
    this.field = field;
    this.onChange = onChange;
    field.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    field.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#take();
    });
    field.addEventListener("input", () => (this.#composing ? onChange() : this.#take()));
    field.addEventListener("keydown", (event) => this.#steer(event));
    field.addEventListener("focus", () => this.#select());
    document.addEventListener("keydown", (event) => this.#catch(event));
  }

  get word() {
    return this.boxes.join("");
  }

  /** The letter in each box so far, or "" where it is empty. */
  get boxes() {
    return letters(fold(this.field.value)).map((letter) => letter.trim());
  }

  /** The box that the next letter will go in. */
  get cursor() {
    return this.#choice?.at ?? this.boxes.length;
  }

  /** Replace the word. With a position, the next letter typed goes `at` it. @param {string} word @param {number | null} [at] */
  set(word, at = null) {
    const given = letters(word);
    const boxes = Array.from({ length: this.length }, (_, box) => given[box] ?? EMPTY);
    this.#choice = at === null || !word.trim() ? null : { boxes, at, tried: "" };
    this.field.value = this.#choice ? boxes.join("") : word.trim();
    this.#select();
    this.onChange();
  }

  /** Put the cursor in a box of the word typed so far. @param {number} at */
  choose(at) {
    if (0 <= at && at < this.boxes.length) this.set(fold(this.field.value), at);
    else this.#select();
  }

  /** @param {string} letter */
  type(letter) {
    this.#select();
    this.field.setRangeText(letter);
    this.#take();
  }

  erase() {
    if (this.#choice) this.type("");
    else this.set(letters(this.field.value).slice(0, -1).join(""));
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  /** Make sense of what an edit has left in the field. */
  #take() {
    const { value } = this.field;
    const { boxes = [], at = 0 } = this.#choice ?? {};
    const [head, tail] = [boxes.slice(0, at).join(""), boxes.slice(at + 1).join("")];
    const isInBox =
      value.length >= head.length + tail.length && value.startsWith(head) && value.endsWith(tail);
    if (this.#choice && isInBox) {
      return this.#fill(this.#choice, value.slice(head.length, value.length - tail.length));
    }
    const kept = letters(value.replace(NOT_LETTERS, "")).slice(0, 4 * this.length);
    while (letters(fold(kept.join(""))).length > this.length) kept.pop();
    this.#choice = null;
    if (kept.join("") !== value) this.field.value = kept.join("");
    this.onChange();
  }

  /**
   * Put a letter in the chosen box, or empty it. The cursor moves on only to another empty box.
   * @param {{boxes: string[], at: number, tried: string}} choice @param {string} text
   */
  #fill({ boxes, at, tried }, text) {
    const typed = fold(text.replace(NOT_LETTERS, ""));
    if (!text) {
      const box = boxes[at] === EMPTY ? Math.max(0, at - 1) : at;
      return this.set(boxes.with(box, EMPTY).join(""), box);
    }
    const filled = boxes.with(at, letters(typed).at(-1) ?? boxes[at]);
    // Someone who types out the whole word, whatever box the cursor is in, means that word.
    const spelt = letters(tried + typed).slice(-this.length);
    const isWhole = changedPositions(filled.join(""), spelt.join("")).length <= 1;
    if (spelt.length === this.length && (isWhole || !tried)) return this.set(spelt.join(""));
    this.set(filled.join(""), Math.max(at, filled.indexOf(EMPTY, at)));
    if (this.#choice?.at === at) this.#choice.tried = spelt.join("");
  }

  #select() {
    const { boxes = [this.field.value], at = 1 } = this.#choice ?? {};
    const upTo = (/** @type {number} */ count) => boxes.slice(0, count).join("").length;
    this.field.setSelectionRange(upTo(at), upTo(at + 1));
  }

  /** Move the cursor box by box. @param {KeyboardEvent} event */
  #steer(event) {
    const right = this.field.dir === "rtl" ? -1 : 1;
    const { cursor } = this;
    const ends = { Home: 0, End: this.#choice ? this.length - 1 : cursor };
    const at = { ArrowLeft: cursor - right, ArrowRight: cursor + right, ...ends }[event.key];
    if (at === undefined || event.isComposing || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.choose(at);
  }

  /** Send typing to the field from wherever the focus is. @param {KeyboardEvent} event */
  #catch({ key, ctrlKey, metaKey, altKey, target }) {
    const shortcut = metaKey || (ctrlKey && !altKey); // AltGr is reported as both
    const typing =
      /^(\p{L}|\p{M}|Dead|Process|Backspace)$/u.test(key) ||
      (key === "Enter" && target instanceof Element && !target.closest("a, button"));
    if (typing && !shortcut && !document.querySelector("dialog[open]")) this.focus();
  }
}
