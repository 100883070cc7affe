/** The player's games as a file or a code, and taking those of another device in. */

import { fromBase64, toBase64 } from "../base64.js";
import { say } from "../say.js";
import { isGame, merit, overPar, savedGame, savedGames, saveGame } from "./history.js";

/** @import { SavedGame } from "./history.js" */
/** @typedef {{doublets: "history", format: number, site: string, games: SavedGame[]}} Backup */

const FORMAT = 1;
export const MOST_BYTES = 20_000_000; // more than a browser will store

/** Something that is no backup, or that cannot be read. Its message is for the player. */
export class BackupError extends Error {}

/** @param {string} site Its title. @returns {Backup} */
export const backup = (site) => ({
  doublets: "history",
  format: FORMAT,
  site,
  games: [...savedGames("daily"), ...savedGames("practice")],
});

/** Return a backup if all of it is sound. @param {string} text @param {string} name What to call it. @returns {Backup} */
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
    found.games.every((/** @type {any} */ game) => isGame(game) && versionsOf(game).every(isGame));
  if (!isSound) throw new BackupError(say("history.damaged", { name }));
  return found;
}

/** Return a backup in letters that a link can hold. Deflate's checksum guards it. @param {Backup} games */
export async function asCode(games) {
  const packed = new Blob([JSON.stringify(games)])
    .stream()
    .pipeThrough(new CompressionStream("deflate"));
  return toBase64(new Uint8Array(await new Response(packed).arrayBuffer()));
}

/** Return the text in a code, or in a link that holds one; "" if it is damaged. @param {string} pasted */
export async function fromCode(pasted) {
  const code = /(?:games(?:=|%3D)|^)([\w-]+)[^\w/-]*$/i.exec(pasted.replace(/\s/g, ""))?.[1] ?? "";
  try {
    const reader = new Blob([fromBase64(code)])
      .stream()
      .pipeThrough(new DecompressionStream("deflate"))
      .getReader();
    const chunks = [];
    for (let size = 0; size <= MOST_BYTES; ) {
      const { value } = await reader.read();
      if (!value) return await new Blob(chunks).text();
      size += value.length;
      chunks.push(value);
    }
  } catch {
    // Cut short, or altered.
  }
  return "";
}

/**
 * Add games to those stored, and return how many were news. Where both have played one puzzle, the
 * better game counts, and the record keeps the rest as its `others`.
 * @param {SavedGame[]} games
 */
export function merge(games) {
  let news = 0;
  for (const game of games) {
    const ours = versionsOf(savedGame(game));
    const theirs = versionsOf(game).filter((each) => !ours.some((own) => isSame(own, each)));
    if (!theirs.length) continue;
    const [best, ...others] = [...ours, ...theirs].sort(betterFirst);
    const begunOnTime = [best, ...others].some((each) => each.begunOnTime ?? true);
    saveGame({ help: undefined, ...best, begunOnTime, others: others.length ? others : undefined });
    news++;
  }
  return news;
}

/** @param {SavedGame | undefined} game @returns {SavedGame[]} */
const versionsOf = (game) =>
  game ? [{ ...game, others: undefined }].concat(/** @type {any} */ (game.others) ?? []) : [];

/** @param {SavedGame} a @param {SavedGame} b */
const isSame = (a, b) =>
  `${a.ladder} ${a.state} ${a.hints} ${a.onTime}` ===
  `${b.ladder} ${b.state} ${b.hints} ${b.onTime}`;

/** Of two wins the shorter is better, and of two other games the one that got further. @param {SavedGame} a @param {SavedGame} b */
const betterFirst = (a, b) =>
  merit(b) - merit(a) ||
  (a.state === "won"
    ? overPar(a) - overPar(b) || a.hints - b.hints
    : b.ladder.length - a.ladder.length || b.hints - a.hints);
