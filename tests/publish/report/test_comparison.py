"""What the article on two dictionaries says, against NetworkX."""

import re
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from publish.report.reading import counts, dictionary_of, number, read
from support import pairs_by_distance, peer_of

import doublets
from doublets.bundled.labels import labels_of
from doublets.publish.report import write_comparison

WORDS = st.sets(st.text("abc", min_size=3, max_size=3), min_size=1)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("pages")


def compared(path, old, new, **options):
    old, new = dictionary_of(old, name="old.txt"), dictionary_of(new, name="new.txt")
    lengths = sorted({*old.lengths(), *new.lengths()})
    found = [doublets.compare(old.graph(n), new.graph(n)) for n in lengths]
    write_comparison(old, new, found, path, **options)
    return read(path)


@settings(max_examples=40)
@given(WORDS, WORDS, WORDS)
def test_the_article_agrees_with_networkx(folder, shared, lost, gained):
    old, new = shared | lost, shared | gained
    page = compared(folder / "page.html", old, new)
    before, after = (
        {pair: n for pair, n in pairs_by_distance(peer_of(side)).items() if {*pair} <= old & new}
        for side in (old, new)
    )
    kinds = Counter(Joined=len(after.keys() - before), Parted=len(before.keys() - after))
    change = {pair: after[pair] - before[pair] for pair in before.keys() & after}
    kinds["Shorter"] = sum(moves < 0 for moves in change.values())
    kinds["Longer"] = sum(moves > 0 for moves in change.values())
    kinds["Same"] = sum(moves == 0 for moves in change.values())
    assert page.of_class("key-figures")[0].texts("dd")[:2] == [
        str(len(new - old)),
        str(len(old - new)),
    ]
    if before or after:
        assert +Counter(counts(page.table("Pairs by change"))) == +kinds
    if before and after and before != after:
        for column, side in enumerate((before, after), 1):
            drawn = {int(row[0]): number(row[column]) for row in page.table("Pairs by distance")}
            assert +Counter(drawn) == Counter(side.values())
    headlines = "\n".join(page.texts("h2")).lower()
    for verb, most in (
        ("falls", min([0, *change.values()])),
        ("rises", max([0, *change.values()])),
    ):
        claim = re.search(rf"(\w+) to (\w+) {verb} from (\d+) moves? to (\d+)", headlines)
        assert bool(claim) == bool(most)
        if claim:
            pair = tuple(sorted(claim.group(1, 2)))
            assert (before[pair], after[pair], change[pair]) == (int(claim[3]), int(claim[4]), most)
    text = " ".join(page.texts("h1", "h2", "p"))
    assert not re.search(r"\b(None|nan)\b|  |\x02| [,.]|(?<![\d,.])1 (words|moves|pairs)", text)


@pytest.mark.parametrize("name", ["page.html", "page.md"])
def test_a_length_that_one_side_lacks_has_its_row(folder, name):
    page = compared(
        folder / name, ["cat", "dog", "at"], ["cat", "cot", "cog", "dog", "cold"], title="<i>*A*"
    )
    assert [row[:3] + row[-2:] for row in page.table("The change at each length")] == [
        ["2", "0", "1", "0", "0"],
        ["3", "2", "0", "1", "0"],
        ["4", "1", "0", "0", "0"],
    ]
    assert page.texts("h1") == ["<i>*A*"]


@pytest.mark.parametrize("name", ["page.html", "page.md"])
def test_a_veiled_short_cut_is_masked_and_has_a_way_round(folder, name):
    word = min(word for word in labels_of("en").veiled if len(word) == 4)
    old = [pair + word[2:] for pair in ("ж" + word[1], "жю", "яю", "яя", word[0] + "я")]
    page = compared(folder / name, old, [*old, word])
    assert word not in (folder / name).read_text(encoding="utf-8").lower()
    assert "falls from 4 moves to 2" in page.text
    assert "In the new dictionary, with no masked word: 4 moves" in page.text
    assert word.upper() in compared(folder / name, old, [*old, word], unveil=True).text


@pytest.mark.parametrize(
    "wrong",
    [
        {"old": "common"},
        {"comparisons": None},
        {"comparisons": [3]},
        {"comparisons": []},
        {"lengths": 3},
    ],
)
def test_a_wrong_argument_is_an_input_error(folder, wrong):
    words = dictionary_of(["cat"])
    given = {
        "old": words,
        "new": words,
        "comparisons": [doublets.compare(words.graph(3), words.graph(3))],
    }
    with pytest.raises(doublets.InputError):
        write_comparison(path=folder / "page.md", **given | wrong)
