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

const TEXTS = /** @type {const} */ (["week", "own", "title", "instructions"]);
const CHOICES = /** @type {const} */ (["source", "level", "paper"]);
const TICKS = /** @type {const} */ (["allow", "show"]);
const TYPING_PAUSE = 200; // milliseconds

const form = one("maker", HTMLFormElement);
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (part(id));
const nextTurn = turns();
let draft = blankDraft();
/** Whether the form has changed in a way that calls for new ladders. */
let isStale = false;
let timer = 0;

const pasted = () => weekIn(draft.source === "week" ? draft.week : "");
const weekWords = () => [...pasted().keys()];

/** Return what stops the sheet from being made. */
function faults() {
  if (draft.source === "own") return laddersIn(draft.own).flatMap((l) => faultsOf(l, capitals));
  const count = facts.mostWords;
  return weekWords().length > count ? [say("maker.too_many", { count })] : [];
}

async function newLadders() {
  if (faults().length) return [];
  if (draft.source === "own") return laddersIn(draft.own);
  if (draft.source === "level") return laddersAt(draft.level);
  const week = weekWords().filter(isWord);
  const lengths = week.map((word) => letters(word).length);
  return chainsThrough(week, await stockFor(lengths, draft.allow, REACH));
}

/** Return what the teacher should know of a sheet. @param {Paper} paper @param {string[]} unknown */
function remarks(paper, unknown) {
  const [week, used] = [weekWords(), draft.ladders.flat()];
  const written = week.filter((word) => paper.written.includes(word));
  const named = {
    left_out: week.filter((word) => isWord(word) && !used.includes(word)),
    not_plain: week.filter((word) => !isWord(word)),
    given: week.filter((word) => used.includes(word) && !written.includes(word)),
    unknown,
    no_clue: paper.hasClues && paper.written.some((word) => paper.clue(word)) ? paper.banked : [],
  };
  const said = Object.entries(named)
    .filter(([, words]) => words.length)
    .map(([code, words]) => say(`maker.${code}`, { words: listed(words.map(capitals)) }));
  return written.length ? [say("maker.written", { count: written.length }), ...said] : said;
}

const show = guarded(async () => {
  const isLatest = nextTurn();
  const ladders = isStale ? await newLadders() : draft.ladders;
  const entries = await entriesOf([...new Set(ladders.flat())]);
  if (!isLatest()) return;
  [draft.ladders, isStale] = [ladders, false];
  const clues = new Map([...entries].map(([word, { clue }]) => [word, clue]));
  const own = [...[...pasted()].filter(([, clue]) => clue), ...draft.clues];
  for (const [word, clue] of own) clues.set(word, blanked(word, clue));
  const paper = new Paper(draft, clues, new Set(weekWords()));
  const unknown = [...entries].filter(([, entry]) => entry.isUnknown).map(([word]) => word);
  const wrong = faults();
  const lines = wrong.length ? wrong : remarks(paper, unknown);
  const kind = wrong.length ? "problem" : undefined;
  fill(part("remarks"), ...lines.map((line) => el("p", { class: kind }, line)));
  draw(paper);
  if (location.hash || ladders.length) keep(draft);
});

/** @param {Paper} paper */
function draw(paper) {
  const isEmpty = !draft.ladders.length;
  const edit = (/** @type {number} */ place, /** @type {number} */ row) =>
    guarded(() => editRow(paper, place, row, edited))();
  const prompt = draft.source === "level" ? "maker.no_ladders" : `maker.${draft.source}_prompt`;
  const pages = isEmpty ? [] : [paper.sheet(edit), draft.show.includes("key") && paper.key()];
  fill(part("pages"), ...pages);
  fill(part("prompt"), say(prompt));
  fill(part("copied"));
  document.body.dataset.paper = draft.paper;
  part("empty").hidden = !isEmpty;
  part("example").hidden = draft.source === "level" || Boolean(field(draft.source).value.trim());
  for (const id of ["finish", "hint"]) part(id).hidden = isEmpty;
  field("instructions").placeholder = isEmpty ? "" : paper.told();
}

/** Draw the sheet after a row has been edited. A typed ladder's text follows it. */
function edited() {
  const text = draft.ladders.map((ladder) => ladder.join(" ")).join("\n");
  if (draft.source === "own" && `${laddersIn(draft.own)}` !== `${draft.ladders}`) {
    field("own").value = draft.own = text;
  }
  return show();
}

function showSource() {
  for (const each of form.querySelectorAll("[data-for]")) {
    const sources = each.getAttribute("data-for") ?? "";
    each.toggleAttribute("hidden", !sources.includes(draft.source));
  }
}

/** @param {Event} event */
function changed({ target }) {
  const { name } = /** @type {HTMLInputElement} */ (target);
  for (const id of TEXTS) draft[id] = field(id).value;
  for (const each of CHOICES) draft[each] = chosen(form, each);
  for (const each of TICKS) draft[each] = new FormData(form).getAll(each).map(String);
  isStale ||= ["source", "week", "own", "level", "allow"].includes(name);
  showSource();
  nextTurn(); // Whatever is under way was for the form as it stood.
  clearTimeout(timer);
  timer = setTimeout(show, name === "week" || name === "own" ? TYPING_PAUSE : 0);
}

function again() {
  isStale = true;
  return show();
}

const open = guarded(async () => {
  [draft, isStale] = [addressed(), false];
  for (const id of TEXTS) field(id).value = draft[id];
  for (const each of CHOICES) choose(form, each, draft[each]);
  for (const box of form.querySelectorAll("input")) {
    const name = TICKS.find((each) => each === box.name);
    if (name) box.checked = draft[name].includes(box.value);
  }
  showSource();
  showContent();
  await show();
});

form.addEventListener("input", changed);
form.addEventListener("submit", (event) => event.preventDefault());
part("again").addEventListener("click", again);
part("example").addEventListener(
  "click",
  guarded(async () => {
    const source = draft.source === "own" ? "own" : "week";
    const ladders = await laddersAt("3");
    const words = source === "own" ? ladders[0] : ladders.flat().filter((_, at) => at % 2);
    field(source).value = draft[source] = (words ?? []).join(" ");
    field(source).focus();
    await again();
  }),
);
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
