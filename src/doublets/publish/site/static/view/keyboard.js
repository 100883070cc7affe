/** The on-screen keyboard, made from the list's alphabet. It is one tab stop; arrows move in it. */

import { locale, say } from "../say.js";
import { capitals, faces, letters } from "../words/text.js";
import { el, fill, svg } from "./dom.js";

const [ROW, MOST_KEYS] = [12, 52];

/**
 * Return the rows of letters, or [] if they are too many and the device's keyboard must serve.
 * The language's own layout is taken if the words use most of it, with any other letters above it.
 * @param {string[]} used @param {{rows: string[], alphabet: string}} language
 */
export function keyRows(used, { rows, alphabet }) {
  const layout = rows.map(letters);
  const laid = layout.flat().map(capitals);
  const order = letters(capitals(alphabet));
  const rank = (/** @type {string} */ key) => order.indexOf(capitals(key)) >>> 0; // -1 goes last
  // Letters that have one capital, as the Greek sigmas do, have one key.
  const keys = [...new Map(used.map((letter) => [capitals(letter), letter])).values()];
  const others = keys.filter((key) => !laid.includes(capitals(key)));
  const isLaid = laid.length > 0 && 3 * (keys.length - others.length) >= 2 * laid.length;
  if ((isLaid ? laid.length + others.length : keys.length) > MOST_KEYS) return [];
  const sorted = (isLaid ? others : keys).sort(
    (a, b) => rank(a) - rank(b) || a.localeCompare(b, locale),
  );
  // Enter and Backspace take the room of three letters in the last row.
  return isLaid ? [...inRows(sorted, 0), ...layout] : inRows(sorted, 3);
}

/** @param {string[]} keys @param {number} spare */
function inRows(keys, spare) {
  const count = Math.ceil((keys.length + spare) / ROW);
  const width = Math.ceil((keys.length + spare) / count);
  return Array.from({ length: count }, (_, row) => keys.slice(row * width, (row + 1) * width));
}

/**
 * @param {HTMLElement} holder @param {string[][]} rows
 * @param {{type: (letter: string) => void, erase: () => void, enter: () => void}} on
 */
export function drawKeyboard(holder, rows, on) {
  const key = (/** @type {string | Element} */ face, /** @type {() => void} */ click, more = {}) =>
    el("button", { type: "button", class: "key", tabindex: -1, click, ...more }, face);
  const erase = svg(
    "svg",
    { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" },
    svg("path", { d: "M9 5h12v14H9l-7-7zM12 9l6 6M18 9l-6 6" }),
  );
  const lines = (rows.length ? rows : [[]]).map((row) =>
    el(
      "div",
      { class: "keys" },
      ...row.map((letter) => key(faces(letter)[0], () => on.type(letter))),
    ),
  );
  lines.at(-1)?.prepend(key(say("board.enter"), on.enter, { class: "key wide enter" }));
  lines
    .at(-1)
    ?.append(key(erase, on.erase, { class: "key wide", "aria-label": say("board.erase") }));
  fill(holder, ...lines);
  holder.classList.toggle("tall", rows.length > 3);
  const keys = [...holder.querySelectorAll("button")];
  keys[0].tabIndex = 0;
  holder.onkeydown = (event) => {
    const across = Math.max(1, rows[0]?.length ?? 1);
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -across, ArrowDown: across }[event.key];
    if (!step) return;
    event.preventDefault();
    const at = keys.findIndex((each) => each.matches(":focus")) + step;
    const next = keys[Math.max(0, Math.min(keys.length - 1, at))];
    for (const each of keys) each.tabIndex = each === next ? 0 : -1;
    next.focus();
  };
}
