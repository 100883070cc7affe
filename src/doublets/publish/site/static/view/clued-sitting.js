/** Runs one clued game at a time on the page: joins the rules to the rows, the keys and storage. */

import { CluedGame } from "../play/clued-game.js";
import { savedGame, saveTurn } from "../play/history.js";
import { isForgetful, onChange } from "../play/store.js";
import { say } from "../say.js";
import { site } from "../site.js";
import { capitals, letters } from "../words/text.js";
import { drawCluedBoard, givenInWords, linksInWords, rowLabel } from "./clued-board.js";
import { cluedResultParts } from "./clued-result.js";
import { CluedRow } from "./clued-row.js";
import { fill, one, part, spoken } from "./dom.js";
import { followDrag } from "./dragging.js";
import { showContent } from "./frame.js";
import { drawKeyboard, keyRows } from "./keyboard.js";
import { showRecord } from "./statistics.js";
import { ignoreDoubleTaps } from "./taps.js";

/**
 * A game as the page presents it.
 * @typedef {object} CluedSitting
 * @property {import("../play/history.js").GameId} id
 * @property {import("../play/clued-days.js").CluedPuzzle} puzzle
 * @property {string} name What the share line calls the puzzle.
 * @property {string} link
 * @property {() => Node[]} onward What to offer when the game is over.
 */

/** How long a finished game stays on the page when a new day begins, in milliseconds. */
const TIME_TO_READ = 600_000;
/** The keys that begin or edit a word. */
const TYPING_KEY = /^(\p{L}|\p{M}|Dead|Process|Backspace)$/u;

const keys = keyRows(letters(part("keyboard").dataset.letters ?? ""), site.keyboard);
/** @type {CluedSitting} */
let sitting;
/** @type {CluedGame} */
let game;
/** @type {Map<string, CluedRow>} */
let rows = new Map();
/** The word whose row is chosen. */
let chosen = "";
let lastSaved = 0;

const chosenRow = () => /** @type {CluedRow} */ (rows.get(chosen));

/**
 * Put a game on the page, as the player left it.
 * @param {CluedSitting} next
 */
export function sitClued(next) {
  sitting = next;
  game = new CluedGame(next.puzzle);
  rows = new Map(next.puzzle.solution.map((word) => [word, newRow(word)]));
  one("giving-up", HTMLDialogElement).close();
  adoptSaved();
  chosen = game.open[0] ?? game.progress.ladder[0];
  showContent();
  draw();
  tell("", game.stage === "clues" ? say(keys.length ? "clued.task" : "clued.tap") : "");
  // In a frame, the focus belongs to the page around it until the player comes to the game.
  const isFramed = window.top !== window;
  if (!game.over && !isFramed && matchMedia("(pointer: fine)").matches) {
    chosenRow().focus();
  }
}

/** Say whether the player is in the middle of a game, or has only just ended it. */
export function isCluedUnderWay() {
  if (part("content").hidden) {
    return false;
  }
  if (game.over) {
    return Date.now() - lastSaved < TIME_TO_READ;
  }
  return savedGame(sitting.id) !== undefined || chosenRow().typed !== "";
}

/** @param {string} word */
function newRow(word) {
  const isEnd = game.ends.includes(word);
  const row = new CluedRow(word, isEnd ? "" : game.clueOf(word), {
    choose: () => choose(word),
    enter,
    move: (steps) => moveTo(word, game.progress.ladder.indexOf(word) + steps),
    leave: (steps) => rows.get(game.rows[game.rows.indexOf(word) + steps])?.focus(),
    press: (event) => beginDrag(event, word),
  });
  row.field.inputMode = keys.length ? "none" : "text";
  row.field.addEventListener("input", beginGame);
  return row;
}

function adoptSaved() {
  const saved = savedGame(sitting.id);
  if (saved) {
    game.resume(/** @type {any} */ (saved));
  }
}

/** Show what another tab has done to this game, and say whether it had done anything. */
function catchUp() {
  if (!game) {
    return false;
  }
  const before = JSON.stringify(game.progress);
  adoptSaved();
  if (JSON.stringify(game.progress) === before) {
    return false;
  }
  chosen = game.open[0] ?? game.progress.ladder[0];
  tell("", say("clued.other_tab"));
  draw();
  return true;
}

