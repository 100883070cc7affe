/** The daily game for a frame in an article. Outside a frame, it offers the HTML that embeds it. */

import "./daily.js";
import { say } from "../say.js";
import { site } from "../site.js";
import { el, one, part } from "../view/dom.js";
import { inFull } from "../view/share.js";

/**
 * Keep in the frame the links that need its stored games, which a browser may hide from the site
 * itself. Every other link opens a new tab.
 * @param {MouseEvent} event
 */
function followInFrame(event) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const [file] = link?.getAttribute("href")?.split("#") ?? [];
  if (link && file === "history.html") {
    link.target = "_self";
  } else if (link?.closest("main") && file === "index.html") {
    event.preventDefault();
    location.hash = link.hash;
  }
}

function snippet() {
  const frame = el("iframe", {
    src: inFull(part("snippet").dataset.address ?? ""),
    title: site.title,
    width: "100%",
    height: 640,
    frameborder: 0,
    loading: "lazy",
    allow: "clipboard-write; web-share",
  });
  return frame.outerHTML;
}

async function copySnippet() {
  getSelection()?.selectAllChildren(part("snippet"));
  try {
    await navigator.clipboard.writeText(snippet());
    part("snippet-copied").textContent = say("embed.copied");
  } catch {
    part("snippet-copied").textContent = say("embed.selected");
  }
}

document.addEventListener("click", followInFrame);
if (window.top === window) {
  part("snippet").textContent = snippet();
  part("show-snippet").hidden = false;
  part("show-snippet").onclick = () => one("embedding", HTMLDialogElement).showModal();
  part("copy-snippet").onclick = copySnippet;
}
