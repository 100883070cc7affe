"""The sheet maker, from pasted words to a printed page, and its joining held to Python's."""

import json
import random
from io import BytesIO
from itertools import combinations

import pytest
from pypdf import PdfReader
from sheet_support import PASTES, WEEK, as_read, sheet_of, texts
from support import RULE_SETS, href, rule_between, strings

from doublets import load
from doublets.messages.catalogue import catalogue
from doublets.publish.site.build import build_site
from doublets.publish.site.levels import LEVELS, level_pools
from doublets.publish.site.sheetmaker import sheet_data
from doublets.publish.worksheet import guided_ladders, own_ladders
from doublets.publish.worksheet.stock import Stock
from doublets.puzzles.board import PuzzleWords

PAGE = "worksheets.html"
# A sheet for a level, as version 0.2.0 made it.
RELEASED_LINK = (
    "#v=1&sheet=eyJzb3VyY2UiOiJsZXZlbCIsIndlZWsiOiIiLCJvd24iOiIiLCJsZXZlbCI6IjMiLCJhbGxvdyI6WyJ"
    "yZXNpemUiLCJhbmFncmFtIl0sInRpdGxlIjoiIiwiaW5zdHJ1Y3Rpb25zIjoiIiwic2hvdyI6WyJjbHVlcyIsImtle"
    "SJdLCJwYXBlciI6ImxldHRlciIsImxhZGRlcnMiOltbInNob3V0Iiwic2hvdCIsInNob3ciLCJzbG93IiwiZmxvdyI"
    "sIndvbGYiLCJnb2xmIiwiZ3VsZiJdLFsic3RlZWwiLCJzdGVhbCIsInNlYWwiLCJyZWFsIiwicmVhciIsImJlYXIiL"
    "CJiZWFuIiwibWVhbiJdXSwiY2x1ZXMiOltdfQ"
)
RELEASED_LADDERS = [
    "shout shot show slow flow wolf golf gulf",
    "steel steal seal real rear bear bean mean",
]
AXE = """async () => (await axe.run({rules: {"target-size": {enabled: true}}, preload: false}))
  .violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SPILL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
# A week's sheet, as version 0.2.0 made it. ZEBRA was left out.
RELEASED_WEEK = (
    "#v=1&sheet=eyJzb3VyY2UiOiJ3ZWVrIiwid2VlayI6IldlZWsgMTJcbnJhaW46IHdldCB3ZWF0aGVyXG5zbmFpbFx"
    "uY2hhaW5cbmRheVxuemVicmEiLCJvd24iOiIiLCJsZXZlbCI6IjEiLCJhbGxvdyI6WyJyZXNpemUiLCJhbmFncmFtI"
    "l0sInRpdGxlIjoiIiwiaW5zdHJ1Y3Rpb25zIjoiIiwic2hvdyI6WyJjbHVlcyIsImtleSJdLCJwYXBlciI6ImxldHR"
    "lciIsImxhZGRlcnMiOltbImJheSIsImRheSIsInJheSIsInJhbiIsInJhaW4iLCJyYWlsIiwibmFpbCIsInNuYWlsI"
    "l0sWyJjaGFpciIsImNoYWluIl1dLCJjbHVlcyI6W119"
)
LOADING = """
  const page = document.querySelector("script[type=module]").src;
  const names = ["stock", "week", "instructions", "paper", "draft", "pasted"];
  const loading = names.map((name) => import(new URL(`../sheets/${name}.js`, page)));
  const js = Object.assign({}, ...(await Promise.all(loading)));"""
READ = """async (texts) => { LOADING
  return texts.map(js.pasteIn).map(({ week, skipped }) =>
    [[...week], [...js.weekIn(js.weekAsText(week))], skipped]);
}""".replace("LOADING", LOADING)
# Each row of each exercise: its word, its instruction, its clue and its printed letters.
PRINTED = """async ([facts, cases]) => { LOADING
  Object.assign(js.facts, facts);
  const answers = [];
  for (const [week, allow, hasClues] of cases) {
    const sheet = await js.weeksSheet(week, allow);
    const entries = await js.entriesOf([...sheet.ladders.flat(), ...sheet.spellings]);
    const clues = new Map([...entries].map(([word, { clue }]) => [word, clue]));
    const show = hasClues ? ["lower_case", "clues"] : ["lower_case"];
    const draft = { ...js.blankDraft(), ...sheet, show };
    const paper = new js.Paper(draft, clues, new Set(week));
    answers.push(paper.exercises.map((words, place) => words.map((word, row) => {
      if (paper.isPrinted(place, row)) return [paper.shown(word)];
      const told = sheet.ladders[place] ? js.instruction(words[row - 1], word) : "";
      const given = paper.given(place, row).sort((a, b) => a - b);
      return [paper.shown(word), told, paper.clue(word), given];
    })));
  }
  return answers;
}""".replace("LOADING", LOADING)
HARD_WEEKS = [
    "thirty arrested assist present because",
    "nation fiction fraction motion accident colour centre grey catalyst listen silent",
    "map mad man mat can't didn't february well-known i a",
    "make cake lake name game gate late snake plane grape",
    "door floor poor find kind mind child wild old cold gold hold told",
]


@pytest.fixture(scope="module")
def school(host, words):
    return host(build_site(words, lengths=[3, 4, 5]).files)


def ladders_on(page):
    return [
        [word.lower() for word in each.locator(".boxes").all_text_contents()]
        for each in page.locator(".exercise").all()
    ]


def pdf_of(page):
    return page.pdf(prefer_css_page_size=True)


def choose(page, name, value):
    page.locator(f"input[name={name}][value='{value}']").check()


@pytest.mark.parametrize(("paper", "size"), [("a4", (595, 842)), ("letter", (612, 792))])
def test_pasted_words_become_a_printed_sheet_and_key(visit, school, expect, paper, size):
    page = visit(PAGE, school, script="window.print = () => { window.printed = true; }")
    page.locator("summary").click()
    page.locator("#title").fill("Week 12 <b>& more")
    choose(page, "paper", paper)
    page.locator("#week").fill("1. Rain\n2. train, paint; snail\tchain day play stay can't")
    expect(page.locator("#remarks")).to_have_text("Pupils write 9 of your words.")
    page.locator("#print").click()
    page.wait_for_function("() => window.printed")
    pdf = pdf_of(page)
    sheet, key = texts(pdf)
    for box in (each.mediabox for each in PdfReader(BytesIO(pdf)).pages):
        assert (box.width, box.height) == pytest.approx(size, abs=1.1)
    assert "Week 12 <b>& more" in sheet and "Print" not in sheet
    made = guided_ladders([*WEEK, "can't"])
    assert " · ".join(made.spellings).upper() in key
    for card in sheet_of(made).cards:
        assert " → ".join(row.word for row in card.rows) in key
        for row in card.rows[1:]:
            assert f"{row.instruction} {row.clue}".replace(" ", "") in sheet.replace(" ", "")
    assert not [word for word in WEEK if word.upper() in sheet.replace(" ", "")]


def test_a_swap_and_a_clue_are_kept_in_the_address(visit, school, expect):
    page = visit(PAGE, school)
    choose(page, "source", "own")
    page.locator("#own").fill("cat -> cot -> dog")
    expect(page.locator("#remarks")).to_have_text("COT to DOG is not one move.")
    expect(page.locator("#print")).to_be_hidden()
    page.locator("#own").fill("cat -> cot -> dot -> dog")
    page.get_by_role("button", name="Edit DOT").click()
    page.locator("#clue").fill("A spot & a <i>speck</i>?")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Edit DOT")).to_be_focused()
    page.get_by_role("button", name="Edit CAT").click()
    page.locator("#swaps").get_by_role("button", name="COAT").click()
    expect(page.locator("#own")).to_have_value("coat cot dot dog")
    expect(page.get_by_role("button", name="Edit COAT")).to_be_focused()
    other = visit(href(page) + ").", school)
    expect(other.locator(".exercise")).to_contain_text("A spot & a <i>speck</i>?")
    assert ladders_on(other) == [["coat", "cot", "dot", "dog"]]
    expect(visit(href(page)[:-20], school).locator("#notice")).to_contain_text("cut short")


@pytest.mark.parametrize("level", ["1", "2", "3"])
def test_a_level_fills_one_page_with_a_childs_words(visit, school, expect, level):
    page = visit(PAGE, school)
    choose(page, "source", "level")
    choose(page, "level", level)
    expect(page.locator(".exercise")).to_have_count(3 if level == "1" else 2)
    ladders, child = ladders_on(page), load(tier="child")
    assert own_ladders(ladders, allow=["resize", "anagram"] if level == "3" else [])
    assert all(word in child for ladder in ladders for word in ladder)
    assert len(texts(pdf_of(page))) == 2
    page.reload()
    expect(page.locator(".exercise").first).to_be_visible()
    assert ladders_on(page) == ladders


def test_a_levels_pool_has_plain_ladders_with_no_needless_rung(school):
    (content,) = [school.files[name] for name in school.files if name.endswith("/levels.json")]
    stock = Stock(PuzzleWords(load(tier="child")))
    plain = {word for length in (3, 4, 5) for word in stock.words(length)}
    for name, pool in json.loads(content).items():
        level = LEVELS[name]
        assert len(pool) == 100
        for ladder in pool:
            assert len(ladder) == level.moves + 1
            assert len(ladder[0]) == len(ladder[-1]) == level.length
            assert plain.issuperset(ladder)
            for upper, lower in combinations(range(len(ladder)), 2):
                is_linked = rule_between(ladder[upper], ladder[lower]) in ("change", *level.allow)
                assert is_linked == (lower == upper + 1)


def test_a_level_takes_the_length_that_links_best():
    costs = {3: dict.fromkeys(["cat", "cot"], 1), 4: dict.fromkeys(["cold", "cord", "card"], 1)}
    pool = level_pools(costs)["1"]
    assert sorted(max(pool, key=len)) == ["card", "cold", "cord"]
    assert level_pools({3: {"cat": 1, "dog": 1}}) == {"1": [], "2": [], "3": []}


def test_a_link_from_0_2_0_opens_the_same_sheet(visit, school, expect):
    page = visit(PAGE + RELEASED_LINK, school)
    expect(page.locator(".exercise")).to_have_count(2)
    assert ladders_on(page) == [ladder.split() for ladder in RELEASED_LADDERS]
    expect(page.locator("input[name=level][value='3']")).to_be_checked()
    page.locator("#again").click()
    expect(page).not_to_have_url(school.url + PAGE + RELEASED_LINK)
    assert ladders_on(page) != [ladder.split() for ladder in RELEASED_LADDERS]


def test_a_list_with_no_clues_gives_a_word_bank(visit, french, expect):
    page = visit(PAGE, french)
    page.locator("#week").fill("PÂTE père mère")
    expect(page.locator(".bank")).to_contain_text("PÂTE")
    choose(page, "source", "level")
    expect(page.locator("#again")).to_be_visible()
    expect(page.locator(".answer-key b")).to_have_count(0)
    assert all(rule_between(*ladder[:2]) for ladder in ladders_on(page)) and ladders_on(page)


def test_a_french_site_prints_a_french_sheet(visit, host, expect):
    words = PuzzleWords(load(language="fr", tier="common"))
    page = visit(PAGE, host(build_site(words, lengths=[4]).files))
    page.locator("#week").fill("pain main bain")
    expect(page.locator(".bank")).to_contain_text("MAIN")
    sheet = texts(pdf_of(page))[0]
    assert all(catalogue("fr").say(f"sheet.{code}") in sheet for code in ("title", "change_first"))


def test_only_this_page_loads_the_makers_data(visit, school):
    page = visit("solver.html#v=1&from=cold&to=warm", school)
    page.locator("#answer li").first.wait_for()
    loaded = page.evaluate("performance.getEntriesByType('resource').map((each) => each.name)")
    assert not [name for name in loaded if "sheets" in name]
    assert b"sheets-" not in school.files["worker.js"]


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
def test_the_maker_is_accessible(visit, school, axe_source, scheme, width):
    page = visit(PAGE, school, color_scheme=scheme, viewport={"width": width, "height": 640})
    page.evaluate(f"() => {{ {axe_source}\n}}")
    faults = page.evaluate(AXE)
    page.locator("summary").click()
    page.locator("#week").fill("rain train wrapp wrap constructor constructors")
    page.get_by_role("button", name="Edit RAIN", exact=True).wait_for()
    faults += page.evaluate(AXE)
    assert page.evaluate(SPILL) <= 0
    page.get_by_role("button", name="Edit RAIN", exact=True).click()
    page.locator("#editor").wait_for()
    assert faults + page.evaluate(AXE) == []


@pytest.mark.parametrize("alphabet", ["bundled", "abc", "aéя", "ασο"])
def test_what_is_printed_agrees_with_python(visit, host, school, alphabet):
    chance = random.Random(alphabet)
    if alphabet == "bundled":
        words, lengths = PuzzleWords(load(tier="child")), range(1, 10)
        spellings = [*words.answers.words(3, 4, 5, 6), *strings("aet", 4)]
    else:
        lengths = range(3, 6)
        spellings = list(map(load().letters.fold, strings(alphabet, *lengths)))
        words = PuzzleWords(load({w: chance.randint(1, 9) for w in chance.sample(spellings, 110)}))
    weeks = [chance.sample(spellings, size) for size in (2, 6, 12, 30)]
    if alphabet == "bundled":
        weeks += map(str.split, HARD_WEEKS)
    cases = [(week, allow, len(allow) != 1) for week in weeks for allow in RULE_SETS]

    def rows(week, allow, has_clues):
        made = guided_ladders(week, words, allow=allow)
        sheet = sheet_of(made, clues=has_clues, lower_case=True)
        return [[row_of(row, card in sheet.cards) for row in card.rows] for card in sheet.all_cards]

    def row_of(row, is_rung):
        if is_rung and not row.instruction:
            return [row.word]
        return [row.word, row.instruction if is_rung else "", row.clue or "", sorted(row.given)]

    data = sheet_data(words, lengths)
    page = visit(PAGE, host({**school.files, **data.files}))
    expected = [rows(*case) for case in cases]
    assert (
        sum(len(ladder) > 4 for answer in expected for ladder in answer if len(ladder[0]) == 1) > 10
    )
    assert page.evaluate(PRINTED, [data.facts, cases]) == expected


def test_pastes_are_read_as_the_table_says(visit, school):
    answers = visit(PAGE, school).evaluate(READ, [paste["text"] for paste in PASTES])
    for paste, (week, rewritten, skipped) in zip(PASTES, answers, strict=True):
        assert as_read(week) == paste["read"] and rewritten == week
        assert skipped == paste.get("skipped", skipped)


@pytest.mark.parametrize(
    "text",
    [
        "Year 3 spellings\n\n1. rain\n2. train\n3. day",
        "Week 12\nrain\ntrain\nday\nTest: Friday",
        "rain, train and day",
        "Spellings:\nrain: The rain fell.\ntrain - runs on rails\nday",
    ],
)
def test_a_heading_or_a_clue_is_not_taken_for_the_weeks_words(visit, school, expect, text):
    page = visit(PAGE, school)
    page.locator("#week").fill(text)
    expect(page.locator("#remarks")).to_contain_text("Pupils write 3 of your words.")
    assert set(page.locator(".answer-key b").all_text_contents()) == {"RAIN", "TRAIN", "DAY"}
    assert ("The ____ fell." in page.locator("#pages").inner_text()) == ("fell" in text)


def test_a_possessive_is_known_and_its_apostrophe_has_a_box(visit, school, expect):
    page = visit(PAGE, school)
    page.locator("#week").fill("tree's, trea's, can't, zebra")
    expect(page.locator("#read-words .unknown bdi")).to_have_text(["TREA'S"])
    expect(page.locator("#pages").get_by_text("has its own box")).to_have_count(3)


def words_read(page):
    return page.locator("#read-words bdi")


def test_the_words_that_were_read_can_be_removed_and_added_to(visit, school, expect):
    page = visit(PAGE, school)
    paste = "Week 12\n1. rain: wet weather\n2. trian\n3. day"
    page.locator("#week").fill(paste)
    expect(words_read(page)).to_have_text(["RAIN", "TRIAN", "DAY"])
    expect(page.locator("#read-words .unknown bdi")).to_have_text(["TRIAN"])
    expect(page.locator("#remarks")).to_contain_text("Skipped: “Week 12”.")
    page.get_by_role("button", name="Remove TRIAN").click()
    expect(page.get_by_role("button", name="Remove DAY")).to_be_focused()
    page.locator("#new-word").fill("train")
    page.keyboard.press("Enter")
    expect(words_read(page)).to_have_text(["RAIN", "DAY", "TRAIN"])
    expect(page.locator("#remarks")).to_have_text("Pupils write 3 of your words.")
    expect(page.locator("#pages")).to_contain_text("wet weather")
    page.locator("#undo").click()
    expect(words_read(page)).to_have_text(["RAIN", "DAY"])
    page.locator("#undo").click()
    expect(page.locator("#week")).to_have_value(paste)


def swap_first_word(page, expect):
    """Swap the first ladder's first word, and return the ladders before and after."""
    page.locator("#row-1-0").wait_for()
    before = ladders_on(page)
    page.locator("#row-1-0").click()
    page.locator("#swaps button").first.click()
    expect(page.locator("#undo")).to_be_visible()
    assert ladders_on(page) != before
    return before, ladders_on(page)


