"""A schedule's two rules, and days that gain a shortcut or lose a caption."""

import datetime
import json
import re
import shutil
from pathlib import Path

import pytest
from support import run

from doublets import (
    DailyGame,
    InputError,
    PuzzleWords,
    UnsatisfiableError,
    drop_days,
    extend_schedule,
    generate,
    load,
    mend_schedule,
    put_day,
    read_schedule,
    write_site,
)
from doublets.publish.site import make_site
from doublets.puzzles.related import bank_of
from doublets.puzzles.schedules.day import Day

TODAY = datetime.date.today()
LATER = datetime.date(2127, 1, 1)
RELEASED = Path(__file__).with_name("released")
# A chain of answer words. ZABA joins its first word to its sixth, ZBBA, in two moves.
CHAIN = "zaaa zaac zacc zbcc zbca zbba zbbb ybbb"


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, words in {"a.txt": "moist", "b.txt": "yeet", "chain.txt": CHAIN}.items():
        Path(name).write_text("\n".join(words.split()))


def day(offset):
    return TODAY + datetime.timedelta(offset)


def saved(path="daily.json"):
    return json.loads(Path(path).read_text("utf-8"))


def schedule(*arguments):
    return run("schedule", "daily.json", *arguments)


def refused(done, *parts):
    return done.exit_code == 2 and all(part in done.stderr for part in parts)


TAKERS = [
    ("schedule", "daily.json", "--list"),
    ("schedule", "daily.json", "--check"),
    ("schedule", "daily.json", "--mend"),
    ("schedule", "daily.json", "--days", 1),
    ("schedule", "daily.json", "--put", LATER, "cat", "dog"),
    ("schedule", "daily.json", "--drop", LATER),
    ("play", "--schedule", "daily.json", "--date", LATER),
    ("worksheet", "--schedule", "daily.json", "-o", "week.svg"),
    ("site", "public", "--schedule", "daily.json"),
    ("serve", "--schedule", "daily.json", "--port", 0),
]
OPTIONS = [
    ("--remove", "a.txt"),
    ("--remove", "b.txt"),
    ("--sensitive", "b.txt"),
    ("--spelling", "uk"),
]


@pytest.mark.parametrize("taker", TAKERS, ids=lambda taker: f"{taker[0]} {taker[2]}")
def test_whatever_takes_a_schedule_refuses_words_that_leave_something_out(taker):
    everything = [part for option in OPTIONS for part in option]
    assert schedule("--put", LATER, "cold", "warm", *everything).exit_code == 0
    before = Path("daily.json").read_bytes()
    for forgotten in OPTIONS:
        rest = [part for option in OPTIONS if option != forgotten for part in option]
        assert refused(run(*taker, *rest, input=""), *forgotten, "--new-words")
    assert Path("daily.json").read_bytes() == before
    if taker[0] not in ("site", "serve"):
        assert run(*taker, "--new-words", input="").exit_code == 0


def test_the_library_keeps_the_first_rule():
    words = load(tier="common", remove=["a.txt", "yeet"])
    put_day("daily.json", words, LATER, "cold", "warm")
    fewer = load(tier="common", remove=["a.txt"])
    for ask in (
        lambda: read_schedule("daily.json").faults(fewer),
        lambda: DailyGame(None, read_schedule("daily.json"), LATER),
        lambda: write_site(fewer, "public", schedule="daily.json"),
        lambda: mend_schedule("daily.json", fewer),
    ):
        with pytest.raises(InputError, match="new_words=True"):
            ask()
    assert read_schedule("daily.json").faults(words) == []
    assert read_schedule("daily.json", new_words=True).faults(fewer) == []


def test_editing_moving_or_adding_a_file_is_no_slip():
    schedule("--put", LATER, "cold", "warm", "--remove", "a.txt", "--remove", "./a.txt")
    Path("lists").mkdir()
    Path("lists/a.txt").write_text("damp")
    more = ("--remove", "lists/a.txt", "--remove", "a.txt")
    assert schedule("--check", *more[:2]).exit_code == 0
    assert schedule("--mend", *more).exit_code == 0
    assert refused(schedule("--check", *more[:2]), "a.txt")


