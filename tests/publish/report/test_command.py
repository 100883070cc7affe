import html
import json
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from publish.report.reading import parsed, rows
from support import run

import doublets
from doublets.bundled.labels import labels_of
from doublets.publish.report import report_changes, report_is_current, write_report

SCORES = "word,score\ncat,90\ncot,80\ndot,70\ndog,60\ncog,50\nact,40\nelf,30\nBob,20\nat,10\n"


def edit(path, change):
    before = Path(path).read_bytes()
    Path(path).write_bytes(after := change(before))
    assert after != before


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("list.csv").write_text(SCORES)


@pytest.fixture(params=["page.html", "page.md"])
def page(request):
    assert run("report", "--words", "list.csv", "-o", request.param).exit_code == 0
    return request.param


def printed_command(text):
    line = re.search(r"(?m)(doublets \w+ .*?)(</code></pre>)?$", text)[1]
    return shlex.split(html.unescape(line))[1:]


def check(page, *more):
    return run("report", "--words", "list.csv", "-o", page, "--check", *more)


def test_a_fresh_page_is_current_under_any_name_and_line_ends(page):
    os.rename(page, moved := f"moved-{page}")
    edit(moved, lambda data: data.replace(b"\n", b"\r\n"))
    assert json.loads(check(moved, "--json").stdout) == {"current": True, "changes": []}
    assert check(moved).exit_code == 0


def test_check_names_what_drifted_and_writes_nothing(page):
    before = Path(page).read_bytes()
    Path("list.csv").write_text(SCORES + "cut,35\n")
    result = check(page)
    assert (result.exit_code, Path(page).read_bytes()) == (1, before)
    assert "Three-letter words · Distances" in result.stdout
    changes = json.loads(check(page, "--json").stdout)["changes"]
    row = {"old": "2 | 1 | 20.0%", "new": "2 | 3 | 42.9%"}
    assert {"figure": "Three-letter words · Positions", **row} in changes


