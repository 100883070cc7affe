/** The board of a game in play: the rungs so far, the word being typed, and the goal. */

import { say } from "../say.js";
import { newPositions } from "../words/moves.js";
import { changedPositions, directionOf, faces, letters } from "../words/text.js";
import { classes, el, fill, part, spoken } from "./dom.js";
import { tiles } from "./tiles.js";

/** @import { Game } from "../play/game.js" */
/** @import { Entry } from "./entry.js" */

/** The most empty rungs that are drawn between the word being typed and the goal. */
const MOST_AHEAD = 8;

/**
 * Return a rung's tiles, with the changed letter and those that match the goal marked.
 * @param {string[]} ladder
 * @param {number} move
 * @param {string} end
 */
export function rungTiles(ladder, move, end) {
  const changed = newPositions(ladder, move);
  const wrong = changedPositions(ladder[move], end);
  return tiles(ladder[move], (at) =>
    classes({ given: move === 0, changed: changed.includes(at), match: !wrong.includes(at) }),
  );
}

/**
 * Return what a rung's marks say, for someone who cannot see them.
 * @param {string[]} ladder
 * @param {number} move
 * @param {string} end
 */
export function rungInWords(ladder, move, end) {
  const word = ladder[move];
  const count = letters(word).length - changedPositions(word, end).length;
  const fields = { word, spelling: faces(word).join(" "), count };
  if (move === 0) {
    return say("board.start_aloud", fields);
  }
  const [changed] = newPositions(ladder, move);
  return say("board.move_aloud", { ...fields, move, position: changed + 1 });
}

/**
 * @typedef {object} BoardOptions
 * @property {boolean} fresh Whether the last rung has just been played, and so is animated.
 * @property {number | null} hinted The position that a hint has named.
 * @property {(position: number) => void} pick What to call when a tile of the last rung is chosen.
 */

/** @param {string} text */
const margin = (text) => el("span", { class: "margin", "aria-hidden": "true" }, text);

/**
 * @param {Game} game
 * @param {number} move
 * @param {BoardOptions} options
 */
function playedRung(game, move, { fresh, hinted, pick }) {
  const { ladder, state } = game.progress;
  const row = rungTiles(ladder, move, game.end);
  const isLast = move === game.moves;
  if (isLast && !game.over) {
    row.classList.add("here");
    for (const [at, tile] of [...row.children].entries()) {
      tile.classList.toggle("hinted", at === hinted);
      tile.addEventListener("click", () => pick(at));
    }
  }
  const number = margin(move === 0 ? say("board.start") : String(move));
  const rung = el(
    "li",
    { class: "step" },
    number,
    row,
    spoken(rungInWords(ladder, move, game.end)),
  );
  if (isLast && fresh) {
    rung.classList.add(state === "won" ? "victory" : "fresh");
  }
  return rung;
}

/**
 * @param {Game} game
 * @param {BoardOptions} options
 */
export function drawBoard(game, options) {
  const rungs = game.progress.ladder.map((_, move) => playedRung(game, move, options));
  fill(part("rungs"), ...rungs);
  const wrong = changedPositions(game.here, game.end);
  fill(
    part("goal"),
    margin(say("board.goal")),
    tiles(game.end, (at) => classes({ given: true, match: !wrong.includes(at) })),
    spoken(say("board.goal_aloud", { word: game.end, spelling: faces(game.end).join(" ") })),
  );
  // The rungs that par leaves between the word being typed and the goal.
  const ahead = Math.min(MOST_AHEAD, Math.max(0, game.par - game.moves - 2));
  fill(part("ahead"), ...Array.from({ length: ahead }, () => el("span")));
  part("draft-number").textContent = String(game.moves + 1);
  part("board").style.setProperty("--letters", String(game.graph.length));
  part("board").classList.toggle("long", game.graph.length > 6);
  for (const id of ["draft", "ahead", "goal"]) {
    part(id).hidden = game.over;
  }
}

/**
 * Draw the word being typed. Its tiles are reused, so that their animations do not restart.
 * @param {Game} game
 * @param {Entry} entry
 * @param {number | null} hinted
 */
export function drawDraft(game, entry, hinted) {
  const typed = faces(entry.word);
  const row = part("draft-tiles");
  row.dir = directionOf(game.start);
  entry.field.dir = row.dir;
  while (row.children.length > game.graph.length) {
    row.lastElementChild?.remove();
  }
  while (row.children.length < game.graph.length) {
    row.append(el("span"));
  }
  for (const [at, tile] of [...row.children].entries()) {
    const face = typed[at] ?? "";
    tile.className = classes({
      tile: true,
      typed: face !== "",
      empty: face === "",
      next: at === entry.cursor,
      hinted: at === hinted,
    });
    tile.textContent = face;
  }
}

/**
 * Return the box of the typed row that lies at a distance across the screen, or -1.
 * @param {number} x
 */
export const boxAt = (x) =>
  [...part("draft-tiles").children].findIndex((tile) => {
    const { left, right, width } = tile.getBoundingClientRect();
    const slack = width / 20; // covers the gap between two tiles
    return left - slack <= x && x <= right + slack;
  });

export function scrollToDraft() {
  part("board").scrollTo(0, part("board").scrollHeight);
}

export function shakeDraft() {
  part("draft-tiles").classList.remove("refused");
  part("draft-tiles").getBoundingClientRect(); // forces a layout, which restarts the animation
  part("draft-tiles").classList.add("refused");
}
