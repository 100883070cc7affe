/** Practice and challenges. The address names the pair, so any puzzle here can be sent on. */

import { addressFields, addToHistory, keepInAddress, LinkError, linkTo } from "../address.js";
import { onNewDayOrBuild } from "../play/builds.js";
import { today } from "../play/dates.js";
import { parOf } from "../play/game.js";
import { isFinished, savedGame, savedGames, saveGame } from "../play/history.js";
import { isForgetful, read, write } from "../play/store.js";
import { say } from "../say.js";
import { graphOf, LoadError, poolOf, puzzleOn, site } from "../site.js";
import { button, choose, chosen, el, fill, linkButton, one, part } from "../view/dom.js";
import { guarded, showNotice, turns } from "../view/frame.js";
import { share, shareText } from "../view/share.js";
import { sit } from "../view/sitting.js";
import { veiled } from "../view/tiles.js";
import { didYouMean, otherSpellings } from "../words/spellings.js";
import { capitals, fold, isWord, letters } from "../words/text.js";

/** @import { SavedGame } from "../play/history.js" */
/** @typedef {{start: string, end: string, round: number}} Pair */
/**
 * What the player last asked for, and the pair that they were dealt.
 * @typedef {{length?: string, difficulty?: string, pair?: Pair}} Taste
 */

const { offers } = site.practice;
const chooser = one("choosing", HTMLDialogElement);
const wishes = one("wishes", HTMLFormElement);
const nextTurn = turns();
/** What the share button sends: the puzzle, with nothing of how the game is going. */
let dare = "";

/**
 * @param {any} record
 * @returns {record is Taste}
 */
function isTaste(record) {
  if (record.pair === undefined) {
    return true;
  }
  const { start, end, round } = record.pair;
  return typeof start === "string" && typeof end === "string" && Number.isSafeInteger(round);
}

const taste = () => read("taste", isTaste) ?? {};

/**
 * Return the length and difficulty to deal: those asked for if they are on offer, or else the usual
 * ones.
 * @param {Taste} asked
 */
function onOffer(asked) {
  const length =
    Object.keys(offers).find((each) => each === asked.length) ?? String(site.usualLength);
  const offered = offers[length];
  const difficulty = offered.find((each) => each === asked.difficulty) ?? offered[0];
  return { length, difficulty };
}

/**
 * Return why two words make no puzzle, or "" if they make one.
 * @param {string} start
 * @param {string} end
 */
async function flaw(start, end) {
  if (!isWord(start) || !isWord(end)) {
    return say("pair.not_words");
  }
  const count = letters(start).length;
  if (count !== letters(end).length) {
    return say("pair.lengths");
  }
  if (start === end) {
    return say("pair.same");
  }
  if (!site.lengths.includes(count)) {
    return say("pair.no_length", { count });
  }
  const graph = await graphOf(count);
  for (const [place, word] of Object.entries({ start, end })) {
    // The message does not quote the word, so that a link cannot put its own text on the page.
    const isPlayed =
      graph.has(word, graph.mask("accepted")) && graph.ratingOf(word)?.label !== "blocked";
    if (!isPlayed) {
      const question = didYouMean(otherSpellings(graph, word, graph.mask("accepted")));
      return `${say(`pair.bad_${place}`)} ${question}`.trim();
    }
  }
  if (parOf(graph, start, end)) {
    return "";
  }
  const shown = (/** @type {string} */ word) => capitals(veiled(graph, word));
  return say("pair.no_ladder", { start: shown(start), end: shown(end) });
}

/**
 * Return a pair as the fields of a link.
 * @param {Pair} pair
 */
const fieldsOf = ({ start, end, round }) => ({
  from: start,
  to: end,
  round: round > 1 ? String(round) : "",
});

/**
 * Say whether a pair, either way round, is today's puzzle and the player has yet to finish that.
 * @param {Pair} pair
 * @param {import("../site.js").Puzzle | undefined} day
 */
function spoilsToday({ start, end }, day) {
  if (!day) {
    return false;
  }
  const ends = [day.start, day.end];
  const isTodays = ends.includes(start) && ends.includes(end);
  return isTodays && !isFinished({ date: today(), start: day.start, end: day.end });
}

/**
 * Return the difficulty and caption that a pool gives a pair. It has neither for a pair that it
 * lacks.
 * @param {Pair} pair
 * @param {Record<string, string[][]>} pool
 */
function lookUp(pair, pool) {
  for (const [difficulty, entries] of Object.entries(pool)) {
    for (const [start, end, caption] of entries) {
      if (start === pair.start && end === pair.end) {
        return { difficulty, caption };
      }
    }
  }
  return {};
}

