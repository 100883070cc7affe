"""The game, played in Chromium. On 13 March 2027 the puzzle is COLD to WARM."""

import json
import re
from datetime import date

import pytest
from support import href

from doublets.publish.site.build import build_site
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day

PHONE = {"viewport": {"width": 320, "height": 568}, "has_touch": True, "is_mobile": True}
PAR = "cord card ward warm"
ANY_ORIGIN = {"access-control-allow-origin": "*"}
KEY = "doublets:/games/word-ladders/:daily:2027-03-13:cold:warm"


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
    expect(result).to_contain_text("COLD to WARM in 5 moves, 1 over par. No hints.")
    assert result.locator(".gloss b").all_text_contents() == ["lost 1 move", *["on course"] * 4]
    expect(result.locator("li:has(a) .gloss").first).not_to_be_empty()
    page.get_by_role("button", name="Share result").click()
    expect(result).to_contain_text("Copied")
    line, picture, link = page.evaluate("navigator.clipboard.readText()").splitlines()
    assert line == "Doublets No. 1: solved in 5 moves, 1 over par. No hints. My streak is 1."
    assert picture == "🟠🟩🟩🟩🟩🏁"
    assert link.endswith("/games/word-ladders/index.html#v=1&day=2027-03-13")


def test_the_picture_marks_hints_and_a_late_game_claims_no_streak(visit, play):
    page = visit("index.html#v=1&day=2027-03-13", now="2027-03-15T12:00:00Z", **PHONE)
    play(page, "cord")
    page.locator("#hint").tap()
    play(page, "card")
    page.locator("#give-up").tap()
    page.locator("#really-give-up").press("Enter")
    page.get_by_role("button", name="Share result").tap()
    line, picture, _ = page.text_content("samp").splitlines()
    assert (line, picture) == ("Doublets No. 1: this one beat me. Par is 4.", "🟩💡❌")


def test_the_review_names_a_move_that_is_best_in_everyday_words(visit, play, expect):
    page = visit("practice.html#v=1&from=beer&to=herd", **PHONE)
    play(page, "peer pear hear head herd")
    remarks = page.locator("#result li:has(b) .gloss")
    expect(remarks.locator("b")).to_have_text(
        ["on course", "best in everyday words", *["on course"] * 3]
    )
    expect(remarks.first).to_contain_text("the everyday route was BEAR")


def test_the_review_says_what_its_rare_words_mean(visit, play, expect, words):
    page = visit(**PHONE)
    play(page, "cond cord card ward warm")
    meaning = words.accepted.definition("cond")
    expect(page.locator("#result .glossed")).to_have_text([f"COND {meaning}"])


@pytest.mark.parametrize("played", [2, 6], ids=["begun", "finished"])
def test_a_game_keeps_its_par_when_new_words_lower_it(visit, player, play, expect, played):
    page = visit(**PHONE)
    ladder = ["cold", "bold", "bald", "bard", "ward", "warm"]
    stored = {"end": "warm", "par": 5, "state": "won" if played == 6 else "playing"}
    player.stores(page, [("2027-03-13", " ".join(ladder[:played]), stored)])
    if ladder[played:]:
        play(page, " ".join(ladder[played:]))
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    expect(page.locator("#result .gloss b")).to_have_text(["on course"] * 5)
    expect(page.locator("#result")).to_contain_text("Par was 5 when you began")
    expect(page.locator("#result tr:has(.latest)")).to_have_text("On par1")
    page.goto("archive.html")
    expect(page.locator("a.day .mark")).to_have_text("★")


def test_accents_are_explained_where_they_matter(visit, play, expect, french):
    page = visit("practice.html#v=1&from=p%C3%A2le&to=g%C3%A2t%C3%A9", site=french, **PHONE)
    expect(page.locator("#help")).to_contain_text("É and E are different letters.")
    for word, reason in {
        "pate": "PATE changes 2 letters of PÂLE. Change just one. Â and A are different letters.",
        "pâlé": "PÂLÉ is not a word in this dictionary. É and E are different letters.",
        "pâlz": "PÂLZ is not a word in this dictionary.",
    }.items():
        play(page, word)
        expect(page.locator("#message")).to_have_text(reason)
    expect(visit().locator("#help-accents")).to_be_empty()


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


