/** A word's neighbours as a wheel, with a branch for each position. The table says the same. */

import { say } from "../say.js";
import { capitals, letters } from "../words/text.js";
import { svg } from "./dom.js";

/** @typedef {{word: string, rare: boolean, href: string}} Neighbour */

const MOST_SPOKES = 60;
const [FORK, RIM] = [72, 132];

/** Return the wheel, and how many neighbours it had no room for. @param {string} word @param {Neighbour[][]} byPosition */
export function wheel(word, byPosition) {
  let most = MOST_SPOKES;
  while (most > 1 && byPosition.flatMap((near) => near.slice(0, most)).length > MOST_SPOKES) most--;
  const branches = byPosition.map((near) => near.slice(0, most));
  const slots = branches.reduce((sum, near) => sum + (near.length && near.length + 1), 0);
  const turn = 360 / slots;
  let slot = 0.5;
  const drawn = branches.map((near, position) => {
    const angles = near.map((_, at) => (slot + at + 0.5) * turn - 90);
    slot += near.length && near.length + 1;
    return near.length > 0 && branch(position, near, angles);
  });
  const length = letters(word).length;
  const [reach, width] = [RIM + 18 + length * 13, length * 15 + 22];
  const picture = svg(
    "svg",
    {
      class: "wheel",
      role: "img",
      "aria-label": say("explorer.wheel", { word }),
      viewBox: `${-reach} ${-reach} ${2 * reach} ${2 * reach}`,
    },
    ...drawn,
    svg(
      "g",
      { class: "node given" },
      svg("rect", { x: -width / 2, y: -18, width, height: 36, rx: 7 }),
      svg("text", {}, capitals(word)),
    ),
  );
  return { picture, leftOut: byPosition.flat().length - branches.flat().length };
}

/** @param {number} position @param {Neighbour[]} near @param {number[]} angles */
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

/** @param {Neighbour} neighbour @param {number} position @param {number} angle */
function label({ word, rare }, position, angle) {
  const flipped = angle > 90;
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

/** @param {number} degrees @param {number} radius */
const point = (degrees, radius) =>
  [Math.cos, Math.sin].map((wave) => Number((radius * wave((degrees * Math.PI) / 180)).toFixed(1)));
