/** The sheet maker: a worksheet that is drawn as the teacher types. The address holds it. */

import { listed, say } from "../say.js";
import { chainsThrough, REACH } from "../sheets/chains.js";
import { addressed, blankDraft, faultsOf, keep } from "../sheets/draft.js";
import { editRow } from "../sheets/editor.js";
import { laddersAt } from "../sheets/levels.js";
import { Paper } from "../sheets/paper.js";
import { blanked, laddersIn, weekIn } from "../sheets/pasted.js";
import { entriesOf, facts, stockFor } from "../sheets/stock.js";
import { choose, chosen, el, fill, one, part } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { capitals, isWord, letters } from "../words/text.js";

// The draft's fields, by their kind of control: text fields, radio buttons and checkboxes.
const TEXTS = /** @type {const} */ (["week", "own", "title", "instructions"]);
const CHOICES = /** @type {const} */ (["source", "level", "paper"]);
const TICKS = /** @type {const} */ (["allow", "show"]);
/** The controls that decide which ladders the sheet has. */
const LADDER_CONTROLS = ["source", "week", "own", "level", "allow"];
const TYPING_PAUSE = 200; // milliseconds

const form = one("maker", HTMLFormElement);
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (part(id));
const nextTurn = turns();
let draft = blankDraft();
/** Whether the form has changed in a way that calls for new ladders. */
let isStale = false;
let timer = 0;

/** Return the week's entries with their clues. There are none unless the sheet is a week's. */
const pasted = () => weekIn(draft.source === "week" ? draft.week : "");
const weekWords = () => [...pasted().keys()];

/** Return what stops the sheet from being made. */
function faults() {
  if (draft.source === "own") {
    return laddersIn(draft.own).flatMap((ladder) => faultsOf(ladder, capitals));
  }
  const count = facts.mostWords;
  return weekWords().length > count ? [say("maker.too_many", { count })] : [];
}

async function newLadders() {
  if (faults().length) {
    return [];
  }
  if (draft.source === "own") {
    return laddersIn(draft.own);
  }
  if (draft.source === "level") {
    return laddersAt(draft.level);
  }
  const week = weekWords().filter(isWord);
  const lengths = week.map((word) => letters(word).length);
  return chainsThrough(week, await stockFor(lengths, draft.allow, REACH));
}

/**
 * Return what the teacher should know of a sheet.
 * @param {Paper} paper
 * @param {string[]} unknown The words that the site does not list.
 */
function remarks(paper, unknown) {
  const week = weekWords();
  const used = draft.ladders.flat();
  const written = week.filter((word) => paper.written.includes(word));
  const wordsByCode = {
    left_out: week.filter((word) => isWord(word) && !used.includes(word)),
    not_plain: week.filter((word) => !isWord(word)),
    given: week.filter((word) => used.includes(word) && !written.includes(word)),
    unknown,
    no_clue: paper.printsClues ? paper.banked : [],
  };
  const sentences = [];
  if (written.length > 0) {
    sentences.push(say("maker.written", { count: written.length }));
  }
  for (const [code, words] of Object.entries(wordsByCode)) {
    if (words.length > 0) {
      sentences.push(say(`maker.${code}`, { words: listed(words.map(capitals)) }));
    }
  }
  return sentences;
}

/**
 * Return each word's clue. One written in the editor replaces a pasted one, which replaces the
 * site's.
 * @param {Map<string, {clue: string}>} entries
 */
function cluesFor(entries) {
  const clues = new Map([...entries].map(([word, { clue }]) => [word, clue]));
  const pastedClues = [...pasted()].filter(([, clue]) => clue);
  for (const [word, clue] of [...pastedClues, ...draft.clues]) {
    clues.set(word, blanked(word, clue));
  }
  return clues;
}

const show = guarded(async () => {
  const isLatest = nextTurn();
  const ladders = isStale ? await newLadders() : draft.ladders;
  const entries = await entriesOf([...new Set(ladders.flat())]);
  if (!isLatest()) {
    return;
  }
  draft.ladders = ladders;
  isStale = false;
  const paper = new Paper(draft, cluesFor(entries), new Set(weekWords()));
  const unknown = [...entries].filter(([, entry]) => entry.isUnknown).map(([word]) => word);
  const wrong = faults();
  const lines = wrong.length ? wrong : remarks(paper, unknown);
  const kind = wrong.length ? "problem" : undefined;
  fill(part("remarks"), ...lines.map((line) => el("p", { class: kind }, line)));
  draw(paper);
  if (location.hash || ladders.length) {
    keep(draft);
  }
});