/**
 * Say whether a pair is the one that practice dealt last.
 * @param {string} start
 * @param {string} end
 * @param {Taste} known
 */
const isLastDealt = (start, end, known) => known.pair?.start === start && known.pair.end === end;

/**
 * Put a pair's game on the page.
 * @param {Pair} pair
 * @param {typeof addToHistory} putInAddress Either `addToHistory` or `keepInAddress`.
 */
async function begin(pair, putInAddress) {
  const isLatest = nextTurn();
  const { start, end } = pair;
  const count = letters(start).length;
  const [graph, pool, day] = await Promise.all([graphOf(count), poolOf(count), puzzleOn(today())]);
  if (!isLatest()) {
    return;
  }
  putInAddress(fieldsOf(pair));
  if (spoilsToday(pair, day)) {
    const daily = linkButton(say("daily.today"), "index.html", "primary");
    showNotice(say("notice.is_daily"), say("notice.is_daily_why"), daily);
    return;
  }
  const { difficulty, caption } = lookUp(pair, pool);
  const dealt = savedGame(pair)?.dealt ?? isLastDealt(start, end, taste());
  const facts = [say("letters", { count })];
  if (difficulty) {
    facts.push(say(`difficulty.${difficulty}`));
  }
  part("heading").textContent = say(dealt ? "menu.practice" : "practice.challenge");
  part("subheading").textContent = facts.join(" · ");
  const name = say("share.pair", { title: site.title, start: capitals(start), end: capitals(end) });
  const link = linkTo("practice.html", { from: start, to: end });
  const par = parOf(graph, start, end) ?? 0;
  dare = shareText(say("share.dare", { name, count: par }), { caption, link });
  const playAgain = guarded(() => begin(afresh(pair), addToHistory));
  const onward = () => [
    button(say("practice.again"), playAgain),
    button(say("practice.next"), dealNext, "primary"),
  ];
  sit({ id: { ...pair, dealt }, graph, name, caption, link, onward });
  scrollTo(0, 0);
}

/**
 * Return the entries of a pool that the next deal chooses among. They are the first of these that
 * has any: related pairs that are new to the player, any new pairs, any but the last, and all.
 * @param {string[][]} all
 */
function candidates(all) {
  const known = taste();
  const others = all.filter(([start, end]) => !isLastDealt(start, end, known));
  const unmet = others.filter(([start, end]) => !savedGame({ start, end }));
  const related = unmet.filter(([, , caption]) => caption);
  // Only half of the deals prefer related pairs, so that a player who skips those meets others.
  if (related.length > 0 && Math.random() < 0.5) {
    return related;
  }
  if (unmet.length > 0) {
    return unmet;
  }
  return others.length > 0 ? others : all;
}

/**
 * Choose a pair, and remember it once all that it needs has loaded.
 * @param {Taste} asked
 */
async function deal(asked) {
  const { length, difficulty } = onOffer(asked);
  const [pool] = await Promise.all([poolOf(length), graphOf(Number(length))]);
  const choices = candidates(pool[difficulty]);
  const [start, end] = choices[Math.floor(Math.random() * choices.length)];
  const pair = afresh({ start, end, round: 1 });
  write("taste", isTaste, { pair });
  return pair;
}

/**
 * Return a pair in its first round that is not over.
 * @param {Pair} pair
 * @returns {Pair}
 */
function afresh(pair) {
  let { round } = pair;
  while (isFinished({ ...pair, round })) {
    round += 1;
  }
  return { ...pair, round };
}

/**
 * Return what `work` gives or, if its words do not load, what `otherwise` does.
 * @template Value
 * @param {Promise<Value>} work
 * @param {() => Value | Promise<Value>} otherwise
 */
async function ifLoaded(work, otherwise) {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof LoadError)) {
      throw error;
    }
    return otherwise();
  }
}

/** Deal to the player's taste, or else at the usual length, whose words are kept for offline play. */
const dealToTaste = () => ifLoaded(deal(taste()), () => deal({ ...taste(), length: undefined }));

const notLoaded = () => say("practice.not_loaded");

const dealNext = guarded(async () => begin(await dealToTaste(), addToHistory));

/**
 * Begin a link's pair, but ask first if that would spell a veiled word.
 * @param {Pair} pair
 */
async function beginLinked(pair) {
  const graph = await graphOf(letters(pair.start).length);
  const beginIt = () => begin(pair, keepInAddress);
  const isVeiled = [pair.start, pair.end].some((word) => graph.ratingOf(word)?.veiled);
  if (isVeiled && !savedGame(pair)) {
    const ask = button(say("ladder.unveil"), guarded(beginIt), "primary");
    showNotice(say("practice.challenge"), say("ladder.veiled"), ask);
  } else {
    await beginIt();
  }
}

