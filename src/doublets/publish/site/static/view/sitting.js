/** Runs one game at a time on the page: joins the rules to the board, the keys and storage. */

import { Game } from "../play/game.js";
import { hasGames, savedGame, saveTurn } from "../play/history.js";
import { isForgetful, onChange } from "../play/store.js";
import { said, say } from "../say.js";
import { LoadError, site } from "../site.js";
import { accentsNote } from "../words/accents.js";
import { capitals, faces } from "../words/text.js";
import { boxAt, drawBoard, drawDraft, rungInWords, scrollToDraft, shakeDraft } from "./board.js";
import { el, fill, one, part, spoken } from "./dom.js";
import { Entry } from "./entry.js";
import { guarded, showContent } from "./frame.js";
import { drawKeyboard, keyRows } from "./keyboard.js";
import { ignoreDoubleTaps } from "./taps.js";
import { concealed, inText, meaning } from "./tiles.js";

/** @import { Hint } from "../play/game.js" */

/**
 * A game as a page presents it.
 * @typedef {object} Sitting
 * @property {import("../play/history.js").GameId} id
 * @property {import("../words/graph.js").WordGraph} graph
 * @property {string} name What the share line calls the puzzle.
 * @property {string} link
 * @property {string} [caption]
 * @property {() => Node[]} onward What to offer when the game is over.
 */

/** How long the winning move is animated before the result appears, in milliseconds. */
const CELEBRATION = 1100;
/** How long a finished game stays on the page when a new day begins, in milliseconds. */
const TIME_TO_READ = 600_000;
/** A caption with more characters than this is set smaller, to leave room for the board. */
const LONG_CAPTION = 80;
/** The code of a key that an input method has taken. Safari gives no other sign of it. */
const COMPOSING_KEY = 229;
/** Whether the site was opened from an icon on an iPhone, iPad or Mac. That has its own storage. */
const IS_APPLE_APP = /** @type {any} */ (navigator).standalone === true;

/** @type {Sitting} */
let sitting;
/** @type {Game} */
let game;
/** The position that a hint has named. @type {number | null} */
let hinted = null;
let lastSaved = 0;

const entry = new Entry(one("entry", HTMLInputElement), () => {
  if (!game) {
    return;
  }
  drawDraft(game, entry, hinted);
  scrollToDraft();
  if (entry.word && !savedGame(sitting.id)) {
    save(); // the first letter begins the game
  }
});

/** Load the code that shows results and statistics. The first move does not wait for it. */
async function loadResults() {
  try {
    const [result, statistics] = await Promise.all([
      import("./result.js"),
      import("./statistics.js"),
    ]);
    return { resultParts: result.resultParts, showRecord: statistics.showRecord };
  } catch (cause) {
    throw new LoadError("", { cause });
  }
}

/**
 * Put a game on the page, as the player left it.
 * @param {Sitting} next
 */
export function sit(next) {
  sitting = next;
  game = new Game(next.graph, next.id.start, next.id.end);
  const alphabet = next.graph.alphabet(next.graph.mask("accepted"));
  const rows = keyRows(alphabet, site.keyboard);
  drawKeyboard(part("keyboard"), rows, {
    type: (letter) => entry.type(letter),
    erase: () => entry.erase(),
    enter: play,
  });
  entry.clear();
  entry.length = next.graph.length;
  entry.field.inputMode = rows.length ? "none" : "text";
  one("giving-up", HTMLDialogElement).close();
  fill(part("caption"), next.caption);
  part("caption").classList.toggle("long", (next.caption ?? "").length > LONG_CAPTION);
  fill(part("help-accents"), accentsNote(alphabet));
  adoptSaved();
  fill(part("everyday"), everydayNote());
  showContent();
  draw();
  if (hinted === null) {
    const task = say("sitting.task", { start: capitals(game.start), end: capitals(game.end) });
    const sentences = [game.moves > 0 ? sayOfHere("sitting.resumed") : task];
    if (rows.length === 0) {
      sentences.push(say("sitting.tap"));
    }
    tell("", sentences.join(" "));
  }
  // In a frame, the focus belongs to the page around it until the player comes to the game.
  const isFramed = window.top !== window;
  if (!game.over && !isFramed && matchMedia("(pointer: fine)").matches) {
    entry.focus();
  }
}

