/** What follows a game: the score, a line to share, the review of each move, and a best route. */

import { today } from "../play/dates.js";
import { everydayWay } from "../play/game.js";
import { isEverydayBest, isInTime, kindOf, overPar } from "../play/history.js";
import { isRare, reviewOf, wasHinted } from "../play/review.js";
import { streaks } from "../play/streaks.js";
import { figure, said, say } from "../say.js";
import { rungTiles } from "./board.js";
import { definedLadder, rareTag } from "./defined-ladder.js";
import { button, el, separated, spoken } from "./dom.js";
import { installWarning, lastingStorageOffer } from "./keeping.js";
import { share, shareText } from "./share.js";
import { showRecord } from "./statistics.js";
import { concealed, inText, meaning, railed } from "./tiles.js";

/** @import { Game } from "../play/game.js" */
/** @import { ReviewedMove } from "../play/review.js" */
/** @import { SavedGame } from "../play/history.js" */
/** @import { Sitting } from "./sitting.js" */

/** The marks of a shared picture. They differ in shape as well as in colour. */
const MARKS = {
  on_course: "🟩",
  everyday: "🔷",
  unlabelled: "🔷",
  lost: "🟠",
  dead_end: "🔻",
  still_dead_end: "🔻",
  hinted: "💡",
  won: "🏁",
  given_up: "❌",
};

/**
 * Return the parts of the result.
 * @param {Game} game
 * @param {SavedGame} saved
 * @param {Sitting} sitting
 */
export function resultParts(game, saved, sitting) {
  const judged = reviewOf(game);
  const played = game.moves > 0 ? review(game, judged) : null;
  const best = bestRoute(game);
  // Someone who gave up wants the answer first.
  const ladders = saved.state === "won" ? [played, best] : [best, played];
  return [
    summary(game, saved, sitting, picture(game, judged)),
    el("div", { class: "columns" }, ...ladders),
    record(saved),
  ];
}

/**
 * Return the verdict, the score and the buttons.
 * @param {Game} game
 * @param {SavedGame} saved
 * @param {Sitting} sitting
 * @param {string} marks The game's picture.
 */
function summary(game, saved, sitting, marks) {
  const ends = { start: inText(game.start), end: inText(game.end) };
  const copied = el("div", { class: "note copied", role: "status" });
  const send = () => {
    const sentence = score("share", saved, { name: sitting.name }).join("");
    const line = `${sentence} ${streakSentence(saved)}`.trim();
    share(shareText(`${line}\n${marks}`, sitting), copied);
  };
  const sender = saved.date
    ? button(say("share.result"), send, "primary")
    : button(say("share.challenge"), send);
  return el(
    "div",
    { class: "verdict" },
    el("h2", { id: "verdict", tabindex: -1 }, say(`verdict.${headline(saved)}`)),
    el("p", {}, ...score("result", saved, ends)),
    el("p", { class: "actions" }, sender, ...sitting.onward()),
    copied,
  );
}

/**
 * Return the sentence that gives the streak, or "" if this game is no part of it.
 * @param {SavedGame} saved
 */
function streakSentence(saved) {
  const isFresh = saved.state === "won" && saved.onTime && isInTime(saved, today());
  const streak = isFresh ? streaks(kindOf(saved)).current : 0;
  return streak > 0 ? say("share.streak", { streak: figure(streak) }) : "";
}

/**
 * Return a game as emoji: a mark for each move, and one for how it ended. They tell no letter or
 * position.
 * @param {Game} game
 * @param {ReviewedMove[]} judged
 */
function picture(game, judged) {
  const marks = judged.map((move) => (wasHinted(game, move) ? MARKS.hinted : MARKS[move.verdict]));
  const ending = game.progress.state === "won" ? MARKS.won : MARKS.given_up;
  return marks.join("") + ending;
}

/**
 * Return the player's statistics, with this game picked out.
 * @param {SavedGame} saved
 */
function record(saved) {
  const kind = kindOf(saved);
  const figures = showRecord(el("div"), kind, saved);
  const link = footnote(el("a", { href: "history.html" }, say("record.move")));
  const whole = section(`record.${kind}`, figures, link);
  return el("div", { class: "record card" }, whole, installWarning(), lastingStorageOffer());
}

/**
 * @param {string} code The code of its heading.
 * @param {Node[]} content
 */
const section = (code, ...content) => el("section", {}, el("h3", {}, say(code)), ...content);

/** @param {(Node | string)[]} content */
const footnote = (...content) => el("p", { class: "note rest" }, ...content);

/**
 * Return how a game went, in plain words that spoil nothing and read well aloud.
 * @param {"result" | "share"} voice
 * @param {SavedGame} saved
 * @param {Record<string, string | Node>} names
 */
