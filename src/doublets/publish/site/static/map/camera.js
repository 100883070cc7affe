/** Which part of the map is in view, and the mouse, touch and keys that move it. */

/** @import { Point } from "./atlas.js" */
/**
 * The point of the map in the middle of the frame, and the pixels to one of its units.
 * @typedef {{x: number, y: number, scale: number}} View
 */

/** The greatest scale. Neighbouring dots are then far enough apart for each to have its name. */
const CLOSEST = 18;
const GLIDE = 320; // milliseconds
// These are in pixels.
const TAP = 6; // how far a pointer may wander and still choose a dot
const ARROW_STEP = 36;
const ROOM_FOR_NAMES = 64;
const WHEEL_TO_DOUBLE = 250; // how far the wheel turns to double the scale
/** @type {Record<string, Point>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {number} value
 * @param {number} least
 * @param {number} most
 */
const clamped = (value, least, most) => Math.max(least, Math.min(most, value));

export class Camera {
  /** @type {View} */
  view = { x: 0, y: 0, scale: 1 };
  /** The map's width and height. */
  extent = [1, 1];
  /** The animation frame that a glide is waiting for. */
  #glideFrame = 0;

  /**
   * @param {HTMLElement} frame
   * @param {() => void} moved
   */
  constructor(frame, moved) {
    this.frame = frame;
    this.moved = moved;
    this.size = [frame.clientWidth, frame.clientHeight];
  }

  /** The middle of the frame, on the screen. */
  get middle() {
    const [width, height] = this.size;
    return [width / 2, height / 2];
  }

  /**
   * Return where a point of the map is on the screen.
   * @param {Point} point
   */
  onScreen([x, y]) {
    const { view } = this;
    const [middleX, middleY] = this.middle;
    return [middleX + (x - view.x) * view.scale, middleY + (y - view.y) * view.scale];
  }

  /**
   * Return where a point of the screen is on the map.
   * @param {Point} point
   */
  onMap([x, y]) {
    const { view } = this;
    const [middleX, middleY] = this.middle;
    return [view.x + (x - middleX) / view.scale, view.y + (y - middleY) / view.scale];
  }

  /**
   * Say whether a point of the map is in view, at least `margin` pixels from the edge.
   * @param {Point} point
   */
  shows(point, margin = 0) {
    const [x, y] = this.onScreen(point);
    const [width, height] = this.size;
    return x > margin && x < width - margin && y > margin && y < height - margin;
  }

  /**
   * Return the view that holds some points with room for their names.
   * @param {Point[]} points
   */
  around(points, closest = CLOSEST) {
    const across = spanOf(points.map(([x]) => x));
    const down = spanOf(points.map(([, y]) => y));
    const [width, height] = this.size;
    const scale = Math.min(
      closest,
      (width - ROOM_FOR_NAMES) / across.length,
      (height - ROOM_FOR_NAMES) / down.length,
    );
    return { x: across.middle, y: down.middle, scale };
  }

  /** Return the view that holds the whole map. */
  whole() {
    const [width, height] = this.extent;
    const scale = 0.96 * Math.min(this.size[0] / width, this.size[1] / height);
    return { x: width / 2, y: height / 2, scale };
  }

