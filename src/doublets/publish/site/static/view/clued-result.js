/** What follows a clued game: the verdict, a line to share, the whole ladder, and the record. */

import { captionWith } from "../play/clued-days.js";
import { streaks } from "../play/streaks.js";
import { figure, say } from "../say.js";
import { newPositions } from "../words/moves.js";
import { letters } from "../words/text.js";
import { button, el, spoken } from "./dom.js";
import { installWarning, lastingStorageOffer } from "./keeping.js";
import { share, shareText } from "./share.js";
import { showRecord } from "./statistics.js";
import { inText, markedTiles, railed } from "./tiles.js";

/** @import { CluedGame } from "../play/clued-game.js" */
/** @import { SavedGame } from "../play/history.js" */
/** @import { CluedSitting } from "./clued-sitting.js" */

/** The marks of a shared picture. They differ in shape as well as in colour. */
const MARKS = {
  first_time: "🟩",
  missed: "🟠",
  hinted: "💡",
  not_found: "➖",
  in_order: "🪜",
  won: "🏁",
  given_up: "❌",
};

/**
 * Return the parts of the result.
 * @param {CluedGame} game
 * @param {SavedGame} saved
 * @param {CluedSitting} sitting
 */
export function cluedResultParts(game, saved, sitting) {
  const copied = el("div", { class: "note copied", role: "status" });
  const send = () => share(shareText(sharedLines(game, saved, sitting.name), sitting), copied);
  const summary = el(
    "div",
    { class: "verdict" },
    el("h2", { id: "verdict", tabindex: -1 }, headline(game)),
    el("p", { class: "answered", dir: "auto" }, ...captionWith(game.puzzle, inText)),
    el(
      "p",
      { class: "actions" },
      button(say("share.result"), send, "primary"),
      ...sitting.onward(),
    ),
    copied,
  );
  return [summary, el("div", { class: "columns" }, wholeLadder(game)), record(saved)];
}

/** @param {CluedGame} game */
function headline({ progress }) {
  if (progress.state !== "won") {
    return say("verdict.given_up");
  }
  if (progress.hints > 0) {
    return say("verdict.solved");
  }
  return say(progress.missed.length > 0 ? "verdict.two_over" : "verdict.perfect");
}

/**
 * Return a sentence on how the game went, and then its picture. Neither spoils anything.
 * @param {CluedGame} game
 * @param {SavedGame} saved
 * @param {string} name
 */
function sharedLines(game, saved, name) {
  const { state, hints, found } = game.progress;
  const sentences = [];
  if (state === "won") {
    sentences.push(say("clued.share_won", { name }));
    sentences.push(hints ? say("result.hints", { count: hints }) : say("result.no_hints"));
  } else {
    sentences.push(say("clued.share_given_up", { name, found: found.length }));
  }
  const { current } = streaks("clued");
  if (state === "won" && saved.onTime && current > 0) {
    sentences.push(say("share.streak", { streak: figure(current) }));
  }
  return `${sentences.join(" ")}\n${picture(game)}`;
}

/**
 * Return a mark for each clue as it was dealt, one for the order, and one for each end.
 * @param {CluedGame} game
 */
function picture(game) {
  const markOf = (/** @type {string} */ word) => MARKS[standingOf(game, word)];
  const marks = game.dealt.map(markOf);
  if (game.stage === "ends") {
    marks.push(game.wasOrderHinted ? MARKS.hinted : MARKS.in_order, ...game.ends.map(markOf));
  }
  marks.push(game.progress.state === "won" ? MARKS.won : MARKS.given_up);
  return marks.join("");
}

/**
 * @param {CluedGame} game
 * @param {string} word
 */
function standingOf(game, word) {
  if (!game.isFound(word)) {
    return "not_found";
  }
  if (game.lettersGiven(word).length > 0) {
    return "hinted";
  }
  return game.progress.missed.includes(word) ? "missed" : "first_time";
}

/**
 * Return the solution from start to end, with each rung's clue.
 * @param {CluedGame} game
 */
function wholeLadder(game) {
  const { solution } = game.puzzle;
  const rungs = solution.map((word, move) => {
    const isGiven = game.ends.includes(word);
    const row = markedTiles(word, { isGiven, changed: newPositions(solution, move) });
    const clue = isGiven ? "" : game.clueOf(word);
    return el(
      "li",
      {},
      el("span", { class: "rung" }, row, spoken(word)),
      el("span", { class: "gloss", dir: "auto" }, clue),
    );
  });
  const heading = el("h3", {}, say("clued.solution"));
  return el("section", {}, heading, railed(letters(solution[0]).length, rungs));
}

/**
 * Return the player's statistics, with this game picked out.
 * @param {SavedGame} saved
 */
function record(saved) {
  const link = el("a", { href: "history.html" }, say("record.move"));
  const whole = el(
    "section",
    {},
    el("h3", {}, say("record.clued")),
    showRecord(el("div"), "clued", saved),
    el("p", { class: "note rest" }, link),
  );
  return el("div", { class: "record card" }, whole, installWarning(), lastingStorageOffer());
}
