/** The explorer's map. It is fetched, with the modules beside it, only when it is first opened. */

import { figure, listed, say } from "../say.js";
import { site } from "../site.js";
import { one, part } from "../view/dom.js";
import { nameOf } from "../words/reasons.js";
import { capitals } from "../words/text.js";
import { atlasOf } from "./atlas.js";
import { Camera } from "./camera.js";
import { paintMarks } from "./marks.js";
import { paintTerrain } from "./terrain.js";

/** @import { Atlas, Place, Point } from "./atlas.js" */
/**
 * @typedef {{word: string, near: string[], ladder: string[], pick: (word: string) => void}} Scene
 */

const REST = 140; // milliseconds without a move, after which the land is painted afresh
const REACH = 22; // pixels from a dot within which it is chosen
const land = one("map-land", HTMLCanvasElement);
const overlay = one("map-marks", HTMLCanvasElement);
const camera = new Camera(overlay, moved);
/** @type {Atlas | undefined} */
let atlas;
/** @type {Scene} */
let scene = { word: "", near: [], ladder: [], pick: () => {} };
/** The place that the pointer or the keyboard is on. @type {Place | undefined} */
let pointed;
/** The view that the land was last painted in. */
let painted = camera.view;
/** Where each name on the map is printed. @type {Map<Place, import("./lettering.js").Box>} */
let names = new Map();
let restTimer = 0;
let animationFrame = 0;

/**
 * @param {number} length
 * @param {Scene} next
 * @param {() => boolean} isLatest
 */
export async function showMap(length, next, isLatest) {
  const found = atlas?.graph.length === length ? atlas : await atlasOf(length);
  if (!isLatest()) {
    return;
  }
  const isNewMap = found !== atlas;
  const isNewLadder = next.ladder.join(" ") !== scene.ladder.join(" ");
  atlas = found;
  scene = next;
  pointed = undefined;
  writeCaption(found);
  camera.extent = [found.layout.width, found.layout.height];
  camera.size = [overlay.clientWidth, overlay.clientHeight];
  aimCamera(found, { isNewMap, isNewLadder });
  if (isNewMap) {
    paintLand();
  }
  paintOverlay();
}

/**
 * Show a new ladder, or a new map's mainland. Otherwise move only if the word is out of sight.
 * @param {Atlas} shown
 * @param {{isNewMap: boolean, isNewLadder: boolean}} changes
 */
function aimCamera(shown, { isNewMap, isNewLadder }) {
  const here = shown.placesOf([scene.word]).at(0)?.at;
  const route = shown.placesOf(scene.ladder).map((place) => place.at);
  if (route.length > 0 && (isNewMap || isNewLadder)) {
    camera.jump(camera.around(route, 4));
  } else if (isNewMap) {
    const points = shown.layout.dots.slice(0, shown.layout.mainland);
    if (here) {
      points.push(here);
    }
    camera.jump(points.length > 0 ? camera.around(points, 2.5) : camera.whole());
  } else if (here && !camera.shows(here, REACH)) {
    const [x, y] = here;
    camera.glide({ ...camera.view, x, y });
  }
}

/** @param {Atlas} shown */
function writeCaption(shown) {
  const { dot_of: words, words_to_a_dot: wordsToADot } = shown.layout;
  const scope = { words: figure(words.length), dictionary: nameOf(site.vocabulary) };
  const sentences = [
    say("map.caption", { ...scope, count: shown.graph.length }),
    say("map.geography"),
  ];
  if (wordsToADot > 1) {
    sentences.push(say("map.summary", { count: wordsToADot }));
  }
  const missing = [...new Set([scene.word, ...scene.ladder])]
    .filter((word) => shown.placesOf([word]).length === 0)
    .map(capitals);
  if (missing.length > 0) {
    sentences.push(say("map.missing", { words: listed(missing), count: missing.length }));
  }
  part("map-caption").textContent = sentences.join(" ");
}

/**
 * Return a cleared canvas's pen, which draws in CSS pixels.
 * @param {HTMLCanvasElement} canvas
 */
