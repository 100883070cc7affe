/** The player's games as a file or a code, and taking those of another device in. */

import { fromBase64, toBase64 } from "../base64.js";
import { say } from "../say.js";
import { today } from "./dates.js";
import {
  isGame,
  isInTime,
  KINDS,
  kindOf,
  merit,
  savedGame,
  savedGames,
  saveGame,
  turnsOf,
} from "./history.js";

/** @import { Kind, SavedGame } from "./history.js" */
/** @typedef {{doublets: "history", format: number, site: string, games: SavedGame[]}} Backup */

const FORMAT = 1;
/** A code in a link, whatever follows it. */
const CODE_IN_LINK = /games(?:=|%3D)([\w-]+)/i;
/** A code alone, and any punctuation after it. */
const BARE_CODE = /^([\w-]+)[^\w/-]*$/;
export const MOST_BYTES = 20_000_000; // more than a browser will store

/** Something that is no backup, or that cannot be read. Its message is for the player. */
export class BackupError extends Error {}

/**
 * Return all of the player's games.
 * @param {string} site Its title.
 * @returns {Backup}
 */
export const backup = (site) => ({
  doublets: "history",
  format: FORMAT,
  site,
  games: /** @type {Kind[]} */ (Object.keys(KINDS)).flatMap(savedGames),
});

/**
 * Return a backup if all of it is valid.
 * @param {string} text
 * @param {string} name What to call it.
 * @returns {Backup}
 */
export function checked(text, name) {
  let found;
  try {
    found = JSON.parse(text);
  } catch {
    // It is refused below.
  }
  if (found?.doublets === "history" && found.format > FORMAT) {
    throw new BackupError(say("history.newer", { name }));
  }
  const isSound =
    found?.doublets === "history" &&
    found.format === FORMAT &&
    typeof found.site === "string" &&
    Array.isArray(found.games) &&
    found.games.every(
      (/** @type {unknown} */ game) => isGame(game) && versionsOf(game).every(isGame),
    );
  if (!isSound) {
    throw new BackupError(say("history.damaged", { name }));
  }
  return found;
}

/**
 * Return a backup in letters that a link can hold. Deflate's checksum guards it.
 * @param {Backup} games
 */
export async function asCode(games) {
  const packed = new Blob([JSON.stringify(games)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  return toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/**
 * Return the text in a code, or in a link that holds one; "" if it is damaged.
 * @param {string} pasted
 */
export async function fromCode(pasted) {
  const text = pasted.replace(/\s/g, "");
  const code = (CODE_IN_LINK.exec(text) ?? BARE_CODE.exec(text))?.[1] ?? "";
  try {
    const reader = new Blob([fromBase64(code)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .getReader();
    const chunks = [];
    let size = 0;
    while (size <= MOST_BYTES) {
      const { value } = await reader.read();
      if (!value) {
        return await new Blob(chunks).text();
      }
      size += value.length;
      chunks.push(value);
    }
  } catch {
    // Cut short, or altered.
  }
  return "";
}

/**
 * Add games to those stored, and return how many brought something new. Where both have played one
 * puzzle, the better game counts, and the record keeps the rest as its `others`.
 * @param {SavedGame[]} games
 */
export function merge(games) {
  let added = 0;
  for (const game of games) {
    const ours = versionsOf(savedGame(game));
    const [best, ...others] = ranked([...ours, ...versionsOf(game)]);
    saveGame({ ...best, others: others.length ? others : undefined });
    // An unfinished game that has been overtaken is kept, but it is no news.
    const results = [best, ...others.filter((each) => each.state !== "playing")];
    if (results.some((each) => !ours.some((own) => isSame(own, each)))) {
      added += 1;
    }
  }
  return added;
}

/**
 * Return the different games of one puzzle, the best first.
 * @param {SavedGame[]} versions
 */
function ranked(versions) {
  const wasBegunOnTime = versions.some((each) => each.begunOnTime ?? true);
  const timed = wasBegunOnTime ? versions.map(asBegunOnTime) : versions;
  const sorted = timed.toSorted(betterFirst);
  const all = [withEveryHint(sorted[0], sorted), ...sorted];
  return all.filter((game, at) => all.findIndex((each) => isSame(each, game)) === at);
}

/**
 * Return a game as it stands once its puzzle is known to have been begun on its own day.
 * @param {SavedGame} game
 */
function asBegunOnTime(game) {
  if (game.begunOnTime !== false) {
    return game;
  }
  // A record that does not say when it ended had certainly ended by today.
  const endedOnTime = game.endedOnTime ?? isInTime({ date: game.date }, today());
  return { ...game, begunOnTime: true, onTime: game.state !== "playing" && endedOnTime };
}

/**
 * Return a game, charged for the hints of all the versions if it has still to be finished.
 * @param {SavedGame} game
 * @param {SavedGame[]} versions
 */
function withEveryHint(game, versions) {
  const help = [...new Set(versions.flatMap((each) => each.help ?? []))];
  const hints = Math.max(help.length, ...versions.map((each) => each.hints));
  if (game.state !== "playing" || hints === game.hints) {
    return game;
  }
  return { ...game, help, hints, turns: turnsOf(game) + 1 };
}

/**
 * Return a record's own game, and then the other games of that puzzle that it keeps.
 * @param {SavedGame | undefined} game
 * @returns {SavedGame[]}
 */
function versionsOf(game) {
  if (!game) {
    return [];
  }
  /** @type {SavedGame[]} */
  const own = [{ ...game, others: undefined }];
  return own.concat(game.others ?? []);
}

/**
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
function isSame(a, b) {
  const { boardOf } = KINDS[kindOf(a)];
  return (
    boardOf(a) === boardOf(b) && a.state === b.state && a.hints === b.hints && a.onTime === b.onTime
  );
}

/**
 * Of two wins the cheaper is better. Of two other games it is the one with more turns, so that an
 * old copy never takes back what has been played or undone since.
 * @param {SavedGame} a
 * @param {SavedGame} b
 */
function betterFirst(a, b) {
  if (merit(a) !== merit(b)) {
    return merit(b) - merit(a);
  }
  if (a.state === "won") {
    const { costOf } = KINDS[kindOf(a)];
    return costOf(a) - costOf(b) || a.hints - b.hints;
  }
  return turnsOf(b) - turnsOf(a);
}
