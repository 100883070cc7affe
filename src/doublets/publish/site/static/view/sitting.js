/** Runs one game at a time on the page: joins the rules to the board, the keys and storage. */

import { today } from "../play/dates.js";
import { Game } from "../play/game.js";
import { isInTime, savedGame, saveGame } from "../play/history.js";
import { isForgetful, keepForGood, onChange } from "../play/store.js";
import { said, say } from "../say.js";
import { LoadError, site } from "../site.js";
import { capitals, faces } from "../words/text.js";
import { boxAt, drawBoard, drawDraft, rungInWords, scrollToDraft, shakeDraft } from "./board.js";
import { el, fill, one, part, spoken } from "./dom.js";
import { Entry } from "./entry.js";
import { guarded, showContent } from "./frame.js";
import { drawKeyboard, keyRows } from "./keyboard.js";
import { concealed, inText, meaning } from "./tiles.js";

/**
 * @typedef {object} Sitting
 * @property {import("../play/history.js").GameId} id
 * @property {import("../words/graph.js").WordGraph} graph
 * @property {string} name What the share line calls the puzzle.
 * @property {string} link
 * @property {string} [caption]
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

const entry = new Entry(one("entry", HTMLInputElement), () => {
  if (!game) return;
  drawDraft(game, entry, hinted);
  scrollToDraft();
  if (entry.word && !savedGame(sitting.id)) save(); // the first letter begins the game
});

/** The first move does not wait for the code that shows results and statistics. */
const afterwards = () =>
  Promise.all([import("./result.js"), import("./statistics.js")]).then(
    ([result, statistics]) => ({ ...result, ...statistics }),
    (cause) => Promise.reject(new LoadError("", { cause })),
  );

/** Put a game on the page, as the player left it. @param {Sitting} next */
export function sit(next) {
  sitting = next;
  game = new Game(next.graph, next.id.start, next.id.end);
  const rows = keyRows(next.graph.alphabet(next.graph.mask("accepted")), site.keyboard);
  drawKeyboard(part("keyboard"), rows, {
    type: (letter) => entry.type(letter),
    erase: () => entry.erase(),
    enter: play,
  });
  entry.set("");
  entry.length = next.graph.length;
  entry.field.inputMode = rows.length ? "none" : "text";
  one("giving-up", HTMLDialogElement).close();
  const { par, everyday } = game;
  const shortcut = game.needsLabelled ? "everyday.labelled" : "everyday.figure";
  const figure = everyday === null ? say("sitting.rare_par") : say(shortcut, { par, everyday });
  fill(part("caption"), next.caption);
  fill(part("everyday"), everyday !== par && figure);
  adoptSaved();
  showContent();
  draw();
  const task = say("sitting.task", { start: capitals(game.start), end: capitals(game.end) });
  if (hinted === null) {
    tell("", game.moves ? at("sitting.resumed") : task, !rows.length && ` ${say("sitting.tap")}`);
  }
  if (!game.over && matchMedia("(pointer: fine)").matches) entry.focus();
}

/** Return a text that names the word that the player is on. @param {string} code */
const at = (code) => say(code, { word: capitals(game.here) });

/** Say whether the player is in the middle of a game, or has only just ended it. */
export function isUnderWay() {
  if (part("content").hidden) return false;
  return game.over ? Date.now() - lastSaved < TIME_TO_READ : savedGame(sitting.id) !== undefined;
}

/** Take up the stored game, and say whether it differs from the one shown. */
function adoptSaved() {
  const saved = savedGame(sitting.id);
  if (!saved) return false;
  const before = JSON.stringify(game.progress);
  game.resume(saved);
  return JSON.stringify(game.progress) !== before;
}

/** Show what another tab has done to this game, and say whether it had done anything. */
function caughtUp() {
  if (!game || !adoptSaved()) return false;
  tell("", at("sitting.other_tab"));
  draw();
  return true;
}

function save() {
  lastSaved = Date.now();
  const { id } = sitting;
  const everyday = game.everyday === game.par ? undefined : (game.everyday ?? undefined);
  const earlier = savedGame(id);
  const begunOnTime = id.date === today() || (!!earlier && isInTime(earlier, today()));
  const onTime = game.over && isInTime({ ...id, begunOnTime }, today());
  saveGame({ ...id, par: game.par, everyday, ...game.progress, begunOnTime, onTime });
  part("forgetful").hidden = !isForgetful();
  if (game.over) keepForGood();
  else if (game.moves) afterwards().catch(() => {}); // fetched early, in case the network goes
}

