/**
 * Calendar dates, written as "2027-01-31". Only `today` looks at the clock or the time zone; the
 * rest count in UTC, where every day has 24 hours, so no clock change can shift a day.
 */

import { locale } from "../say.js";

const DAY = 86_400_000;

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** Return the date on the player's own calendar. */
export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/** @param {string} text */
export const isDate = (text) =>
  /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) >= -9e13 && dateAt(Date.parse(text)) === text;

/** @param {string} date @param {number} days */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY);

/** @param {string} from @param {string} to */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

/** Return 0 for a Monday, up to 6 for a Sunday. @param {string} date */
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;

/** @param {string} date @param {Intl.DateTimeFormatOptions} parts */
export const inWords = (
  date,
  parts = { weekday: "long", day: "numeric", month: "long", year: "numeric" },
) => new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/** Return the milliseconds until the player's next date begins. */
export function untilMidnight(now = new Date()) {
  return Number(new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1)) - Number(now);
}

/** Call `listener` whenever the player's date changes. @param {() => void} listener */
export function onNewDay(listener) {
  let known = today();
  const look = () => {
    if (known === today()) return;
    known = today();
    listener();
  };
  // One long timer would miss a sleeping phone or a new time zone.
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}
