"""What a report says, against the record and NetworkX."""

import re
from itertools import pairwise
from math import comb

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from publish.report.reading import (
    article,
    article_html,
    counts,
    dictionary_of,
    featured_text,
    ladder_in,
    number,
    parsed,
    rows,
    written,
)
from support import chain, diamonds, differing, peer_of, strings

import doublets
from doublets.analysis.record import make_record
from doublets.bundled.labels import labels_of
from doublets.publish.report import article_css
from doublets.results import plain

NASTY = '<script>x</script> *a* _b_ [c](d) `e` | &amp; "f" {{ 7 }} ~~g~~ www.example.com #'


@pytest.fixture(scope="module")
def bundled():
    return doublets.load()


@pytest.fixture(scope="module")
def four(bundled):
    return article(bundled, 4)


@pytest.fixture(scope="module")
def record(bundled):
    return plain(make_record(bundled, [4], [], [doublets.analyze(bundled.graph(4))]))


def test_the_tables_hold_the_records_figures(four, record):
    (graph,) = record["graphs"]
    largest, words = graph["largest"], graph["words"]
    assert four.of_class("key-figures")[0].texts("dd") == [
        f"{words:,}",
        f"{graph['links']:,}",
        f"{largest['words'] / words:.1%}",
        f"{graph['isolated']:,}",
    ]
    assert list(counts(four.table("Links by position")).values()) == graph["links_by_position"]
    assert counts(four.table("Pairs by distance")) == largest["distance_counts"]
    detours = counts(four.table("Pairs by detour"))
    assert list(detours.values()) == list(largest["detour_counts"].values())
    assert [[a.lower(), b.lower()] for a, b in four.table("Every pair")] == largest[
        "diameter_pairs"
    ]
    assert [[w.lower(), number(n)] for w, n, _ in four.table("The leading hubs")] == graph["hubs"]
    bridges = four.table("The leading bridge words")
    assert [[w.lower(), number(n)] for w, _, n in bridges] == largest["bridge_cuts"]
    islands = [cell.lower().split(", ") for cell, _ in four.table("The 8 biggest islands")]
    assert islands == graph["islands"][:8]
    assert sum(counts(four.table("Islands by size")).values()) == len(graph["islands"])
    bands = [range(1), range(1, 4), range(4, 8), range(8, 12), range(12, 200)]
    degrees = [sum(graph["degree_counts"].get(str(d), 0) for d in band) for band in bands]
    assert list(counts(four.table("Words by degree")).values()) == degrees
    assert four.table("The graph of each vocabulary")[-1][1:3] == [
        f"{words:,}",
        f"{graph['links']:,}",
    ]


def test_the_sentences_hold_the_records_figures(four, record):
    largest = record["graphs"][0]["largest"]
    for phrase in (
        f"{largest['pairs']:,} connected pairs of the largest component",
        f"mean distance is {largest['mean_distance']:.2f} moves",
        f"median is {largest['median_distance']}.",
        f"= {2 * largest['radius']} moves",
        f"The centre: {', '.join(largest['centre']).upper()}.",
        f"the largest component has {len(largest['bridge_words'])}.",
        record["dictionary"]["sha256"],
    ):
        assert phrase in four.text


def test_the_headline_holds_the_records_figures(four, record):
    (graph,) = record["graphs"]
    largest = graph["largest"]
    joined = f"{largest['words'] / graph['words']:.1%} of the four-letter words reach each other"
    assert four.texts("h1") == [f"{joined}, typically in {largest['median_distance']} moves"]


@pytest.mark.parametrize(
    ("words", "headline"),
    [
        ("cat", "One word makes no ladder"),
        ("cat dog", "No two of these 2 words are one move apart"),
        ("at cat", "No two of these 2 words are one move apart"),
        ("cat cot", "The two three-letter words are one move from each other"),
        ("cat cot cut", "All 3 of the three-letter words are one move from each other"),
        ("cat cot elf", "66.7% of the three-letter words are one move from each other"),
        ("cat cot dot", "All 3 of the three-letter words reach each other, typically in 1 move"),
        ("cat cot elf elk", "No three-letter word here can reach more than 1 other"),
        # Of several lengths, the headline is about the best linked.
        ("at ox up we cold cord", "The two four-letter words are one move from each other"),
    ],
)
def test_the_headline_is_true_of_a_tiny_list(words, headline):
    assert article(dictionary_of(words.split())).texts("h1") == [headline]


def test_the_headline_names_no_length_when_a_move_may_change_it():
    page = article(dictionary_of(["a", "at", "cat", "cart", "carts"]), allow=["resize"])
    assert page.texts("h1") == ["All 5 of the words reach each other, typically in 2 moves"]


def test_the_diameters_ladder_is_one(four, bundled, record):
    words, largest = ladder_in(four), record["graphs"][0]["largest"]
    assert [words[0], words[-1]] in largest["diameter_pairs"]
    assert len(words) == largest["diameter"] + 1
    assert all(b in bundled and differing(a, b) == 1 for a, b in pairwise(words))


