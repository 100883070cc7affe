/** The archive: a month of past days at a time, each marked with how it went. */

import { addressFields, linkTo } from "../address.js";
import { addDays, daysBetween, inWords, isDate, onNewDay, today, weekday } from "../play/dates.js";
import { finishedDays, isEverydayBest, overPar, savedGame } from "../play/history.js";
import { onChange } from "../play/store.js";
import { say } from "../say.js";
import { puzzleOn, site } from "../site.js";
import { el, fill, linkButton, one, part, spoken } from "../view/dom.js";
import { guarded, showContent, showNotice, turns } from "../view/frame.js";
import { showRecord } from "../view/statistics.js";
import { capitals } from "../words/text.js";

/** @import { SavedGame } from "../play/history.js" */

const { first, last } = site.calendar ?? { first: "", last: "" };
const nextTurn = turns();

const open = guarded(async () => {
  if (today() < first) {
    const practise = linkButton(say("daily.play_practice"), "practice.html", "primary");
    const why = say("notice.soon_why", { date: inWords(first) });
    return showNotice(say("notice.no_archive"), why, practise);
  }
  const isLatest = nextTurn();
  const [earliest, latest] = [first, [today(), last].sort()[0]].map((date) => date.slice(0, 7));
  const asked = addressFields()("month");
  const month = isDate(`${asked}-01`) && earliest <= asked && asked <= latest ? asked : latest;
  const dates = weeksOf(month)
    .flat()
    .filter((date) => date.startsWith(month) && date <= today());
  const puzzles = await Promise.all(dates.map(puzzleOn));
  const days = new Map(dates.map((date, at) => [date, puzzles[at]]));
  if (!isLatest()) return;
  part("month").textContent = inWords(`${month}-01`, { month: "long", year: "numeric" });
  turnTo("earlier", month > earliest && addDays(`${month}-01`, -1));
  turnTo("later", month < latest && addDays(`${month}-01`, 31));
  const finished = finishedDays();
  const weeks = weeksOf(month).map((week) =>
    week.map((date) => {
      const puzzle = days.get(date);
      if (!date.startsWith(month)) return el("td");
      if (!puzzle)
        return el("td", {}, el("span", { class: "day blank" }, String(Number(date.slice(8)))));
      const game = finished.get(date) ?? savedGame({ date, start: puzzle.start, end: puzzle.end });
      return el("td", {}, dayLink(date, puzzle, game));
    }),
  );
  fill(part("weeks"), ...weeks.map((cells) => el("tr", {}, ...cells)));
  const captions = [...days].flatMap(([date, puzzle]) => {
    const caption = puzzle?.caption;
    if (!caption) return [];
    const day = el("span", { class: "note" }, inWords(date, { weekday: "short", day: "numeric" }));
    return el("li", {}, day, el("a", { href: linkTo("./", { day: date }), dir: "auto" }, caption));
  });
  fill(part("captions"), ...captions.reverse());
  const names = weeksOf(month)[0].map((date) => inWords(date, { weekday: "short" }));
  fill(part("weekdays"), ...names.map((name) => el("th", { scope: "col" }, name)));
  showRecord(part("record"), "daily");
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
  if (!game) return ["", "", say("archive.unplayed")];
  if (game.state === "playing") return ["begun", "…", say("archive.begun")];
  if (game.state === "given_up") return ["given-up", "×", say("archive.given_up")];
  const count = overPar(game);
  const [kind, mark, meaning] = isEverydayBest(game)
    ? ["solved everyday", "☆", say("archive.everyday")]
    : count
      ? ["solved", `+${count}`, say("archive.over", { count })]
      : ["on-par", "★", say("archive.on_par")];
  if (game.onTime) return [kind, mark, meaning];
  return [`${kind} belated`, `(${mark})`, `${meaning}, ${say("archive.late")}`];
}

/** @param {string} date @param {import("../site.js").Puzzle} puzzle @param {SavedGame | undefined} game */
function dayLink(date, { start, end, difficulty }, game) {
  const [kind, mark, meaning] = standing(game);
  const isToday = date === today();
  const href = linkTo("./", { day: isToday ? "" : date });
  return el(
    "a",
    { class: `day ${kind}`, href, "aria-current": isToday && "date" },
    el("span", { class: "date", "aria-hidden": "true" }, String(Number(date.slice(8)))),
    el("span", { class: "mark", "aria-hidden": "true" }, mark),
    el(
      "span",
      { class: "pair", "aria-hidden": "true", translate: "no" },
      capitals(start),
      el("br"),
      capitals(end),
    ),
    spoken(
      say("archive.day", {
        date: inWords(date, { day: "numeric", month: "long" }),
        number: daysBetween(first, date) + 1,
        start,
        end,
        difficulty: say(`difficulty.${difficulty}`),
        standing: meaning,
      }),
    ),
  );
}

addEventListener("hashchange", open);
onChange(open);
onNewDay(open);
open();