def test_new_words_are_remembered_by_an_edit_and_not_by_a_look():
    schedule("--put", LATER, "cold", "warm", "--remove", "a.txt")
    assert schedule("--check", "--new-words").exit_code == 0
    assert refused(schedule("--check"))
    schedule("--mend", "--new-words")
    assert schedule("--check").exit_code == 0


@pytest.mark.parametrize(
    ("name", "options", "unnamed"),
    [
        ("0.1.0-bundled", ["--tier standard", "--remove a.txt"], "--add or --remove"),
        ("0.2.0-bundled", ["--spelling uk", "--remove a.txt", "--sensitive b.txt"], "--remove"),
        ("0.2.0-list", ["--words house.txt", "--accept more.txt", "--no-capitalized"], None),
    ],
)
def test_an_older_schedule_is_guarded_by_what_it_has(name, options, unnamed):
    shutil.copy(RELEASED / f"{name}.json", "daily.json")
    Path("house.txt").write_text("\n".join(load(tier="common").words(4)))
    Path("more.txt").write_text("\n".join(load(tier="standard").words(4)))
    old = saved()["days"]
    for forgotten in options:
        rest = " ".join(option for option in options if option != forgotten).split()
        assert refused(schedule("--list", *rest), forgotten.split()[0])
    if unnamed:
        rest = " ".join(option for option in options if option != "--remove a.txt").split()
        assert refused(schedule("--list", *rest), f"made with {unnamed}, ")
    assert schedule("--days", 1, *" ".join(options).split()).exit_code == 0
    assert saved()["days"].items() > old.items()
    assert saved()["answers"]["options"].get("remove") == (["a.txt"] if unnamed else None)


PAST_CHANGES = [
    (["--put", "today", "lead", "gold"], "would be LEAD to GOLD"),
    (["--put", day(-1), "lead", "gold"], "would be LEAD to GOLD"),
    (["--put", day(-1), "cold", "warm", "--caption", "New"], "another caption"),
    (["--put", day(-360), "lead", "gold"], "new number"),
    (["--from", day(-9), "--days", 1], "new number"),
    (["--drop", "today"], "would be dropped"),
    (["--drop", day(-1)], "new number"),
    (["--put-file", "table.csv"], "would be LEAD to GOLD"),
]


@pytest.mark.parametrize(("edit", "said"), PAST_CHANGES)
def test_a_day_that_has_come_changes_only_when_told_to(edit, said):
    Path("table.csv").write_text(f"date,start,end\n{TODAY},lead,gold\n")
    for offset, pair in enumerate(["cold warm", "cat dog", "lead gold"], -1):
        schedule("--put", day(offset), *pair.split())
    before = Path("daily.json").read_bytes()
    assert refused(schedule(*edit), said, "--replace-past")
    assert Path("daily.json").read_bytes() == before
    assert schedule(*edit, "--replace-past").exit_code == 0
    assert Path("daily.json").read_bytes() != before


def test_mending_leaves_and_names_a_past_day_that_needs_a_new_pair():
    Path("warm.txt").write_text("warm")
    for offset in (-1, 40):
        schedule("--put", day(offset), "cold", "warm")
    mended = schedule("--mend", "--remove", "warm.txt")
    assert mended.exit_code == 0 and f"{day(-1)} has come" in mended.stderr
    assert "--replace-past" in mended.stderr and "--mend" not in mended.stderr
    assert "--caption" not in mended.stderr
    assert [each["end"] == "warm" for each in saved()["days"].values()] == [True, False]
    schedule("--mend", "--remove", "warm.txt", "--replace-past")
    assert schedule("--check", "--remove", "warm.txt").exit_code == 0


@pytest.mark.parametrize("replace_past", [False, True])
def test_a_past_day_that_answer_words_still_solve_keeps_its_pair(replace_past):
    put_day("daily.json", None, day(-1), "suit", "wear", caption="")
    words = load(tier="common", remove=["sear"])
    mended = mend_schedule("daily.json", words, replace_past=replace_past)
    assert mended.schedule.days[day(-1)] == Day("suit", "wear", 5, everyday=6)
    assert not mended.faults


def test_mending_is_not_advised_for_a_caption_that_it_leaves():
    schedule("--put", TODAY, "cold", "warm", "--caption", "COLD, moist and WARM")
    for task in (["--mend", "--replace-past"], ["--check"]):
        said = schedule(*task, "--remove", "a.txt").stderr
        assert "--caption" in said and "--mend" not in said


