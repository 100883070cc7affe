/** The names on a map. Each goes beside its dot, where it covers none that was written before. */

/** @import { Point } from "./atlas.js" */
/** @typedef {{left: number, top: number, width: number, height: number}} Box */
/**
 * A name on a `ground` is written even if it must cover another. One that asks for `room` is a
 * landmark, which is written only above its dot, and only with that much space around it.
 * @typedef {{ink: string, ground: string, size: number, room?: number}} Style
 */

export class Lettering {
  /** @param {CanvasRenderingContext2D} pen @param {number[]} size @param {import("./terrain.js").Palette} colour @param {Box[]} covered */
  constructor(pen, size, colour, covered) {
    this.pen = pen;
    this.size = size;
    this.colour = colour;
    this.taken = [...covered];
  }

  /** @param {Point} point */
  keepClear([x, y]) {
    this.taken.push({ left: x - 4, top: y - 4, width: 8, height: 8 });
  }

  /** Say whether there was room. @param {Point} at @param {() => string} spelt @param {Style} style */
  write([x, y], spelt, { ink, ground, size, room = 0 }) {
    const { pen, colour } = this;
    // Most landmarks fail this first test, which spares measuring them.
    if (room && !this.#isFree({ left: x, top: y - 9, width: 0, height: 0 }, room)) return false;
    const isAtSea = ink === "sea-name";
    pen.font = `${isAtSea ? "italic 400" : room ? 600 : 700} ${size}px ${colour("font")}`;
    const [text, pad, gap] = [spelt(), ...(ground ? [5, 9] : [1, 5])];
    const [width, height] = [pen.measureText(text).width + 2 * pad, size + pad + 1];
    const boxes = [
      [x - width / 2, y - gap - height],
      [x - width / 2, y + gap],
      [x + gap, y - height / 2],
      [x - gap - width, y - height / 2],
    ]
      .slice(0, room > 1 ? 1 : 4)
      .map(([left, top]) => ({ left, top, width, height }))
      .filter((box) => this.#isInFrame(box));
    const box = boxes.find((each) => this.#isFree(each, room)) ?? (ground && boxes[0]);
    if (!box) return false;
    this.taken.push(box);
    const [left, middle] = [box.left + pad, box.top + height / 2 + 1];
    pen.textBaseline = "middle";
    if (ground) {
      const plate = new Path2D();
      plate.roundRect(box.left, box.top, width, height, 4);
      Object.assign(pen, { fillStyle: colour(ground) }).fill(plate);
    } else {
      const halo = colour(isAtSea ? "sea" : room ? "land" : "halo");
      Object.assign(pen, { strokeStyle: halo, lineWidth: 4 }).strokeText(text, left, middle);
    }
    Object.assign(pen, { fillStyle: colour(ink) }).fillText(text, left, middle);
    return true;
  }

  /** @param {Box} box */
  #isInFrame({ left, top, width, height }) {
    return left > 0 && top > 0 && left + width < this.size[0] && top + height < this.size[1];
  }

  /** @param {Box} box @param {number} room */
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
