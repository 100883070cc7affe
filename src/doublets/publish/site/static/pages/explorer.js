/** The explorer: a word's neighbours by position. Each is a link, so Back retraces the walk. */

import { addressFields, addToHistory, keepInAddress, linkHere } from "../address.js";
import { secretPair, spoilToday } from "../play/spoilers.js";
import { say } from "../say.js";
import { graphOf, LoadError, site } from "../site.js";
import { el, one, part, spoken } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { neighbourhood } from "../view/neighbourhood.js";
import { prompt, show, waitingFor } from "../view/outcome.js";
import { meaning, tiles } from "../view/tiles.js";
import {
  chooseVocabulary,
  explained,
  vocabularies,
  vocabulary,
  vocabularyInLink,
} from "../view/vocabulary.js";
import { trail, walkedTo } from "../view/walk.js";
import { nameOf, notListed, whyIsolated } from "../words/reasons.js";
import { distancesFrom } from "../words/search.js";
import { fold, isWord, letters, wordsIn } from "../words/text.js";

/** @import { WordGraph } from "../words/graph.js" */

// How much of a link is read: the letters of its word, and the words of its ladder.
const MOST_LETTERS = 200;
const MOST_RUNGS = 250;

const form = one("question", HTMLFormElement);
const field = one("word", HTMLInputElement);
const nextTurn = turns();
/** The words visited, each one move from the last. @type {string[]} */
let walk = [];
/**
 * The walk as it was when the reader began to type, or null if they are not typing. However many
 * letters they type, the browser's history gains one entry.
 * @type {string[] | null}
 */
let beforeTyping = null;
/** The solver's ladder, to be seen on the map. @type {string[]} */
let ladder = [];
let hasMap = false;

const typed = () => fold(field.value.trim());
/** @param {string} word */
const fieldsFor = (word) => ({
  word,
  words: vocabularyInLink(),
  map: hasMap ? "1" : "",
  ladder: ladder.join(" "),
});
/** @param {string} word */
const linkFor = (word) => linkHere(fieldsFor(word));

/**
 * Return what stops a word from being explored, or "".
 * @param {string} word
 */
function flaw(word) {
  if (word === "") {
    return say("explorer.prompt");
  }
  if (!isWord(word)) {
    return say("typed.not_letters");
  }
  const count = letters(word).length;
  return site.lengths.includes(count) ? "" : say("typed.no_such_length", { count });
}

const explore = guarded(async () => {
  const isLatest = nextTurn();
  const word = typed();
  part("map").hidden = !hasMap;
  part("map-toggle").textContent = say(hasMap ? "map.hide" : "map.show");
  part("map-toggle").ariaExpanded = String(hasMap);
  const problem = flaw(word);
  if (problem) {
    prompt(problem);
    return;
  }
  const graph = await waitingFor(graphOf(letters(word).length), isLatest);
  if (!isLatest()) {
    return;
  }
  const specimen = tiles(word, () => "given");
  show(
    [el("h2", { class: "specimen" }, specimen, spoken(word)), ...summary(graph, word)],
    neighbourhood(graph, word, graph.mask(vocabulary()), linkFor),
    walk.length > 1 ? trail(walk, linkFor) : null,
  );
  if (hasMap) {
    drawMap(graph, word, isLatest);
  }
});

function changed() {
  keepInAddress(fieldsFor(typed()), { walk });
  explore();
}

/**
 * @param {WordGraph} graph
 * @param {string} word
 */
