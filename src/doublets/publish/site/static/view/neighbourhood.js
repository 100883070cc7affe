/**
 * A word's neighbours, as a wheel and as a table. Veiled ones are counted, and shown if asked for.
 */

import { say } from "../say.js";
import { moveBetween } from "../words/moves.js";
import { capitals, letters } from "../words/text.js";
import { button, el, spoken } from "./dom.js";
import { tiles } from "./tiles.js";
import { wheel } from "./wheel.js";

/** @import { Mask, WordGraph } from "../words/graph.js" */
/** @import { Neighbour } from "./wheel.js" */

/**
 * @param {WordGraph} graph
 * @param {string} word
 * @param {Mask} mask
 * @param {(word: string) => string} linkFor
 * @returns {HTMLElement}
 */
export function neighbourhood(graph, word, mask, linkFor, { unveil = false } = {}) {
  const near = graph.neighbours(word, mask);
  const shown = near.filter((number) => unveil || !graph.rating(number).veiled);
  /** @type {Neighbour[][]} */
  const byPosition = letters(word).map(() => []);
  for (const number of shown) {
    const other = graph.words[number];
    const [position] = moveBetween(word, other)?.positions ?? [];
    byPosition[position].push({
      word: other,
      rare: graph.rating(number).rare,
      href: linkFor(other),
    });
  }
  const { picture, leftOut } = wheel(word, byPosition);
  const note = el("p", { class: "note" });
  const whole =
    shown.length > 0
      ? el("div", { class: "columns" }, picture, el("div", {}, table(word, byPosition), note))
      : note;
  if (byPosition.flat().some(({ rare }) => rare)) {
    note.append(say("explorer.italics"), " ");
  }
  if (leftOut > 0) {
    note.append(say("explorer.no_room", { count: leftOut }), " ");
  }
  const count = near.length - shown.length;
  if (count > 0) {
    const showAll = () => {
      const all = neighbourhood(graph, word, mask, linkFor, { unveil: true });
      whole.replaceWith(all);
      all.querySelector("a")?.focus({ preventScroll: true });
    };
    const ask = button(say("explorer.unveil", { count }), showAll, "small");
    note.append(say("explorer.veiled", { count }), " ", ask);
  }
  return whole;
}

/**
 * @param {string} word
 * @param {Neighbour[][]} byPosition
 */
function table(word, byPosition) {
  const rows = byPosition.map((near, position) => {
    const pattern = tiles(word, (at) => (at === position ? "gap" : ""));
    const words = near.length
      ? el("div", { class: "chips" }, ...near.map(chip))
      : el("span", { class: "note" }, say("explorer.none"));
    return el(
      "tr",
      { class: `hue-${position % 4}` },
      el("th", { scope: "row" }, pattern, spoken(say("letter_number", { number: position + 1 }))),
      el("td", {}, words),
    );
  });
  const headings = [say("explorer.change"), say("explorer.to_make")];
  const head = el("tr", {}, ...headings.map((text) => el("th", { scope: "col" }, text)));
  return el("table", { class: "neighbours" }, el("thead", {}, head), el("tbody", {}, ...rows));
}

/** @param {Neighbour} neighbour */
function chip({ word, rare, href }) {
  const link = el("a", { class: "chip", href, translate: "no" }, capitals(word));
  if (rare) {
    link.classList.add("rare");
    link.append(spoken(`, ${say("ladder.rare")}`));
  }
  return link;
}
