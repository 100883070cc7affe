/** The front page: today's puzzle, or the past day that the address names. */

import { addressFields, keepInAddress, LinkError, linkTo } from "../address.js";
import {
  addDays,
  daysBetween,
  inWords,
  isDate,
  onNewDay,
  today,
  untilMidnight,
} from "../play/dates.js";
import { isFinished, isInTime, savedGame } from "../play/history.js";
import { onChange } from "../play/store.js";
import { say } from "../say.js";
import { graphOf, puzzleOn, site } from "../site.js";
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
  const date = addressFields()("day") || today();
  if (!isDate(date)) throw new LinkError(`${say("link.damaged")} ${say("link.date")}`);
  const puzzle = date <= today() ? await puzzleOn(date) : undefined;
  const graph = puzzle && (await graphOf(letters(puzzle.start).length));
  if (!isLatest()) return;
  shown = date;
  if (!puzzle || !graph) return sayNoPuzzle(date);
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
    link: linkTo("./", { day: date }),
    onward: () => [
      linkButton(say("daily.practise"), "practice.html"),
      linkButton(say("menu.archive"), "archive.html"),
      el("span", { id: "countdown", class: "note" }, countdown()),
    ],
  });
  await offerOtherDay();
});

/** @param {string} date */
function sayNoPuzzle(date) {
  const [heading, why, named] = absence(date);
  const way =
    date > today()
      ? linkButton(say("daily.today"), "./", "primary")
      : linkButton(say("daily.play_practice"), "practice.html", "primary");
  const archive = first <= today() ? [linkButton(say("daily.past"), "archive.html")] : [];
  showNotice(say(heading), say(why, { date: inWords(named) }), way, ...archive);
}

/** Return the codes that say why a date has no game, and the date that they name. @param {string} date */
function absence(date) {
  if (date > today()) return ["notice.future", "notice.future_why", date];
  if (date > last) return ["notice.ended", "notice.ended_why", last];
  if (today() < first) return ["notice.soon", "notice.soon_why", first];
  return [date === today() ? "notice.none_today" : "notice.none_then", "notice.none_why", date];
}

function countdown() {
  if (today() >= last || shown !== today()) return "";
  const resumes = site.calendar?.gaps.find(([from]) => from === addDays(today(), 1))?.[1];
  if (resumes) return say("daily.next_on", { date: inWords(addDays(resumes, 1)) });
  const minutes = Math.ceil(untilMidnight() / 60_000);
  return minutes < 90
    ? say("daily.next_minutes", { count: minutes })
    : say("daily.next_hours", { count: Math.round(minutes / 60) });
}

/** Point to today's puzzle from another day's, or to yesterday's while it can still count. */
async function offerOtherDay() {
  const isToday = shown === today();
  const date = isToday ? addDays(today(), -1) : today();
  const puzzle = await puzzleOn(date).catch(() => undefined);
  const id = puzzle && { date, start: puzzle.start, end: puzzle.end };
  const saved = id && savedGame(id);
  const waiting = id && !isFinished(id) && (!isToday || (saved && isInTime(saved, today())));
  const link = isToday
    ? el("a", { href: linkTo("./", { day: date }) }, say("daily.yesterday"))
    : el("a", { href: "./" }, say("daily.ready"));
  fill(part("offer"), waiting && link);
}

onNewDay(() => {
  if (part("content").hidden || (!location.hash && !isUnderWay())) return void open();
  // The game stays, and the address now names it, so that a reload keeps it too.
  keepInAddress({ day: shown });
  offerOtherDay();
});
onChange(offerOtherDay);
setInterval(() => document.getElementById("countdown")?.replaceChildren(countdown()), 5000);
addEventListener("hashchange", open);
open();
