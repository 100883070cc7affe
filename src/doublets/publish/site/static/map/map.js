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
/** @typedef {{word: string, near: string[], ladder: string[], pick: (word: string) => void}} Scene */

const REST = 140; // milliseconds without a move, after which the land is painted afresh
const REACH = 22; // pixels from a dot within which it is chosen
const [land, overlay] = ["map-land", "map-marks"].map((id) => one(id, HTMLCanvasElement));
const camera = new Camera(overlay, moved);
/** @type {Atlas | undefined} */
let atlas;
/** @type {Scene} */
let scene = { word: "", near: [], ladder: [], pick: () => {} };
/** @type {Place | undefined} */
let pointed;
/** The view that the land was last painted in. */
let painted = camera.view;
let [resting, frame] = [0, 0];

/** @param {number} length @param {Scene} next @param {() => boolean} isLatest */
export async function showMap(length, next, isLatest) {
  const found = atlas?.graph.length === length ? atlas : await atlasOf(length);
  if (!isLatest()) return;
  const [isNewMap, isNewLadder] = [found !== atlas, `${next.ladder}` !== `${scene.ladder}`];
  [atlas, scene, pointed] = [found, next, undefined];
  describe(found);
  const { width, height, dots, mainland } = found.layout;
  camera.extent = [width, height];
  camera.size = [overlay.clientWidth, overlay.clientHeight];
  const [here, route] = [[scene.word], scene.ladder].map((words) =>
    found.placesOf(words).map((place) => place.at),
  );
  if (route.length && (isNewMap || isNewLadder)) camera.jump(camera.around(route, 4));
  else if (isNewMap) {
    const shore = [...dots.slice(0, mainland), ...here];
    camera.jump(shore.length ? camera.around(shore, 2.5) : camera.whole());
  } else if (here.length && !camera.shows(here[0], REACH)) {
    camera.glide({ ...camera.view, x: here[0][0], y: here[0][1] });
  }
  if (isNewMap) paintLand();
  paintOverlay();
}

/** @param {Atlas} atlas */
function describe(atlas) {
  const { dot_of: words, words_to_a_dot: count } = atlas.layout;
  const scope = { words: figure(words.length), dictionary: nameOf(site.vocabulary) };
  const missing = [...new Set([scene.word, ...scene.ladder])]
    .filter((word) => !atlas.placesOf([word]).length)
    .map(capitals);
  const sentences = [
    say("map.caption", { ...scope, count: atlas.graph.length }),
    say("map.geography"),
    count > 1 && say("map.summary", { count }),
    missing.length && say("map.missing", { words: listed(missing), count: missing.length }),
  ];
  part("map-caption").textContent = sentences.filter(Boolean).join(" ");
}

/** Return a cleared canvas's pen, which draws in CSS pixels. @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  [canvas.width, canvas.height] = camera.size.map((side) => Math.round(side * devicePixelRatio));
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  return pen;
}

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
  clearTimeout(resting);
  if (!atlas) return;
  paintTerrain(penOf(land), atlas, camera, palette());
  [painted, land.style.transform] = [camera.view, ""];
}

function paintOverlay() {
  if (!atlas) return;
  const [here, near] = [atlas.placesOf([scene.word]), atlas.placesOf(scene.near)];
  const marks = { here, near, ladder: scene.ladder, pointed, covered: buttonBoxes() };
  paintMarks(penOf(overlay), atlas, camera, palette(), marks);
}

/** Return where the buttons lie over the map. */
const buttonBoxes = () =>
  ["map-buttons", "map-clear"].map(part).map((each) => ({
    left: each.offsetLeft,
    top: each.offsetTop,
    width: each.offsetWidth,
    height: each.offsetHeight,
  }));

/** Zoom about the word if it is in sight, so that it stays so. @param {number} factor */
function zoom(factor) {
  const here = atlas?.placesOf([scene.word]).find((place) => camera.shows(place.at));
  camera.glide(camera.zoomed(factor, here && camera.onScreen(here.at)));
}

/** While the view moves, the browser slides the last picture of the land, which costs nothing. */
function moved() {
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(() => {
    const [x, y] = camera.onScreen([painted.x, painted.y]).map((at, i) => at - camera.size[i] / 2);
    land.style.transform = `translate(${x}px, ${y}px) scale(${camera.view.scale / painted.scale})`;
    paintOverlay();
  });
  clearTimeout(resting);
  resting = setTimeout(paintLand, REST);
}

/** @param {Point} point */
const placeAt = (point, reach = REACH) =>
  atlas?.nearest(camera.onMap(point), reach / camera.view.scale);

/** @param {Place | undefined} place */
function pointAt(place) {
  if (place === pointed) return;
  pointed = place;
  overlay.classList.toggle("pointing", Boolean(place));
  paintOverlay();
}

camera.listen(
  (point) => {
    const place = placeAt(point);
    if (place) scene.pick(place.word);
  },
  (point) => pointAt(point && placeAt(point)),
);
overlay.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key !== "Enter" && !camera.press(event.key)) return;
  event.preventDefault();
  const middle = camera.size.map((side) => side / 2);
  pointAt(placeAt(middle, Infinity));
  part("map-pointed").textContent = pointed?.word ?? "";
  if (pointed && event.key === "Enter") scene.pick(pointed.word);
});
overlay.addEventListener("blur", () => pointAt(undefined));
part("map-in").addEventListener("click", () => zoom(2));
part("map-out").addEventListener("click", () => zoom(1 / 2));
part("map-whole").addEventListener("click", () => camera.glide(camera.whole()));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", moved);
new ResizeObserver(() => {
  if (!overlay.clientWidth || !atlas) return;
  camera.size = [overlay.clientWidth, overlay.clientHeight];
  camera.jump(camera.view);
}).observe(overlay);
