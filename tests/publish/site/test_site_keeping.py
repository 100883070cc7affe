"""What outlasts a phone or a network: the player's history, and the site itself."""

import gzip
import json

from doublets.publish.site.build import build_site
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import default_schedule

FIRST = ("2027-03-13", "cold cord card ward warm", {})
SECOND = ("2027-03-14", "best beat boat coat coal coil", {"par": 5})
NOW = "2027-03-15T12:00:00Z"
STORED = "navigator.serviceWorker.controller?.state === 'activated'"


def open_file(page, name, content):
    page.set_input_files("#file", {"name": name, "mimeType": "text/plain", "buffer": content})


def test_a_file_merges_loses_nothing_and_can_be_opened_twice(visit, player, expect):
    old, new = visit(now=NOW), visit(now=NOW)
    player.stores(old, [FIRST, (*SECOND[:2], {"par": 5, "onTime": False, "hints": 7})])
    player.stores(new, [SECOND, ("2027-03-13", "cold bold", {"end": "warm", "state": "playing"})])
    old.goto("history.html")
    with old.expect_download() as download:
        old.get_by_role("button", name="Save a file").click()
    new.goto("history.html")
    for news in ("2 games were added", "already have all"):
        open_file(new, "games.json", download.value.path().read_bytes())
        new.get_by_role("button", name="Add them").click()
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
    for pasted in (f" {link[:99]} {link[99:]}.", link.partition("games=")[2]):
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


def test_the_browser_is_asked_to_keep_the_games(visit, play):
    page = visit(script="(navigator.storage ?? {}).persist = async () => (window.asked = true)")
    play(page, "cord card ward warm")
    assert page.evaluate("window.asked")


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
