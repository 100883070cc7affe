"""A report spells no veiled or blocked word unless it is asked to."""

import re

import pytest
from publish.report.reading import article, dictionary_of, ladder_in, written

import doublets
from doublets.bundled.labels import labels_of

HIDDEN = labels_of("en").veiled | labels_of("en").blocked
VEILED, BLOCKED = (
    min(w for w in words if len(w) == 4)
    for words in (labels_of("en").veiled, labels_of("en").blocked)
)


def spelt(path):
    """Return the hidden words in a file, even those cut up by tags or drawn a letter at a time."""
    text = path.read_text(encoding="utf-8").lower()
    return HIDDEN.intersection(re.findall(r"\w+", text + re.sub(r"</?t?span[^>]*>", "", text)))


def changed(word, **letters):
    return "".join(letters.get("abcd"[place], letter) for place, letter in enumerate(word))


def star(word):
    """Return words of which `word` is the one hub, centre and bridge word."""
    return [word, *(changed(word, **{place: "ж"}) for place in "abcd")]


@pytest.fixture(params=["page.html", "page.md"])
def path(request, tmp_path):
    return tmp_path / request.param


@pytest.mark.parametrize("word", [VEILED, BLOCKED])
def test_a_hidden_word_is_counted_but_not_spelt(path, word):
    page = written(dictionary_of(star(word)), path)
    assert not spelt(path)
    assert not any("•" in headline for headline in page.texts("h2"))
    assert "••••" in page.texts("th", "td")
    assert "No ladder joins the pair without one." in page.text


@pytest.mark.parametrize("word", [VEILED, BLOCKED])
@pytest.mark.parametrize("option", ["unveil", "word"])
def test_a_hidden_word_is_spelt_when_asked_for(path, word, option):
    page = written(dictionary_of(star(word)), path, **{option: word if option == "word" else True})
    assert spelt(path) == {word}
    assert "•" not in page.text
    assert f"--{option}" in page.texts("code")[0]


@pytest.mark.parametrize("length", [3, 4, 5])
def test_the_bundled_reports_spell_none(path, length):
    words = doublets.load()
    graph = words.graph(length)
    beside = min(
        {near for word in HIDDEN if word in graph for near in graph.neighbours(word)} - HIDDEN
    )
    written(words, path, lengths=[length], word=beside)
    assert not spelt(path)


def test_a_definition_spells_none(path):
    meanings = {"cat": f"no {VEILED.title()}, this", "cot": "a small bed"}
    page = written(dictionary_of(meanings, definitions=meanings), path)
    assert not spelt(path)
    assert path.suffix == ".md" or "a small bed" in page.text


def test_a_ladder_that_needs_one_comes_with_the_best_that_does_not():
    # Two tails meet at the veiled word, and a way round it takes one move more.
    left = [
        changed(VEILED, a="ж", c="ж", d="ж"),
        changed(VEILED, a="ж", c="ж"),
        changed(VEILED, a="ж"),
    ]
    right = [
        changed(VEILED, b="я"),
        changed(VEILED, b="я", d="я"),
        changed(VEILED, b="я", c="я", d="я"),
    ]
    round_it = [changed(VEILED, a="ж", b="ю"), changed(VEILED, b="ю")]
    page = article(dictionary_of([*left, VEILED, *right, *round_it]))
    shortest, plain = ladder_in(page), ladder_in(page, 1)
    assert (len(shortest), shortest[3]) == (7, "••••")
    assert plain in ([*left, *round_it, *right], [*left, *round_it, *right][::-1])
    assert "takes 6 moves" in page.text
    assert "the shortest takes 7 moves" in page.text
