/** Where the solver and the explorer put an answer: a summary, and its detail. */

import { say } from "../say.js";
import { el, fill, part } from "./dom.js";

const SLOW = 120; // milliseconds

/**
 * @param {import("./dom.js").Child[]} summary
 * @param {import("./dom.js").Child[]} detail
 */
export function show(summary, ...detail) {
  // A button that is pressed here is about to vanish, and would take the focus with it.
  const hadFocus = part("outcome").contains(document.activeElement);
  fill(part("summary"), ...summary);
  fill(part("answer"), ...detail);
  if (hadFocus) {
    part("summary").focus({ preventScroll: true });
  }
}

/**
 * Return what `work` gives. If that is slow, a loading message replaces the last answer meanwhile.
 * @template Value
 * @param {Promise<Value>} work
 * @param {() => boolean} isLatest
 */
export function waitingFor(work, isLatest) {
  const timer = setTimeout(() => {
    if (isLatest()) {
      prompt(say("typed.loading"));
    }
  }, SLOW);
  return work.finally(() => clearTimeout(timer));
}

/**
 * Say what the reader should type or mend.
 * @param {string} text
 */
export const prompt = (text) => show([el("p", { class: "prompt" }, text)]);
