/** The sheet maker: a worksheet that is drawn as the teacher types. The address holds it. */

import { keepInAddress } from "../address.js";
import { listed, say } from "../say.js";
import { addressed, blankDraft, faultsOf, keep } from "../sheets/draft.js";
import { editRow } from "../sheets/editor.js";
import { Edits } from "../sheets/edits.js";
import { laddersAt } from "../sheets/levels.js";
import { Paper } from "../sheets/paper.js";
import { pasteIn, weekAsText, weekIn } from "../sheets/pasted.js";
import { entriesOf, facts } from "../sheets/stock.js";
import { blanked, laddersAsText, laddersIn } from "../sheets/typed.js";
import { fitsPage, inSpellingOrder, showWordsRead, weeksSheet } from "../sheets/week.js";
import { choose, chosen, el, fill, one, part } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";
import { capitals } from "../words/text.js";

// The draft's fields, by their kind of control: text fields, radio buttons and checkboxes.
const TEXTS = /** @type {const} */ (["week", "own", "title", "instructions"]);
const CHOICES = /** @type {const} */ (["source", "level", "paper"]);
const TICKS = /** @type {const} */ (["allow", "show"]);
const TYPING_PAUSE = 200; // milliseconds

const form = one("maker", HTMLFormElement);
const field = (/** @type {string} */ id) => /** @type {HTMLInputElement} */ (part(id));
const nextTurn = turns();
let draft = blankDraft();
let edits = new Edits();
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

async function newSheet() {
  if (faults().length) {
    return { ladders: [], spellings: [] };
  }
  if (draft.source === "own") {
    return { ladders: laddersIn(draft.own), spellings: [] };
  }
  if (draft.source === "level") {
    return { ladders: await laddersAt(draft.level), spellings: [] };
  }
  return weeksSheet(weekWords(), draft.allow);
}

/** Return the week's words that could be on the sheet and are not, as after a removal. */
function missingWords() {
  const used = [...draft.ladders.flat(), ...draft.spellings];
  return weekWords().filter((word) => fitsPage(word) && !used.includes(word));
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
  // On a site with no clues at all, the word bank needs no remark.
  const isBankUnusual = paper.hasClues && facts.clued.length > 0;
  const wordsByCode = {
    too_long: week.filter((word) => !fitsPage(word)),
    given: week.filter((word) => used.includes(word) && !written.includes(word)),
    unknown,
    no_clue: paper.printsClues || isBankUnusual ? paper.banked : [],
    left_out: missingWords(),
  };
  const sentences = [];
  if (written.length > 0) {
    sentences.push(say("maker.written", { count: written.length }));
  } else if (draft.source === "week" && draft.week.trim() && week.length === 0) {
    sentences.push(say("maker.no_words"));
  }
  const { skipped } = pasteIn(draft.week);
  if (week.length > 0 && skipped.length > 0) {
    sentences.push(say("sheet.skipped", { pieces: listed(skipped.map((text) => `“${text}”`)) }));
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
  const { ladders, spellings } = edits.sheetFor(draft) ?? (await newSheet());
  const wrong = faults();
  const week = wrong.length ? [] : weekWords();
  const entries = await entriesOf([...new Set([...ladders.flat(), ...spellings, ...week])]);
  if (!isLatest()) {
    return;
  }
  Object.assign(draft, { ladders, spellings });
  edits.remember(draft);
  const paper = new Paper(draft, cluesFor(entries), new Set(week));
  const unknown = [...entries].filter(([, entry]) => entry.isUnknown).map(([word]) => word);
  const lines = wrong.length ? wrong : remarks(paper, unknown);
  const kind = wrong.length ? "problem" : undefined;
  fill(part("remarks"), ...lines.map((line) => el("p", { class: kind }, line)));
  part("put-back").hidden = wrong.length > 0 || missingWords().length === 0;
  showWordsRead(weekWords(), unknown, removeWord);
  draw(paper);
  if (location.hash || paper.exercises.length) {
    keep(draft);
  }
});