@pytest.mark.parametrize("source", ["week", "level"])
def test_a_swap_outlasts_another_tab_and_can_be_undone(visit, school, expect, source):
    page = visit(PAGE, school)
    page.locator("#week").fill("cat hat bat")
    choose(page, "source", source)
    expect(page.locator(".exercise")).to_have_count(1 if source == "week" else 3)
    before, swapped = swap_first_word(page, expect)
    choose(page, "source", "own")
    expect(page.locator(".exercise")).to_have_count(0)
    expect(page.locator("#undo")).to_be_hidden()
    choose(page, "source", source)
    expect(page.locator("#undo")).to_be_visible()
    assert ladders_on(page) == swapped
    page.locator("#undo").click()
    expect(page.locator("#undo")).to_be_hidden()
    assert ladders_on(page) == before


def test_a_swap_outlasts_typing_that_leaves_the_same_words(visit, school, expect):
    page = visit(PAGE, school)
    page.locator("#week").fill("cat\nhat\nbat")
    _, swapped = swap_first_word(page, expect)
    page.locator("#week").press("Control+End")
    page.keyboard.type(": it flies at night\n")
    expect(page.locator("#pages")).to_contain_text("it flies at night")
    assert ladders_on(page) == swapped


@pytest.mark.parametrize("way", ["Cancel", "Escape"])
def test_the_rows_dialog_can_be_cancelled(visit, school, expect, way):
    page = visit(PAGE, school)
    page.locator("#week").fill("cat hat bat")
    page.get_by_role("button", name="Edit HAT").click()
    page.locator("#clue").fill("a second thought")
    if way == "Cancel":
        page.get_by_role("button", name="Cancel").click()
    else:
        page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Edit HAT")).to_be_focused()
    page.get_by_role("button", name="Edit HAT").click()
    expect(page.locator("#clue")).to_have_value(load().definition("hat"))
    expect(page.locator("#undo")).to_be_hidden()


