"""What outlasts a phone or a network: the player's history, and the site itself."""

import gzip
import json
from pathlib import Path

import pytest

from doublets.publish.site.build import build_site
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import default_schedule

FIRST = ("2027-03-13", "cold cord card ward warm", {})
SECOND = ("2027-03-14", "best beat boat coat coal coil", {"par": 5})
PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
# What a site built by c167df9 stored for five games, with their backup as a file and as a code.
RELEASED = json.loads((Path(__file__).parent / "games-c167df9.json").read_text(encoding="utf-8"))
NOW = "2027-03-15T12:00:00Z"
STORED = "navigator.serviceWorker.controller?.state === 'activated'"


def open_file(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})


def saved_file(page):
    page.goto("history.html")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save a file").click()
    return download.value.path().read_bytes()


def bring_in(page, content):
    page.goto("history.html")
    page.locator("#record .totals").wait_for()
    open_file(page, "games.json", content)
    page.get_by_role("button", name="Add them").click()


def test_a_file_merges_loses_nothing_and_can_be_opened_twice(visit, player, expect):
    old, new = visit(now=NOW), visit(now=NOW)
    player.stores(old, [FIRST, (*SECOND[:2], {"par": 5, "onTime": False, "hints": 7})])
    player.stores(new, [SECOND, ("2027-03-13", "cold bold", {"end": "warm", "state": "playing"})])
    content = saved_file(old)
    for news in ("2 games were added", "already have all"):
        bring_in(new, content)
        expect(new.locator("#arrival")).to_contain_text(news)
        expect(new.locator(".totals dd")).to_have_text(["2", "2", "2", "2"])
    kept = new.evaluate("Object.values(localStorage).join()")
    assert '"bold"' in kept and '"hints":7' in kept


def test_a_link_carries_the_games_and_knows_when_it_is_damaged(visit, player, expect):
    old = visit(now=NOW)
    player.stores(old, [FIRST, SECOND])
    old.goto("history.html")
    old.get_by_role("button", name="Share a link").click()
    link = old.text_content("#sent samp")
    new = visit(link[:-9], now=NOW)
    expect(new.locator("#arrival")).to_contain_text("The link is damaged")
    for pasted in (
        f" {link[:99]} {link[99:]}.",
        f"{link}?utm_source=x",
        link.partition("games=")[2],
    ):
        new.evaluate("document.querySelector('#arrival').replaceChildren()")
        new.fill("#pasted", pasted)
        new.keyboard.press("Enter")
        expect(new.locator("#arrival")).to_contain_text("holds 2 games")
    new.goto(link)
    new.reload()
    new.get_by_role("button", name="Add them").click()
    expect(new.locator(".totals dd")).to_have_text(["2", "2", "2", "2"])


def test_a_damaged_file_is_refused_by_name(visit, expect):
    page = visit("history.html")
    game = {"start": "cold", "end": "warm", "par": 4, "ladder": ["cold"], "state": "playing"}
    game |= {"hints": 0, "hintsHere": 0}
    sound = {"doublets": "history", "format": 1, "site": "Doublets", "games": [game]}
    flaws = [{"games": [game, game | {"ladder": ["cold", 3]}]}, {"games": [None]}, {"games": 1}]
    texts = ["", "null", json.dumps(sound)[:-9], *(json.dumps(sound | flaw) for flaw in flaws)]
    for number, text in enumerate(texts):
        open_file(page, f"<b>{number}.json", text.encode())
        expect(page.locator("#arrival")).to_contain_text(f"<b>{number}.json is damaged")
    open_file(page, "next.json", json.dumps(sound | {"format": 2}).encode())
    expect(page.locator("#arrival")).to_contain_text("newer version")
    open_file(page, "notepad.json", json.dumps(sound).encode("utf-8-sig"))
    expect(page.locator("#arrival")).to_contain_text("notepad.json holds 1 game.")
    assert page.evaluate("localStorage.length") == 0


