"""Clued days share a schedule's file and its two rules."""

import datetime
import io
import json
import shutil
from pathlib import Path

import pytest
from clued_support import assert_sound
from support import run

import doublets
from doublets import InputError, PuzzleWords, UnsatisfiableError, put_clued_day

WORDS = PuzzleWords()
TODAY = datetime.date.today()
LATER = datetime.date(2127, 3, 1)
RUNGS = {"hat": "Headgear", "cat": None, "can": "A tin", "fan": "An admirer", "fun": None}
HERE = Path(__file__).parent


@pytest.fixture
def file(tmp_path):
    return tmp_path / "days.json"


def stored(file):
    return json.loads(file.read_text("utf-8"))


def put(file, date=LATER, words=WORDS, **options):
    options = {"caption": "Make HAY while the sun shines", "rungs": RUNGS} | options
    return put_clued_day(file, words, date, "HAY", "sun", **options)


def test_days_are_added_with_no_repeats_and_clear_of_the_daily(file):
    first = doublets.extend_clued_schedule(file, WORDS, days=1, begin=LATER, seed=1)
    taken = first.schedule.days[LATER]
    file.unlink()
    doublets.put_day(file, WORDS, LATER, taken.start, taken.end, allow_shortcuts=True)
    daily = stored(file)["days"]
    edited = doublets.extend_clued_schedule(file, WORDS, days=30, begin=LATER, seed=1)
    ladders = edited.schedule.days.values()
    assert len({word for ladder in ladders for word in ladder.pair}) == 60
    assert taken.pair not in {ladder.pair for ladder in ladders}
    for ladder in ladders:
        assert_sound(ladder.solution, ladder.clues, ladder.caption)
    assert doublets.read_clued_schedule(file).days == edited.schedule.days
    assert stored(file)["days"] == daily and not edited.notes

    clued = stored(file)["clued"]
    doublets.put_day(file, WORDS, LATER, "cold", "warm", caption="COLD, then WARM")
    assert (stored(file)["format"], stored(file)["clued"]) == (3, clued)


@pytest.mark.parametrize(
    "old", sorted((HERE / "released").glob("*-bundled.json")), ids=lambda p: p.name
)
def test_a_released_file_keeps_its_days(file, old):
    shutil.copy(old, file)
    days = doublets.read_schedule(file).days
    assert not doublets.read_clued_schedule(file, new_words=True).days
    put(file, new_words=True)
    assert doublets.read_schedule(file).days == days


def test_an_editors_own_keys_stay_private(file):
    day = {"start": "cold", "end": "warm", "caption": "secret"}
    file.write_text(json.dumps({"format": 1, "clued": ["mine"], "days": {"2127-01-01": day}}))
    assert not doublets.read_clued_schedule(file).days
    assert {note.code for note in put(file).notes} == {"key_renamed", "clued_key_renamed"}
    document = stored(file)
    assert document["private clued"] == ["mine"]
    assert [day.caption for day in doublets.read_schedule(file).days.values()] == [None]

    document["clued"][str(LATER)]["note"] = "secret"
    file.write_text(json.dumps(document))
    put(file, rungs=RUNGS | {"hat": "A lid"})
    entry = stored(file)["clued"][str(LATER)]
    assert (entry["note"], entry["replaced"]["clues"][0]) == ("secret", "Headgear")
    assert "secret" not in run("schedule", file, "--clued", "--list", "--json").stdout
    put_clued_day(file, WORDS, LATER, "cold", "feet")
    assert stored(file)["clued"][str(LATER)]["replaced"] == entry


def test_what_a_put_leaves_out_is_kept_or_found(file):
    ladder = put(file).schedule.days[LATER]
    assert ladder.caption == "Make ____ while the ____ shines"
    assert ladder.clues[:2] == ("Headgear", WORDS.definition("cat"))
    again = put(file, caption="Two words of summer", rungs=()).schedule.days[LATER]
    assert (again.clues, again.caption) == (ladder.clues, "Two words of summer")
    assert put(file, caption=None, rungs=list(RUNGS)).schedule.days[LATER] == again


@pytest.mark.parametrize(
    ("options", "error", "message"),
    [
        ({"rungs": RUNGS | {"cat": "Two hats"}}, UnsatisfiableError, "CAT gives away HAT"),
        ({"rungs": ["hat", "cat", "bat", "ban", "bun"]}, UnsatisfiableError, "HAT and BAT differ"),
        ({"caption": "HAY is fun in the SUN"}, UnsatisfiableError, "caption gives away FUN"),
        ({"caption": "SUN dries HAY"}, InputError, "HAY and then SUN"),
        ({"caption": "HAY, SUN"}, InputError, "some words besides"),
        ({"rungs": ["hat", "cat"]}, InputError, "five rungs"),
        ({"rungs": RUNGS | {"cat": "x" * 201}}, InputError, "200 characters"),
        ({"rungs": RUNGS | {"cat": "a\x1bb"}}, InputError, "control character"),
        ({"rungs": "hat"}, InputError, "list of words"),
    ],
)
def test_a_faulty_ladder_is_refused(file, options, error, message):
    with pytest.raises(error, match=message):
        put(file, **options)
    assert not file.exists()


