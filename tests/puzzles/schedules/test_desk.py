"""Captions, shortcuts, listings and tables of days, and the languages that a schedule remembers."""

import csv
import datetime
import io
import json
import shutil
from pathlib import Path

import pytest
from puzzle_judges import assert_well_planned
from support import run

from doublets import (
    DailyGame,
    built_in_calendar,
    extend_schedule,
    load,
    mend_schedule,
    put_day,
    put_days,
    read_schedule,
)
from doublets.errors import InputError
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules.day import Day

FIRST, TODAY = datetime.date(2127, 1, 1), datetime.date.today()
FORMAT_1 = Path(__file__).with_name("schedule-format-1.json")  # from before there were captions


@pytest.fixture
def path(tmp_path):
    return tmp_path / "daily.json"


def saved(path):
    return json.loads(path.read_text("utf-8"))


def listing(*arguments):
    return json.loads(run("schedule", *arguments, "--list", "--json").stdout)["days"]


def published(path):
    asks = [("schedule", path, "--list", *form) for form in ([], ["--csv"], ["--json"])]
    asks.append(("play", "--schedule", path, "--date", FIRST, "--json"))
    return "".join(run(*ask, input="").output for ask in asks) + repr(read_schedule(path).days)


def test_format_1_stays_until_a_caption_needs_2_and_its_keys_stay_private(path):
    shutil.copy(FORMAT_1, path)
    old = read_schedule(path).days
    extend_schedule(path, days=2)
    assert saved(path)["format"] == 1 and "SECRET" not in published(path)
    assert saved(path)["days"].items() >= saved(FORMAT_1)["days"].items()
    change = put_day(path, None, FIRST, old[FIRST].start, old[FIRST].end, caption="In\n public")
    assert saved(path)["format"] == 2 and "private caption" in " ".join(change.notes)
    assert "In public" in published(path) and "SECRET" not in published(path)
    assert path.read_text().count("SECRET") == 3
    assert all(change.schedule.days[date].pair == day.pair for date, day in old.items())


def test_a_caption_stays_with_its_pair(path):
    put_day(path, None, FIRST, "cold", "warm", caption="Thaw")
    assert put_day(path, None, FIRST, "COLD", "WARM").schedule.days[FIRST].caption == "Thaw"
    assert put_day(path, None, FIRST, "lead", "gold").schedule.days[FIRST].caption is None
    assert saved(path)["days"][str(FIRST)]["replaced"]["caption"] == "Thaw"
    assert (
        "gives away LOAD" in put_day(path, None, FIRST, "lead", "gold", caption="A load").notes[0]
    )
    assert not put_day(path, None, FIRST, "lead", "gold", caption="").schedule.days[FIRST].caption
    with pytest.raises(InputError, match="may have 200"):
        put_day(path, None, FIRST, "lead", "gold", caption="x" * 201)


def test_a_caption_is_never_obeyed(path):
    caption = "=cmd|{0} `x` \x1b[2J"
    run("schedule", path, "--put", FIRST, "cold", "warm", "--caption", "CAPTION")
    path.write_text(path.read_text().replace('"CAPTION"', json.dumps(caption)))  # as by hand
    assert listing(path)[0]["caption"] == caption and "\x1b" not in published(path)
    (row,) = csv.DictReader(io.StringIO(run("schedule", path, "--list", "--csv").stdout))
    assert row["caption"].startswith("'=cmd|{0} `x`")


def test_a_shortcut_is_published_with_both_figures(path):
    put = ("schedule", path, "--put", FIRST, "head", "tail")
    refused = run(*put)
    assert refused.exit_code == 1 and "--allow-shortcuts" in refused.stderr
    assert run(*put, "--allow-shortcuts").exit_code == run(*put[:2], "--check").exit_code == 0
    (day,) = listing(path)
    assert (day["par"], day["everyday"], len(day["solution"])) == (4, 5, 6)
    game = run("play", "--schedule", path, "--date", FIRST, input="\n".join(day["solution"][1:]))
    assert "5 in everyday words; 4 with a rare one" in game.stdout
    assert "can do no better" in game.stdout and "over par" not in game.stdout
    words = load(tier="common", remove=["heil", "taal", "teil", "tael"])
    mended = mend_schedule(path, words, new_words=True)
    assert mended.schedule.days[FIRST] == Day("head", "tail", 5)


