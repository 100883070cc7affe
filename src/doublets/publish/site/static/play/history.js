/**
 * The player's games. Statistics are worked out from them and never stored, so they cannot drift.
 * A game's name holds its pair, so a day that an editor changes is simply another game.
 */

import { isMove } from "../words/moves.js";
import { isWord } from "../words/text.js";
import { addDays, isDate } from "./dates.js";
import { names, read, write } from "./store.js";

/** @import { Progress } from "./game.js" */
/**
 * @typedef {object} GameId
 * @property {string} start
 * @property {string} end
 * @property {string} [date] Only a daily game has one.
 * @property {number} [round] Which time a practice pair is being played, from 1.
 * @property {boolean} [dealt] Whether practice dealt the pair. Otherwise it is a challenge.
 */
/**
 * @typedef {object} Outcome
 * @property {number} par
 * @property {number} [everyday] The everyday figure, where it is not par.
 * @property {boolean} [begunOnTime] Whether a daily game was begun on its own day.
 * @property {boolean} onTime Whether it was also over by the end of the next day.
 * @property {SavedGame[]} [others] Lesser games of the same puzzle, from other devices.
 */
/** @typedef {GameId & Progress & Outcome} SavedGame */

/**
 * Return the name that a game is stored under.
 * @param {GameId} id
 */
const nameOf = ({ start, end, date, round = 1 }) =>
  date ? `daily:${date}:${start}:${end}` : `practice:${start}:${end}:${round}`;

/**
 * Return a test of whether a stored record is a sound game of this name.
 * @param {string} name
 */
function soundAs(name) {
  /**
   * @param {unknown} record
   * @returns {record is SavedGame}
   */
  const isSound = (record) => isGame(record) && nameOf(record) === name;
  return isSound;
}

/**
 * Say whether something from storage or a backup is a sound game.
 * @param {any} game
 * @returns {game is SavedGame}
 */
export function isGame(game) {
  if (!game || (game.format ?? 1) !== 1 || !hasSoundFields(game) || !isLadder(game.ladder)) {
    return false;
  }
  const hasArrived = game.ladder.at(-1) === game.end;
  const isWon = game.state === "won";
  return game.ladder[0] === game.start && hasArrived === isWon;
}

/** @param {any} game */
const hasSoundFields = (game) =>
  isTextOfWord(game.end) &&
  (game.round === undefined || Number.isSafeInteger(game.round)) &&
  (game.date === undefined || (typeof game.date === "string" && isDate(game.date))) &&
  [game.par, game.hints, game.hintsHere].every((n) => Number.isSafeInteger(n) && n >= 0) &&
  (game.help === undefined || Array.isArray(game.help)) &&
  ["playing", "won", "given_up"].includes(game.state);

/** @param {unknown} value */
const isTextOfWord = (value) => typeof value === "string" && isWord(value);

/**
 * Say whether something is one or more different words, each a move from the last.
 * @param {unknown} words
 */
function isLadder(words) {
  if (!Array.isArray(words) || words.length === 0 || !words.every(isTextOfWord)) {
    return false;
  }
  const hasRepeat = new Set(words).size < words.length;
  return !hasRepeat && words.slice(1).every((word, before) => isMove(words[before], word));
}

/** @param {GameId} id */
export const savedGame = (id) => read(nameOf(id), soundAs(nameOf(id)));

/** @param {SavedGame} game */
export const saveGame = (game) => write(nameOf(game), soundAs(nameOf(game)), game);

/** @param {"daily" | "practice"} kind */
export const savedGames = (kind) =>
  names(`${kind}:`).flatMap((name) => read(name, soundAs(name)) ?? []);

/** @param {GameId} id */
export function isFinished(id) {
  const game = savedGame(id);
  return game !== undefined && game.state !== "playing";
}

/**
 * Return how many moves over par a game went.
 * @param {SavedGame} game
 */
export const overPar = (game) => Math.max(0, game.ladder.length - 1 - game.par);

/**
 * Say whether a game was won over par, but as briefly as everyday words allow.
 * @param {SavedGame} game
 */
export const isEverydayBest = (game) =>
  game.state === "won" && overPar(game) > 0 && game.ladder.length - 1 <= (game.everyday ?? 0);

/**
 * Rank a game, from 0 to 3: unfinished, given up, solved, or solved in time.
 * @param {SavedGame} game
 */
export function merit(game) {
  if (game.state === "playing") {
    return 0;
  }
  if (game.state === "given_up") {
    return 1;
  }
  return game.onTime ? 3 : 2;
}

/** Return each date's finished game: its best, if an editor gave the date a second pair. */
export function finishedDays() {
  const games = savedGames("daily").filter((game) => game.state !== "playing");
  // Of two entries for one date, a map keeps the later.
  games.sort((a, b) => merit(a) - merit(b));
  return new Map(games.map((game) => [String(game.date), game]));
}

/**
 * Say whether a game, if it were solved today, would add to a streak. A record that does not say
 * when it was begun has the benefit of the doubt.
 * @param {{date?: string, begunOnTime?: boolean}} game
 * @param {string} today
 */
export const isInTime = ({ date, begunOnTime = true }, today) =>
  date !== undefined && begunOnTime && today <= addDays(date, 1);

/**
 * Return the runs of days solved in time. None is broken by a date that had no puzzle, nor by
 * yesterday's game while it is still `pending`.
 * @param {string} today
 * @param {(date: string) => boolean} isGap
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
    while (isPassedOver(before)) {
      before = addDays(before, -1);
    }
    return before;
  };
  /** The length of the run that ends on each date. @type {Map<string, number>} */
  const runs = new Map();
  for (const date of [...days.keys()].sort()) {
    const game = days.get(date);
    if (game?.state === "won" && game.onTime) {
      const runBefore = runs.get(dayBefore(date)) ?? 0;
      runs.set(date, runBefore + 1);
    }
  }
  // A traveller who flies west may already have played tomorrow.
  const latest = [addDays(today, 1), today].find((date) => days.has(date)) ?? dayBefore(today);
  return { current: runs.get(latest) ?? 0, best: Math.max(0, ...runs.values()), pending };
}
