/** Whether two words that a teacher typed are one move apart, and how pupils are told the move. */

import { say } from "../say.js";
import { signature } from "../words/rules.js";
import { changedPositions, letters, oneSigma } from "../words/text.js";

const ORDINALS = ["first", "second", "third", "fourth"];

/** Return "change", or the rule that links two words, or null. @param {string} a @param {string} b */
export function ruleBetween(a, b) {
  const [shorter, longer] = [a, b].map((word) => letters(oneSigma(word))).sort(byLength);
  if (shorter.length !== longer.length) {
    const kept = shorter.join("");
    return longer.some((_, at) => longer.toSpliced(at, 1).join("") === kept) ? "resize" : null;
  }
  if (changedPositions(a, b).length === 1) return "change";
  return a !== b && signature(a) === signature(b) ? "anagram" : null;
}

/** @param {string[]} a @param {string[]} b */
const byLength = (a, b) => a.length - b.length;

/** @param {string} a @param {string} b @param {string[]} allow */
export const links = (a, b, allow) => ["change", ...allow].includes(ruleBetween(a, b) ?? "");

/** Return the instruction for a move, as cards.py words it. @param {string} before @param {string} after */
export function instruction(before, after) {
  const { length } = letters(after);
  const gained = length - letters(before).length;
  if (gained) return say(gained > 0 ? "sheet.add" : "sheet.remove");
  const [position, another] = changedPositions(before, after);
  if (another !== undefined) return say("sheet.anagram");
  const place = position === length - 1 ? "last" : ORDINALS[position];
  return place ? say(`sheet.change_${place}`) : say("sheet.change", { position: position + 1 });
}
