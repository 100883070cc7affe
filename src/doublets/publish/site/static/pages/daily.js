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
import { isFinished, savedGame } from "../play/history.js";
import { graphOf, puzzleOn, site } from "../site.js";
import { el, fill, linkButton, part } from "../view/dom.js";
import { guarded, showNotice, turns } from "../view/frame.js";
import { isUnderWay, sit } from "../view/sitting.js";
import { counted, letters } from "../words/text.js";

const { first, last } = site.calendar ?? { first: "", last: "" };
const nextTurn = turns();
/** The date on the page. */
let shown = "";
/** The date that was last opened on its own day. It may be finished after midnight. @type {string} */
let begunOnTime = history.state?.begunOnTime ?? "";

const open = guarded(async () => {
  const isLatest = nextTurn();
  const date = addressFields()("day") || today();
  if (!isDate(date)) throw new LinkError("Its date should look like 2027-01-31.");
  const puzzle = date <= today() ? await puzzleOn(date) : undefined;
  const graph = puzzle && (await graphOf(letters(puzzle.start).length));
  if (!isLatest()) return;
  shown = date;
  if (!puzzle || !graph) return sayNoPuzzle(date);
  if (date === today()) begunOnTime = date;
  else if (history.state?.begunOnTime !== date) begunOnTime = "";
  const number = daysBetween(first, date) + 1;
  const brief = inWords(date, { weekday: "short", day: "numeric", month: "short" });
  const year = date.slice(0, 4) === today().slice(0, 4) ? "" : ` ${date.slice(0, 4)}`;
  part("heading").textContent = `No. ${number}`;
  part("subheading").textContent = `${brief}${year} · ${puzzle.difficulty}`;
  sit({
    id: { date, start: puzzle.start, end: puzzle.end },
    graph,
    par: puzzle.par,
    name: `${site.title} No. ${number}`,
    link: linkTo("./", { day: date }),
    isOnTime: () =>
      date === today() || (date === begunOnTime && Math.abs(daysBetween(date, today())) === 1),
    onward: () => [
      linkButton("Practise", "practice.html"),
      linkButton("Archive", "archive.html"),
      el("span", { id: "countdown", class: "note" }, countdown()),
    ],
  });
  await offerOtherDay();
});

/** @param {string} date */
function sayNoPuzzle(date) {
  const practise = linkButton("Play a practice puzzle", "practice.html", "primary");
  const archive = first <= today() ? [linkButton("Past puzzles", "archive.html")] : [];
  if (date > today()) {
    const actions = [linkButton("Today’s puzzle", "./", "primary"), ...archive];
    showNotice("Not yet", `It is not ${inWords(date)} where you are. Come back then.`, ...actions);
  } else if (date > last) {
    showNotice(
      "The calendar has ended",
      `The last daily puzzle was on ${inWords(last)}. Practice never runs out.`,
      practise,
      ...archive,
    );
  } else if (today() < first) {
    showNotice("Starting soon", `The first daily puzzle is on ${inWords(first)}.`, practise);
  } else {
    showNotice(
      date === today() ? "No puzzle today" : "No puzzle that day",
      `There is none for ${inWords(date)}.`,
      practise,
      ...archive,
    );
  }
}

function countdown() {
  if (today() >= last || shown !== today()) return "";
  const resumes = site.calendar?.gaps.find(([from]) => from === addDays(today(), 1))?.[1];
  if (resumes) return `Next puzzle on ${inWords(addDays(resumes, 1))}`;
  const minutes = Math.ceil(untilMidnight() / 60_000);
  const wait =
    minutes < 90 ? counted(minutes, "minute") : counted(Math.round(minutes / 60), "hour");
  return `Next puzzle in ${wait}`;
}

/** Point to today's puzzle from another day's, or to yesterday's if it was left unfinished. */
async function offerOtherDay() {
  const isToday = shown === today();
  const date = isToday ? addDays(today(), -1) : today();
  const puzzle = await puzzleOn(date).catch(() => undefined);
  const id = puzzle && { date, start: puzzle.start, end: puzzle.end };
  const waiting = id && !isFinished(id) && (!isToday || (savedGame(id) && !isUnderWay()));
  const link = isToday
    ? el("a", { href: linkTo("./", { day: date }) }, "Finish yesterday’s puzzle")
    : el("a", { href: "./" }, "Today’s puzzle is ready");
  fill(part("offer"), waiting && link);
}

onNewDay(() => {
  if (part("content").hidden || (!location.hash && !isUnderWay())) return void open();
  // The game stays, and the address now names it, so that a reload keeps it too.
  keepInAddress({ day: shown }, { begunOnTime });
  offerOtherDay();
});
setInterval(() => document.getElementById("countdown")?.replaceChildren(countdown()), 5000);
addEventListener("hashchange", open);
open();
