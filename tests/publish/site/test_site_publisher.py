"""A publisher's own site: its pages, its frame in an article, its host, and its preview."""

import gzip
import json
import os
import re
import shutil
import subprocess
import sys
import textwrap
import threading
from datetime import date, timedelta
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from puzzle_support import COMMAND
from support import run

import doublets
from doublets.errors import InputError
from doublets.publish.site.build import build_site
from doublets.publish.site.folder import write_folder
from doublets.publish.site.preview import preview_files
from doublets.puzzles.schedules.calendars import default_schedule
from doublets.site_settings import SiteSettings

CHAIN = "zaaa zaab zabb zbbb ybbb ybbc ybcc yccc xccc"
LOGO = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 20">
<circle cx="10" cy="10" r="9" fill="#8a1538"/><path d="M24 4h62v12H24z"/></svg>"""
HOUSE = """
schedule = "daily.json"
[dictionary]
words = "chain.txt"
[site]
title = "Daily Rungs"
logo = "logo.svg"
colour = "#8a1538"
home = "https://example.org/"
pages = ["practice", "archive", "clued"]
"""
AXE = "async () => (await axe.run({preload: false})).violations.map(({nodes}) => nodes[0].html)"
LINKS = "[...document.links].map((link) => link.getAttribute('href').split('#')[0])"
SPILL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
NOON = "2027-03-13T12:00:00Z"


def write_days(folder, end):
    days = {str(date.today() - timedelta(2)): {"start": "zaaa", "end": end}}
    (folder / "daily.json").write_text(json.dumps({"format": 1, "days": days}))


@pytest.fixture
def desk(tmp_path, monkeypatch):
    """The working folder of a publisher who has a house file."""
    folder = tmp_path / "desk"
    folder.mkdir()
    (folder / "chain.txt").write_text(CHAIN.replace(" ", "\n"))
    (folder / "logo.svg").write_text(LOGO)
    (folder / "doublets.toml").write_text(HOUSE)
    write_days(folder, "zabb")
    monkeypatch.chdir(folder)
    return folder


@pytest.fixture(scope="module")
def look(tmp_path_factory):
    folder = tmp_path_factory.mktemp("look")
    (folder / "logo.svg").write_text(LOGO)
    (folder / "own.css").write_text("\ufeff:root { --serif: monospace; }", encoding="utf-8")
    return SiteSettings(
        title='Daily "Rungs" <b>',
        logo=folder / "logo.svg",
        css=folder / "own.css",
        colour="fff9c4",
        home="https://www.example.org/",
        pages=["archive"],
    )


@pytest.fixture(scope="module")
def paper_files(words, schedule, look):
    return build_site(words, schedule, look).files


class Bucket(SimpleHTTPRequestHandler):
    """A host that has no index for a folder, and lets any origin read its files."""

    def send_head(self):
        if self.path.endswith("/"):
            return self.send_error(403)
        return super().send_head()

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()

    def log_message(self, *args):
        pass


@pytest.fixture(scope="module")
def bucket(tmp_path_factory, paper_files):
    root = tmp_path_factory.mktemp("bucket")
    write_folder(root / "games" / "rungs", paper_files)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Bucket, directory=root)) as server:
        server.socket.listen(64)
        server.url = f"http://127.0.0.1:{server.server_port}/games/rungs/"
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        yield server
        server.shutdown()


# The settings and the pages


def test_the_house_file_gives_the_settings_and_the_command_line_wins(desk):
    assert run("site", "one").exit_code == 0
    front = (desk / "one" / "index.html").read_text("utf-8")
    assert "Daily Rungs" in front and "logo.webp" in front and '"https://example.org/"' in front
    assert not (desk / "one" / "solver.html").exists()
    assert run("site", "two", "--page", "solver", "--colour", "00F").exit_code == 0
    assert (desk / "two" / "solver.html").exists() and not (desk / "two" / "archive.html").exists()
    (styles,) = desk.glob("two/code-*/game.css")
    assert "--brand:#0000ff" in styles.read_text("utf-8")


def test_the_library_writes_the_same_bytes_from_the_house_file(desk):
    assert run("site", "command").exit_code == 0
    house = doublets.read_house_file()
    doublets.write_site(house.words, "library", house.site, schedule=house.schedule)
    ours, theirs = (desk / name / ".doublets-site.json" for name in ("command", "library"))
    assert ours.read_bytes() == theirs.read_bytes()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--home", "javascript:alert(1)"], "--home must be a whole web address"),
        (["--home", "example.org"], "--home must be a whole web address"),
        (["--home", "https://example.org@example.net/"], "--home must be a whole web address"),
        (["--colour", "red;}"], "--colour must be three or six"),
        (["--page", "crossword"], "'practice'"),
        (["--no-daily", "--page", "archive"], "would have no page"),
        (["--logo", "missing.png"], "missing.png"),
        (["--css", "missing.css"], "missing.css"),
    ],
)
def test_a_bad_setting_writes_nothing(desk, arguments, message):
    result = run("site", "out", *arguments)
    assert result.exit_code == 2 and message in result.stderr
    assert not (desk / "out").exists()


def test_a_bad_setting_in_the_house_file_is_named(desk):
    (desk / "doublets.toml").write_text('[site]\npages = ["archiv"]')
    with pytest.raises(InputError, match=r"site\.pages.*archive"):
        doublets.read_house_file()


@pytest.mark.parametrize("daily", [True, False])
@pytest.mark.parametrize(
    "name", ["practice", "solver", "explorer", "guide", "worksheets", "report"]
)
def test_a_page_brings_only_its_own_files_and_links(desk, name, daily):
    house = doublets.read_house_file()
    days = house.schedule if daily else None
    files = doublets.write_site(house.words, "out", schedule=days, pages=[name]).site.files
    pages = {file for file in files if file.endswith(".html")} - {"credits.html"}
    with_daily = {"embed.html"} if daily else set()
    assert pages == {"index.html", "history.html", f"{name}.html", *with_daily}
    for page in pages:
        assert set(re.findall(r'(?:href|src)="([^"#]+)', files[page].decode())) <= set(files)
    signs = {"practice": "practice-", "explorer": "map.json", "worksheets": "sheets-"}
    signs |= {"solver": "pages/solver.js", "report": "report.css"}
    for owner, sign in signs.items():
        assert any(sign in file for file in files) == (owner == name)


def test_with_only_the_days_only_their_words_are_published(paper_files):
    assert [name[-6:] for name in paper_files if re.fullmatch(r"words-\w+/\d+\.json", name)] == [
        "4.json"
    ]


@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1200)])
def test_a_papers_pages_are_accessible_and_link_to_nothing_left_out(
    visit, play, expect, axe_source, bucket, paper_files, scheme, width
):
    size = {"width": width, "height": 640}
    page = visit("index.html", bucket, color_scheme=scheme, viewport=size)

    def audit():
        page.evaluate(f"() => {{ if (!window.axe) {{ {axe_source}\n}} }}")
        assert page.evaluate(AXE) == [] and page.evaluate(SPILL) == 0
        assert set(page.evaluate(LINKS)) <= {*paper_files, "", "https://www.example.org/"}

    expect(page.locator("#heading")).to_have_css("font-family", "monospace")
    expect(page.locator("#menu .home")).to_have_text("example.org")
    assert page.locator(".brand img").evaluate("image => image.decode().then(() => true)")
    audit()
    page.goto("embed.html")
    page.locator("#draft").wait_for()
    audit()
    page.locator("#show-snippet").click()
    audit()
    page.keyboard.press("Escape")
    play(page, "cord card ward warm")
    page.locator("#verdict").wait_for()
    audit()
    for address in ("archive.html", "index.html#v=1&day=2027-03-01"):
        page.goto(address)
        page.locator("#loading").wait_for(state="hidden")
        audit()


def test_the_first_move_needs_under_60_kb_and_does_not_wait_for_the_logo(visit, host, words, look):
    days = default_schedule(words)
    day = next(day for day, puzzle in days.days.items() if len(puzzle.start) == 5)
    site = host(build_site(words, days.between(day, days=31), look).files)
    page = visit("credits.txt", site=site, now=f"{day}T12:00:00Z")
    asked = set()
    page.on("request", lambda request: asked.add(request.url.removeprefix(site.url)))
    page.route("**/logo.webp", lambda route: route.abort())
    page.goto("index.html")
    page.locator("#draft").wait_for()
    (logo,) = (name for name in asked if name.endswith("logo.webp"))
    assert len(site.files[logo]) < 3_000
    assert sum(len(gzip.compress(site.files[name], 6)) for name in asked - {logo}) < 60_000


# A frame in an article


@pytest.mark.parametrize("sandbox", ["", 'sandbox="allow-scripts"'], ids=["plain", "sandboxed"])
def test_the_snippet_plays_in_an_article_elsewhere(visit, browser, expect, host, bucket, sandbox):
    snippet = visit("embed.html", bucket).locator("#snippet").text_content()
    frame = snippet.replace("<iframe", f"<iframe {sandbox}")
    article = host({"index.html": f'<p style="height:900px">News</p>{frame}'.encode()})
    with browser.new_context(reduced_motion="reduce", timezone_id="UTC") as context:
        context.clock.set_fixed_time(NOON)
        errors = []
        context.on("weberror", lambda failure: errors.append(failure.error.message))
        page = context.new_page()
        page.goto(article.url)
        game = page.frame_locator("iframe")
        game.locator("#draft").wait_for()
        assert page.evaluate("scrollY") == 0
        expect(page.locator("iframe")).to_have_attribute("title", 'Daily "Rungs" <b>')
        expect(game.locator(".masthead, #show-snippet:visible")).to_have_count(0)
        game.locator("#show-help").click()
        game.locator("#help").get_by_role("button", name="Close").click()
        game.locator("#entry").click()
        page.keyboard.type("cord\ncard\nward\nwarm\n")
        expect(game.locator("#verdict")).to_have_text("Perfect!")
        expect(game.locator("#forgetful")).to_be_visible(visible=bool(sandbox))
        page.wait_for_timeout(600)  # by now, a page outside a frame has started its worker
        assert errors == [] and context.service_workers == []
        if not sandbox:
            with context.expect_page() as opened:
                game.get_by_role("link", name="Archive").click()
            expect(opened.value).to_have_url(f"{bucket.url}archive.html")
            game.locator("#result").get_by_role("link", name="Back up").click()
            expect(game.locator("#stored")).to_contain_text("1 game")


def test_an_embedded_day_leads_to_today_in_the_same_frame(visit, expect, bucket):
    page = visit("embed.html#v=1&day=2027-03-13", bucket, now="2027-03-14T12:00:00Z")
    expect(page.locator("#heading")).to_have_text("No. 1")
    page.locator("#offer a").click()
    expect(page.locator("#heading")).to_have_text("No. 2")
    assert "embed.html" in page.url


# A host with no index for a folder


def test_nothing_needs_a_folders_index(visit, play, expect, bucket):
    page = visit("archive.html", bucket, service_workers="allow")
    assert page.request.get(bucket.url).status == 403
    page.locator("a.day").click()
    play(page, "cord card ward warm")
    page.get_by_role("button", name="Share result").click()
    expect(page.locator("samp")).to_contain_text(f"{bucket.url}index.html#")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")["manifest"]
    for address in [manifest["startUrl"], *(icon["url"] for icon in manifest["icons"])]:
        assert page.request.get(address).ok
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    # An icon that was installed earlier, and an old link, name the bare folder.
    for address in (bucket.url, manifest["startUrl"], f"{bucket.url}#v=1&day=2027-03-13"):
        page.goto(address)
        expect(page.locator("#verdict")).to_have_text("Perfect!")
    bucket.verify_request = lambda *_: False
    try:
        page.goto(manifest["startUrl"])
        expect(page.locator("#verdict")).to_have_text("Perfect!")
    finally:
        del bucket.verify_request


# The workflow in the manual


@pytest.fixture(scope="module")
def workflow():
    manual = (Path(__file__).parents[3] / "docs" / "site.md").read_text("utf-8")
    return re.search(r"(?s)```yaml\n(.*?)```", manual)[1]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="actionlint is not installed")
def test_the_workflow_passes_actionlint(workflow):
    done = subprocess.run(["actionlint", "-"], input=workflow, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout


@pytest.mark.skipif(os.name != "posix" or not shutil.which("git"), reason="it needs bash and Git")
def test_the_workflow_guards_published_days_on_a_fresh_runner(desk, tmp_path, workflow):
    script = textwrap.dedent(re.search(r"run: \|\n((?: {10}.*\n)+)", workflow)[1])
    path = str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]

    def git(*arguments):
        author = ["-c", "user.name=Editor", "-c", "user.email=editor@example.org"]
        subprocess.run(["git", *author, *arguments], cwd=desk, check=True, capture_output=True)

    def build_on(runner, replace_past=""):
        git("add", "--all")
        git("commit", "--allow-empty", "-m", "Edit")
        git("clone", desk, tmp_path / runner)
        return subprocess.run(
            ["bash", "-ec", script],
            cwd=tmp_path / runner,
            env=os.environ | {"PATH": path, "REPLACE_PAST": replace_past},
            capture_output=True,
            text=True,
        )

    git("init", "--initial-branch", "main")
    assert build_on("first").returncode == 0
    write_days(desk, "zbbb")
    refused = build_on("second")
    assert refused.returncode == 2 and "already been given" in refused.stderr
    assert build_on("third", replace_past="yes").returncode == 0
    (month,) = tmp_path.glob("third/public/days-*/*.json")
    assert "zbbb" in month.read_text()


# A preview of a day to come


def test_a_future_day_is_played_apart_from_the_editors_record(
    visit, play, player, expect, host, paper_files
):
    site = host(paper_files)
    page = visit(site=site)
    play(page, "cord card ward warm")
    record = page.context.storage_state()
    site.publish(preview_files(paper_files, date(2027, 4, 3)))
    page.reload()
    expect(page.locator("#heading")).to_have_text("No. 22")
    play(page, "cord card")
    page.goto("archive.html")
    expect(page.locator("#month")).to_have_text("April 2027")
    expect(page.locator("a.day .mark")).to_contain_text(["★"])
    assert page.context.storage_state() == record
    site.publish(paper_files)
    page.goto("index.html")
    assert player.totals(page) == [1, 1, 1, 1]
    assert not any("preview" in name for name in paper_files)


def test_serve_takes_a_date_and_says_if_it_has_no_puzzle(desk, browser, expect):
    arguments = [*COMMAND, "serve", "--date", "2040-06-21", "--port", "0", "--json"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(arguments, text=True, **pipes) as server, browser.new_page() as page:
        try:
            page.goto(json.loads(server.stdout.readline())["url"])
            assert page.evaluate("new Date().toDateString()") == "Thu Jun 21 2040"
            expect(page.locator("#notice h1")).to_be_visible()
        finally:
            server.terminate()
        assert "no daily puzzle on 2040-06-21" in server.stderr.read()


def test_a_papers_name_is_whole_on_a_phone(visit, bucket):
    page = visit("index.html", bucket, viewport={"width": 375, "height": 640})
    page.locator("#draft").wait_for()
    is_whole = """(title) => {
        title.parentNode.classList.remove("wide");
        title.previousSibling.width = 32;
        title.textContent = "The Evening Post Ladder";
        const hidden = title.scrollHeight - title.clientHeight;
        return title.scrollWidth <= title.clientWidth && hidden < 3;
    }"""
    assert page.locator(".brand bdi").evaluate(is_whole)
