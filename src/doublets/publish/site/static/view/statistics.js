/** The player's record: totals, streaks, and how their games fall against par. */

import { today } from "../play/dates.js";
import { finishedDays, overPar, savedGames, streaks } from "../play/history.js";
import { site } from "../site.js";
import { el } from "./dom.js";

/** @import { SavedGame } from "../play/history.js" */

const BANDS = ["On par", "1 over", "2 over", "3 over", "4 or more", "Gave up"];

/** @param {SavedGame} game */
const bandOf = (game) => (game.state === "won" ? Math.min(overPar(game), 4) : 5);

/** @param {string} date */
const isGap = (date) =>
  site.calendar?.gaps.some(([from, to]) => from <= date && date <= to) ?? false;

/** @param {"daily" | "practice"} kind */
const finished = (kind) =>
  kind === "daily"
    ? [...finishedDays().values()]
    : savedGames(kind).filter((game) => game.state !== "playing");

/** @param {"daily" | "practice"} kind */
export function totals(kind) {
  const games = finished(kind);
  const won = games.filter((game) => game.state === "won");
  const runs = kind === "daily" && streaks(today(), isGap);
  const figures = {
    Played: games.length,
    Solved: won.length,
    ...(runs
      ? { Streak: runs.current, "Best streak": runs.best }
      : {
          "On par": won.filter((game) => !overPar(game)).length,
          "No hints": won.filter((game) => !game.hints).length,
        }),
  };
  const entries = Object.entries(figures).map(([name, figure]) =>
    el("div", {}, el("dt", {}, name), el("dd", {}, String(figure))),
  );
  return el("dl", { class: "totals" }, ...entries);
}

/** @param {"daily" | "practice"} kind @param {SavedGame} [latest] The game whose bar to pick out. */
export function spread(kind, latest) {
  const bands = finished(kind).map(bandOf);
  const counts = BANDS.map((_, band) => bands.filter((each) => each === band).length);
  const rows = counts.map((count, band) => {
    const bar = el("span", { class: latest && bandOf(latest) === band ? "bar latest" : "bar" });
    bar.style.setProperty("--share", String(count / Math.max(1, ...counts)));
    return el("tr", {}, el("th", { scope: "row" }, BANDS[band]), el("td", {}, bar, String(count)));
  });
  const caption = el("caption", { class: "visually-hidden" }, "Games by moves against par");
  return el("table", { class: "bars" }, caption, el("tbody", {}, ...rows));
}
