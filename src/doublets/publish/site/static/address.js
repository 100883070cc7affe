/**
 * The site's links. What a page shows is kept after the #, which no host sees or rewrites, and
 * begins with the version of the link format.
 */

import { say } from "./say.js";
import { fold } from "./words/text.js";

const VERSION = "1";
/** An & ; or = that has been percent-escaped, once or several times. */
const ESCAPED_SEPARATOR = /%(?:25)*(26|3B|3D)/gi;
const HTML_AMPERSAND = /&(amp;|#38;)+/gi;
const TRAILING_PUNCTUATION = /([.,;:!?)\]>"'*]|%22|%3E|%20|%C2%BB|%E2%80%(9D|99|A6))+$/i;
/** A link that ends before the value of its first field. */
const CUT_SHORT = /^v=1(&\w*=?)?$/;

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
  // Mail and chat programs escape a link's & and =, and take in the punctuation that follows it.
  const text = location.hash
    .slice(1)
    .replace(ESCAPED_SEPARATOR, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(HTML_AMPERSAND, "&")
    .replace(TRAILING_PUNCTUATION, "");
  const fields = new URLSearchParams(text);
  const version = fields.get("v") ?? VERSION;
  if (Number(version) > Number(VERSION)) {
    throw new LinkError(say("link.newer"));
  }
  if (version !== VERSION || CUT_SHORT.test(text)) {
    throw new LinkError(say("link.damaged"));
  }
  return (/** @type {string} */ name) => fold((fields.get(name) ?? "").trim());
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
