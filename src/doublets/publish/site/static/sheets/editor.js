/** The dialog in which a teacher swaps one row's word, or writes its clue. */

import { say } from "../say.js";
import { el, fill, one, part } from "../view/dom.js";
import { isMove, RULES } from "../words/moves.js";
import { letters } from "../words/text.js";
import { canHead, isChildsMove } from "./chains.js";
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
 * Return the words that could stand in a row, plainest first. A week's sheet keeps to its rules.
 * @param {Paper} paper
 * @param {string[]} ladder
 * @param {number} row
 */
async function alternatives({ draft, week }, ladder, row) {
  const allow = rulesOf(draft);
  const isWeeks = draft.source === "week";
  const links = isWeeks ? isChildsMove : isMove;
  const beside = [ladder[row - 1], ladder[row + 1]].filter(Boolean);
  const stock = await stockFor([letters(beside[0]).length], allow);
  const used = new Set([...draft.ladders.flat(), ...week]);
  const isHead = isWeeks && row === 0;
  return stock
    .near(beside[0])
    .filter((word) => !used.has(word) && beside.every((other) => links(word, other, allow)))
    .filter((word) => !isHead || canHead(word, ladder.slice(1)))
    .slice(0, MOST_OFFERED);
}

/**
 * Open the dialog. Nothing changes unless the teacher swaps, removes or chooses Done.
 * @param {Paper} paper
 * @param {number} place
 * @param {number} row
 * @param {(change: () => void) => Promise<void>} edit Makes a change to the paper's draft.
 */
export async function editRow(paper, place, row, edit) {
  const { draft, shown } = paper;
  const words = paper.exercises[place];
  const word = words[row];
  const isLadder = place < draft.ladders.length;

  /** @param {() => void} change */
  async function finish(change) {
    dialog.close();
    await edit(change);
    // The row that had the focus has been drawn again.
    const redrawn = document.getElementById(`row-${place + 1}-${row}`) ?? part("preview");
    redrawn.focus();
  }

  const others = isLadder ? await alternatives(paper, words, row) : [];
  const chips = others.map((other) => {
    const swap = () => {
      draft.ladders[place][row] = other;
    };
    const click = () => finish(swap);
    return el("button", { type: "button", class: "chip", translate: "no", click }, shown(other));
  });
  part("swap-field").hidden = !isLadder;
  fill(part("swap-label"), say("maker.swap", { word: shown(word) }));
  if (chips.length > 0) {
    fill(part("swaps"), ...chips);
  } else {
    fill(part("swaps"), el("span", {}, say("maker.no_swap")));
  }

  fill(part("clue-label"), say("maker.clue", { word: shown(word) }));
  part("clue-field").hidden = !paper.hasClues || paper.isPrinted(place, row);
  field.value = paper.clue(word);
  const keepClue = () => {
    const clue = field.value.trim();
    if (clue !== paper.clue(word)) {
      draft.clues = [...draft.clues.filter(([other]) => other !== word), [word, clue]];
    }
  };
  part("edit-form").onsubmit = (event) => {
    event.preventDefault();
    finish(keepClue);
  };

  const removal = isLadder ? say("maker.remove") : say("maker.remove_word", { word: shown(word) });
  fill(part("remove"), removal);
  const remove = () => {
    if (isLadder) {
      draft.ladders.splice(place, 1);
    } else {
      draft.spellings.splice(row, 1);
    }
  };
  part("remove").onclick = () => finish(remove);
  part("cancel").onclick = () => dialog.close();
  dialog.showModal();
}
