/** The archive: a month of past days at a time, each marked with how it went. */

import { addressFields, linkHere, linkTo } from "../address.js";
import { onNewDayOrBuild } from "../play/builds.js";
import { addDays, daysBetween, inWords, isDate, today, weekday } from "../play/dates.js";
import { finishedDays, isFinished, savedGame } from "../play/history.js";
import { onChange } from "../play/store.js";
import { say } from "../say.js";
import { capitals } from "../words/text.js";
import { el, fill, linkButton, one, part, spoken } from "./dom.js";
import { guarded, showContent, showNotice, turns } from "./frame.js";
import { showRecord } from "./statistics.js";

/** @import { Kind, SavedGame } from "../play/history.js" */
/** @typedef {{start: string, end: string}} Puzzle */
/**
 * How a day went: its classes, the mark on it, and what that means.
 * @typedef {{kind: string, mark: string, meaning: string}} Standing
 */

/**
 * What is particular to the archive of one daily game.
 * @template {Puzzle} Own
 * @typedef {object} Series
 * @property {Kind} kind
 * @property {string} page The game's page.
 * @property {import("../site.js").Calendar | null} calendar
 * @property {(date: string) => Promise<Own | undefined>} puzzleOn
 * @property {(game: SavedGame) => Standing} standingOfWin
 * @property {(puzzle: Own, isOver: boolean) => Preview} previewOf
 */
/**
 * What the archive may show of a puzzle: its ends, its caption, and its day's text for screen
 * readers, given the date, number and standing.
 * @typedef {object} Preview
 * @property {string[]} ends
 * @property {string} [caption]
 * @property {(fields: Record<string, string | number>) => string} aloud
 */

/** @type {Series<any>} */
let series;
let first = "";
let last = "";
const nextTurn = turns();

/**
 * Show a game's archive, and keep it true.
 * @template {Puzzle} Own
 * @param {Series<Own>} game
 */
export function runArchive(game) {
  series = game;
  first = game.calendar?.first ?? "";
  last = game.calendar?.last ?? "";
  addEventListener("hashchange", open);
  onChange(open);
  onNewDayOrBuild(open);
  open();
}

/**
 * @param {string} date
 * @param {Puzzle} puzzle
 */
function previewOn(date, puzzle) {
  const { start, end } = puzzle;
  return series.previewOf(puzzle, isFinished({ kind: series.kind, date, start, end }));
}

/** @param {string} date */
const monthOf = (date) => date.slice(0, 7);

/**
 * Return the day of the month, with no leading zero.
 * @param {string} date
 */
const dayOf = (date) => String(Number(date.slice(8)));

const open = guarded(async () => {
  if (today() < first) {
    const practise = linkButton(say("daily.play_practice"), "practice.html", "primary");
    const why = say("notice.soon_why", { date: inWords(first) });
    showNotice(say("notice.no_archive"), why, practise);
    return;
  }
  const isLatest = nextTurn();
  const earliest = monthOf(first);
  const hasEnded = last < today();
  const latest = monthOf(hasEnded ? last : today());
  const field = addressFields();
  const asked = field("month");
  const isOnOffer = isDate(`${asked}-01`) && earliest <= asked && asked <= latest;
  const month = isOnOffer ? asked : latest;
  const puzzles = await puzzlesOf(month);
  if (!isLatest()) {
    return;
  }
  const firstDay = `${month}-01`;
  part("month").textContent = inWords(firstDay, { month: "long", year: "numeric" });
  pointButton("earlier", month > earliest ? monthOf(addDays(firstDay, -1)) : null);
  pointButton("later", month < latest ? monthOf(addDays(firstDay, 31)) : null);
  drawCalendar(month, puzzles);
  drawCaptions(puzzles);
  showRecord(part("record"), series.kind);
  showContent();
});

/**
 * Return a month's puzzles so far, by date.
 * @param {string} month
 */
async function puzzlesOf(month) {
  const dates = weeksOf(month)
    .flat()
    .filter((date) => monthOf(date) === month && date <= today());
  const puzzles = await Promise.all(dates.map((date) => series.puzzleOn(date)));
  return new Map(dates.map((date, at) => [date, puzzles[at]]));
}

