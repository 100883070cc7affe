/** Every shortest ladder as one diagram: a row for each move, with the best ladder picked out. */

import { say } from "../say.js";
import { capitals, letters } from "../words/text.js";
import { button, classes, el, svg } from "./dom.js";
import { asDots } from "./tiles.js";

/** @import { WordGraph } from "../words/graph.js" */
/**
 * A word's box, and the boxes that it links to in the rows on either side.
 * @typedef {object} Place
 * @property {string} word
 * @property {number} move Its row.
 * @property {boolean} hidden Whether it is shown as dots.
 * @property {number} x
 * @property {number} y
 * @property {Place[]} above
 * @property {Place[]} below
 */

const MOST_WORDS = 400;
const MOST_LINKS = 2500;
/** How many words a row may have, if the diagram is to fit beside the ladder. */
const MOST_BESIDE = 10;
// Sizes, in the diagram's own units.
const ROW_PITCH = 62;
const BOX_HEIGHT = 26;
const BOX_GAP = 6;
/** Latin, Greek and Cyrillic, whose capitals are narrower than those of most other scripts. */
const NARROW_SCRIPTS = /^[\0-\u052f]*$/u;

/**
 * Return the diagram, with its words as a list below it. Unless asked to `unveil` them, it spells
 * no veiled word between the ends, and no sensitive word that the best ladder does without.
 * @param {WordGraph} graph
 * @param {number[][]} layers
 * @param {string[]} best
 * @returns {HTMLElement}
 */
export function routesFigure(graph, layers, best, { unveil = false } = {}) {
  const count = layers.flat().length + 1;
  const tooMany = () => el("p", { class: "note" }, say("routes.too_many", { count }));
  if (count > MOST_WORDS) {
    return tooMany();
  }
  const rows = linkedRows(graph, layers, best[0]);
  const links = rows.flat().flatMap((place) => place.below);
  if (links.length > MOST_LINKS) {
    return tooMany();
  }
  if (!unveil) {
    hideOffensive(graph, rows, best);
  }
  const frame = el(
    "div",
    { class: "scroll diagram", tabindex: 0, role: "region", "aria-label": say("routes.region") },
    drawing(rows, best),
  );
  frame.classList.toggle(
    "wide",
    rows.some((row) => row.length > MOST_BESIDE),
  );
  requestAnimationFrame(() => centreOnBest(frame));
  const whole = el("div", {}, frame);
  if (rows.flat().some((place) => place.hidden)) {
    const showAll = () => {
      const all = routesFigure(graph, layers, best, { unveil: true });
      whole.replaceWith(all);
      if (all.firstChild instanceof HTMLElement) {
        all.firstChild.focus({ preventScroll: true });
      }
    };
    const ask = button(say("routes.unveil"), showAll, "small");
    whole.append(el("p", { class: "note" }, say("routes.dots"), " ", ask));
  }
  const list = el("ol", {}, ...rows.slice(1).map(listItem));
  whole.append(el("details", {}, el("summary", {}, say("routes.list")), list));
  return whole;
}

/**
 * @param {WordGraph} graph
 * @param {Place[][]} rows
 * @param {string[]} best
 */
function hideOffensive(graph, rows, best) {
  for (const place of rows.slice(1, -1).flat()) {
    const rating = graph.ratingOf(place.word);
    if (rating?.veiled || (rating?.label && !best.includes(place.word))) {
      place.hidden = true;
    }
  }
}

/** @param {Place[]} row */
function listItem(row) {
  const shown = row.filter((place) => !place.hidden);
  const items = shown.map((place) => capitals(place.word)).sort();
  const count = row.length - shown.length;
  if (count > 0) {
    items.push(say("routes.hidden", { count }));
  }
  return el("li", {}, items.join(", "));
}

/**
 * Where the diagram is wider than the page, open it on the picked ladder.
 * @param {Element} frame
 */
function centreOnBest(frame) {
  const boxes = [...frame.querySelectorAll(".node:is(.best, .given)")].map((node) =>
    node.getBoundingClientRect(),
  );
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  const view = frame.getBoundingClientRect();
  frame.scrollBy((left + right - view.left - view.right) / 2, 0);
}

/**
 * Return a row of places for the start and for each layer, linked to each other.
 * @param {WordGraph} graph
 * @param {number[][]} layers
 * @param {string} start
 */
