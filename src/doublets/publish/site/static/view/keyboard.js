/** The on-screen keyboard, made from the list's alphabet. It is one tab stop; arrows move in it. */

import { locale, say } from "../say.js";
import { capitals, faces, letters } from "../words/text.js";
import { el, fill, svg } from "./dom.js";

const MOST_IN_ROW = 12;
const MOST_KEYS = 52;
/** Enter and Backspace take the room of this many letters in the last row. */
const ROOM_OF_CONTROLS = 3;
/** The drawing on the Backspace key. */
const ERASE_PATH = "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6";

/**
 * What each kind of key does.
 * @typedef {{type: (letter: string) => void, erase: () => void, enter: () => void}} KeyActions
 */

/**
 * Return the rows of letters, or [] if they are too many and the device's keyboard must serve.
 * The language's own layout is taken if the words use two thirds of it. Other letters go above it.
 * @param {string[]} used
 * @param {{rows: string[], alphabet: string}} language
 */
export function keyRows(used, { rows, alphabet }) {
  const layout = rows.map(letters);
  const inLayout = layout.flat().map(capitals);
  // Letters that have one capital, as the Greek sigmas do, have one key.
  const keys = [...new Map(used.map((letter) => [capitals(letter), letter])).values()];
  const others = keys.filter((key) => !inLayout.includes(capitals(key)));
  const usedInLayout = keys.length - others.length;
  const takesLayout = inLayout.length > 0 && usedInLayout / inLayout.length >= 2 / 3;
  const count = takesLayout ? inLayout.length + others.length : keys.length;
  if (count > MOST_KEYS) {
    return [];
  }
  if (takesLayout) {
    return [...inRows(alphabetical(others, alphabet), 0), ...layout];
  }
  return inRows(alphabetical(keys, alphabet), ROOM_OF_CONTROLS);
}

/**
 * Return letters in an alphabet's order, and then any that it lacks.
 * @param {string[]} keys
 * @param {string} alphabet
 */
function alphabetical(keys, alphabet) {
  const order = letters(capitals(alphabet));
  /** @param {string} key */
  const rank = (key) => {
    const place = order.indexOf(capitals(key));
    return place === -1 ? order.length : place;
  };
  return keys.toSorted((a, b) => rank(a) - rank(b) || a.localeCompare(b, locale));
}

/**
 * Return keys in even rows, with room for `spare` more in the last.
 * @param {string[]} keys
 * @param {number} spare
 */
function inRows(keys, spare) {
  const count = Math.ceil((keys.length + spare) / MOST_IN_ROW);
  const width = Math.ceil((keys.length + spare) / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * width, (row + 1) * width));
}

/**
 * @param {string | Element} face
 * @param {() => void} click
 * @param {import("./dom.js").Attributes} attributes
 */
const keyButton = (face, click, attributes = {}) =>
  el("button", { type: "button", class: "key", tabindex: -1, click, ...attributes }, face);

/**
 * @param {HTMLElement} holder
 * @param {string[][]} rows
 * @param {KeyActions} on
 */
export function drawKeyboard(holder, rows, on) {
  const lines = rows.map((row) =>
    row.map((letter) => keyButton(faces(letter)[0], () => on.type(letter))),
  );
  const icon = svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: ERASE_PATH }),
  );
  const enter = keyButton(say("board.enter"), on.enter, { class: "key wide enter" });
  const erase = keyButton(icon, on.erase, { class: "key wide", "aria-label": say("board.erase") });
  const lastLetters = lines.pop() ?? [];
  lines.push([enter, ...lastLetters, erase]);
  fill(holder, ...lines.map((line) => el("div", { class: "keys" }, ...line)));
  holder.classList.toggle("tall", rows.length > 3);
  followArrows(holder, lines.flat(), rows[0]?.length ?? 1);
}

/**
 * Let the arrow keys move the focus, and the one tab stop, among the keys.
 * @param {HTMLElement} holder
 * @param {HTMLElement[]} keys
 * @param {number} across The keys in a row.
 */
function followArrows(holder, keys, across) {
  keys[0].tabIndex = 0;
  /** @type {Record<string, number>} */
  const steps = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across };
  holder.onkeydown = (event) => {
    if (!(event.key in steps)) {
      return;
    }
    event.preventDefault();
    const at = keys.findIndex((key) => key.matches(":focus")) + steps[event.key];
    const next = keys[Math.max(0, Math.min(keys.length - 1, at))];
    for (const key of keys) {
      key.tabIndex = key === next ? 0 : -1;
    }
    next.focus();
  };
}
