/** A result in plain words, which spoil nothing and read well aloud. */

import { counted } from "../words/text.js";
import { overPar } from "./history.js";

/** @import { SavedGame } from "./history.js" */

/** Return, say, "6 moves, 1 over par, with 2 hints". @param {SavedGame} game */
export function score(game) {
  const against = overPar(game) ? `${overPar(game)} over par` : "on par";
  const help = game.hints ? counted(game.hints, "hint") : "no hints";
  return `${counted(game.ladder.length - 1, "move")}, ${against}, with ${help}`;
}

/** @param {string} name What the puzzle is called. @param {SavedGame} game @param {string} link */
export function shareLine(name, game, link) {
  const result =
    game.state === "won" ? `solved in ${score(game)}` : `this one beat me. Par is ${game.par}`;
  return `${name}: ${result}.\n${new URL(link, location.href)}`;
}
