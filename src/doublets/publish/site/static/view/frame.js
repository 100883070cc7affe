/** What every page does: the skip link, dialogs, and saying so when the page cannot go on. */

import { LinkError } from "../address.js";
import { say } from "../say.js";
import { LoadError } from "../site.js";
import { button, el, fill, part } from "./dom.js";

// Following the link would replace the fields in the address.
part("skip").addEventListener("click", (event) => {
  event.preventDefault();
  part("main").focus();
});

for (const dialog of document.querySelectorAll("dialog")) {
  // A selection that is dragged out of the dialog also ends in a click on its backdrop.
  let pressedOutside = false;
  dialog.addEventListener("pointerdown", ({ target }) => {
    pressedOutside = target === dialog;
  });
  dialog.addEventListener("click", ({ target }) => {
    if (pressedOutside && target === dialog) {
      dialog.close();
    }
  });
}

/** Start the service worker. The site does without it where the browser or the host has none. */
function workOffline() {
  // In a frame it would store the site for every reader of an article, and a sandbox forbids it.
  if (window.top !== window) {
    return;
  }
  const address = "worker.js";
  // The page's security policy demands a trusted address, in browsers that have such things.
  const { trustedTypes } = /** @type {any} */ (window);
  const policy = trustedTypes?.createPolicy("worker", { createScriptURL: () => address });
  const trusted = policy ? policy.createScriptURL(address) : address;
  navigator.serviceWorker?.register(trusted).catch(() => {});
}

/**
 * Show a heading and a few words in place of the page's content.
 * @param {string} heading
 * @param {string} text
 * @param {Node[]} actions
 */
export function showNotice(heading, text, ...actions) {
  fill(
    part("notice"),
    el("h1", {}, heading),
    el("p", {}, text),
    el("p", { class: "actions" }, ...actions),
  );
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.close();
  }
  showOnly("notice");
}

export const showContent = () => showOnly("content");

/** @param {string} shown */
function showOnly(shown) {
  // The service worker starts once the page has loaded, so that its downloads delay nothing.
  if (!part("loading").hidden) {
    setTimeout(workOffline, 500);
  }
  for (const id of ["loading", "notice", "content"]) {
    part(id).hidden = id !== shown;
  }
}

/**
 * Return `work`, made to tell the reader if a file will not load or the link is invalid.
 * @param {() => Promise<void>} work
 */
export const guarded = (work) => async () => {
  try {
    await work();
  } catch (error) {
    if (error instanceof LinkError) {
      const link = { class: "button primary", href: location.pathname, target: "_self" };
      const afresh = el("a", link, say("link.afresh"));
      showNotice(say("link.failed"), error.message, afresh);
    } else if (error instanceof LoadError) {
      const reload = button(say("load.again"), () => location.reload(), "primary");
      showNotice(say("load.failed"), say("load.why"), reload);
    } else {
      throw error;
    }
  }
};

/**
 * Return `nextTurn`, which keeps slow work from drawing over newer work. Call it as some work
 * begins. It returns `isLatest`, which says whether that work is still the newest.
 */
export function turns() {
  let latest = 0;
  return () => {
    latest += 1;
    const turn = latest;
    return () => turn === latest;
  };
}
