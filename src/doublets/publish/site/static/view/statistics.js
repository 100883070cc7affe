/** The player's record: totals, streaks, and how their games fall against par. */

import { onNewDay } from "../play/dates.js";
import { finishedDays, isEverydayBest, overPar, savedGames } from "../play/history.js";
import { onChange } from "../play/store.js";
import { streaks } from "../play/streaks.js";
import { figure, say } from "../say.js";
import { el, fill } from "./dom.js";

/** @import { Kind, SavedGame } from "../play/history.js" */
/** @import { Streaks } from "../play/streaks.js" */
/**
 * How a kind of game is charted.
 * @typedef {object} Chart
 * @property {string} caption
 * @property {Record<string, string>} bands The label of each bar, from the best result to the worst.
 * @property {(game: SavedGame) => string} bandOf
 */

/** A game that is this many moves over par, or more, is in the last band of those solved. */
const MOST_OVER = 4;
/** @type {Chart} */
const AGAINST_PAR = {
  caption: say("record.spread"),
  bandOf: bandAgainstPar,
  bands: {
    on_par: say("record.on_par"),
    everyday: say("record.everyday"),
    over_1: say("record.over", { count: 1 }),
    over_2: say("record.over", { count: 2 }),
    over_3: say("record.over", { count: 3 }),
    over_4: say("record.or_more", { count: MOST_OVER }),
    given_up: say("record.given_up"),
  },
};
/** A game with this many hints, or more, is in the last band of those solved. */
const MOST_HINTS = 3;
/** @type {Chart} */
const BY_HINTS = {
  caption: say("record.by_hints"),
  bandOf: ({ state, hints }) =>
    state === "won" ? `hints_${Math.min(hints, MOST_HINTS)}` : "given_up",
  bands: {
    hints_0: say("record.no_hints"),
    hints_1: say("record.hints", { count: 1 }),
    hints_2: say("record.hints", { count: 2 }),
    hints_3: say("record.or_more", { count: MOST_HINTS }),
    given_up: say("record.given_up"),
  },
};
/** @type {Record<Kind, Chart>} */
const CHARTS = { daily: AGAINST_PAR, practice: AGAINST_PAR, clued: BY_HINTS };

/** How to draw each record that is on the page. @type {Map<Element, () => void>} */
const drawn = new Map();

/**
 * Fill `holder` with the record, and keep it true through midnight and other tabs' games.
 * @param {HTMLElement} holder
 * @param {Kind} kind
 * @param {SavedGame} [latest] The game whose bar to pick out.
 */
export function showRecord(holder, kind, latest) {
  const draw = () => {
    const games = finished(kind);
    const runs = kind === "practice" ? null : streaks(kind);
    fill(holder, totals(games, runs), spread(CHARTS[kind], games, latest));
    if (runs) {
      holder.append(streakRule(runs));
    }
  };
  drawn.set(holder, draw);
  draw();
  return holder;
}

/**
 * Return the note on how streaks work, with a warning if yesterday's game could still save one.
 * @param {Streaks} runs
 */
function streakRule({ isAtStake }) {
  const note = el("p", { class: "note rule" }, say("record.rule"));
  if (isAtStake) {
    note.prepend(el("b", {}, say("record.at_stake"), " "));
  }
  return note;
}

function redraw() {
  for (const [holder, draw] of drawn) {
    if (holder.isConnected) {
      draw();
    } else {
      drawn.delete(holder);
    }
  }
}
onChange(redraw);
onNewDay(redraw);

/** @param {SavedGame} game */
function bandAgainstPar(game) {
  if (game.state !== "won") {
    return "given_up";
  }
  if (isEverydayBest(game)) {
    return "everyday";
  }
  const over = overPar(game);
  return over === 0 ? "on_par" : `over_${Math.min(over, MOST_OVER)}`;
}

/** @param {Kind} kind */
const finished = (kind) =>
  kind === "practice"
    ? savedGames(kind).filter((game) => game.state !== "playing")
    : [...finishedDays(kind).values()];

/**
 * @param {SavedGame[]} games
 * @param {Streaks | null} runs
 */
function totals(games, runs) {
  const won = games.filter((game) => game.state === "won");
  /** @type {Record<string, number>} */
  const figures = { played: games.length, solved: won.length };
  if (runs) {
    figures.streak = runs.current;
    figures.best_streak = runs.best;
  } else {
    figures.on_par = won.filter((game) => overPar(game) === 0).length;
    figures.no_hints = won.filter((game) => game.hints === 0).length;
  }
  const entries = Object.entries(figures).map(([name, count]) =>
    el("div", {}, el("dt", {}, say(`record.${name}`)), el("dd", {}, figure(count))),
  );
  return el("dl", { class: "totals" }, ...entries);
}

/**
 * Return a bar for each band of results.
 * @param {Chart} chart
 * @param {SavedGame[]} games
 * @param {SavedGame} [latest]
 */
function spread({ caption, bands, bandOf }, games, latest) {
  const results = games.map(bandOf);
  const countIn = (/** @type {string} */ band) => results.filter((each) => each === band).length;
  const shown = Object.keys(bands).filter((band) => band !== "everyday" || countIn(band) > 0);
  const most = Math.max(1, ...shown.map(countIn));
  const rows = shown.map((band) => {
    const count = countIn(band);
    const bar = el("span", { class: "bar" });
    if (latest && bandOf(latest) === band) {
      bar.classList.add("latest");
    }
    bar.style.setProperty("--share", String(count / most));
    return el("tr", {}, el("th", { scope: "row" }, bands[band]), el("td", {}, bar, figure(count)));
  });
  const title = el("caption", { class: "visually-hidden" }, caption);
  return el("table", { class: "bars" }, title, el("tbody", {}, ...rows));
}
