/** Moving the player's games: out to a file or a link, and in from either. */

import { keepInAddress, linkTo } from "../address.js";
import {
  asCode,
  BackupError,
  backup,
  checked,
  fromCode,
  MOST_BYTES,
  merge,
} from "../play/backup.js";
import { today } from "../play/dates.js";
import { isForgetful, onChange } from "../play/store.js";
import { say } from "../say.js";
import { site } from "../site.js";
import { button, el, fill, one, part } from "../view/dom.js";
import { showContent } from "../view/frame.js";
import { lastingStorageOffer } from "../view/keeping.js";
import { inFull, share } from "../view/share.js";
import { showRecord } from "../view/statistics.js";

const chooser = one("file", HTMLInputElement);
/**
 * The link that holds the games. It is made in advance, since a phone allows sharing only straight
 * after a tap.
 */
let gamesLink = "";

async function draw() {
  const games = backup(site.title);
  part("stored").textContent = say("history.stored", { count: games.games.length });
  showRecord(part("record"), site.calendar ? "daily" : "practice");
  if (site.clued) {
    showRecord(part("clued-record"), "clued");
  }
  gamesLink = inFull(linkTo("history.html", { games: await asCode(games) }));
  showContent();
}

function saveFile() {
  const file = new Blob([JSON.stringify(backup(site.title))], { type: "application/json" });
  const link = el("a", {
    href: URL.createObjectURL(file),
    download: `${site.title} ${today()}.json`,
  });
  link.click();
}

/**
 * Say what a backup holds, and ask before adding it.
 * @param {string} text
 * @param {string} name
 */
function offer(text, name) {
  const status = part("arrival");
  try {
    const { games, site: title } = checked(text, name);
    const add = async () => {
      const count = merge(games);
      const news = count ? say("history.added", { count }) : say("history.nothing_new");
      fill(status, el("p", {}, isForgetful() ? say("sitting.forgetful") : news));
      status.focus();
      keepInAddress({});
      await draw();
    };
    fill(
      status,
      el("p", {}, say("history.found", { name, count: games.length })),
      title === site.title ? null : el("p", { class: "problem" }, say("history.other_site")),
      button(say("history.add"), add, "primary"),
    );
  } catch (error) {
    if (!(error instanceof BackupError)) {
      throw error;
    }
    fill(status, el("p", { class: "problem" }, error.message));
  }
  status.focus();
}

/**
 * Return a file's text, or "" if it is too large to be a backup or cannot be read.
 * @param {File} file
 */
async function textOf(file) {
  if (file.size > MOST_BYTES) {
    return "";
  }
  return await file.text().catch(() => "");
}

async function open() {
  await draw();
  if (location.hash) {
    offer(await fromCode(location.hash), say("history.the_link"));
  }
}

part("record").after(lastingStorageOffer());
part("save-file").addEventListener("click", saveFile);
part("send-link").addEventListener("click", () => share(gamesLink, part("sent")));
part("open-file").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", async () => {
  const [file] = chooser.files ?? [];
  if (file) {
    offer(await textOf(file), file.name);
  }
  chooser.value = ""; // so that the same file can be chosen again
});
part("pasting").addEventListener("submit", async (event) => {
  event.preventDefault();
  offer(await fromCode(one("pasted", HTMLInputElement).value), say("history.the_link"));
});
addEventListener("hashchange", open);
onChange(draw);
open();