def test_words_with_no_bundled_pairs_are_told_to_put_their_own(file):
    with pytest.raises(UnsatisfiableError, match="ladder of your own"):
        doublets.extend_clued_schedule(file, doublets.load(["qa", "qz", "xz"]), days=1)
    assert not file.exists()


def test_a_day_that_has_come_stays(file):
    put(file, TODAY)
    before = file.read_bytes()
    edits = [
        lambda **leave: put(file, TODAY, rungs=RUNGS | {"hat": "A lid"}, **leave),
        lambda **leave: put(file, TODAY, caption="Summer", **leave),
        lambda **leave: put(file, TODAY - datetime.timedelta(1), **leave),
        lambda **leave: put_clued_day(file, WORDS, TODAY, "cold", "feet", **leave),
        lambda **leave: doublets.drop_clued_days(file, WORDS, [TODAY], **leave),
    ]
    for edit in edits:
        with pytest.raises(InputError, match="change the past"):
            edit()
        assert file.read_bytes() == before
        edit(replace_past=True)
        assert file.read_bytes() != before
        file.write_bytes(before)


def test_a_removed_word_is_found_and_mended_and_then_remembered(file, tmp_path):
    put(file)
    (tmp_path / "out.txt").write_text("fan\n")
    ask = ("schedule", file, "--clued", "--remove", tmp_path / "out.txt")
    checked = run(*ask, "--check")
    assert checked.exit_code == 1 and "FAN is not an answer word" in checked.stdout
    assert run(*ask, "--mend").exit_code == 0 == run(*ask, "--check").exit_code
    (day,) = json.loads(run(*ask, "--list", "--json").stdout)["days"]
    assert (day["start"], day["end"], day["number"]) == ("hay", "sun", 1)
    assert "fan" not in day["solution"]
    for task in (["--list"], ["--check"], ["--days", 1], ["--drop", LATER]):
        forgetful = run("schedule", file, "--clued", *task)
        assert forgetful.exit_code == 2 and "was made with --remove" in forgetful.stderr

    (tmp_path / "out.txt").write_text("sun\n")
    run(*ask, "--mend")
    assert "sun" not in stored(file)["clued"][str(LATER)]["solution"]
    entries = stored(file)["clued"]
    assert run(*ask, "--drop", LATER).exit_code == 0 and stored(file)["clued"] == {}
    assert stored(file)["dropped"] == [{"clued": entries}]


def marking(*words):
    return PuzzleWords(doublets.load(tier="common", sensitive=words))


@pytest.mark.parametrize("word", ["admirer", "shines"])
def test_an_editors_own_text_is_theirs_to_rewrite_and_the_rest_is_kept(file, listed, word):
    old = put(file, caption="HAY is made when the SUN shines").schedule.days[LATER]
    ask = ("schedule", file, "--clued", "--sensitive", listed([word])[1])
    mended = run(*ask, "--mend")
    assert "No day was changed" in mended.stdout and "yours to rewrite" in mended.stderr
    said = run(*ask, "--put", LATER, "hay", "sun").stdout
    new = doublets.read_clued_schedule(file, marking(word), new_words=True).days[LATER]
    (text,) = {*new.clues, new.caption} - {*old.clues, old.caption}
    assert new.solution == old.solution and word not in text and text in said
    assert word in str(stored(file)["clued"][str(LATER)]["replaced"])


def test_mending_a_bundled_clue_keeps_the_editors_other_writing(file):
    old = put(file, caption="Summer words", rungs=RUNGS | {"fan": None}).schedule.days[LATER]
    assert "blows" in old.clues[3]
    mended = doublets.mend_clued_schedule(file, marking("blows"))
    new = mended.schedule.days[LATER]
    assert not mended.faults and "fan" not in new.rungs
    assert (new.caption, new.clues[0]) == ("Summer words", "Headgear")


def test_mending_a_bundled_caption_keeps_the_ladder_and_leaves_the_past(file):
    for date in (TODAY, LATER):
        old = put_clued_day(file, WORDS, date, "cold", "feet").schedule.days[date]
    mended = doublets.mend_clued_schedule(file, marking("nerve"))
    past, new = mended.schedule.days.values()
    assert past == old and mended.notes[0].fields["dates"] == [TODAY]
    assert (new.solution, new.clues) == (old.solution, old.clues) and "nerve" not in new.caption


def test_clued_days_keep_to_the_launch_and_the_free_weekday(file):
    week = "easy,easy,medium,medium,hard,hard,none"
    daily = doublets.extend_schedule(file, WORDS, days=7, begin=LATER, week=week, seed=1)
    assert doublets.extend_clued_schedule(file, WORDS, days=7, seed=1).new == daily.new