def test_a_game_by_keyboard_alone(visit, player, expect):
    page = visit()
    page.keyboard.type("cord\n")
    for name in ("Undo", "Hint", "Give up", "Q"):
        page.keyboard.press("Tab")
        expect(page.locator(":focus")).to_have_accessible_name(name)
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Space")
    page.keyboard.type("ord\n")
    assert player.ladder(page) == ["cold", "cord", "word"]
    page.keyboard.press("Control+z")
    page.keyboard.type("car")
    page.locator("#heading").click()
    page.keyboard.type("d")
    page.locator("#heading").click()
    page.keyboard.press("Enter")
    assert player.ladder(page) == ["cold", "cord", "card"]


def test_each_refusal_says_why(visit, player, play, expect):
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
    assert player.ladder(page) == ["cold", "cord"]


def test_hints_come_in_steps_from_the_current_word_and_survive_a_reload(visit, play, expect):
    page = visit()
    play(page, "bold bald bard")
    page.locator("#hint").click()
    expect(page.locator("#message")).to_contain_text("Change letter 1, the B.")
    assert "WARD" not in page.text_content("main").upper()
    page.reload()
    expect(page.locator("#message")).to_contain_text("Change letter 1, the B.")
    for _ in range(2):
        page.locator("#hint").press("Enter")
    expect(page.locator("#message")).to_contain_text("Try WARD")
    page.keyboard.press("Enter")
    play(page, "warm")
    expect(page.locator("#result")).to_contain_text("2 hints.")


def test_the_route_is_shown_only_after_giving_up(visit, player, expect):
    page = visit()
    page.locator("#give-up").click()
    page.get_by_role("button", name="Keep playing").press("Enter")
    expect(page.locator("#giving-up")).to_be_hidden()
    assert not re.search(r"\b(cord|card|ward)\b", page.text_content("main"), re.IGNORECASE)
    page.locator("#give-up").click()
    page.locator("#really-give-up").press("Enter")
    page.reload()
    expect(page.locator("#result .ladder .tiles")).to_have_text(["COLD", *PAR.upper().split()])
    assert player.totals(page) == [1, 0, 0, 0]


def test_two_tabs_keep_in_step_and_lose_nothing(visit, player, play, expect):
    first = visit(now="2027-03-14T12:00:00Z")
    second, third = first.context.new_page(), first.context.new_page()
    second.goto("./")
    third.goto("./#v=1&day=2027-03-13")
    play(first, "beat")
    expect(second.locator("#moves")).to_have_text("1")
    play(third, PAR)
    play(second, "boat coat coal coil")
    expect(first.locator("#verdict")).to_have_text("Perfect!")
    assert player.totals(first) == [2, 2, 1, 1]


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
def test_the_game_plays_without_storage(visit, player, play, expect, script):
    page = visit(script=script)
    play(page, PAR)
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    expect(page.locator("#forgetful")).to_be_visible()
    assert player.totals(page) == [1, 1, 1, 1]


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
    visit, player, play, expect, host, english_files, edited_files
):
    site = host(english_files)
    page = visit(site=site)
    play(page, PAR)
    solver = page.context.new_page()
    solver.goto("solver.html")
    expect(solver.locator("#summary")).to_contain_text("Type two words")
    site.publish(edited_files)
    page.reload()
    expect(page.locator("#goal .tiles")).to_have_text("CARD")
    assert player.ladder(page) == ["cold"]
    assert player.totals(page) == [1, 1, 1, 1]
    # The page from before the rebuild asks for files that have gone, and says so.
    solver.fill("#from", "cat")
    solver.fill("#to", "dog")
    expect(solver.get_by_role("button", name="Reload")).to_be_visible()


def test_practice_deals_what_is_asked_and_makes_a_challenge(visit, player, play, expect, words):
    page = visit("practice.html")
    page.locator("#choose").click()
    page.get_by_label("3", exact=True).check()
    page.get_by_label("Medium").check()
    page.get_by_role("button", name="Deal a puzzle").click()
    expect(page.locator("#subheading")).to_have_text("3 letters · medium")
    (start,), end = player.ladder(page), page.text_content("#goal .tiles").lower()
    assert href(page).endswith(f"practice.html#v=1&from={start}&to={end}")
    friend = visit(href(page))
    expect(friend.locator("#heading")).to_have_text("Challenge")
    assert player.ladder(friend) == [start]
    first, *rest = words.board(3).solution(start, end)[1:]
    play(page, first)
    page.goto("practice.html")
    play(page, " ".join(rest))
    page.get_by_role("button", name="Next puzzle").click()
    expect(page.locator("#moves")).to_have_text("0")
    assert href(page) != href(friend)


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


