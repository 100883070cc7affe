/** Making and finding elements. Strings become text nodes, so nothing is ever read as markup. */

import { hasPage } from "../site.js";

/**
 * A child that is null, undefined or "" is left out.
 * @typedef {Node | string | null | undefined} Child
 */
/**
 * @typedef {Record<string, string | number | boolean | undefined | ((event: Event) => void)>}
 *   Attributes
 */

/**
 * Return a new element. An attribute that is a function listens for the event of its name.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const el = (tag, attributes = {}, ...children) =>
  setUp(document.createElement(tag), attributes, children);

/**
 * Return a new SVG element, as `el` does an HTML one.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export const svg = (tag, attributes = {}, ...children) =>
  setUp(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function setUp(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      element.addEventListener(name, value);
    } else if (value === true) {
      element.setAttribute(name, "");
    } else if (value !== undefined && value !== false) {
      element.setAttribute(name, String(value));
    }
  }
  fill(element, ...children);
  return element;
}

/**
 * Replace an element's children.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const present = children.filter((child) => child !== null && child !== undefined);
  element.replaceChildren(...present.filter((child) => child !== ""));
}

/**
 * Return items with a separator between each two.
 * @template Item
 * @param {Item[]} items
 * @param {string} separator
 */
export const separated = (items, separator) => items.flatMap((item) => [separator, item]).slice(1);

/**
 * Return a class attribute with each name whose value is true.
 * @param {Record<string, boolean>} names
 */
export const classes = (names) =>
  Object.keys(names)
    .filter((name) => names[name])
    .join(" ");

/**
 * Return the page's element that has this id and is of this kind.
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function one(id, kind) {
  const element = document.getElementById(id);
  if (!(element instanceof kind)) {
    throw new TypeError(`The page has no ${kind.name} #${id}.`);
  }
  return element;
}

/**
 * Return the page's element that has this id.
 * @param {string} id
 */
export const part = (id) => one(id, HTMLElement);

/**
 * Return text for screen readers only.
 * @param {string} text
 */
export const spoken = (text) => el("span", { class: "visually-hidden" }, text);

/**
 * @param {string} label
 * @param {() => void} click
 */
export const button = (label, click, kind = "") =>
  el("button", { type: "button", class: `button ${kind}`, click }, label);

/**
 * Return a button that leads to one of the site's pages, or an empty node if that is left out.
 * @param {string} label
 * @param {string} href
 */
export const linkButton = (label, href, kind = "") =>
  hasPage(href) ? el("a", { class: `button ${kind}`, href }, label) : new DocumentFragment();

/**
 * Return the checked value among a form's radio buttons.
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export const chosen = (form, name) => String(new FormData(form).get(name) ?? "");

/**
 * Check the radio button that has this value, if one does.
 * @param {HTMLFormElement} form
 * @param {string} name
 * @param {unknown} value
 */
export function choose(form, name, value) {
  for (const radio of form.querySelectorAll("input")) {
    if (radio.name === name && radio.value === String(value)) {
      radio.checked = true;
    }
  }
}
