"""The game, played in Chromium. On 13 March 2027 the puzzle is COLD to WARM."""

import json
import re
from datetime import date

import pytest

from doublets.publish.site.build import build_site
from doublets.puzzles.schedule import Day, Schedule

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
PAR = "cord card ward warm"
KEY = "doublets:/games/word-ladders/:daily:2027-03-13:cold:warm"


def ladder(page):
    return [text.lower() for text in page.locator("#rungs .tiles").all_text_contents()]


def totals(page):
    page.locator("#show-statistics").click()
    found = page.locator("#statistics .totals dd").all_text_contents()
    page.get_by_role("button", name="Close").click()
    return list(map(int, found))  # played, solved, streak, best streak


def on_day(page, expect, now, number):
    page.clock.set_fixed_time(now)
    page.goto("./")
    expect(page.locator("#heading")).to_have_text(f"No. {number}")


def test_a_whole_game_with_its_review_and_share_line(visit, play, expect):
    page = visit(permissions=["clipboard-read", "clipboard-write"], reduced_motion="no-preference")
    play(page, "bold gold")
    last = page.locator("#rungs li").last
    assert last.locator(".changed").all_text_contents() == ["G"]
    play(page, "told")
    for _ in range(2):
        page.locator("#undo").click()
    play(page, "bald")
    assert last.locator(".match").all_text_contents() == ["A"]
    play(page, "bard ward warm")
    expect(page.locator("#verdict")).to_be_focused()
    result = page.locator("#result")
    expect(result).to_contain_text("COLD to WARM in 5 moves, 1 over par, with no hints.")
    assert result.locator(".gloss b").all_text_contents() == ["Lost 1 move", *["Best move"] * 4]
    expect(result).to_contain_text("having a low temperature")
    page.get_by_role("button", name="Share result").click()
    expect(result).to_contain_text("Copied")
    line, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert line == "Doublets No. 1: solved in 5 moves, 1 over par, with no hints."
    assert link.endswith("/games/word-ladders/#v=1&day=2027-03-13")


def test_a_game_by_touch_alone(visit, expect):
    page = visit(**PHONE)

    def key(name):
        return page.locator("#keyboard").get_by_role("button", name=name, exact=True)

    for name in ["C", "O", "R", "X", "Backspace", "D", "S", "Enter"]:
        key(name).tap()
    for position, letter in [(1, "A"), (0, "W"), (3, "M")]:
        page.locator(".here .tile").nth(position).tap()
        key(letter).tap()
        key("Enter").tap()
    expect(page.locator("#verdict")).to_have_text("Perfect!")


def test_a_game_by_keyboard_alone(visit, expect):
    page = visit()
    page.keyboard.type("cord\n")
    for name in ("Undo", "Hint", "Give up", "Q"):
        page.keyboard.press("Tab")
        expect(page.locator(":focus")).to_have_accessible_name(name)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    page.keyboard.type("ord\n")
    assert ladder(page) == ["cold", "cord", "word"]
    page.keyboard.press("Control+z")
    page.keyboard.type("car")
    page.locator("#heading").click()
    page.keyboard.type("d")
    page.locator("#heading").click()
    page.keyboard.press("Enter")
    assert ladder(page) == ["cold", "cord", "card"]


def test_each_refusal_says_why(visit, play, expect):
    page = visit()
    play(page, "cord")
    reasons = {
        "cor": "must have 4 letters",
        "cord": "already on CORD",
        "cold": "already used COLD",
        "ward": "changes 2 letters",
        "corz": "not a word",
    }
    for word, reason in reasons.items():
        play(page, word)
        expect(page.locator("#message")).to_contain_text(reason)
    assert ladder(page) == ["cold", "cord"]


def test_hints_come_in_steps_from_the_current_word_and_survive_a_reload(visit, play, expect):
    page = visit()
    play(page, "bold bald bard")
    page.locator("#hint").click()
    expect(page.locator("#message")).to_have_text("Change the 1st letter, B.")
    assert "WARD" not in page.text_content("main").upper()
    page.reload()
    expect(page.locator("#message")).to_have_text("Change the 1st letter, B.")
    for _ in range(2):
        page.locator("#hint").click()
    expect(page.locator("#message")).to_contain_text("Try WARD")
    page.keyboard.press("Enter")
    play(page, "warm")
    expect(page.locator("#result")).to_contain_text("with 2 hints")


