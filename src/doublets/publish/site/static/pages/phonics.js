/** Phonics chains for a lesson of a teaching order. The address holds the choice. */

import { addressFields, keepInAddress } from "../address.js";
import { frames, scripts } from "../phonics/sheet.js";
import { say } from "../say.js";
import { fetched, site } from "../site.js";
import { choose, chosen, el, fill, one, part } from "../view/dom.js";
import { guarded, showContent, turns } from "../view/frame.js";

/** @import { Lesson, Order } from "../phonics/sheet.js" */

/** Each order's usual paper. */
const PAPERS = new Map([
  ["england", "a4"],
  ["us", "letter"],
]);
/** The lesson that a first visit shows. Both orders have it. */
const EXAMPLE = "sh";

const form = one("lesson", HTMLFormElement);
const focus = one("focus", HTMLSelectElement);
const nextTurn = turns();
let lessonName = EXAMPLE;
/** Which of the lesson's sets of chains is shown, counted from 0. */
let setNumber = 0;

const show = guarded(async () => {
  const isLatest = nextTurn();
  const orderName = chosen(form, "order");
  /** @type {Order} */
  const order = await fetched(`${site.phonics?.folder}/${orderName}.json`);
  if (!isLatest()) {
    return;
  }
  const offered = order.lessons.filter(({ sets }) => sets.length > 0);
  const named = (/** @type {string} */ name) => offered.find((each) => each.name === name);
  const lesson = named(lessonName) ?? named(EXAMPLE) ?? offered[0];
  lessonName = lesson.name;
  setNumber %= lesson.sets.length;
  showLessons(order.lessons, lesson);
  draw(order, lesson);
  const paper = chosen(form, "paper");
  document.body.dataset.paper = paper;
  keepInAddress({ order: orderName, focus: lessonName, set: String(setNumber + 1), paper });
  showContent();
});

/**
 * Fill the list of spellings, stage by stage, and say which come before the chosen one.
 * @param {Lesson[]} lessons
 * @param {Lesson} lesson
 */
function showLessons(lessons, lesson) {
  const stages = [...new Set(lessons.map(({ stage }) => stage))];
  const groups = stages.map((label) => {
    const options = lessons.filter(({ stage }) => stage === label).map(optionFor);
    return el("optgroup", { label }, ...options);
  });
  fill(focus, ...groups);
  focus.value = lesson.name;
  const taught = lessons.slice(0, lessons.indexOf(lesson) + 1).map(({ title }) => title);
  fill(part("taught"), say("phonics.taught", { spellings: taught.join(", ") }));
}

/** @param {Lesson} lesson */
function optionFor({ name, title, sets }) {
  const disabled = sets.length === 0;
  const text = disabled ? say("phonics.no_chain", { focus: title }) : title;
  return el("option", { value: name, disabled }, text);
}

/**
 * @param {Order} order
 * @param {Lesson} lesson
 */
function draw(order, lesson) {
  const chains = lesson.sets[setNumber];
  for (const title of document.querySelectorAll(".chain-title")) {
    fill(title, say("phonics.title_with_focus", { focus: lesson.title }));
  }
  fill(part("script"), ...scripts(order, chains));
  fill(part("frames"), ...frames(order, chains));
  part("told-split").hidden = !part("frames").querySelector(".tail");
  fill(part("set"), say("phonics.set", { number: setNumber + 1, sets: lesson.sets.length }));
  for (const id of ["again", "set"]) {
    part(id).hidden = lesson.sets.length === 1;
  }
  const isShort = chains[0].length !== site.phonics?.fullChain;
  fill(part("remarks"), isShort ? el("p", {}, say("phonics.short")) : null);
}

const open = guarded(async () => {
  const field = addressFields();
  const usualOrder = /-(US|CA)\b/.test(navigator.language) ? "us" : "england";
  const order = PAPERS.has(field("order")) ? field("order") : usualOrder;
  choose(form, "order", order);
  choose(form, "paper", PAPERS.get(order));
  choose(form, "paper", field("paper"));
  lessonName = field("focus");
  setNumber = /^[1-9]$/.test(field("set")) ? Number(field("set")) - 1 : 0;
  await show();
});

form.addEventListener("change", ({ target }) => {
  const { name, value } = /** @type {HTMLInputElement} */ (target);
  if (name === "order") {
    choose(form, "paper", PAPERS.get(value));
  }
  if (name !== "paper") {
    lessonName = focus.value;
    setNumber = 0;
  }
  show();
});
part("again").addEventListener("click", () => {
  setNumber += 1;
  show();
});
part("print").addEventListener("click", () => print());
addEventListener("hashchange", open);
open();
