/** A ladder with a definition beside each rung, and the parts that it is made of. */

import { linkTo } from "../address.js";
import { say } from "../say.js";
import { hasPage, site } from "../site.js";
import { newPositions } from "../words/moves.js";
import { capitals } from "../words/text.js";
import { button, el, spoken } from "./dom.js";
import { asDots, markedTiles, meaning, railed, tiles } from "./tiles.js";

/** @import { WordGraph } from "../words/graph.js" */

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
 * Return the smallest vocabulary that has a word, or "" if the explorer's usual one does.
 * @param {WordGraph} graph
 * @param {string} word
 */
function vocabularyFor(graph, word) {
  const sets = graph.ratingOf(word)?.sets ?? [];
  // A word's sets begin with its vocabularies, smallest first.
  return sets.includes(site.vocabulary) ? "" : (sets[0] ?? "");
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
      const href = linkTo("explorer.html", { word, words: vocabularyFor(graph, word) });
      return el(
        "li",
        {},
        linkedRung(graph, word, markedTiles(word, marks), href),
        gloss(graph, word),
      );
    };
    const isHidden = graph.ratingOf(word)?.veiled && !isGiven && !typed.includes(word);
    return isHidden ? veiledRung(word, spelt) : spelt();
  });
  return railed(graph.length, rungs);
}

/**
 * Return a rung of dots, with a button that puts the `spelt` rung in its place. No dot is
 * marked as changed, since that would help to read the word.
 * @param {string} word
 * @param {() => HTMLElement} spelt
 */
export function veiledRung(word, spelt) {
  const unveil = () => {
    const shown = spelt();
    rung.replaceWith(shown);
    shown.querySelector("a")?.focus();
  };
  const ask = button(say("ladder.unveil"), unveil, "small");
  const rung = el(
    "li",
    {},
    el("span", { class: "rung" }, tiles(asDots(word))),
    el("span", { class: "gloss" }, say("ladder.veiled"), " ", ask),
  );
  return rung;
}
