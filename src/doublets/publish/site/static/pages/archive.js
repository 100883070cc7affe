/** The archive of the daily puzzles. */

import { isEverydayBest, overPar } from "../play/history.js";
import { say } from "../say.js";
import { puzzleOn, site } from "../site.js";
import { runArchive } from "../view/archive.js";

/** @import { SavedGame } from "../play/history.js" */
/** @import { Standing } from "../view/archive.js" */

/**
 * @param {SavedGame} game
 * @returns {Standing}
 */
function standingOfWin(game) {
  if (isEverydayBest(game)) {
    return { kind: "solved everyday", mark: "☆", meaning: say("archive.everyday") };
  }
  const count = overPar(game);
  if (count > 0) {
    return { kind: "solved", mark: `+${count}`, meaning: say("archive.over", { count }) };
  }
  return { kind: "on-par", mark: "★", meaning: say("archive.on_par") };
}

runArchive({
  kind: "daily",
  page: "index.html",
  calendar: site.calendar,
  puzzleOn,
  standingOfWin,
  previewOf: ({ start, end, caption, difficulty }) => ({
    ends: [start, end],
    caption,
    aloud: (fields) =>
      say("archive.day", { ...fields, start, end, difficulty: say(`difficulty.${difficulty}`) }),
  }),
});
