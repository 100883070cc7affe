/**
 * The row being typed. Typing spells a word from its first letter. The one exception is that, while
 * a letter is marked, a single letter takes that letter's place.
 *
 * What has been typed lives in a real text field, laid unseen over the tiles, so that dead keys,
 * input methods, pasting and screen readers all work as they do anywhere.
 */

import { fold, letters } from "../words/text.js";

const NOT_LETTERS = /[^\p{L}\p{M}\u200c\u200d]/gu;
/** The most code points that are kept for a letter that has yet to be composed. */
const MOST_PER_LETTER = 4;
/** The keys that begin or edit a word. */
const TYPING_KEY = /^(\p{L}|\p{M}|Dead|Process|Backspace)$/u;

export class Entry {
  /** How many boxes there are. */
  length = 0;
  #composing = false;
  /** A word in the row, and which of its letters is marked. @type {{word: string, at: number} | null} */
  #mark = null;
  /** Whether the next letter starts the typing again, in place of what is in the field. */
  #startsAgain = false;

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
      this.#take(field.value);
    });
    field.addEventListener("input", () => {
      // Changing the field would interrupt an input method.
      if (this.#composing) {
        onChange();
      } else {
        this.#take(field.value);
      }
    });
    field.addEventListener("keydown", (event) => this.#obey(event));
    field.addEventListener("focus", () => this.#select());
    document.addEventListener("keydown", (event) => this.#catchTyping(event));
  }

  /** The word in the row. */
  get word() {
    const typed = this.#typed;
    if (!this.#mark || typed.length > 1) {
      return typed.join("");
    }
    const { word, at } = this.#mark;
    return typed.length === 0 ? word : fold(letters(word).with(at, typed[0]).join(""));
  }

  /** The box that is marked or, if none is, the first that is empty. */
  get cursor() {
    return this.#mark?.at ?? this.#typed.length;
  }

  get #typed() {
    return letters(fold(this.field.value));
  }

  get #isFull() {
    return letters(this.word).length === this.length;
  }

  clear() {
    this.#mark = null;
    this.#take("");
  }

  /**
   * Fill the row with a word that Enter will play, unless the player types another.
   * @param {string} word
   */
  offer(word) {
    this.#mark = null;
    this.#take(word);
    this.startAgain();
  }

  /**
   * Fill the row with a word, and mark one of its letters.
   * @param {string} word
   * @param {number} at
   */
  mark(word, at) {
    this.#mark = { word, at };
    this.#take("");
  }

  /**
   * Mark a box of the row, if the row is full.
   * @param {number} at
   */
  choose(at) {
    if (this.#isFull && 0 <= at && at < this.length) {
      this.mark(this.word, at);
    } else {
      this.#select();
    }
  }

  /** Have the next letter start the typing again, if the row has no room for it. */
  startAgain() {
    this.#startsAgain = this.#isFull;
    this.#select();
  }

  /** @param {string} letter */
  type(letter) {
    this.#take(this.#startsAgain ? letter : this.field.value + letter);
  }

  /** Take back the last letter typed or, if there is none, empty the row. */
  erase() {
    if (this.field.value === "") {
      this.clear();
    } else {
      this.#take(letters(this.field.value).slice(0, -1).join(""));
    }
  }

  focus() {
    this.field.focus({ preventScroll: true });
  }

  /**
   * Make the field hold as many of a text's letters as the row has room for.
   * @param {string} text
   */
  #take(text) {
    const kept = letters(text.replace(NOT_LETTERS, "")).slice(0, MOST_PER_LETTER * this.length);
    while (letters(fold(kept.join(""))).length > this.length) {
      kept.pop();
    }
    if (kept.join("") !== this.field.value) {
      this.field.value = kept.join("");
    }
    if (this.#typed.length > 1) {
      this.#mark = null;
    }
    this.#startsAgain = false;
    this.#select();
    this.onChange();
  }

  /** Select what the next letter will replace, which is everything or nothing. */
  #select() {
    const end = this.field.value.length;
    this.field.setSelectionRange(this.#startsAgain ? 0 : end, end);
  }

  /**
   * Erase, or move the mark box by box.
   * @param {KeyboardEvent} event
   */
  #obey(event) {
    if (event.isComposing || event.altKey || event.metaKey || event.ctrlKey) {
      return;
    }
    const right = this.field.dir === "rtl" ? -1 : 1;
    /** @type {Record<string, number>} */
    const boxByKey = {
      ArrowLeft: this.cursor - right,
      ArrowRight: this.cursor + right,
      ArrowUp: -1, // no box, so the caret stays at the end
      Home: 0,
      End: this.length - 1,
    };
    const hasSelection = this.field.selectionStart !== this.field.selectionEnd;
    const wasSelectedByPlayer = hasSelection && !this.#startsAgain;
    if (event.key === "Backspace" && !wasSelectedByPlayer) {
      event.preventDefault();
      this.erase();
    } else if (event.key in boxByKey) {
      event.preventDefault();
      this.choose(boxByKey[event.key]);
    }
  }

  /**
   * Send typing to the field from wherever the focus is.
   * @param {KeyboardEvent} event
   */
  #catchTyping(event) {
    const { key, ctrlKey, metaKey, altKey, target } = event;
    const isShortcut = metaKey || (ctrlKey && !altKey); // AltGr is reported as Ctrl with Alt
    if (target === this.field || isShortcut || document.querySelector("dialog[open]")) {
      return;
    }
    const playsWord = key === "Enter" && target instanceof Element && !target.closest("a, button");
    if (TYPING_KEY.test(key) || playsWord) {
      this.focus();
      this.#obey(event);
    }
  }
}