function linkedRows(graph, layers, start) {
  const words = [[start], ...layers.map((layer) => layer.map((number) => graph.words[number]))];
  /** @type {Place[][]} */
  const rows = words.map((row, move) =>
    row.map((word) => ({
      word,
      move,
      hidden: false,
      x: 0,
      y: move * ROW_PITCH,
      above: [],
      below: [],
    })),
  );
  const groupsOf = (/** @type {Place} */ place) => graph.groupsOf[graph.numberOf(place.word)];
  /**
   * @param {Place} upper
   * @param {Place} lower
   */
  const areLinked = (upper, lower) => {
    // The start links to all of the next row. If it is not listed, it has no groups to show that.
    if (upper.move === 0) {
      return true;
    }
    const groups = groupsOf(upper);
    return groupsOf(lower).some((group) => groups.includes(group));
  };
  for (const upper of rows.slice(0, -1).flat()) {
    upper.below = rows[upper.move + 1].filter((lower) => areLinked(upper, lower));
    for (const lower of upper.below) {
      lower.above.push(upper);
    }
  }
  return rows;
}

/**
 * Order each row by where its words' links lead, going down and up in turn, so that few links
 * cross.
 * @param {Place[][]} rows
 * @param {number} pitch The distance from one box to the next.
 */
function untangle(rows, pitch) {
  const spaceEvenly = (/** @type {Place[]} */ row) => {
    for (const [at, place] of row.entries()) {
      place.x = (at - (row.length - 1) / 2) * pitch;
    }
  };
  for (const row of rows) {
    spaceEvenly(row);
  }
  for (const side of /** @type {const} */ (["above", "below", "above", "below", "above"])) {
    const inTurn = side === "above" ? rows : rows.toReversed();
    for (const row of inTurn) {
      for (const place of row) {
        place.x = meanX(place[side]);
      }
      row.sort((a, b) => a.x - b.x);
      spaceEvenly(row);
    }
  }
}

/** @param {Place[]} places */
function meanX(places) {
  if (places.length === 0) {
    return 0;
  }
  return places.reduce((sum, place) => sum + place.x, 0) / places.length;
}

/**
 * @param {Place[][]} rows
 * @param {string[]} best
 */
function drawing(rows, best) {
  const longest = Math.max(...rows.flat().map((place) => letters(place.word).length));
  const letterWidth = NARROW_SCRIPTS.test(best[0]) ? 10.5 : 14;
  const width = 14 + longest * letterWidth;
  untangle(rows, width + BOX_GAP);
  const across = Math.max(...rows.map((row) => row.length)) * (width + BOX_GAP);
  const down = (rows.length - 1) * ROW_PITCH + BOX_HEIGHT + 4;
  const places = rows.flat();
  const plainLinks = [];
  const bestLinks = [];
  for (const from of places) {
    for (const to of from.below) {
      if (isOn(best, from) && isOn(best, to)) {
        bestLinks.push(curve(from, to, "link best"));
      } else {
        plainLinks.push(curve(from, to, "link"));
      }
    }
  }
  const viewBox = `${-across / 2} -2 ${across} ${down}`;
  const picture = svg(
    "svg",
    { role: "img", "aria-label": say("routes.picture"), viewBox },
    ...plainLinks,
    ...bestLinks, // drawn later, so that they lie on top
    ...places.map((place) => wordBox(place, width, best)),
  );
  picture.style.setProperty("--across", `${across}px`);
  return picture;
}

/**
 * @param {string[]} ladder
 * @param {Place} place
 */
const isOn = (ladder, place) => ladder[place.move] === place.word;

/**
 * @param {Place} from
 * @param {Place} to
 * @param {string} kind
 */
function curve(from, to, kind) {
  const top = from.y + BOX_HEIGHT;
  const middle = (top + to.y) / 2;
  const d = `M${from.x} ${top}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${to.y}`;
  return svg("path", { d, class: kind });
}

/**
 * @param {Place} place
 * @param {number} width
 * @param {string[]} best
 */
function wordBox(place, width, best) {
  const isEnd = place.above.length === 0 || place.below.length === 0;
  const kind = classes({ node: true, given: isEnd, best: !isEnd && isOn(best, place) });
  const text = place.hidden ? asDots(place.word) : capitals(place.word);
  return svg(
    "g",
    { class: kind, transform: `translate(${place.x} ${place.y})` },
    svg("rect", { x: -width / 2, width, height: BOX_HEIGHT, rx: 5 }),
    svg("text", { y: BOX_HEIGHT / 2 }, text),
  );
}