/** Return what to say if everyday words cannot reach par, or "" if they can. */
function everydayNote() {
  const { par, everyday } = game;
  if (everyday === null) {
    return say("sitting.rare_par");
  }
  if (everyday <= par) {
    return "";
  }
  return say(game.needsLabelled ? "everyday.labelled" : "everyday.figure", { par, everyday });
}

/**
 * Return a text that names the word that the player is on.
 * @param {string} code
 */
const sayOfHere = (code) => say(code, { word: capitals(game.here) });

/** Say whether the player is in the middle of a game, or has only just ended it. */
export function isUnderWay() {
  if (part("content").hidden) {
    return false;
  }
  if (game.over) {
    return Date.now() - lastSaved < TIME_TO_READ;
  }
  return savedGame(sitting.id) !== undefined;
}

/** Take up the stored game, if there is one. */
function adoptSaved() {
  const saved = savedGame(sitting.id);
  if (saved) {
    game.resume(saved);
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
  tell("", sayOfHere("sitting.other_tab"));
  draw();
  return true;
}

/**
 * Return an action that is taken only if the game is in play, and no other tab has changed it.
 * @param {() => void} action
 */
const whileInPlay = (action) => () => {
  const wasBehind = catchUp();
  if (!wasBehind && !game.over) {
    action();
  }
};

function save() {
  lastSaved = Date.now();
  // The everyday figure is stored only where it is not par.
  const everyday = game.everyday !== null && game.everyday > game.par ? game.everyday : undefined;
  saveTurn({ ...sitting.id, par: game.par, everyday, ...game.progress });
  part("forgetful").hidden = !isForgetful();
  if (game.moves) {
    loadResults().catch(() => {}); // fetched early, in case the network goes
  }
}

/**
 * Put a message under the board.
 * @param {"" | "refusal" | "hint"} tone
 * @param {import("./dom.js").Child[]} words
 */
function tell(tone, ...words) {
  part("message").className = `message ${tone}`;
  fill(part("message"), ...words);
}

/**
 * Draw the game.
 * @param {"move" | "ending" | null} news What has just happened: a move, which is animated, or the
 *   game's end, which is announced.
 */
function draw(news = null) {
  const hint = game.givenHint();
  hinted = hint?.position ?? null;
  const mayAnimate = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const isCelebrating = news === "move" && game.over && mayAnimate;
  const showsResult = game.over && !isCelebrating;
  part("newly-installed").hidden = !IS_APPLE_APP || hasGames();
  part("playing").hidden = showsResult;
  part("result").hidden = !showsResult;
  document.body.classList.toggle("in-play", !showsResult);
  const saved = savedGame(sitting.id);
  part("par").textContent = String(game.par);
  drawControls(hint);
  drawBoard(game, { fresh: news === "move", hinted, pick });
  if (hint) {
    showHint(hint);
  } else {
    entry.clear();
  }
  fill(part("result"));
  if (isCelebrating) {
    concludeSoon();
  } else if (showsResult && saved) {
    const drawOrExplain = guarded(() => drawResult(saved, { isNews: news !== null }));
    drawOrExplain();
  }
}

/** @param {Hint | null} hint The hint that is on show. */
function drawControls(hint) {
  part("moves").textContent = String(game.moves);
  part("undo").ariaDisabled = String(game.over || game.moves === 0);
  for (const id of ["hint", "give-up"]) {
    part(id).ariaDisabled = String(game.over);
  }
  part("hint-label").textContent = say(hint ? "board.show_word" : "board.hint");
  entry.field.ariaLabel = say("board.next", { here: game.here, end: game.end });
}

/** Show the result once the winning move has been celebrated, unless another game has begun. */
function concludeSoon() {
  const won = game;
  setTimeout(() => {
    if (game === won) {
      draw("ending");
    }
  }, CELEBRATION);
}

/**
 * @param {import("../play/history.js").SavedGame} saved
 * @param {{isNews: boolean}} options
 */
async function drawResult(saved, { isNews }) {
  const shown = game;
  const { resultParts } = await loadResults();
  if (game !== shown) {
    return;
  }
  fill(part("result"), ...resultParts(game, saved, sitting));
  if (!isNews) {
    return;
  }
  scrollTo(0, 0);
  part("verdict").focus();
}

/**
 * Copy the last word, ready for one letter to be typed over.
 * @param {number} position
 */
function pick(position) {
  entry.focus();
  entry.mark(game.here, position);
}

/**
 * Say whether a hint must show a word as dots.
 * @param {string} word
 */
const mustHide = (word) => word !== game.end && Boolean(game.graph.ratingOf(word)?.veiled);

/**
 * Type a hint's word for the player, or else mark its position.
 * @param {Hint} hint
 */
function showHint(hint) {
  if (hint.word && !mustHide(hint.word)) {
    entry.offer(hint.word);
  } else {
    entry.mark(game.here, hint.position ?? 0);
  }
  tellHint(hint);
}

/** @param {Hint} hint */
function tellHint({ position, word, caveat }) {
  if (position === null) {
    tell("hint", say("hint.undo"));
    return;
  }
  const smallPrint = caveat ? el("small", {}, say(`hint.${caveat}`)) : null;
  tell("hint", el("span", {}, ...adviceOf(position, word)), smallPrint);
}

/**
 * @param {number} position
 * @param {string | null} word
 */
function adviceOf(position, word) {
  if (!word) {
    return [say("hint.change", { position: position + 1, letter: faces(game.here)[position] })];
  }
  if (mustHide(word)) {
    return said("hint.word", { word: concealed(word) });
  }
  return [say("hint.word", { word: capitals(word) }), " ", say("sitting.press_enter")];
}

const play = whileInPlay(() => {
  // With nothing typed, Enter is most likely the second half of a double tap.
  if (!entry.word) {
    return;
  }
  const refusal = game.play(entry.word);
  if (refusal) {
    tell("refusal", refusal.message);
    entry.startAgain();
    shakeDraft();
    return;
  }
  save();
  const heard = spoken(`${rungInWords(game.progress.ladder, game.moves, game.end)} `);
  tell("", heard, game.over ? say("sitting.solved", { count: game.moves }) : defining(game.here));
  draw("move");
});

/**
 * Return a word with its definition.
 * @param {string} word
 */
const defining = (word) =>
  el("span", { class: "defining" }, inText(word), meaning(game.graph, word));

const undo = whileInPlay(() => {
  if (game.moves === 0) {
    return;
  }
  game.undo();
  save();
  tell("", sayOfHere("sitting.undone"));
  draw();
});

const giveHint = whileInPlay(() => {
  const hint = game.hint();
  save();
  draw();
  tellHint(hint);
  focusEntry();
});

const giveUp = whileInPlay(() => {
  game.giveUp();
  save();
  draw("ending");
});

/** Put the focus on the word, unless that would bring up the device's own keyboard. */
function focusEntry() {
  if (entry.field.inputMode === "none") {
    entry.focus();
  }
}

async function showStatistics() {
  const { showRecord } = await loadResults();
  showRecord(part("statistics-body"), part("content").matches(".daily") ? "daily" : "practice");
  one("statistics", HTMLDialogElement).showModal();
}

part("draft").addEventListener("submit", (event) => {
  event.preventDefault();
  play();
});
// A sandboxed frame may forbid forms, so neither Enter nor a dialog's button relies on one.
entry.field.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && !event.isComposing && event.keyCode !== COMPOSING_KEY) {
    event.preventDefault();
    play();
  } else if (event.key === "z" && (event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    undo();
  }
});
for (const closer of document.querySelectorAll("[method=dialog] button")) {
  closer.addEventListener("click", (event) => {
    event.preventDefault();
    closer.closest("dialog")?.close();
  });
}
// A tap or click leaves the focus on the word, so that Enter still plays it.
for (const id of ["keyboard", "tools", "rungs"]) {
  part(id).addEventListener("mousedown", (event) => {
    event.preventDefault();
    focusEntry();
  });
}
part("undo").addEventListener("click", undo);
part("hint").addEventListener("click", giveHint);
part("give-up").addEventListener("click", () => {
  if (!game.over) {
    one("giving-up", HTMLDialogElement).showModal();
  }
});
part("really-give-up").addEventListener("click", giveUp);
part("show-help").addEventListener("click", () => one("help", HTMLDialogElement).showModal());
part("show-statistics").addEventListener("click", guarded(showStatistics));
entry.field.addEventListener("click", ({ clientX }) => entry.choose(boxAt(clientX)));
new ResizeObserver(scrollToDraft).observe(part("board"));
ignoreDoubleTaps("#undo, .key:not(.enter)");
onChange(catchUp);
