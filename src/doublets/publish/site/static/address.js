/**
 * The site's links. What a page shows is kept after the #, which no host sees or rewrites, and
 * begins with the version of the link format.
 */

import { say } from "./say.js";
import { fold } from "./words/text.js";

const VERSION = "1";
/** A % that has been escaped again, once or several times. */
const ESCAPED_PERCENT = /%(25)+(?=[0-9A-F]{2})/gi;
/** An escaped & ; = ? or +. */
const ESCAPED_SEPARATOR = /%(26|3B|3D|3F|2B)/gi;
const HTML_AMPERSAND = /&(amp;|#38;)+/gi;
/** The ? of a query, such as ?utm_source=x, that was added after the fields. */
const ADDED_QUERY = /\?(?=\w+=)/g;
const TRAILING_PUNCTUATION = /[-.,;:!?)\]>"'*»”’…]+$/;
/** The fields whose values have spaces. Any other value ends at its first. */
const LISTS = ["avoid", "allow", "rungs", "ladder"];
/** A link that ends before the value of its first field. */
const CUT_SHORT = /^v=1(&\w*=?)?$/i;

/**
 * Return a relative link. Empty fields are left out.
 * @param {string} page
 * @param {Record<string, string>} fields
 */
export function linkTo(page, fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  if (given.length === 0) {
    return page;
  }
  return `${page}#${new URLSearchParams([["v", VERSION], ...given])}`;
}

/**
 * Return a link to the page that is open, with other fields.
 * @param {Record<string, string>} fields
 */
export const linkHere = (fields) => linkTo(location.pathname + location.search, fields);

/** A link that cannot be followed. Its message is for the reader. */
export class LinkError extends Error {}

/**
 * Return a function that gives a field of the address, folded, or "". It throws a `LinkError` for a
 * link that is damaged or too new.
 */
export function addressFields() {
  // Mail and chat programs escape a link, and add a query to it.
  const text = location.hash
    .slice(1)
    .replace(ESCAPED_PERCENT, "%")
    .replace(ESCAPED_SEPARATOR, decodeURIComponent)
    .replace(HTML_AMPERSAND, "&")
    .replace(ADDED_QUERY, "&");
  const fields = [...new URLSearchParams(text)];
  /** @param {string} name */
  const given = (name) => fields.find(([key]) => key.toLowerCase() === name)?.[1];
  const version = cleaned("v", given("v") ?? VERSION);
  if (Number(version) > Number(VERSION)) {
    throw new LinkError(say("link.newer"));
  }
  if (version !== VERSION || CUT_SHORT.test(text)) {
    throw new LinkError(say("link.damaged"));
  }
  return (/** @type {string} */ name) => cleaned(name, given(name) ?? "");
}

/**
 * Return a field's value, folded, without the punctuation or signature that followed the link.
 * @param {string} name
 * @param {string} value
 */
function cleaned(name, value) {
  const [own] = value.trim().split(LISTS.includes(name) ? /[\r\n]/ : /\s/);
  return fold(own.replace(TRAILING_PUNCTUATION, ""));
}

/**
 * Make the address hold these fields, adding nothing to the history.
 * @param {Record<string, string>} fields
 * @param {unknown} state
 */
export function keepInAddress(fields, state = null) {
  try {
    history.replaceState(state, "", linkHere(fields));
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next change catches up.
  }
}

/**
 * Make the address hold these fields, so that Back returns to what it held.
 * @param {Record<string, string>} fields
 */
export function addToHistory(fields) {
  const link = linkHere(fields);
  if (!location.href.endsWith(link)) {
    history.pushState(null, "", link);
  }
}
