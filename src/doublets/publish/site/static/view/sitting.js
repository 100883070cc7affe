/** Runs one game at a time on the page: joins the rules to the board, the keys and storage. */

import { Game } from "../play/game.js";
import { savedGame, saveGame } from "../play/history.js";
import { isForgetful, onChange } from "../play/store.js";
import { capitals, counted, faces, ordinal } from "../words/text.js";
import { drawBoard, drawDraft, rungInWords, scrollToDraft, shakeDraft } from "./board.js";
import { el, fill, one, part, spoken } from "./dom.js";
import { Entry } from "./entry.js";
import { showContent } from "./frame.js";
import { drawKeyboard, keyRows } from "./keyboard.js";
import { resultParts } from "./result.js";
import { spread, totals } from "./statistics.js";
import { inText, meaning } from "./tiles.js";

/**
 * @typedef {object} Sitting
 * @property {import("../play/history.js").GameId} id
 * @property {import("../words/graph.js").WordGraph} graph
 * @property {number} par
 * @property {string} name What the share line calls the puzzle.
 * @property {string} link
 * @property {() => boolean} isOnTime Whether finishing now counts towards a streak.
 * @property {() => Node[]} onward What to offer when the game is over.
 */

const CELEBRATION = 1100; // milliseconds
const TIME_TO_READ = 600_000;

/** @type {Sitting} */
let sitting;
/** @type {Game} */
let game;
/** The position that a hint has named. @type {number | null} */
let hinted = null;
let lastSaved = 0;

const entry = new Entry(
  one("entry", HTMLInputElement),
  () => game && drawDraft(game, entry, hinted),
);

/** Put a game on the page, as the player left it. @param {Sitting} next */
export function sit(next) {
  sitting = next;
  game = new Game(next.graph, next.id.start, next.id.end);
  const rows = keyRows(next.graph.alphabet(next.graph.mask("accepted")));
  drawKeyboard(part("keyboard"), rows, {
    type: (letter) => entry.type(letter),
    erase: () => entry.erase(),
    enter: play,
  });
  entry.length = next.graph.length;
  entry.field.inputMode = rows.length ? "none" : "text";
  one("giving-up", HTMLDialogElement).close();
  adoptSaved();
  showContent();
  draw();
  const how = rows.length ? "" : " Tap the empty row to type.";
  const goal = `Turn ${capitals(game.start)} into ${capitals(game.end)}, one letter at a time.${how}`;
  if (hinted === null) say("", game.moves ? `Carry on from ${capitals(game.here)}.` : goal);
  if (!game.over && matchMedia("(pointer: fine)").matches) entry.focus();
}

/** Say whether the player is in the middle of a game, or has only just ended it. */
export function isUnderWay() {
  if (part("content").hidden) return false;
  return game.over
    ? Date.now() - lastSaved < TIME_TO_READ
    : savedGame(sitting.id) !== undefined || entry.word !== "";
}

/** Take up the stored game, and say whether it differs from the one shown. */
function adoptSaved() {
  const saved = savedGame(sitting.id);
  if (!saved) return false;
  const { ladder, state, hints, hintsHere } = saved;
  const before = JSON.stringify(game.progress);
  game.progress = { ladder, state, hints, hintsHere };
  return JSON.stringify(game.progress) !== before;
}

/** Show what another tab has done to this game, and say whether it had done anything. */
function caughtUp() {
  if (!game || !adoptSaved()) return false;
  say("", `Another tab has moved on to ${capitals(game.here)}.`);
  draw();
  return true;
}

function save() {
  lastSaved = Date.now();
  saveGame({
    ...sitting.id,
    par: sitting.par,
    ...game.progress,
    onTime: game.over && sitting.isOnTime(),
  });
  part("forgetful").hidden = !isForgetful();
}

/** @param {"" | "refusal" | "hint"} tone @param {import("./dom.js").Child[]} words */
function say(tone, ...words) {
  part("message").className = `message ${tone}`;
  fill(part("message"), ...words);
}

