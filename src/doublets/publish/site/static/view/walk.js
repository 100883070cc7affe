/** The explorer's walk. Each entry in the browser's history holds the walk that led to it. */

import { say } from "../say.js";
import { changedPositions, letters } from "../words/text.js";
import { el } from "./dom.js";
import { inText } from "./tiles.js";

const LONGEST = 12;

/** Return a walk that has gone on to a word, or back to it, or begun again there. @param {string[]} walk @param {string} word */
export function walkedTo(walk, word) {
  if (walk.includes(word)) return walk.slice(0, walk.indexOf(word) + 1);
  const last = walk.at(-1) ?? "";
  const isStep =
    letters(last).length === letters(word).length && changedPositions(last, word).length === 1;
  return isStep ? [...walk, word].slice(-LONGEST) : [word];
}

/** @param {string[]} walk @param {(word: string) => string} linkFor */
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