def test_the_route_is_shown_only_after_giving_up(visit, expect):
    page = visit()
    page.locator("#give-up").click()
    page.get_by_role("button", name="Keep playing").click()
    expect(page.locator("#giving-up")).to_be_hidden()
    assert not re.search(r"\b(cord|card|ward)\b", page.text_content("main"), re.IGNORECASE)
    page.locator("#give-up").click()
    page.locator("#really-give-up").click()
    page.reload()
    expect(page.locator("#result .ladder .tiles")).to_have_text(["COLD", *PAR.upper().split()])
    assert totals(page) == [1, 0, 0, 0]


def test_two_tabs_keep_in_step_and_lose_nothing(visit, play, expect):
    first = visit(now="2027-03-14T12:00:00Z")
    second, third = first.context.new_page(), first.context.new_page()
    second.goto("./")
    third.goto("./#v=1&day=2027-03-13")
    play(first, "beat")
    expect(second.locator("#moves")).to_have_text("1")
    play(third, PAR)
    play(second, "boat coat coal coil")
    expect(first.locator("#verdict")).to_have_text("Perfect!")
    assert totals(first) == [2, 2, 1, 1]


def test_a_tab_that_missed_the_news_does_not_overwrite_it(visit, play, expect):
    deaf = visit(
        script="""addEventListener("storage", (event) => {
          event.stopImmediatePropagation();
          document.documentElement.dataset.missed = event.newValue;
        })"""
    )
    other = deaf.context.new_page()
    other.goto("./")
    play(other, PAR)
    expect(deaf.locator("html")).to_have_attribute("data-missed", re.compile("won"))
    play(deaf, "bold")
    expect(deaf.locator("#verdict")).to_have_text("Perfect!")


BLOCKED = "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied') }})"
FULL = "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }"


@pytest.mark.parametrize("script", [BLOCKED, FULL], ids=["blocked", "full"])
def test_the_game_plays_without_storage(visit, play, expect, script):
    page = visit(script=script)
    play(page, PAR)
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    expect(page.locator("#forgetful")).to_be_visible()
    assert totals(page) == [1, 1, 1, 1]


SAVED = {"format": 1, "date": "2027-03-13", "start": "cold", "end": "warm", "par": 4}
SAVED |= {"ladder": ["cold", "cord"], "state": "playing", "hints": 1, "hintsHere": 0}


def test_a_game_saved_in_format_1_opens(visit, expect):
    page = visit("credits.txt")
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, json.dumps(SAVED)])
    page.goto("./")
    expect(page.locator("#rungs .tiles")).to_have_text(["COLD", "CORD"])


def test_damaged_and_newer_records_are_left_alone(visit, play, expect):
    flawed = [
        {"format": 2},
        {"ladder": ["cold", "<hr>"]},
        {"ladder": ["cold", "ward"]},
        {"ladder": None},
        {"state": "won"},
        {"hints": "many"},
    ]
    texts = ['{"format": 1, "lad', "null", *(json.dumps(SAVED | flaw) for flaw in flawed)]
    stored = {KEY + "+" * n: text for n, text in enumerate(texts)}
    page = visit("credits.txt")
    page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    page.goto("./")
    play(page, "bold")
    page.reload()
    expect(page.locator("#rungs .tiles")).to_have_text(["COLD", "BOLD"])
    assert page.evaluate("({...localStorage})").items() > stored.items()


@pytest.mark.parametrize(
    ("zone", "moments"),
    [
        (
            "America/New_York",  # the 14th has 23 hours
            {"03-14T04:59": 1, "03-14T05:00": 2, "03-15T03:59": 2, "03-15T04:00": 3},
        ),
        (
            "Pacific/Auckland",  # the 4th has 25 hours
            {"04-03T10:59": 22, "04-03T11:00": 23, "04-04T11:59": 23, "04-04T12:00": 24},
        ),
    ],
)
def test_an_idle_page_turns_over_at_local_midnight(visit, expect, zone, moments):
    page = visit(now=f"2027-{next(iter(moments))}:00Z", timezone_id=zone)
    for moment, number in moments.items():
        page.clock.set_fixed_time(f"2027-{moment}:00Z")
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(page.locator("#heading")).to_have_text(f"No. {number}")
        page.reload()
        expect(page.locator("#heading")).to_have_text(f"No. {number}")


