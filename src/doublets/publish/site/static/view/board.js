/** The board of a game in play: the rungs so far, the word being typed, and the goal. */

import { say } from "../say.js";
import { changedPositions, directionOf, faces, letters } from "../words/text.js";
import { el, fill, part, spoken } from "./dom.js";
import { tiles } from "./tiles.js";

/** @import { Game } from "../play/game.js" */
/** @import { Entry } from "./entry.js" */

/** Return a rung's tiles, with the changed letter and those that match the goal marked. @param {string[]} ladder @param {number} move @param {string} end */
export function rungTiles(ladder, move, end) {
  const [changed] = move ? changedPositions(ladder[move - 1], ladder[move]) : [];
  const wrong = changedPositions(ladder[move], end);
  return tiles(ladder[move], (at) =>
    [!move && "given", at === changed && "changed", !wrong.includes(at) && "match"]
      .filter(Boolean)
      .join(" "),
  );
}

/** Return what a rung's marks say, for someone who cannot see them. @param {string[]} ladder @param {number} move @param {string} end */
export function rungInWords(ladder, move, end) {
  const word = ladder[move];
  const count = letters(word).length - changedPositions(word, end).length;
  const fields = { word, spelling: faces(word).join(" "), count };
  if (!move) return say("board.start_aloud", fields);
  const [changed] = changedPositions(ladder[move - 1], word);
  return say("board.move_aloud", { ...fields, move, position: changed + 1 });
}

/**
 * @param {Game} game @param {number} par
 * @param {{fresh: boolean, hinted: number | null, pick: (position: number) => void}} options
 */
export function drawBoard(game, par, { fresh, hinted, pick }) {
  const { ladder, state } = game.progress;
  const rungs = ladder.map((_, move) => {
    const row = rungTiles(ladder, move, game.end);
    const last = move === game.moves;
    if (last && !game.over) {
      row.classList.add("here");
      [...row.children].forEach((tile, at) => {
        tile.classList.toggle("hinted", at === hinted);
        tile.addEventListener("click", () => pick(at));
      });
    }
    const kind = last && fresh ? (state === "won" ? "victory" : "fresh") : "";
    const number = el(
      "span",
      { class: "margin", "aria-hidden": "true" },
      move ? String(move) : say("board.start"),
    );
    return el(
      "li",
      { class: `step ${kind}` },
      number,
      row,
      spoken(rungInWords(ladder, move, game.end)),
    );
  });
  fill(part("rungs"), ...rungs);
  const wrong = changedPositions(game.here, game.end);
  fill(
    part("goal"),
    el("span", { class: "margin", "aria-hidden": "true" }, say("board.goal")),
    tiles(game.end, (at) => (wrong.includes(at) ? "given" : "given match")),
    spoken(say("board.goal_aloud", { word: game.end, spelling: faces(game.end).join(" ") })),
  );
  // The rungs that par leaves between the word being typed and the goal.
  const ahead = Math.min(8, Math.max(0, par - game.moves - 2));
  fill(part("ahead"), ...Array.from({ length: ahead }, () => el("span")));
  part("draft-number").textContent = String(game.moves + 1);
  part("board").style.setProperty("--letters", String(game.graph.length));
  part("board").classList.toggle("long", game.graph.length > 6);
  for (const id of ["draft", "ahead", "goal"]) part(id).hidden = game.over;
}

/** @param {Game} game @param {Entry} entry @param {number | null} hinted */
export function drawDraft(game, entry, hinted) {
  const typed = entry.boxes.map((letter) => faces(letter)[0]);
  const row = part("draft-tiles");
  row.dir = entry.field.dir = directionOf(game.start);
  while (row.children.length > game.graph.length) row.lastElementChild?.remove();
  while (row.children.length < game.graph.length) row.append(el("span"));
  [...row.children].forEach((tile, at) => {
    const kinds = {
      tile: true,
      [typed[at] ? "typed" : "empty"]: true,
      next: at === entry.cursor,
      hinted: at === hinted,
    };
    tile.className = Object.keys(kinds)
      .filter((kind) => kinds[kind])
      .join(" ");
    tile.textContent = typed[at] ?? "";
  });
}

/** Return the box of the typed row that lies at a distance across the screen, or -1. @param {number} x */
export const boxAt = (x) =>
  [...part("draft-tiles").children].findIndex((tile) => {
    const { left, right, width } = tile.getBoundingClientRect();
    return left - width / 20 <= x && x <= right + width / 20;
  });

export function scrollToDraft() {
  part("board").scrollTo(0, part("board").scrollHeight);
}

export function shakeDraft() {
  part("draft-tiles").classList.remove("refused");
  part("draft-tiles").getBoundingClientRect(); // so that the animation starts again
  part("draft-tiles").classList.add("refused");
}