def test_the_list_changes_nothing_and_can_be_put_back(path, tmp_path):
    extend_schedule(path, days=9, begin=TODAY - datetime.timedelta(3), related=True, seed=1)
    put_day(path, None, FIRST, "head", "tail", caption="-ish, isn't it", allow_shortcuts=True)
    before, table = path.read_bytes(), tmp_path / "days.csv"
    table.write_text(run("schedule", path, "--list", "--csv").stdout)
    days = listing(path, "--from", "today", "--days", 2)
    assert [day["date"] for day in days] == [str(TODAY), str(TODAY + datetime.timedelta(1))]
    assert list(days[0])[:7] == ["date", "start", "end", "par", "everyday", "solution", "caption"]
    done = run("schedule", path, "--put-file", table)
    assert done.exit_code == 0 and done.stdout.startswith("No day was changed.")
    assert path.read_bytes() == before
    table.write_text(table.read_text().replace("-ish", "Heads"))
    (said,) = run("schedule", path, "--put-file", table).stdout.splitlines()
    assert said.startswith("Put HEAD to TAIL")
    (valentine,) = listing("--from", "2027-02-14", "--days", 1)
    assert valentine["caption"] == "Can you FEEL the LOVE tonight?"


@pytest.mark.parametrize(
    "text",
    [
        'date,start,end,caption\n2127-01-21,cold,warm,"Thaw, at last"\n2127-02-01,lead,gold,\n',
        "Caption;Date;Start;End\nThaw, at last;21.01.2127;COLD;WARM\n\n;01.02.2127;LEAD;GOLD\n",
        "1/21/2127\tcold\twarm\tThaw, at last\n2/1/2127\tlead\tgold\n",
    ],
)
def test_a_table_as_spreadsheets_save_it(path, listed, text):
    run("schedule", path, "--put-file", listed([text], "days.csv")[1])
    assert read_schedule(path).days == {
        datetime.date(2127, 1, 21): Day("cold", "warm", 4, "Thaw, at last"),
        datetime.date(2127, 2, 1): Day("lead", "gold", 3),
    }


def test_the_built_in_calendar_can_be_copied_with_its_shortcuts(path, tmp_path):
    table = tmp_path / "days.csv"
    run("schedule", "--list", "--from", "2027-01-16", "--days", 30, "-o", table)
    assert run("schedule", path, "--put-file", table).exit_code == 0
    days = read_schedule(path).days
    assert days.items() <= built_in_calendar().days.items()
    assert len(days) == 30 and any(day.everyday for day in days.values())


@pytest.mark.parametrize("figures", ["4,4", "5,6", ",5", "four,five"])
def test_a_row_with_other_figures_does_not_know_of_its_shortcut(path, listed, figures):
    rows = ["date,start,end,par,everyday", f"{FIRST},head,tail,{figures}"]
    done = run("schedule", path, "--put-file", listed(rows, "days.csv")[1])
    assert done.exit_code == 1 and "--allow-shortcuts" in done.stderr


@pytest.mark.parametrize(("column", "caption"), [("Caption", None), ("note", "Thaw")])
def test_an_empty_caption_cell_takes_the_caption_off(path, listed, column, caption):
    put_day(path, None, FIRST, "cold", "warm", caption="Thaw")
    rows = [f"date,start,end,{column}", f"{FIRST},cold,warm,"]
    assert run("schedule", path, "--put-file", listed(rows, "days.csv")[1]).exit_code == 0
    assert read_schedule(path).days[FIRST].caption == caption