@pytest.mark.parametrize(
    "change",
    [
        lambda data: data.replace(b"COG", b"COW"),
        lambda data: data + b"<!-- more -->",
        lambda data: data[: len(data) // 2],
        lambda data: b"\xff\xfe\x00",
        lambda data: b"",
    ],
)
def test_an_edited_page_is_stale(page, change):
    edit(page, change)
    assert check(page).exit_code == 1


def test_a_missing_page_is_stale():
    result = check("page.html")
    assert (result.exit_code, os.listdir()) == (1, ["list.csv"])
    assert "no such file" in result.stdout


def test_a_page_with_an_edited_chart_is_stale():
    dictionary = doublets.load("list.csv")
    write_report(dictionary, "page.html")
    assert report_is_current(dictionary, "page.html")
    edit("page.html", lambda data: data.replace(b'class="bar"', b'class="bar" opacity="0"', 1))
    (change,) = report_changes(dictionary, "page.html")
    assert "opacity" in change.old


def test_what_a_sites_page_says_of_reproducing_it_is_true():
    assert run("site", "public", "--words", "list.csv", "--length", 3).exit_code == 0
    text = Path("public/report.html").read_text(encoding="utf-8")
    assert "--check" not in text
    *arguments, written = printed_command(text)
    assert written != "report.html"  # which would replace the site's page
    assert run(*arguments, written).exit_code == 0
    tables = [
        list(map(rows, parsed(re.search(r"(?s)<article.*</article>", page)[0]).all("table")))
        for page in (text, Path(written).read_text(encoding="utf-8"))
    ]
    assert tables[0] == tables[1] != []
    result = check("public/report.html")
    assert result.exit_code == 2
    assert "Building the site again" in result.stderr


@pytest.mark.parametrize(
    "arguments",
    [
        {"dictionary": ["cat"]},
        {"dictionary": "list.csv"},
        {"path": None},
        {"lengths": 3},
        {"lengths": "3"},
        {"lengths": [float("nan")]},
        {"lengths": [[3]]},
        {"word": 3},
        {"title": float("nan")},
        {"allow": None},
        {"allow": ["swap"]},
        {"threads": "2"},
        {"unveil": "no"},
        {"length": 3},
    ],
)
@pytest.mark.parametrize("function", [write_report, report_changes])
def test_a_wrong_argument_is_an_input_error(function, arguments):
    Path("page.html").write_text("kept")
    with pytest.raises(doublets.InputError) as caught:
        function(**{"dictionary": doublets.load("list.csv"), "path": "page.html", **arguments})
    assert "--" not in str(caught.value)
    assert Path("page.html").read_text() == "kept"


@pytest.mark.parametrize(
    "options",
    [
        "--tier common --spelling uk --length 2 --length 3",
        "--language fr --ignore-accents --tier common --length 3",
        "--words list.csv --language tr --score score",
        "--tier child --length 2 --add russian.txt --encoding cp1251",
        "--length 2 --add list.csv --remove out.txt --sensitive out.txt",
        "--words list.csv --top 8 --min-score 25.5 --no-capitalized --column word --encoding utf-8",
        "--words list.csv --allow resize --allow anagram --word DOG --unveil --licence 'CC BY'",
        """--words list.csv --title '-Ann'"'"'s "$HOME" `id`; ``` <b> & 100%!'""",
    ],
)
@pytest.mark.parametrize("name", ["report.html", "report.md"])
def test_the_pages_command_writes_the_page(options, name):
    Path("out.txt").write_text("ox\nhe\n")
    Path("russian.txt").write_text("да\nон\n", encoding="cp1251")
    assert run("report", *shlex.split(options), "-o", name).exit_code == 0
    first = Path(name).read_text(encoding="utf-8")
    os.remove(name)
    assert run(*printed_command(first)).exit_code == 0
    assert run(*printed_command(first), "--check").exit_code == 0
    assert Path(name).read_text(encoding="utf-8") == first


@pytest.mark.parametrize("name", ["comparison.html", "comparison.md"])
@pytest.mark.parametrize("options", ["", "--allow resize --length 2 --length 3 --title 'A & B'"])
def test_a_comparisons_command_writes_the_page(options, name):
    Path("new list.txt").write_text("cat\ncot\ncog\ndog\ncut\nit\nat\n")
    assert (
        run("compare", "list.csv", "new list.txt", *shlex.split(options), "-o", name).exit_code == 0
    )
    first = Path(name).read_text(encoding="utf-8")
    os.remove(name)
    assert run(*printed_command(first)).exit_code == 0
    assert Path(name).read_text(encoding="utf-8") == first


def test_the_bytes_depend_on_no_kernel_seed_folder_or_order(tmp_path):
    words, pages = doublets.load().words(3), set()
    for seed, kernels in enumerate(["python", ""], 1):
        (folder := tmp_path / f"folder{seed}").mkdir()
        (folder / "list.txt").write_text("\n".join(words[:: 1 if kernels else -1]))
        options = ["--words", folder / "list.txt", "--threads", str(seed), "-o", folder / "p.html"]
        environment = {**os.environ, "PYTHONHASHSEED": str(seed), "DOUBLETS_KERNELS": kernels}
        command = [sys.executable, "-m", "doublets", "report", *options]
        subprocess.run(command, env=environment, check=True, capture_output=True)
        pages.add((folder / "p.html").read_bytes())
    assert len(pages) == 1


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("-o page.pdf", ".html"),
        ("-o missing/page.html", "Cannot write"),
        ("-o page.html --length 9", "no words of 9 letters"),
        ("-o page.html --word zebra", "is not in list.csv"),
        ("-o page.html --word at --length 3", "must include 2"),
    ],
)
def test_bad_options_are_refused(options, cause):
    result = run("report", "--words", "list.csv", *options.split())
    assert (result.exit_code, os.listdir()) == (2, ["list.csv"])
    assert cause in result.stderr


def test_unveil_spells_a_masked_word():
    word = min(labels_of("en").veiled)
    Path("list.csv").write_text(f"{word}\nж{word[1:]}\n", encoding="utf-8")
    for flags in ([], ["--unveil"]):
        assert run("report", "--words", "list.csv", "-o", "page.md", *flags).exit_code == 0
        assert (word.upper() in Path("page.md").read_text(encoding="utf-8")) == bool(flags)


def test_the_list_is_never_overwritten():
    Path("list.md").write_text("cat\ncot\n")
    assert run("report", "--words", "list.md", "-o", "./list.md").exit_code == 2
    assert Path("list.md").read_text() == "cat\ncot\n"


def test_a_page_says_that_accents_are_ignored(tmp_path):
    words = doublets.load(["pâte", "pâté", "date", "dote"], ignore_accents=True)
    doublets.write_report(words, path := tmp_path / "report.md")
    assert "your words, accents ignored, with 3 words" in path.read_text(encoding="utf-8")
