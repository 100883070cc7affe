/** Dragging a row up or down a list, with a finger or a mouse. */

/** A press becomes a drag once it has moved this many pixels. */
const SLACK = 6;

/**
 * Follow a press on one of some rows of equal height. If it is a drag, the others make way, and
 * `drop` is given the row's new place. The rows are only drawn as moved: `drop` must move them.
 * @param {PointerEvent} press
 * @param {HTMLElement} row
 * @param {HTMLElement[]} rows
 * @param {(place: number) => void} drop
 */
export function followDrag(press, row, rows, drop) {
  const from = rows.indexOf(row);
  const height = row.getBoundingClientRect().height;
  const listening = new AbortController();
  let to = from;

  /** @param {PointerEvent} event */
  const follow = ({ clientY, pointerId }) => {
    const distance = clientY - press.clientY;
    const isDrag = row.classList.contains("dragged") || Math.abs(distance) >= SLACK;
    if (pointerId !== press.pointerId || !isDrag) {
      return;
    }
    const steps = Math.max(-from, Math.min(rows.length - 1 - from, distance / height));
    to = from + Math.round(steps);
    row.classList.add("dragged");
    for (const [place, each] of rows.entries()) {
      const shift = each === row ? steps : shiftOf(place, from, to);
      each.style.translate = `0 ${shift * height}px`;
    }
  };

  /** @param {PointerEvent} event */
  const release = ({ type, pointerId }) => {
    if (pointerId !== press.pointerId) {
      return;
    }
    listening.abort();
    row.classList.remove("dragged");
    for (const each of rows) {
      each.style.translate = "";
    }
    if (type === "pointerup" && to !== from) {
      drop(to);
    }
  };

  const { signal } = listening;
  addEventListener("pointermove", follow, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}

/**
 * Return how many rows down the one at `place` goes, to make way for a row that is moving.
 * @param {number} place
 * @param {number} from
 * @param {number} to
 */
function shiftOf(place, from, to) {
  if (from < place && place <= to) {
    return -1;
  }
  return to <= place && place < from ? 1 : 0;
}
