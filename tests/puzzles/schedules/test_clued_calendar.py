"""The built-in clued calendar keeps its promises."""

import hashlib
import json

import pytest
from clued_support import assert_sound
from puzzle_support import LABELLED
from support import run

from doublets import built_in_calendar, built_in_clued_calendar, load
from doublets.bundled import data_text, definitions
from doublets.puzzles.clued.pairs import written_pairs
from doublets.puzzles.related import bank_of

DAYS = built_in_clued_calendar().days
# The digest of the first 62 days. Before a release, pin up to a month past its date.
PINNED = "484db31eb618b1d3d4b3fc290f2cda458a97b94cafc3f98723ceeda4733417eb"


def test_the_days_that_players_may_have_seen_never_change():
    text = "".join(data_text("en", "clued-calendar.tsv").splitlines(keepends=True)[:62])
    assert hashlib.sha256(text.encode()).hexdigest() == PINNED


def test_every_day_has_one_order_and_gives_nothing_away():
    assert str(min(DAYS)) == "2026-12-01" and len(DAYS) >= 400
    good = set(data_text("en", "rungs.txt").split())
    for ladder in DAYS.values():
        assert_sound(ladder.solution, ladder.clues, ladder.caption)
        assert ladder.caption.count("____") == 2 and not LABELLED & set(ladder.solution)
        assert good.issuperset(ladder.rungs) and not any(map(definitions.base_of, ladder.rungs))


@pytest.mark.parametrize("spelling", ["us", "uk"])
def test_no_day_is_at_fault(spelling):
    common = set(load(tier="common", spelling=spelling).words(3, 4, 5))
    assert all(common.issuperset(ladder.solution) for ladder in DAYS.values())
    checked = run("schedule", "--clued", "--check", "--spelling", spelling)
    assert checked.exit_code == 0 and "Note" not in checked.stderr


def test_nothing_comes_back_soon():
    ladders = list(DAYS.values())
    assert len({ladder.pair for ladder in ladders}) == len(ladders)
    for at, ladder in enumerate(ladders):
        assert not any(ladder.pair & later.pair for later in ladders[at + 1 : at + 32])
        assert not any({*ladder.rungs} & {*later.rungs} for later in ladders[at + 1 : at + 8])


def test_most_pairs_are_new_and_none_is_near_the_same_daily():
    bank = set(map(frozenset, bank_of("en")))
    assert sum(ladder.pair in bank for ladder in DAYS.values()) < len(DAYS) / 2
    date_of = {ladder.pair: date for date, ladder in DAYS.items()}
    for date, day in built_in_calendar().days.items():
        if day.pair in date_of:
            assert abs((date_of[day.pair] - date).days) >= 182


def test_each_written_caption_names_its_start_and_then_its_end():
    for (start, end), related in written_pairs("en").items():
        before, _, after = related.caption.partition(start.upper())
        assert end.upper() in after and end.upper() not in before


def test_the_command_lists_it_only_for_its_own_words():
    ask = ("schedule", "--clued", "--list", "--json", "--from", "2027-01-01", "--days", 1)
    (day,) = json.loads(run(*ask).stdout)["days"]
    assert day == {"date": "2027-01-01", "number": 32} | list(DAYS.values())[31].to_dict()
    assert run(*ask, "--language", "fr").exit_code == 2