def test_bars_are_drawn_to_scale(four):
    (figure,) = (f for f in four.all("figure") if "Pairs by distance" in f.texts("caption"))
    heights = [float(bar.attributes["height"]) for bar in figure.of_class("bar")]
    pairs = list(counts(figure.table("Pairs")).values())
    assert heights == pytest.approx([max(heights) * n / max(pairs) for n in pairs], abs=0.02)


def test_every_picture_has_a_table(four):
    figures = [
        figure
        for figure in four.all("figure")
        if any(figure.all("svg")) and not figure.of_class("map")
    ]
    assert len(figures) == 11
    assert all(any(figure.all("table")) for figure in figures)


def test_the_article_suits_a_strict_content_security_policy(bundled):
    html, css = article_html(bundled, 3, 4), article_css()
    page = parsed(html)
    assert len(page.texts("h1")) == 1
    assert not any(page.all("style", "script"))
    assert not any("style" in node.attributes for node in page.all())
    assert not re.search(r"https?:|url\(|@import", html + css)
    ids = [node.attributes["id"] for node in page.all() if "id" in node.attributes]
    assert len(ids) == len(set(ids))
    assert {link.attributes["href"][1:] for link in page.all("a")} <= set(ids)


def test_markdown_has_the_same_tables(bundled, four, tmp_path):
    page = written(bundled, tmp_path / "page.md", lengths=[4])
    assert list(map(rows, page.all("table")))[1:] == list(map(rows, four.all("table")))
    assert page.texts("h2") == [text for text in four.texts("h2") if not text.startswith("Map")]


def test_with_no_length_all_are_compared_and_the_richest_told(bundled):
    page = article(bundled, word="Cat")
    table = page.table("The graph of each length")
    assert {int(row[0]): number(row[1]) for row in table} == {
        length: bundled.count(length) for length in bundled.lengths()
    }
    told = [chapter.texts("h2")[0] for chapter in page.of_class("chapter")]
    assert told == [f"{n}-letter words" for n in ("Three", "Four", "Five", "Six")]
    assert page.table("The neighbours of CAT")[1][1:] == ["COT, CUT", "2"]


def test_other_rules_are_counted_by_kind():
    page = article(dictionary_of(["at", "cat", "act", "cot", "cut"]), allow=["resize", "anagram"])
    assert list(counts(page.table("Links by kind")).values()) == [3, 1, 2]
    assert "Pairs by detour" not in page.texts("caption")


@pytest.mark.parametrize("name", ["page.html", "page.md"])
def test_users_text_stays_text(tmp_path, name):
    dictionary = dictionary_of(["cat", "cot"], name=NASTY, definitions={"cat": NASTY})
    page = written(dictionary, tmp_path / name, title=NASTY + "\n\x02", licence=NASTY)
    assert page.texts("h1") == [NASTY + r" \x02"]
    assert page.text.count(NASTY) >= 6
    assert not any(page.all("script", "em", "s"))
    assert all(link.attributes["href"].startswith("#") for link in page.all("a"))


def test_offensive_words_are_not_featured_where_there_is_a_choice(four):
    assert not {word.upper() for word in labels_of("en").sensitive} & featured_text(four)


def test_the_decent_one_of_the_longest_ladders_is_shown():
    words = ["aax", "aay", "aby", "bby", "abz"]
    assert ladder_in(article(doublets.load(words)))[-1] == "abz"
    assert "ABZ" not in featured_text(article(doublets.load(words, sensitive=["abz"])))


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        (None, "aaa baa bba bbb cbb"),
        ({"baa", "bbb"}, "aaa aba bba bbb cbb"),  # the same pair by another way
        ({"bba", "cbb"}, "aaa baa bba bbb dbb"),  # another pair, as far apart
        ({"aaa", "bbb"}, "aaa ··· ··· bbb cbb"),  # no choice
    ],
)
def test_the_longest_ladder_has_blank_rungs_only_if_it_must(day, expected):
    scores = {"aaa": 9, "baa": 9, "aba": 5, "bba": 9, "bbb": 9, "cbb": 9, "dbb": 5}
    page = article(
        dictionary_of(scores, scores), spoils=lambda words: bool(day) and day <= {*words}
    )
    assert ladder_in(page) == expected.split()


def test_the_medians_label_points_to_its_bar():
    page = article(doublets.load(tier="common"), 6)
    (figure,) = (f for f in page.all("figure") if "Pairs by distance" in f.texts("caption"))
    (bar,), (line,) = (
        [n.attributes for n in figure.of_class(name)] for name in ("marked", "pointer")
    )
    (label,) = (text.attributes for text in figure.all("text") if text.text == "median")
    assert float(line["x1"][:-1]) == pytest.approx(
        float(bar["x"][:-1]) + float(bar["width"][:-1]) / 2, abs=0.02
    )
    assert (line["x1"], line["y2"]) == (label["x"], bar["y"])
    assert 0 < float(line["y1"]) - float(label["y"]) < 6


