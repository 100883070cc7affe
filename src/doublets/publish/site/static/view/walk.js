/** The explorer's walk. Each entry in the browser's history holds the walk that led to it. */

import { say } from "../say.js";
import { isMove } from "../words/moves.js";
import { el } from "./dom.js";
import { inText } from "./tiles.js";

/** How many of the latest words a walk keeps. */
const LONGEST = 12;

/**
 * Return a walk that has gone on to a word, or back to it, or begun again there.
 * @param {string[]} walk
 * @param {string} word
 */
export function walkedTo(walk, word) {
  if (walk.includes(word)) {
    return walk.slice(0, walk.indexOf(word) + 1);
  }
  const last = walk.at(-1);
  if (last && isMove(last, word)) {
    return [...walk, word].slice(-LONGEST);
  }
  return [word];
}

/**
 * Return a walk as a list of links.
 * @param {string[]} walk
 * @param {(word: string) => string} linkFor
 */
export function trail(walk, linkFor) {
  const steps = walk.map((word) =>
    word === walk.at(-1) ? inText(word) : el("a", { href: linkFor(word) }, inText(word)),
  );
  return el(
    "nav",
    { class: "walk", "aria-labelledby": "walk" },
    el("b", { id: "walk" }, say("explorer.walk")),
    el("ol", {}, ...steps.map((step) => el("li", {}, step))),
  );
}