@pytest.mark.parametrize("own", [{}, {"dropped": "mine"}, {"dropped": ["mine"]}])
def test_a_dropped_day_is_kept_whole(own):
    entry = {"start": "cat", "end": "dog", "caption": "Private", "replaced": {"note": "Old"}}
    Path("daily.json").write_text(json.dumps({"format": 1, "days": {str(LATER): entry}} | own))
    drop_days("daily.json", None, [LATER])
    put_day("daily.json", None, LATER, "cold", "warm", caption="Thaw")
    drop_days("daily.json", None, [LATER])
    *earlier, first, second = saved()["dropped"]
    assert earlier == (["mine"] if own else [])
    assert first == {"days": {str(LATER): entry}}
    assert second["days"][str(LATER)]["caption"] == "Thaw"
    assert not read_schedule("daily.json").days


def test_a_caption_that_is_taken_off_is_kept():
    schedule("--put", LATER, "cold", "warm", "--caption", "Thaw")
    assert (
        "took off its caption" in schedule("--put", LATER, "cold", "warm", "--caption", "").stdout
    )
    assert saved()["days"][str(LATER)]["replaced"]["caption"] == "Thaw"


def test_a_wrong_year_cannot_start_a_future_schedule_in_the_past():
    schedule("--put", day(5), "cold", "warm")
    assert refused(schedule("--put", day(-360), "lead", "gold"), "new number")
    assert schedule("--put", day(1), "lead", "gold").exit_code == 0


def test_every_replaced_pair_is_kept_and_a_dropped_date_is_free():
    for pair in ("cold warm", "lead gold", "cat dog"):
        schedule("--put", LATER, *pair.split())
    kept = saved()["days"][str(LATER)]["replaced"]
    assert (kept["start"], kept["replaced"]["start"]) == ("lead", "cold")
    assert refused(schedule("--drop", LATER, "--drop", day(3)), "no puzzle for")
    edited = drop_days("daily.json", None, [LATER])
    assert edited.to_dict()["dropped"] == {str(LATER): {"start": "cat", "end": "dog", "par": 3}}
    assert saved()["days"] == {}


def test_a_site_changes_no_day_that_has_come_whatever_the_words():
    def build(days, *options):
        Path("daily.json").write_text(json.dumps({"format": 2, "days": days}))
        return run("site", "public", "--words", "chain.txt", "--schedule", "daily.json", *options)

    Path("extra.txt").write_text("ybby")
    plain, added = {"start": "zaaa", "end": "zbcc"}, {"start": "zbba", "end": "ybby"}
    days = {str(day(-1)): plain, str(TODAY): added}
    assert build(days, "--add", "extra.txt").exit_code == 0
    assert refused(build(days | {str(TODAY): plain}), "ZBBA to YBBY: would be")
    assert refused(build({str(day(-9)): plain} | days, "--add", "extra.txt"), "new number")
    recaptioned = days | {str(TODAY): added | {"caption": "New"}}
    assert refused(build(recaptioned, "--add", "extra.txt"), "another caption")


def chain_words(*more):
    return PuzzleWords(load("chain.txt"), ["zaaa", *more])


@pytest.mark.parametrize("has_par", [True, False])
def test_a_day_that_gains_a_shortcut_is_published_with_both_figures(has_par):
    put_day("daily.json", chain_words(), TODAY, "zaaa", "zbba")
    if not has_par:
        Path("daily.json").write_text(Path("daily.json").read_text().replace(', "par": 5', ""))
    Path("more.txt").write_text("zaaa\nzaba\n")
    more = ("--words", "chain.txt", "--accept", "more.txt")
    checked = schedule("--check", "--json", *more)
    (fault,) = json.loads(checked.stdout)["faults"]
    assert (checked.exit_code, fault["code"], fault["playable"]) == (1, "unfair", True)
    played = run("play", "--schedule", "daily.json", "--json", *more, input="")
    game = json.loads(played.stdout)
    assert (game["par"], game["everyday"]) == (2, 5) and "gained a shortcut" in played.stderr
    printed = run("worksheet", "--schedule", "daily.json", "-o", "day.svg", *more)
    assert printed.exit_code == 0 and "gained a shortcut" in printed.stderr
    site = make_site(chain_words("zaba"), schedule="daily.json")
    assert site.schedule.days[TODAY] == Day("zaaa", "zbba", 2, everyday=5)
    assert "gained a shortcut" in " ".join(site.notes)