function score(voice, saved, names) {
  const { par, hints, ladder } = saved;
  if (saved.state !== "won") {
    return said(`${voice}.given_up`, { ...names, par, count: par });
  }
  const fields = { ...names, count: ladder.length - 1, over: overPar(saved) };
  const help = hints ? say("result.hints", { count: hints }) : say("result.no_hints");
  return [...said(`${voice}.${standing(saved)}`, fields), " ", help];
}

/**
 * Return how a game that was won stands against par.
 * @param {SavedGame} saved
 */
function standing(saved) {
  if (isEverydayBest(saved)) {
    return "everyday";
  }
  return overPar(saved) > 0 ? "over_par" : "on_par";
}

/** @param {SavedGame} saved */
function headline(saved) {
  if (saved.state !== "won") {
    return "given_up";
  }
  const over = overPar(saved);
  if (over === 0) {
    return saved.hints ? "on_par" : "perfect";
  }
  if (isEverydayBest(saved)) {
    return "everyday";
  }
  if (over === 1) {
    return "one_over";
  }
  return over === 2 ? "two_over" : "solved";
}

/**
 * Return a best route and, if everyday words take longer, the best in those.
 * @param {Game} game
 */
function bestRoute(game) {
  const best = game.solution();
  if (best.length === 0) {
    return null;
  }
  const whole = section("result.best", definedLadder(game.graph, best, game.progress.ladder));
  if (best.length - 1 > game.par) {
    whole.append(footnote(say("result.longer")));
  }
  if (game.fewest < game.par) {
    whole.append(footnote(say("result.par_fell", { par: game.par })));
  }
  const everyday = everydayWay(game.graph, [game.start], game.end);
  if (everyday && everyday.length > best.length) {
    const ladder = definedLadder(game.graph, everyday, game.progress.ladder);
    whole.append(section("verdict.everyday", ladder));
  }
  return whole;
}

/**
 * Return the player's ladder, with a judgement beside each move.
 * @param {Game} game
 * @param {ReviewedMove[]} judged
 */
function review(game, judged) {
  const { ladder, state } = game.progress;
  const rungs = ladder.map((word, move) => {
    const remarks = move === 0 ? [] : judgement(game, judged[move - 1]);
    const rung = el("span", { class: "rung" }, rungTiles(ladder, move, game.end), spoken(word));
    return el("li", {}, rung, el("span", { class: "gloss" }, ...remarks));
  });
  const whole = section("board.name", railed(game.graph.length, rungs));
  const rest = state === "given_up" ? game.rest() : [];
  if (rest.length > 0) {
    whole.append(footnote(...said("result.rest", { ladder: route(game, rest) })));
  }
  const advised = judged.filter((move) => move.bettered).flatMap((move) => move.best);
  whole.append(...rareMeanings(game, [...ladder, ...advised, ...rest]));
  return whole;
}

/**
 * Return a note on what each rare word means, but for those that the best route defines.
 * @param {Game} game
 * @param {string[]} words
 */
function rareMeanings(game, words) {
  const defined = game.solution();
  return [...new Set(words)]
    .filter((word) => isRare(game.graph, word) && !defined.includes(word))
    .map((word) =>
      el("p", { class: "note rest glossed" }, inText(word), " ", meaning(game.graph, word)),
    );
}

/**
 * Return what a move cost and, if it was not the best, a better way.
 * @param {Game} game
 * @param {ReviewedMove} move
 */
function judgement(game, move) {
  const cost = el("span", { class: "remark" }, costOf(move));
  if (isRare(game.graph, move.after)) {
    cost.append(" ", rareTag());
  }
  if (move.missed.length > 0) {
    const caveat = said("review.missed", { ladder: route(game, move.missed.slice(1)) });
    return [cost, el("span", { class: "remark" }, ...caveat)];
  }
  if (!move.bettered) {
    return [cost];
  }
  const advice = said(adviceCode(move), { ladder: route(game, move.best.slice(1)) });
  return [cost, el("span", { class: "remark" }, ...advice)];
}

/** @param {ReviewedMove} move */
function costOf({ verdict, lost }) {
  const isGood = ["on_course", "everyday", "unlabelled"].includes(verdict);
  const text = say(`review.${verdict}`, { count: lost ?? 0 });
  return el("b", { class: isGood ? "good" : "poor" }, text);
}

/** @param {ReviewedMove} move */
function adviceCode({ verdict, best, fewest }) {
  if (verdict === "everyday") {
    return "review.shortcut";
  }
  return best.length - 1 === fewest ? "review.best" : "review.good";
}

/**
 * Return words in a line, the rare ones marked and the veiled ones hidden.
 * @param {Game} game
 * @param {string[]} words
 */
function route({ graph, progress, end }, words) {
  const shown = words.map((word) => {
    const isKnown = word === end || progress.ladder.includes(word);
    if (graph.ratingOf(word)?.veiled && !isKnown) {
      return [concealed(word)];
    }
    return isRare(graph, word) ? said("result.rare_word", { word: inText(word) }) : [inText(word)];
  });
  return el("span", {}, ...separated(shown, ", ").flat());
}