/** @param {"" | "refusal" | "hint"} tone @param {import("./dom.js").Child[]} words */
function tell(tone, ...words) {
  part("message").className = `message ${tone}`;
  fill(part("message"), ...words);
}

/** Draw the game. It is `fresh` just after a move, and has `ended` just after its last act. */
function draw(fresh = false, ended = fresh) {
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
  part("par").textContent = String(finished && saved ? saved.par : game.par);
  part("undo").ariaDisabled = String(game.over || !game.moves);
  for (const id of ["hint", "give-up"]) part(id).ariaDisabled = String(game.over);
  part("hint-label").textContent = say(hint ? "board.show_word" : "board.hint");
  entry.field.ariaLabel = say("board.next", { here: game.here, end: game.end });
  drawBoard(game, game.par, {
    fresh,
    hinted,
    pick,
  });
  if (hint?.word && !isUnasked(hint.word)) entry.set(hint.word);
  else entry.set(hint ? game.here : "", hinted);
  if (hint) tellHint(hint);
  fill(part("result"));
  const shown = game;
  if (celebrating) setTimeout(() => game === shown && conclude(), CELEBRATION);
  else if (finished && saved) guarded(() => drawResult(saved, ended))();
}

/** @param {import("../play/history.js").SavedGame} saved @param {boolean} isNews */
async function drawResult(saved, isNews) {
  const shown = game;
  const { resultParts } = await afterwards();
  if (game !== shown) return;
  fill(part("result"), ...resultParts(game, saved, sitting));
  if (!isNews) return;
  scrollTo(0, 0);
  part("verdict").focus();
}

/** Copy the last word, ready for one letter to be typed over. @param {number} position */
function pick(position) {
  entry.focus();
  entry.set(game.here, position);
}

const conclude = () => draw(false, true);

/** Say whether a word is one that a hint may not spell. @param {string} word */
const isUnasked = (word) => word !== game.end && game.graph.ratingOf(word)?.veiled;

/** @param {import("../play/game.js").Hint} hint */
function tellHint({ position, word, caveat }) {
  if (position === null) return tell("hint", say("hint.undo"));
  const advice = !word
    ? [say("hint.change", { position: position + 1, letter: faces(game.here)[position] })]
    : isUnasked(word)
      ? said("hint.word", { word: concealed(word) })
      : [say("hint.word", { word: capitals(word) }), " ", say("sitting.press_enter")];
  tell("hint", el("span", {}, ...advice), caveat && el("small", {}, say(`hint.${caveat}`)));
}

function play() {
  // With nothing typed, Enter is most likely the second half of a double tap.
  if (caughtUp() || game.over || !entry.word) return;
  const refusal = game.play(entry.word);
  if (refusal) {
    tell("refusal", refusal.message);
    return shakeDraft();
  }
  save();
  const heard = spoken(`${rungInWords(game.progress.ladder, game.moves, game.end)} `);
  tell("", heard, game.over ? say("sitting.solved", { count: game.moves }) : defining(game.here));
  draw(true);
}

/** @param {string} word */
const defining = (word) =>
  el("span", { class: "defining" }, inText(word), meaning(game.graph, word));

function undo() {
  if (caughtUp() || !game.undo()) return;
  save();
  tell("", at("sitting.undone"));
  draw();
}

function hint() {
  if (caughtUp() || game.over) return;
  const given = game.hint();
  save();
  draw();
  tellHint(given);
  if (entry.field.inputMode === "none") entry.focus();
}

function giveUp() {
  one("giving-up", HTMLDialogElement).close();
  if (caughtUp() || game.over) return;
  game.giveUp();
  save();
  conclude();
}

async function showStatistics() {
  const { showRecord } = await afterwards();
  showRecord(part("statistics-body"), part("content").matches(".daily") ? "daily" : "practice");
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
  "give-up": () => game.over || one("giving-up", HTMLDialogElement).showModal(),
  "really-give-up": giveUp,
  "show-help": () => one("help", HTMLDialogElement).showModal(),
  "show-statistics": guarded(showStatistics),
};
for (const [id, action] of Object.entries(actions)) part(id).addEventListener("click", action);
entry.field.addEventListener("click", ({ clientX }) => entry.choose(boxAt(clientX)));
new ResizeObserver(scrollToDraft).observe(part("board"));
onChange(caughtUp);
