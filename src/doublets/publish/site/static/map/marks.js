/** What is drawn over the land: the word with its neighbours, the ladder, and names where they fit. */

import { capitals } from "../words/text.js";
import { Lettering } from "./lettering.js";

/** @import { Atlas, Place, Point } from "./atlas.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box } from "./lettering.js" */
/** @import { Palette } from "./terrain.js" */
/** `here` has one place at most, and no name may be put where the map is `covered`. @typedef {{here: Place[], near: Place[], ladder: string[], pointed?: Place, covered: Box[]}} Marks */

const DOTS_ARE_PLAIN = 3; // the scale from which a named dot needs no pin

/** @param {CanvasRenderingContext2D} pen @param {Atlas} atlas @param {Camera} camera @param {Palette} colour @param {Marks} marks */
export function paintMarks(pen, atlas, camera, colour, { here, near, ladder, pointed, covered }) {
  const spot = (/** @type {Place} */ place) => camera.onScreen(place.at);
  Object.assign(pen, { lineCap: "round", lineJoin: "round" });
  /** @param {Path2D} path @param {string} name @param {number} width */
  const trace = (path, name, width) =>
    Object.assign(pen, { strokeStyle: colour(name), lineWidth: width }).stroke(path);
  /** @param {Place[]} places @param {string} name @param {number} radius */
  const pin = (places, name, radius, rim = "halo") => {
    for (const [x, y] of places.map(spot)) {
      const disc = new Path2D();
      disc.arc(x, y, radius, 0, 2 * Math.PI);
      trace(disc, rim, 3);
      Object.assign(pen, { fillStyle: colour(name) }).fill(disc);
    }
  };

  const spokes = arcs(here.flatMap((from) => near.map((to) => [spot(from), spot(to)])));
  trace(spokes, "halo", 3);
  trace(spokes, "near", 1.3);
  const rungs = atlas.placesOf(ladder);
  const moveOf = (/** @type {Place} */ place) => ladder.indexOf(place.word);
  const steps = rungs.slice(1).map((to, at) => [rungs[at], to]);
  for (const passesOver of [true, false]) {
    const some = steps.filter(([from, to]) => moveOf(to) - moveOf(from) > 1 === passesOver);
    const route = arcs(some.map((step) => step.map(spot)));
    pen.setLineDash(passesOver ? [1, 7] : []);
    trace(route, "halo", 6.5);
    trace(route, "ladder", 3);
  }
  pin(near, "near", 3.2);
  pin(rungs, "ladder", 4.5);
  pin(here, "here", 6, "name");

  const lettering = new Lettering(pen, camera.size, colour, covered);
  for (const place of [...here, ...rungs]) lettering.keepClear(spot(place));
  const named = new Set();
  /** @param {Place} place @param {import("./lettering.js").Style} style */
  const name = (place, style, prefix = "") =>
    !named.has(place) &&
    camera.shows(place.at) &&
    lettering.write(spot(place), () => prefix + capitals(place.word), style) &&
    named.add(place);
  const plate = { ink: "halo", ground: "name", size: 14 };
  for (const place of here) name(place, plate);
  for (const place of [...rungs.slice(-1), ...rungs]) {
    name(place, { ...plate, ground: "ladder", size: 12 }, moveOf(place) ? `${moveOf(place)} ` : "");
  }
  for (const place of near) name(place, { ink: "near", ground: "", size: 12 });
  // From afar a few landmarks are enough. Close to, every word has room.
  const room = Math.max(0.5, (rungs.length ? 48 : 32) * (1 - camera.view.scale / 11));
  for (const place of atlas.named) {
    const ink = place.isOnMainland ? "land-name" : "sea-name";
    const style = { ink, ground: "", size: 11, room: place.isOnMainland ? room : 2 * room };
    if (name(place, style) && camera.view.scale < DOTS_ARE_PLAIN) pin([place], ink, 1.8);
  }
  if (pointed && pointed !== here[0]) {
    pin([pointed], "halo", 4, "name");
    new Lettering(pen, camera.size, colour, []).write(
      spot(pointed),
      () => capitals(pointed.word),
      plate,
    );
  }
}

/** Return gentle curves between pairs of points. @param {Point[][]} pairs */
function arcs(pairs) {
  const path = new Path2D();
  for (const [[x, y], [u, v]] of pairs) {
    path.moveTo(x, y);
    path.quadraticCurveTo((x + u) / 2 + (v - y) / 8, (y + v) / 2 - (u - x) / 8, u, v);
  }
  return path;
}