function draw(fresh = false) {
  const hint = game.givenHint();
  hinted = hint?.position ?? null;
  const celebrating = fresh && game.over && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const finished = game.over && !celebrating;
  part("playing").hidden = finished;
  part("result").hidden = !finished;
  document.body.classList.toggle("in-play", !finished);
  part("moves").textContent = String(game.moves);
  const saved = savedGame(sitting.id);
  // A finished game keeps the par that it was played to.
  part("par").textContent = String(finished && saved ? saved.par : sitting.par);
  part("undo").ariaDisabled = String(!game.moves);
  part("hint-label").textContent = hint ? "Show word" : "Hint";
  entry.field.ariaLabel = `Next word after ${game.here}, heading for ${game.end}`;
  drawBoard(game, sitting.par, {
    fresh,
    hinted,
    pick,
  });
  entry.set(hint?.word ?? "");
  scrollToDraft();
  if (hint) sayHint(hint);
  fill(part("result"), ...(finished && saved ? resultParts(game, saved, sitting) : []));
  const shown = game;
  if (celebrating) setTimeout(() => game === shown && conclude(), CELEBRATION);
  else if (fresh && finished) part("verdict").focus();
}

/** Copy the last word, ready for one letter to be typed over. @param {number} position */
function pick(position) {
  entry.focus();
  entry.set(game.here, position);
}

function conclude() {
  draw();
  part("verdict").focus();
}

/** @param {import("../play/game.js").Hint} hint */
function sayHint({ position, word }) {
  if (position === null) say("hint", "There is no way on from here. Undo a move.");
  else if (word) say("hint", `Try ${capitals(word)}. Press Enter to play it.`);
  else say("hint", `Change the ${ordinal(position)} letter, ${faces(game.here)[position]}.`);
}

function play() {
  if (caughtUp() || game.over) return;
  const refusal = game.play(entry.word);
  if (refusal) {
    say("refusal", refusal.message);
    return shakeDraft();
  }
  save();
  const heard = spoken(`${rungInWords(game.progress.ladder, game.moves, game.end)} `);
  say("", heard, game.over ? `Solved in ${counted(game.moves, "move")}!` : defining(game.here));
  draw(true);
}

/** @param {string} word */
const defining = (word) =>
  el("span", { class: "defining" }, inText(word), meaning(game.graph, word));

function undo() {
  if (caughtUp() || !game.undo()) return;
  save();
  say("", `Back on ${capitals(game.here)}.`);
  draw();
}

function hint() {
  if (caughtUp() || game.over) return;
  const given = game.hint();
  save();
  draw();
  sayHint(given);
  if (given.word && entry.field.inputMode === "none") entry.focus();
}

function giveUp() {
  one("giving-up", HTMLDialogElement).close();
  if (caughtUp() || game.over) return;
  game.giveUp();
  save();
  conclude();
}

function showStatistics() {
  const kind = sitting.id.date ? "daily" : "practice";
  fill(part("statistics-body"), totals(kind), spread(kind));
  one("statistics", HTMLDialogElement).showModal();
}

part("draft").addEventListener("submit", (event) => {
  event.preventDefault();
  play();
});
entry.field.addEventListener("keydown", (event) => {
  if (event.key !== "z" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  undo();
});
// A tap or click leaves the focus on the word, so that Enter still plays it.
for (const id of ["keyboard", "tools", "rungs"]) {
  part(id).addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (entry.field.inputMode === "none") entry.focus();
  });
}
const actions = {
  undo,
  hint,
  "give-up": () => one("giving-up", HTMLDialogElement).showModal(),
  "really-give-up": giveUp,
  "show-help": () => one("help", HTMLDialogElement).showModal(),
  "show-statistics": showStatistics,
};
for (const [id, action] of Object.entries(actions)) part(id).addEventListener("click", action);
addEventListener("resize", scrollToDraft);
onChange(caughtUp);
