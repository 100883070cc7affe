/** The front page: today's puzzle, or the past day that the address names. */

import { addressFields, keepInAddress, LinkError, linkTo } from "../address.js";
import { onNewDayOrBuild } from "../play/builds.js";
import { addDays, daysBetween, inWords, isDate, today, untilMidnight } from "../play/dates.js";
import { isFinished, isInTime, savedGame } from "../play/history.js";
import { isForgetful, onChange } from "../play/store.js";
import { say } from "../say.js";
import { graphOf, isScheduled, puzzleOn, site } from "../site.js";
import { el, fill, linkButton, part } from "../view/dom.js";
import { guarded, showNotice, turns } from "../view/frame.js";
import { isUnderWay, sit } from "../view/sitting.js";
import { letters } from "../words/text.js";

const { first, last } = site.calendar ?? { first: "", last: "" };
const nextTurn = turns();
/** The date on the page. */
let shown = "";

const open = guarded(async () => {
  const isLatest = nextTurn();
  const field = addressFields();
  const date = field("day") || today();
  if (!isDate(date)) {
    throw new LinkError(`${say("link.damaged")} ${say("link.date")}`);
  }
  const puzzle = date <= today() ? await puzzleOn(date) : undefined;
  const graph = puzzle ? await graphOf(letters(puzzle.start).length) : undefined;
  if (!isLatest()) {
    return;
  }
  shown = date;
  if (!puzzle || !graph) {
    sayNoPuzzle(date);
    return;
  }
  const number = daysBetween(first, date) + 1;
  const year = date.slice(0, 4) === today().slice(0, 4) ? undefined : "numeric";
  const brief = inWords(date, { weekday: "short", day: "numeric", month: "short", year });
  part("heading").textContent = say("daily.number", { number });
  part("subheading").textContent = `${brief} · ${say(`difficulty.${puzzle.difficulty}`)}`;
  sit({
    id: { date, start: puzzle.start, end: puzzle.end },
    graph,
    caption: puzzle.caption,
    name: say("share.day", { title: site.title, number }),
    link: linkTo("index.html", { day: date }),
    onward: () => [
      ...(isScheduled(today(), site.clued) ? [linkButton(say("daily.clued"), "clued.html")] : []),
      linkButton(say("daily.practise"), "practice.html"),
      linkButton(say("menu.archive"), "archive.html"),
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
    links.push(linkButton(say("daily.today"), "index.html", "primary"));
  } else {
    links.push(linkButton(say("daily.play_practice"), "practice.html", "primary"));
  }
  if (first <= today()) {
    links.push(linkButton(say("daily.past"), "archive.html"));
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
  const heading = date === today() ? "notice.none_today" : "notice.none_then";
  return { heading, why: "notice.none_why", named: date };
}

/** Say when the next puzzle comes. It is "" on a past day's page, and after the last puzzle. */
function countdown() {
  if (today() >= last || shown !== today()) {
    return "";
  }
  const tomorrow = addDays(today(), 1);
  const gap = site.calendar?.gaps.find(([from]) => from === tomorrow);
  if (gap) {
    const [, lastOfGap] = gap;
    return say("daily.next_on", { date: inWords(addDays(lastOfGap, 1)) });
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
  const puzzle = await puzzleOn(date).catch(() => undefined);
  if (!puzzle) {
    return null;
  }
  const id = { date, start: puzzle.start, end: puzzle.end };
  return isFinished(id) ? null : id;
}

async function linkToToday() {
  const id = await unfinishedOn(today());
  return id ? el("a", { href: "index.html" }, say("daily.ready")) : null;
}

async function linkToYesterday() {
  const date = addDays(today(), -1);
  const id = await unfinishedOn(date);
  const saved = id ? savedGame(id) : undefined;
  if (!saved || !isInTime(saved, today())) {
    return null;
  }
  return el("a", { href: linkTo("index.html", { day: date }) }, say("daily.yesterday"));
}

/** Name the game on the page in the address, if its day has passed, so that a reload keeps it. */
function holdGame() {
  if (shown !== today()) {
    keepInAddress({ day: shown });
  }
}

/** Say whether the game on the page stays there when the day changes. */
const isHeld = () => !part("content").hidden && (location.hash !== "" || isUnderWay());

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
  if (isForgetful() && isUnderWay()) {
    offerOtherDay();
  } else {
    location.reload();
  }
}

onNewDayOrBuild(turnDay, takeBuild);
onChange(offerOtherDay);
setInterval(() => document.getElementById("countdown")?.replaceChildren(countdown()), 5000);
addEventListener("hashchange", open);
open();
