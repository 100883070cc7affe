/** The dialog in which a teacher swaps one row's word, or writes its clue. */

import { say } from "../say.js";
import { el, fill, one, part } from "../view/dom.js";
import { RULES } from "../words/rules.js";
import { letters } from "../words/text.js";
import { LEVELS } from "./levels.js";
import { links } from "./moves.js";
import { stockFor } from "./stock.js";

/** @import { Draft } from "./draft.js" */
/** @import { Paper } from "./paper.js" */

const MOST_OFFERED = 24;

const dialog = one("editor", HTMLDialogElement);
const field = one("clue", HTMLInputElement);

/** Return the words that could stand in a row, plainest first. @param {Draft} draft @param {string[]} ladder @param {number} row */
async function alternatives(draft, ladder, row) {
  const rules = { week: draft.allow, level: LEVELS[draft.level].allow };
  const allow = draft.source === "week" || draft.source === "level" ? rules[draft.source] : RULES;
  const beside = [ladder[row - 1], ladder[row + 1]].filter(Boolean);
  const stock = await stockFor([letters(beside[0]).length], allow, 1);
  const used = new Set(draft.ladders.flat());
  return stock
    .near(beside[0])
    .filter((word) => !used.has(word) && beside.every((other) => links(word, other, allow)))
    .slice(0, MOST_OFFERED);
}

/**
 * Open the dialog. Each edit is made to the paper's draft, and then `changed` is awaited.
 * @param {Paper} paper @param {number} place @param {number} row @param {() => Promise<void>} changed
 */
export async function editRow(paper, place, row, changed) {
  const { draft, shown } = paper;
  const ladder = draft.ladders[place];
  const word = ladder[row];
  const finish = (/** @type {() => void} */ edit) => () => {
    edit();
    dialog.close();
  };
  const chips = (await alternatives(draft, ladder, row)).map((other) => {
    const click = finish(() => ladder.splice(row, 1, other));
    return el("button", { type: "button", class: "chip", translate: "no", click }, shown(other));
  });
  fill(part("swap-label"), say("maker.swap", { word: shown(word) }));
  fill(part("swaps"), ...(chips.length ? chips : [el("span", {}, say("maker.no_swap"))]));
  fill(part("clue-label"), say("maker.clue", { word: shown(word) }));
  part("clue-field").hidden = !paper.hasClues || !paper.written.includes(word) || !row;
  field.value = paper.clue(word);
  field.oninput = () => {
    draft.clues = [...draft.clues.filter(([other]) => other !== word), [word, field.value.trim()]];
  };
  part("remove").onclick = finish(() => draft.ladders.splice(place, 1));
  dialog.onclose = async () => {
    await changed();
    // The row that had the focus has been drawn again.
    (document.getElementById(`row-${place + 1}-${row}`) ?? part("preview")).focus();
  };
  dialog.showModal();
}
