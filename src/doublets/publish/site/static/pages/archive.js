/** The archive: a month of past days at a time, each marked with how it went. */

import { addressFields, linkTo } from "../address.js";
import { addDays, daysBetween, inWords, isDate, onNewDay, today, weekday } from "../play/dates.js";
import { finishedDays, overPar, savedGame } from "../play/history.js";
import { onChange } from "../play/store.js";
import { daysOf, site } from "../site.js";
import { el, fill, linkButton, one, part, spoken } from "../view/dom.js";
import { guarded, showContent, showNotice, turns } from "../view/frame.js";
import { spread, totals } from "../view/statistics.js";
import { capitals } from "../words/text.js";

/** @import { SavedGame } from "../play/history.js" */

const { first, last } = site.calendar ?? { first: "", last: "" };
const nextTurn = turns();

const open = guarded(async () => {
  if (today() < first) {
    const practise = linkButton("Play a practice puzzle", "practice.html", "primary");
    return showNotice(
      "Nothing here yet",
      `The first daily puzzle is on ${inWords(first)}.`,
      practise,
    );
  }
  const isLatest = nextTurn();
  const [earliest, latest] = [first, [today(), last].sort()[0]].map((date) => date.slice(0, 7));
  const asked = addressFields()("month");
  const month = isDate(`${asked}-01`) && earliest <= asked && asked <= latest ? asked : latest;
  const days = await daysOf(Number(month.slice(0, 4)));
  if (!isLatest()) return;
  part("month").textContent = inWords(`${month}-01`, { month: "long", year: "numeric" });
  turnTo("earlier", month > earliest && addDays(`${month}-01`, -1));
  turnTo("later", month < latest && addDays(`${month}-01`, 31));
  const finished = finishedDays();
  const weeks = weeksOf(month).map((week) =>
    week.map((date) => {
      const puzzle = date <= today() && days.get(date);
      if (!date.startsWith(month)) return el("td");
      if (!puzzle)
        return el("td", {}, el("span", { class: "day blank" }, String(Number(date.slice(8)))));
      const game = finished.get(date) ?? savedGame({ date, start: puzzle.start, end: puzzle.end });
      return el("td", {}, dayLink(date, puzzle, game));
    }),
  );
  fill(part("weeks"), ...weeks.map((cells) => el("tr", {}, ...cells)));
  fill(part("record"), totals("daily"), spread("daily"));
  showContent();
});

/** @param {string} id @param {string | false} date */
function turnTo(id, date) {
  const turner = one(id, HTMLButtonElement);
  turner.ariaDisabled = String(!date);
  turner.onclick = () =>
    date &&
    location.assign(linkTo(location.pathname + location.search, { month: date.slice(0, 7) }));
}

/** Return the weeks that a month touches, each from Monday. @param {string} month */
function weeksOf(month) {
  const monday = addDays(`${month}-01`, -weekday(`${month}-01`));
  return Array.from({ length: 6 }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(monday, 7 * week + day)),
  ).filter((week) => week.some((date) => date.startsWith(month)));
}

/** Return a game's class, its mark, and what that means. @param {SavedGame | undefined} game */
function standing(game) {
  if (!game) return ["", "", "not played"];
  if (game.state === "playing") return ["begun", "…", "begun"];
  if (game.state === "given_up") return ["given-up", "×", "given up"];
  const over = overPar(game);
  return over
    ? ["solved", `+${over}`, `solved, ${over} over par`]
    : ["on-par", "★", "solved on par"];
}

/** @param {string} date @param {import("../site.js").Puzzle} puzzle @param {SavedGame | undefined} game */
function dayLink(date, { start, end, difficulty }, game) {
  const [kind, mark, meaning] = standing(game);
  const isToday = date === today();
  const href = linkTo("./", { day: isToday ? "" : date });
  return el(
    "a",
    { class: `day ${kind}`, href, "aria-current": isToday && "date" },
    el("span", { class: "date" }, String(Number(date.slice(8)))),
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    el(
      "span",
      { class: "pair", "aria-hidden": "true", translate: "no" },
      capitals(start),
      el("br"),
      capitals(end),
    ),
    spoken(
      ` ${inWords(date, { month: "long" })}, number ${daysBetween(first, date) + 1}: ${start} to ${end}, ${difficulty}, ${meaning}`,
    ),
  );
}

addEventListener("hashchange", open);
onChange(open);
onNewDay(open);
open();
