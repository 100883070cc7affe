"""Building, writing and serving a site. These need no browser."""

import errno
import json
import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from http.client import HTTPConnection
from itertools import combinations

import networkx as nx
import pytest
from puzzle_support import COMMAND, bundled_networks
from support import run

import doublets
from doublets.errors import InputError, UnsatisfiableError
from doublets.publish.site import build, folder, make_site, write_site
from doublets.publish.site.build import build_site
from doublets.publish.site.folder import MANIFEST, write_folder
from doublets.puzzles.difficulty import grade
from doublets.puzzles.related import related_pairs
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.calendars import default_schedule
from doublets.puzzles.schedules.day import Day

CHAIN = "zaaa zaab zabb zbbb ybbb ybbc ybcc yccc xccc"
OLD = {"index.html": b"old\n", "code-1/a.js": b"a", "code-1/view/b.js": b"b"}
NEW = {"index.html": b"new\n", "guide.html": b"guide", "code-2/a.js": b"A"}


def contents(root):
    paths = (path for path in root.rglob("*") if path.is_file() and path.name != MANIFEST)
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths}


def pages(files):
    return {name: files[name].decode() for name in files if name.endswith(".html")}


def ladders(html):
    for ladder in re.findall(r'(?s)<ol class="ladder.*?</ol>', html):
        rungs = re.findall(r"(?s)<li.*?</li>", ladder)
        yield ["".join(re.findall(r'class="tile\b[^>]*>(.)', rung)).lower() for rung in rungs]


def calendar(pairs):
    days = {date(2027, 1, 1) + timedelta(n): Day(*pair) for n, pair in enumerate(pairs)}
    return Schedule("the calendar", days)


@pytest.fixture
def chain(tmp_path):
    path = tmp_path / "chain.txt"
    path.write_text(CHAIN.replace(" ", "\n"))
    return str(path)


def test_pages_are_strict_and_name_only_their_own_files(english_files):
    for html in pages(english_files).values():
        policy = re.search(r'http-equiv="Content-Security-Policy" content="(.*?)"', html)[1]
        assert "default-src" in policy and "unsafe" not in policy
        assert not re.search(r"<style|\sstyle=|\son[a-z]+=", html)
        for address in re.findall(r'(?:href|src)="([^"#]+)', html):
            assert address in english_files


def test_a_months_file_holds_pairs_and_no_routes(english_files, schedule):
    march, april = (json.loads(english_files[n]) for n in english_files if n.startswith("days-"))
    assert len(march | april) == len(schedule.days)
    assert march["13"] == ["cold", "warm", 4, "easy"]


def test_the_bundled_words_go_with_their_notices(english_files, words_in):
    assert b"Kevin Atkinson" in english_files["credits.txt"]
    assert "credits.txt" not in build_site(words_in(CHAIN.replace(" ", "\n"))).files


def test_no_page_shows_a_scheduled_route(words, english_files):
    shown = [ladder for html in pages(english_files).values() for ladder in ladders(html)]
    fair = (
        pair
        for ladder in shown
        for pair in [*zip(ladder, ladder[3:], strict=False), (ladder[-1], ladder[0])]
        if all(word in words.board(len(word)).answers for word in pair)
        and words.board(len(pair[0])).is_fair(*pair)
    )
    days = {frozenset(pair): pair for pair in fair}
    assert len(days) > 10
    rebuilt = pages(build_site(words, calendar(days.values()), lengths=[3, 4]).files)
    assert len(list(ladders(rebuilt["guide.html"]))) >= 3
    for ladder in (ladder for html in rebuilt.values() for ladder in ladders(html)):
        for first, last in combinations(range(len(ladder)), 2):
            if frozenset((ladder[first], ladder[last])) in days:
                assert set("".join(ladder[first + 1 : last])) == {"·"}


def test_a_faulty_day_is_refused_by_name(words):
    with pytest.raises(UnsatisfiableError, match="2027-01-02, COLD to UGLY"):
        build_site(words, calendar([("cold", "warm"), ("cold", "ugly")]), lengths=[4])


def test_other_words_live_in_another_folder(words_in):
    def folders(text):
        return {name.partition("/")[0] for name in build_site(words_in(text)).files if "/" in name}

    changed = folders("zub\nzyb\nzyd") - folders("zub\nzyb\nzyd\nzud")
    assert {name.partition("-")[0] for name in changed} == {"words", "practice", "sheets"}


