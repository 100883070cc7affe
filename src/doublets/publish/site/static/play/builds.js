/** Keeping a page that is left open up to date, when the site is rebuilt or the day changes. */

import { onNewDay } from "./dates.js";

/** How long a page waits to hear of a new build, in milliseconds. */
const PATIENCE = 3000;
const STAMP = /<meta name="build" content="([^"]+)">/;

/** Say whether the host now has another build of this page. With no answer, it has not. */
async function isRebuilt() {
  try {
    const signal = AbortSignal.timeout(PATIENCE);
    const response = await fetch(location.pathname, { cache: "no-cache", signal });
    const theirs = STAMP.exec(await response.text())?.[1];
    const ours = document.querySelector("meta[name=build]")?.getAttribute("content");
    return theirs !== undefined && theirs !== ours;
  } catch {
    return false;
  }
}

/**
 * When the date changes, look for a new build before turning the day over. Look again whenever the
 * player or the network comes back, since a device that has just woken is often offline.
 * @param {() => void} turnDay
 * @param {() => void} takeBuild What to do about a new build, in place of `turnDay`.
 */
export function onNewDayOrBuild(turnDay, takeBuild = () => location.reload()) {
  onNewDay(async () => {
    if (await isRebuilt()) {
      takeBuild();
    } else {
      turnDay();
    }
  });
  const lookAgain = async () => {
    if (!document.hidden && (await isRebuilt())) {
      takeBuild();
    }
  };
  addEventListener("online", lookAgain);
  document.addEventListener("visibilitychange", lookAgain);
}
