/** Drawing a clued game: its seven rows in the player's order, and the chosen row's clue. */

import { captionWith } from "../play/clued-days.js";
import { say } from "../say.js";
import { capitals, changedPositions, faces, letters } from "../words/text.js";
import { classes, el, fill, part, spoken } from "./dom.js";
import { inText } from "./tiles.js";

/** @import { CluedGame } from "../play/clued-game.js" */
/** @import { CluedRow } from "./clued-row.js" */

/**
 * @param {CluedGame} game
 * @param {Map<string, CluedRow>} rows By their words.
 * @param {string} chosen
 */
export function drawCluedBoard(game, rows, chosen) {
  const { stage, rows: words } = game;
  for (const [place, word] of words.entries()) {
    const isEnd = game.ends.includes(word);
    const canMove = !isEnd && stage !== "ends";
    rows.get(word)?.draw({
      label: rowLabel(game, word),
      isChosen: word === chosen,
      isFound: game.isFound(word),
      isLocked: isEnd && stage !== "ends",
      given: game.lettersGiven(word),
      changed: linkBetween(game, words[place - 1], word),
      moves: canMove ? { up: place > 1, down: place < words.length - 2 } : null,
    });
  }
  arrange(words.flatMap((word) => rows.get(word)?.element ?? []));
  part("playing").dataset.stage = stage;
  part("board").style.setProperty("--letters", String(letters(chosen).length));
  fill(part("clue"), ...clueOnShow(game, chosen));
  rows.get(chosen)?.element.scrollIntoView({ block: "nearest" });
}

/**
 * Put the rows in order. The one with the focus stays where it is, since moving it would lose that.
 * @param {HTMLElement[]} elements
 */
function arrange(elements) {
  const list = part("rows");
  if (elements.every((element, place) => element === list.children[place])) {
    return;
  }
  const focused = elements.findIndex((element) => element.contains(document.activeElement));
  if (focused === -1) {
    fill(list, ...elements);
    return;
  }
  elements[focused].before(...elements.slice(0, focused));
  elements[focused].after(...elements.slice(focused + 1));
}

/**
 * Return the one position at which two words differ, if both are found and they link; or else [].
 * @param {CluedGame} game
 * @param {string | undefined} above
 * @param {string} word
 */
function linkBetween(game, above, word) {
  if (above === undefined || !game.isFound(above) || !game.isFound(word)) {
    return [];
  }
  const changed = changedPositions(above, word);
  return changed.length === 1 ? changed : [];
}

/**
 * Return what the panel under the board says.
 * @param {CluedGame} game
 * @param {string} chosen
 */
function clueOnShow(game, chosen) {
  if (game.stage === "order") {
    return [say("clued.order_task")];
  }
  if (game.stage === "clues") {
    return [game.clueOf(chosen)];
  }
  return captionWith(game.puzzle, (end) => {
    if (game.isFound(end)) {
      return inText(end);
    }
    const kind = classes({ blank: true, chosen: end === chosen });
    return el("span", { class: kind }, spoken(say("clued.blank")));
  });
}

/**
 * Return all that a screen reader should say of a row: its place, its clue and how it stands.
 * @param {CluedGame} game
 * @param {string} word
 */
export function rowLabel(game, word) {
  const isEnd = game.ends.includes(word);
  if (isEnd && game.stage !== "ends") {
    return say("clued.locked");
  }
  const sentences = [isEnd ? endLabel(game, word) : rungLabel(game, word)];
  if (game.isFound(word)) {
    sentences.push(say("clued.spelt", { word: capitals(word), spelling: spelling(word) }));
    sentences.push(linksInWords(game, word));
  } else {
    sentences.push(`${say("letters", { count: letters(word).length })}.`);
    sentences.push(givenInWords(game, word));
  }
  return sentences.join(" ").trim();
}

/**
 * @param {CluedGame} game
 * @param {string} rung
 */
function rungLabel(game, rung) {
  const place = game.progress.ladder.indexOf(rung) + 1;
  return say("clued.rung", { place, clue: game.clueOf(rung) });
}

/**
 * @param {CluedGame} game
 * @param {string} end
 */
function endLabel(game, end) {
  const isStart = end === game.puzzle.start;
  const neighbour = capitals(isStart ? game.rungs[0] : game.rungs[game.rungs.length - 1]);
  const shown = (/** @type {string} */ each) => (game.isFound(each) ? each : say("clued.blank"));
  const caption = captionWith(game.puzzle, shown).join("");
  return say(isStart ? "clued.first_end" : "clued.second_end", { neighbour, caption });
}

/** @param {string} text */
const spelling = (text) => faces(text).join(" ");

/**
 * Say which of the words above and below a found word it links to. It is "" if there is neither.
 * @param {CluedGame} game
 * @param {string} word
 */
export function linksInWords(game, word) {
  const { rows } = game;
  const place = rows.indexOf(word);
  const beside = [rows[place - 1], rows[place + 1]];
  return beside
    .filter((other) => linkBetween(game, other, word).length > 0)
    .map((other) => say("clued.links", { word: capitals(other) }))
    .join(" ");
}

/**
 * Say which letters of a word hints have given. It is "" if there are none.
 * @param {CluedGame} game
 * @param {string} word
 */
export function givenInWords(game, word) {
  const given = game.lettersGiven(word).join("");
  return given ? say("clued.begins", { spelling: spelling(given) }) : "";
}
