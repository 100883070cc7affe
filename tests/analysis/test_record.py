"""Saving a record, and checking it."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from support import run

WORDS = "cat;50 cot;50 dot;40 dog;30 élf;20 ox;10"


@pytest.fixture
def saved(listed, tmp_path):
    path = tmp_path / "record.json"
    path.write_bytes(run("analyze", "--json", *listed(WORDS)).stdout_bytes)
    return path


def test_the_committed_record_holds():
    done = run("analyze", "--check", Path(__file__).parents[2] / "docs" / "four-letters.json")
    assert done.exit_code == 0, done.output


def test_a_record_is_the_same_bytes_whatever_runs_it():
    def record(threads, **environment):
        command = [sys.executable, "-m", "doublets", "analyze", "--length=3", "--json", threads]
        return subprocess.check_output(command, env=os.environ | environment)

    assert record("--threads=2", PYTHONHASHSEED="1") == record(
        "--threads=1", PYTHONHASHSEED="2", DOUBLETS_KERNELS="python"
    )


def test_the_name_and_order_of_a_list_do_not_matter(saved, listed):
    saved.write_text(saved.read_text("utf-8"), encoding="utf-16")  # as PowerShell's > saves it
    assert (
        run(
            "analyze", "--check", saved, *listed(WORDS.upper().split()[::-1], "other.txt")
        ).exit_code
        == 0
    )


def test_each_changed_figure_is_named(saved, listed):
    done = run("analyze", "--check", saved, *listed(WORDS.replace("ox", "cog")))
    assert done.exit_code == 1
    for line in (
        "dictionary: sha256",
        "Length 2 old new change words 1 0 -1",
        "Length 3 old new change words 5 6 +1 links 3 5 +2",
        '["cot", "dot"] → ["cot"]',
    ):
        assert line in " ".join(done.stdout.split())


def test_the_headlines_come_first_and_a_histogram_has_one_line(saved, listed):
    words = listed(WORDS + " dig;5 big;5")
    text = run("analyze", "--check", saved, *words).stdout
    assert text.index("diameter") < text.index("sha256")
    assert text.count("distance_counts") == 1
    found = json.loads(run("analyze", "--check", saved, *words, "--json").stdout)
    assert {"figure": "diameter", "old": 3, "new": 5} in found["headlines"]["length 3"]
    assert list(found["headlines"]) == ["length 3"]
    assert {"figure": "length 3: largest.distance_counts.5", "old": None, "new": 1} in found[
        "changes"
    ]


@pytest.mark.parametrize("option", [("--language", "fr"), ("--ignore-accents",)])
def test_another_way_of_writing_is_refused(saved, listed, option):
    saved.write_bytes(run("analyze", "--json", "--length", 2).stdout_bytes)
    done = run("analyze", "--check", saved, *option)
    assert (done.exit_code, f"{option[0]} differs" in done.stderr) == (2, True)
    saved.write_bytes(run("analyze", "--json", *listed(WORDS), *option).stdout_bytes)
    assert run("analyze", "--check", saved, *listed(WORDS), *option).exit_code == 0
    assert run("analyze", "--check", saved, *listed(WORDS)).exit_code == 0


def test_a_large_list_has_the_same_record_on_one_thread():
    alone, helped = (
        run("analyze", "--tier", "large", "--json", *more) for more in (["--threads=1"], [])
    )
    assert alone.stdout == helped.stdout and len(json.loads(alone.stdout)["graphs"]) > 20


def test_a_record_keeps_its_settings(listed, tmp_path):
    path = tmp_path / "record.json"
    path.write_bytes(
        run("analyze", "--json", "--top=4", "--allow=resize", *listed(WORDS)).stdout_bytes
    )
    assert run("analyze", "--check", path, *listed(WORDS)).exit_code == 0
    assert "--words" in run("analyze", "--check", path).stderr


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:200], "not JSON"),
        (lambda text: "[" * 100_000, "not JSON"),
        (lambda text: "[]", "not a record"),
        (lambda text: text.replace('"format": 1', '"format": 2'), "newer"),
        (lambda text: text.replace('"radius"', '"radios"'), "largest.radius"),
        (lambda text: text.replace('"links": 3', '"links": "3"'), "links"),
        (lambda text: text.replace("[2, 3]", '"all"'), "settings.lengths"),
    ],
)
def test_a_damaged_record_is_refused(saved, listed, damage, cause):
    saved.write_text(damage(saved.read_text("utf-8")), "utf-8")
    done = run("analyze", "--check", saved, *listed(WORDS))
    assert (done.exit_code, cause in done.stderr) == (2, True)


def test_no_damage_crashes_or_passes(saved, listed):
    def places(value):
        keys = (
            value
            if isinstance(value, dict)
            else range(len(value))
            if isinstance(value, list)
            else ()
        )
        for key in keys:
            yield value, key
            yield from places(value[key])

    chance, text, words = random.Random(7), saved.read_text("utf-8"), listed(WORDS)
    for _ in range(300):
        record = json.loads(text)
        holder, key = chance.choice([p for p in places(record) if p[1] != "name"])
        holder[key] = chance.choice([-7, 1e400, "\x1b", [[[]]], {"a": {}}, [{}] * 12])
        saved.write_text(json.dumps(record))
        done = run("analyze", "--check", saved, *words)
        assert done.exit_code in (1, 2) and "\x1b" not in done.output


def test_a_list_recorded_with_no_language_may_be_given_one(saved, listed):
    assert run("analyze", "--check", saved, *listed(WORDS), "--language", "fr").exit_code == 0
