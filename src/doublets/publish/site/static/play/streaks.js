/** Streaks: the runs of days that a player solved in time. */

import { site } from "../site.js";
import { addDays, today } from "./dates.js";
import { finishedDays, isInTime, savedGames } from "./history.js";

/** @import { Kind } from "./history.js" */
/**
 * @typedef {object} Streaks
 * @property {number} current
 * @property {number} best It never falls, since it counts only days that are solved.
 * @property {boolean} isAtStake Whether a run will end unless yesterday's game is finished today.
 */

/**
 * The calendar of each kind of game that has one.
 * @type {Partial<Record<Kind, {first: string, last: string, gaps: string[][]} | null>>}
 */
const CALENDARS = { daily: site.calendar, clued: site.clued };

/**
 * Say whether a date, since a kind's calendar began, has no puzzle.
 * @param {Kind} kind
 * @param {string} date
 */
function isGap(kind, date) {
  const calendar = CALENDARS[kind];
  if (!calendar) {
    return false;
  }
  return date > calendar.last || calendar.gaps.some(([from, to]) => from <= date && date <= to);
}

/**
 * Return the streaks in a kind of daily game. A date that had no puzzle breaks none.
 * @param {Kind} kind
 * @returns {Streaks}
 */
export function streaks(kind) {
  const days = finishedDays(kind);
  const dayBefore = (/** @type {string} */ date) => {
    let before = addDays(date, -1);
    while (!days.has(before) && isGap(kind, before)) {
      before = addDays(before, -1);
    }
    return before;
  };
  /** The length of the run that ends on each date. @type {Map<string, number>} */
  const runs = new Map();
  const runTo = (/** @type {string} */ date) => runs.get(date) ?? 0;
  for (const date of [...days.keys()].sort()) {
    const game = days.get(date);
    if (game?.state === "won" && game.onTime) {
      runs.set(date, runTo(dayBefore(date)) + 1);
    }
  }

  const yesterday = addDays(today(), -1);
  const isPending =
    !days.has(yesterday) &&
    savedGames(kind).some((game) => game.date === yesterday && isInTime(game, today()));
  // A game that can still be solved in time has not yet ended the run before it.
  const lastSettled = dayBefore(isPending ? yesterday : today());
  // A traveller who flies west may already have played tomorrow.
  const latest = [addDays(today(), 1), today()].find((date) => days.has(date)) ?? lastSettled;
  return {
    current: runTo(latest),
    best: Math.max(0, ...runs.values()),
    isAtStake: isPending && runTo(lastSettled) > 0,
  };
}