def test_a_list_with_no_puzzle_is_refused(words_in):
    with pytest.raises(UnsatisfiableError, match="no fair puzzle"):
        build_site(words_in("zub\nzyb\nqqq"))


def test_a_length_with_too_many_words_is_left_out_or_refused(words_in, monkeypatch):
    monkeypatch.setattr(build, "MOST_WORDS", 5)
    words = words_in("\n".join(["zub", "zyb", "zyd", *CHAIN.split()]))
    site = build_site(words)
    assert site.lengths == [3] and "of 4 letters" in site.notes[0]
    for wishes in ({"lengths": [3, 4]}, {"schedule": calendar([("zaaa", "zabb")])}):
        with pytest.raises(InputError, match="at most 5 words"):
            build_site(words, **wishes)


def test_the_same_inputs_give_the_same_bytes(tmp_path):
    for seed in "12":
        arguments = [*COMMAND, "site", tmp_path / seed, "--length", "3", "--no-daily"]
        subprocess.run(arguments, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    assert contents(tmp_path / "1") == contents(tmp_path / "2") != {}


def test_the_default_site_has_the_built_in_calendar(tmp_path):
    result = run("site", str(tmp_path), "--length", "4", "--json")
    assert result.exit_code == 0, result.stderr
    facts = json.loads(result.stdout)
    assert facts["files"] == len(contents(tmp_path))
    assert facts["daily"]["days"] > 3650 and facts["practice"]["4"] == ["easy", "medium", "hard"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--title", " "], "title must have"),
        (["--url", "example.org/ladders"], "--url must be the site's whole address"),
        (["--length", "9"], "no words of 9 letters"),
        (["--schedule", "missing.json"], "missing.json"),
        (["--schedule", "a.json", "--no-daily"], "cannot be used with"),
        (["--allow", "resize"], "takes no --allow"),
    ],
)
def test_bad_options_write_nothing(tmp_path, chain, arguments, message):
    result = run("site", str(tmp_path / "out"), "--words", chain, *arguments)
    assert result.exit_code == 2 and message in result.stderr
    assert not (tmp_path / "out").exists()


def test_a_rebuild_drops_our_old_files_and_keeps_the_publishers(tmp_path):
    write_folder(tmp_path, OLD)
    theirs = {"CNAME": b"x", ".git/HEAD": b"y", "code-1/notes.txt": b"z"}
    (tmp_path / ".git").mkdir()
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "index.html").write_bytes(b"old\r\n")  # as Git on Windows checks it out
    write_folder(tmp_path, NEW)
    assert contents(tmp_path) == NEW | theirs
    assert not (tmp_path / "code-1" / "view").exists()


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("index.html", "edited", "has been changed"),
        ("code-1/a.js", "edited", "has been changed"),
        ("guide.html", "their own", "not Doublets' own"),
        ("code-2", "a file", "in the way"),
        (MANIFEST, "{", "damaged"),
        (MANIFEST, '{"format": 1, "files": {"../x": []}}', "damaged"),
        (MANIFEST, '{"format": 2}', "newer"),
    ],
)
def test_a_rebuild_that_would_lose_something_is_refused(tmp_path, name, content, message):
    write_folder(tmp_path, OLD)
    (tmp_path / name).write_text(content)
    before = contents(tmp_path)
    with pytest.raises(InputError, match=message):
        write_folder(tmp_path, NEW)
    assert contents(tmp_path) == before


def test_a_folder_that_is_not_ours_is_refused(tmp_path, chain):
    for target, message in ((str(tmp_path), "has files in it"), (chain, "not a folder")):
        result = run("site", target, "--words", chain)
        assert result.exit_code == 2 and message in result.stderr
    assert list(contents(tmp_path)) == ["chain.txt"]