def test_an_old_copy_takes_back_no_undo_and_no_hint(visit, player, play, expect):
    page = visit(**PHONE)
    play(page, "cord card")
    content = saved_file(page)
    page.goto("index.html")
    page.locator("#undo").tap()
    for _ in range(2):
        page.locator("#hint").press("Enter")
    bring_in(page, content)
    expect(page.locator("#arrival")).to_contain_text("already have all")
    page.goto("index.html")
    expect(page.locator("#rungs .tiles")).to_have_text(["COLD", "CORD"])
    play(page, "card ward warm")
    expect(page.locator("#result")).to_contain_text("2 hints.")


def test_a_game_that_went_further_elsewhere_comes_in_with_the_hints_of_both(visit, play, expect):
    here, there = visit(**PHONE), visit()
    here.locator("#hint").tap()
    play(there, "cord card ward")
    content = saved_file(there)
    for news in ("1 game was added", "already have all"):
        bring_in(here, content)
        expect(here.locator("#arrival")).to_contain_text(news)
    here.goto("index.html")
    play(here, "warm")
    expect(here.locator("#result")).to_contain_text("1 hint.")


@pytest.mark.parametrize(("solved", "best"), [(14, "1"), (15, "0")])
def test_a_day_begun_on_one_device_may_be_solved_on_another(visit, play, expect, solved, best):
    first = visit(**PHONE)
    second = visit("index.html#v=1&day=2027-03-13", now=f"2027-03-{solved}T12:00:00Z")
    play(first, "cord")
    play(second, "cord card ward warm")
    copies = [saved_file(second), saved_file(first)]
    for page, content in zip((first, second), copies, strict=True):
        page.clock.set_fixed_time("2027-03-20T12:00:00Z")
        bring_in(page, content)
        expect(page.locator(".totals dd")).to_have_text(["1", "1", "0", best])


@pytest.mark.parametrize("form", ["storage", "file", "code"])
def test_what_c167df9_stored_opens_whole(visit, expect, form):
    page = visit("history.html", now=NOW)
    if form == "storage":
        page.evaluate("(stored) => void Object.assign(localStorage, stored)", RELEASED["storage"])
    elif form == "file":
        bring_in(page, RELEASED["file"].encode())
    else:
        page.goto(f"history.html#v=1&games={RELEASED['code']}")
        page.get_by_role("button", name="Add them").click()
    assert json.loads(saved_file(page)) == json.loads(RELEASED["file"])
    page.goto("archive.html")
    expect(page.locator("a.day .mark")).to_have_text(["★", "★", "…"])
    expect(page.locator(".totals dd")).to_have_text(["2", "2", "2", "2"])
    page.goto("index.html")
    expect(page.locator("#moves")).to_have_text("1")
    page.goto("practice.html#v=1&from=camp&to=coma")  # COMP has since been accepted
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    expect(page.locator("#par")).to_have_text("3")


PERSIST = "(navigator.storage ?? {}).persist = async () => (window.asked = true)"


def test_lasting_storage_is_asked_for_only_beside_its_reason(visit, play, expect):
    page = visit(script=PERSIST, **PHONE)
    play(page, "cord card ward warm")
    expect(page.locator(".keeping")).to_contain_text("may clear your games")
    assert not page.evaluate("window.asked")
    page.get_by_role("button", name="Ask it to keep them").tap()
    expect(page.locator(".keeping")).to_contain_text("has agreed")
    bring_in(page, RELEASED["file"].encode())
    expect(page.locator(".keeping")).to_contain_text("may clear your games")
    assert not page.evaluate("window.asked")


def test_games_are_offered_a_way_across_before_and_after_an_install(visit, player, play, expect):
    safari = visit(script="navigator.standalone = false", **PHONE)
    expect(safari.locator("#newly-installed")).to_be_hidden()
    play(safari, "cord card ward warm")
    safari.get_by_role("link", name="Take yours along").tap()
    expect(safari.locator("main")).to_contain_text("starts with no games")
    safari.get_by_role("button", name="Share a link").tap()
    icon = visit(script="navigator.standalone = true", **PHONE)
    icon.get_by_role("link", name="Bring your games here").tap()
    icon.fill("#pasted", safari.text_content("#sent samp"))
    icon.get_by_role("button", name="Read it").tap()
    icon.get_by_role("button", name="Add them").tap()
    player.returns(icon, "2027-03-14T12:00:00Z", 2)
    expect(icon.locator("#newly-installed")).to_be_hidden()
    assert player.totals(icon) == [1, 1, 1, 1]


