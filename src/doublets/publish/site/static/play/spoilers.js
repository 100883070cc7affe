/** Keeping today's route from a reader who has yet to play it. */

import { puzzleOn } from "../site.js";
import { today } from "./dates.js";
import { isFinished } from "./history.js";

/** The date whose puzzle the reader has chosen to see solved. */
let spoilt = "";

/** Note that the reader has asked to see today's route. */
export function spoilToday() {
  spoilt = today();
}

/** Return today's two words, if the calendar loads and the reader may still want to join them. */
export async function secretPair() {
  const date = today();
  const day = await puzzleOn(date).catch(() => null);
  if (!day || spoilt === date || isFinished({ date, start: day.start, end: day.end })) {
    return null;
  }
  return [day.start, day.end];
}
