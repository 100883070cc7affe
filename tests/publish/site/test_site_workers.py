"""Building a site with several processes, and showing its front page before the rest."""

import os
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from http.client import HTTPConnection

import pytest

import doublets
from doublets.publish.site import data, make_site, workers
from doublets.publish.site.preview import Preview
from doublets.publish.site.workers import Workers
from doublets.puzzles.schedules.calendars import default_schedule


def signed(marker):
    marker.touch()
    return os.getpid()


def fatal_to_a_worker(marker, parent):
    if signed(marker) != parent:
        os._exit(1)
    return "done here"


def endless(marker):
    signed(marker)
    time.sleep(600)


def wait_for(marker):
    deadline = time.monotonic() + 60
    while not marker.exists():
        assert time.monotonic() < deadline, "no worker took the job"
        time.sleep(0.02)


@pytest.fixture
def marker(tmp_path):
    """A file that a job makes as it begins."""
    return tmp_path / "begun"


def test_a_worker_does_a_job(marker):
    with Workers(marker, [signed], 1) as team:
        wait_for(marker)
        assert team.result(signed) != os.getpid()


def test_a_job_that_a_worker_drops_is_done_here(marker, capfd):
    job = partial(fatal_to_a_worker, parent=os.getpid())
    with Workers(marker, [job], 1) as team:
        wait_for(marker)
        assert team.result(job) == "done here"
    assert capfd.readouterr() == ("", "")


def test_an_interruption_stops_a_busy_worker(marker):
    team = Workers(marker, [endless], 1)
    with pytest.raises(KeyboardInterrupt), team:
        wait_for(marker)
        raise KeyboardInterrupt
    assert [process.returncode is None for process, _ in team._running] == [False]


def test_what_cannot_be_pickled_stays_in_this_process():
    with Workers(lambda: None, [callable], 1) as team:
        assert team.result(callable) is True


def test_a_site_is_the_same_with_a_worker(monkeypatch):
    words = doublets.PuzzleWords(doublets.load(doublets.load(tier="common").words(3)[::2]))
    alone = make_site(words, lengths=[3], threads=1)

    class Idle(Workers):
        """It leaves every job to the worker."""

        def __enter__(self):
            self._count = 1
            super().__enter__()
            self._running[0][1].join()
            assert not self._waiting
            return self

    monkeypatch.setattr(data, "Workers", Idle)
    assert make_site(words, lengths=[3]).files == alone.files


def test_one_thread_means_no_worker(monkeypatch):
    monkeypatch.setattr(data, "_WORDS_A_PROCESS", 1)
    monkeypatch.setattr(workers.subprocess, "Popen", lambda *_, **__: pytest.fail("a worker"))
    assert make_site(doublets.load(["zub", "zyb", "zyd"]), threads=1).practice


def test_the_front_page_comes_first_with_its_files_and_the_whole_menu():
    words = doublets.PuzzleWords()
    schedule = default_schedule(words).between(days=2)
    fronts = []
    site = make_site(words, schedule=schedule, pages=["guide"], on_front=fronts.append)
    (front,) = fronts
    assert [name for name in front.files if name.endswith(".html")] == ["index.html"]
    assert b'href="guide.html"' in front.files["index.html"]
    assert front.notes == site.notes
    for name in site.files:
        if name.startswith(("days-", "words-")):
            assert front.files[name] == site.files[name]


def test_a_request_for_a_later_file_waits_for_it():
    def status(name):
        connection = HTTPConnection(*server.server_address, timeout=30)
        connection.request("GET", f"/{name}")
        with connection.getresponse() as reply:
            return reply.status

    with Preview({}) as server, ThreadPoolExecutor() as pool:
        with server.beginning_with({"index.html": b"first"}):
            later = pool.map(status, ["guide.html", "missing.html"])
            assert status("") == 200
            time.sleep(0.3)  # for the other two requests to arrive
            server.files = {"guide.html": b"later"}
        assert list(later) == [200, 404]