@pytest.mark.parametrize("page_name", ["index.html", "archive.html"])
def test_an_open_tab_learns_that_the_calendar_was_extended(
    visit, expect, host, english_files, edited_files, page_name
):
    site = host(edited_files)  # it ends on the 14th
    page = visit(page_name, site=site, now="2027-03-14T12:00:00Z", **PHONE)
    site.publish(english_files)
    page.clock.set_fixed_time(NOW)
    expect(page.locator("main")).to_contain_text("FOLK")


def test_a_tab_that_woke_offline_drops_a_withdrawn_pair_once_it_is_online(
    visit, expect, host, english_files, edited_files
):
    site = host(english_files)
    page = visit(site=site, **PHONE)
    site.publish(edited_files)
    page.context.set_offline(offline=True)
    page.clock.set_fixed_time("2027-03-14T12:00:00Z")
    expect(page.locator("#goal .tiles")).to_have_text("COIL")
    page.context.set_offline(offline=False)
    expect(page.locator("#goal .tiles")).to_have_text("COAL")


def test_a_new_build_at_midnight_keeps_the_game_in_hand(
    visit, player, play, expect, host, english_files
):
    site = host(english_files)
    page = visit(site=site, **PHONE)
    play(page, "cord")
    front = english_files["index.html"].replace(b'content="build-', b'content="later-')
    site.publish(english_files | {"index.html": front})
    with page.expect_event("load"):
        page.clock.set_fixed_time("2027-03-14T00:01:00Z")
    expect(page.locator("#offer")).to_have_text("Today’s puzzle is ready")
    assert player.ladder(page) == ["cold", "cord"]


def until(page, condition):
    page.evaluate(f"""async () => {{
      for (let tries = 0; !({condition}); tries++) {{
        if (tries > 600) throw new Error("It never came about.");
        await new Promise((later) => setTimeout(later, 50));
      }}
    }}""")


def test_the_site_plays_offline_and_takes_up_a_new_build(
    visit, play, expect, host, english_files, edited_files
):
    site = host(english_files)
    page = visit(site=site, service_workers="allow")
    until(page, STORED)
    session = page.context.new_cdp_session(page)
    assert session.send("Page.getAppManifest")["errors"] == []
    with site.unreachable():
        page.clock.set_fixed_time("2027-03-14T12:00:00Z")
        page.reload()
        play(page, "beat boat coat coal coil")
        expect(page.locator("#verdict")).to_have_text("Perfect!")
        page.goto("practice.html")
        expect(page.locator("#draft")).to_be_visible()
    page.context.route(site.url, lambda route: route.fulfill(status=403), times=1)
    page.goto("./")
    expect(page.locator("#verdict")).to_have_text("Perfect!")
    (old,) = page.evaluate("caches.keys()")
    site.publish(edited_files)
    page.goto("./")
    expect(page.locator("#goal .tiles")).to_have_text("COAL")
    until(page, f"!(await caches.has({old!r}))")
    with site.unreachable():
        page.reload()
        expect(page.locator("#goal .tiles")).to_have_text("COAL")


def test_the_first_move_needs_under_60_kb(visit, host, words):
    """The longest words of the built-in calendar are the heaviest."""
    days = default_schedule(words).days
    day = max(days, key=lambda day: (len(days[day].start), day.year == 2027))
    month = {each: days[each] for each in days if each.replace(day=1) == day.replace(day=1)}
    site = host(build_site(words, Schedule("a month", month), lengths=[4]).files)
    page = visit("credits.txt", site=site, now=f"{day}T12:00:00Z")
    asked = []
    page.on("request", lambda request: asked.append(request.url))
    page.goto("index.html")
    page.locator("#draft").wait_for()
    files = {url.removeprefix(site.url) for url in asked}
    assert any(name.endswith(f"/{len(days[day].start)}.json") for name in files)
    assert sum(len(gzip.compress(site.files[name], 6)) for name in files) < 60_000