@pytest.mark.parametrize("writes", range(len(NEW) + 2))
def test_a_crash_leaves_a_whole_site_that_can_be_rebuilt(tmp_path, monkeypatch, writes):
    write_folder(tmp_path, OLD)
    left = iter(range(writes))

    def failing(real, path, content):
        if next(left, None) is None:
            (path.parent / ".doublets-0.tmp").write_text("half")
            raise KeyboardInterrupt
        real(path, content)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        for name in ("write_file", "write_in_locked_folder"):
            patch.setattr(folder, name, partial(failing, getattr(folder, name)))
        write_folder(tmp_path, NEW)
    found = contents(tmp_path).items()
    assert found >= OLD.items() or found >= NEW.items()
    write_folder(tmp_path, {"index.html": b"third"})
    assert contents(tmp_path) == {"index.html": b"third"}


def test_a_full_disk_names_the_file(tmp_path, monkeypatch):
    def full(descriptor):
        if os.fstat(descriptor).st_size == len(b"a page"):
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(doublets.InputError, match=r"page\.json: No space left"):
        write_folder(tmp_path, {"data/page.json": b"a page"})
    assert contents(tmp_path) == {}


def test_builds_into_one_folder_take_turns(tmp_path):
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(partial(write_folder, tmp_path), [OLD, NEW] * 4))
    assert contents(tmp_path) in (OLD, NEW)


