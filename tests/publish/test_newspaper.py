"""The newspaper form, read back as a reader would see it."""

import datetime
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader
from support import run

from doublets import InputError, UnsatisfiableError, load, put_day, read_schedule, write_newspaper
from doublets.publish.newspaper.layout import page_of
from doublets.publish.newspaper.panel import panel_of
from doublets.publish.worksheet import Design, scheduled_days
from doublets.publish.worksheet.fonts import BOLD, REGULAR, width_of
from doublets.publish.worksheet.marks import Text

SATURDAY, MONDAY, TUESDAY = (datetime.date(2127, 2, day) for day in (1, 3, 4))
LONG_CAPTION = "Turn a HEAD into a TAIL <b>&amp;</b> " + "and so on " * 16


@pytest.fixture(autouse=True)
def _schedule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    put_day("daily.json", None, SATURDAY, "cold", "warm", caption="Thaw out")
    put_day("daily.json", None, MONDAY, "head", "tail", caption=LONG_CAPTION, allow_shortcuts=True)
    put_day("daily.json", None, TUESDAY, "cat", "dog", caption="")


def text_in(name):
    if name.endswith(".pdf"):
        (page,) = PdfReader(name).pages
        return " ".join(page.extract_text().split())
    lines = ElementTree.parse(name).iterfind("{*}text")
    return " ".join(line.text for line in lines)


@pytest.mark.parametrize("extension", ["svg", "pdf"])
def test_each_day_has_a_file_with_its_facts_and_the_solution_before(extension):
    Path("doublets.toml").write_text('schedule = "daily.json"\n[site]\ntitle = "Daily Rungs"\n')
    done = run("worksheet", "--form", "newspaper", "-o", f"day-{{date}}.{extension}", "--json")
    printed = json.loads(done.stdout)
    assert printed["files"] == [f"day-{date}.{extension}" for date in (SATURDAY, MONDAY, TUESDAY)]
    assert [puzzle["start"] for puzzle in printed["puzzles"]] == ["cold", "head", "cat"]
    first, second, third = map(text_in, printed["files"])
    for fact in ("Daily Rungs", "No. 1", "Saturday 1 February 2127", "Easy", "4 moves", "Thaw out"):
        assert fact in first
    assert "Solution" not in first and "CORD" not in first.replace(" ", "")
    assert "No. 3" in second and "5 moves, or 4 with" in second and "<b>&amp;</b>" in second
    assert "Solution to No. 1 COLD, CORD, CARD, WARD, WARM." in second
    assert "Solution to No. 3 HEAD," in third and "With other words it takes 4 moves." in third
    assert not any(word in first + second + third for word in ("Name", "upil"))


@pytest.mark.parametrize("width", [30, 45, 64, 85, 300])
def test_everything_stays_inside_the_column_and_no_lines_collide(width):
    schedule = read_schedule("daily.json")
    days = scheduled_days(schedule)
    for day in days:
        design = Design(form="puzzle", title="The Evening Chronicle’s ladder")
        page = page_of(panel_of(day, schedule, days.words, design), width)
        assert page.width == pytest.approx(width * 72 / 25.4)
        taken = []
        for mark in page.marks:
            if isinstance(mark, Text):
                wide = width_of(mark.text, mark.size, BOLD if mark.bold else REGULAR)
                left = mark.x - wide / 2 if mark.centred else mark.x
                right, top = left + wide, mark.y - 0.75 * mark.size
                assert left >= 0 and right <= page.width and top >= 0 and mark.y <= page.height
                for a, b, c, d in taken:
                    assert right <= a or c <= left or mark.y <= b or d <= top
                taken.append((left, top, right, mark.y))


@pytest.mark.parametrize(
    ("language", "said"),
    [("fr", "Solution du n° 1"), ("es", "Solución del n.º 1"), ("de", "Lösung")],
)
def test_a_panel_speaks_the_language_of_its_words(language, said):
    Path("words.txt").write_text("bala\nbola\nbota\nnota\n")
    words = load("words.txt", language=language)
    put_day("own.json", words, MONDAY, "bala", "bota")
    put_day("own.json", words, TUESDAY, "bola", "nota")
    printed = write_newspaper("{number}.svg", "own.json", words)
    assert printed.files == ["1.svg", "2.svg"]
    assert said in text_in("2.svg") and "February" not in text_in("2.svg")


def test_a_name_without_a_date_takes_one_day():
    assert write_newspaper("one.svg", "daily.json", begin=MONDAY).files == ["one.svg"]
    with pytest.raises(InputError, match="a file of its own"):
        write_newspaper("two.svg", "daily.json", days=2)
    assert not Path("two.svg").exists()


def test_a_day_that_cannot_be_printed_leaves_no_files():
    put_day("daily.json", None, TUESDAY, "cat", "dog", caption="猫")
    with pytest.raises(InputError, match="cannot draw"):
        write_newspaper("{date}.svg", "daily.json")
    assert not list(Path().glob("*.svg"))


def test_a_removed_word_is_not_printed_in_the_solution_before():
    words = load(tier="common", remove=["warm"])
    with pytest.raises(UnsatisfiableError, match="key=False"):
        write_newspaper("day.svg", "daily.json", words, begin=MONDAY)
    write_newspaper("day.svg", "daily.json", words, begin=MONDAY, key=False)
    assert "Solution" not in text_in("day.svg")


@pytest.mark.parametrize("option", [["--clues"], ["--paper", "letter"], ["--count", "3"]])
def test_an_option_that_would_do_nothing_is_refused(option):
    done = run("worksheet", "--form", "newspaper", "-o", "day.pdf", *option)
    assert done.exit_code == 2 and f"{option[0]} does not go with" in done.stderr
