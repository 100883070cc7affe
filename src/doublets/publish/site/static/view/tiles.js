/** Words as tiles, and ladders of them with their definitions. */

import { linkTo } from "../address.js";
import { say } from "../say.js";
import { definitionOf } from "../site.js";
import { capitals, changedPositions, directionOf, faces, letters } from "../words/text.js";
import { button, el, spoken } from "./dom.js";

/** @import { WordGraph } from "../words/graph.js" */

/**
 * Return a word's tiles, each with the classes that `kindAt` gives it. They are only a picture:
 * the caller puts the word beside them for screen readers.
 * @param {string} word @param {(position: number) => string} kindAt
 */
export function tiles(word, kindAt = () => "") {
  const row = el(
    "span",
    { class: "tiles", dir: directionOf(word), "aria-hidden": "true", translate: "no" },
    ...faces(word).map((face, at) => el("span", { class: `tile ${kindAt(at)}`.trim() }, face)),
  );
  row.style.setProperty("--letters", String(row.children.length));
  [...row.children].forEach((tile, at) => {
    if (tile instanceof HTMLElement) tile.style.setProperty("--position", String(at));
  });
  return row;
}

/** Return a word for running text. @param {string} word */
export const inText = (word) => el("bdi", { class: "word", translate: "no" }, capitals(word));

/** Return a word as it may be shown unasked: a veiled one is dots. @param {WordGraph} graph @param {string} word */
export const veiled = (graph, word) =>
  graph.ratingOf(word)?.veiled ? "•".repeat(letters(word).length) : word;

/** Return dots that stand for a word in running text, as a button that spells it. @param {string} word */
export function concealed(word) {
  const label = `${say("ladder.veiled")}. ${say("ladder.unveil")}`;
  const click = () => {
    const spelt = el("span", { tabindex: -1 }, inText(word));
    dots.replaceWith(spelt);
    spelt.focus();
  };
  const looks = { type: "button", class: "concealed", title: label, "aria-label": label };
  const dots = el("button", { ...looks, click }, "•".repeat(letters(word).length));
  return dots;
}

/** Return an element that fills with a word's definition when it arrives. @param {WordGraph} graph @param {string} word */
export function meaning(graph, word) {
  const holder = el("span", { dir: "auto" });
  definitionOf(graph, word).then((text) => holder.append(text));
  return holder;
}

/**
 * Return a ladder with a definition by each rung. A veiled rung is dots and a button that spells
 * it, unless it is an end or among the words that the reader has `typed`.
 * @param {WordGraph} graph @param {string[]} words
 * @param {string[]} typed
 */
export function definedLadder(graph, words, typed) {
  const rungs = words.map((word, move) => {
    const given = move === 0 || move === words.length - 1;
    const [changed] = move ? changedPositions(words[move - 1], word) : [];
    const row = (/** @type {string} */ shown) =>
      tiles(shown, (at) => (given ? "given" : at === changed ? "changed" : ""));
    const spelt = () => {
      const href = linkTo("explorer.html", { word });
      const title = say("ladder.explore", { word: capitals(word) });
      const rare = graph.ratingOf(word)?.rare && el("span", { class: "tag" }, say("ladder.rare"));
      return el(
        "li",
        {},
        graph.numbers.has(word)
          ? el("a", { class: "rung", href, title }, row(word), spoken(word))
          : el("span", { class: "rung" }, row(word), spoken(word)),
        el("span", { class: "gloss" }, rare, rare && " ", meaning(graph, word)),
      );
    };
    if (given || typed.includes(word) || !graph.ratingOf(word)?.veiled) return spelt();
    return veiledRung(row(veiled(graph, word)), spelt);
  });
  return railed(graph.length, rungs);
}

/** Return a rung of dots, with a button that puts the `spelt` rung in its place. @param {Node} dots @param {() => HTMLElement} spelt */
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

/** Return rungs between rails, with the classes that fit their words to a phone. @param {number} length @param {Node[]} rungs */
export function railed(length, rungs) {
  const fit = length > 6 ? "stacking long" : length > 4 ? "stacking" : "";
  return el("ol", { class: `ladder defined ${fit}` }, ...rungs);
}
