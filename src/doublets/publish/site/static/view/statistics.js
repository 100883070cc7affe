/** The player's record: totals, streaks, and how their games fall against par. */

import { onNewDay, today } from "../play/dates.js";
import { finishedDays, isEverydayBest, overPar, savedGames, streaks } from "../play/history.js";
import { onChange } from "../play/store.js";
import { figure, say } from "../say.js";
import { isScheduled, site } from "../site.js";
import { el, fill } from "./dom.js";

/** @import { SavedGame } from "../play/history.js" */
/** @typedef {"daily" | "practice"} Kind */

const EVERYDAY = 1; // the one band that is left out while it is empty
const BANDS = [
  say("record.on_par"),
  say("record.everyday"),
  ...[1, 2, 3].map((count) => say("record.over", { count })),
  say("record.or_more", { count: 4 }),
  say("record.given_up"),
];

/** How to draw each record that is on the page. @type {Map<Element, () => void>} */
const drawn = new Map();

/**
 * Fill `holder` with the record, and keep it true through midnight and other tabs' games.
 * @param {HTMLElement} holder @param {Kind} kind @param {SavedGame} [latest] The game whose bar to pick out.
 */
export function showRecord(holder, kind, latest) {
  const draw = () => {
    const games = finished(kind);
    const runs = kind === "daily" ? streaks(today(), isGap) : null;
    const atStake = runs?.pending && runs.current > 0 && el("b", {}, say("record.at_stake"), " ");
    const rule = runs && el("p", { class: "note rule" }, atStake, say("record.rule"));
    fill(holder, totals(games, runs), spread(games, latest), rule);
  };
  drawn.set(holder, draw);
  draw();
  return holder;
}

function redraw() {
  for (const [holder, draw] of drawn) holder.isConnected ? draw() : drawn.delete(holder);
}
onChange(redraw);
onNewDay(redraw);

/** @param {SavedGame} game */
function bandOf(game) {
  if (game.state !== "won") return BANDS.length - 1;
  return isEverydayBest(game) ? EVERYDAY : overPar(game) && 1 + Math.min(overPar(game), 4);
}

/** Say whether a date, since the calendar began, has no puzzle. @param {string} date */
const isGap = (date) => !!site.calendar && date > site.calendar.first && !isScheduled(date);

/** @param {Kind} kind */
const finished = (kind) =>
  kind === "daily"
    ? [...finishedDays().values()]
    : savedGames(kind).filter((game) => game.state !== "playing");

/** @param {SavedGame[]} games @param {{current: number, best: number} | null} runs */
function totals(games, runs) {
  const won = games.filter((game) => game.state === "won");
  const figures = {
    played: games.length,
    solved: won.length,
    ...(runs
      ? { streak: runs.current, best_streak: runs.best }
      : {
          on_par: won.filter((game) => !overPar(game)).length,
          no_hints: won.filter((game) => !game.hints).length,
        }),
  };
  const entries = Object.entries(figures).map(([name, count]) =>
    el("div", {}, el("dt", {}, say(`record.${name}`)), el("dd", {}, figure(count))),
  );
  return el("dl", { class: "totals" }, ...entries);
}

/** @param {SavedGame[]} games @param {SavedGame} [latest] */
function spread(games, latest) {
  const bands = games.map(bandOf);
  const counts = BANDS.map((_, band) => bands.filter((each) => each === band).length);
  const rows = counts.map((count, band) => {
    if (band === EVERYDAY && !count) return false;
    const bar = el("span", { class: latest && bandOf(latest) === band ? "bar latest" : "bar" });
    bar.style.setProperty("--share", String(count / Math.max(1, ...counts)));
    return el("tr", {}, el("th", { scope: "row" }, BANDS[band]), el("td", {}, bar, figure(count)));
  });
  const caption = el("caption", { class: "visually-hidden" }, say("record.spread"));
  return el("table", { class: "bars" }, caption, el("tbody", {}, ...rows));
}
