/** A chain as the teacher's script and as a pupil's boxes. chain_sheet.py draws the same. */

import { say } from "../say.js";
import { el } from "../view/dom.js";

/**
 * A word, and the number of the line that the teacher says for it.
 * @typedef {[string, number]} Row
 */
/**
 * The letters of one sound, and whether they are instead the E of a split digraph.
 * @typedef {[string, boolean]} Cell
 */
/**
 * @typedef {object} Lesson
 * @property {string} name
 * @property {string} title
 * @property {string} stage
 * @property {Row[][][]} sets Each is one sheet's chains.
 */
/**
 * A teaching order, as phonics.py writes it.
 * @typedef {object} Order
 * @property {Lesson[]} lessons
 * @property {string[]} lines
 * @property {Record<string, [string, Cell[]]>} words Each one's spellings as text, and its cells.
 */

/** The width of the line for a split digraph's E, as a share of a box's. */
const TAIL = 0.6;

/** @param {number} place */
const heading = (place) => el("h3", {}, say("phonics.chain", { number: place + 1 }));

/**
 * Return a table for each chain: what the teacher says, the word, and its spellings.
 * @param {Order} order
 * @param {Row[][]} chains
 */
export function scripts({ lines, words }, chains) {
  return chains.map((chain, place) => {
    const rows = chain.map(([word, line], row) =>
      el(
        "tr",
        {},
        el("td", {}, String(row + 1)),
        el("td", {}, lines[line]),
        el("th", { scope: "row", translate: "no" }, word),
        el("td", { translate: "no" }, words[word][0]),
      ),
    );
    return el("section", {}, heading(place), el("table", {}, el("tbody", {}, ...rows)));
  });
}

/**
 * Return each chain's boxes. Only its first word is filled in.
 * @param {Order} order
 * @param {Row[][]} chains
 */
export function frames({ words }, chains) {
  const widths = chains.flat().map(([word]) => widthOf(words[word][1]));
  return chains.map((chain, place) => {
    const rows = chain.map(([word], row) => {
      const cells = words[word][1].map(([letters, isTail]) =>
        el("span", { class: isTail ? "tail" : "sound" }, row === 0 ? letters : null),
      );
      return el("li", {}, el("small", {}, String(row + 1)), ...cells);
    });
    const frame = el("section", {}, heading(place), el("ol", { translate: "no" }, ...rows));
    frame.style.setProperty("--widest", String(Math.max(...widths)));
    frame.style.setProperty("--tallest", String(tallestColumn(chains)));
    return frame;
  });
}

/**
 * Return how many rows the taller of two columns must have. A chain's heading counts as one.
 * @param {Row[][]} chains
 */
function tallestColumn(chains) {
  const rowsOf = (/** @type {Row[][]} */ some) => some.flat().length + some.length;
  const heights = chains.map((_, cut) =>
    Math.max(rowsOf(chains.slice(0, cut)), rowsOf(chains.slice(cut))),
  );
  return Math.min(...heights);
}

/**
 * Return a word's width, in boxes.
 * @param {Cell[]} cells
 */
const widthOf = (cells) => cells.reduce((width, [, isTail]) => width + (isTail ? TAIL : 1), 0);
