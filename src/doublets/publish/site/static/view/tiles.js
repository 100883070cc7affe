/** Words as tiles, and in running text. */

import { say } from "../say.js";
import { definitionOf } from "../site.js";
import { capitals, directionOf, faces, letters } from "../words/text.js";
import { classes, el } from "./dom.js";

/** @import { WordGraph } from "../words/graph.js" */

/**
 * Return a word's tiles, each with the classes that `kindAt` gives it. They are only a picture:
 * the caller puts the word beside them for screen readers.
 * @param {string} word
 * @param {(position: number) => string} kindAt
 */
export function tiles(word, kindAt = () => "") {
  const row = el("span", {
    class: "tiles",
    dir: directionOf(word),
    "aria-hidden": "true",
    translate: "no",
  });
  for (const [at, face] of faces(word).entries()) {
    const tile = el("span", { class: `tile ${kindAt(at)}`.trim() }, face);
    tile.style.setProperty("--position", String(at));
    row.append(tile);
  }
  row.style.setProperty("--letters", String(row.children.length));
  return row;
}

/**
 * Return the tiles of a rung: all marked if it was given, and otherwise those that its move
 * changed.
 * @param {string} shown The word, or dots in its place.
 * @param {{isGiven: boolean, changed: number[]}} marks
 */
export function markedTiles(shown, { isGiven, changed }) {
  if (isGiven) {
    return tiles(shown, () => "given");
  }
  return tiles(shown, (at) => (changed.includes(at) ? "changed" : ""));
}

/**
 * Return a word for running text.
 * @param {string} word
 */
export const inText = (word) => el("bdi", { class: "word", translate: "no" }, capitals(word));

/**
 * Return a dot for each letter of a word.
 * @param {string} word
 */
export const asDots = (word) => "•".repeat(letters(word).length);

/**
 * Return a word as it may be shown unasked: a veiled one is dots.
 * @param {WordGraph} graph
 * @param {string} word
 */
export const veiled = (graph, word) => (graph.ratingOf(word)?.veiled ? asDots(word) : word);

/**
 * Return dots that stand for a word in running text, as a button that spells it.
 * @param {string} word
 */
export function concealed(word) {
  const label = `${say("ladder.veiled")}. ${say("ladder.unveil")}`;
  const click = () => {
    const spelt = el("span", { tabindex: -1 }, inText(word));
    dots.replaceWith(spelt);
    spelt.focus();
  };
  const attributes = { type: "button", class: "concealed", title: label, "aria-label": label };
  const dots = el("button", { ...attributes, click }, asDots(word));
  return dots;
}

/**
 * Return an element that fills with a word's definition when it arrives.
 * @param {WordGraph} graph
 * @param {string} word
 */
export function meaning(graph, word) {
  const holder = el("span", { dir: "auto" });
  definitionOf(graph, word).then((text) => holder.append(text));
  return holder;
}

/**
 * Return rungs between rails, with the classes that fit their words to a phone.
 * @param {number} length
 * @param {Node[]} rungs
 */
export function railed(length, rungs) {
  const kind = classes({ ladder: true, defined: true, stacking: length > 4, long: length > 6 });
  return el("ol", { class: kind }, ...rungs);
}