def test_serve_answers_on_loopback_with_the_right_types(chain):
    arguments = [*COMMAND, "serve", "--words", chain, "--port", "0", "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = json.loads(server.stdout.readline())["url"]
            port = int(re.fullmatch(r"http://127\.0\.0\.1:(\d+)/", url)[1])

            def get(path, **headers):
                connection = HTTPConnection("127.0.0.1", port, timeout=30)
                connection.request("GET", path, headers=headers)
                with connection.getresponse() as reply:
                    return reply.status, reply.headers.get_content_type(), reply.read()

            status, kind, html = get("/?from=here")
            assert (status, kind) == (200, "text/html")
            kinds = {get(f"/{name}")[1] for name in re.findall(r'"(code-[^"]+)"', html.decode())}
            assert kinds == {"text/javascript", "text/css", "image/svg+xml", "image/png"}
            assert get("/../chain.txt")[0] == 404
            assert get("/", Host="elsewhere.example")[0] == 403
            busy = run("serve", "--port", str(port))
            assert busy.exit_code == 2 and "Choose another" in busy.stderr
        finally:
            server.terminate()


@pytest.mark.parametrize("name", [MANIFEST, "index.html"])
def test_a_file_that_cannot_be_read_is_named(tmp_path, monkeypatch, name):
    write_folder(tmp_path, OLD)
    read = type(tmp_path).read_bytes

    def guarded(path):
        if path.name == name:
            raise PermissionError(13, "Permission denied", str(path))
        return read(path)

    monkeypatch.setattr(type(tmp_path), "read_bytes", guarded)
    with pytest.raises(InputError, match=f"{name}: Permission denied"):
        write_folder(tmp_path, NEW)


@pytest.mark.parametrize("name", [".git/HEAD", ".DS_Store", "Thumbs.db"])
def test_a_folder_that_only_looks_used_is_taken(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_bytes(b"x")
    write_folder(tmp_path, NEW)
    assert contents(tmp_path) == NEW | {name: b"x"}


def around_today(*pairs):
    """Return a schedule whose second day is today."""
    days = {date.today() + timedelta(n): Day(*p.split()) for n, p in enumerate(pairs, -1) if p}
    return Schedule("the calendar", days)


PUBLISHED = ("zaaa zabb", "zaab zbbb", "zabb ybbb")


@pytest.mark.parametrize(
    ("pairs", "message"),
    [
        (("zaaa zabb", "ybbb ybcc", "zabb ybbb"), "ZAAB to ZBBB: would be YBBB to YBCC"),
        (("", "zaab zbbb", "zabb ybbb"), "ZAAA to ZABB: would be dropped"),
        (None, "(?s)would be dropped.*would be dropped"),
    ],
)
def test_a_rebuild_changes_the_past_only_when_told_to(tmp_path, chain, pairs, message):
    words, out = doublets.load(chain), tmp_path / "out"
    write_site(words, out, schedule=around_today(*PUBLISHED))
    before, days = contents(out), pairs and around_today(*pairs)
    with pytest.raises(InputError, match=message):
        write_site(words, out, schedule=days)
    assert contents(out) == before
    write_site(words, out, schedule=days, replace_past=True)
    assert contents(out) != before


def test_a_rebuild_may_change_the_future_and_mend_the_past_when_told_to(tmp_path, chain, words_in):
    write_site(doublets.load(chain), tmp_path / "out", schedule=around_today(*PUBLISHED))
    fewer = words_in("\n".join(CHAIN.split()[1:]))
    mended = around_today("ybbb ybcc", "zaab zbbb", "ybbc yccc")
    with pytest.raises(InputError, match="replace_past"):
        write_site(fewer, tmp_path / "out", schedule=mended)
    written = write_site(fewer, tmp_path / "out", schedule=mended, replace_past=True)
    assert written.to_dict()["daily"]["days"] == 3


def test_forgetting_the_words_and_the_schedule_loses_no_site(tmp_path, chain):
    # A year's file as the first release wrote it.
    year = json.dumps({"01-02": ["zaaa", "zabb", 2, "easy"]}).encode()
    write_folder(tmp_path / "out", {"days-0123456789/2020.json": year})
    result = run("site", str(tmp_path / "out"), "--length", "3", "--no-daily")
    assert result.exit_code == 2
    assert "2020-01-02, ZAAA to ZABB" in result.stderr and "--replace-past" in result.stderr


def test_practice_is_fair_as_hard_as_it_says_and_no_days_puzzle(words, english_files):
    (name,) = (n for n in english_files if re.fullmatch(r"practice-\w+/4.json", n))
    pool = json.loads(english_files[name])
    common, large = bundled_networks(4)
    assert list(pool) == ["easy", "medium", "hard"]
    for difficulty, pairs in pool.items():
        assert len(pairs) > 100
        for ends in (pair[:2] for pair in pairs[::4]):
            assert nx.shortest_path_length(common, *ends) == nx.shortest_path_length(large, *ends)
            assert grade(words.board(4), *ends).difficulty == difficulty
    taken = [pair[:2] for pair in pool["easy"][:5]]
    rebuilt = build_site(words, calendar(taken), lengths=[4]).files
    (dealt,) = (json.loads(rebuilt[n]) for n in rebuilt if n.startswith("practice-"))
    assert not [pair for pair in dealt["easy"] if pair[:2] in taken]


def test_a_shared_link_has_a_picture_if_the_address_is_known(tmp_path, chain, english_files):
    write_site(doublets.load(chain), tmp_path / "out", url="https://example.org/a&b")
    files = contents(tmp_path / "out")
    assert b'"og:image" content="https://example.org/a&amp;b/link.png"' in files["index.html"]
    assert files["link.png"].startswith(b"\x89PNG")
    assert b"og:image" not in english_files["index.html"]


def test_practice_has_the_related_pairs_that_are_not_scheduled(words):
    site = make_site(words, lengths=[3], schedule=default_schedule(words).between(days=400))
    bank, scheduled = related_pairs(words), {day.pair for day in site.schedule.days.values()}
    pools = (json.loads(site.files[n]) for n in site.files if n.startswith("practice-"))
    dealt = [entry for pool in pools for entries in pool.values() for entry in entries]
    captions = {(start, end): rest[0] for start, end, *rest in dealt if rest}
    assert len(captions) > 300 and all(bank[pair].caption == captions[pair] for pair in captions)
    assert not scheduled.intersection(frozenset(entry[:2]) for entry in dealt)


def test_a_past_day_with_shortcuts_is_guarded_too(tmp_path):
    days = {date.today() + timedelta(1): Day("cat", "dog")}
    both = {date.today(): Day("head", "tail", everyday=5), **days}
    write_site(None, tmp_path, schedule=Schedule("both", both), lengths=[3])
    with pytest.raises(InputError, match="HEAD to TAIL: would be dropped"):
        write_site(None, tmp_path, schedule=Schedule("one", days), lengths=[3])


def test_an_editors_own_keys_are_never_published(tmp_path, chain):
    day = {"start": "zaaa", "end": "zabb", "caption": "our secret", "note": "our secret"}
    (tmp_path / "days.json").write_text(json.dumps({"format": 1, "days": {"2027-01-01": day}}))
    site = make_site(doublets.load(chain), schedule=tmp_path / "days.json")
    assert len(site.schedule.days) == 1 and b"our secret" not in b"".join(site.files.values())
