/** Every shortest ladder as one diagram: a row for each move, with the best ladder picked out. */

import { capitals, counted } from "../words/text.js";
import { el, svg } from "./dom.js";
import { veiled } from "./tiles.js";

/** @import { WordGraph } from "../words/graph.js" */
/** @typedef {{word: string, named: string, shown: string, x: number, y: number, above: Place[], below: Place[]}} Place */

const MOST_WORDS = 400;
const MOST_LINKS = 2500;
const BESIDE = 10; // words in a row that fit beside the ladder
const [ROW, HEIGHT, GAP] = [62, 26, 6];

/** @param {WordGraph} graph @param {number[][]} layers @param {string[]} best */
export function routesFigure(graph, layers, best) {
  const total = layers.flat().length + 1;
  const rows = total <= MOST_WORDS ? linkedRows(graph, layers, best) : [];
  if (!rows.length || rows.flat().flatMap((place) => place.below).length > MOST_LINKS) {
    return el(
      "p",
      { class: "note" },
      `They use ${counted(total, "word")}, and are too many to draw.`,
    );
  }
  const frame = el(
    "div",
    {
      class: rows.some((row) => row.length > BESIDE) ? "scroll diagram wide" : "scroll diagram",
      tabindex: 0,
      role: "region",
      "aria-label": "Diagram of the ladders",
    },
    drawing(graph, rows, best),
  );
  requestAnimationFrame(() => centreOnBest(frame));
  const moves = rows.slice(1).map((row) =>
    el(
      "li",
      {},
      row
        .map((place) => place.named)
        .sort()
        .join(", "),
    ),
  );
  const list = el(
    "details",
    {},
    el("summary", {}, "The words of each move, as a list"),
    el("ol", {}, ...moves),
  );
  const dots = rows.flat().some((place) => place.shown.startsWith("•"));
  return el(
    "div",
    {},
    frame,
    dots && el("p", { class: "note" }, "Dots stand for words that may offend."),
    list,
  );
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
    row.map((word) => {
      const named = capitals(move && move < layers.length ? veiled(graph, word) : word);
      // The picture does not feature a sensitive word that the ladder can do without.
      const spare = graph.ratingOf(word)?.label && !best.includes(word);
      const shown = spare ? "•".repeat(graph.length) : named;
      return { word, named, shown, x: 0, y: move * ROW, above: [], below: [] };
    }),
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

/** @param {WordGraph} graph @param {Place[][]} rows @param {string[]} best */
function drawing(graph, rows, best) {
  // Capitals of the Latin, Greek and Cyrillic scripts are narrower than most others.
  const width = 14 + graph.length * (/^[\0-\u052f]*$/u.test(best[0]) ? 10.5 : 14);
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
      svg("text", { y: HEIGHT / 2 }, place.shown),
    );
  });
  const label = "Each row holds the words that one move can reach. The list below gives them.";
  const picture = svg(
    "svg",
    { role: "img", "aria-label": label, viewBox: `${-across / 2} -2 ${across} ${down}` },
    ...links.sort((a, b) => a.classList.length - b.classList.length),
    ...boxes,
  );
  picture.style.setProperty("--across", `${across}px`);
  return picture;
}
