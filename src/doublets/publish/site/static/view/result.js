/** What follows a game: the score, a line to share, the review of each move, and a best route. */

import { isRare } from "../play/game.js";
import { isEverydayBest, overPar } from "../play/history.js";
import { said, say } from "../say.js";
import { rungTiles } from "./board.js";
import { button, el, spoken } from "./dom.js";
import { share, shareText } from "./share.js";
import { showRecord } from "./statistics.js";
import { concealed, definedLadder, inText, railed } from "./tiles.js";

/** @import { Game, ReviewedMove } from "../play/game.js" */
/** @import { SavedGame } from "../play/history.js" */
/** @import { Sitting } from "./sitting.js" */

/** Return the parts of the result. @param {Game} game @param {SavedGame} saved @param {Sitting} sitting */
export function resultParts(game, saved, sitting) {
  const kind = saved.date ? "daily" : "practice";
  const ends = { start: inText(game.start), end: inText(game.end) };
  const copied = el("div", { class: "note copied", role: "status" });
  const line = score("share", saved, { name: sitting.name }).join("");
  const send = () => share(shareText(line, sitting), copied);
  /** @type {(Node | false)[]} */
  const ladders = [game.moves > 0 && review(game), bestRoute(game)];
  return [
    el(
      "div",
      { class: "verdict" },
      el("h2", { id: "verdict", tabindex: -1 }, say(`verdict.${verdict(saved)}`)),
      el("p", {}, ...score("result", saved, ends)),
      el(
        "p",
        { class: "actions" },
        saved.date
          ? button(say("share.result"), send, "primary")
          : button(say("share.challenge"), send),
        ...sitting.onward(),
      ),
      copied,
    ),
    el("div", { class: "columns" }, ...(saved.state === "won" ? ladders : ladders.reverse())),
    el(
      "div",
      { class: "record card" },
      section(
        `record.${kind}`,
        showRecord(el("div"), kind, saved),
        el("p", { class: "note rest" }, el("a", { href: "history.html" }, say("record.move"))),
      ),
    ),
  ];
}

/** @param {string} heading Its code. @param {(Node | false)[]} content */
const section = (heading, ...content) => el("section", {}, el("h3", {}, say(heading)), ...content);

/**
 * Return how a game went, in plain words that spoil nothing and read well aloud.
 * @param {"result" | "share"} voice @param {SavedGame} saved @param {Record<string, string | Node>} names
 */
function score(voice, saved, names) {
  const { par, hints, ladder } = saved;
  if (saved.state !== "won") return said(`${voice}.given_up`, { ...names, par, count: par });
  const fields = { ...names, count: ladder.length - 1, over: overPar(saved) };
  const help = hints ? say("result.hints", { count: hints }) : say("result.no_hints");
  const standing = isEverydayBest(saved) ? "everyday" : fields.over ? "over_par" : "on_par";
  return [...said(`${voice}.${standing}`, fields), " ", help];
}

/** @param {SavedGame} saved */
function verdict(saved) {
  if (saved.state !== "won") return "given_up";
  if (!overPar(saved)) return saved.hints ? "on_par" : "perfect";
  if (isEverydayBest(saved)) return "everyday";
  return ["one_over", "two_over"][overPar(saved) - 1] ?? "solved";
}

/** @param {Game} game */
function bestRoute(game) {
  const best = game.solution();
  if (!best.length) return false;
  return section(
    "result.best",
    definedLadder(game.graph, best, game.progress.ladder),
    best.length - 1 > game.par && el("p", { class: "note rest" }, say("result.longer")),
  );
}

/** @param {Game} game */
function review(game) {
  const { ladder, state } = game.progress;
  const judged = game.review();
  const rungs = ladder.map((word, move) =>
    el(
      "li",
      {},
      el("span", { class: "rung" }, rungTiles(ladder, move, game.end), spoken(word)),
      el("span", { class: "gloss" }, ...(move ? judgement(game, judged[move - 1]) : [])),
    ),
  );
  const rest = state === "given_up" ? game.rest() : [];
  return section(
    "board.name",
    railed(game.graph.length, rungs),
    rest.length > 0 &&
      el("p", { class: "note rest" }, ...said("result.rest", { ladder: route(game, rest) })),
  );
}

/** @param {Game} game @param {ReviewedMove} move */
function judgement(game, { after, lost, best, fewest }) {
  const trouble = lost !== null ? "lost" : fewest === null ? "still_dead_end" : "dead_end";
  const cost =
    lost === 0
      ? el("b", { class: "good" }, say("review.on_course"))
      : el("b", { class: "poor" }, say(`review.${trouble}`, { count: lost ?? 0 }));
  const rare = isRare(game.graph, after) && el("span", { class: "tag" }, say("ladder.rare"));
  const advice = best.length - 1 === fewest ? "review.best" : "review.good";
  return [
    el("span", { class: "remark" }, cost, rare && " ", rare),
    lost !== 0 &&
      best.length > 0 &&
      el("span", { class: "remark" }, ...said(advice, { ladder: route(game, best.slice(1)) })),
  ];
}

/** Return words in a line, the rare ones marked and the veiled ones hidden. @param {Game} game @param {string[]} words */
function route({ graph, progress, end }, words) {
  const shown = words.map((word) => {
    const isKnown = word === end || progress.ladder.includes(word);
    if (graph.ratingOf(word)?.veiled && !isKnown) return [concealed(word)];
    return isRare(graph, word) ? said("result.rare_word", { word: inText(word) }) : [inText(word)];
  });
  return el("span", {}, ...shown.flatMap((pieces, at) => (at ? [", ", ...pieces] : pieces)));
}
