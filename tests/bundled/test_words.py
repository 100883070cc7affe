"""The bundled words and their labels."""

import hashlib
import subprocess
import sys

import pytest

from doublets import load
from doublets.bundled.definitions import define
from doublets.bundled.labels import labels_of
from doublets.bundled.words import SPELLINGS, SUPPLEMENT_SIZE, TIERS, lengths, sizes
from doublets.errors import InputError

# SHA-256 of the sorted words, each followed by a line feed.
DIGESTS = {
    ("common", "us"): "712116751fa388b243642ee8f8e48c235f712e5f5041cbfc4a145bea04dafa27",
    ("common", "uk"): "13d2544f16d49999a8a956e321a8bc6dfbff95dc756c8339831cb8a3d329f398",
    ("standard", "us"): "3a084bd4d4ee7d0ca2e1b72075001ee56be45ef340add2af20485f10be63634f",
    ("standard", "uk"): "3261e8e253ba0b7b7566c1553729a0abbbfec3cd6a5a0915e04b959dfc3c6ed1",
    ("large", "us"): "e68ae16e6e26d8876b248b364a1f500fd566321efb5380a3f3128587de77b5d5",
    ("large", "uk"): "e68ae16e6e26d8876b248b364a1f500fd566321efb5380a3f3128587de77b5d5",
}


def whole(tier, spelling="us"):
    return {word: size for n in lengths() for word, size in sizes(n, tier, spelling).items()}


def least_tier(word, spelling="us"):
    return next((tier for tier in TIERS if word in sizes(len(word), tier, spelling)), None)


@pytest.mark.parametrize(("tier", "spelling"), DIGESTS)
def test_digest(tier, spelling):
    text = "".join(f"{word}\n" for word in sorted(whole(tier, spelling)))
    assert hashlib.sha256(text.encode()).hexdigest() == DIGESTS[tier, spelling]


def test_four_letter_counts():
    assert [len(sizes(4, tier, "us")) for tier in TIERS] == [1879, 2563, 5135]


def test_neighbours_of_care():
    others = sizes(4, "standard", "us").keys() - {"care"}
    by_position = [
        sum(word[:i] + word[i + 1 :] == "care"[:i] + "care"[i + 1 :] for word in others)
        for i in range(4)
    ]
    assert by_position == [9, 2, 8, 4]


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_tier_is_the_words_up_to_its_size(spelling):
    large = whole("large", spelling)
    for tier, limit in TIERS.items():
        assert whole(tier, spelling) == {w: size for w, size in large.items() if size <= limit}


def test_words_are_plain_and_filed_by_length():
    for length in lengths():
        words = sizes(length, "large", "us")
        assert {len(word) for word in words} == {length}
        assert all(word.isascii() and word.isalpha() and word.islower() for word in words)


@pytest.mark.parametrize(
    ("word", "us", "uk"),
    [
        ("cafe", "common", "common"),
        ("color", "common", "large"),
        ("colour", "large", "common"),
        ("grey", "large", "common"),
        ("axe", "large", "common"),
        ("donut", "large", "large"),
    ],
)
def test_spellings_and_variants(word, us, uk):
    assert (least_tier(word, "us"), least_tier(word, "uk")) == (us, uk)


@pytest.mark.parametrize(
    "word", ["app", "bot", "max", "bio", "tech", "loch", "leant", "intro", "maths", "vlogs", "ew"]
)
def test_an_ordinary_word_that_scowl_lacks_is_in_large_only(word):
    assert (least_tier(word, "us"), least_tier(word, "uk")) == ("large", "large")


def test_every_supplementary_word_has_a_definition():
    supplement = [word for word, size in whole("large").items() if size == SUPPLEMENT_SIZE]
    assert len(supplement) > 1000
    assert [word for word in supplement if not define(word)] == []


@pytest.mark.parametrize("entry", ["london", "nasa", "cat's", "café", "khz", "b", "ks", "xiv"])
def test_names_abbreviations_and_letters_are_left_out(entry):
    assert least_tier(entry) is None


@pytest.mark.parametrize("length", [-1, 0, 33, 1000])
def test_a_length_with_no_words(length):
    assert sizes(length, "large", "us") == {}


@pytest.mark.parametrize(("tier", "spelling"), [("huge", "us"), ("common", "au")])
def test_an_unknown_choice_names_the_known_ones(tier, spelling):
    with pytest.raises(InputError, match=r"standard.* large|us or uk"):
        load(tier=tier, spelling=spelling)


def test_labels_are_disjoint_and_in_lower_case():
    assert not labels_of("en").blocked & labels_of("en").sensitive
    assert all(
        word.isalpha() and word.islower()
        for word in labels_of("en").blocked | labels_of("en").sensitive
    )


def test_no_tier_holds_a_blocked_word():
    assert labels_of("en").blocked.isdisjoint(whole("large"))


def test_slurs_and_obscenities_are_blocked_with_their_inflections():
    assert {"fuck", "fucked", "shat", "shittier", "wops", "dagoes", "spiks"} <= labels_of(
        "en"
    ).blocked


@pytest.mark.parametrize("word", ["chink", "chinks", "dyke", "cock", "coon", "raped", "turd"])
def test_sensitive_words_stay_in(word):
    assert word in labels_of("en").sensitive
    assert least_tier(word) is not None


def test_everyday_words_and_false_inflections_have_no_label():
    everyday = "ball bang come hole nuts dead kill black white gay lesbian"
    lookalikes = "spiced spicy spiked japed cocky title titter butter hoes assess heroine shatter"
    assert (labels_of("en").blocked | labels_of("en").sensitive).isdisjoint(
        f"{everyday} {lookalikes}".split()
    )


def test_loading_words_and_labels_imports_nothing_heavy():
    script = (
        "import sys, doublets.bundled; before = set(sys.modules)\n"
        "from doublets.bundled import labels, words\n"
        "words.sizes(4, 'standard', 'us'), labels.labels_of('en')\n"
        "print(*set(sys.modules) - before)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    heavy = {"pathlib", "json", "gzip", "dataclasses", "importlib.resources"}
    assert heavy.isdisjoint(run.stdout.split())