/** Say whether the game is in play, and no other tab has changed it. */
function mayPlay() {
  const wasBehind = catchUp();
  return !wasBehind && !game.over;
}

function save() {
  lastSaved = Date.now();
  saveTurn(/** @type {any} */ ({ ...sitting.id, ...game.progress }));
  part("forgetful").hidden = !isForgetful();
}

/** Store a game at its first letter, so that it counts as begun on that day. */
function beginGame() {
  if (!savedGame(sitting.id)) {
    save();
  }
}

/**
 * Put a message under the clue.
 * @param {"" | "refusal" | "hint" | "praise"} tone
 * @param {import("./dom.js").Child[]} words
 */
function tell(tone, ...words) {
  part("message").className = `message ${tone}`;
  fill(part("message"), ...words);
}

function draw() {
  const { found, hints } = game.progress;
  part("found").textContent = `${found.length}/${game.puzzle.solution.length}`;
  part("hints").textContent = String(hints);
  part("playing").hidden = game.over;
  part("result").hidden = !game.over;
  document.body.classList.toggle("in-play", !game.over);
  const saved = savedGame(sitting.id);
  if (game.over && saved) {
    fill(part("result"), ...cluedResultParts(game, saved, sitting));
    return;
  }
  fill(part("result"));
  for (const id of ["previous-clue", "next-clue"]) {
    part(id).hidden = game.stage !== "clues";
  }
  drawCluedBoard(game, rows, chosen);
}

/** @param {string} word */
function choose(word) {
  if (word !== chosen) {
    chosen = word;
    tell("");
    draw();
  }
}

/** Put the focus on the chosen row, unless that would bring up the device's own keyboard. */
function focusRow() {
  if (keys.length > 0 || part("rows").contains(document.activeElement)) {
    chosenRow().focus();
  }
}

/**
 * Return the unanswered word that is some steps from the chosen one, going round, if there is any.
 * @param {1 | -1} step
 */
function nextOpen(step) {
  const words = step === 1 ? game.rows : game.rows.toReversed();
  const after = words.indexOf(chosen) + 1;
  const inTurn = [...words.slice(after), ...words.slice(0, after)];
  return inTurn.find((word) => game.open.includes(word));
}

/** @param {1 | -1} step */
function turnClue(step) {
  choose(nextOpen(step) ?? chosen);
  tell("", spoken(rowLabel(game, chosen)));
}

/**
 * Store and draw what the player has just done. If the chosen word is found, go on to another.
 * @param {string} stageBefore
 * @param {"" | "hint" | "praise"} tone
 * @param {import("./dom.js").Child[]} news
 */
function carryOn(stageBefore, tone, ...news) {
  save();
  if (game.over) {
    draw();
    scrollTo(0, 0);
    part("verdict").focus();
    return;
  }
  const before = chosen;
  const isNewStage = game.stage !== stageBefore;
  if (isNewStage && game.stage === "ends") {
    chosen = game.puzzle.start;
  } else if (game.isFound(chosen)) {
    chosen = nextOpen(1) ?? chosen;
  }
  const hadFocusOnRows = part("rows").contains(document.activeElement);
  draw();
  if (isNewStage) {
    const task = game.stage === "order" ? spoken(say("clued.order_task")) : null;
    tell("praise", say(`clued.${game.stage}_open`), " ", task);
  } else {
    tell(tone, ...news);
  }
  if (chosen === before) {
    return;
  }
  // A screen reader reads a row that takes the focus. From the keys on screen, it must be told.
  if (hadFocusOnRows) {
    chosenRow().focus();
  } else {
    part("message").append(" ", spoken(rowLabel(game, chosen)));
  }
}

function enter() {
  if (!mayPlay()) {
    return;
  }
  const row = chosenRow();
  const { typed } = row;
  if (game.isFound(chosen) || typed === "") {
    return;
  }
  if (letters(typed).length < row.length) {
    tell("refusal", say("clued.too_short", { count: row.length }));
    row.shake();
    return;
  }
  const { stage } = game;
  const isRight = game.answer(chosen, typed);
  row.clear();
  if (isRight) {
    carryOn(stage, "praise", say("clued.right", { word: capitals(typed) }));
  } else {
    save();
    tell("refusal", say("clued.wrong", { word: capitals(typed) }));
    row.shake();
  }
}