/**
 * @param {string} month
 * @param {Map<string, Puzzle | undefined>} puzzles
 */
function drawCalendar(month, puzzles) {
  const finished = finishedDays(series.kind);
  /** @param {string} date */
  const cell = (date) => {
    if (monthOf(date) !== month) {
      return el("td");
    }
    const puzzle = puzzles.get(date);
    if (!puzzle) {
      return el("td", {}, el("span", { class: "day blank" }, dayOf(date)));
    }
    const id = { kind: series.kind, date, start: puzzle.start, end: puzzle.end };
    const game = finished.get(date) ?? savedGame(id);
    return el("td", {}, dayLink(date, puzzle, game));
  };
  const weeks = weeksOf(month);
  const names = weeks[0].map((date) => inWords(date, { weekday: "short" }));
  fill(part("weekdays"), ...names.map((name) => el("th", { scope: "col" }, name)));
  fill(part("weeks"), ...weeks.map((week) => el("tr", {}, ...week.map(cell))));
}

/**
 * List the days that have captions, the latest first.
 * @param {Map<string, Puzzle | undefined>} puzzles
 */
function drawCaptions(puzzles) {
  const items = [];
  for (const [date, puzzle] of puzzles) {
    const caption = puzzle && previewOn(date, puzzle).caption;
    if (caption) {
      const day = el(
        "span",
        { class: "note" },
        inWords(date, { weekday: "short", day: "numeric" }),
      );
      const link = el("a", { href: linkTo(series.page, { day: date }), dir: "auto" }, caption);
      items.push(el("li", {}, day, link));
    }
  }
  fill(part("captions"), ...items.reverse());
}

/**
 * Make a button lead to a month, or disable it if there is none.
 * @param {string} id
 * @param {string | null} month
 */
function pointButton(id, month) {
  const turner = one(id, HTMLButtonElement);
  turner.ariaDisabled = String(month === null);
  turner.onclick = () => {
    if (month) {
      location.assign(linkHere({ month }));
    }
  };
}

/**
 * Return the weeks that a month touches, each from Monday.
 * @param {string} month
 */
function weeksOf(month) {
  const monday = addDays(`${month}-01`, -weekday(`${month}-01`));
  const weeks = [];
  for (let start = monday; monthOf(start) <= month; start = addDays(start, 7)) {
    weeks.push(Array.from({ length: 7 }, (_, day) => addDays(start, day)));
  }
  return weeks;
}

/**
 * @param {SavedGame | undefined} game
 * @returns {Standing}
 */
function standing(game) {
  if (!game) {
    return { kind: "", mark: "", meaning: say("archive.unplayed") };
  }
  if (game.state === "playing") {
    return { kind: "begun", mark: "…", meaning: say("archive.begun") };
  }
  if (game.state === "given_up") {
    return { kind: "given-up", mark: "×", meaning: say("archive.given_up") };
  }
  const won = series.standingOfWin(game);
  if (game.onTime) {
    return won;
  }
  return {
    kind: `${won.kind} belated`,
    mark: `(${won.mark})`,
    meaning: `${won.meaning}, ${say("archive.late")}`,
  };
}

/**
 * @param {string} date
 * @param {Puzzle} puzzle
 * @param {SavedGame | undefined} game
 */
function dayLink(date, puzzle, game) {
  const { ends, aloud } = previewOn(date, puzzle);
  const { kind, mark, meaning } = standing(game);
  const isToday = date === today();
  const href = linkTo(series.page, { day: isToday ? "" : date });
  return el(
    "a",
    { class: `day ${kind}`, href, "aria-current": isToday ? "date" : undefined },
    el("span", { class: "date", "aria-hidden": "true" }, dayOf(date)),
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    el(
      "span",
      { class: "pair", "aria-hidden": "true", translate: "no" },
      ...ends.map((word) => el("span", {}, capitals(word))),
    ),
    spoken(
      aloud({
        date: inWords(date, { day: "numeric", month: "long" }),
        number: daysBetween(first, date) + 1,
        standing: meaning,
      }),
    ),
  );
}