/** @param {Paper} paper */
function draw(paper) {
  const isEmpty = paper.exercises.length === 0;
  const chooseRow = (/** @type {number} */ place, /** @type {number} */ row) =>
    guarded(() => editRow(paper, place, row, edit))();
  const prompt = draft.source === "level" ? "maker.no_ladders" : `maker.${draft.source}_prompt`;
  const pages = [];
  if (!isEmpty) {
    pages.push(...paper.pages(chooseRow));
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
  part("undo").hidden = !edits.canUndo(draft);
  for (const id of ["finish", "hint"]) {
    part(id).hidden = isEmpty;
  }
  field("instructions").placeholder = isEmpty ? "" : paper.usualInstructions();
}

/**
 * Make a change that can be undone, and draw the sheet. Typed ladders' text is changed to match.
 * @param {() => void} change
 */
function edit(change) {
  edits.make(draft, () => {
    change();
    const text = laddersAsText(draft.ladders);
    if (draft.source === "own" && laddersAsText(laddersIn(draft.own)) !== text) {
      setText("own", text);
    }
  });
  return show();
}

async function undo() {
  edits.undo(draft);
  setText("week", draft.week);
  setText("own", draft.own);
  await show();
  if (part("undo").hidden) {
    part("preview").focus();
  }
}

/**
 * Take a word off the week's list. The paste becomes a plain list of the words that are left.
 * @param {string} word
 */
async function removeWord(word) {
  const week = pasted();
  const place = [...week.keys()].indexOf(word);
  week.delete(word);
  await edit(() => setText("week", weekAsText(week)));
  const buttons = part("read-words").querySelectorAll("button");
  const next = buttons[Math.min(place, buttons.length - 1)] ?? field("week");
  next.focus();
}

/** Add the typed words to the week's list. They are taken as words, whatever they look like. */
async function addWords() {
  const typed = field("new-word").value.split(",");
  const added = weekIn(typed.map((entry) => `• ${entry}`).join("\n"));
  const week = pasted();
  for (const [word, clue] of added) {
    week.set(word, clue || (week.get(word) ?? ""));
  }
  if (added.size > 0) {
    field("new-word").value = "";
    await edit(() => setText("week", weekAsText(week)));
  }
}

function putBackMissingWords() {
  return edit(() => {
    draft.spellings = inSpellingOrder([...draft.spellings, ...missingWords()]);
  });
}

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
  showSource();
  nextTurn(); // drops any drawing that is under way, since the form has changed
  clearTimeout(timer);
  const isTyping = name === "week" || name === "own";
  timer = setTimeout(show, isTyping ? TYPING_PAUSE : 0);
}

async function showNewLadders() {
  const ladders = await laddersAt(draft.level);
  await edit(() => {
    draft.ladders = ladders;
  });
}

/** Fill in an example from the hardest level: one ladder, or every second word as a week's list. */
async function showExample() {
  const source = draft.source === "own" ? "own" : "week";
  const ladders = await laddersAt("3");
  if (source === "own") {
    setText(source, laddersAsText(ladders.slice(0, 1)));
  } else {
    const words = ladders.flat().filter((_, at) => at % 2 === 1);
    setText(source, words.join(", "));
  }
  field(source).focus();
  await show();
}

const open = guarded(async () => {
  draft = addressed();
  edits = new Edits();
  if (location.hash) {
    edits.remember(draft);
  }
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
part("again").addEventListener("click", guarded(showNewLadders));
part("undo").addEventListener("click", undo);
part("put-back").addEventListener("click", putBackMissingWords);
part("add-word").addEventListener("click", addWords);
part("new-word").addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing) {
    addWords();
  }
});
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
// A browser may print the address on each page, and the whole of it holds the answers.
addEventListener("beforeprint", () => {
  keepInAddress({});
});
addEventListener("afterprint", () => {
  keep(draft);
});
addEventListener("hashchange", open);
open();
