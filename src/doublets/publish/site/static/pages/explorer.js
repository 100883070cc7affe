/** The explorer: a word's neighbours by position. Each is a link, so Back retraces the walk. */

import { addressFields, keepInAddress, linkTo } from "../address.js";
import { say } from "../say.js";
import { graphOf, site } from "../site.js";
import { el, one, spoken } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { neighbourhood } from "../view/neighbourhood.js";
import { prompt, show } from "../view/outcome.js";
import { inText, meaning, tiles } from "../view/tiles.js";
import {
  chooseVocabulary,
  explained,
  vocabularies,
  vocabulary,
  vocabularyInLink,
} from "../view/vocabulary.js";
import { nameOf, notListed, whyIsolated } from "../words/reasons.js";
import { distancesFrom } from "../words/search.js";
import { changedPositions, fold, isWord, letters } from "../words/text.js";

/** @import { WordGraph } from "../words/graph.js" */

const LONGEST_WALK = 12;
const form = one("question", HTMLFormElement);
const field = one("word", HTMLInputElement);
const nextTurn = turns();
/** The words visited, each one move from the last. @type {string[]} */
let walk = [];

/** @param {string} word */
const fieldsFor = (word) => ({ word, words: vocabularyInLink() });
/** @param {string} word */
const linkFor = (word) => linkTo(location.pathname + location.search, fieldsFor(word));

const explore = guarded(async () => {
  const isLatest = nextTurn();
  const word = fold(field.value.trim());
  const count = letters(word).length;
  if (!isWord(word)) return prompt(say(word ? "typed.not_letters" : "explorer.prompt"));
  if (!site.lengths.includes(count)) return prompt(say("typed.no_such_length", { count }));
  const graph = await graphOf(count);
  if (!isLatest()) return;
  walkTo(word);
  const specimen = tiles(word, () => "given");
  show(
    [el("h2", { class: "specimen" }, specimen, spoken(word)), ...summary(graph, word)],
    neighbourhood(graph, word, graph.mask(vocabulary()), linkFor),
    walk.length > 1 && trail(),
  );
});

function changed() {
  keepInAddress(fieldsFor(fold(field.value.trim())));
  explore();
}

/** @param {string} word */
function walkTo(word) {
  const last = walk.at(-1) ?? "";
  const isStep =
    letters(last).length === letters(word).length && changedPositions(last, word).length === 1;
  if (walk.includes(word)) walk = walk.slice(0, walk.indexOf(word) + 1);
  else walk = isStep ? [...walk, word].slice(-LONGEST_WALK) : [word];
}

/** @param {WordGraph} graph @param {string} word */
function summary(graph, word) {
  const mask = graph.mask(vocabulary());
  if (!graph.has(word, mask)) return explained(notListed(graph, word, vocabulary(), vocabularies));
  const definition = el("p", { class: "meaning" }, meaning(graph, word));
  const count = graph.neighbours(word, mask).length;
  if (!count) {
    return [definition, ...explained(whyIsolated(graph, word, vocabulary(), vocabularies))];
  }
  const reach = distancesFrom(graph, [graph.numbers.get(word) ?? -1], mask).filter((n) => n > 0);
  const sentences = [
    say("explorer.neighbours", { count, dictionary: nameOf(vocabulary()) }),
    say("explorer.reach", { count: reach.length }),
    say("explorer.farthest", { count: reach.reduce((most, moves) => Math.max(most, moves)) }),
  ];
  return [definition, el("p", { class: "note" }, sentences.join(" "))];
}

function trail() {
  const steps = walk.map((word) =>
    el(
      "li",
      {},
      word === walk.at(-1) ? inText(word) : el("a", { href: linkFor(word) }, inText(word)),
    ),
  );
  return el(
    "nav",
    { class: "walk", "aria-labelledby": "walk" },
    el("b", { id: "walk" }, say("explorer.walk")),
    el("ol", {}, ...steps),
  );
}

const open = guarded(async () => {
  const fields = addressFields();
  field.value = fields("word").slice(0, 200) || field.defaultValue;
  chooseVocabulary(fields("words"));
  showContent();
  await explore();
});

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", open);
open();
