/** The names on a map. Each goes beside its dot, where it covers none that was written before. */

/** @import { Point } from "./atlas.js" */
/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/**
 * @typedef {object} Style
 * @property {string} ink The name of its colour.
 * @property {number} size
 * @property {string} [ground] The colour of a plate behind it. A name on a plate is written even if
 *   it must cover another.
 * @property {number} [room] The clear space that it needs. Only a landmark asks for any: that is a
 *   name that is there just to help the reader find their way.
 */

/** @param {Style} style */
function weightOf({ ink, room }) {
  if (ink === "sea-name") {
    return "italic 400";
  }
  return room ? "600" : "700";
}

/**
 * Return the colour of the outline that keeps a name legible.
 * @param {Style} style
 */
function haloOf({ ink, room }) {
  if (ink === "sea-name") {
    return "sea";
  }
  return room ? "land" : "halo";
}

/**
 * Return where a name may go, the best place first. A landmark that needs real room goes only above
 * its dot.
 * @param {Point} at
 * @param {number} width
 * @param {number} height
 * @param {Style} style
 * @returns {Box[]}
 */
function boxesAround([x, y], width, height, { ground, room = 0 }) {
  const gap = ground ? 9 : 5;
  const above = { left: x - width / 2, top: y - gap - height, width, height };
  if (room > 1) {
    return [above];
  }
  const below = { ...above, top: y + gap };
  const right = { left: x + gap, top: y - height / 2, width, height };
  const left = { ...right, left: x - gap - width };
  return [above, below, right, left];
}

export class Lettering {
  /**
   * @param {CanvasRenderingContext2D} pen
   * @param {number[]} size
   * @param {import("./terrain.js").Palette} colour
   * @param {Box[]} covered
   */
  constructor(pen, size, colour, covered) {
    this.pen = pen;
    this.size = size;
    this.colour = colour;
    this.taken = [...covered];
  }

  /**
   * Keep names from covering a dot.
   * @param {Point} point
   */
  keepClear([x, y]) {
    this.taken.push({ left: x - 4, top: y - 4, width: 8, height: 8 });
  }

  /**
   * Write a name beside a point, and return its box, or null if there was no room.
   * @param {Point} at
   * @param {() => string} spelt Gives the name.
   * @param {Style} style
   */
  write([x, y], spelt, style) {
    const { pen } = this;
    const { ground, size, room = 0 } = style;
    // Most landmarks fail this first test, which spares spelling and measuring them.
    if (room > 0 && !this.#isFree({ left: x, top: y - 9, width: 0, height: 0 }, room)) {
      return null;
    }
    pen.font = `${weightOf(style)} ${size}px ${this.colour("font")}`;
    const text = spelt();
    const padding = ground ? 5 : 1;
    const width = pen.measureText(text).width + 2 * padding;
    const height = size + padding + 1;
    const boxes = boxesAround([x, y], width, height, style).filter((each) => this.#isInFrame(each));
    let box = boxes.find((each) => this.#isFree(each, room));
    if (!box && ground) {
      box = boxes.at(0);
    }
    if (!box) {
      return null;
    }
    this.taken.push(box);
    this.#paint(text, box, padding, style);
    return box;
  }

  /**
   * @param {string} text
   * @param {Box} box
   * @param {number} padding
   * @param {Style} style
   */
  #paint(text, box, padding, style) {
    const { pen, colour } = this;
    const left = box.left + padding;
    const middle = box.top + box.height / 2 + 1;
    pen.textBaseline = "middle";
    if (style.ground) {
      const plate = new Path2D();
      plate.roundRect(box.left, box.top, box.width, box.height, 4);
      pen.fillStyle = colour(style.ground);
      pen.fill(plate);
    } else {
      pen.strokeStyle = colour(haloOf(style));
      pen.lineWidth = 4;
      pen.strokeText(text, left, middle);
    }
    pen.fillStyle = colour(style.ink);
    pen.fillText(text, left, middle);
  }

  /** @param {Box} box */
  #isInFrame({ left, top, width, height }) {
    return left > 0 && top > 0 && left + width < this.size[0] && top + height < this.size[1];
  }

  /**
   * @param {Box} box
   * @param {number} room
   */
  #isFree(box, room) {
    return this.taken.every(
      (other) =>
        box.left >= other.left + other.width + room ||
        other.left >= box.left + box.width + room ||
        box.top >= other.top + other.height + room ||
        other.top >= box.top + box.height + room,
    );
  }
}
