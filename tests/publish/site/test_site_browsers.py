"""A short suite in Firefox and WebKit, each as a system installs it."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import contextmanager
from datetime import date, timedelta
from http.client import HTTPConnection

import pytest
from sheet_support import texts

from doublets.publish.site.build import build_site
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.day import Day


class Tab:
    """A page in a browser whose driver can `go`, `run` a script and `act` as a key or mouse."""

    def type(self, text):
        keys = text.replace("\n", "\ue006")
        strokes = [{"type": way, "value": key} for key in keys for way in ("keyDown", "keyUp")]
        self.act({"type": "key", "id": "keys", "actions": strokes})

    def click(self, selector):
        box = f"document.querySelector({json.dumps(selector)}).getBoundingClientRect()"
        place = {axis: int(self.run(f"{box}.{axis} + 10")) for axis in "xy"}
        presses = [{"type": way, "button": 0} for way in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", **place}, *presses]
        self.act({"type": "pointer", "id": "mouse", "actions": steps})

    def shows(self, selector, text):
        script = f"document.querySelector({json.dumps(selector)})?.textContent ?? ''"
        return self.until(f"({script}).includes({json.dumps(text)})")

    def until(self, condition):
        for _ in range(300):
            if self.run(condition):
                return True
            time.sleep(0.1)
        return False


class Firefox(Tab):
    """Firefox speaks WebDriver BiDi, which is JSON over a WebSocket."""

    def __init__(self, connection):
        self.connection = connection
        self.ask("session.new", capabilities={})
        self.place = {"context": self.ask("browsingContext.create", type="tab")["context"]}

    def ask(self, method, **params):
        self.connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.connection.recv(timeout=120))
        assert reply["type"] == "success", reply
        return reply["result"]

    def go(self, url):
        self.ask("browsingContext.navigate", url=url, wait="complete", **self.place)

    def run(self, script):
        done = self.ask("script.evaluate", expression=script, target=self.place, awaitPromise=True)
        return done["result"].get("value")

    def act(self, source):
        self.ask("input.performActions", actions=[source], **self.place)


class WebKit(Tab):
    """WebKitGTK speaks the older WebDriver, which is JSON over HTTP."""

    def __init__(self, port):
        self.port, self.session = port, "/session"
        self.session += "/" + self.ask("", capabilities={})["sessionId"]

    def ask(self, path, **fields):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request("POST", self.session + path, json.dumps(fields))
        with connection.getresponse() as reply:
            value = json.load(reply)["value"]
            assert reply.status == 200, value
            return value

    def go(self, url):
        self.ask("/url", url=url)

    def run(self, script):
        return self.ask("/execute/sync", script=f"return {script}", args=[])

    def act(self, source):
        self.ask("/actions", actions=[source])


@contextmanager
def running(command, home):
    """Run a program that listens on a port, and yield the port once it does."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    arguments = [str(word).replace("PORT", str(port)) for word in command]
    environment = os.environ | {"HOME": str(home)}
    with subprocess.Popen(arguments, env=environment, start_new_session=True) as program:
        try:
            for _ in range(600):
                with socket.socket() as probe:
                    if probe.connect_ex(("127.0.0.1", port)) == 0:
                        break
                time.sleep(0.1)
            yield port
        finally:
            os.killpg(program.pid, signal.SIGTERM)


@contextmanager
def firefox(lacks, home):
    from websockets.sync.client import connect

    path = shutil.which("firefox-esr") or shutil.which("firefox") or lacks("Install firefox-esr.")
    command = [path, "--headless", "--profile", home, "--remote-debugging-port", "PORT"]
    with (
        running(command, home) as port,
        connect(f"ws://127.0.0.1:{port}/session", proxy=None) as connection,
    ):
        yield Firefox(connection)


