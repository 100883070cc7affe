/** The page of a game that comes once a day: today's puzzle, or the day that the address names. */

import { addressFields, keepInAddress, LinkError, linkTo } from "../address.js";
import { onNewDayOrBuild } from "../play/builds.js";
import { addDays, daysBetween, inWords, isDate, today, untilMidnight } from "../play/dates.js";
import { isFinished, isInTime, savedGame } from "../play/history.js";
import { isForgetful, onChange } from "../play/store.js";
import { say } from "../say.js";
import { el, fill, linkButton, part } from "./dom.js";
import { guarded, showNotice, turns } from "./frame.js";

/**
 * @typedef {object} Day
 * @property {import("../play/history.js").GameId} id
 * @property {string} date
 * @property {number} number
 * @property {string} brief The date, in a few words.
 * @property {() => Node[]} onward The link to the archive, and when the next puzzle comes.
 */
/**
 * What is particular to one daily game.
 * @template {{start: string, end: string}} Puzzle
 * @typedef {object} Series
 * @property {import("../play/history.js").Kind} [kind] That of its records, if they name one.
 * @property {string} page
 * @property {string} archive
 * @property {import("../site.js").Calendar | null} calendar
 * @property {(date: string) => Promise<Puzzle | undefined>} puzzleOn
 * @property {() => boolean} isUnderWay Whether the player is in a game, or has just ended it.
 * @property {(puzzle: Puzzle) => Promise<(day: Day) => void>} prepare Loads what a puzzle needs,
 *   and gives the function that puts it on the page.
 */

/** @type {Series<any>} */
let series;
let first = "";
let last = "";
const nextTurn = turns();
/** The date on the page. */
let shown = "";

/**
 * Show a game's day, and keep the page right as the address, the date and the site change.
 * @template {{start: string, end: string}} Puzzle
 * @param {Series<Puzzle>} game
 */
export function runDays(game) {
  series = game;
  first = game.calendar?.first ?? "";
  last = game.calendar?.last ?? "";
  onNewDayOrBuild(turnDay, takeBuild);
  onChange(offerOtherDay);
  setInterval(() => document.getElementById("countdown")?.replaceChildren(countdown()), 5000);
  addEventListener("hashchange", open);
  open();
}

const open = guarded(async () => {
  const isLatest = nextTurn();
  const field = addressFields();
  const date = field("day") || today();
  if (!isDate(date)) {
    throw new LinkError(`${say("link.damaged")} ${say("link.date")}`);
  }
  const puzzle = date <= today() ? await series.puzzleOn(date) : undefined;
  const show = puzzle ? await series.prepare(puzzle) : undefined;
  if (!isLatest()) {
    return;
  }
  shown = date;
  if (!show) {
    sayNoPuzzle(date);
    return;
  }
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  show({
    id: { kind: series.kind, date, start: puzzle.start, end: puzzle.end },
    date,
    number: daysBetween(first, date) + 1,
    brief: inWords(date, { weekday: "short", day: "numeric", month: "short", year }),
    onward: () => [
      linkButton(say("menu.archive"), series.archive),
      el("span", { id: "countdown", class: "note" }, countdown()),
    ],
  });
  await offerOtherDay();
});

/** @param {string} date */
function sayNoPuzzle(date) {
  const { heading, why, named } = absence(date);
  const links = [];
  if (date > today()) {
    links.push(linkButton(say("daily.today"), series.page, "primary"));
  } else {
    links.push(linkButton(say("daily.play_practice"), "practice.html", "primary"));
  }
  if (first <= today()) {
    links.push(linkButton(say("daily.past"), series.archive));
  }
  showNotice(say(heading), say(why, { date: inWords(named) }), ...links);
}

/**
 * Return the codes that say why a date has no game, and the date that they name.
 * @param {string} date
 */
function absence(date) {
  if (date > today()) {
    return { heading: "notice.future", why: "notice.future_why", named: date };
  }
  if (date > last) {
    return { heading: "notice.ended", why: "notice.ended_why", named: last };
  }
  if (today() < first) {
    return { heading: "notice.soon", why: "notice.soon_why", named: first };
  }
  if (date === today()) {
    return { heading: "notice.none_today", why: "daily.next_on", named: nextPuzzleDate() };
  }
  return { heading: "notice.none_then", why: "notice.none_why", named: date };
}

/** Return the first date after today that is in no gap of the calendar. */
function nextPuzzleDate() {
  const tomorrow = addDays(today(), 1);
  const gap = series.calendar?.gaps.find(([from, to]) => from <= tomorrow && tomorrow <= to);
  return gap ? addDays(gap[1], 1) : tomorrow;
}

/** Say when the next puzzle comes. It is "" on a past day's page, and after the last puzzle. */
function countdown() {
  if (today() >= last || shown !== today()) {
    return "";
  }
  const next = nextPuzzleDate();
  if (next !== addDays(today(), 1)) {
    return say("daily.next_on", { date: inWords(next) });
  }
  const minutes = Math.ceil(untilMidnight() / 60_000);
  return minutes < 90
    ? say("daily.next_minutes", { count: minutes })
    : say("daily.next_hours", { count: Math.round(minutes / 60) });
}

/** Point to today's puzzle from another day's, or to yesterday's while it can still count. */
async function offerOtherDay() {
  const link = shown === today() ? await linkToYesterday() : await linkToToday();
  fill(part("offer"), link);
}

/**
 * Return the id of a date's game, if the date has one that is not over.
 * @param {string} date
 */
async function unfinishedOn(date) {
  const puzzle = await series.puzzleOn(date).catch(() => undefined);
  if (!puzzle) {
    return null;
  }
  const id = { kind: series.kind, date, start: puzzle.start, end: puzzle.end };
  return isFinished(id) ? null : id;
}

async function linkToToday() {
  const id = await unfinishedOn(today());
  return id ? el("a", { href: series.page }, say("daily.ready")) : null;
}

async function linkToYesterday() {
  const date = addDays(today(), -1);
  const id = await unfinishedOn(date);
  const saved = id ? savedGame(id) : undefined;
  if (!saved || !isInTime(saved, today())) {
    return null;
  }
  return el("a", { href: linkTo(series.page, { day: date }) }, say("daily.yesterday"));
}

/** Name the game on the page in the address, if its day has passed, so that a reload keeps it. */
function holdGame() {
  if (shown !== today()) {
    keepInAddress({ day: shown });
  }
}

/** Say whether the game on the page stays there when the day changes. */
const isHeld = () => !part("content").hidden && (location.hash !== "" || series.isUnderWay());

function turnDay() {
  if (isHeld()) {
    holdGame();
    offerOtherDay();
  } else {
    open();
  }
}

function takeBuild() {
  if (isHeld()) {
    holdGame();
  }
  // A reload would lose the games that the browser has refused to store.
  if (isForgetful() && series.isUnderWay()) {
    offerOtherDay();
  } else {
    location.reload();
  }
}