/**
 * Return the pair that a link names. It throws a `LinkError` if that is no puzzle.
 * @param {(name: string) => string} field
 */
async function linkedPair(field) {
  const start = field("from");
  const end = field("to");
  // Every link of ours has two words of one length, unless text has been lost or added.
  const isWhole = [start, end].every(isWord) && letters(end).length === letters(start).length;
  const problem = isWhole ? await flaw(start, end) : say("link.damaged");
  if (problem) {
    throw new LinkError(problem);
  }
  const round = /^[1-9]\d{0,5}$/.test(field("round")) ? Number(field("round")) : 1;
  return { start, end, round };
}

/** Return the pair that was dealt last, if it can still be played, or else a new one. */
async function currentPair() {
  const { pair } = taste();
  if (!pair || isFinished(pair) || savedGame(pair)?.dismissed) {
    return dealToTaste();
  }
  // The site's words may have changed since.
  const problem = await ifLoaded(flaw(pair.start, pair.end), notLoaded);
  return problem ? dealToTaste() : pair;
}

const open = guarded(async () => {
  chooser.close();
  const field = addressFields();
  if (field("from") || field("to")) {
    await beginLinked(await linkedPair(field));
  } else {
    await begin(await currentPair(), keepInAddress);
  }
});

/** List the games that were left for another. */
function showUnfinished() {
  const rows = savedGames("practice")
    .filter((game) => game.state === "playing" && !game.dismissed && hashOf(game) !== location.hash)
    .map(unfinishedRow);
  fill(part("unfinished-games"), ...rows);
  part("unfinished").hidden = !rows.length;
}

/** @param {SavedGame} game */
const hashOf = ({ start, end, round = 1 }) => linkTo("", fieldsOf({ start, end, round }));

/**
 * Return a link to a game, and a button that takes it off the list. Its own link still opens it.
 * @param {SavedGame} game
 */
function unfinishedRow(game) {
  const pair = say("practice.pair", { start: capitals(game.start), end: capitals(game.end) });
  const moves = el("span", { class: "note" }, say("moves", { count: game.ladder.length - 1 }));
  const dismiss = () => {
    saveGame({ ...(savedGame(game) ?? game), dismissed: true });
    showUnfinished();
    const next = part("unfinished").hidden ? chooser : part("unfinished-heading");
    next.focus();
  };
  const label = say("practice.dismiss", { pair });
  const attributes = { type: "button", class: "round", title: label, "aria-label": label };
  return el(
    "span",
    { class: "left-game" },
    el("a", { class: "chip", href: hashOf(game) }, pair, " ", moves),
    el("button", { ...attributes, click: dismiss }, "×"),
  );
}

/**
 * Set the chooser's buttons, and disable the difficulties that the length lacks.
 * @param {Taste} asked
 */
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
  fill(part("wish-problem"));
  fill(part("own-problem"));
  chooser.showModal();
});
part("share").addEventListener("click", async () => {
  fill(part("shared"));
  await share(dare, part("shared"));
  if (part("shared").hasChildNodes()) {
    one("sharing", HTMLDialogElement).showModal();
  }
});
part("own-pair").addEventListener("input", () => fill(part("own-problem")));
wishes.addEventListener("change", () => showWishes(wished()));
const dealWished = guarded(async () => {
  const asked = wished();
  const pair = await ifLoaded(deal(asked), () => null);
  if (!pair) {
    fill(part("wish-problem"), notLoaded());
    return;
  }
  write("taste", isTaste, asked);
  chooser.close();
  await begin(pair, addToHistory);
});
wishes.addEventListener("submit", (event) => {
  event.preventDefault();
  dealWished();
});
const setOwnPair = guarded(async () => {
  const start = fold(one("own-start", HTMLInputElement).value.trim());
  const end = fold(one("own-end", HTMLInputElement).value.trim());
  const problem = await ifLoaded(flaw(start, end), notLoaded);
  part("own-problem").textContent = problem;
  if (problem) {
    return;
  }
  chooser.close();
  await begin(afresh({ start, end, round: 1 }), addToHistory);
  part("message").append(" ", say("practice.send"));
});
part("own-pair").addEventListener("submit", (event) => {
  event.preventDefault();
  setOwnPair();
});
// Practice has no day to turn over. Its address holds the game, so a reload keeps that if it is stored.
onNewDayOrBuild(
  () => {},
  () => {
    if (!isForgetful()) {
      location.reload();
    }
  },
);
addEventListener("hashchange", open);
open();
