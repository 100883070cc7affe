/** Practice and challenges. The address names the pair, so any puzzle here can be sent on. */

import { addressFields, keepInAddress, LinkError, linkTo } from "../address.js";
import { today } from "../play/dates.js";
import { deal } from "../play/dealer.js";
import { parOf } from "../play/game.js";
import { isFinished, savedGame } from "../play/history.js";
import { DIFFICULTIES, grade } from "../play/measure.js";
import { read, write } from "../play/store.js";
import { daysOf, graphOf, puzzleOn, site } from "../site.js";
import { button, choose, chosen, linkButton, one, part } from "../view/dom.js";
import { guarded, showNotice, turns } from "../view/frame.js";
import { sit } from "../view/sitting.js";
import { capitals, counted, fold, isWord, letters } from "../words/text.js";

/** @typedef {{start: string, end: string, round: number}} Pair */
/** What the player last asked for, and the pair that they were dealt. @typedef {{length?: string, difficulty?: string, pair?: Pair}} Taste */

const chooser = one("choosing", HTMLDialogElement);
const wishes = one("wishes", HTMLFormElement);
const nextTurn = turns();

/** @param {any} taste @returns {taste is Taste} */
function isTaste(taste) {
  if (taste.pair === undefined) return true;
  const { start, end, round } = taste.pair;
  return typeof start === "string" && typeof end === "string" && Number.isSafeInteger(round);
}

const taste = () => read("taste", isTaste) ?? {};

/** Return the length and difficulty to deal: those asked for, or the nearest on offer. @param {Taste} asked */
function onOffer(asked) {
  const length =
    Object.keys(site.practice).find((each) => each === asked.length) ?? String(site.usualLength);
  const offered = Object.keys(site.practice[length]);
  return { length, difficulty: offered.find((each) => each === asked.difficulty) ?? offered[0] };
}

/** Return why two words make no puzzle, or "" if they make one. @param {string} start @param {string} end */
async function flaw(start, end) {
  if (!isWord(start) || !isWord(end)) return "A puzzle needs two words, made only of letters.";
  const length = letters(start).length;
  if (length !== letters(end).length) return "The two words must have the same length.";
  if (start === end) return "A puzzle needs two different words.";
  if (!site.lengths.includes(length))
    return `This site has no words of ${counted(length, "letter")}.`;
  const graph = await graphOf(length);
  for (const [place, word] of Object.entries({ start, goal: end })) {
    // The word is not repeated, so that no link can put words of its own on the page.
    if (!graph.has(word, graph.mask("accepted")) || graph.ratingOf(word)?.label === "blocked") {
      return `The ${place} is not a word that this site plays.`;
    }
  }
  return parOf(graph, start, end) ? "" : `No ladder joins ${capitals(start)} to ${capitals(end)}.`;
}

/** @param {Pair} pair */
const fieldsOf = ({ start, end, round }) => ({
  from: start,
  to: end,
  round: round > 1 ? String(round) : "",
});

/** @param {Pair} pair */
async function begin(pair) {
  const isLatest = nextTurn();
  const { start, end } = pair;
  const [graph, day] = await Promise.all([graphOf(letters(start).length), puzzleOn(today())]);
  if (!isLatest()) return;
  keepInAddress(fieldsOf(pair));
  if (day && [start, end].every((word) => word === day.start || word === day.end)) {
    if (!isFinished({ date: today(), start: day.start, end: day.end })) {
      return showNotice(
        "That is today’s puzzle",
        "Play it where it counts.",
        linkButton("Today’s puzzle", "./", "primary"),
      );
    }
  }
  const par = parOf(graph, start, end) ?? 0;
  const graded = grade(graph, start, end);
  const dealt = taste().pair?.start === start && taste().pair?.end === end;
  part("heading").textContent = dealt ? "Practice" : "Challenge";
  part("subheading").textContent =
    graded?.moves === par
      ? `${counted(graph.length, "letter")} · ${graded.difficulty}`
      : "par needs rare words";
  sit({
    id: pair,
    graph,
    par,
    name: `${site.title}, ${capitals(start)} to ${capitals(end)}`,
    link: linkTo("practice.html", { from: start, to: end }),
    isOnTime: () => false,
    onward: () => [button("Next puzzle", dealNext, "primary")],
  });
  scrollTo(0, 0);
}

const dealNext = guarded(async () => {
  const { length, difficulty } = onOffer(taste());
  const [graph, days] = await Promise.all([
    graphOf(Number(length)),
    daysOf(Number(today().slice(0, 4))),
  ]);
  const scheduled = new Set(
    [...days.values()].flatMap(({ start, end }) => [`${start} ${end}`, `${end} ${start}`]),
  );
  const isFree = (/** @type {string} */ start, /** @type {string} */ end) =>
    !scheduled.has(`${start} ${end}`);
  const isNew = (/** @type {string} */ start, /** @type {string} */ end) =>
    isFree(start, end) && !savedGame({ start, end });
  const [start, end] = site.practice[length][difficulty];
  const pair = {
    round: 1,
    ...(deal(graph, difficulty, isNew) ?? deal(graph, difficulty, isFree) ?? { start, end }),
  };
  while (isFinished(pair)) pair.round++;
  write("taste", isTaste, { pair });
  await begin(pair);
});

const open = guarded(async () => {
  const field = addressFields();
  if (field("from") || field("to")) {
    const problem = await flaw(field("from"), field("to"));
    if (problem) throw new LinkError(problem);
    const round = /^[1-9]\d{0,5}$/.test(field("round")) ? Number(field("round")) : 1;
    return begin({ start: field("from"), end: field("to"), round });
  }
  const { pair } = taste();
  return pair && !isFinished(pair) && !(await flaw(pair.start, pair.end))
    ? begin(pair)
    : dealNext();
});

/** @param {Taste} asked */
function showWishes(asked) {
  const { length, difficulty } = onOffer(asked);
  choose(wishes, "length", length);
  choose(wishes, "difficulty", difficulty);
  for (const radio of wishes.querySelectorAll("input")) {
    radio.disabled = DIFFICULTIES.includes(radio.value) && !(radio.value in site.practice[length]);
  }
}

const wished = () => ({
  length: chosen(wishes, "length"),
  difficulty: chosen(wishes, "difficulty"),
});

part("choose").addEventListener("click", () => {
  showWishes(taste());
  chooser.showModal();
});
wishes.addEventListener("change", () => showWishes(wished()));
wishes.addEventListener("submit", (event) => {
  event.preventDefault();
  write("taste", isTaste, wished());
  chooser.close();
  dealNext();
});
const setOwnPair = guarded(async () => {
  const [start, end] = ["own-start", "own-end"].map((id) =>
    fold(one(id, HTMLInputElement).value.trim()),
  );
  const problem = await flaw(start, end);
  part("own-problem").textContent = problem;
  if (problem) return;
  chooser.close();
  await begin({ start, end, round: 1 });
  part("message").append(" To challenge a friend, send them this page’s address.");
});
part("own-pair").addEventListener("submit", (event) => {
  event.preventDefault();
  setOwnPair();
});
addEventListener("hashchange", open);
open();