def test_a_table_is_checked_whole_before_anything_is_written(path, listed):
    rows = ["2127-01-01,cold,warm", "2127-01-02,head,tail", "2127-01-01,lead,gold"]
    rows += ["01/02/2127,cat,dog", "2127-01-05,cat,", "2127-01-06,cat,bird"]
    done = run("schedule", path, "--put-file", listed(["date,start,end", *rows], "days.csv")[1])
    assert done.exit_code == 2 and not path.exists()
    assert [line for line in range(1, 9) if f"Line {line}:" in done.stderr] == [3, 4, 5, 6, 7]


def test_related_and_themed_days(path):
    days = extend_schedule(path, days=200, begin=FIRST, related=True, seed=1).schedule.days
    assert all(bank_of("en")[d.start, d.end] == (d.caption, None) for d in days.values())
    theme, begin = {"cat", "dog", "pig"}, FIRST.replace(year=2128)
    change = extend_schedule(path, days=3, begin=begin, theme=theme, seed=1)
    assert [len(change.schedule.days[date].pair & theme) for date in change.new] == [2, 1, 0]
    assert {"half_on_theme", "off_theme_days"} <= {note.code for note in change.notes}
    change = extend_schedule(path, days=9)
    assert {len(change.schedule.days[date].start) for date in change.new} == {4}
    assert_well_planned(change.schedule.days)


def test_a_length_that_came_with_related_pairs_is_remembered(path):
    extend_schedule(path, days=1, begin=FIRST, length=3, related=True, seed=1)
    days = extend_schedule(path, days=1, seed=1).schedule.days
    assert [len(day.start) for day in days.values()] == [3, 3]


def test_filling_a_past_date_says_what_it_does_to_players(path):
    def put(days_ago, *pair):
        date = TODAY - datetime.timedelta(days_ago)
        return run("schedule", path, "--put", date, *pair, "--replace-past").stderr

    assert put(0, "warm", "cold").endswith("is a new schedule.\n")
    assert "changes by +9" in put(9, "lead", "gold")
    assert "ends every streak" in put(4, "cat", "dog")


def test_a_schedule_remembers_its_language_and_accents(path):
    run("schedule", path, "--language", "fr", "--ignore-accents", "--days", 3, "--from", FIRST)
    assert run("schedule", path, "--days", 3).exit_code == 0
    assert run("play", "--schedule", path, "--date", FIRST, input="").exit_code == 0
    words = DailyGame(None, read_schedule(path), FIRST).words
    assert (words.answers.language, words.letters.accents) == ("fr", False)
    before = path.read_bytes()
    for ask in (("schedule", path, "--mend"), ("play", "--schedule", path)):
        done = run(*ask, "--language", "es")
        assert done.exit_code == 2 and "--language fr" in done.stderr
    with pytest.raises(InputError, match="ignore_accents"):
        mend_schedule(path, load(tier="common", language="fr"))
    assert run("schedule", path, "--mend", "--new-words").exit_code == 0
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    ("options", "words", "typed"),
    [
        (["--language", "tr"], "kır kar kaz", ["KIR", "KAZ"]),
        ([], "kır kar kaz", ["KIR", "KAZ"]),
        (["--ignore-accents"], "fete tete tate", ["FÊTE", "TÂTE"]),
    ],
)
def test_a_files_words_are_folded_as_the_words_in_use_are(path, listed, options, words, typed):
    day = dict(zip(("start", "end"), typed, strict=True))
    path.write_text(json.dumps({"format": 1, "days": {str(FIRST): day}}))
    assert listing(path, *options, *listed(words))[0]["solution"] == words.split()


@pytest.mark.parametrize(
    "ask",
    [["--caption", "x"], ["--list", "--check"], ["--csv"], ["--list", "--related"]],
    ids=" ".join,
)
def test_an_option_that_would_not_apply_is_refused(path, ask):
    assert run("schedule", path, *ask).exit_code == 2 and not path.exists()


