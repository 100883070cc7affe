/** The archive of the clued ladders. A day's ends are shown only once its game is over. */

import { captionWith, cluedOn } from "../play/clued-days.js";
import { say } from "../say.js";
import { site } from "../site.js";
import { runArchive } from "../view/archive.js";
import { capitals } from "../words/text.js";

runArchive({
  kind: "clued",
  page: "clued.html",
  calendar: site.clued,
  puzzleOn: cluedOn,
  standingOfWin: ({ hints }) =>
    hints === 0
      ? { kind: "on-par", mark: "★", meaning: say("archive.no_hints") }
      : { kind: "solved", mark: "✓", meaning: say("archive.with_hints") },
  previewOf: (puzzle, isOver) => ({
    ends: isOver ? [puzzle.start, puzzle.end] : [],
    caption: isOver ? captionWith(puzzle, capitals).join("") : undefined,
    aloud: (fields) => say("archive.clued_day", fields),
  }),
});
