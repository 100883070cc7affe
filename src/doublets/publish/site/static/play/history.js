/**
 * The player's games. Statistics are worked out from them and never stored, so they cannot drift.
 * A game's name holds its pair, so a day that an editor changes is simply another game.
 */

import { changedPositions, isWord, letters } from "../words/text.js";
import { addDays, isDate } from "./dates.js";
import { names, read, write } from "./store.js";

/** @import { Progress } from "./game.js" */
/** A day's game has a `date`; a practice pair may be played in several rounds. @typedef {{start: string, end: string, date?: string, round?: number, dealt?: boolean}} GameId */
/** `begunOnTime` says that a daily game was begun on its own day, and `onTime` that it also ended by the end of the next. @typedef {GameId & Progress & {par: number, everyday?: number, onTime: boolean, begunOnTime?: boolean, others?: SavedGame[]}} SavedGame */

/** @param {GameId} id */
const nameOf = ({ start, end, date, round = 1 }) =>
  date ? `daily:${date}:${start}:${end}` : `practice:${start}:${end}:${round}`;

/** @param {string} name */
const soundAs =
  (name) =>
  /** @param {any} game @returns {game is SavedGame} */
  (game) =>
    isGame(game) && nameOf(game) === name;

/** @param {any} game @returns {game is SavedGame} */
export const isGame = (game) =>
  (game?.format ?? 1) === 1 &&
  Array.isArray(game?.ladder) &&
  typeof game.end === "string" &&
  isWord(game.end) &&
  (game.round === undefined || Number.isSafeInteger(game.round)) &&
  (game.date === undefined || (typeof game.date === "string" && isDate(game.date))) &&
  [game.par, game.hints, game.hintsHere].every((n) => Number.isSafeInteger(n) && n >= 0) &&
  (game.help === undefined || Array.isArray(game.help)) &&
  ["playing", "won", "given_up"].includes(game.state) &&
  isLadder(game.ladder) &&
  game.ladder.length > 0 &&
  game.ladder[0] === game.start &&
  (game.ladder.at(-1) === game.end) === (game.state === "won");

/** @param {unknown[]} words */
const isLadder = (words) =>
  new Set(words).size === words.length &&
  words.every((word, move) => {
    const before = String(words[move - 1]);
    if (typeof word !== "string" || !isWord(word)) return false;
    return (
      !move ||
      (letters(word).length === letters(before).length &&
        changedPositions(before, word).length === 1)
    );
  });

/** @param {GameId} id */
export const savedGame = (id) => read(nameOf(id), soundAs(nameOf(id)));

/** @param {SavedGame} game */
export const saveGame = (game) => write(nameOf(game), soundAs(nameOf(game)), game);

/** @param {"daily" | "practice"} kind */
export const savedGames = (kind) =>
  names(`${kind}:`).flatMap((name) => read(name, soundAs(name)) ?? []);

/** @param {GameId} id */
export const isFinished = (id) => (savedGame(id)?.state ?? "playing") !== "playing";

/** Return how many moves over par a game went. @param {SavedGame} game */
export const overPar = (game) => Math.max(0, game.ladder.length - 1 - game.par);

/** Say whether a game was won over par, but as briefly as everyday words allow. @param {SavedGame} game */
export const isEverydayBest = (game) =>
  game.state === "won" && overPar(game) > 0 && game.ladder.length - 1 <= (game.everyday ?? 0);

/** Rank a game: unfinished, given up, solved, or solved in time. @param {SavedGame} game */
export const merit = (game) =>
  game.state === "won" ? 2 + Number(!!game.onTime) : Number(game.state === "given_up");

/** Return each date's finished game: its best, if an editor gave the date a second pair. */
export function finishedDays() {
  const games = savedGames("daily").filter((game) => game.state !== "playing");
  return new Map(
    games.sort((a, b) => merit(a) - merit(b)).map((game) => [String(game.date), game]),
  );
}

/**
 * Say whether a game, if it were solved today, would add to a streak. A record that does not say
 * when it was begun has the benefit of the doubt.
 * @param {{date?: string, begunOnTime?: boolean}} game @param {string} today
 */
export const isInTime = ({ date, begunOnTime = true }, today) =>
  date !== undefined && begunOnTime && today <= addDays(date, 1);

/**
 * Return the runs of days solved in time. None is broken by a date that had no puzzle, nor by
 * yesterday's game while it is still `pending`.
 * @param {string} today @param {(date: string) => boolean} isGap
 */
export function streaks(today, isGap) {
  const days = finishedDays();
  const yesterday = addDays(today, -1);
  const pending =
    !days.has(yesterday) &&
    savedGames("daily").some((game) => game.date === yesterday && isInTime(game, today));
  const isPassedOver = (/** @type {string} */ date) =>
    !days.has(date) && (isGap(date) || (pending && date === yesterday));
  const dayBefore = (/** @type {string} */ date) => {
    let before = addDays(date, -1);
    while (isPassedOver(before)) before = addDays(before, -1);
    return before;
  };
  /** @type {Map<string, number>} */
  const runs = new Map();
  for (const date of [...days.keys()].sort()) {
    const game = days.get(date);
    if (game?.state === "won" && game.onTime) runs.set(date, (runs.get(dayBefore(date)) ?? 0) + 1);
  }
  // A traveller who flies west may already have played tomorrow.
  const latest = [addDays(today, 1), today].find((date) => days.has(date)) ?? dayBefore(today);
  return { current: runs.get(latest) ?? 0, best: Math.max(0, ...runs.values()), pending };
}
