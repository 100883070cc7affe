"""The terminal spells no veiled or blocked word unasked, and data is left as it is."""

import json
import re

import pytest
from support import run

from doublets import load
from doublets.bundled.labels import labels_of

LABELS = labels_of("en")
HIDDEN = LABELS.veiled | LABELS.blocked


def spelt(done):
    """Return the veiled and blocked words that a command spelt out."""
    return HIDDEN.intersection(re.findall(r"[a-z]+", done.output.lower()))


@pytest.mark.parametrize(
    "arguments",
    [
        *(f"word {word}" for word in ("moon", "book", "duke", "milk", "hobo", "maggot")),
        "solve good look --define",
        "solve black white --all",
        "check good hood hook look",
        "explain good look --strategy scan",
        "explain good look",
        "audit good look",
    ],
)
def test_a_veiled_word_is_spelt_only_on_request(arguments):
    discreet, frank = run(*arguments.split()), run(*arguments.split(), "--unveil")
    assert spelt(frank) and not spelt(discreet)
    assert "•••" in discreet.stdout and "--unveil" in discreet.stderr
    assert "•" not in frank.output


def test_no_neighbour_of_a_veiled_word_shows_it():
    graph = load().graph(4)
    near = {other for word in graph if word in HIDDEN for other in graph[word]} - HIDDEN
    assert len(near) > 50
    assert not [word for word in sorted(near)[::4] if spelt(run("word", word))]


def test_the_true_count_comes_with_the_best_ladder_that_needs_no_veil():
    first, second = run("solve", "good", "look").stdout.split("without a veiled word takes 3 moves")
    assert "2 moves" in first and "••••" in first
    assert re.findall(r"[A-Z]{4}", second) == ["GOOD", "HOOD", "HOOK", "LOOK"]


def test_a_word_that_is_typed_is_spelt():
    assert spelt(run("solve", "good", "look", "--via", "gook")) == {"gook"}
    assert "GOOK (standard, veiled)" in run("word", "GOOK").stdout
    assert spelt(run("play", "good", "look", input="gook\nlook\n")) == {"gook"}


def test_a_game_that_needs_a_veiled_word_does_not_spell_it(listed):
    _, words = listed("good gook look")
    done = run("play", "good", "look", "--words", words, "--accept", words, input="?\n?\n/giveup\n")
    assert "Try ••••" in done.stdout and not spelt(done)


def test_a_users_list_is_veiled_in_figures_and_definitions(listed):
    blocked = min(word for word in LABELS.blocked if len(word) == 4)
    rows = ["word\tmeaning", f"moon\tnot a {blocked}", "coon\tx", "noon\tmidday", f"{blocked}\tx"]
    words = listed(rows)
    for arguments in (["analyze"], ["word", "moon"], ["solve", "noon", "moon", "--define"]):
        assert not spelt(run(*arguments, *words))


def test_data_is_not_veiled(listed):
    assert json.loads(run("solve", "good", "look", "--json").stdout)["ladder"][1] == "gook"
    assert json.loads(run("word", "gook", "--json").stdout)["label"] == "sensitive"
    assert "gook" in run("words", "--length", 4).stdout.split()
    assert "good gook look" in run("solve", "--pairs", listed(["good,look"])[1]).stdout


def test_the_entries_that_a_note_quotes_are_masked_too(tmp_path):
    slur = min(LABELS.veiled)
    path = tmp_path / "list.txt"
    path.write_text(f"cat\ncot\ndot\n{slur}'s\n{slur.title()}\n")
    done = run("solve", "cat", "dot", "--words", str(path))
    assert "•'s" in done.output and not spelt(done)
    assert spelt(run("solve", "cat", "dot", "--words", str(path), "--unveil")) == {slur}


def test_a_typed_word_is_spelt_though_it_has_combining_marks(tmp_path):
    labels = labels_of("ja"), labels_of("hi"), labels_of("th")
    word = min(w for each in labels for w in each.blocked | each.veiled if not w.isalpha())
    path = tmp_path / "list.txt"
    path.write_text(f"{word}\n", encoding="utf-8")
    assert word in run("word", word, "--words", str(path)).stdout
