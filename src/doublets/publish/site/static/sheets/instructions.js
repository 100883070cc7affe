/** How pupils are told each move. */

import { say } from "../say.js";
import { moveBetween } from "../words/moves.js";
import { letters } from "../words/text.js";

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");

/**
 * Return the instruction for a move, as cards.py words it.
 * @param {string} before
 * @param {string} after
 */
export function instruction(before, after) {
  const move = moveBetween(before, after);
  if (!move) {
    throw new RangeError(`No move turns ${before} into ${after}.`);
  }
  if (move.kind !== "change") {
    return say(`sheet.${move.kind}`);
  }
  const [position] = move.positions;
  if (position === letters(after).length - 1) {
    return say("sheet.change_last");
  }
  if (position < ORDINALS.length) {
    return say(`sheet.change_${ORDINALS[position]}`);
  }
  return say("sheet.change", { position: position + 1 });
}