def test_three_words_make_a_game_that_can_be_played_again(
    visit, player, play, expect, host, words_in
):
    page = visit(site=host(build_site(words_in("zub\nzyb\nzyd")).files))
    for played in (1, 2, 3):
        expect(page.locator("#moves")).to_have_text("0")
        play(page, "zyb " + page.text_content("#goal .tiles"))
        assert player.totals(page)[:2] == [played, played]
        page.get_by_role("button", name="Next puzzle").click()


def test_a_game_on_par_has_lost_no_move(visit, play, expect):
    page = visit("practice.html#v=1&from=seam&to=snug")
    play(page, "sham shag snag snug")
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    assert page.locator("#result .gloss b").all_text_contents() == ["on course"] * 4


def test_hints_follow_everyday_words_and_the_review_marks_rare_ones(visit, play, expect):
    page = visit("practice.html#v=1&from=lair&to=bike")
    play(page, "pair")
    for _ in range(2):
        page.locator("#hint").press("Enter")
    expect(page.locator("#message")).to_contain_text("only a rare word keeps par")
    assert "PARR" not in page.text_content("#message")
    play(page, "parr")
    page.locator("#give-up").click()
    page.locator("#really-give-up").press("Enter")
    expect(page.locator("#result .remark .tag")).to_have_text("rare")


def test_a_hint_is_charged_once_through_an_undo_and_a_reload(visit, play, expect):
    page = visit()
    for _ in range(2):
        page.locator("#hint").press("Enter")
        page.locator("#hint").press("Enter")
        page.keyboard.press("Enter")
        page.locator("#undo").click()
        page.reload()
    play(page, PAR)
    expect(page.locator("#result")).to_contain_text("2 hints.")


def test_a_hint_in_an_older_record_is_not_charged_again(visit, player, play, expect):
    page = visit()
    hinted = {"end": "warm", "state": "playing", "hints": 3, "hintsHere": 2, "onTime": False}
    player.stores(page, [("2027-03-13", "cold cord", hinted)])
    page.locator("#hint").click()
    play(page, "card ward warm")
    expect(page.locator("#result")).to_contain_text("3 hints.")


def test_a_veiled_word_is_spelt_only_on_request(visit, play, expect, host, words_in):
    words = words_in("zood\ngood\ngook\nzook\ngozk\ngozz\nzzzz\nzzza\nzzaa")
    assert "gook" in words.answers.ratings.veiled
    page = visit("practice.html#v=1&from=good&to=gozz", site=host(build_site(words).files))
    for _ in range(2):
        page.locator("#hint").press("Enter")
    expect(page.locator("#message .concealed")).to_be_visible()
    assert "gook" not in page.inner_html("main").lower() + page.input_value("#entry")
    play(page, "zood")
    page.locator("#give-up").click()
    page.locator("#really-give-up").press("Enter")
    expect(page.locator("#result .concealed").first).to_be_visible()
    assert "gook" not in (page.inner_html("main") + page.text_content("main")).lower()
    page.get_by_role("button", name="Show it", exact=True).click()
    expect(page.locator("#result")).to_contain_text("GOOK")


def test_a_challenge_to_a_veiled_word_asks_first_and_then_opens(visit, play, expect):
    page = visit("practice.html#v=1&from=hood&to=gook")
    expect(page.locator("#notice")).to_contain_text("An offensive word")
    assert "gook" not in page.text_content("body").lower()
    page.get_by_role("button", name="Show it", exact=True).click()
    play(page, "good gook")
    expect(page.locator("#result")).to_contain_text("GOOK")


def test_the_everyday_figure_is_shown_and_honoured(visit, play, expect):
    page = visit("practice.html#v=1&from=head&to=tail")
    expect(page.locator("#everyday")).to_have_text("5 in everyday words; 4 with a rare one")
    play(page, "heal hell tell tall tail")
    expect(page.locator("#verdict")).to_have_text("Best in everyday words")
    expect(page.locator("#par")).to_have_text("4")
    expect(page.locator("#result tr:has(.latest)")).to_have_text("Everyday best1")


