/** The explorer: a word's neighbours by position. Each is a link, so Back retraces the walk. */

import { addressFields, keepInAddress, linkTo } from "../address.js";
import { graphOf, site } from "../site.js";
import { button, choose, chosen, el, one, spoken } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { show } from "../view/outcome.js";
import { inText, meaning, tiles } from "../view/tiles.js";
import { wheel } from "../view/wheel.js";
import { notListed } from "../words/reasons.js";
import { distancesFrom } from "../words/search.js";
import {
  capitals,
  changedPositions,
  counted,
  fold,
  isWord,
  letters,
  ordinal,
} from "../words/text.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @import { Neighbour } from "../view/wheel.js" */

const LONGEST_WALK = 12;
const form = one("question", HTMLFormElement);
const field = one("word", HTMLInputElement);
const nextTurn = turns();
/** The words visited, each one move from the last. @type {string[]} */
let walk = [];

const vocabulary = () => chosen(form, "words") || site.vocabulary;
/** @param {string} word */
const fieldsFor = (word) => ({ word, words: vocabulary() === site.vocabulary ? "" : vocabulary() });
/** @param {string} word */
const linkFor = (word) => linkTo(location.pathname + location.search, fieldsFor(word));

const explore = guarded(async () => {
  const isLatest = nextTurn();
  const word = fold(field.value.trim());
  const length = letters(word).length;
  if (!isWord(word))
    return show([
      el("p", { class: "prompt" }, word ? "A word has only letters in it." : "Type a word."),
    ]);
  if (!site.lengths.includes(length)) {
    return show([
      el("p", { class: "prompt" }, `This site has no words of ${counted(length, "letter")}.`),
    ]);
  }
  const graph = await graphOf(length);
  if (!isLatest()) return;
  walkTo(word);
  show(summary(graph, word), ...neighbourhood(graph, word));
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
  const heading = el(
    "h2",
    { class: "specimen" },
    tiles(word, () => "given"),
    spoken(word),
  );
  if (!graph.has(word, mask)) {
    const { text, better } = notListed(graph, word, vocabulary(), site.vocabularies);
    const use = () => {
      choose(form, "words", better);
      changed();
    };
    return [
      heading,
      el("p", {}, text),
      better && el("p", { class: "actions" }, button(`Use ${site.vocabularies[better]}`, use)),
    ];
  }
  const reach = distancesFrom(graph, [graph.numbers.get(word) ?? -1], mask).filter(
    (moves) => moves > 0,
  );
  const farthest = reach.reduce((most, moves) => Math.max(most, moves), 0);
  const links = counted(graph.neighbours(word, mask).length, "neighbour");
  const place = reach.length
    ? `${links}. It leads to ${counted(reach.length, "word")}, the farthest ${counted(farthest, "move")} away.`
    : "Isolated: no change of one letter makes another word.";
  return [
    heading,
    el("p", { class: "meaning" }, meaning(graph, word)),
    el("p", { class: "note" }, place),
  ];
}

/** @param {WordGraph} graph @param {string} word */
function neighbourhood(graph, word) {
  const near = graph.neighbours(word, graph.mask(vocabulary()));
  const shown = near.filter((number) => graph.rating(number).label !== "blocked");
  /** @type {Neighbour[][]} */
  const byPosition = letters(word).map(() => []);
  for (const number of shown) {
    const other = graph.words[number];
    byPosition[changedPositions(word, other)[0]].push({
      word: other,
      rare: graph.rating(number).rare,
      href: linkFor(other),
    });
  }
  const { picture, leftOut } = wheel(word, byPosition);
  const notes = [
    byPosition.flat().some(({ rare }) => rare) && "Rare words are in italics.",
    leftOut > 0 && `The wheel has no room for ${leftOut} of these.`,
    near.length > shown.length &&
      `Not shown: ${counted(near.length - shown.length, "offensive word")}.`,
  ].filter(Boolean);
  const steps = walk.map((step) =>
    el("li", {}, step === word ? inText(step) : el("a", { href: linkFor(step) }, inText(step))),
  );
  const note = el("p", { class: "note" }, notes.join(" "));
  return [
    shown.length
      ? el("div", { class: "columns" }, picture, el("div", {}, table(word, byPosition), note))
      : note,
    walk.length > 1 &&
      el(
        "nav",
        { class: "walk", "aria-labelledby": "walk" },
        el("b", { id: "walk" }, "Your walk"),
        el("ol", {}, ...steps),
      ),
  ];
}

/** @param {string} word @param {Neighbour[][]} byPosition */
function table(word, byPosition) {
  const rows = byPosition.map((near, position) => {
    const links = near.map((each) =>
      el(
        "a",
        { class: each.rare ? "chip rare" : "chip", href: each.href, translate: "no" },
        capitals(each.word),
        each.rare && spoken(", rare"),
      ),
    );
    const pattern = tiles(word, (at) => (at === position ? "gap" : ""));
    return el(
      "tr",
      { class: `hue-${position % 4}` },
      el("th", { scope: "row" }, pattern, spoken(`${ordinal(position)} letter`)),
      el(
        "td",
        {},
        links.length
          ? el("div", { class: "chips" }, ...links)
          : el("span", { class: "note" }, "none"),
      ),
    );
  });
  const head = el(
    "tr",
    {},
    el("th", { scope: "col" }, "Change"),
    el("th", { scope: "col" }, "To make"),
  );
  return el("table", { class: "neighbours" }, el("thead", {}, head), el("tbody", {}, ...rows));
}

const open = guarded(async () => {
  const fields = addressFields();
  field.value = fields("word").slice(0, 200) || field.defaultValue;
  choose(form, "words", site.vocabulary);
  choose(form, "words", fields("words"));
  showContent();
  await explore();
});

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
addEventListener("hashchange", open);
open();
