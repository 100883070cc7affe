/**
 * The word being typed. It lives in a real text field, laid unseen over the tiles, so that dead
 * keys, input methods, pasting and screen readers all work as they do anywhere.
 *
 * A word is typed from left to right, until the player chooses a box. From then on the field has
 * a letter or a space for every box, and the chosen one is selected. Typing then replaces that
 * letter, and the others stay in their boxes.
 */

import { changedPositions, fold, letters } from "../words/text.js";

const NOT_LETTERS = /[^\p{L}\p{M}\u200c\u200d]/gu;
const EMPTY = " ";

/** The most code points that are kept for a letter that has yet to be composed. */
const MOST_PER_LETTER = 4;
/** The keys that begin or edit a word. */
const TYPING_KEY = /^(\p{L}|\p{M}|Dead|Process|Backspace)$/u;

/**
 * @typedef {object} Choice
 * @property {string[]} boxes A letter or a space for each box.
 * @property {number} at The box that the player has chosen.
 * @property {string} tried The letters that have been typed in that box, one after another.
 */

export class Entry {
  /** How many boxes there are. */
  length = 0;
  #composing = false;
  /** @type {Choice | null} */
  #choice = null;

  /**
   * @param {HTMLInputElement} field
   * @param {() => void} onChange
   */
  constructor(field, onChange) {
    this.field = field;
    this.onChange = onChange;
    field.addEventListener("compositionstart", () => {
      this.#composing = true;
    });
    field.addEventListener("compositionend", () => {
      this.#composing = false;
      this.#readField();
    });
    field.addEventListener("input", () => {
      // Changing the field would interrupt an input method.
      if (this.#composing) {
        onChange();
      } else {
        this.#readField();
      }
    });
    field.addEventListener("keydown", (event) => this.#moveCursor(event));
    field.addEventListener("focus", () => this.#select());
    document.addEventListener("keydown", (event) => this.#catchTyping(event));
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

  /**
   * Replace the word. With a position, the next letter typed goes `at` it.
   * @param {string} word
   * @param {number | null} [at]
   */
  set(word, at = null) {
    if (at === null || word.trim() === "") {
      this.#choice = null;
      this.field.value = word.trim();
    } else {
      const given = letters(word);
      const boxes = Array.from({ length: this.length }, (_, box) => given[box] ?? EMPTY);
      this.#choice = { boxes, at, tried: "" };
      this.field.value = boxes.join("");
    }
    this.#select();
    this.onChange();
  }

  /**
   * Put the cursor in a box of the word typed so far.
   * @param {number} at
   */
  choose(at) {
    if (0 <= at && at < this.boxes.length) {
      this.set(fold(this.field.value), at);
    } else {
      this.#select();
    }
  }

  /** @param {string} letter */
  type(letter) {
    this.#select();
    this.field.setRangeText(letter);
    this.#readField();
  }

  erase() {
    if (this.#choice) {
      this.type("");
    } else {
      this.set(letters(this.field.value).slice(0, -1).join(""));
    }
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  /** Make sense of what an edit has left in the field. */
  #readField() {
    const { value } = this.field;
    if (this.#choice) {
      const text = textInBox(this.#choice, value);
      if (text === "") {
        this.#emptyBox(this.#choice);
        return;
      }
      if (text !== null) {
        this.#fillBox(this.#choice, text);
        return;
      }
    }
    const kept = letters(value.replace(NOT_LETTERS, "")).slice(0, MOST_PER_LETTER * this.length);
    while (letters(fold(kept.join(""))).length > this.length) {
      kept.pop();
    }
    this.#choice = null;
    if (kept.join("") !== value) {
      this.field.value = kept.join("");
    }
    this.onChange();
  }

  /**
   * Empty the chosen box or, if it is empty already, the one before it.
   * @param {Choice} choice
   */
  #emptyBox({ boxes, at }) {
    const box = boxes[at] === EMPTY ? Math.max(0, at - 1) : at;
    this.set(boxes.with(box, EMPTY).join(""), box);
  }

  /**
   * Put a letter in the chosen box. The cursor moves on only to a later box that is empty.
   * @param {Choice} choice
   * @param {string} text
   */
  #fillBox({ boxes, at, tried }, text) {
    const typed = fold(text.replace(NOT_LETTERS, ""));
    const filled = boxes.with(at, letters(typed).at(-1) ?? boxes[at]);
    // Someone who types or pastes a whole word, whatever box the cursor is in, means that word.
    const latest = letters(tried + typed).slice(-this.length);
    const isPasted = tried === "";
    const isLikeBoxes = changedPositions(filled.join(""), latest.join("")).length <= 1;
    if (latest.length === this.length && (isPasted || isLikeBoxes)) {
      this.set(latest.join(""));
      return;
    }
    const nextEmpty = filled.indexOf(EMPTY, at);
    this.set(filled.join(""), nextEmpty === -1 ? at : nextEmpty);
    if (this.#choice?.at === at) {
      this.#choice.tried = latest.join("");
    }
  }

  /** Select the chosen box's letter or, if no box is chosen, put the caret at the end. */
  #select() {
    if (!this.#choice) {
      const end = this.field.value.length;
      this.field.setSelectionRange(end, end);
      return;
    }
    const { boxes, at } = this.#choice;
    const offsetOf = (/** @type {number} */ box) => boxes.slice(0, box).join("").length;
    this.field.setSelectionRange(offsetOf(at), offsetOf(at + 1));
  }

  /**
   * Move the cursor box by box.
   * @param {KeyboardEvent} event
   */
  #moveCursor(event) {
    const right = this.field.dir === "rtl" ? -1 : 1;
    const { cursor } = this;
    /** @type {Record<string, number>} */
    const boxByKey = {
      ArrowLeft: cursor - right,
      ArrowRight: cursor + right,
      Home: 0,
      End: this.#choice ? this.length - 1 : cursor,
    };
    if (!(event.key in boxByKey) || event.isComposing || event.altKey || event.metaKey) {
      return;
    }
    event.preventDefault();
    this.choose(boxByKey[event.key]);
  }

  /**
   * Send typing to the field from wherever the focus is.
   * @param {KeyboardEvent} event
   */
  #catchTyping({ key, ctrlKey, metaKey, altKey, target }) {
    const isShortcut = metaKey || (ctrlKey && !altKey); // AltGr is reported as Ctrl with Alt
    if (isShortcut || document.querySelector("dialog[open]")) {
      return;
    }
    const playsWord = key === "Enter" && target instanceof Element && !target.closest("a, button");
    if (TYPING_KEY.test(key) || playsWord) {
      this.focus();
    }
  }
}

/**
 * Return what an edit has left in the chosen box, or null if it changed other boxes too.
 * @param {Choice} choice
 * @param {string} value The field's text.
 */
function textInBox({ boxes, at }, value) {
  const head = boxes.slice(0, at).join("");
  const tail = boxes.slice(at + 1).join("");
  const keepsOthers =
    value.length >= head.length + tail.length && value.startsWith(head) && value.endsWith(tail);
  return keepsOthers ? value.slice(head.length, value.length - tail.length) : null;
}