def test_daily_puzzles_keep_clear_of_the_clued_days(file):
    def filled():
        edited = doublets.extend_schedule(file, WORDS, days=1, begin=LATER, related=True, seed=1)
        return edited.schedule.days[LATER]

    def write_clued_day_holding(pair):
        entry = {"solution": [*pair, "other"]}
        days = {str(LATER + datetime.timedelta(31)): entry, str(LATER): "damaged"}
        file.write_text(json.dumps({"format": 3, "days": {}, "clued": days}))

    day = filled()
    write_clued_day_holding(day.pair)
    assert filled().pair != day.pair
    notes = doublets.put_day(file, WORDS, LATER, *day.ends).notes
    assert "clued_near_daily" in [note.code for note in notes]

    write_clued_day_holding([])
    first = doublets.suggest_puzzles(file, WORDS, LATER, count=1)[0]
    write_clued_day_holding(first.pair)
    assert doublets.suggest_puzzles(file, WORDS, LATER, count=1)[0].pair != first.pair


def test_a_listed_table_can_be_put_back(file, tmp_path):
    rungs = [
        option
        for word in ("hat==1, or a cap", "cat", "can", "fan", "fun")
        for option in ("--rung", word)
    ]
    assert run("schedule", file, "--clued", "--put", LATER, "hay", "sun", *rungs).exit_code == 0
    run("schedule", file, "--clued", "--days", 2)
    table = run("schedule", file, "--clued", "--list", "--csv").stdout
    assert [row.split(",")[-1] for row in table.splitlines()] == ["number", "1", "2", "3"]
    assert "No. 3" in run("schedule", file, "--clued", "--list").stdout
    (tmp_path / "days.csv").write_text(table, "utf-8")
    again = run("schedule", file, "--clued", "--put-file", tmp_path / "days.csv")
    assert again.stdout.startswith("No day was changed.")
    copy = doublets.put_clued_days(tmp_path / "copy.json", WORDS, io.StringIO(table)).schedule
    assert copy.days == doublets.read_clued_schedule(file).days
    assert len(copy.days) == 3 and copy.days[LATER].clues[0] == "=1, or a cap"


@pytest.mark.parametrize("separator", [",", ";", ", "])
def test_a_header_may_end_in_its_only_number(file, separator):
    table = "date,start,end,rung1,rung2,rung3,rung4,rung5,Clue 1\n"
    table += "2127-03-01,hay,sun,hat,cat,can,fan,fun,Size 7\n"
    doublets.put_clued_days(file, WORDS, io.StringIO(table.replace(",", separator)))
    assert doublets.read_clued_schedule(file).days[LATER].clues[0] == "Size 7"


@pytest.mark.parametrize(
    ("column", "options", "advice"), [("Rung ", [], "--clued"), ("word", ["--clued"], "rung1")]
)
def test_a_table_whose_rungs_would_be_ignored_is_refused(file, listed, column, options, advice):
    header = "date,start,end," + ",".join(f"{column}{number}" for number in range(1, 6))
    table = listed([header, f"{LATER},hay,sun,{','.join(RUNGS)}"], "days.csv")[1]
    refused = run("schedule", file, *options, "--put-file", table)
    assert refused.exit_code == 2 and advice in refused.stderr and not file.exists()


def test_a_caption_that_joins_the_ends_does_not_give_them_away(file):
    put_clued_day(file, WORDS, LATER, "foot", "ball", caption="Football, to Pelé")
    assert doublets.read_clued_schedule(file).days[LATER].caption == "____ + ____, to Pelé"


def test_a_table_with_a_faulty_row_changes_nothing(file):
    good = "Date,Start,End,Rung 1,Clue 1\n2127-03-01,cold,feet,,\n"
    with pytest.raises(InputError, match=r"(?s)Line 3: .*no rung.*Line 4: CAT and COT"):
        faulty = "2127-03-02,hay,sun,,Headgear\n2127-03-03,cat,cot,,\n"
        doublets.put_clued_days(file, WORDS, io.StringIO(good + faulty))
    assert not file.exists()
    assert doublets.put_clued_days(file, WORDS, io.StringIO(good)).new == (LATER,)


@pytest.mark.parametrize(
    "clued",
    [[], {"soon": {}}, {"2127-03-01": 4}, {"2127-03-01": {"solution": ["hay"] * 7, "clues": [1]}}],
)
def test_a_damaged_file_is_refused_and_left_alone(file, clued):
    file.write_text(text := json.dumps({"format": 3, "days": {}, "clued": clued}))
    refused = run("schedule", file, "--clued", "--days", 1)
    assert refused.exit_code == 2 and "Cannot read" in refused.stderr and file.read_text() == text


@pytest.mark.parametrize("options", [["--clued", "--related"], ["--rung", "hat"]])
def test_an_option_of_the_other_game_is_refused(file, options):
    refused = run("schedule", file, *options)
    assert refused.exit_code == 2 and "--clued" in refused.stderr


def test_an_untouched_day_at_fault_holds_up_no_table(file):
    put(file, caption="HAY is made when the SUN shines")
    table = run("schedule", file, "--clued", "--list", "--csv").stdout
    edited = doublets.put_clued_days(file, marking("shines"), io.StringIO(table))
    assert [fault.date for fault in edited.faults] == [LATER]
    with pytest.raises(UnsatisfiableError, match="SHINES"):
        changed = io.StringIO(table.replace("is made", "dries"))
        doublets.put_clued_days(file, marking("shines"), changed, new_words=True)