@contextmanager
def webkit(lacks, home):
    if not (shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")):
        lacks("Install webkit2gtk-driver, xvfb and xauth.")
    with running(["xvfb-run", "--auto-servernum", "WebKitWebDriver", "--port=PORT"], home) as port:
        yield WebKit(port)


@pytest.fixture(scope="module", params=[firefox, webkit])
def tab(request, lacks, tmp_path_factory):
    with request.param(lacks, tmp_path_factory.mktemp("home")) as opened:
        yield opened


@pytest.fixture(scope="module")
def site(host, words):
    """A site on which the puzzle is COLD to WARM, by the real clock."""
    days = {date.today() + timedelta(n): Day("cold", "warm") for n in (0, 1)}
    return host(build_site(words, Schedule("today", days), lengths=[4]).files)


def test_a_daily_game_is_played_kept_and_exported(tab, site):
    tab.go(site.url)
    assert tab.shows("#goal", "WARM")
    tab.type("cord\n")
    tab.click(".here .tile:nth-child(2)")
    tab.type("x\na\n")
    assert tab.shows(".here", "CARD")
    tab.go(site.url + "index.html")
    assert tab.shows(".here", "CARD")
    assert tab.run("document.querySelector('#goal').getBoundingClientRect().bottom < innerHeight")
    tab.type("ward\nwarm\n")
    assert tab.shows("#verdict", "Perfect!")
    tab.click(".verdict .primary")
    assert tab.shows(".copied", "solved in 4 moves")
    tab.go(site.url + "history.html")
    assert tab.until("!document.querySelector('#content').hidden")
    tab.click("#send-link")
    assert tab.shows("#sent", "games=")
    tab.go(tab.run("document.querySelector('#sent samp').textContent"))
    assert tab.shows("#arrival", "holds 1 game")


@pytest.mark.parametrize(
    ("address", "selector", "text"),
    [
        ("practice.html", "#subheading", "4 letters"),
        ("archive.html", "a.day", "COLD"),
        ("solver.html#v=1&from=lark&to=folk", "#answer", "FOLK"),
        ("explorer.html#v=1&word=care", "#answer", "CORE"),
    ],
)
def test_the_other_pages_open(tab, site, address, selector, text):
    tab.go(site.url + address)
    assert tab.shows(selector, text)


def test_firefox_prints_a_sheet_with_no_address(lacks, site, tmp_path):
    pdf = tmp_path / "sheet.pdf"
    # These print at once to a file, with Firefox's usual header and footer.
    preferences = {
        "print.always_print_silent": True,
        "print_printer": "Mozilla Save to PDF",
        "print.printer_Mozilla_Save_to_PDF.print_to_file": True,
        "print.printer_Mozilla_Save_to_PDF.print_to_filename": str(pdf),
    }
    lines = [f"user_pref({json.dumps(k)}, {json.dumps(v)});" for k, v in preferences.items()]
    (tmp_path / "user.js").write_text("\n".join(lines))
    week = "rain pain tail sail boat coat goat moon soon book look king ring wish fish milk jump"
    with firefox(lacks, tmp_path) as tab:
        tab.go(site.url + "worksheets.html")
        assert tab.until("!document.querySelector('#content').hidden")
        tab.click("#week")
        tab.type(week)
        assert tab.shows("#remarks", "Pupils write 17")
        pages = tab.run("document.querySelectorAll('.paper').length")
        tab.run("document.querySelector('#print').click()")
        for _ in range(600):
            if pdf.exists() and b"%%EOF" in pdf.read_bytes():
                break
            time.sleep(0.1)
        assert tab.until("location.hash.includes('sheet=')")
    *sheets, key = texts(pdf.read_bytes())
    assert len(sheets) == pages - 1 > 1 and "RAIN" in key
    for sheet in sheets:
        assert "Word ladders" in sheet and "Name" in sheet
        assert "127.0.0.1" not in sheet and "sheet=" not in sheet
        assert "RAIN" not in sheet.replace(" ", "")
