/** What follows a game: the score, a line to share, the review of each move, and a best route. */

import { overPar } from "../play/history.js";
import { score, shareLine } from "../play/share.js";
import { capitals, counted } from "../words/text.js";
import { rungTiles } from "./board.js";
import { button, el, spoken } from "./dom.js";
import { spread, totals } from "./statistics.js";
import { definedLadder, inText, railed, veiled } from "./tiles.js";

/** @import { Game, ReviewedMove } from "../play/game.js" */
/** @import { SavedGame } from "../play/history.js" */
/** @import { Sitting } from "./sitting.js" */

/** Return the parts of the result. @param {Game} game @param {SavedGame} saved @param {Sitting} sitting */
export function resultParts(game, saved, sitting) {
  const kind = saved.date ? "daily" : "practice";
  const outcome =
    saved.state === "won"
      ? ` in ${score(saved)}.`
      : ` takes ${counted(saved.par, "move")}. Here is how.`;
  const copied = el("div", { class: "note copied", role: "status" });
  const line = shareLine(sitting.name, saved, sitting.link);
  const best = game.solution();
  return [
    el(
      "div",
      { class: "verdict" },
      el("h2", { id: "verdict", tabindex: -1 }, verdict(saved)),
      el("p", {}, inText(game.start), " to ", inText(game.end), outcome),
      el(
        "p",
        { class: "actions" },
        button(
          saved.date ? "Share result" : "Challenge a friend",
          () => share(line, copied),
          saved.date ? "primary" : "",
        ),
        ...sitting.onward(),
      ),
      copied,
    ),
    el(
      "div",
      { class: "columns" },
      game.moves > 0 && section("Your ladder", ...review(game)),
      best.length > 0 && section("A best route", definedLadder(game.graph, best)),
    ),
    el(
      "div",
      { class: "record card" },
      section(saved.date ? "Your record" : "Your practice", totals(kind), spread(kind, saved)),
    ),
  ];
}

/** @param {string} heading @param {(Node | false)[]} content */
const section = (heading, ...content) => el("section", {}, el("h3", {}, heading), ...content);

/** @param {SavedGame} saved */
function verdict(saved) {
  if (saved.state !== "won") return "That one got away";
  if (!overPar(saved)) return saved.hints ? "Right on par" : "Perfect!";
  return ["So close to par", "Nicely climbed"][overPar(saved) - 1] ?? "You got there";
}

/** @param {Game} game */
function review(game) {
  const { ladder } = game.progress;
  const judged = game.review();
  const rungs = ladder.map((word, move) =>
    el(
      "li",
      {},
      el("span", { class: "rung" }, rungTiles(ladder, move, game.end), spoken(word)),
      el("span", { class: "gloss" }, ...(move ? judgement(game, judged[move - 1]) : [])),
    ),
  );
  const rest = game.progress.state === "given_up" ? game.rest() : [];
  return [
    railed(game.graph.length, rungs),
    rest.length > 0 &&
      el("p", { class: "note rest" }, "The best way on was ", route(game, rest), "."),
  ];
}

/** @param {Game} game @param {ReviewedMove} move */
function judgement(game, { lost, best }) {
  if (lost === 0) return [el("b", { class: "good" }, "Best move")];
  const cost = el(
    "b",
    { class: "poor" },
    lost === null ? "Dead end" : `Lost ${counted(lost, "move")}`,
  );
  return best.length ? [cost, el("br"), "Better: ", route(game, best.slice(1))] : [cost];
}

/** @param {Game} game @param {string[]} words */
const route = (game, words) =>
  el(
    "span",
    { translate: "no" },
    words.map((word) => capitals(veiled(game.graph, word))).join(", "),
  );

/** Share by the phone's own sheet, or else copy, or else show the line to be copied. @param {string} text @param {HTMLElement} status */
async function share(text, status) {
  try {
    if ("share" in navigator && matchMedia("(pointer: coarse)").matches)
      return await navigator.share({ text });
    await navigator.clipboard.writeText(text);
    status.replaceChildren("Copied, ready to paste:", el("samp", {}, text));
  } catch (error) {
    if (error instanceof DOMException && error.name === "AbortError") return;
    status.replaceChildren("Copy this to share it:", el("samp", {}, text));
  }
}
