/** Practice and challenges. The address names the pair, so any puzzle here can be sent on. */

import { addressFields, addToHistory, keepInAddress, LinkError, linkTo } from "../address.js";
import { today } from "../play/dates.js";
import { parOf } from "../play/game.js";
import { isFinished, savedGame, savedGames } from "../play/history.js";
import { read, write } from "../play/store.js";
import { say } from "../say.js";
import { graphOf, poolOf, puzzleOn, site } from "../site.js";
import { button, choose, chosen, el, fill, linkButton, one, part } from "../view/dom.js";
import { guarded, showNotice, turns } from "../view/frame.js";
import { share, shareText } from "../view/share.js";
import { sit } from "../view/sitting.js";
import { veiled } from "../view/tiles.js";
import { capitals, fold, isWord, letters } from "../words/text.js";

/** @typedef {{start: string, end: string, round: number}} Pair */
/** What the player last asked for, and the pair that they were dealt. @typedef {{length?: string, difficulty?: string, pair?: Pair}} Taste */

const { offers } = site.practice;
const chooser = one("choosing", HTMLDialogElement);
const wishes = one("wishes", HTMLFormElement);
const nextTurn = turns();
/** What the share button sends: the puzzle, with nothing of how the game is going. */
let dare = "";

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
    const isPlayed =
      graph.has(word, graph.mask("accepted")) && graph.ratingOf(word)?.label !== "blocked";
    if (!isPlayed) return say(`pair.bad_${place}`);
  }
  if (parOf(graph, start, end)) return "";
  const [from, to] = [start, end].map((word) => capitals(veiled(graph, word)));
  return say("pair.no_ladder", { start: from, end: to });
}

/** @param {Pair} pair */
const fieldsOf = ({ start, end, round }) => ({
  from: start,
  to: end,
  round: round > 1 ? String(round) : "",
});

/** @param {Pair} pair @param {typeof addToHistory} name How the address comes to name it. */
async function begin(pair, name) {
  const isLatest = nextTurn();
  const { start, end } = pair;
  const count = letters(start).length;
  const [graph, pool, day] = await Promise.all([graphOf(count), poolOf(count), puzzleOn(today())]);
  if (!isLatest()) return;
  name(fieldsOf(pair));
  if (day && [start, end].every((word) => word === day.start || word === day.end)) {
    if (!isFinished({ date: today(), start: day.start, end: day.end })) {
      return showNotice(
        say("notice.is_daily"),
        say("notice.is_daily_why"),
        linkButton(say("daily.today"), "./", "primary"),
      );
    }
  }
  const isThis = (/** @type {string[]} */ [a, b]) => a === start && b === end;
  const difficulty = Object.keys(pool).find((name) => pool[name].some(isThis));
  const dealt =
    savedGame(pair)?.dealt ?? (taste().pair?.start === start && taste().pair?.end === end);
  const facts = [say("letters", { count }), difficulty && say(`difficulty.${difficulty}`)];
  part("heading").textContent = say(dealt ? "menu.practice" : "practice.challenge");
  part("subheading").textContent = facts.filter(Boolean).join(" · ");
  const puzzle = {
    name: say("share.pair", { title: site.title, start: capitals(start), end: capitals(end) }),
    caption: Object.values(pool).flat().find(isThis)?.[2],
    link: linkTo("practice.html", { from: start, to: end }),
  };
  dare = shareText(
    say("share.dare", { name: puzzle.name, count: parOf(graph, start, end) ?? 0 }),
    puzzle,
  );
  sit({
    ...puzzle,
    id: { ...pair, dealt },
    graph,
    onward: () => [
      button(
        say("practice.again"),
        guarded(() => begin(afresh(pair), addToHistory)),
      ),
      button(say("practice.next"), dealNext, "primary"),
    ],
  });
  scrollTo(0, 0);
}

/** Deal a pair that the player has not met, a related one for choice; or else any but the last. */
async function deal() {
  const { length, difficulty } = onOffer(taste());
  const all = (await poolOf(length))[difficulty];
  const last = taste().pair;
  const others = all.filter(([start, end]) => start !== last?.start || end !== last.end);
  const unmet = others.filter(([start, end]) => !savedGame({ start, end }));
  // Half of the deals are open to any pair, so that passing over related ones leads somewhere new.
  const related = Math.random() < 0.5 ? unmet.filter(([, , caption]) => caption) : [];
  const hand = [related, unmet, others].find((some) => some.length) ?? all;
  const [start, end] = hand[Math.floor(Math.random() * hand.length)];
  const pair = afresh({ start, end, round: 1 });
  write("taste", isTaste, { pair });
  return pair;
}

/** Return a pair in its first round that is not over. @param {Pair} pair @returns {Pair} */
const afresh = (pair) => (isFinished(pair) ? afresh({ ...pair, round: pair.round + 1 }) : pair);

const dealNext = guarded(async () => begin(await deal(), addToHistory));

/** Begin a link's pair, but ask first if that would spell a veiled word. @param {Pair} pair */
async function beginLinked(pair) {
  const graph = await graphOf(letters(pair.start).length);
  const opened = () => begin(pair, keepInAddress);
  const isVeiled = [pair.start, pair.end].some((word) => graph.ratingOf(word)?.veiled);
  if (!isVeiled || savedGame(pair)) return opened();
  const ask = button(say("ladder.unveil"), guarded(opened), "primary");
  showNotice(say("practice.challenge"), say("ladder.veiled"), ask);
}

const open = guarded(async () => {
  chooser.close();
  const field = addressFields();
  const [start, end] = [field("from"), field("to")];
  if (start || end) {
    // No link of ours has a goal shorter than its start, unless some of it has been lost.
    const isCut = !start || letters(end).length < letters(start).length;
    const problem = isCut ? say("link.damaged") : await flaw(start, end);
    if (problem) throw new LinkError(problem);
    const round = /^[1-9]\d{0,5}$/.test(field("round")) ? Number(field("round")) : 1;
    return beginLinked({ start, end, round });
  }
  const { pair } = taste();
  const isOpen = pair && !isFinished(pair) && !(await flaw(pair.start, pair.end));
  return begin(isOpen ? pair : await deal(), keepInAddress);
});

/** List the games that were left for another. */
function showUnfinished() {
  const links = savedGames("practice").flatMap(({ start, end, round = 1, state, ladder }) => {
    const href = linkTo("", fieldsOf({ start, end, round }));
    if (state !== "playing" || href === location.hash) return [];
    const pair = say("practice.pair", { start: capitals(start), end: capitals(end) });
    const moves = el("span", { class: "note" }, say("moves", { count: ladder.length - 1 }));
    return el("a", { class: "chip", href }, pair, " ", moves);
  });
  fill(part("unfinished-games"), ...links);
  part("unfinished").hidden = !links.length;
}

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
  showUnfinished();
  fill(part("own-problem"));
  chooser.showModal();
});
part("share").addEventListener("click", async () => {
  fill(part("shared"));
  await share(dare, part("shared"));
  if (part("shared").hasChildNodes()) one("sharing", HTMLDialogElement).showModal();
});
part("own-pair").addEventListener("input", () => fill(part("own-problem")));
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
  await begin(afresh({ start, end, round: 1 }), addToHistory);
  part("message").append(" ", say("practice.send"));
});
part("own-pair").addEventListener("submit", (event) => {
  event.preventDefault();
  setOwnPair();
});
addEventListener("hashchange", open);
open();
