/** Words as tiles, and ladders of them with their definitions. */

import { linkTo } from "../address.js";
import { say } from "../say.js";
import { definitionOf, hasPage } from "../site.js";
import { newPositions } from "../words/moves.js";
import { capitals, directionOf, faces, letters } from "../words/text.js";
import { button, classes, el, spoken } from "./dom.js";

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

export const rareTag = () => el("span", { class: "tag" }, say("ladder.rare"));

/**
 * Return a rung's tiles as a link to the explorer, or with no link if that has no such page.
 * @param {WordGraph} graph
 * @param {string} word
 * @param {Node} row
 * @param {string} href
 */
export function linkedRung(graph, word, row, href) {
  if (!graph.numbers.has(word) || !hasPage(href)) {
    return el("span", { class: "rung" }, row, spoken(word));
  }
  const title = say("ladder.explore", { word: capitals(word) });
  return el("a", { class: "rung", href, title }, row, spoken(word));
}

/**
 * Return what goes beside a rung: any tags, and the word's definition.
 * @param {WordGraph} graph A graph of the word's own length.
 * @param {string} word
 * @param {Node[]} tags
 */
export function gloss(graph, word, tags = []) {
  const holder = el("span", { class: "gloss" });
  for (const tag of tags) {
    holder.append(tag, " ");
  }
  if (graph.ratingOf(word)?.rare) {
    holder.append(rareTag(), " ");
  }
  holder.append(meaning(graph, word));
  return holder;
}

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
 * Return a ladder with a definition by each rung. A veiled rung is dots and a button that spells
 * it, unless it is an end or among the words that the reader has `typed`.
 * @param {WordGraph} graph
 * @param {string[]} words
 * @param {string[]} typed
 */
export function definedLadder(graph, words, typed) {
  const rungs = words.map((word, move) => {
    const isGiven = move === 0 || move === words.length - 1;
    const marks = { isGiven, changed: newPositions(words, move) };
    const spelt = () => {
      const href = linkTo("explorer.html", { word });
      return el(
        "li",
        {},
        linkedRung(graph, word, markedTiles(word, marks), href),
        gloss(graph, word),
      );
    };
    const isHidden = graph.ratingOf(word)?.veiled && !isGiven && !typed.includes(word);
    return isHidden ? veiledRung(markedTiles(asDots(word), marks), spelt) : spelt();
  });
  return railed(graph.length, rungs);
}

/**
 * Return a rung of dots, with a button that puts the `spelt` rung in its place.
 * @param {Node} dots
 * @param {() => HTMLElement} spelt
 */
export function veiledRung(dots, spelt) {
  const unveil = () => {
    const shown = spelt();
    rung.replaceWith(shown);
    shown.querySelector("a")?.focus();
  };
  const ask = button(say("ladder.unveil"), unveil, "small");
  const rung = el(
    "li",
    {},
    el("span", { class: "rung" }, dots),
    el("span", { class: "gloss" }, say("ladder.veiled"), " ", ask),
  );
  return rung;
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