def test_midnight_does_not_snatch_a_game_and_the_streak_holds(visit, play, expect):
    page = visit(now="2027-03-14T04:58:00Z", timezone_id="America/New_York")
    play(page, "cord card")
    page.clock.set_fixed_time("2027-03-14T05:01:00Z")
    expect(page.locator("#offer")).to_have_text("Today’s puzzle is ready")
    page.reload()
    play(page, "ward warm")
    page.get_by_role("link", name="Today’s puzzle is ready").click()
    expect(page.locator("#heading")).to_have_text("No. 2")
    play(page, "beat boat coat coal coil")
    assert totals(page) == [2, 2, 2, 2]


def test_the_archive_counts_games_but_fakes_no_streak(visit, play, expect):
    page = visit()
    play(page, PAR)
    on_day(page, expect, "2027-03-14T12:00:00Z", 2)
    play(page, "beat")
    on_day(page, expect, "2027-03-15T12:00:00Z", 3)
    assert totals(page) == [1, 1, 0, 1]
    page.get_by_role("link", name="Finish yesterday’s puzzle").click()
    expect(page.locator("#heading")).to_have_text("No. 2")
    play(page, "boat coat coal coil")
    assert totals(page) == [2, 2, 0, 1]
    page.get_by_role("link", name="Archive").first.click()
    expect(page.locator("a.day .mark")).to_have_text(["★", "★", ""])
    expect(page.locator("#later")).to_be_disabled()


def test_days_without_a_puzzle_break_no_streak(visit, play, expect):
    page = visit(now="2027-03-15T12:00:00Z")
    for _ in range(20):
        if page.locator("#hint").is_visible():
            page.locator("#hint").click()
            page.keyboard.press("Enter")
    on_day(page, expect, "2027-04-03T12:00:00Z", 22)
    play(page, "cord card")
    assert totals(page) == [2, 2, 2, 2]


@pytest.mark.parametrize(
    ("now", "address", "heading"),
    [
        ("2027-03-13", "./#v=1&day=2027-03-14", "Not yet"),
        ("2027-03-01", "./", "Starting soon"),
        ("2027-03-01", "archive.html", "Nothing here yet"),
        ("2027-03-20", "./", "No puzzle today"),
        ("2031-01-01", "./", "The calendar has ended"),
        ("2027-03-13", "./#v=1&day=2027-02-30", "That link will not open"),
        ("2027-03-13", "./#v=2&day=2027-03-13", "That link will not open"),
        ("2027-03-13", "practice.html#v=1&from=warm&to=cold", "That is today’s puzzle"),
        ("2027-03-13", "practice.html#v=1&from=<hr>&to=cold", "That link will not open"),
        ("2027-03-13", "practice.html#v=1&from=zzzz&to=cold", "That link will not open"),
        ("2027-03-13", "practice.html#v=1&from=cat&to=cold", "That link will not open"),
    ],
)
def test_where_there_is_no_game_the_page_says_why(visit, expect, now, address, heading):
    page = visit(address, now=f"{now}T12:00:00Z")
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    assert page.locator("#notice a").count()
    assert "BEST" not in page.text_content("main")


def test_a_rebuild_that_changes_a_day_gives_a_fresh_game(
    visit, play, expect, host, english_files, words
):
    site = host(english_files)
    page = visit(site=site)
    play(page, PAR)
    solver = page.context.new_page()
    solver.goto("solver.html")
    expect(solver.locator("#summary")).to_contain_text("Type two words")
    edited = Schedule("edited", {date(2027, 3, 13): Day("cold", "card")})
    site.publish(build_site(words, edited, lengths=[4]).files)
    page.reload()
    expect(page.locator("#goal .tiles")).to_have_text("CARD")
    assert ladder(page) == ["cold"]
    assert totals(page) == [1, 1, 1, 1]
    # The page from before the rebuild asks for files that have gone, and says so.
    solver.fill("#from", "cat")
    solver.fill("#to", "dog")
    expect(solver.get_by_role("button", name="Reload")).to_be_visible()


