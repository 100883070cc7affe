"""A browser, some sites for it to visit, and a visitor who fails a test on any error or leak."""

import json
import os
import random
import shutil
import threading
from contextlib import ExitStack, contextmanager
from datetime import date
from itertools import product
from pathlib import Path

import pytest

import doublets
from doublets import load
from doublets.letters import is_word
from doublets.publish.site.build import build_site
from doublets.publish.site.lexicon import Lexicon
from doublets.publish.site.preview import Preview
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day

# The headless shell comes first, since it runs these tests in about half the processor time.
BROWSERS = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "msedge",
)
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

# ｚ (U+FF5A) comes before 𐐨 by code point, and after it in UTF-16. The Devanagari has marks.
ALPHABETS = ["ab", "abc", "aｚ𐐨𐐩", "éeßz", "कमाि", "中文𠀀"]

RUN = """async ([file, cases]) => {
  const page = document.querySelector("script[type=module]").src;
  const names = "words/text words/graph words/search say view/keyboard"
    + " play/game play/review play/dates";
  const loading = names.split(" ").map((name) => import(new URL(`../${name}.js`, page)));
  const js = Object.assign({}, ...(await Promise.all(loading)));
  const graph = file && new js.WordGraph(JSON.parse(file));
  const answers = await Promise.all(JSON.parse(cases).map((each) => (BODY)(js, graph, each)));
  return JSON.stringify(answers, (_, value) => (typeof value === "bigint" ? `${value}` : value));
}"""


def lacking(what):
    if os.environ.get("CI") == "true":
        pytest.fail(what, pytrace=False)
    pytest.skip(what)


@pytest.fixture(scope="session")
def lacks():
    """Return a function that skips a test for want of a program, or in CI fails it."""
    return lacking


@pytest.fixture(scope="session")
def driver():
    try:
        from playwright.sync_api import expect, sync_playwright
    except ImportError:
        lacking("The site's browser tests need Playwright: pip install playwright")
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(driver):
    from playwright.sync_api import Error

    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, BROWSERS)), None)
    try:
        launched = driver.chromium.launch(executable_path=path, args=["--disable-gpu"])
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
    path = Path(__file__).parents[3] / "node_modules" / "axe-core" / "axe.min.js"
    if not path.is_file():
        lacking("The site's accessibility tests need axe-core: npm install")
    return path.read_text(encoding="utf-8")


class Hosted:
    """A site on loopback, under a sub-path, so that every test also tests relative addresses."""

    def __init__(self, server, files):
        self.server = server
        self.url = server.url + SUB_PATH
        self.publish(files)

    def publish(self, files):
        self.files = files
        self.server.files = {SUB_PATH + name: content for name, content in files.items()}

    @contextmanager
    def unreachable(self):
        """Hang up on every request, a service worker's too."""
        self.server.verify_request = lambda *_: False
        yield
        del self.server.verify_request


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
def graph():
    return load().graph(4)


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
def whole_site(host, words):
    """The bundled words at every length. It is slow to build, so use `english` if that will do."""
    return host(build_site(words).files)


@pytest.fixture(scope="session")
def edited_files(words):
    """A later build of `english`, in which other puzzles have taken its first two days."""
    days = {date(2027, 3, 13): Day("cold", "card"), date(2027, 3, 14): Day("boat", "coal")}
    return build_site(words, Schedule("edited", days), lengths=[4]).files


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
    return host(build_site(words_in("\n".join(FRENCH.split())), title="L’échelle <b>&").files)


