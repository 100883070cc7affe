"""An editor's week: its curve, suggestions for a day, and the list's trip through a spreadsheet."""

import csv
import datetime
import io
import json
from collections import defaultdict

import openpyxl
import pytest
from puzzle_judges import assert_well_planned, networks_of
from puzzle_support import moves
from support import run

from doublets import (
    InputError,
    PuzzleWords,
    UnsatisfiableError,
    drop_days,
    extend_schedule,
    load,
    mend_schedule,
    put_day,
    put_days,
    read_schedule,
    suggest_puzzles,
    write_listing,
)
from doublets.puzzles.difficulty import grade
from doublets.puzzles.related import bank_of

WORDS = PuzzleWords()
MONDAY = datetime.date(2127, 2, 3)
TODAY = datetime.date.today()
SIX_DAYS = "easy,easy,medium,medium,hard,hard,none"
ANIMALS = ["cat", "dog", "pig", "cow", "hen", "fox", "lamb", "goat", "bear", "wolf", "deer", "duck"]
BANKED = bank_of("en")["cold", "warm"].caption


@pytest.fixture
def path(tmp_path):
    return tmp_path / "daily.json"


def later(days):
    return MONDAY + datetime.timedelta(days)


def weekly_scores(schedule, words=WORDS):
    weeks = defaultdict(list)
    for day in schedule.listed(words):
        weeks[(day.date - MONDAY).days // 7].append(day.score)
    return list(weeks.values())


@pytest.mark.parametrize("kind", [{}, {"related": True}, {"theme": ANIMALS}], ids=str)
def test_scores_rise_through_every_week(path, kind):
    schedule = extend_schedule(path, WORDS, days=70, begin=MONDAY, seed=1, **kind).schedule
    assert all(week == sorted(week) and week[0] < week[-1] for week in weekly_scores(schedule))
    assert_well_planned(schedule.days)


def test_days_that_are_filled_singly_fit_between_their_neighbours(path):
    for days in (4, 2, 3, 6, 0, 5, 1):
        schedule = extend_schedule(path, WORDS, days=1, begin=later(days), seed=days).schedule
    (week,) = weekly_scores(schedule)
    assert week == sorted(week)


def test_a_week_is_remembered_by_later_fills_and_by_mending(path):
    curve = ["hard", "medium", "none", "easy", "easy", "none", "hard"]
    extend_schedule(path, WORDS, days=5, begin=MONDAY, week=curve, seed=1)
    schedule = extend_schedule(path, WORDS, days=10, seed=2).schedule
    words = load(tier="common", remove=[schedule.days[MONDAY].end])
    mended = mend_schedule(path, words, seed=1)
    assert MONDAY in mended.new
    days = read_schedule(path).listed(words)
    assert [day.difficulty for day in days] == [each for each in curve if each != "none"] * 3
    assert [day.number for day in days[:6]] == [1, 2, 4, 5, 7, 8]
    for monday, tuesday, thursday, friday, sunday in weekly_scores(mended.schedule, words):
        assert thursday <= friday < tuesday < monday <= sunday


def test_a_new_week_leaves_the_days_that_are_there_and_says_so(path):
    old = extend_schedule(path, WORDS, days=7, begin=MONDAY).schedule
    done = run("schedule", path, "--days", 7, "--week", SIX_DAYS.upper().replace(",", ", "))
    days = read_schedule(path).days
    assert days.items() >= old.days.items() and later(13) not in days and later(14) in days
    assert f"--drop {later(6)}" in done.stderr and "still free" not in done.stdout
    with pytest.raises(UnsatisfiableError, match="leaves that weekday free"):
        read_schedule(path).verified(WORDS, later(13))


@pytest.mark.parametrize(
    ("week", "cause"),
    [("easy,hard", "has 2"), ("none," * 7, "at least one"), ("easy," * 6 + "tough", "'tough'")],
)
def test_a_wrong_week_is_refused_as_typed_and_as_stored(path, week, cause):
    done = run("schedule", path, "--week", week)
    assert done.exit_code == 2 and cause in done.stderr and not path.exists()
    path.write_text(json.dumps({"format": 1, "answers": {"week": week}, "days": {}}))
    with pytest.raises(InputError, match=cause):
        read_schedule(path)


def test_a_listing_has_numbers_and_difficulties_after_its_other_columns(path):
    extend_schedule(path, WORDS, days=7, begin=MONDAY, week=SIX_DAYS, seed=1)
    text = run("schedule", path, "--list", "--csv", "--from", later(5)).stdout
    header, *rows = csv.reader(io.StringIO(text))
    assert header[:7] == ["date", "start", "end", "par", "everyday", "solution", "caption"]
    assert header[7:] == ["number", "difficulty", "score"]
    assert [row[7:9] for row in rows] == [["6", "hard"], ["8", "easy"]]
    assert all(grade(WORDS.board(4), row[1], row[2]).score == int(row[9]) for row in rows)
    assert "Mon  No. 8  easy" in run("schedule", path, "--list").stdout


def test_a_day_with_no_ladder_is_listed_with_no_difficulty(path):
    put_day(path, WORDS, MONDAY, "cold", "warm")
    (day,) = read_schedule(path).listed(load(tier="common", remove=["warm"]))
    assert (day.number, day.difficulty, day.score) == (1, None, None)


# Suggestions and the bank's captions


@pytest.mark.parametrize(("days", "difficulty"), [(14, "easy"), (17, "medium"), (18, "hard")])
def test_suggestions_are_fair_related_and_repeat_nothing(path, days, difficulty):
    kind = {"week": SIX_DAYS, "related": True, "seed": 1}
    schedule = extend_schedule(path, WORDS, days=60, begin=MONDAY, **kind).schedule
    before = path.read_bytes()
    ask = ("schedule", path, "--suggest", later(days), "--json")
    found = json.loads(run(*ask).stdout)["suggestions"]
    assert found == suggest_puzzles(path, WORDS, later(days)).to_dict()["puzzles"]
    assert len(found) == 5 and path.read_bytes() == before
    for puzzle, made in zip(found, suggest_puzzles(path, WORDS, later(days)), strict=True):
        answers, accepted = networks_of(len(made.start))
        assert moves(answers, made.start, made.end) == moves(accepted, made.start, made.end)
        assert puzzle["difficulty"] == difficulty
        assert bank_of("en")[made.start, made.end] == (puzzle["caption"], None)
        assert made.pair != schedule.days[later(days)].pair
        assert_well_planned({**schedule.days, later(days): made})


def test_words_with_no_bank_get_other_suggestions_and_a_poor_list_gets_a_reason(path, listed):
    french = load(tier="common", language="fr")
    found = suggest_puzzles(None, french, datetime.date(2027, 3, 6), count=2)
    assert [(puzzle.difficulty, puzzle.caption) for puzzle in found] == [("hard", None)] * 2
    words = load(listed("cat cot dot dog")[1])
    put_day(path, words, MONDAY, "cat", "dog")
    with pytest.raises(UnsatisfiableError, match="no easy puzzle left"):
        suggest_puzzles(path, words, later(1))


def test_a_pair_from_the_bank_brings_its_caption(path):
    def caption(date, words=WORDS, **options):
        return put_day(path, words, date, "COLD", "warm", **options).schedule.days[date].caption

    assert caption(MONDAY) == BANKED
    assert caption(later(1), caption="Thaw") == caption(later(1)) == "Thaw"
    assert caption(TODAY, caption="") is None
    assert caption(TODAY) is None  # it has come, and stays as it was
    word = max(set(WORDS.letters.words_in(BANKED)) - {"cold", "warm"}, key=len)
    assert caption(later(2), load(tier="common", sensitive=[word])) is None


# Spreadsheets

CAPTIONS = ["Le “CAFÉ” d’à côté", "=1+1, or more; who knows?", 'Say "boo" 🎃', "Crème", None]


@pytest.fixture
def table(path):
    """A schedule's first days of February, whose dates can all be read in either order."""
    extend_schedule(path, WORDS, days=5, begin=MONDAY, seed=1)
    for (date, day), caption in zip(read_schedule(path).days.items(), CAPTIONS, strict=True):
        put_day(path, WORDS, date, day.start, day.end, caption=caption)
    put_day(path, WORDS, later(5), "true", "tree")
    assert run("schedule", path, "--list", "-o", path.with_suffix(".csv")).exit_code == 0
    return path.with_suffix(".csv")


def rows_in(table):
    assert table.read_bytes().startswith(b"\xef\xbb\xbfdate,start,end,")
    with table.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


def save(table, rows, encoding="utf-8-sig", **dialect):
    with table.open("w", encoding=encoding, errors="replace", newline="") as file:
        csv.writer(file, **dialect).writerows(rows)


@pytest.mark.parametrize(
    ("encoding", "delimiter", "date_format"),
    [
        ("utf-8-sig", ",", "%Y-%m-%d"),
        ("utf-8-sig", ",", "%m/%d/%Y"),
        ("cp1252", ",", "%d/%m/%Y"),
        ("cp1252", ";", "%d.%m.%Y"),
        ("utf-16", "\t", "%d/%m/%Y"),
        ("mac_roman", ",", "%m/%d/%Y"),
        ("cp850", ",", "%d/%m/%Y"),
    ],
)
def test_a_list_comes_back_unharmed_however_it_is_saved(
    path, table, encoding, delimiter, date_format
):
    before = path.read_bytes()
    header, *rows = rows_in(table)
    assert rows[1][6].startswith("'=")
    for row in rows:
        row[0] = datetime.date.fromisoformat(row[0]).strftime(date_format)
        if encoding.startswith(("cp", "mac")):
            row[6] = row[6].replace("🎃", "??")
    rows[5][1] = "TRUE"
    save(table, [header, *rows], encoding, delimiter=delimiter)
    put_days(path, WORDS, table)
    assert path.read_bytes() == before


def test_a_list_comes_back_unharmed_from_an_excel_that_saw_one_column(path, table):
    before = path.read_bytes()
    lines = table.read_text(encoding="utf-8-sig").splitlines()
    save(table, [[line] for line in lines], delimiter=";")
    put_days(path, WORDS, table)
    assert path.read_bytes() == before


def test_a_list_comes_back_unharmed_as_a_workbook(path, table):
    before = path.read_bytes()
    header, *rows = rows_in(table)
    rows[5][1] = True
    book = openpyxl.Workbook()
    book.active.append(header)
    for date, *cells in rows:
        book.active.append([datetime.datetime.fromisoformat(date), *cells])
    book.save(table.with_suffix(".xlsx"))
    put_days(path, WORDS, table.with_suffix(".xlsx"))
    assert path.read_bytes() == before


@pytest.mark.parametrize("code_page", ["cp1252", "mac_roman"])
def test_a_garbled_caption_is_put_back_as_it_was_or_else_refused(path, table, code_page):
    before = path.read_bytes()
    rows = rows_in(table)
    rows[4][6] = "Crème".encode().decode(code_page)
    save(table, rows)
    put_days(path, WORDS, table)
    assert path.read_bytes() == before
    rows[4][6] = "Crème " + "café".encode().decode(code_page)
    save(table, rows)
    with pytest.raises(InputError, match=r"Line 5: .* looks like “café”"):
        put_days(path, WORDS, table)
    assert path.read_bytes() == before


def test_new_captions_that_are_not_garbled_are_taken(path, table):
    rows = rows_in(table)
    drop_days(path, WORDS, [MONDAY])
    rows[4][6] = "Creme at the CAFÉ’s door"
    save(table, rows)
    days = put_days(path, WORDS, table).schedule.days
    assert [days[later(n)].caption for n in (0, 3)] == [CAPTIONS[0], rows[4][6]]


def test_a_list_is_written_only_to_a_csv_file(path, table):
    before = path.read_bytes()
    assert run("schedule", path, "--list", "-o", path).exit_code == 2
    with pytest.raises(InputError, match="csv"):
        write_listing(read_schedule(path).listed(), path)
    assert path.read_bytes() == before
