import datetime
import json
import os
import random
import re
import subprocess
from statistics import mean

import pytest
from puzzle_judges import assert_well_planned
from puzzle_support import COMMAND, bundled_networks, moves, own_words, random_lists
from support import run

from doublets import load
from doublets.errors import InputError, UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules.day import Day
from doublets.puzzles.schedules.document import read_schedule
from doublets.puzzles.schedules.store import extend_schedule, mend_schedule, put_day

WORDS = PuzzleWords()
FIRST = datetime.date(2127, 1, 1)
COLD = '{"start": "cold", "end": "warm", "par": 4}'


@pytest.fixture
def path(tmp_path):
    return tmp_path / "daily.json"


def with_days(days):
    return f'{{"format": 1, "days": {{{days}}}}}'


def assert_fair(days, spelling="us"):
    common, large = bundled_networks(4, spelling)
    for day in days:
        assert moves(common, day.start, day.end) == moves(large, day.start, day.end) == day.par


def test_ten_years(path):
    days = extend_schedule(path, WORDS, days=3653, begin=FIRST, seed=1).schedule.days
    assert list(days) == [FIRST + datetime.timedelta(n) for n in range(3653)]
    assert_well_planned(days)
    assert_fair(days.values())
    pars = [mean(d.par for date, d in days.items() if date.weekday() == n) for n in (0, 3, 5)]
    assert pars == sorted(pars)
    saved = json.loads(path.read_text())
    assert saved["answers"]["sha256"] == WORDS.answers.sha256
    assert saved["accepted"]["sha256"] == WORDS.accepted.sha256
    assert {tuple(day) for day in saved["days"].values()} == {("start", "end", "par")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_extending_keeps_what_an_editor_wrote(path, encoding):
    own = {"2127-1-20": {"Start": "COLD ", "end": "Warm", "note": "café"}}
    path.write_text(json.dumps({"days": own, "format": 1, "title": ["Ours"]}), encoding=encoding)
    first = extend_schedule(path, WORDS, days=10, begin=FIRST).schedule.days
    days = extend_schedule(path, WORDS, days=300).schedule.days
    saved = json.loads(path.read_text(encoding="utf-8"))
    assert saved["title"] == ["Ours"] and saved["days"].items() >= own.items()
    assert days.items() >= first.items()
    assert list(days) == [FIRST + datetime.timedelta(n) for n in range(311)]
    assert_well_planned(days)
    assert read_schedule(path).verified(WORDS, FIRST.replace(day=20)) == Day("cold", "warm", 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (with_days(f'"2127-01-01": {COLD}, "2127-01-01": {COLD}'), "2127-01-01' is given twice"),
        (with_days(f'"2127-01-01": {COLD}, "2127-1-1": {COLD}'), "2127-01-01 is given twice"),
        (with_days(f'"01/02/2127": {COLD}'), "not a date"),
        (with_days(f'"2127-02-30": {COLD}'), "no such date"),
        (with_days('"2127-01-01": {"start": "cold"}'), '2127-01-01 needs one word as its "end"'),
        (with_days('"2127-01-01": {"start": "cold", "end": "hot"}'), "one length"),
        (with_days('"2127-01-01": ' + COLD.replace("4", "true")), "whole number"),
        (with_days('"2127-01-01": "cold warm"'), "must be an object"),
        ('{"format": 4, "days": {}}', "upgrade"),
        ('{"format": 1,\n "days": ', "line 2"),
        ("[]", "not a schedule"),
        pytest.param("[" * 100_000, "too deep", id="deep"),
    ],
)
def test_a_bad_file_is_explained_and_left_alone(path, text, cause):
    path.write_text(text)
    with pytest.raises(InputError, match=cause):
        extend_schedule(path, WORDS, days=1)
    assert path.read_text() == text


def test_a_crash_leaves_the_file_whole(path, monkeypatch):
    extend_schedule(path, WORDS, days=3, begin=FIRST)
    before = path.read_bytes()

    def crash(_):
        raise KeyboardInterrupt

    monkeypatch.setattr(os, "fsync", crash)
    with pytest.raises(KeyboardInterrupt):
        extend_schedule(path, WORDS, days=3)
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_processes_that_extend_at_once_lose_nothing(path):
    command = [*COMMAND, "schedule", path, "--from", str(FIRST), "--days", "50"]
    processes = [subprocess.Popen(command) for _ in range(4)]
    assert [process.wait() for process in processes] == [0] * 4
    days = read_schedule(path).days
    assert len(days) == 200
    assert_well_planned(days)


def test_words_that_run_out_write_nothing(path):
    with pytest.raises(UnsatisfiableError, match="ran out after"):
        extend_schedule(path, own_words(*random_lists(0)), days=30)
    assert not list(path.parent.iterdir())


def test_a_schedule_is_not_extended_with_the_wrong_list(path):
    extend_schedule(path, own_words(*random_lists(0)), days=3)
    with pytest.raises(InputError, match="was made with `path` and `accept`"):
        extend_schedule(path, WORDS, days=3)


