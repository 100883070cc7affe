/**
 * Calendar dates, written as "2027-01-31". Only `today` looks at the clock or the time zone; the
 * rest count in UTC, where every day has 24 hours, so no clock change can shift a day.
 */

import { locale } from "../say.js";

const DAY = 86_400_000; // milliseconds

/** @param {number} time */
const dateAt = (time) => new Date(time).toISOString().slice(0, 10);

/** Return the date on the player's own calendar. */
export function today(now = new Date()) {
  return dateAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Say whether a text is a real date.
 * @param {string} text
 */
export function isDate(text) {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) {
    return false;
  }
  const time = Date.parse(text);
  // Some browsers read 30 February as a day in March, so the date must come back unchanged.
  return !Number.isNaN(time) && dateAt(time) === text;
}

/**
 * @param {string} date
 * @param {number} days
 */
export const addDays = (date, days) => dateAt(Date.parse(date) + days * DAY);

/**
 * @param {string} from
 * @param {string} to
 */
export const daysBetween = (from, to) => (Date.parse(to) - Date.parse(from)) / DAY;

/**
 * Return 0 for a Monday, up to 6 for a Sunday.
 * @param {string} date
 */
export const weekday = (date) => (new Date(date).getUTCDay() + 6) % 7;

/**
 * Return a date as the site's language writes it.
 * @param {string} date
 * @param {Intl.DateTimeFormatOptions} parts
 */
export const inWords = (
  date,
  parts = { weekday: "long", day: "numeric", month: "long", year: "numeric" },
) => new Date(date).toLocaleDateString(locale, { ...parts, timeZone: "UTC" });

/** Return the milliseconds until the player's next date begins. */
export function untilMidnight(now = new Date()) {
  const midnight = new Date(now.getFullYear(), now.getMonth(), now.getDate() + 1);
  return midnight.getTime() - now.getTime();
}

/**
 * Call `listener` whenever the player's date changes.
 * @param {() => void} listener
 */
export function onNewDay(listener) {
  let known = today();
  const look = () => {
    if (known === today()) {
      return;
    }
    known = today();
    listener();
  };
  // One long timer would miss a sleeping phone or a new time zone.
  setInterval(look, 1000);
  document.addEventListener("visibilitychange", look);
}