  /**
   * Take a view at once, as nearly as keeps the map in sight.
   * @param {View} view
   */
  jump(view) {
    cancelAnimationFrame(this.#glideFrame);
    const [width, height] = this.extent;
    this.view = {
      x: clamped(view.x, 0, width),
      y: clamped(view.y, 0, height),
      scale: this.#limited(view.scale),
    };
    this.moved();
  }

  /**
   * Move smoothly to a view.
   * @param {View} to
   */
  glide(to) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) {
      this.jump(to);
      return;
    }
    const from = this.view;
    const began = performance.now();
    const step = () => {
      const timeLeft = Math.max(0, 1 - (performance.now() - began) / GLIDE);
      const done = 1 - timeLeft ** 3; // fast at first, and then slowing
      this.jump({
        x: from.x + (to.x - from.x) * done,
        y: from.y + (to.y - from.y) * done,
        scale: from.scale * (to.scale / from.scale) ** done,
      });
      if (done < 1) {
        this.#glideFrame = requestAnimationFrame(step);
      }
    };
    step();
  }

  /**
   * Return the view that is `factor` times closer, with what was at `from` on the screen now at
   * `to`.
   * @param {number} factor
   */
  zoomed(factor, from = this.middle, to = from) {
    const scale = this.#limited(this.view.scale * factor);
    const [x, y] = this.onMap(from);
    const [middleX, middleY] = this.middle;
    return { x: x - (to[0] - middleX) / scale, y: y - (to[1] - middleY) / scale, scale };
  }

  /**
   * Obey a key, and say whether it was one of the map's.
   * @param {string} key
   */
  press(key) {
    if (key in ARROWS) {
      const { x, y, scale } = this.view;
      const [across, down] = ARROWS[key];
      const step = ARROW_STEP / scale;
      this.jump({ x: x + across * step, y: y + down * step, scale });
    } else if (key === "+" || key === "=") {
      this.jump(this.zoomed(1.5));
    } else if (key === "-") {
      this.jump(this.zoomed(1 / 1.5));
    } else if (key === "0") {
      this.glide(this.whole());
    } else {
      return false;
    }
    return true;
  }

  /**
   * Follow drags, pinches and the wheel.
   * @param {(point: Point) => void} tapped
   * @param {(point?: Point) => void} hovered
   */
  listen(tapped, hovered) {
    const { frame } = this;
    /** Where each pointer that is pressed is now. @type {Map<number, Point>} */
    const down = new Map();
    /**
     * How far the pointer has moved since it was pressed. A pinch is never a tap, so it counts as
     * infinite.
     */
    let wandered = 0;
    frame.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) {
        return;
      }
      frame.setPointerCapture(event.pointerId);
      wandered = down.size ? Infinity : 0;
      down.set(event.pointerId, pointOf(event));
    });
    frame.addEventListener("pointermove", (event) => {
      if (!down.has(event.pointerId)) {
        hovered(pointOf(event));
        return;
      }
      const was = gripOf([...down.values()]);
      down.set(event.pointerId, pointOf(event));
      const { middle, spread } = gripOf([...down.values()]);
      wandered += Math.hypot(middle[0] - was.middle[0], middle[1] - was.middle[1]);
      this.jump(this.zoomed(spread / was.spread, was.middle, middle));
    });
    frame.addEventListener("pointerup", (event) => {
      const wasDown = down.has(event.pointerId);
      down.delete(event.pointerId);
      if (wasDown && wandered < TAP) {
        tapped(pointOf(event));
      }
    });
    frame.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
    frame.addEventListener("pointerleave", () => hovered());
    const turned = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const doublings = clamped(-wheelPixels(event) / WHEEL_TO_DOUBLE, -1, 1);
      this.jump(this.zoomed(2 ** doublings, pointOf(event)));
    };
    frame.addEventListener("wheel", turned, { passive: false });
  }

  /** @param {number} scale */
  #limited(scale) {
    return clamped(scale, this.whole().scale, CLOSEST);
  }
}

/** @param {MouseEvent} event */
const pointOf = ({ offsetX, offsetY }) => [offsetX, offsetY];

/**
 * Return the middle and the length of the range of some numbers. The length is never 0.
 * @param {number[]} values
 */
function spanOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const least = sorted[0];
  const most = sorted[sorted.length - 1];
  return { middle: (least + most) / 2, length: most - least || 1 };
}

/**
 * Return the point between one or two pointers, and how far apart they are. That is never 0.
 * @param {Point[]} pointers
 */
function gripOf(pointers) {
  const [x1, y1] = pointers[0];
  const [x2, y2] = pointers[1] ?? pointers[0];
  return { middle: [(x1 + x2) / 2, (y1 + y2) / 2], spread: Math.hypot(x1 - x2, y1 - y2) || 1 };
}

/**
 * Return how far the wheel has turned, in pixels.
 * @param {WheelEvent} event
 */
function wheelPixels({ deltaY, deltaMode, ctrlKey }) {
  if (deltaMode !== WheelEvent.DOM_DELTA_PIXEL) {
    return deltaY * 30; // it is counted in lines
  }
  // A pinch on a touchpad comes as small turns of the wheel with Ctrl held.
  return ctrlKey ? deltaY * 5 : deltaY;
}
