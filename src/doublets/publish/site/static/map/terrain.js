/**
 * The sea, the land and the dots. Land is the dots and their links, painted in several coats. Each
 * coat is narrower than the last, so the edge of that one still shows as a coast.
 */

/** @import { Atlas, Point } from "./atlas.js" */
/** @import { Camera } from "./camera.js" */
/**
 * Gives a colour of the theme by name.
 * @typedef {(name: string) => string} Palette
 */

/** Each coat's colour, whether it is the mainland's, and its width round a dot and along a link. */
const COATS = [
  { ink: "shallows", isMainland: true, dotWidth: 24, linkWidth: 21 },
  { ink: "isle-coast", isMainland: false, dotWidth: 8.4, linkWidth: 8.4 },
  { ink: "isle", isMainland: false, dotWidth: 7, linkWidth: 7 },
  { ink: "coast", isMainland: true, dotWidth: 13.6, linkWidth: 10.1 },
  { ink: "land", isMainland: true, dotWidth: 12, linkWidth: 8.5 },
];
/** Each kind of dot's colour, its fewest and most links, and its width. */
const DOTS = [
  { ink: "isolated", fewest: 0, most: 0, width: 2 },
  { ink: "few", fewest: 1, most: 3, width: 2.2 },
  { ink: "some", fewest: 4, most: 11, width: 2.7 },
  { ink: "many", fewest: 12, most: Infinity, width: 3.2 },
];

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Atlas} atlas
 * @param {Camera} camera
 * @param {Palette} colour
 */
export function paintTerrain(pen, { layout, links: linksOf }, camera, colour) {
  const { scale } = camera.view;
  const spots = layout.dots.map((dot) => camera.onScreen(dot));
  const margin = 12 * scale;
  /**
   * Say whether a dot, or a link between two, may reach into the frame.
   * @param {Point} a
   */
  const isInSight = (a, b = a) =>
    camera.size.every(
      (side, axis) =>
        Math.max(a[axis], b[axis]) > -margin && Math.min(a[axis], b[axis]) < side + margin,
    );
  const dots = [...spots.keys()].filter((dot) => isInSight(spots[dot]));
  const links = layout.links.filter(([a, b]) => isInSight(spots[a], spots[b]));
  // Many small shapes are painted much faster than one that overlaps itself.
  /**
   * @param {number[]} which
   * @param {number} width
   */
  const paintDots = (which, width) => {
    for (const dot of which) {
      pen.beginPath();
      pen.arc(spots[dot][0], spots[dot][1], width / 2, 0, 2 * Math.PI);
      pen.fill();
    }
  };
  /**
   * @param {number[][]} which
   * @param {number} width
   */
  const paintLinks = (which, width) => {
    pen.lineWidth = width;
    for (const [a, b] of which) {
      pen.beginPath();
      pen.moveTo(spots[a][0], spots[a][1]);
      pen.lineTo(spots[b][0], spots[b][1]);
      pen.stroke();
    }
  };
  const useInk = (/** @type {string} */ ink) => {
    pen.fillStyle = colour(ink);
    pen.strokeStyle = colour(ink);
  };
  const isOnMainland = (/** @type {number} */ dot) => dot < layout.mainland;
  const isOnIsland = (/** @type {number} */ dot) => dot >= layout.mainland && dot < layout.land;

  useInk("sea");
  pen.fillRect(0, 0, camera.size[0], camera.size[1]);
  for (const { ink, isMainland, dotWidth, linkWidth } of COATS) {
    const isCoated = isMainland ? isOnMainland : isOnIsland;
    const coatedLinks = links.filter(([from]) => isCoated(from));
    // The coast stays a fine line, however close the view.
    const trim = ink.endsWith("coast") ? Math.max(0, 1.4 * scale - 2.6) : 0;
    useInk(ink);
    paintDots(dots.filter(isCoated), dotWidth * scale - trim);
    paintLinks(coatedLinks, linkWidth * scale - trim);
  }
  useInk("link");
  paintLinks(links, Math.min(1, 0.45 * scale));
  const dotScale = Math.min(scale, scale ** 0.45); // close to, dots grow more slowly than the map
  for (const { ink, fewest, most, width } of DOTS) {
    const ofKind = dots.filter((dot) => linksOf[dot] >= fewest && linksOf[dot] <= most);
    useInk(ink);
    paintDots(ofKind, width * dotScale);
  }
}