/**
 * Return the news that a rung has moved. Only a screen reader needs it.
 * @param {string} rung
 */
function movedAloud(rung) {
  const name = game.isFound(rung) ? capitals(rung) : game.clueOf(rung);
  const place = game.progress.ladder.indexOf(rung) + 1;
  return spoken(`${say("clued.moved", { name, place })} ${linksInWords(game, rung)}`);
}

/**
 * @param {string} rung
 * @param {number} place
 */
function moveTo(rung, place) {
  if (!mayPlay()) {
    return;
  }
  const { stage } = game;
  game.move(rung, place);
  if (stage === "ends" || game.progress.ladder[place] !== rung) {
    return;
  }
  if (game.stage === "ends") {
    carryOn(stage, "");
    return;
  }
  chosen = rung;
  save();
  draw();
  tell("", movedAloud(rung));
}

/**
 * @param {PointerEvent} press
 * @param {string} word
 */
function beginDrag(press, word) {
  const row = rows.get(word);
  const { ladder } = game.progress;
  if (!row || press.button !== 0 || game.stage === "ends" || !ladder.includes(word)) {
    return;
  }
  const elements = ladder.flatMap((rung) => rows.get(rung)?.element ?? []);
  followDrag(press, row.element, elements, (place) => moveTo(word, place));
}

function giveHint() {
  if (!mayPlay()) {
    return;
  }
  const { stage } = game;
  if (stage === "order") {
    chosen = game.hintOrder();
    const news = say("clued.placed", { word: capitals(chosen) });
    carryOn(stage, "hint", news, " ", movedAloud(chosen));
    return;
  }
  if (game.isFound(chosen)) {
    chosen = nextOpen(1) ?? chosen;
  }
  game.hintLetter(chosen);
  chosenRow().clear();
  const whole = say("clued.revealed", { word: capitals(chosen) });
  carryOn(stage, "hint", game.isFound(chosen) ? whole : givenInWords(game, chosen));
}

function giveUp() {
  one("giving-up", HTMLDialogElement).close();
  if (mayPlay()) {
    const { stage } = game;
    game.giveUp();
    carryOn(stage, "");
  }
}

/**
 * Send typing to the chosen row from wherever the focus is.
 * @param {KeyboardEvent} event
 */
function catchTyping({ key, ctrlKey, metaKey, altKey }) {
  const isShortcut = metaKey || (ctrlKey && !altKey); // AltGr is reported as Ctrl with Alt
  const isInPlay = game && !game.over && !document.querySelector("dialog[open]");
  if (isInPlay && !isShortcut && TYPING_KEY.test(key)) {
    chosenRow().focus();
  }
}

drawKeyboard(part("keyboard"), keys, {
  type: (letter) => {
    chosenRow().type(letter);
    beginGame();
  },
  erase: () => chosenRow().erase(),
  enter,
});
// A tap or click leaves the focus on the word, so that Enter still answers with it.
for (const id of ["keyboard", "tools", "prompt"]) {
  part(id).addEventListener("mousedown", (event) => event.preventDefault());
  part(id).addEventListener("click", ({ detail }) => {
    const isByPointer = detail > 0;
    if (isByPointer && !game.over && !document.querySelector("dialog[open]")) {
      focusRow();
    }
  });
}
for (const closer of document.querySelectorAll("[method=dialog] button")) {
  closer.addEventListener("click", (event) => {
    event.preventDefault(); // a sandboxed frame may forbid forms
    closer.closest("dialog")?.close();
  });
}
part("previous-clue").addEventListener("click", () => turnClue(-1));
part("next-clue").addEventListener("click", () => turnClue(1));
part("hint").addEventListener("click", giveHint);
part("give-up").addEventListener("click", () => one("giving-up", HTMLDialogElement).showModal());
part("really-give-up").addEventListener("click", giveUp);
part("show-help").addEventListener("click", () => one("help", HTMLDialogElement).showModal());
part("show-statistics").addEventListener("click", () => {
  showRecord(part("statistics-body"), "clued");
  one("statistics", HTMLDialogElement).showModal();
});
document.addEventListener("keydown", catchTyping);
ignoreDoubleTaps(".key, .mover, #prompt button");
onChange(catchUp);
