/**
 * The player's games. Statistics are worked out from them and never stored, so they cannot drift.
 * A game's name holds its pair, so a day that an editor changes is simply another game.
 */

import { isMove } from "../words/moves.js";
import { isWord } from "../words/text.js";
import { addDays, isDate, today } from "./dates.js";
import { names, read, replace } from "./store.js";

/** @import { Progress } from "./game.js" */
/**
 * @typedef {object} GameId
 * @property {Kind} [kind] Without it, a game is "daily" if it has a date, and otherwise "practice".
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
 * @property {boolean} [endedOnTime] Whether it was over by the end of the next day.
 * @property {boolean} onTime Whether it was both.
 * @property {number} [turns] How many times play has changed it, which tells a later copy.
 * @property {boolean} [dismissed] Whether the player took it off the list of unfinished games.
 * @property {SavedGame[]} [others] Lesser games of the same puzzle, from other devices.
 */
/** @typedef {GameId & Progress & Outcome} SavedGame */
/** @typedef {"daily" | "practice" | "clued"} Kind */
/**
 * What is particular to one kind of record.
 * @typedef {object} KindRules
 * @property {(game: any) => boolean} isSound Checks the fields that only this kind has.
 * @property {(game: SavedGame) => string} boardOf What has been played, as text to compare.
 * @property {(game: SavedGame) => number} costOf Of two wins, the one that cost less is better.
 */

/** @type {KindRules} */
const LADDER = {
  isSound: isLadderGame,
  boardOf: (game) => game.ladder.join(" "),
  costOf: (game) => overPar(game),
};

/** @type {KindRules} */
const CLUED = {
  isSound: isCluedGame,
  boardOf: (/** @type {any} */ game) => `${game.ladder} ${game.found}`,
  costOf: (game) => game.hints,
};

/** Every kind of record. Storage, backups and streaks serve each alike. */
export const KINDS = { daily: LADDER, practice: LADDER, clued: CLUED };

/**
 * @param {GameId} id
 * @returns {Kind}
 */
export const kindOf = ({ kind, date }) => kind ?? (date ? "daily" : "practice");

/**
 * Return the name that a game is stored under.
 * @param {GameId} id
 */
function nameOf(id) {
  const { start, end, date, round = 1 } = id;
  const puzzle = date ? `${date}:${start}:${end}` : `${start}:${end}:${round}`;
  return `${kindOf(id)}:${puzzle}`;
}

/**
 * Return a test of whether a stored record is a valid game of this name.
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
 * Say whether something from storage or a backup is a valid game.
 * @param {any} game
 * @returns {game is SavedGame}
 */
export function isGame(game) {
  if (!game || (game.format ?? 1) !== 1 || !hasCommonFields(game)) {
    return false;
  }
  const kind = kindOf(game);
  return Object.hasOwn(KINDS, kind) && KINDS[kind].isSound(game);
}

/** @param {any} game */
const hasCommonFields = (game) =>
  [game.start, game.end].every(isTextOfWord) &&
  (game.round === undefined || Number.isSafeInteger(game.round)) &&
  (game.date === undefined || (typeof game.date === "string" && isDate(game.date))) &&
  [game.hints, game.turns ?? 0].every(isCount) &&
  (game.help === undefined || Array.isArray(game.help)) &&
  ["playing", "won", "given_up"].includes(game.state);

/** @param {any} game */
function isLadderGame(game) {
  if (!isCount(game.par) || !isCount(game.hintsHere) || !isLadder(game.ladder)) {
    return false;
  }
  const hasArrived = game.ladder.at(-1) === game.end;
  const isWon = game.state === "won";
  return game.ladder[0] === game.start && hasArrived === isWon;
}

/** @param {any} game */
function isCluedGame({ date, ladder, found, missed, help }) {
  const lists = [ladder, found, missed, help];
  const areTexts = lists.every(
    (list) => Array.isArray(list) && list.every((each) => typeof each === "string"),
  );
  return date !== undefined && areTexts && ladder.length === 5;
}

/** @param {any} value */
const isCount = (value) => Number.isSafeInteger(value) && value >= 0;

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

/**
 * Store a game just as it is given.
 * @param {SavedGame} game
 */
export const saveGame = (game) => replace(nameOf(game), soundAs(nameOf(game)), game);

/**
 * Store a game that the player has just changed, and note whether that was in time for a streak.
 * @param {Omit<SavedGame, "onTime">} game
 */
export function saveTurn(game) {
  const earlier = savedGame(game);
  const wasBegunOnTime = earlier !== undefined && (earlier.begunOnTime ?? true);
  const begunOnTime = game.date === today() || wasBegunOnTime;
  const endedOnTime = game.state !== "playing" && isInTime({ date: game.date }, today());
  const timing = { begunOnTime, endedOnTime, onTime: begunOnTime && endedOnTime };
  const turns = earlier ? turnsOf(earlier) + 1 : 1;
  saveGame({ ...earlier, ...game, ...timing, turns, dismissed: undefined });
}

/**
 * Return a game's turns. A record that does not count them took at least its moves and hints.
 * @param {SavedGame} game
 */
export const turnsOf = (game) => game.turns ?? game.ladder.length + game.hints;

/** @param {Kind} kind */
export const savedGames = (kind) =>
  names(`${kind}:`).flatMap((name) => read(name, soundAs(name)) ?? []);

/** Say whether any game of any kind is stored. */
export const hasGames = () => Object.keys(KINDS).some((kind) => names(`${kind}:`).length > 0);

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

/**
 * Return each date's finished game: its best, if an editor gave the date a second pair.
 * @param {Kind} kind
 */
export function finishedDays(kind) {
  const games = savedGames(kind).filter((game) => game.state !== "playing");
  // Of two entries for one date, a map keeps the later.
  games.sort((a, b) => merit(a) - merit(b));
  return new Map(games.map((game) => [String(game.date), game]));
}

/**
 * Say whether a game, if it were solved on some day, would add to a streak. A record that does not
 * say when it was begun has the benefit of the doubt.
 * @param {{date?: string, begunOnTime?: boolean}} game
 * @param {string} day
 */
export const isInTime = ({ date, begunOnTime = true }, day) =>
  date !== undefined && begunOnTime && day <= addDays(date, 1);
