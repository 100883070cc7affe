"""An option applies, or is refused. None is silently dropped."""

import errno
import json
import re

import pytest
from support import run

from doublets import cli, load

RUSSIAN = "кот кит бит быт"


@pytest.fixture
def saved(tmp_path):
    def write(name, text, encoding):
        (tmp_path / name).write_text(text.replace(" ", "\n") + "\n", encoding=encoding)
        return tmp_path / name

    return write


# KOI8-R is never guessed, so only the option can make these files read rightly.
@pytest.mark.parametrize("encoding", ["koi8-r", "utf-8"])
def test_the_encoding_reaches_every_file_that_needs_it(saved, encoding):
    words = ("--words", saved("list.txt", RUSSIAN, "koi8-r"), "--encoding", "koi8-r")
    banned = saved("other.txt", "быт", encoding)
    assert "быт" not in run("words", *words, "--remove", banned).stdout
    assert "быт" not in run("puzzle", *words, "--sensitive", banned, "--json").stdout
    assert "быт" in run("puzzle", *words, "--endpoints", banned, "--json").stdout
    assert "быт" in run("solve", *words, "--pairs", saved("p.csv", "кот,быт", encoding)).stdout
    words = ("--words", saved("list.txt", "кот бит", "koi8-r"), "--encoding", "koi8-r")
    accept = ("--accept", saved("more.txt", "кит", encoding))
    assert json.loads(run("audit", "кот", "бит", *words, *accept, "--json").stdout)["par"] == 2


def test_the_encoding_reaches_house_changes_to_the_bundled_words(saved):
    added = ("--add", saved("add.txt", "кот", "koi8-r"), "--encoding", "koi8-r")
    assert "кот" in run("words", "--length", 3, *added).stdout


@pytest.mark.parametrize("option", ["--remove", "--sensitive", "--add", "--accept"])
def test_advice_on_another_files_column_can_be_followed(listed, option):
    _, table = listed(["banned,kept", "cord,card", "bold,ward"], "table.csv")
    refused = run("audit", "cold", "warm", option, table)
    assert refused.exit_code == 2 and "--column" not in refused.stderr
    advised = re.search(r'"([^"]*::[^"]*)"', refused.stderr)[1]
    assert run("audit", "cold", "warm", option, advised).exit_code == 0
    named = run("audit", "cold", "warm", option, f"{table}::kept")
    assert "Read 2 words" in named.stderr


def test_a_house_file_needs_no_extension(listed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    listed("cord", "banned")
    assert "cord" not in run("words", "--length", 4, "--remove", "banned").stdout.split()


@pytest.mark.parametrize(
    "arguments",
    [
        "words --tier common --tier large",
        "puzzle --length 3 --length 4",
        "solve a i --moves 1 --moves 2",
    ],
)
def test_an_option_of_one_value_is_not_given_twice(arguments):
    done = run(*arguments.split())
    assert done.exit_code == 2 and "more than once" in done.stderr


def test_standard_input_is_read_once():
    assert "Only one" in run("words", "--words", "-", "--add", "-", input="cat\n").stderr


def test_the_larger_tier_that_is_offered_heeds_the_avoided_words():
    assert "--tier large there is a ladder" in run("solve", "ugly", "good").stdout
    avoided = [f"--avoid={word}" for word in load(tier="large").graph(4)["ugly"]]
    assert "--tier" not in run("solve", "ugly", "good", *avoided).stdout


def test_a_pipe_that_windows_has_closed_is_quiet(monkeypatch, capfd):
    def closed(*_):
        raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr("doublets.cli.commands.words.say", closed)
    monkeypatch.setattr("os.dup2", lambda *_: None)
    assert cli.doublets(["words", "--length", "1"], standalone_mode=False) == 141
    assert capfd.readouterr().err == ""