def test_a_day_that_was_never_fair_is_not_published():
    days = {str(TODAY): {"start": "zaaa", "end": "zbba"}}
    Path("daily.json").write_text(json.dumps({"format": 1, "days": days}))
    with pytest.raises(UnsatisfiableError, match="unfair"):
        make_site(chain_words("zaba"), schedule="daily.json")


def write_by_hand(start, end, **figures):
    days = {str(TODAY): {"start": start, "end": end, **figures}}
    Path("daily.json").write_text(json.dumps({"format": 1, "days": days}))


def test_a_hand_written_day_that_the_supplement_has_shortened_is_published():
    write_by_hand("bee", "hum")  # HEE is in the supplement
    assert read_schedule("daily.json").verified(None, TODAY) == Day("bee", "hum", 3, everyday=4)


def test_a_hand_written_par_in_the_large_tier_is_excused_only_if_it_was_right():
    large = load(tier="large")
    write_by_hand("bee", "hum", par=4)
    assert read_schedule("daily.json").verified(large, TODAY) == Day("bee", "hum", 3)
    write_by_hand("bee", "hum", par=5)
    with pytest.raises(UnsatisfiableError):
        read_schedule("daily.json").verified(large, TODAY)


def test_a_hand_written_day_that_an_older_word_shortens_is_not_published():
    write_by_hand("slit", "saws")
    with pytest.raises(UnsatisfiableError, match="unfair"):
        read_schedule("daily.json").verified(None, TODAY)


def test_mending_keeps_a_shortcut_that_has_come_or_has_a_caption():
    put_day("daily.json", chain_words(), TODAY, "zaaa", "zbba")
    put_day("daily.json", chain_words(), day(100), "zaaa", "zbba", caption="Mine")
    put_day("daily.json", chain_words(), day(200), "zaaa", "zbba")
    mended = mend_schedule("daily.json", chain_words("zaba"), seed=1)
    come, captioned, plain = mended.schedule.days.values()
    assert come == Day("zaaa", "zbba", 2, everyday=5)
    assert captioned == Day("zaaa", "zbba", 2, "Mine", everyday=5)
    assert plain.pair != come.pair and plain.everyday is None and not mended.faults


def test_a_related_day_is_replaced_by_a_related_one():
    days = extend_schedule("daily.json", days=3, begin=LATER, related=True, seed=2).schedule.days
    first, second, third = days.values()
    word = max(sorted(set(re.findall("[a-z]+", second.caption.lower())) - second.pair), key=len)
    words = load(tier="common", remove=[first.end], sensitive=[word])
    faults = read_schedule("daily.json").faults(words)
    assert [fault.code for fault in faults] == ["unsolvable", "caption", "caption"]
    new = list(mend_schedule("daily.json", words, seed=1).schedule.days.values())
    assert [day in days.values() for day in new] == [False, False, True] and new[2] == third
    assert all(bank_of("en")[day.ends].caption == day.caption for day in new)


@pytest.mark.parametrize("option", ["remove", "sensitive"])
def test_no_caption_with_a_barred_word_is_drawn_or_published(option):
    words = load(tier="common", **{option: ["pay"]})
    assert generate(related=True, start="arm", end="leg")[0].caption == "Pay an ARM and a LEG"
    with pytest.raises(UnsatisfiableError):
        generate(words, related=True, start="arm", end="leg")
    edited = put_day("daily.json", words, LATER, "cold", "warm", caption="PAY for it")
    assert [fault.code for fault in edited.faults] == ["caption"]
    game = DailyGame(words, read_schedule("daily.json"), LATER)
    assert game.caption is None and "PAY" in game.notes[0]
    assert mend_schedule("daily.json", words).schedule.days[LATER].caption == "PAY for it"


def test_check_names_a_caption_that_lacks_its_words():
    schedule("--put", LATER, "film", "fine", "--caption", "A FINE FLIM")
    checked = schedule("--check")
    assert checked.exit_code == 0 and f"{LATER} does not have FILM." in checked.stderr