def test_a_caption_is_text_in_the_game_the_share_line_and_the_archive(
    visit, play, expect, host, words
):
    caption = "From <b>HEAD</b> to TAIL & back"
    days = {date(2027, 3, 13): Day("head", "tail", 4, caption, everyday=5)}
    days[date(2027, 3, 14)] = Day("cold", "warm", caption="Not yet")
    page = visit(site=host(build_site(words, Schedule("captioned", days), lengths=[4]).files))
    expect(page.locator("#caption")).to_have_text(caption)
    expect(page.locator("#everyday")).to_contain_text("5 in everyday words")
    play(page, "heal hell tell tall tail")
    page.get_by_role("button", name="Share result").click()
    expect(page.locator("samp")).to_contain_text("the best in everyday words. No hints.")
    assert page.text_content("samp").splitlines()[2] == caption
    page.goto("archive.html")
    expect(page.locator("#captions a")).to_have_text([caption])
    expect(page.locator("a.day .mark")).to_have_text("☆")


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_the_game_plays_in_a_frame_on_another_site(browser, expect, host, english, sandbox):
    frame = f'<iframe {sandbox} src="{english.url}index.html" width="360" height="640"></iframe>'
    article = host({"index.html": frame.encode()})

    def open_to_all(route):  # a sandboxed page has no origin, so it needs this to load a module
        response = route.fetch()
        route.fulfill(response=response, headers=response.headers | ANY_ORIGIN)

    with browser.new_context(reduced_motion="reduce", timezone_id="UTC") as context:
        context.clock.set_fixed_time("2027-03-13T12:00:00Z")
        context.route(f"{english.url}**", open_to_all)
        page = context.new_page()
        page.goto(article.url)
        game = page.frame_locator("iframe")
        game.locator("#draft").wait_for()
        assert page.evaluate("document.activeElement.tagName") == "BODY"
        game.locator("#give-up").click()
        game.get_by_role("button", name="Keep playing").press("Enter")
        game.locator("#entry").click()
        page.keyboard.type("cord\ncard\nward\nwarm\n")
        game.get_by_role("button", name="Share result").click()
        expect(game.locator("samp")).to_contain_text("index.html#v=1&day=2027-03-13")
        expect(game.locator("#forgetful")).to_be_visible(visible=bool(sandbox))


def test_the_review_says_which_move_left_the_everyday_route(visit, expect, play):
    page = visit("practice.html#v=1&from=lair&to=bike")
    page.locator("#hint").click()
    expect(page.locator("#message")).to_have_text("Change letter 4, the R.")
    play(page, "lain lawn dawn darn barn bare bake bike")
    expect(page.locator(".gloss", has_text="everyday route was")).to_contain_text("was LAID")


def test_a_pair_with_a_shortcut_ends_with_both_routes_whose_words_can_be_explored(
    visit, expect, play, words
):
    page = visit("practice.html#v=1&from=head&to=tail")
    play(page, "hear heir hair hail tail")
    everyday = page.locator("section section", has_text="Best in everyday words")
    expected = words.board(4).solution("head", "tail")
    expect(everyday.locator(".tiles")).to_have_text([word.upper() for word in expected])
    page.get_by_title("Explore TAAL").click()
    expect(page.locator("#summary")).to_contain_text("neighbours in the large tier")


def test_a_free_day_says_when_the_next_puzzle_is(visit, expect):
    for today in ("2027-03-16", "2027-04-02"):
        page = visit(now=f"{today}T12:00:00Z")
        expect(page.locator("#notice")).to_contain_text("Next puzzle on Saturday")
        expect(page.locator("#notice")).to_contain_text("3 April")


def test_no_button_of_a_result_is_left_dangling_on_a_phone(visit, play):
    page = visit(viewport={"width": 360, "height": 640})
    play(page, "cord card ward warm")
    page.locator("#verdict").wait_for()
    row = page.locator(".verdict .actions").bounding_box()
    last = page.locator(".verdict .button").last.bounding_box()
    assert last["x"] + last["width"] == pytest.approx(row["x"] + row["width"], abs=1)
