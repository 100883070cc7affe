/** The player's record: totals, streaks, and how their games fall against par. */

import { onNewDay, today } from "../play/dates.js";
import { finishedDays, isEverydayBest, overPar, savedGames, streaks } from "../play/history.js";
import { onChange } from "../play/store.js";
import { figure, say } from "../say.js";
import { isScheduled, site } from "../site.js";
import { el, fill } from "./dom.js";

/** @import { SavedGame } from "../play/history.js" */
/** @typedef {"daily" | "practice"} Kind */

/** A game that is this many moves over par, or more, is in the last band of those solved. */
const MOST_OVER = 4;
/** The label of each bar, from the best result to the worst. @type {Record<string, string>} */
const BANDS = {
  on_par: say("record.on_par"),
  everyday: say("record.everyday"),
  over_1: say("record.over", { count: 1 }),
  over_2: say("record.over", { count: 2 }),
  over_3: say("record.over", { count: 3 }),
  over_4: say("record.or_more", { count: MOST_OVER }),
  given_up: say("record.given_up"),
};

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
    const runs = kind === "daily" ? streaks(today(), isGap) : null;
    fill(holder, totals(games, runs), spread(games, latest));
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
 * @param {{current: number, pending: boolean}} runs
 */
function streakRule({ current, pending }) {
  const note = el("p", { class: "note rule" }, say("record.rule"));
  if (pending && current > 0) {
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
function bandOf(game) {
  if (game.state !== "won") {
    return "given_up";
  }
  if (isEverydayBest(game)) {
    return "everyday";
  }
  const over = overPar(game);
  return over === 0 ? "on_par" : `over_${Math.min(over, MOST_OVER)}`;
}

/**
 * Say whether a date, since the calendar began, has no puzzle.
 * @param {string} date
 */
const isGap = (date) => site.calendar !== null && date > site.calendar.first && !isScheduled(date);

/** @param {Kind} kind */
const finished = (kind) =>
  kind === "daily"
    ? [...finishedDays().values()]
    : savedGames(kind).filter((game) => game.state !== "playing");

/**
 * @param {SavedGame[]} games
 * @param {{current: number, best: number} | null} runs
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
 * @param {SavedGame[]} games
 * @param {SavedGame} [latest]
 */
function spread(games, latest) {
  const results = games.map(bandOf);
  const countIn = (/** @type {string} */ band) => results.filter((each) => each === band).length;
  const bands = Object.keys(BANDS).filter((band) => band !== "everyday" || countIn(band) > 0);
  const most = Math.max(1, ...bands.map(countIn));
  const rows = bands.map((band) => {
    const count = countIn(band);
    const bar = el("span", { class: "bar" });
    if (latest && bandOf(latest) === band) {
      bar.classList.add("latest");
    }
    bar.style.setProperty("--share", String(count / most));
    return el("tr", {}, el("th", { scope: "row" }, BANDS[band]), el("td", {}, bar, figure(count)));
  });
  const caption = el("caption", { class: "visually-hidden" }, say("record.spread"));
  return el("table", { class: "bars" }, caption, el("tbody", {}, ...rows));
}
