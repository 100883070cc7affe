/** What every page does: the skip link, dialogs, and saying so when the page cannot go on. */

import { LinkError } from "../address.js";
import { say } from "../say.js";
import { LoadError } from "../site.js";
import { button, el, fill, linkButton, part } from "./dom.js";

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
  dialog.addEventListener(
    "click",
    ({ target }) => pressedOutside && target === dialog && dialog.close(),
  );
}

/** Start the service worker. The site does without it where the browser or the host has none. */
function workOffline() {
  const createScriptURL = () => "worker.js";
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", {
    createScriptURL,
  });
  navigator.serviceWorker
    ?.register(policy?.createScriptURL("") ?? createScriptURL())
    .catch(() => {});
}

/** Show a heading and a few words in place of the page's content. @param {string} heading @param {string} text @param {Node[]} actions */
export function showNotice(heading, text, ...actions) {
  fill(
    part("notice"),
    el("h1", {}, heading),
    el("p", {}, text),
    el("p", { class: "actions" }, ...actions),
  );
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  showOnly("notice");
}

export const showContent = () => showOnly("content");

/** @param {string} shown */
function showOnly(shown) {
  // Storing the site waits until the page has what it needs.
  if (!part("loading").hidden) setTimeout(workOffline, 500);
  for (const id of ["loading", "notice", "content"]) part(id).hidden = id !== shown;
}

/**
 * Return `work`, made to tell the reader if a file will not load or the link is unsound.
 * @param {() => Promise<void>} work
 */
export const guarded = (work) => async () => {
  try {
    await work();
  } catch (error) {
    if (error instanceof LinkError) {
      showNotice(
        say("link.failed"),
        error.message,
        linkButton(say("link.afresh"), location.pathname, "primary"),
      );
    } else if (error instanceof LoadError) {
      const why = say("load.why");
      showNotice(
        say("load.failed"),
        why,
        button(say("load.again"), () => location.reload(), "primary"),
      );
    } else throw error;
  }
};

/** Return a function that starts a turn, and gives a test of whether it is still the latest. */
export function turns() {
  let latest = 0;
  return () => {
    const turn = ++latest;
    return () => turn === latest;
  };
}
