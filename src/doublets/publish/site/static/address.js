/**
 * The site's links. What a page shows is kept after the #, which no host sees or rewrites, and
 * begins with the version of the link format.
 */

import { say } from "./say.js";
import { fold } from "./words/text.js";

const VERSION = "1";

/** Return a relative link. Empty fields are left out. @param {string} page @param {Record<string, string>} fields */
export function linkTo(page, fields) {
  const given = Object.entries(fields).filter(([, value]) => value);
  return given.length ? `${page}#${new URLSearchParams([["v", VERSION], ...given])}` : page;
}

/** A link that cannot be followed. Its message is for the reader. */
export class LinkError extends Error {}

/** Return a reader of the address's fields, which gives each folded, or "". */
export function addressFields() {
  // Mail and chat programs escape a link's & and =, and take in the punctuation that follows it.
  const text = location.hash
    .slice(1)
    .replace(/%(25)*(26|3B|3D)/gi, (_, __, hex) => String.fromCharCode(Number.parseInt(hex, 16)))
    .replace(/&(amp;|#38;)+/gi, "&")
    .replace(/([.,;:!?)\]>"'*]|%22|%3E|%20|%C2%BB|%E2%80%(9D|99|A6))+$/i, "");
  const fields = new URLSearchParams(text);
  const version = fields.get("v") ?? VERSION;
  if (Number(version) > Number(VERSION)) throw new LinkError(say("link.newer"));
  if (version !== VERSION || /^v=1(&\w*=?)?$/.test(text)) throw new LinkError(say("link.damaged"));
  return (/** @type {string} */ name) => fold((fields.get(name) ?? "").trim());
}

/** Make the address hold these fields, adding nothing to the history. @param {Record<string, string>} fields @param {unknown} state */
export function keepInAddress(fields, state = null) {
  try {
    history.replaceState(state, "", linkTo(location.pathname + location.search, fields));
  } catch {
    // Safari refuses more than a hundred changes in ten seconds. The next change catches up.
  }
}

/** Make the address hold these fields, so that Back returns to what it held. @param {Record<string, string>} fields */
export function addToHistory(fields) {
  const link = linkTo(location.pathname + location.search, fields);
  if (!location.href.endsWith(link)) history.pushState(null, "", link);
}
