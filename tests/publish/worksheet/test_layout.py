"""Whatever a sheet holds stays on the page, apart, whole and large enough to read."""

from itertools import combinations
from xml.etree import ElementTree

import pytest
from sheet_support import WEEK, sheet_of
from support import run

from doublets import generate, load, solve
from doublets.publish.worksheet import (
    PAPERS,
    chosen_pairs,
    guided_ladders,
    own_ladders,
    worksheet,
)
from doublets.publish.worksheet.fonts import BOLD, REGULAR, width_of
from doublets.publish.worksheet.layout import column_of, pages_of
from doublets.publish.worksheet.marks import Text

LONG_CLUE = "a clue that runs on " * 12 + "to its very end"
CAPTION = "Turn the BLACK of a moonless night into the WHITE of new snow"


def extent(mark):
    if not isinstance(mark, Text):
        return mark.x, mark.y, mark.x + mark.width, mark.y + mark.height
    width = width_of(mark.text, mark.size, BOLD if mark.bold else REGULAR)
    left = mark.x - width / 2 if mark.centred else mark.x
    return left, mark.y - 0.75 * mark.size, left + width, mark.y + 0.2 * mark.size


def must_stand_clear(mark):
    """Blank text is not seen, and a word bank's rounded frame is meant to hold other marks."""
    if isinstance(mark, Text):
        return bool(mark.text.strip())
    return not mark.corner


def assert_clear(page, margin):
    marks = [mark for mark in page.marks if must_stand_clear(mark)]
    for left, top, right, bottom in map(extent, marks):
        assert min(left, top, page.width - right, page.height - bottom) >= margin
    assert min(m.size for m in marks if isinstance(m, Text)) >= 9
    apart = [extent(m) for m in marks if not (isinstance(m, Text) and m.centred)]
    for a, b in combinations(apart, 2):
        overlap_across = min(a[2], b[2]) - max(a[0], b[0])
        overlap_down = min(a[3], b[3]) - max(a[1], b[1])
        assert min(overlap_across, overlap_down) < 0.01


@pytest.fixture(scope="module")
def ladders():
    tall = solve(load(tier="common").graph(4), "cold", "warm", moves=45)
    return {
        "new": [p for n in (3, 4, 8) for p in generate(length=n, count=4, seed=n)],
        "week": guided_ladders(WEEK),
        "tall": own_ladders([tall.words, "cat cot"]),
        "pairs": chosen_pairs([("black", "white", CAPTION), ("head", "tail")] * 2),
    }


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("kind", ["new", "week", "tall", "pairs"])
@pytest.mark.parametrize("has_clues", [False, True])
def test_marks_stay_on_the_page_and_apart(ladders, paper, kind, has_clues):
    clues = {each.solution[1]: LONG_CLUE for each in ladders[kind]}
    sheet = sheet_of(ladders[kind], paper=paper, clues=clues if has_clues else False)
    pages = pages_of(sheet)
    for page in pages:
        assert_clear(page, margin=25)
    marks = [mark for page in pages for mark in page.marks]
    rows = [row for card in sheet.all_cards for row in card.rows]
    squares = [m for m in marks if not isinstance(m, Text) and m.width == m.height]
    assert len(squares) == sum(len(row.word) for row in rows)
    assert min(square.width for square in squares) >= 24
    large = " ".join(m.text for m in marks if isinstance(m, Text) and m.size >= 10)
    assert all(row.clue in large for row in rows if row.clue)


@pytest.mark.parametrize(
    ("kind", "width"), [("pairs", 45), ("week", 85), ("week", 40), ("tall", 85)]
)
def test_a_column_holds_all_its_marks(ladders, kind, width):
    assert_clear(column_of(sheet_of(ladders[kind], width=width, key=True, title=CAPTION)), margin=1)


def test_an_svg_is_one_puzzle_at_column_width_with_no_answer(tmp_path):
    title = '<script>&"Doublet"'
    done = run("worksheet", "-o", tmp_path / "a.svg", "--width", 60, "--title", title, "--seed", 1)
    root = ElementTree.parse(tmp_path / "a.svg").getroot()
    lines = [each.text for each in root if each.tag.endswith("text")]
    ladder = done.stdout.splitlines()[0].split(" → ")
    assert root.get("width") == "60mm" and title in lines
    assert "".join(line for line in lines if len(line) == 1) == ladder[0] + ladder[-1]
    assert sum(each.tag.endswith("rect") for each in root) == len("".join(ladder))
    assert b">COT<" in worksheet(own_ladders(["cat cot"]), format="svg", key=True)


def test_one_page_has_one_size_of_instruction():
    (page,) = pages_of(sheet_of(own_ladders(["favours favour", "gum mum"]), key=False))
    told = [m for m in page.marks if getattr(m, "text", "").endswith("letter.")]
    assert len(told) == 2 and told[0].size == told[1].size


def test_no_text_of_an_svg_is_placed_by_a_space_that_a_browser_would_drop():
    root = ElementTree.fromstring(worksheet(own_ladders(["cat cot"]), format="svg", key=True))
    assert "→" in [each.text for each in root if each.tag.endswith("text")]