@pytest.mark.parametrize(
    "date", ["Monday, 21st June 2027", "21-Jun-27", "6/21/27", "June 21, 2027", "2027-06-21 00:00"]
)
def test_a_date_that_has_one_reading_is_read(path, listed, date):
    run("schedule", path, "--put-file", listed(["date;start;end", f"{date};cold;warm"], "a.csv")[1])
    assert list(read_schedule(path).days) == [datetime.date(2027, 6, 21)]


def test_a_date_that_names_its_month_may_stand_among_numbered_ones(path, listed):
    dates = ["21/06/2127", "Saturday 28th June 2127", "01/07/2127", "Jul 4 2127"]
    rows = ["date,start,end", *(f"{date},cold,warm" for date in dates)]
    run("schedule", path, "--put-file", listed(rows, "days.csv")[1])
    read = [f"{date:%d %b}" for date in read_schedule(path).days]
    assert read == ["21 Jun", "28 Jun", "01 Jul", "04 Jul"]


@pytest.mark.parametrize(
    ("dates", "lines", "cause"),
    [
        (["01/02/2127", "03/03/2127"], [2], "which number is the day"),
        (["21/06/27"], [2], "which number is the day"),
        (["21/06/2127", "06/22/2127"], [2, 3], "which number is the day"),
        (["21/06/2127", "31/06/2127", "01/07/2127"], [3], "is not a date"),
    ],
)
def test_only_the_dates_at_fault_are_blamed(path, listed, dates, lines, cause):
    rows = ["date,start,end", *(f"{date},cold,warm" for date in dates)]
    said = run("schedule", path, "--put-file", listed(rows, "days.csv")[1]).stderr
    assert [line for line in range(1, 5) if f"Line {line}:" in said] == lines and cause in said


def test_a_refused_pair_is_given_no_advice_that_a_schedule_cannot_take(path):
    done = run("schedule", path, "--put", FIRST, "cat", "coat")
    assert done.exit_code == 2 and "differ in length" in done.stderr
    assert "--allow" not in done.stderr


def test_whatever_shows_days_names_the_words_that_were_forgotten(path, listed):
    put_day(path, load(["cold", "cord", "card", "ward", "warm"]), FIRST, "cold", "warm")
    words = listed(["cold", "cord", "warm"], "other.txt")
    for ask in (("schedule", path, "--list"), ("play", "--schedule", path, "--date", FIRST)):
        assert "words have changed since" in run(*ask, *words, input="").stderr


def test_a_schedule_says_when_no_word_is_labelled(path):
    words = load(["γατα", "γαλα", "μαλα", "μηλα", "μηλο"], language="el")
    assert "no_labels" in [note.code for note in extend_schedule(path, words, days=1).notes]


def test_a_slur_in_a_themes_file_is_not_spelt(listed):
    slur = next(filter(load().ratings.veiled.__contains__, load(tier="large").words(4)))
    said = run("puzzle", "--theme", listed(["cold", "warm", slur], "theme.txt")[1]).stderr
    assert "Left out ••••" in said and slur.upper() not in said


def test_a_caption_cut_by_a_bare_comma_is_refused(path):
    header = "date,start,end,caption,number\n"
    table = io.StringIO(f"{header}{FIRST},cold,warm,COLD, then WARM,1\n")
    with pytest.raises(InputError, match="more cells than the header"):
        put_days(path, None, table)
    table = io.StringIO(f'{header}{FIRST},cold,warm,"COLD, then WARM",1,\n')
    assert put_days(path, None, table).schedule.days[FIRST].caption == "COLD, then WARM"


def test_an_untouched_day_at_fault_holds_up_no_other_row(path):
    second = FIRST + datetime.timedelta(1)
    put_day(path, None, FIRST, "cold", "warm", caption="")
    rows = f"date,start,end,caption\n{FIRST},COLD,WARM,\n{second},lead,gold,Alchemy\n"
    edited = put_days(path, load(tier="common", remove=["warm"]), io.StringIO(rows))
    assert edited.schedule.days[second].caption == "Alchemy"
    assert [fault.date for fault in edited.faults] == [FIRST]