def test_a_long_chain_and_a_huge_group_make_small_pages():
    letters = [chr(0x4E00 + n) for n in range(2000)]
    for words, pairs in ((chain(500), 124_750), (letters, 1_999_000)):
        html = article_html(dictionary_of(words))
        assert len(html.encode()) < 90_000
        assert sum(counts(parsed(html).table("Pairs by distance")).values()) == pairs
    assert len(ladder_in(article(dictionary_of(chain(500))))) == 500


def test_a_huge_component_says_that_its_carriers_are_skipped(tmp_path):
    words = strings("abcdefghijkl", 4)
    page = written(dictionary_of(words), tmp_path / "page.md")
    assert "at most 20,000 words" in page.text
    assert "This one has 20,736." in page.text


def test_a_graph_with_too_many_ladders_to_count_still_has_a_report(tmp_path):
    page = written(dictionary_of(diamonds(1100)), tmp_path / "page.md")
    assert "Carriers: The busiest words are left out of this report" in page.texts("h2")


def test_the_radius_is_claimed_only_of_the_largest_component():
    # CAT and COT are one move from all of their island, which beats the chain's radius.
    page = article(dictionary_of(["cat", "cot", "elf", "elk", "ilk", "ink", "inn"]))
    assert "no word of the component does better" in page.text


def test_distances_are_claimed_only_of_the_largest_component():
    # Most pairs have no ladder, so nothing is true of "the typical pair".
    page = article(dictionary_of(["cat", "cot", "elf", "ink", "sun", "owl"]))
    claims = [text for text in page.texts("h2") if text.startswith(("Distances", "Detours"))]
    assert len(claims) == 2
    assert all("largest component" in claim for claim in claims)


def test_a_kind_of_move_with_no_link_makes_none():
    page = article(dictionary_of(["cat", "act"]), allow=["anagram"])
    assert "Moves: Changing one letter makes none of the links" in page.texts("h2")


def test_words_are_in_their_own_languages_capitals():
    page = article(doublets.load(["dil", "dal", "kil", "kıl"], language="tr"), word="KİL")
    assert [row[1] for row in page.table("The neighbours of KİL")] == ["DİL", "KIL"]


def test_a_list_with_no_links_says_so():
    page = article(dictionary_of(["cat", "dog"]))
    assert "Components: No two words are linked" in page.texts("h2")
    assert not any(page.all("svg"))


@settings(max_examples=60)
@given(
    st.dictionaries(st.text("abc", min_size=1, max_size=4), st.integers(1, 4), min_size=1),
    st.sets(st.sampled_from(["anagram", "resize"])),
)
def test_any_small_list_reads_as_english(scores, allow):
    text = " ".join(
        article(dictionary_of(scores, scores), allow=allow).texts("h1", "h2", "h3", "p")
    )
    assert not re.search(r"\b(None|nan)\b|  |\x02| [,.]|\.\.", text)
    assert not re.search(r"(?<![\d,.])1 (other )?(words|links|moves|pairs|islands|letters)", text)
    assert not re.search(r"(?<![\d,.])[02-9] (word|link|move|pair|island)\b", text)


@settings(max_examples=60)
@given(st.sets(st.text("abc", min_size=3, max_size=3), min_size=4))
def test_headlines_agree_with_networkx(words):
    peer = peer_of(words)
    if not peer.size():
        return
    largest = peer.subgraph(max(nx.connected_components(peer), key=len))
    text = "\n".join(article(dictionary_of(words)).texts("h2")).lower()
    start, end, moves = re.search(r"from (\w+) to (\w+) takes (\d+)", text).groups()
    assert nx.shortest_path_length(largest, start, end) == nx.diameter(largest) == int(moves)
    moves, word = re.search(r"within (\d+) moves? of (\w+)", text).groups()
    assert nx.eccentricity(largest, word) == nx.radius(largest) == int(moves)
    word, degree = re.search(r"(\w+) is one move from (\d+)", text).groups()
    assert peer.degree[word] == int(degree)
    between = nx.betweenness_centrality(largest, normalized=False)
    if any(between.values()):
        word, part = re.search(r"(\w+) carries ([\d.]+)%", text).groups()
        assert between[word] == pytest.approx(max(between.values()))
        assert float(part) == pytest.approx(100 * between[word] / comb(len(largest), 2), abs=0.051)
    else:
        assert "no word lies between" in text
    if nx.is_biconnected(largest):
        assert "no one word holds" in text
    else:
        word, lost = re.search(r"without (\w+), (\d+) words? would", text).groups()
        pieces = sorted(map(len, nx.connected_components(largest.subgraph({*largest} - {word}))))
        assert sum(pieces[:-1]) == int(lost)
