"""The built-in calendars keep their promises. Every distance here is found by NetworkX."""

import datetime
import hashlib
import json
from collections import Counter, defaultdict
from itertools import pairwise
from statistics import mean

import pytest
from puzzle_judges import assert_well_planned, is_good, networks_of
from puzzle_support import moves
from support import run

from doublets import load
from doublets.bundled.languages import word_set
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules.calendars import (
    CALENDAR_BEGINS,
    DailyGame,
    built_in_calendar,
    default_schedule,
)

CAPTIONS_FROM = datetime.date(2027, 2, 1)
ENGLISH = built_in_calendar()
CAPTIONED = ENGLISH.between(CAPTIONS_FROM).days
OTHERS = [
    {"language": code, "ignore_accents": plain} for code in ("fr", "es") for plain in (False, True)
]
CHOICES = [{"spelling": "us"}, {"spelling": "uk"}, *OTHERS]

# The digests of the pairs and captions up to a date, by language and `ignore_accents`. Before a
# release, move the date to a month past the release's.
PINNED_TO = datetime.date(2027, 1, 31)
PINNED = {
    ("en", False): "eab7ede62cef531d17e0bf76ad6dcec19f530e6f5c4d2fa6327e3ad23d36bc36",
    ("fr", False): "5b65a72837618267ecf07e5ee77f466452185e17bcd907cac08dda47e3667a24",
    ("fr", True): "bce4309e7886a880c0a79076518d858be7e511cb58aae320b5a6ab80964ccfab",
    ("es", False): "d52d054cee5c1d8a4d0b925b9aa516512c60c8bad576fc8e9b7d689dbfd942fa",
    ("es", True): "1da0e176b144a6d23055e9752fc971ee256a2da2112ebe94f7489f323069336e",
}

EASTERS = """2027-03-28 2028-04-16 2029-04-01 2030-04-21 2031-04-13 2032-03-28 2033-04-17 2034-04-09
2035-03-25 2036-04-13 2037-04-05 2038-04-25 2039-04-10 2040-04-01 2041-04-21 2042-04-06"""


def unpinned(calendar):
    return calendar.between(PINNED_TO + datetime.timedelta(1))


@pytest.mark.parametrize("which", PINNED, ids=str)
def test_the_days_that_players_may_have_seen_never_change(which):
    days = [day for date, day in built_in_calendar(*which).days.items() if date <= PINNED_TO]
    text = "".join(f"{day.start} {day.end} {day.caption}\n" for day in days)
    assert hashlib.sha256(text.encode()).hexdigest() == PINNED[which]


@pytest.mark.parametrize("choices", CHOICES, ids=str)
def test_every_day_has_true_figures_and_only_a_pinned_one_has_a_shortcut(choices):
    words = PuzzleWords(load(tier="common", **choices))
    calendar = default_schedule(words)
    assert calendar.first == CALENDAR_BEGINS and calendar.last.year >= 2032
    for day in set(calendar.days.values()):
        answers, accepted = networks_of(len(day.start), **choices)
        assert moves(accepted, *day.ends) == day.par
        assert moves(answers, *day.ends) == (day.everyday or day.par)
    assert not any(day.everyday for day in unpinned(calendar).days.values())
    checkup = calendar.check(words)
    assert not checkup.faults and not checkup.notes


def test_a_day_that_has_gained_a_shortcut_is_played_with_both_figures():
    game = DailyGame(date=datetime.date(2027, 1, 16))
    assert game.everyday > game.par and not game.notes


def test_an_english_pair_rests_for_two_years_and_an_end_for_a_month():
    pair_seen, end_seen = {}, {}
    for date, day in ENGLISH.days.items():
        assert (date - pair_seen.get(day.pair, datetime.date.min)).days >= 731
        pair_seen[day.pair] = date
        for word in day.ends:
            assert (date - end_seen.get(word, datetime.date.min)).days > 31
            end_seen[word] = date


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_every_new_day_shows_a_good_solution(spelling):
    words = PuzzleWords(load(tier="common", spelling=spelling))
    for day in set(unpinned(ENGLISH).days.values()):
        assert is_good(words.board(len(day.start)).solution(*day.ends)), day


