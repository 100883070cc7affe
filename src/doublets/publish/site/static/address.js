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
  const fields = new URLSearchParams(location.hash.slice(1));
  if ((fields.get("v") ?? VERSION) !== VERSION) {
    throw new LinkError(say("link.newer"));
  }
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