function summary(graph, word) {
  const mask = graph.mask(vocabulary());
  const isDefined = site.defined.includes(graph.length) && graph.numbers.has(word);
  const definition = isDefined ? el("p", { class: "meaning" }, meaning(graph, word)) : null;
  if (!graph.has(word, mask)) {
    return [definition, ...explained(notListed(graph, word, vocabulary(), vocabularies))];
  }
  const count = graph.neighbours(word, mask).length;
  if (!count) {
    return [definition, ...explained(whyIsolated(graph, word, vocabulary(), vocabularies))];
  }
  const reach = distancesFrom(graph, [graph.numberOf(word)], mask).filter((n) => n > 0);
  const sentences = [
    say("explorer.neighbours", { count, dictionary: nameOf(vocabulary()) }),
    say("explorer.reach", { count: reach.length }),
    say("explorer.farthest", { count: reach.reduce((most, moves) => Math.max(most, moves)) }),
  ];
  return [definition, el("p", { class: "note" }, sentences.join(" "))];
}

/**
 * Draw the map, with the solver's ladder on it or else the word's neighbours. A map that does not
 * load leaves the rest of the page working.
 * @param {WordGraph} graph
 * @param {string} word
 * @param {() => boolean} isLatest
 */
async function drawMap(graph, word, isLatest) {
  const asked = ladder.filter((rung) => letters(rung).length === graph.length);
  const secret = asked.length > 0 ? await secretPair() : null;
  if (!isLatest()) {
    return;
  }
  const isSpoiler = secret?.every((end) => asked.includes(end)) ?? false;
  const route = isSpoiler ? [] : asked;
  part("map-spoiler").hidden = !isSpoiler;
  const neighbours = graph
    .neighbours(word, graph.mask(vocabulary()))
    .filter((number) => !graph.rating(number).veiled)
    .map((number) => graph.words[number]);
  const near = route.length > 0 ? [] : neighbours;
  const pick = (/** @type {string} */ picked) => location.assign(linkFor(picked));
  part("map-clear").hidden = !route.length;
  part("map-state").textContent = say("map.loading");
  try {
    const { showMap } = await import("../map/map.js").catch(() => Promise.reject(new LoadError()));
    await showMap(graph.length, { word, near, ladder: route, pick }, isLatest);
    if (isLatest()) {
      part("map-state").textContent = "";
    }
  } catch (error) {
    if (!(error instanceof LoadError)) {
      throw error;
    }
    if (isLatest()) {
      part("map-state").textContent = say("map.failed");
    }
  }
}

const open = guarded(async () => {
  const fields = addressFields();
  // An entry that Back or Forward returns to has its walk already. A link's new entry has none.
  const storedWalk = history.state?.walk;
  const followedLink = !storedWalk && walk.length > 0;
  const isFromMap = part("map").contains(document.activeElement);
  field.value = fields("word").slice(0, MOST_LETTERS) || field.defaultValue;
  chooseVocabulary(fields("words"));
  hasMap = fields("map") !== "";
  ladder = wordsIn(fields("ladder")).slice(0, MOST_RUNGS);
  walk = storedWalk ?? walkedTo(walk, typed());
  beforeTyping = null;
  keepInAddress(fieldsFor(typed()), { walk });
  showContent();
  await explore();
  // On a phone, the link that was followed may be a screen below the new word.
  const { top } = part("summary").getBoundingClientRect();
  if (followedLink && !isFromMap && top < 0) {
    part("summary").scrollIntoView();
  }
});

form.addEventListener("input", ({ target }) => {
  if (target === field) {
    if (!beforeTyping) {
      addToHistory(fieldsFor(typed()));
      beforeTyping = walk;
    }
    walk = walkedTo(beforeTyping, typed());
  }
  changed();
});
field.addEventListener("change", () => {
  beforeTyping = null;
});
form.addEventListener("submit", (event) => event.preventDefault());
part("map-toggle").addEventListener("click", () => {
  hasMap = !hasMap;
  ladder = [];
  changed();
});
part("map-spoil").addEventListener("click", () => {
  spoilToday();
  part("map-marks").focus();
  explore();
});
part("map-clear").addEventListener("click", () => {
  ladder = [];
  part("map-marks").focus();
  changed();
});
addEventListener("hashchange", open);
open();
