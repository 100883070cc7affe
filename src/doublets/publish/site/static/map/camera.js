/** Which part of the map is in view, and the mouse, touch and keys that move it. */

/** @import { Point } from "./atlas.js" */
/** The point of the map in the middle of the frame, and the pixels to one of its units. @typedef {{x: number, y: number, scale: number}} View */

const CLOSEST = 18; // neighbouring dots are then far enough apart for each to have its name
const GLIDE = 320; // milliseconds
const TAP = 6; // pixels that a pointer may wander and still choose a dot
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** The map's width and height. */
  extent = [1, 1];
  #glide = 0;

  /** @param {HTMLElement} frame @param {() => void} moved */
  constructor(frame, moved) {
    this.frame = frame;
    this.moved = moved;
    this.size = [frame.clientWidth, frame.clientHeight];
  }

  /** @param {Point} point */
  onScreen([x, y], view = this.view) {
    return [x - view.x, y - view.y].map((away, axis) => away * view.scale + this.size[axis] / 2);
  }

  /** @param {Point} point */
  onMap(point) {
    const { x, y, scale } = this.view;
    return [x, y].map((middle, axis) => middle + (point[axis] - this.size[axis] / 2) / scale);
  }

  /** @param {Point} point */
  shows(point, margin = 0) {
    return this.onScreen(point).every((at, axis) => at > margin && at < this.size[axis] - margin);
  }

  /** Return the view that holds some points with room for their names. @param {Point[]} points */
  around(points, closest = CLOSEST) {
    const spans = [0, 1].map((axis) => points.map((point) => point[axis]).sort((a, b) => a - b));
    const [x, y] = spans.map((span) => (span[0] + span[span.length - 1]) / 2);
    const scales = spans.map(
      (span, axis) => (this.size[axis] - 64) / (span[span.length - 1] - span[0] || 1),
    );
    return { x, y, scale: Math.min(closest, ...scales) };
  }

  whole() {
    const [width, height] = this.extent;
    const scale = 0.96 * Math.min(this.size[0] / width, this.size[1] / height);
    return { x: width / 2, y: height / 2, scale };
  }

  /** Take a view at once, as nearly as keeps the map in sight. @param {View} view */
  jump(view) {
    cancelAnimationFrame(this.#glide);
    const [x, y] = [view.x, view.y].map((at, axis) => Math.max(0, Math.min(this.extent[axis], at)));
    this.view = { x, y, scale: this.#limited(view.scale) };
    this.moved();
  }

  /** @param {View} to */
  glide(to) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return this.jump(to);
    const [from, began] = [this.view, performance.now()];
    const step = () => {
      const done = 1 - Math.max(0, 1 - (performance.now() - began) / GLIDE) ** 3;
      const [x, y] = [from.x + (to.x - from.x) * done, from.y + (to.y - from.y) * done];
      this.jump({ x, y, scale: from.scale * (to.scale / from.scale) ** done });
      if (done < 1) this.#glide = requestAnimationFrame(step);
    };
    step();
  }

  /** Return the view that is so much closer, with what was at `from` on the screen now at `to`. @param {number} factor */
  zoomed(factor, from = this.size.map((side) => side / 2), to = from) {
    const scale = this.#limited(this.view.scale * factor);
    const [x, y] = this.onMap(from).map(
      (at, axis) => at - (to[axis] - this.size[axis] / 2) / scale,
    );
    return { x, y, scale };
  }

  /** Obey a key, and say whether it was one of the map's. @param {string} key */
  press(key) {
    const { x, y, scale } = this.view;
    const [across, down] = (ARROWS[key] ?? []).map((sign) => (sign * 36) / scale);
    if (key in ARROWS) this.jump({ x: x + across, y: y + down, scale });
    else if (key === "+" || key === "=") this.jump(this.zoomed(1.5));
    else if (key === "-") this.jump(this.zoomed(1 / 1.5));
    else if (key === "0") this.glide(this.whole());
    else return false;
    return true;
  }

  /** Follow drags, pinches and the wheel. @param {(point: Point) => void} tapped @param {(point?: Point) => void} hovered */
  listen(tapped, hovered) {
    const { frame } = this;
    /** @type {Map<number, Point>} */
    const down = new Map();
    let wandered = 0;
    const grip = () => {
      const [a, b = a] = down.values();
      const middle = a.map((at, axis) => (at + b[axis]) / 2);
      return { middle, spread: Math.hypot(a[0] - b[0], a[1] - b[1]) || 1 };
    };
    frame.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      frame.setPointerCapture(event.pointerId);
      wandered = down.size ? Infinity : 0;
      down.set(event.pointerId, pointOf(event));
    });
    frame.addEventListener("pointermove", (event) => {
      if (!down.has(event.pointerId)) return hovered(pointOf(event));
      const was = grip();
      down.set(event.pointerId, pointOf(event));
      const { middle, spread } = grip();
      wandered += Math.hypot(middle[0] - was.middle[0], middle[1] - was.middle[1]);
      this.jump(this.zoomed(spread / was.spread, was.middle, middle));
    });
    frame.addEventListener("pointerup", (event) => {
      if (down.delete(event.pointerId) && wandered < TAP) tapped(pointOf(event));
    });
    frame.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
    frame.addEventListener("pointerleave", () => hovered());
    const turned = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
      const pixels = event.deltaY * (event.deltaMode ? 30 : event.ctrlKey ? 5 : 1);
      this.jump(this.zoomed(2 ** -Math.max(-1, Math.min(1, pixels / 250)), pointOf(event)));
    };
    frame.addEventListener("wheel", turned, { passive: false });
  }

  /** @param {number} scale */
  #limited(scale) {
    return Math.max(this.whole().scale, Math.min(CLOSEST, scale));
  }
}

/** @param {MouseEvent} event */
const pointOf = ({ offsetX, offsetY }) => [offsetX, offsetY];