@pytest.fixture
def visit(browser, english):
    """Return a page that is open at an address. Each call is a new visitor."""
    contexts = []
    problems = []

    def note_policy_breach(message):
        if "Content Security" in message.text:
            problems.append(message.text)

    def note_leak(site, request):
        if not request.url.startswith((site.url, "blob:")):
            problems.append(request.url)

    def opened(address="", site=english, now="2027-03-13T12:00:00Z", script=None, **options):
        settings = {"timezone_id": "UTC", "reduced_motion": "reduce", "service_workers": "block"}
        settings |= options
        context = browser.new_context(base_url=site.url, **settings)
        contexts.append(context)
        context.clock.set_fixed_time(now)
        context.on("weberror", lambda failure: problems.append(failure.error.message))
        context.on("console", note_policy_breach)
        context.on("request", lambda request: note_leak(site, request))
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
    """Return a function that enters each word whole, which is quicker than a key at a time."""

    def played(page, ladder):
        page.locator("#draft").wait_for()
        for word in ladder.split():
            page.locator("#entry").fill(word)
            page.keyboard.press("Enter")

    return played


@pytest.fixture(scope="module")
def in_browser(browser, english):
    """Return a function that runs a JavaScript function on each case, with the site's modules."""
    page = browser.new_page()
    page.goto(english.url + "solver.html")

    def answers(function, cases, words=None, length=None):
        file = words and next(Lexicon(words).files(length))[1].decode()
        return json.loads(page.evaluate(RUN.replace("BODY", function), [file, json.dumps(cases)]))

    yield answers
    page.close()


@pytest.fixture(scope="module", params=[*ALPHABETS, "labelled", "bundled"])
def case(request, tmp_path_factory, words):
    """Return puzzle words, a length, strings to ask about (not all listed), and a generator."""
    chance = random.Random(request.param)
    if request.param == "bundled":
        return words, 4, [*words.answers.words(4), *words.accepted.words(4)[::9], "zare"], chance
    if request.param == "labelled":
        spellings = list(map("".join, product("sfcd", "hui", "icn", "tk")))
    else:
        length = {2: 7, 3: 4, 4: 4}[len(request.param)]
        spellings = list(filter(is_word, map("".join, product(request.param, repeat=length))))
    folder = tmp_path_factory.mktemp("vectors")
    accepted = chance.sample(spellings, len(spellings) * 3 // 5)
    answers = accepted[: len(accepted) * 2 // 3]
    lists = {
        "answers": ["word,score", *(f"{word},{chance.choice([10, 30, 50])}" for word in answers)],
        "accepted": accepted,
        "sensitive": chance.sample(accepted, len(accepted) // 5),
    }
    for name, lines in lists.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")
    own = doublets.load(folder / "answers", sensitive=folder / "sensitive")
    assert own.words() == sorted(answers)
    if request.param == "labelled":
        assert "blocked" in map(own.ratings.label, accepted)
    return PuzzleWords(own, folder / "accepted"), len(spellings[0]), spellings, chance


class Player:
    """What a player does and sees on a game's page."""

    def __init__(self, expect):
        self.expect = expect

    def ladder(self, page):
        return [text.lower() for text in page.locator("#rungs .tiles").all_text_contents()]

    def totals(self, page):
        """Return the games played and solved, the streak and the best streak."""
        page.locator("#show-statistics").click()
        page.locator("#statistics").wait_for()
        found = page.locator("#statistics .totals dd").all_text_contents()
        page.keyboard.press("Escape")
        return list(map(int, found))

    def returns(self, page, now, number):
        page.clock.set_fixed_time(now)
        page.goto("./")
        self.expect(page.locator("#heading")).to_have_text(f"No. {number}")

    def stores(self, page, games):
        """Put daily games in storage as format 1 first had them, and open the front page."""
        page.goto("credits.txt")
        for day, ladder, fields in games:
            start, *_, last = words = ladder.split()
            game = {
                "format": 1,
                "date": day,
                "start": start,
                "end": last,
                "par": 4,
                "ladder": words,
            }
            game |= {"state": "won", "hints": 0, "hintsHere": 0, "onTime": True} | fields
            key = f"doublets:/{SUB_PATH}:daily:{day}:{start}:{game['end']}"
            page.evaluate(
                "([key, text]) => localStorage.setItem(key, text)", [key, json.dumps(game)]
            )
        page.goto("./")
        page.locator("#loading").wait_for(state="hidden")


@pytest.fixture(scope="session")
def player(expect):
    return Player(expect)
