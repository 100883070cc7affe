/** The front page: today's puzzle, or the past day that the address names. */

import { linkTo } from "../address.js";
import { today } from "../play/dates.js";
import { say } from "../say.js";
import { graphOf, isScheduled, puzzleOn, site } from "../site.js";
import { runDays } from "../view/day-page.js";
import { linkButton, part } from "../view/dom.js";
import { isUnderWay, sit } from "../view/sitting.js";
import { letters } from "../words/text.js";

const offerOfClued = () =>
  isScheduled(today(), site.clued) ? [linkButton(say("daily.clued"), "clued.html")] : [];

runDays({
  page: "index.html",
  archive: "archive.html",
  calendar: site.calendar,
  puzzleOn,
  isUnderWay,
  prepare: async (puzzle) => {
    const graph = await graphOf(letters(puzzle.start).length);
    return ({ id, date, number, brief, onward }) => {
      part("heading").textContent = say("daily.number", { number });
      part("subheading").textContent = `${brief} · ${say(`difficulty.${puzzle.difficulty}`)}`;
      sit({
        id,
        graph,
        caption: puzzle.caption,
        name: say("share.day", { title: site.title, number }),
        link: linkTo("index.html", { day: date }),
        onward: () => [
          ...offerOfClued(),
          linkButton(say("daily.practise"), "practice.html"),
          ...onward(),
        ],
      });
    };
  },
});
