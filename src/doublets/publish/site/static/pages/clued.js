/** The clued ladder: today's, or the past day's that the address names. */

import { linkTo } from "../address.js";
import { cluedOn } from "../play/clued-days.js";
import { today } from "../play/dates.js";
import { say } from "../say.js";
import { isScheduled, site } from "../site.js";
import { isCluedUnderWay, sitClued } from "../view/clued-sitting.js";
import { runDays } from "../view/day-page.js";
import { linkButton, part } from "../view/dom.js";

runDays({
  kind: "clued",
  page: "clued.html",
  archive: "clued-archive.html",
  calendar: site.clued,
  puzzleOn: cluedOn,
  isUnderWay: isCluedUnderWay,
  prepare: async (puzzle) => (day) => {
    const { id, number } = day;
    part("heading").textContent = say("clued.number", { number });
    part("subheading").textContent = day.brief;
    sitClued({
      id,
      puzzle,
      name: say("clued.share_name", { title: site.title, number }),
      link: linkTo("clued.html", { day: day.date }),
      onward: () => [...offerOfDaily(), ...day.onward()],
    });
  },
});

const offerOfDaily = () =>
  isScheduled(today()) ? [linkButton(say("clued.play_daily"), "index.html")] : [];
