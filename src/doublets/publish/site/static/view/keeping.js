/** What a player can do so that their games outlast the browser's tidying, or an install. */

import { say } from "../say.js";
import { button, el, fill } from "./dom.js";

/**
 * Return a note on why to ask for lasting storage, with the button that asks. Firefox puts that
 * question to the player, so nothing else asks it. The note is empty if there is nothing to gain.
 */
export function lastingStorageOffer() {
  const holder = el("div", { class: "note keeping", role: "status", tabindex: -1 });
  const ask = async () => {
    const isGranted = await navigator.storage.persist().catch(() => false);
    fill(holder, el("p", {}, say(isGranted ? "keeping.granted" : "keeping.refused")));
    holder.focus();
  };
  mayAsk().then((isWorthAsking) => {
    if (isWorthAsking) {
      fill(holder, el("p", {}, say("keeping.why")), button(say("keeping.ask"), ask, "small"));
    }
  });
  return holder;
}

async function mayAsk() {
  try {
    return !(await navigator.storage.persisted());
  } catch {
    return false; // there is no such storage in a sandboxed frame, or without HTTPS
  }
}

/**
 * Return a warning that an installed copy starts empty, if this is a tab of a browser that does so.
 * Only Apple's browsers have `navigator.standalone`.
 */
export function installWarning() {
  if (/** @type {any} */ (navigator).standalone !== false) {
    return null;
  }
  const link = el("a", { href: "history.html" }, say("keeping.take_along"));
  return el("p", { class: "note rest" }, say("keeping.before_install"), " ", link);
}
