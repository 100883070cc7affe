"""The date in any year of each holiday that the bank has pairs for."""

import calendar
import datetime

FIXED = {
    "new-year": (1, 1),
    "valentine": (2, 14),
    "st-patrick": (3, 17),
    "april-fool": (4, 1),
    "halloween": (10, 31),
    "bonfire": (11, 5),
    "christmas-eve": (12, 24),
    "christmas": (12, 25),
    "new-years-eve": (12, 31),
}


def holidays_in(year: int) -> dict[datetime.date, str]:
    """Return a year's holidays by date. When Easter is on the first of April, the day is Easter."""
    holidays = {datetime.date(year, month, day): name for name, (month, day) in FIXED.items()}
    holidays[thanksgiving(year)] = "thanksgiving"
    holidays[easter(year)] = "easter"
    return holidays


def thanksgiving(year: int) -> datetime.date:
    """Return the fourth Thursday of November."""
    return weekday_after(datetime.date(year, 11, 21), calendar.THURSDAY)


def easter(year: int) -> datetime.date:
    """Return Western Easter, the Sunday after the Church's full moon, for 1900 to 2199."""
    # The moon repeats every 19 years, and falls 11 days earlier in each year of that cycle.
    year_of_cycle = year % 19
    days_to_moon = (24 - 11 * year_of_cycle) % 30
    if days_to_moon >= 28:  # the Church's tables move these two latest moons a day earlier
        days_to_moon -= 1
    full_moon = datetime.date(year, 3, 21) + datetime.timedelta(days_to_moon)
    return weekday_after(full_moon, calendar.SUNDAY)


def weekday_after(date: datetime.date, weekday: int) -> datetime.date:
    """Return the first date after `date` that falls on a weekday. Monday is 0."""
    return date + datetime.timedelta((weekday - date.weekday() - 1) % 7 + 1)
