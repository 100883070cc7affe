/**
 * The word being typed. It lives in a real text field, laid unseen over the tiles, so that dead
 * keys, input methods, pasting and screen readers all work as they do anywhere.
 */

import { fold, letters } from "../words/text.js";

const NOT_LETTERS = /[^\p{L}\p{M}\u200c\u200d]/gu;

export class Entry {
  length = 0;
  #composing = false;

  /** @param {HTMLInputElement} field @param {() => void} onChange */
  constructor(field, onChange) {
    this.field = field;
    this.onChange = onChange;
    field.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    field.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#tidy();
    });
    field.addEventListener("input", () => (this.#composing ? onChange() : this.#tidy()));
    field.addEventListener("keyup", onChange);
    field.addEventListener("click", () =>
      field.setSelectionRange(field.value.length, field.value.length),
    );
    document.addEventListener("selectionchange", onChange);
    document.addEventListener("keydown", (event) => this.#catch(event));
  }

  get word() {
    return fold(this.field.value);
  }

  /** The positions from and to which the next letter will go. */
  get selection() {
    const { value, selectionStart, selectionEnd } = this.field;
    return [selectionStart, selectionEnd].map(
      (at) => letters(fold(value.slice(0, at ?? 0))).length,
    );
  }

  /** Replace the word. With a `position`, the next letter typed replaces the one there. @param {string} word @param {number} [position] */
  set(word, position) {
    this.field.value = word;
    if (position !== undefined) {
      const upTo = (/** @type {number} */ count) => letters(word).slice(0, count).join("").length;
      this.field.setSelectionRange(upTo(position), upTo(position + 1));
    }
    this.onChange();
  }

  /** @param {string} letter */
  type(letter) {
    this.field.setRangeText(
      letter,
      this.field.selectionStart ?? 0,
      this.field.selectionEnd ?? 0,
      "end",
    );
    this.#tidy();
  }

  erase() {
    const [from, to] = [this.field.selectionStart ?? 0, this.field.selectionEnd ?? 0];
    const last = from === to ? (letters(this.field.value.slice(0, from)).at(-1) ?? "") : "";
    this.field.setRangeText("", from - last.length, to, "end");
    this.onChange();
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  #tidy() {
    const kept = letters(this.field.value.replace(NOT_LETTERS, "")).slice(0, 4 * this.length);
    while (letters(fold(kept.join(""))).length > this.length) kept.pop();
    if (kept.join("") !== this.field.value) this.field.value = kept.join("");
    this.onChange();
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