/** @param {Paper} paper */
function draw(paper) {
  const isEmpty = !draft.ladders.length;
  const edit = (/** @type {number} */ place, /** @type {number} */ row) =>
    guarded(() => editRow(paper, place, row, edited))();
  const prompt = draft.source === "level" ? "maker.no_ladders" : `maker.${draft.source}_prompt`;
  const pages = [];
  if (!isEmpty) {
    pages.push(paper.sheet(edit));
    if (draft.show.includes("key")) {
      pages.push(paper.key());
    }
  }
  fill(part("pages"), ...pages);
  fill(part("prompt"), say(prompt));
  fill(part("copied"));
  document.body.dataset.paper = draft.paper;
  part("empty").hidden = !isEmpty;
  part("example").hidden = draft.source === "level" || Boolean(field(draft.source).value.trim());
  for (const id of ["finish", "hint"]) {
    part(id).hidden = isEmpty;
  }
  field("instructions").placeholder = isEmpty ? "" : paper.usualInstructions();
}

/**
 * Draw the sheet after a row has been edited. If the ladders were typed, their text is updated too.
 */
function edited() {
  const text = asText(draft.ladders);
  if (draft.source === "own" && asText(laddersIn(draft.own)) !== text) {
    setText("own", text);
  }
  return show();
}

/** @param {string[][]} ladders */
const asText = (ladders) => ladders.map((ladder) => ladder.join(" ")).join("\n");

/**
 * Put text in both the draft and its field.
 * @param {"week" | "own"} source
 * @param {string} text
 */
function setText(source, text) {
  draft[source] = text;
  field(source).value = text;
}

/** Show only the controls that belong to the chosen source of ladders. */
function showSource() {
  for (const each of form.querySelectorAll("[data-for]")) {
    const sources = each.getAttribute("data-for") ?? "";
    each.toggleAttribute("hidden", !sources.includes(draft.source));
  }
}

/** @param {Event} event */
function changed({ target }) {
  const { name } = /** @type {HTMLInputElement} */ (target);
  for (const id of TEXTS) {
    draft[id] = field(id).value;
  }
  for (const each of CHOICES) {
    draft[each] = chosen(form, each);
  }
  for (const each of TICKS) {
    draft[each] = new FormData(form).getAll(each).map(String);
  }
  if (LADDER_CONTROLS.includes(name)) {
    isStale = true;
  }
  showSource();
  nextTurn(); // drops any drawing that is under way, since the form has changed
  clearTimeout(timer);
  const isTyping = name === "week" || name === "own";
  timer = setTimeout(show, isTyping ? TYPING_PAUSE : 0);
}

function showNewLadders() {
  isStale = true;
  return show();
}

/** Fill in an example from the hardest level: one ladder, or every second word as a week's list. */
async function showExample() {
  const source = draft.source === "own" ? "own" : "week";
  const ladders = await laddersAt("3");
  if (source === "own") {
    setText(source, asText(ladders.slice(0, 1)));
  } else {
    const words = ladders.flat().filter((_, at) => at % 2 === 1);
    setText(source, words.join(" "));
  }
  field(source).focus();
  await showNewLadders();
}

const open = guarded(async () => {
  draft = addressed();
  isStale = false;
  for (const id of TEXTS) {
    field(id).value = draft[id];
  }
  for (const each of CHOICES) {
    choose(form, each, draft[each]);
  }
  for (const box of form.querySelectorAll("input")) {
    const name = TICKS.find((each) => each === box.name);
    if (name) {
      box.checked = draft[name].includes(box.value);
    }
  }
  showSource();
  showContent();
  await show();
});

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
part("again").addEventListener("click", showNewLadders);
part("example").addEventListener("click", guarded(showExample));
part("print").addEventListener("click", async () => {
  await show();
  print();
});
part("copy").addEventListener("click", async () => {
  try {
    await navigator.clipboard.writeText(location.href);
    fill(part("copied"), say("maker.copied"));
  } catch {
    fill(part("copied"), say("maker.copy_yourself"));
  }
});
addEventListener("hashchange", open);
open();
