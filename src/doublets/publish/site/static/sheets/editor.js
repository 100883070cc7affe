/** The dialog in which a teacher swaps one row's word, or writes its clue. */

import { say } from "../say.js";
import { el, fill, one, part } from "../view/dom.js";
import { isMove, RULES } from "../words/moves.js";
import { letters } from "../words/text.js";
import { facts, stockFor } from "./stock.js";

/** @import { Draft } from "./draft.js" */
/** @import { Paper } from "./paper.js" */

const MOST_OFFERED = 24;

const dialog = one("editor", HTMLDialogElement);
const field = one("clue", HTMLInputElement);

/**
 * Return the rules that a draft's ladders may use.
 * @param {Draft} draft
 */
function rulesOf(draft) {
  if (draft.source === "week") {
    return draft.allow;
  }
  if (draft.source === "level") {
    return facts.levels[draft.level].allow;
  }
  return RULES;
}

/**
 * Return the words that could stand in a row, plainest first.
 * @param {Draft} draft
 * @param {string[]} ladder
 * @param {number} row
 */
async function alternatives(draft, ladder, row) {
  const allow = rulesOf(draft);
  const beside = [ladder[row - 1], ladder[row + 1]].filter(Boolean);
  const stock = await stockFor([letters(beside[0]).length], allow, 1);
  const used = new Set(draft.ladders.flat());
  return stock
    .near(beside[0])
    .filter((word) => !used.has(word) && beside.every((other) => isMove(word, other, allow)))
    .slice(0, MOST_OFFERED);
}

/**
 * Open the dialog. Each edit is made to the paper's draft, and then `changed` is awaited.
 * @param {Paper} paper
 * @param {number} place
 * @param {number} row
 * @param {() => Promise<void>} changed
 */
export async function editRow(paper, place, row, changed) {
  const { draft, shown } = paper;
  const ladder = draft.ladders[place];
  const word = ladder[row];
  const chips = (await alternatives(draft, ladder, row)).map((other) => {
    const click = () => {
      ladder[row] = other;
      dialog.close();
    };
    return el("button", { type: "button", class: "chip", translate: "no", click }, shown(other));
  });
  fill(part("swap-label"), say("maker.swap", { word: shown(word) }));
  if (chips.length > 0) {
    fill(part("swaps"), ...chips);
  } else {
    fill(part("swaps"), el("span", {}, say("maker.no_swap")));
  }
  fill(part("clue-label"), say("maker.clue", { word: shown(word) }));
  const takesClue = paper.hasClues && row > 0 && paper.written.includes(word);
  part("clue-field").hidden = !takesClue;
  field.value = paper.clue(word);
  field.oninput = () => {
    const otherClues = draft.clues.filter(([other]) => other !== word);
    draft.clues = [...otherClues, [word, field.value.trim()]];
  };
  part("remove").onclick = () => {
    draft.ladders.splice(place, 1);
    dialog.close();
  };
  dialog.onclose = async () => {
    await changed();
    // The row that had the focus has been drawn again.
    const redrawn = document.getElementById(`row-${place + 1}-${row}`) ?? part("preview");
    redrawn.focus();
  };
  dialog.showModal();
}
