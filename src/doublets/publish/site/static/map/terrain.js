/** The sea, the land and the dots. Land is the dots and their links, stroked ever thinner. */

/** @import { Atlas, Point } from "./atlas.js" */
/** @import { Camera } from "./camera.js" */
/** Gives a colour of the theme by name. @typedef {(name: string) => string} Palette */

/** Each coat's colour, whether it is the mainland's, and its width round a dot and along a link. */
const COATS = /** @type {const} */ ([
  ["shallows", true, 24, 21],
  ["isle-coast", false, 8.4, 8.4],
  ["isle", false, 7, 7],
  ["coast", true, 13.6, 10.1],
  ["land", true, 12, 8.5],
]);
/** Each kind of dot's colour, its fewest and most links, and its width. */
const DOTS = /** @type {const} */ ([
  ["isolated", 0, 0, 2],
  ["few", 1, 3, 2.2],
  ["some", 4, 11, 2.7],
  ["many", 12, Infinity, 3.2],
]);

/** @param {CanvasRenderingContext2D} pen @param {Atlas} atlas @param {Camera} camera @param {Palette} colour */
export function paintTerrain(pen, { layout, links: linksOf }, camera, colour) {
  const { scale } = camera.view;
  const spots = layout.dots.map((dot) => camera.onScreen(dot));
  const margin = 12 * scale;
  const isInSight = (/** @type {Point} */ a, b = a) =>
    camera.size.every(
      (side, axis) =>
        Math.max(a[axis], b[axis]) > -margin && Math.min(a[axis], b[axis]) < side + margin,
    );
  const dots = [...spots.keys()].filter((dot) => isInSight(spots[dot]));
  const links = layout.links.filter(([a, b]) => isInSight(spots[a], spots[b]));
  // Many small shapes are painted much faster than one that overlaps itself.
  /** @param {number[]} which @param {number} width */
  const dab = (which, width) => {
    for (const dot of which) {
      pen.beginPath();
      pen.arc(spots[dot][0], spots[dot][1], width / 2, 0, 2 * Math.PI);
      pen.fill();
    }
  };
  /** @param {number[][]} which @param {number} width */
  const rule = (which, width) => {
    pen.lineWidth = width;
    for (const [a, b] of which) {
      pen.beginPath();
      pen.moveTo(spots[a][0], spots[a][1]);
      pen.lineTo(spots[b][0], spots[b][1]);
      pen.stroke();
    }
  };
  const dip = (/** @type {string} */ name) => {
    pen.fillStyle = colour(name);
    pen.strokeStyle = pen.fillStyle;
  };

  dip("sea");
  pen.fillRect(0, 0, camera.size[0], camera.size[1]);
  for (const [name, isMainland, round, along] of COATS) {
    const isOurs = (/** @type {number} */ dot) =>
      dot < layout.land && dot < layout.mainland === isMainland;
    // The coast stays a fine line, however close the view.
    const trim = name.endsWith("coast") ? Math.max(0, 1.4 * scale - 2.6) : 0;
    dip(name);
    dab(dots.filter(isOurs), round * scale - trim);
    rule(
      links.filter(([a]) => isOurs(a)),
      along * scale - trim,
    );
  }
  dip("link");
  rule(links, Math.min(1, 0.45 * scale));
  for (const [name, fewest, most, width] of DOTS) {
    dip(name);
    dab(
      dots.filter((dot) => linksOf[dot] >= fewest && linksOf[dot] <= most),
      width * Math.min(scale, scale ** 0.45),
    );
  }
}
