/** Making a double tap count once, so that it cannot press what its first half brought up. */

/** @typedef {{x: number, y: number, time: number}} Tap */

/** Two taps are one double tap if they are within this time, in milliseconds, and distance. */
const DOUBLE_TAP = { time: 500, pixels: 32 };

/**
 * Ignore the second half of a double tap on any button but those that are meant to be repeated.
 * @param {string} repeatable A selector.
 */
export function ignoreDoubleTaps(repeatable) {
  /** The last tap, if it pressed such a button. @type {Tap | null} */
  let first = null;
  /** @param {MouseEvent} event */
  const judge = (event) => {
    const tap = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    const isByPointer = event.detail > 0;
    if (first && isByPointer && isDouble(first, tap)) {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    const pressed = event.target instanceof Element ? event.target.closest("button") : null;
    first = isByPointer && pressed && !pressed.matches(repeatable) ? tap : null;
  };
  const forget = () => {
    first = null;
  };
  addEventListener("click", judge, { capture: true });
  addEventListener("keydown", forget, { capture: true });
}

/**
 * @param {Tap} first
 * @param {Tap} second
 */
function isDouble(first, second) {
  const apart = Math.hypot(second.x - first.x, second.y - first.y);
  return second.time - first.time < DOUBLE_TAP.time && apart < DOUBLE_TAP.pixels;
}
