"""The clued ladder on the site: which days it has, and playing it."""

import datetime
import gzip
import json

import pytest

import doublets
from doublets import CluedLadder, CluedSchedule, InputError, PuzzleWords, UnsatisfiableError, load
from doublets.publish.site import make_site, write_site
from doublets.publish.site.build import build_site
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import default_schedule

AXE = """async () => (await axe.run({rules: {"target-size": {enabled: true}}, preload: false}))
  .violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
SPILL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
HAY = CluedLadder(
    ("hay", "hat", "cat", "can", "fan", "fun", "sun"),
    ("headgear", "a <b>pet</b> that purrs", "a tin", "an admirer", "a good time"),
    "Make ___ while the ____ shines",  # an editor's own blanks may be short
)
JET = CluedLadder(
    ("jet", "net", "new", "now", "low", "law", "lag"),
    ("a mesh", "just made", "at this moment", "not high", "a rule"),
    "Two words for a flier's tiredness",
)
CLUED = CluedSchedule("clued", {datetime.date(2027, 3, 13): HAY, datetime.date(2027, 3, 14): JET})
DEALT = [HAY.rungs[place] for place in HAY.dealt]
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
ONLY_CLUED = {"pages": ["clued"], "lengths": [3]}


@pytest.fixture(scope="module")
def site(host, words, schedule):
    return host(build_site(words, schedule, clued=CLUED, pages=["clued", "archive"]).files)


def answer(page, *words):
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def order(page):
    return [text.lower() for text in page.locator("#rows li:not(.end) .tiles").all_text_contents()]


def sort(page, wanted, move_up):
    """Put the rungs in order with a function that moves one word up some rows."""
    for place, word in enumerate(wanted):
        if steps := order(page).index(word) - place:
            move_up(word, steps)
    assert order(page) == list(wanted)


def row(page, word):
    return page.locator("#rows li", has=page.locator(".tiles", has_text=word.upper()))


def solve(page, ladder):
    def move_up(word, steps):
        row(page, word).locator("input").focus()
        for _ in range(steps):
            page.keyboard.press("Shift+ArrowUp")

    page.locator("#rows li").first.wait_for()
    answer(page, *(ladder.rungs[place] for place in ladder.dealt))
    sort(page, ladder.rungs, move_up)
    answer(page, ladder.start, ladder.end)
    page.locator("#verdict").wait_for()


def shared(page):
    page.get_by_role("button", name="Share result").click()
    page.locator(".copied samp").wait_for()
    return page.evaluate("navigator.clipboard.readText()").splitlines()


def test_a_game_by_keyboard_with_a_streak_an_archive_and_a_backup(visit, site, expect, player):
    page = visit("clued.html", site=site, **CLIPBOARD)
    assert page.locator("#rows .beside").all_text_contents()[1:-1] == [
        HAY.clues[place] for place in HAY.dealt
    ]
    assert "shines" not in page.locator("#playing").inner_html()
    solve(page, HAY)
    expect(page.locator("#verdict")).to_be_focused()
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    expect(page.locator(".answered")).to_have_text("Make HAY while the SUN shines")
    expect(page.get_by_role("link", name="Daily puzzle")).to_have_attribute("href", "index.html")

    page.clock.set_fixed_time("2027-03-14T12:00:00Z")
    page.goto("clued-archive.html")
    expect(page.locator("a.day")).to_have_count(2)
    assert page.locator("a.day .pair").all_text_contents() == ["HAYSUN", ""]
    assert "flier" not in page.locator("main").inner_html()
    page.locator("a.day").last.click()
    solve(page, JET)
    line, picture, link = shared(page)
    assert line == "Doublets Clued No. 2: solved. No hints. My streak is 2."
    assert picture == "🟩🟩🟩🟩🟩🪜🟩🟩🏁" and link.endswith("/clued.html#v=1&day=2027-03-14")
    page.goto("index.html")
    assert player.totals(page) == [0, 0, 0, 0]

    page.goto("history.html")
    with page.expect_download() as download:
        page.locator("#save-file").click()
    other = visit("history.html", site=site, now="2027-03-14T13:00:00Z")
    other.locator("#file").set_input_files(download.value.path())
    other.get_by_role("button", name="Add them").click()
    expect(other.locator("#clued-record .totals dd")).to_have_text(["2", "2", "2", "2"])


def test_a_game_by_touch_upside_down(visit, site, expect):
    page = visit("clued.html", site=site, **PHONE)
    touch = page.context.new_cdp_session(page)

    def tap_out(word):
        for key in [*word.upper(), "Enter"]:
            page.locator("#keyboard").get_by_role("button", name=key, exact=True).tap()

    def drag_up(word, steps):
        box = row(page, word).bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        for kind, rows in [("touchStart", 0), ("touchMove", 0.5), ("touchMove", steps)]:
            points = [{"x": x, "y": y - rows * box["height"]}]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        page.locator(".dragged").wait_for(state="detached")

    page.locator("#next-clue").tap()
    for word in [*DEALT[1:], DEALT[0]]:
        tap_out(word)
    assert order(page) == DEALT
    sort(page, HAY.rungs[::-1], drag_up)
    expect(page.locator("#clue")).to_contain_text("while the")
    tap_out("sun")  # either end is taken, whichever row is chosen
    expect(page.locator("#rows .tiles").first).to_have_text("SUN")
    tap_out("hay")
    expect(page.locator("#verdict")).to_have_text("Perfect!")


def test_a_screen_reader_hears_each_clue_and_each_move(visit, site, expect):
    page = visit("clued.html", site=site)
    first, second = (HAY.clues[place] for place in HAY.dealt[:2])
    expect(page.get_by_role("textbox", name=f"Row 1 of 5: {first}. 3 letters.")).to_be_focused()
    down = page.get_by_role("button", name=f"Move down: {first}")
    down.press("Enter")
    expect(page.locator("#message")).to_contain_text(f"{first} is now row 2 of 5.")
    expect(down).to_be_focused()
    page.get_by_role("textbox", name=f"Row 1 of 5: {second}").focus()
    answer(page, DEALT[1], DEALT[0], *DEALT[2:])

    def move_up(word, steps):
        for _ in range(steps):
            page.get_by_role("button", name=f"Move up: {word.upper()}").press("Enter")

    sort(page, HAY.rungs, move_up)
    name = "First end, beside HAT: Make blank while the blank shines."
    expect(page.get_by_role("textbox", name=name)).to_be_focused()
    expect(
        page.get_by_role("textbox", name="One letter from HAT. One letter from CAN.")
    ).to_be_visible()


def test_hints_and_wrong_answers_outlast_a_reload_and_mark_the_picture(visit, site, expect):
    page = visit("clued.html", site=site, **CLIPBOARD)
    answer(page, "zz")
    expect(page.locator("#message")).to_have_text("Type the whole word: 3 letters.")
    answer(page, "z")
    expect(page.locator("#message")).to_have_text("ZZZ is not the answer.")
    answer(page, DEALT[0])
    page.locator("#hint").dblclick()
    expect(page.locator("#hints")).to_have_text("1")
    page.reload()
    expect(page.locator("#rows .ghost")).to_have_text([DEALT[1][0].upper()])
    answer(page, *DEALT[1:])  # the word is typed whole, whatever a hint has shown
    moves = 0
    while page.locator("[data-stage=order]").count():
        page.locator("#hint").press("Enter")
        moves += 1
        assert moves <= 4
    for _ in range(3):
        page.locator("#hint").press("Enter")
    expect(page.locator("#found")).to_have_text("6/7")
    page.locator("#give-up").press("Enter")
    page.locator("#really-give-up").press("Enter")
    line, picture, _ = shared(page)
    assert line == "Doublets Clued No. 1: this one beat me, with 6 of 7 found."
    assert picture == "🟠💡🟩🟩🟩💡💡➖❌"
    shown = page.locator("#result .ladder .tiles").all_text_contents()
    assert shown == [word.upper() for word in HAY.solution]


def test_its_end_says_nothing_of_the_daily_or_of_practice(visit, site, expect):
    page = visit("clued.html", site=site, now="2027-03-15T12:00:00Z", locale="en-GB")
    expect(page.locator("#notice p").first).to_have_text(
        "The last puzzle was on Sunday, 14 March 2027."
    )


def test_the_daily_offers_it_and_it_plays_offline_with_no_words(visit, site, play, expect):
    page = visit("index.html", site=site, service_workers="allow")
    play(page, "cord card ward warm")
    page.evaluate("navigator.serviceWorker.ready")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    with site.unreachable():
        page.get_by_role("link", name="Clued ladder").click()
        solve(page, HAY)
    assert asked and not [url for url in asked if "/words-" in url or "search.js" in url]


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
def test_every_stage_is_accessible(visit, site, axe_source, scheme, width):
    size = {"width": width, "height": 640}
    page = visit("clued.html", site=site, color_scheme=scheme, viewport=size)

    def audit():
        page.evaluate(f"() => {{ if (!window.axe) {{ {axe_source}\n}} }}")
        assert page.evaluate(AXE) == [] and page.evaluate(SPILL) <= 0

    page.locator("#hint").press("Enter")
    answer(page, "zzz")
    audit()
    page.locator("#show-help").press("Enter")
    audit()
    page.keyboard.press("Escape")
    answer(page, *DEALT)
    audit()
    while page.locator("[data-stage=order]").count():
        page.locator("#hint").press("Enter")
    answer(page, "hay")
    audit()
    answer(page, "sun")
    audit()
    for address in ("clued-archive.html", "history.html"):
        page.goto(address)
        page.locator(".totals").first.wait_for()
        audit()


def test_beside_it_the_dailys_first_move_needs_under_60_kb(visit, host, words):
    days = default_schedule(words).days
    day = max(days, key=lambda day: (len(days[day].start), day.year == 2027))
    month = {each: days[each] for each in days if each.replace(day=1) == day.replace(day=1)}
    built = build_site(words, Schedule("a month", month), clued=CLUED, **ONLY_CLUED)
    hosted = host(built.files)
    page = visit("credits.txt", site=hosted, now=f"{day}T12:00:00Z")
    asked = set()
    page.on("request", lambda request: asked.add(request.url.removeprefix(hosted.url)))
    page.goto("index.html")
    page.locator("#draft").wait_for()
    assert not [name for name in asked if "clued" in name]
    assert sum(len(gzip.compress(built.files[name], 6)) for name in asked) < 60_000


@pytest.fixture
def daily_file(tmp_path, words):
    file = tmp_path / "days.json"
    doublets.put_day(file, words, datetime.date(2127, 1, 1), "cat", "dog")
    return file


def test_a_schedule_with_no_clued_days_takes_the_built_in_ones_that_suit_the_house(words, tmp_path):
    calendar = doublets.built_in_clued_calendar().days
    launch = min(calendar) + datetime.timedelta(31)
    daily_file = tmp_path / "launch.json"
    doublets.put_day(daily_file, words, launch, "cat", "dog")
    removed = calendar[max(calendar)].rungs[0]
    house = PuzzleWords(load(tier="common", remove=[removed]))
    built = make_site(house, schedule=daily_file, **ONLY_CLUED)
    assert {"site_clued_built_in", "site_clued_left_out"} <= {note.code for note in built.notes}
    assert min(built.clued.days) == launch
    assert 300 < len(built.clued.days) < len(calendar) - 31
    months = b"".join(content for name, content in built.files.items() if name[:6] == "clued-")
    assert f'"{removed}"'.encode() not in months and "clued-archive.html" not in built.files


def test_a_ladder_that_would_spoil_a_daily_puzzle_is_noted(words, daily_file):
    doublets.put_day(daily_file, words, datetime.date(2127, 1, 2), "hat", "can")
    clued = CluedSchedule("clued", {datetime.date(2127, 1, 9): HAY})
    built = make_site(words, schedule=daily_file, clued=clued, **ONLY_CLUED)
    (note,) = [note for note in built.notes if note.code == "clued_near_daily"]
    assert "2127-01-09" in note and "2127-01-02" in note


def test_a_site_with_no_clues_or_no_wish_for_them_has_no_such_page(words, daily_file):
    own = PuzzleWords(load(["cat", "cot", "cog", "dog", "dot"]))
    sites = [
        make_site(own, schedule=daily_file, new_words=True, **ONLY_CLUED),
        make_site(words, schedule=daily_file, pages=["archive"]),
    ]
    for built in sites:
        assert not [name for name in built.files if "clued" in name]
        assert b"clued.html" not in built.files["index.html"]
    assert "site_pages_left_out" in {note.code for note in sites[0].notes}


def test_published_days_are_guarded_and_own_keys_stay_private(words, daily_file, tmp_path):
    def build(using=words, **options):
        return write_site(using, tmp_path / "site", schedule=daily_file, **ONLY_CLUED, **options)

    rungs = dict(zip(HAY.rungs, HAY.clues, strict=True))
    today = datetime.date.today()
    doublets.put_clued_day(daily_file, words, today, "hay", "sun", rungs=rungs)
    document = json.loads(daily_file.read_text("utf-8"))
    document["clued"][str(today)]["note"] = "a private remark"
    daily_file.write_text(json.dumps(document))
    written = build()
    assert written.to_dict()["clued"]["days"] == 1
    assert not any(b"private remark" in content for content in written.site.files.values())
    with pytest.raises(UnsatisfiableError, match="The clue for FAN has ADMIRER"):
        build(PuzzleWords(load(tier="common", sensitive=["admirer"])))

    document["clued"][str(today)]["clues"][0] = "a boater"
    daily_file.write_text(json.dumps(document))
    with pytest.raises(InputError, match="other rungs or clues"):
        build()
    assert build(replace_past=True).site.clued.days[today].clues[0] == "a boater"