def test_practice_deals_what_is_asked_and_makes_a_challenge(visit, play, expect, words):
    page = visit("practice.html")
    page.locator("#choose").click()
    page.get_by_label("3", exact=True).check()
    page.get_by_label("Medium").check()
    page.get_by_role("button", name="Deal a puzzle").click()
    expect(page.locator("#subheading")).to_have_text("3 letters · medium")
    (start,), end = ladder(page), page.text_content("#goal .tiles").lower()
    assert page.url.endswith(f"practice.html#v=1&from={start}&to={end}")
    friend = visit(page.url)
    expect(friend.locator("#heading")).to_have_text("Challenge")
    assert ladder(friend) == [start]
    first, *rest = words.board(3).solution(start, end)[1:]
    play(page, first)
    page.goto("practice.html")
    play(page, " ".join(rest))
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.locator("#moves")).to_have_text("0")
    assert page.url != friend.url


def test_a_player_sets_their_own_pair(visit, expect):
    page = visit("practice.html")
    page.locator("#choose").click()
    page.fill("#own-start", "Head")
    page.fill("#own-end", "tai")
    page.keyboard.press("Enter")
    expect(page.locator("#own-problem")).to_contain_text("same length")
    page.keyboard.type("l\n")
    expect(page.locator("#goal .tiles")).to_have_text("TAIL")


def compose(page, steps, text):
    """Type as a dead key or an input method does."""
    session = page.context.new_cdp_session(page)
    for step in steps:
        place = {"selectionStart": len(step), "selectionEnd": len(step)}
        session.send("Input.imeSetComposition", {"text": step, **place})
    session.send("Input.insertText", {"text": text})


def test_a_french_list_has_its_own_keys_and_takes_dead_keys(visit, expect, french):
    front = visit(site=french)
    expect(front.locator("#heading")).to_have_text("Practice")
    expect(front.locator(".brand")).to_have_text("L’échelle <b>&")
    assert "Daily" not in front.text_content("#menu")
    page = visit("practice.html#v=1&from=P%C3%82LE&to=g%C3%A2t%C3%A9", site=french)
    keys = page.locator(".key").all_text_contents()
    assert {"É", "Â", "Œ"} <= {*keys} and "W" not in keys
    page.keyboard.type("p")
    compose(page, ["^"], "â")
    page.keyboard.type("te\n")
    page.keyboard.insert_text("PA\u0302TE\u0301")
    page.keyboard.press("Enter")
    for name in ["G", "Â", "T", "É", "Enter"]:
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#verdict")).to_have_text("Perfect!")


def test_a_huge_alphabet_is_typed_with_an_input_method(visit, expect, host, words_in):
    others = [chr(0x4E00 + n) + chr(0x5E00 + n) for n in range(300)]
    chinese = words_in("\n".join(["中国", "中文", "𠀀文", *others]))
    page = visit("practice.html#v=1&from=中国&to=𠀀文", site=host(build_site(chinese).files))
    assert page.locator(".key").count() == 2
    assert page.get_attribute("#entry", "inputmode") == "text"
    compose(page, ["z", "zhong", "zhong wen"], "中文")
    page.keyboard.press("Enter")
    page.keyboard.insert_text("𠀀𠀀")
    page.get_by_role("button", name="Backspace").click()
    page.keyboard.insert_text("文")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("Perfect!")


def test_three_words_make_a_game_that_can_be_played_again(visit, play, expect, host, words_in):
    page = visit(site=host(build_site(words_in("zub\nzob\nzod")).files))
    for played in (1, 2, 3):
        expect(page.locator("#moves")).to_have_text("0")
        play(page, "zob " + page.text_content("#goal .tiles"))
        assert totals(page)[:2] == [played, played]
        page.get_by_role("button", name="Next puzzle").click()