def test_putting_a_pair(path):
    path.write_text(with_days(f'"2001-01-01": {COLD}, "2127-01-01": {COLD[:-1]}, "note": "x"}}'))
    assert put_day(path, WORDS, FIRST, "LEAD", "gold").old.days[FIRST] == Day("cold", "warm", 4)
    entry = json.loads(path.read_text())["days"]["2127-01-01"]
    assert entry == {
        "start": "lead",
        "end": "gold",
        "par": 3,
        "replaced": json.loads(COLD) | {"note": "x"},
    }
    with pytest.raises(UnsatisfiableError, match="unfair"):
        put_day(path, WORDS, FIRST, "head", "tail")
    with pytest.raises(InputError, match="past"):
        put_day(path, WORDS, datetime.date(2001, 1, 1), "lead", "gold")


def test_faults_are_exactly_the_days_that_an_edit_spoils(path):
    schedule = extend_schedule(path, WORDS, days=300, begin=FIRST, seed=1).schedule
    gone = frozenset(WORDS.answers.words(4)[::25])
    edited = PuzzleWords(load(tier="common", remove=gone))
    common, large = (graph.subgraph(set(graph) - gone).copy() for graph in bundled_networks(4))
    spoilt = [
        date
        for date, day in schedule.days.items()
        if not moves(common, day.start, day.end) == moves(large, day.start, day.end) == day.par
    ]
    assert spoilt and [fault.date for fault in schedule.faults(edited)] == spoilt


def test_mending_changes_just_the_days_at_fault(path):
    old = extend_schedule(path, WORDS, days=300, begin=FIRST, seed=2).schedule
    gone = frozenset(WORDS.answers.words(4)[::25])
    edited = PuzzleWords(load(tier="common", remove=gone))
    faults = {fault.date: fault.code for fault in old.faults(edited)}
    assert set(faults.values()) == {"unfair", "unsolvable", "wrong_par"}
    mend_schedule(path, edited, seed=1)
    new = read_schedule(path)
    assert [date for date in old.days if new.days[date] != old.days[date]] == list(faults)
    common, large = (graph.subgraph(set(graph) - gone).copy() for graph in bundled_networks(4))
    for date, day in new.days.items():
        assert moves(common, day.start, day.end) == moves(large, day.start, day.end) == day.par
        assert faults.get(date) != "wrong_par" or day.end == old.days[date].end
    assert_well_planned(new.days)
    assert not new.word_notes(edited)


def test_a_past_day_that_is_at_fault_is_replaced_when_told_to(path):
    path.write_text(with_days('"2001-01-01": {"start": "head", "end": "tail", "note": "x"}'))
    date = datetime.date(2001, 1, 1)
    assert not put_day(path, WORDS, date, "lead", "gold", replace_past=True).faults


def test_the_command_mends_and_says_when_the_words_have_changed(path, listed):
    assert run("schedule", path, "--mend").exit_code == 2 and not path.exists()
    end = extend_schedule(path, WORDS, days=9, begin=FIRST, seed=1).schedule.days[FIRST].end
    edit = ("--remove", listed([end])[1])
    assert "have changed since" in run("schedule", path, "--days", 1, *edit).stderr
    assert f"to {end.upper()}." in run("schedule", path, "--mend", *edit).stdout
    assert "No day is at fault" in run("schedule", path, "--mend", *edit).stdout
    checked = run("schedule", path, "--check", *edit)
    assert checked.exit_code == 0 and "have changed" not in checked.stderr


def damaged(sound, chance):
    pieces = [b"", b"\xff", b"\0", *rb'null [] {} " , 1e999 NaN \ud800 9'.split()]
    tokens = re.findall(rb'"[^"]*"|.|\n', sound)
    for _ in range(chance.randint(1, 3)):
        place = chance.randrange(len(tokens))
        piece, cut = chance.choice([*pieces, chance.choice(tokens)]), chance.randint(0, 9)
        token = tokens[place]
        tokens[place] = chance.choice([piece, token[:cut] + piece + token[cut + 1 :]])
    return b"".join(tokens)


def test_a_damaged_file_is_extended_or_refused_and_never_loses_a_day(path):
    extend_schedule(path, WORDS, days=3, begin=FIRST, seed=1)
    sound, chance, kept = path.read_bytes(), random.Random(1), 0
    for _ in range(600):
        path.write_bytes(content := damaged(sound, chance))
        try:
            before = read_schedule(path).days
            put_day(path, WORDS, FIRST.replace(month=6), "cold", "warm")
        except InputError:
            assert path.read_bytes() == content
        else:
            assert read_schedule(path).days.items() > before.items()
            kept += 1
    assert 10 < kept < 590


def test_check_names_the_day(path, listed):
    path.write_text(with_days(f'"2127-01-01": {COLD}'))
    assert run("schedule", path, "--check").exit_code == 0
    done = run("schedule", path, "--check", "--sensitive", listed("cold")[1])
    assert done.exit_code == 1 and "2127-01-01" in done.stdout
    path.write_text(with_days('"2127-01-01": ' + COLD.replace("4", "5")))
    (fault,) = json.loads(run("schedule", path, "--check", "--json").stdout)["faults"]
    assert (fault["date"], fault["code"]) == ("2127-01-01", "wrong_par")