function penOf(canvas) {
  const [width, height] = camera.size;
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

/** Return a function that gives the theme's colours by name. It reads each only once. */
function palette() {
  const style = getComputedStyle(overlay);
  /** @type {Record<string, string>} */
  const known = {};
  return (/** @type {string} */ name) => {
    known[name] ??= style.getPropertyValue(`--map-${name}`);
    return known[name];
  };
}

function paintLand() {
  clearTimeout(restTimer);
  if (!atlas) {
    return;
  }
  paintTerrain(penOf(land), atlas, camera, palette());
  painted = camera.view;
  land.style.transform = "";
}

function paintOverlay() {
  if (!atlas) {
    return;
  }
  const here = atlas.placesOf([scene.word]);
  const near = atlas.placesOf(scene.near);
  const marks = { here, near, ladder: scene.ladder, pointed, covered: buttonBoxes() };
  names = paintMarks(penOf(overlay), atlas, camera, palette(), marks);
}

/** Return where the buttons lie over the map. */
const buttonBoxes = () =>
  ["map-buttons", "map-clear"].map(part).map((each) => ({
    left: each.offsetLeft,
    top: each.offsetTop,
    width: each.offsetWidth,
    height: each.offsetHeight,
  }));

/**
 * Zoom about the word if it is in sight, so that it stays so.
 * @param {number} factor
 */
function zoom(factor) {
  const here = atlas?.placesOf([scene.word]).find((place) => camera.shows(place.at));
  camera.glide(camera.zoomed(factor, here ? camera.onScreen(here.at) : camera.middle));
}

/** While the view moves, the browser slides the last picture of the land, which costs nothing. */
function moved() {
  cancelAnimationFrame(animationFrame);
  animationFrame = requestAnimationFrame(() => {
    const [x, y] = camera.onScreen([painted.x, painted.y]);
    const [middleX, middleY] = camera.middle;
    const scale = camera.view.scale / painted.scale;
    land.style.transform = `translate(${x - middleX}px, ${y - middleY}px) scale(${scale})`;
    paintOverlay();
  });
  clearTimeout(restTimer);
  restTimer = setTimeout(paintLand, REST);
}

/**
 * Return the place nearest to a point of the screen, if one is within reach.
 * @param {Point} point
 */
const placeNear = (point, reach = REACH) =>
  atlas?.nearest(camera.onMap(point), reach / camera.view.scale);

/**
 * Return the place whose name is printed at a point of the screen, or else the nearest.
 * @param {Point} point
 */
function placeAt(point) {
  const [x, y] = point;
  // Of names that overlap, the last one written is on top.
  const named = [...names].findLast(
    ([, { left, top, width, height }]) =>
      left <= x && x <= left + width && top <= y && y <= top + height,
  );
  return named ? named[0] : placeNear(point);
}

/** @param {Place | undefined} place */
function pointAt(place) {
  if (place === pointed) {
    return;
  }
  pointed = place;
  overlay.classList.toggle("pointing", Boolean(place));
  paintOverlay();
}

camera.listen(
  (point) => {
    const place = placeAt(point);
    if (place) {
      scene.pick(place.word);
    }
  },
  (point) => pointAt(point ? placeAt(point) : undefined),
);
overlay.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) {
    return;
  }
  if (event.key !== "Enter") {
    const wasObeyed = camera.press(event.key);
    if (!wasObeyed) {
      return;
    }
  }
  event.preventDefault();
  pointAt(placeNear(camera.middle, Infinity));
  part("map-pointed").textContent = pointed?.word ?? "";
  if (pointed && event.key === "Enter") {
    scene.pick(pointed.word);
  }
});
overlay.addEventListener("blur", () => pointAt(undefined));
part("map-in").addEventListener("click", () => zoom(2));
part("map-out").addEventListener("click", () => zoom(1 / 2));
part("map-whole").addEventListener("click", () => camera.glide(camera.whole()));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", moved);
new ResizeObserver(() => {
  if (!overlay.clientWidth || !atlas) {
    return;
  }
  camera.size = [overlay.clientWidth, overlay.clientHeight];
  camera.jump(camera.view);
}).observe(overlay);
