/** Every shortest ladder as one diagram: a row for each move, with the best ladder picked out. */

import { say } from "../say.js";
import { capitals, letters } from "../words/text.js";
import { button, el, svg } from "./dom.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @typedef {{word: string, hidden: boolean, x: number, y: number, above: Place[], below: Place[]}} Place */

const MOST_WORDS = 400;
const MOST_LINKS = 2500;
const BESIDE = 10; // words in a row that fit beside the ladder
const [ROW, HEIGHT, GAP] = [62, 26, 6];

/**
 * Unless asked to `unveil` them, it spells no veiled word between the ends, and no sensitive word
 * that the best ladder does without.
 * @param {WordGraph} graph @param {number[][]} layers @param {string[]} best
 * @returns {HTMLElement}
 */
export function routesFigure(graph, layers, best, unveil = false) {
  const count = layers.flat().length + 1;
  const rows = count <= MOST_WORDS ? linkedRows(graph, layers, best) : [];
  if (!rows.length || rows.flat().flatMap((place) => place.below).length > MOST_LINKS) {
    return el("p", { class: "note" }, say("routes.too_many", { count }));
  }
  for (const place of unveil ? [] : rows.slice(1, -1).flat()) {
    const { label, veiled } = graph.ratingOf(place.word) ?? {};
    place.hidden = Boolean(veiled || (label && !best.includes(place.word)));
  }
  const frame = el(
    "div",
    {
      class: rows.some((row) => row.length > BESIDE) ? "scroll diagram wide" : "scroll diagram",
      tabindex: 0,
      role: "region",
      "aria-label": say("routes.region"),
    },
    drawing(rows, best),
  );
  requestAnimationFrame(() => centreOnBest(frame));
  const showAll = () => {
    const all = routesFigure(graph, layers, best, true);
    whole.replaceWith(all);
    if (all.firstChild instanceof HTMLElement) all.firstChild.focus({ preventScroll: true });
  };
  const ask = button(say("routes.unveil"), showAll, "small");
  const whole = el(
    "div",
    {},
    frame,
    rows.flat().some((place) => place.hidden) &&
      el("p", { class: "note" }, say("routes.dots"), " ", ask),
    el(
      "details",
      {},
      el("summary", {}, say("routes.list")),
      el("ol", {}, ...rows.slice(1).map(listItem)),
    ),
  );
  return whole;
}

/** @param {Place[]} row */
function listItem(row) {
  const names = row.flatMap((place) => (place.hidden ? [] : capitals(place.word))).sort();
  const count = row.length - names.length;
  return el("li", {}, [...names, ...(count ? [say("routes.hidden", { count })] : [])].join(", "));
}

/** Where the diagram is wider than the page, open it on the picked ladder. @param {Element} frame */
function centreOnBest(frame) {
  const boxes = [...frame.querySelectorAll(".node:is(.best, .given)")].map((node) =>
    node.getBoundingClientRect(),
  );
  const left = Math.min(...boxes.map((box) => box.left));
  const right = Math.max(...boxes.map((box) => box.right));
  const view = frame.getBoundingClientRect();
  frame.scrollBy((left + right - view.left - view.right) / 2, 0);
}

/** @param {WordGraph} graph @param {number[][]} layers @param {string[]} best */
function linkedRows(graph, layers, best) {
  const words = [[best[0]], ...layers.map((layer) => layer.map((number) => graph.words[number]))];
  /** @type {Place[][]} */
  const rows = words.map((row, move) =>
    row.map((word) => ({ word, hidden: false, x: 0, y: move * ROW, above: [], below: [] })),
  );
  layers.forEach((layer, move) => {
    for (const upper of rows[move]) {
      const groups = graph.groupsOf[graph.numbers.get(upper.word) ?? -1];
      upper.below = rows[move + 1].filter(
        (_, at) => !move || graph.groupsOf[layer[at]].some((group) => groups.includes(group)),
      );
      for (const lower of upper.below) lower.above.push(upper);
    }
  });
  return rows;
}

/** Order each row by where its words' links lead, down and up in turn, so that few cross. @param {Place[][]} rows @param {number} pitch */
function untangle(rows, pitch) {
  const spread = (/** @type {Place[]} */ row) => {
    for (const [at, place] of row.entries()) place.x = (at - (row.length - 1) / 2) * pitch;
  };
  rows.forEach(spread);
  for (const side of /** @type {const} */ (["above", "below", "above", "below", "above"])) {
    for (const row of side === "above" ? rows : [...rows].reverse()) {
      for (const place of row) {
        place.x = place[side].reduce((sum, other) => sum + other.x, 0) / (place[side].length || 1);
      }
      spread(row.sort((a, b) => a.x - b.x));
    }
  }
}

/** @param {Place[][]} rows @param {string[]} best */
function drawing(rows, best) {
  const longest = Math.max(...rows.flat().map((place) => letters(place.word).length));
  // Capitals of the Latin, Greek and Cyrillic scripts are narrower than most others.
  const width = 14 + longest * (/^[\0-\u052f]*$/u.test(best[0]) ? 10.5 : 14);
  untangle(rows, width + GAP);
  const across = Math.max(...rows.map((row) => row.length)) * (width + GAP);
  const down = (rows.length - 1) * ROW + HEIGHT + 4;
  const isBest = (/** @type {Place} */ place) => best[place.y / ROW] === place.word;
  const links = rows.flat().flatMap((from) =>
    from.below.map((to) => {
      const [top, bottom, middle] = [from.y + HEIGHT, to.y, (from.y + HEIGHT + to.y) / 2];
      const d = `M${from.x} ${top}C${from.x} ${middle} ${to.x} ${middle} ${to.x} ${bottom}`;
      return svg("path", { d, class: isBest(from) && isBest(to) ? "link best" : "link" });
    }),
  );
  const boxes = rows.flat().map((place) => {
    const kind = !place.above.length || !place.below.length ? "given" : isBest(place) ? "best" : "";
    return svg(
      "g",
      { class: `node ${kind}`, transform: `translate(${place.x} ${place.y})` },
      svg("rect", { x: -width / 2, width, height: HEIGHT, rx: 5 }),
      svg(
        "text",
        { y: HEIGHT / 2 },
        place.hidden ? place.word.replace(/./gu, "•") : capitals(place.word),
      ),
    );
  });
  const label = say("routes.picture");
  const picture = svg(
    "svg",
    { role: "img", "aria-label": label, viewBox: `${-across / 2} -2 ${across} ${down}` },
    ...links.sort((a, b) => a.classList.length - b.classList.length),
    ...boxes,
  );
  picture.style.setProperty("--across", `${across}px`);
  return picture;
}
