/** Practice and challenges. The address names the pair, so any puzzle here can be sent on. */

import { addressFields, keepInAddress, LinkError, linkTo } from "../address.js";
import { today } from "../play/dates.js";
import { parOf } from "../play/game.js";
import { isFinished, savedGame } from "../play/history.js";
import { read, write } from "../play/store.js";
import { say } from "../say.js";
import { graphOf, poolOf, puzzleOn, site } from "../site.js";
import { button, choose, chosen, linkButton, one, part } from "../view/dom.js";
import { guarded, showNotice, turns } from "../view/frame.js";
import { sit } from "../view/sitting.js";
import { solve } from "../words/search.js";
import { capitals, fold, isWord, letters } from "../words/text.js";

/** @typedef {{start: string, end: string, round: number}} Pair */
/** What the player last asked for, and the pair that they were dealt. @typedef {{length?: string, difficulty?: string, pair?: Pair}} Taste */

const { offers } = site.practice;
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
    Object.keys(offers).find((each) => each === asked.length) ?? String(site.usualLength);
  const offered = offers[length];
  return { length, difficulty: offered.find((each) => each === asked.difficulty) ?? offered[0] };
}

/** Return why two words make no puzzle, or "" if they make one. @param {string} start @param {string} end */
async function flaw(start, end) {
  if (!isWord(start) || !isWord(end)) return say("pair.not_words");
  const count = letters(start).length;
  if (count !== letters(end).length) return say("pair.lengths");
  if (start === end) return say("pair.same");
  if (!site.lengths.includes(count)) return say("pair.no_length", { count });
  const graph = await graphOf(count);
  for (const [place, word] of Object.entries({ start, end })) {
    // The word is not repeated, so that no link can put words of its own on the page.
    const isPlayed = graph.has(word, graph.mask("accepted")) && !graph.ratingOf(word)?.veiled;
    if (!isPlayed) return say(`pair.bad_${place}`);
  }
  if (parOf(graph, start, end)) return "";
  return say("pair.no_ladder", { start: capitals(start), end: capitals(end) });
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
  const count = letters(start).length;
  const [graph, pool, day] = await Promise.all([graphOf(count), poolOf(count), puzzleOn(today())]);
  if (!isLatest()) return;
  keepInAddress(fieldsOf(pair));
  if (day && [start, end].every((word) => word === day.start || word === day.end)) {
    if (!isFinished({ date: today(), start: day.start, end: day.end })) {
      return showNotice(
        say("notice.is_daily"),
        say("notice.is_daily_why"),
        linkButton(say("daily.today"), "./", "primary"),
      );
    }
  }
  const isFair =
    solve(graph, start, end, graph.mask("answer"))?.length === Number(parOf(graph, start, end)) + 1;
  const difficulty = Object.keys(pool).find((name) =>
    pool[name].some(([a, b]) => a === start && b === end),
  );
  const dealt = taste().pair?.start === start && taste().pair?.end === end;
  const facts = [say("letters", { count }), difficulty && say(`difficulty.${difficulty}`)];
  part("heading").textContent = say(dealt ? "menu.practice" : "practice.challenge");
  part("subheading").textContent = isFair
    ? facts.filter(Boolean).join(" · ")
    : say("practice.rare_par");
  sit({
    id: pair,
    graph,
    name: say("share.pair", { title: site.title, start: capitals(start), end: capitals(end) }),
    link: linkTo("practice.html", { from: start, to: end }),
    onward: () => [button(say("practice.next"), dealNext, "primary")],
  });
  scrollTo(0, 0);
}

/** Deal a pair that the player has not met or, when there is none left, any but the last. */
const dealNext = guarded(async () => {
  const { length, difficulty } = onOffer(taste());
  const all = (await poolOf(length))[difficulty].map(([start, end]) => ({ start, end, round: 1 }));
  const last = taste().pair;
  const others = all.filter(({ start, end }) => start !== last?.start || end !== last.end);
  const hand =
    [others.filter((pair) => !savedGame(pair)), others].find((some) => some.length) ?? all;
  const pair = hand[Math.floor(Math.random() * hand.length)];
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
    radio.disabled = radio.name === "difficulty" && !offers[length].includes(radio.value);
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
  part("message").append(" ", say("practice.send"));
});
part("own-pair").addEventListener("submit", (event) => {
  event.preventDefault();
  setOwnPair();
});
addEventListener("hashchange", open);
open();
