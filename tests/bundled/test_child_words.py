"""The words of the `child` tier, as the data file lists them."""

from pathlib import Path

import pytest

import doublets.bundled
from doublets.bundled.definitions import base_of
from doublets.bundled.labels import labels_of
from doublets.bundled.words import SPELLINGS, sizes


@pytest.fixture(scope="module")
def child():
    path = Path(doublets.bundled.__file__).parent / "data" / "en" / "child.txt"
    return set(path.read_text(encoding="utf-8").split())


def test_every_word_is_common_and_has_no_label(child):
    lengths = {len(word) for word in child}
    common = {word for n in lengths for way in SPELLINGS for word in sizes(n, "common", way)}
    assert child <= common - labels_of("en").blocked - labels_of("en").sensitive


def test_about_three_thousand_words_and_their_inflections(child):
    assert 2800 < sum(base_of(word) is None for word in child) < 3500
    assert {"rain", "rains", "rained", "snails", "went", "bigger", "color", "colour"} <= child


def test_dated_words_and_odd_inflections_are_out(child):
    assert child.isdisjoint(["ore", "dub", "goad", "pall", "thee", "vanned", "hared", "verier"])
