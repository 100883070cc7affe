/** The explorer: a word's neighbours by position. Each is a link, so Back retraces the walk. */

import { addressFields, addToHistory, keepInAddress, linkTo } from "../address.js";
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

const form = one("question", HTMLFormElement);
const field = one("word", HTMLInputElement);
const nextTurn = turns();
/** The words visited, each one move from the last. @type {string[]} */
let walk = [];
/** The walk before the word that is being typed. That word has one entry in the history. @type {string[] | null} */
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
const linkFor = (word) => linkTo(location.pathname + location.search, fieldsFor(word));

const explore = guarded(async () => {
  const isLatest = nextTurn();
  const word = typed();
  const count = letters(word).length;
  part("map").hidden = !hasMap;
  part("map-toggle").textContent = say(hasMap ? "map.hide" : "map.show");
  part("map-toggle").ariaExpanded = String(hasMap);
  if (!isWord(word)) return prompt(say(word ? "typed.not_letters" : "explorer.prompt"));
  if (!site.lengths.includes(count)) return prompt(say("typed.no_such_length", { count }));
  const graph = await waitingFor(graphOf(count), isLatest);
  if (!isLatest()) return;
  const specimen = tiles(word, () => "given");
  show(
    [el("h2", { class: "specimen" }, specimen, spoken(word)), ...summary(graph, word)],
    neighbourhood(graph, word, graph.mask(vocabulary()), linkFor),
    walk.length > 1 && trail(walk, linkFor),
  );
  if (hasMap) drawMap(graph, word, isLatest);
});

function changed() {
  keepInAddress(fieldsFor(typed()), { walk });
  explore();
}

/** @param {WordGraph} graph @param {string} word */
function summary(graph, word) {
  const mask = graph.mask(vocabulary());
  if (!graph.has(word, mask)) return explained(notListed(graph, word, vocabulary(), vocabularies));
  const definition =
    site.defined.includes(graph.length) && el("p", { class: "meaning" }, meaning(graph, word));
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

/** A map that does not load leaves the rest of the page working. @param {WordGraph} graph @param {string} word @param {() => boolean} isLatest */
async function drawMap(graph, word, isLatest) {
  const route = ladder.filter((rung) => letters(rung).length === graph.length);
  const near = graph
    .neighbours(word, graph.mask(vocabulary()))
    .flatMap((number) => (graph.rating(number).veiled || route.length ? [] : graph.words[number]));
  const pick = (/** @type {string} */ picked) => location.assign(linkFor(picked));
  part("map-clear").hidden = !route.length;
  part("map-state").textContent = say("map.loading");
  try {
    const { showMap } = await import("../map/map.js").catch(() => Promise.reject(new LoadError()));
    await showMap(graph.length, { word, near, ladder: route, pick }, isLatest);
    if (isLatest()) part("map-state").textContent = "";
  } catch (error) {
    if (!(error instanceof LoadError)) throw error;
    if (isLatest()) part("map-state").textContent = say("map.failed");
  }
}

const open = guarded(async () => {
  const fields = addressFields();
  const isStep = !history.state?.walk && walk.length > 0;
  const isFromMap = part("map").contains(document.activeElement);
  field.value = fields("word").slice(0, 200) || field.defaultValue;
  chooseVocabulary(fields("words"));
  [hasMap, ladder] = [Boolean(fields("map")), wordsIn(fields("ladder")).slice(0, 250)];
  [walk, beforeTyping] = [history.state?.walk ?? walkedTo(walk, typed()), null];
  keepInAddress(fieldsFor(typed()), { walk });
  showContent();
  await explore();
  // On a phone, the link that was followed may be a screen below the new word.
  const { top } = part("summary").getBoundingClientRect();
  if (isStep && !isFromMap && top < 0) part("summary").scrollIntoView();
});

form.addEventListener("input", ({ target }) => {
  if (target === field) {
    if (!beforeTyping) addToHistory(fieldsFor(typed()));
    beforeTyping ??= walk;
    walk = walkedTo(beforeTyping, typed());
  }
  changed();
});
field.addEventListener("change", () => {
  beforeTyping = null;
});
form.addEventListener("submit", (event) => event.preventDefault());
part("map-toggle").addEventListener("click", () => {
  [hasMap, ladder] = [!hasMap, []];
  changed();
});
part("map-clear").addEventListener("click", () => {
  ladder = [];
  part("map-marks").focus();
  changed();
});
addEventListener("hashchange", open);
open();
