/**
 * What is drawn over the land: the word with its neighbours, the ladder, and names where they fit.
 */

import { capitals } from "../words/text.js";
import { Lettering } from "./lettering.js";

/** @import { Atlas, Place, Point } from "./atlas.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Box } from "./lettering.js" */
/** @import { Palette } from "./terrain.js" */
/**
 * @typedef {object} Marks
 * @property {Place[]} here The word's place, or none if it is not on the map.
 * @property {Place[]} near
 * @property {string[]} ladder
 * @property {Place} [pointed]
 * @property {Box[]} covered Where buttons lie over the map, so that no name may go.
 */

/** From this scale up, dots are large enough that a named one needs no pin. */
const DOTS_ARE_PLAIN = 3;
const WORD_STYLE = { ink: "halo", ground: "name", size: 14 };
const RUNG_STYLE = { ink: "halo", ground: "ladder", size: 12 };
const NEIGHBOUR_STYLE = { ink: "near", size: 12 };

/**
 * Paint the marks, and return where each place's name was written.
 * @param {CanvasRenderingContext2D} pen
 * @param {Atlas} atlas
 * @param {Camera} camera
 * @param {Palette} colour
 * @param {Marks} marks
 */
export function paintMarks(pen, atlas, camera, colour, { here, near, ladder, pointed, covered }) {
  const painter = new Painter(pen, camera, colour, covered);
  const rungs = atlas.placesOf(ladder);
  painter.spokes(here, near);
  painter.route(rungs, ladder);
  painter.pin(near, "near", 3.2);
  painter.pin(rungs, "ladder", 4.5);
  painter.pin(here, "here", 6, "name");

  // The names that matter most are written first, while there is room.
  for (const place of [...here, ...rungs]) {
    painter.lettering.keepClear(painter.spot(place));
  }
  for (const place of here) {
    painter.name(place, WORD_STYLE);
  }
  const goalFirst = [...rungs.slice(-1), ...rungs.slice(0, -1)];
  for (const place of goalFirst) {
    const move = ladder.indexOf(place.word);
    painter.name(place, RUNG_STYLE, move === 0 ? "" : `${move} `);
  }
  for (const place of near) {
    painter.name(place, NEIGHBOUR_STYLE);
  }
  painter.landmarks(atlas.named, rungs.length > 0 ? 48 : 32);
  if (pointed && pointed !== here[0]) {
    painter.pointAt(pointed);
  }
  return painter.named;
}

class Painter {
  /** The places whose names have been written, and where. @type {Map<Place, Box>} */
  named = new Map();

  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {Camera} camera
   * @param {Palette} colour
   * @param {Box[]} covered
   */
  constructor(pen, camera, colour, covered) {
    this.pen = pen;
    this.camera = camera;
    this.colour = colour;
    this.lettering = new Lettering(pen, camera.size, colour, covered);
    pen.lineCap = "round";
    pen.lineJoin = "round";
  }

  /**
   * Return where a place is on the screen.
   * @param {Place} place
   */
  spot(place) {
    return this.camera.onScreen(place.at);
  }

  /**
   * Draw a line from the word to each of its neighbours.
   * @param {Place[]} here
   * @param {Place[]} near
   */
  spokes(here, near) {
    const path = arcs(here.flatMap((from) => near.map((to) => [this.spot(from), this.spot(to)])));
    this.#stroke(path, "halo", 3);
    this.#stroke(path, "near", 1.3);
  }

  /**
   * Draw a ladder. Its line is dotted where it passes over a rung that is not on the map.
   * @param {Place[]} rungs
   * @param {string[]} ladder
   */
  route(rungs, ladder) {
    const dotted = [];
    const solid = [];
    for (let at = 1; at < rungs.length; at++) {
      const from = rungs[at - 1];
      const to = rungs[at];
      const ends = [this.spot(from), this.spot(to)];
      const moves = ladder.indexOf(to.word) - ladder.indexOf(from.word);
      if (moves > 1) {
        dotted.push(ends);
      } else {
        solid.push(ends);
      }
    }
    this.#routeLine(arcs(dotted), [1, 7]);
    this.#routeLine(arcs(solid), []);
  }

  /**
   * Put a disc on each place.
   * @param {Place[]} places
   * @param {string} ink
   * @param {number} radius
   */
  pin(places, ink, radius, rim = "halo") {
    for (const place of places) {
      const [x, y] = this.spot(place);
      const disc = new Path2D();
      disc.arc(x, y, radius, 0, 2 * Math.PI);
      this.#stroke(disc, rim, 3);
      this.pen.fillStyle = this.colour(ink);
      this.pen.fill(disc);
    }
  }

  /**
   * Write a place's name if it is in view, has room and has none yet. Say whether it was written.
   * @param {Place} place
   * @param {import("./lettering.js").Style} style
   */
  name(place, style, prefix = "") {
    if (this.named.has(place) || !this.camera.shows(place.at)) {
      return false;
    }
    const spelt = () => prefix + capitals(place.word);
    const box = this.lettering.write(this.spot(place), spelt, style);
    if (box) {
      this.named.set(place, box);
    }
    return box !== null;
  }

  /**
   * Name the places that have room. From afar a few are enough. Close to, every word is named.
   * @param {Place[]} places
   * @param {number} mostRoom The pixels that a name needs around it, from afar.
   */
  landmarks(places, mostRoom) {
    const { scale } = this.camera.view;
    const room = Math.max(0.5, mostRoom * (1 - scale / 11));
    const onLand = { ink: "land-name", size: 11, room };
    const atSea = { ink: "sea-name", size: 11, room: 2 * room };
    for (const place of places) {
      const style = place.isOnMainland ? onLand : atSea;
      const wasWritten = this.name(place, style);
      if (wasWritten && scale < DOTS_ARE_PLAIN) {
        this.pin([place], style.ink, 1.8);
      }
    }
  }

  /**
   * Mark the place that is pointed at, and name it over any other names.
   * @param {Place} place
   */
  pointAt(place) {
    this.pin([place], "halo", 4, "name");
    const onTop = new Lettering(this.pen, this.camera.size, this.colour, []);
    onTop.write(this.spot(place), () => capitals(place.word), WORD_STYLE);
  }

  /**
   * @param {Path2D} path
   * @param {number[]} dashes
   */
  #routeLine(path, dashes) {
    this.pen.setLineDash(dashes);
    this.#stroke(path, "halo", 6.5);
    this.#stroke(path, "ladder", 3);
  }

  /**
   * @param {Path2D} path
   * @param {string} ink
   * @param {number} width
   */
  #stroke(path, ink, width) {
    this.pen.strokeStyle = this.colour(ink);
    this.pen.lineWidth = width;
    this.pen.stroke(path);
  }
}

/**
 * Return gentle curves between pairs of points.
 * @param {Point[][]} pairs
 */
function arcs(pairs) {
  const path = new Path2D();
  for (const [[fromX, fromY], [toX, toY]] of pairs) {
    // The curve bends towards a point to one side of the middle, an eighth of its length away.
    const bendX = (fromX + toX) / 2 + (toY - fromY) / 8;
    const bendY = (fromY + toY) / 2 - (toX - fromX) / 8;
    path.moveTo(fromX, fromY);
    path.quadraticCurveTo(bendX, bendY, toX, toY);
  }
  return path;
}
