/** A word's neighbours as a wheel, with a branch for each position. The table says the same. */

import { say } from "../say.js";
import { capitals, letters } from "../words/text.js";
import { svg } from "./dom.js";

/** @typedef {{word: string, rare: boolean, href: string}} Neighbour */

const MOST_SPOKES = 60;
// Distances from the centre: to where a branch forks into its spokes, and to where they end.
const FORK = 72;
const RIM = 132;

/**
 * Return the neighbours that fit on the wheel. The longest branches are cut first.
 * @param {Neighbour[][]} byPosition
 */
function trimmed(byPosition) {
  const cutTo = (/** @type {number} */ count) => byPosition.map((near) => near.slice(0, count));
  let most = MOST_SPOKES;
  while (most > 1 && cutTo(most).flat().length > MOST_SPOKES) {
    most -= 1;
  }
  return cutTo(most);
}

/**
 * Draw each branch that has words. The circle has a slot for each spoke, and one between branches.
 * @param {Neighbour[][]} branches
 */
function drawnBranches(branches) {
  const filled = [...branches.entries()].filter(([, near]) => near.length > 0);
  const slotDegrees = 360 / (branches.flat().length + filled.length);
  const drawn = [];
  let firstSlot = 1;
  for (const [position, near] of filled) {
    const angles = near.map((_, at) => (firstSlot + at) * slotDegrees - 90);
    drawn.push(branch(position, near, angles));
    firstSlot += near.length + 1;
  }
  return drawn;
}

/**
 * Return the wheel, and how many neighbours it had no room for.
 * @param {string} word
 * @param {Neighbour[][]} byPosition
 */
export function wheel(word, byPosition) {
  const branches = trimmed(byPosition);
  const length = letters(word).length;
  const reach = RIM + 18 + length * 13; // to the far end of a neighbour's name
  const width = length * 15 + 22; // of the box in the centre
  const picture = svg(
    "svg",
    {
      class: "wheel",
      role: "img",
      "aria-label": say("explorer.wheel", { word }),
      viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`,
    },
    ...drawnBranches(branches),
    svg(
      "g",
      { class: "node given" },
      svg("rect", { x: -width / 2, y: -18, width, height: 36, rx: 7 }),
      svg("text", {}, capitals(word)),
    ),
  );
  return { picture, leftOut: byPosition.flat().length - branches.flat().length };
}

/**
 * @param {number} position
 * @param {Neighbour[]} near
 * @param {number[]} angles
 */
function branch(position, near, angles) {
  const middle = (angles[0] + angles[angles.length - 1]) / 2;
  const [x, y] = point(middle, FORK);
  const spokes = near.map((neighbour, at) => {
    const bend = `${point(middle, FORK + 26)} ${point(angles[at], RIM - 30)}`;
    return svg(
      "g",
      { class: "spoke", click: () => location.assign(neighbour.href) },
      svg("path", { class: "link", d: `M${x},${y}C${bend} ${point(angles[at], RIM)}` }),
      label(neighbour, position, angles[at]),
    );
  });
  return svg(
    "g",
    { class: `branch hue-${position % 4}` },
    svg("path", { class: "link trunk", d: `M0,0L${x},${y}` }),
    ...spokes,
    svg("circle", { cx: x, cy: y, r: 11 }),
    svg("text", { class: "position", x, y }, String(position + 1)),
  );
}

/**
 * @param {Neighbour} neighbour
 * @param {number} position
 * @param {number} angle
 */
function label({ word, rare }, position, angle) {
  const flipped = angle > 90; // on the left, a name would otherwise be upside down
  const transform = `rotate(${angle}) translate(${RIM + 6}) rotate(${flipped ? 180 : 0})`;
  const shown = letters(capitals(word));
  return svg(
    "text",
    { transform, class: rare ? "rare" : "", "text-anchor": flipped ? "end" : "start" },
    shown.slice(0, position).join(""),
    svg("tspan", {}, shown[position]),
    shown.slice(position + 1).join(""),
  );
}

/**
 * Return the x and y of a point at an angle and a distance from the centre.
 * @param {number} degrees
 * @param {number} radius
 */
function point(degrees, radius) {
  const radians = (degrees * Math.PI) / 180;
  const exact = [radius * Math.cos(radians), radius * Math.sin(radians)];
  return exact.map((coordinate) => Number(coordinate.toFixed(1)));
}
