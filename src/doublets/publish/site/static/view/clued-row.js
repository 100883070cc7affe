/**
 * One row of the clued ladder: its tiles, the buttons that move it, and its clue.
 *
 * A real text field lies unseen over the tiles, so that input methods and screen readers work as
 * they do anywhere. Its label is the clue. A word is always typed from its first letter.
 */

import { say } from "../say.js";
import { capitals, directionOf, faces, fold, letters } from "../words/text.js";
import { classes, el, fill, svg } from "./dom.js";

/**
 * @typedef {object} RowActions
 * @property {() => void} choose The row has been given the focus.
 * @property {() => void} enter
 * @property {(steps: number) => void} move Move the row, down if `steps` is positive.
 * @property {(steps: number) => void} leave Go to another row.
 * @property {(press: PointerEvent) => void} press
 */
/**
 * How a row looks now.
 * @typedef {object} RowState
 * @property {string} label What a screen reader says of it.
 * @property {boolean} isChosen
 * @property {boolean} isFound
 * @property {boolean} isLocked Whether it is an end that has not opened.
 * @property {string[]} given The letters that hints have given.
 * @property {number[]} changed The position that differs from the word above, if they link.
 * @property {{up: boolean, down: boolean} | null} moves Which ways it can go, while rows can move.
 */

const NOT_LETTERS = /[^\p{L}\p{M}\u200c\u200d]/gu;
const ARROWS = { up: "M5 15l7-7 7 7", down: "M5 9l7 7 7-7" };
/** @type {Record<string, number>} */
const STEP_BY_KEY = { ArrowUp: -1, ArrowDown: 1 };
const CARET_KEYS = ["ArrowLeft", "ArrowRight", "Home"];
/** The code of a key that an input method has taken. Safari gives no other sign of it. */
const COMPOSING_KEY = 229;

export class CluedRow {
  /** @type {RowState | null} */
  #state = null;

  /**
   * @param {string} word
   * @param {string} clue It is "" for an end.
   * @param {RowActions} on
   */
  constructor(word, clue, on) {
    this.word = word;
    this.clue = clue;
    this.length = letters(word).length;
    this.tiles = el("span", {
      class: "tiles",
      dir: directionOf(word),
      "aria-hidden": "true",
      translate: "no",
    });
    this.field = el("input", {
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      focus: on.choose,
      click: () => this.#caretToEnd(),
      compositionend: () => this.#set(this.field.value),
    });
    this.field.addEventListener("input", (event) => {
      // Changing the field would interrupt an input method.
      if (/** @type {InputEvent} */ (event).isComposing) {
        this.#drawTiles();
      } else {
        this.#set(this.field.value);
      }
    });
    this.field.addEventListener("keydown", (event) => handleKey(event, on));
    this.up = mover("up", () => on.move(-1));
    this.down = mover("down", () => on.move(1));
    const slot = el("span", { class: "slot" }, this.tiles, this.field);
    slot.addEventListener("pointerdown", on.press);
    // Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    const claimTouch = (/** @type {TouchEvent} */ event) => {
      if (this.#state?.moves) {
        event.preventDefault();
      }
    };
    slot.addEventListener("touchmove", claimTouch, { passive: false });
    const beside = el("span", { class: "beside", dir: "auto", "aria-hidden": "true" }, clue);
    beside.addEventListener("click", () => this.focus());
    this.element = el("li", {}, slot, this.up, this.down, beside);
  }

  /** The word so far. */
  get typed() {
    return fold(this.field.value);
  }

  /** @param {string} letter */
  type(letter) {
    this.#set(this.field.value + letter);
  }

  erase() {
    this.#set(letters(this.typed).slice(0, -1).join(""));
  }

  clear() {
    this.#set("");
  }

  focus() {
    this.field.focus({ preventScroll: true });
    this.#caretToEnd();
  }

  /** Show that an answer was refused. */
  shake() {
    this.tiles.classList.add("refused");
    this.tiles.onanimationend = () => this.tiles.classList.remove("refused");
  }

  /** @param {RowState} state */
  draw(state) {
    const { isChosen, isFound, isLocked, moves } = state;
    this.#state = state;
    const isEnd = this.clue === "";
    const kinds = { end: isEnd, chosen: isChosen, found: isFound, locked: isLocked };
    this.element.className = classes({ ...kinds, movable: moves !== null });
    this.field.ariaLabel = state.label;
    this.field.readOnly = isFound;
    this.field.disabled = isLocked;
    if (isFound) {
      this.field.value = this.word;
    }
    const name = isFound ? capitals(this.word) : this.clue;
    for (const way of /** @type {const} */ (["up", "down"])) {
      this[way].hidden = moves === null;
      this[way].ariaDisabled = String(!moves?.[way]);
      this[way].ariaLabel = say(`clued.move_${way}`, { name });
    }
    this.#drawTiles();
  }

  /**
   * Put a text's letters in the field, as far as they fit.
   * @param {string} text
   */
  #set(text) {
    if (this.field.readOnly) {
      return;
    }
    const kept = letters(fold(text.replace(NOT_LETTERS, ""))).slice(0, this.length);
    if (kept.join("") !== this.field.value) {
      this.field.value = kept.join("");
    }
    this.#drawTiles();
  }

  #caretToEnd() {
    const end = this.field.value.length;
    this.field.setSelectionRange(end, end);
  }

  #drawTiles() {
    if (!this.#state) {
      return;
    }
    const { isChosen, isFound, given, changed } = this.#state;
    const typed = faces(this.typed);
    const hinted = faces(given.join(""));
    const row = Array.from({ length: this.length }, (_, at) => {
      const isEmpty = at >= typed.length;
      const kind = classes({
        tile: true,
        given: isFound && this.clue === "",
        changed: this.clue !== "" && changed.includes(at),
        typed: !isFound && !isEmpty,
        empty: isEmpty,
        ghost: isEmpty && at < hinted.length,
        next: isChosen && !isFound && at === typed.length,
      });
      return el("span", { class: kind }, typed[at] ?? hinted[at]);
    });
    fill(this.tiles, ...row);
  }
}

/**
 * @param {"up" | "down"} way
 * @param {() => void} click
 */
function mover(way, click) {
  const icon = svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ARROWS[way] }),
  );
  return el("button", { type: "button", class: `round mover ${way}`, click }, icon);
}

/**
 * Enter answers, and the arrows go to another row. With Shift or Alt they move this one.
 * @param {KeyboardEvent} event
 * @param {RowActions} on
 */
function handleKey(event, on) {
  const { key } = event;
  if (event.isComposing || event.keyCode === COMPOSING_KEY) {
    return;
  }
  if (key === "Enter") {
    event.preventDefault();
    on.enter();
  } else if (key in STEP_BY_KEY) {
    event.preventDefault();
    const action = event.shiftKey || event.altKey ? on.move : on.leave;
    action(STEP_BY_KEY[key]);
  } else if (CARET_KEYS.includes(key) && !event.altKey && !event.metaKey) {
    event.preventDefault(); // the tiles show the caret only at the end
  }
}
