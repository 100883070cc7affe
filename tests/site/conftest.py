"""A browser, some sites for it to visit, and a visitor who fails a test on any error or leak."""

import os
import shutil
import threading
from contextlib import ExitStack
from datetime import date
from pathlib import Path

import pytest

import doublets
from doublets.publish.site.build import build_site
from doublets.publish.site.preview import Preview
from doublets.puzzles.schedule import Day, Schedule
from doublets.puzzles.words import PuzzleWords

BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "msedge")
SUB_PATH = "games/word-ladders/"

# Clocks go forward on 14 March 2027 in New York, and back on 4 April in Auckland.
DAYS = {
    date(2027, 3, 13): Day("cold", "warm"),
    date(2027, 3, 14): Day("best", "coil"),
    date(2027, 3, 15): Day("lark", "folk"),
    date(2027, 4, 3): Day("cold", "card"),
    date(2027, 4, 4): Day("boat", "coal"),
    date(2027, 4, 5): Day("beat", "coat"),
}

FRENCH = """
    pâte pâté pâle mâle pale page cage rage sage mage mare gare rare père mère fête bête tête
    fêté gâté gâte hâte hâté râpe râpé râle côte côté cône rôle pôle môle tôle cœur sœur
    été ôté ôte blé clé île âme âne âge âgé
"""


def lacking(what):
    if os.environ.get("CI") == "true":
        pytest.fail(what, pytrace=False)
    pytest.skip(what)


@pytest.fixture(scope="session")
def browser():
    try:
        from playwright.sync_api import Error, expect, sync_playwright
    except ImportError:
        lacking("The site's browser tests need Playwright: pip install playwright")
    expect.set_options(timeout=20_000)
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    with sync_playwright() as playwright:
        try:
            launched = playwright.chromium.launch(executable_path=path, args=["--disable-gpu"])
        except Error as error:
            lacking(
                "The site's browser tests need Chromium: install your system's chromium, run "
                f"`playwright install chromium`, or set CHROMIUM. ({error.message.splitlines()[0]})"
            )
        yield launched
        launched.close()


@pytest.fixture(scope="session")
def expect(browser):
    from playwright.sync_api import expect

    return expect


@pytest.fixture(scope="session")
def axe_source():
    path = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
    if not path.is_file():
        lacking("The site's accessibility tests need axe-core: npm install")
    return path.read_text(encoding="utf-8")


class Hosted:
    """A site on loopback, under a sub-path, so that every test also tests relative addresses."""

    def __init__(self, server, files):
        self.server, self.url = server, server.url + SUB_PATH
        self.publish(files)

    def publish(self, files):
        self.files = files
        self.server.files = {SUB_PATH + name: content for name, content in files.items()}


@pytest.fixture(scope="session")
def host():
    with ExitStack() as stack:

        def hosted(files):
            server = stack.enter_context(Preview({}))
            threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
            stack.callback(server.shutdown)
            return Hosted(server, files)

        yield hosted


@pytest.fixture(scope="session")
def words():
    return PuzzleWords()


@pytest.fixture(scope="session")
def schedule():
    return Schedule("the tests' calendar", DAYS)


@pytest.fixture(scope="session")
def english_files(words, schedule):
    return build_site(words, schedule, lengths=[3, 4]).files


@pytest.fixture(scope="session")
def english(host, english_files):
    return host(english_files)


@pytest.fixture(scope="session")
def words_in(tmp_path_factory):
    """Return the PuzzleWords of a list that is given as text."""

    def loaded(text, **options):
        path = tmp_path_factory.mktemp("list") / "words.txt"
        path.write_text(text, encoding="utf-8")
        return PuzzleWords(doublets.load(path, **options))

    return loaded


@pytest.fixture(scope="session")
def french(host, words_in):
    return host(build_site(words_in("\n".join(FRENCH.split())), name="L’échelle <b>&").files)


@pytest.fixture
def visit(browser, english):
    """Return a page that is open at an address. Each call is a new visitor."""
    contexts, problems = [], []

    def opened(address="", site=english, now="2027-03-13T12:00:00Z", script=None, **options):
        settings = {"timezone_id": "UTC", "reduced_motion": "reduce"} | options
        context = browser.new_context(base_url=site.url, **settings)
        contexts.append(context)
        context.clock.set_fixed_time(now)
        context.on("weberror", lambda failure: problems.append(failure.error.message))
        context.on("console", lambda m: "Content Security" in m.text and problems.append(m.text))
        context.on("request", lambda r: r.url.startswith(site.url) or problems.append(r.url))
        if script:
            context.add_init_script(script)
        page = context.new_page()
        page.goto(address)
        page.locator("#loading").wait_for(state="hidden")
        return page

    yield opened
    for context in contexts:
        context.close()
    assert not problems


@pytest.fixture(scope="session")
def play():
    def played(page, ladder):
        page.locator("#draft").wait_for()
        for word in ladder.split():
            page.locator("#entry").fill("")
            page.keyboard.type(word)
            page.keyboard.press("Enter")

    return played