def test_a_removal_is_told_truly_and_can_be_undone(visit, school, expect):
    page = visit(PAGE, school)
    page.locator("#week").fill("cat hat zebra")
    page.get_by_role("button", name="Edit HAT").click()
    page.locator("#remove").click()
    told = ["Pupils write 1 of your words.", "Not on this sheet: CAT and HAT."]
    expect(page.locator("#remarks p")).to_have_text(told)
    page.locator("#put-back").click()
    expect(page.locator(".spellings .boxes")).to_have_text(["CAT", "HAT", "ZEBRA"])
    page.get_by_role("button", name="Edit ZEBRA").click()
    page.locator("#remove").click()
    expect(page.locator("#remarks")).to_contain_text("Not on this sheet: ZEBRA.")
    for _ in range(3):
        page.locator("#undo").click()
    expect(page.locator(".exercise")).to_have_count(1)
    expect(page.locator("#remarks")).to_have_text("Pupils write 3 of your words.")


@pytest.mark.parametrize(("paper", "width"), [("a4", 320), ("letter", 1200)])
def test_every_page_has_the_title_a_name_and_its_own_bank(visit, school, expect, paper, width):
    page = visit(PAGE, school, viewport={"width": width, "height": 640})
    page.locator("summary").click()
    choose(page, "paper", paper)
    page.locator("#week").fill(" ".join([*WEEK, *strings("qz", 5)]))
    expect(page.locator("#remarks")).to_contain_text("Pupils write 40 of")
    *sheets, _ = texts(pdf_of(page))
    assert len(sheets) == page.locator(".paper").count() - 1 > 1
    assert all("Word ladders" in sheet and "Name" in sheet for sheet in sheets)
    assert "ZZZZZ" in sheets[-1] and "ZZZZZ" not in sheets[0]
    assert "sheet=" in href(page)


def test_a_weeks_link_from_0_2_0_opens_the_same_sheet(visit, school, expect):
    page = visit(PAGE + RELEASED_WEEK, school)
    expect(page.locator("#remarks")).to_contain_text("Not on this sheet: ZEBRA.")
    ladders = ["bay day ray ran rain rail nail snail", "chair chain"]
    assert ladders_on(page) == [ladder.split() for ladder in ladders]
    expect(page.locator("#pages")).to_contain_text("Add a letter.wet weather")
    expect(page.locator(".answer-key b")).to_have_text(["DAY", "RAIN", "SNAIL", "CHAIN"])
    expect(page.locator(".spellings, .given, .bank")).to_have_count(0)