def test_every_english_day_from_february_2027_has_a_caption():
    assert len(CAPTIONED) == (ENGLISH.last - CAPTIONS_FROM).days + 1
    assert all(day.caption for day in CAPTIONED.values())
    bank = bank_of("en")
    assert all(day.caption == bank[day.ends].caption for day in unpinned(ENGLISH).days.values())


@pytest.mark.parametrize("code", ["en", "fr", "es"])
def test_the_days_grow_harder_through_the_week(code):
    days = unpinned(built_in_calendar(code)).days
    early, middle, weekend = (
        mean(day.par for date, day in days.items() if date.weekday() in weekdays)
        for weekdays in ((0, 1), (2, 3, 4), (5, 6))
    )
    step = 0.4 if code == "en" else 0.2
    assert early + step < middle < weekend - step


@pytest.mark.parametrize("code", ["en", "fr", "es"])
def test_scores_rise_through_each_week_but_for_holidays(code):
    holidays = {pair for pair, related in bank_of(code).items() if related.holiday}
    weeks = defaultdict(list)
    for day in unpinned(built_in_calendar(code)).listed(days=364):
        if (day.start, day.end) not in holidays:
            weeks[day.date.isocalendar()[:2]].append(day.score)
    assert all(scores == sorted(scores) for scores in weeks.values())


def test_holiday_pairs_fall_on_their_holidays_every_year_and_on_no_other_day():
    fixed = {"01-01": "new-year", "02-14": "valentine", "03-17": "st-patrick"}
    fixed |= {"04-01": "april-fool", "10-31": "halloween", "11-05": "bonfire"}
    fixed |= {"12-24": "christmas-eve", "12-25": "christmas", "12-31": "new-years-eve"}
    for date, day in unpinned(ENGLISH).days.items():
        expected = fixed.get(f"{date:%m-%d}")
        if str(date) in EASTERS:
            expected = "easter"
        if (date.month, date.weekday()) == (11, 3) and 22 <= date.day <= 28:
            expected = "thanksgiving"
        assert bank_of("en")[day.ends].holiday == expected, date


@pytest.mark.parametrize("choices", OTHERS, ids=str)
def test_french_and_spanish_days_are_varied(choices):
    words = PuzzleWords(load(tier="common", **choices))
    calendar = default_schedule(words)
    assert_well_planned(calendar.days)
    days = calendar.listed(words)
    uses = Counter(word for day in days for word in day.solution)
    assert 20 * max(uses.values()) <= len(days)

    ends, rungs = (word_set(choices["language"], name, words.letters) for name in ("ends", "rungs"))
    for ladder in (day.solution for day in days if day.date > PINNED_TO):
        assert rungs.issuperset(ladder) and rungs.isdisjoint({"sega", "coja", "cojo"})
        for word, after in pairwise(ladder):
            assert word in ends or after in ends, ladder
            assert without_accents(word) != without_accents(after), ladder


def without_accents(word):
    return word.translate(str.maketrans("áàâäéèêëíîïóôúùûüç", "aaaaeeeeiiioouuuuc"))


def test_a_bundled_language_has_a_daily_game_and_other_words_are_told_how_to_get_one(listed):
    day = built_in_calendar("fr", ignore_accents=True).days[CALENDAR_BEGINS]
    ask = ("--language", "fr", "--ignore-accents", "--date", CALENDAR_BEGINS, "--json")
    assert json.loads(run("play", *ask, input="").stdout)["start"] == day.start
    german = run("schedule", "--list", "--language", "de", *listed("haus maus laus"))
    assert german.exit_code == 2 and "doublets schedule daily.json" in german.stderr
    assert default_schedule(PuzzleWords(load(tier="child"))) is None
