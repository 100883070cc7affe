"""The built-in calendars keep their promises. Every distance here is found by NetworkX."""

import datetime
import hashlib
import json
from collections import Counter
from statistics import mean

import pytest
from puzzle_judges import assert_well_planned, is_good, networks_of
from puzzle_support import moves
from support import run

from doublets import load
from doublets.bundled import data_text
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules.calendars import (
    CALENDAR_BEGINS,
    built_in_calendar,
    default_schedule,
)

RELATED_FROM = datetime.date(2027, 2, 1)
ENGLISH = built_in_calendar()
RELATED = ENGLISH.between(RELATED_FROM, 731)
CHOICES = [
    {"spelling": "us"},
    {"spelling": "uk"},
    *({"language": code, "ignore_accents": plain} for code in ("fr", "es") for plain in (0, 1)),
]


# The digests of each calendar's first 62 days. Before a release, pin up to a month past its date.
PINNED = {
    "en/calendar.txt": "4297e2d60669542b868603ea49b0b91ee75ffc7e31735bda1397afae18ef47a9",
    "fr/calendar.txt": "986c20b52922017e71a7151435b85df70c22534815de79b256e9a6bd770ae814",
    "fr/calendar-plain.txt": "5054e926f1e40ec888cb7639e224c058de547a8b6b64b24fca60d4628bc9d856",
    "es/calendar.txt": "6f35f44949337ab1aa9c79f04566a1e14ff57d1badb7d078f0acaa4f21d1c24f",
    "es/calendar-plain.txt": "d7aa83aee82204d5d160a739d1927a831bb5b79ea51480f6221a52f2ebd8eadc",
}


@pytest.mark.parametrize("name", PINNED)
def test_the_days_that_players_may_have_seen_never_change(name):
    text = "".join(data_text(*name.split("/")).splitlines(keepends=True)[:62])
    assert hashlib.sha256(text.encode()).hexdigest() == PINNED[name]


def test_the_days_before_the_related_pairs_have_no_captions():
    early = ENGLISH.between(days=62)
    assert (str(early.first), str(early.last)) == ("2026-12-01", "2027-01-31")
    assert not any(day.caption for day in early.days.values())


@pytest.mark.parametrize("choices", CHOICES, ids=str)
def test_every_day_is_fair_and_nothing_repeats(choices):
    words = PuzzleWords(load(tier="common", **choices))
    calendar = default_schedule(words)
    assert calendar.first == CALENDAR_BEGINS and calendar.last.year >= 2032
    for day in calendar.days.values():
        answers, accepted = networks_of(len(day.start), **choices)
        assert moves(answers, day.start, day.end) == moves(accepted, day.start, day.end) == day.par
    assert_well_planned(calendar.days)
    assert not calendar.faults(words)


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_every_new_day_shows_a_good_solution(spelling):
    days = ENGLISH.listed(load(tier="common", spelling=spelling), RELATED_FROM)
    assert [day.solution for day in days if not is_good(day.solution)] == []


def test_two_years_are_related_pairs_that_grow_harder_through_the_week():
    assert str(RELATED.last) == "2029-01-31"
    bank = bank_of("en")
    assert all(day.caption == bank[day.start, day.end].caption for day in RELATED.days.values())
    pars = [
        mean(day.par for date, day in RELATED.days.items() if date.weekday() in weekdays)
        for weekdays in ((0, 1), (2, 3, 4), (5, 6))
    ]
    assert pars[0] + 0.4 < pars[1] < pars[2] - 0.4


def test_holiday_pairs_fall_on_their_holidays_and_on_no_other_day():
    found = {
        date: holiday
        for date, day in RELATED.days.items()
        if (holiday := bank_of("en")[day.start, day.end].holiday)
    }
    assert set(Counter(found.values()).values()) == {2}
    assert {(f"{date:%m-%d}", holiday) for date, holiday in found.items()} == {
        *[("01-01", "new-year"), ("02-14", "valentine"), ("03-17", "st-patrick")],
        *[("03-28", "easter"), ("04-16", "easter"), ("04-01", "april-fool")],
        *[("10-31", "halloween"), ("11-05", "bonfire")],
        *[("11-25", "thanksgiving"), ("11-23", "thanksgiving")],
        *[("12-24", "christmas-eve"), ("12-25", "christmas"), ("12-31", "new-years-eve")],
    }


def test_a_bundled_language_has_a_daily_game_and_other_words_are_told_how_to_get_one(listed):
    day = built_in_calendar("fr", ignore_accents=True).days[CALENDAR_BEGINS]
    ask = ("--language", "fr", "--ignore-accents", "--date", CALENDAR_BEGINS, "--json")
    assert json.loads(run("play", *ask, input="").stdout)["start"] == day.start
    german = run("schedule", "--list", "--language", "de", *listed("haus maus laus"))
    assert german.exit_code == 2 and "doublets schedule daily.json" in german.stderr
    assert default_schedule(PuzzleWords(load(tier="child"))) is None
