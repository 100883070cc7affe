"""The map as the report draws it. tests/publish/maps has its layout."""

import re
from itertools import combinations

import pytest
from publish.report.reading import article, article_html, dictionary_of, ladder_in, parsed
from support import strings

import doublets
from doublets.publish.maps import word_map


@pytest.fixture(scope="module")
def three():
    words = doublets.load()
    graph, page = words.graph(3), article(words, 3)
    found = word_map(graph)
    return page, graph, found, {w: found.dots[d] for w, d in zip(graph, found.dot_of, strict=True)}


def test_the_trace_is_the_diameters_ladder(three):
    page, _, _, spots = three
    numbers = [int(n) for n in re.findall(r"\d+", page.of_class("under")[0].attributes["d"])]
    assert numbers == [n for word in ladder_in(page) for n in spots[word]]


def test_names_stand_at_their_words_and_state_their_links(three):
    page, graph, found, spots = three
    places = {
        place.text.lower(): next(place.all("circle")).attributes for place in page.of_class("place")
    }
    for word, at in places.items():
        x, y = float(at["cx"][:-1]) * found.width / 100, float(at["cy"][:-1]) * found.height / 100
        assert (x, y) == pytest.approx(spots[word], abs=0.1)
    stated = re.findall(
        r"(\w+)\xa0(\d+)", page.of_class("with-map")[0].texts("figcaption")[0].lower()
    )
    ends = {ladder_in(page)[0], ladder_in(page)[-1]}
    assert {word for word, _ in stated} | ends == places.keys()
    assert all(len(graph.neighbours(word)) == int(links) for word, links in stated)
    assert int(stated[0][1]) == max(len(graph.neighbours(word)) for word in graph)
    assert all(spots[a] != spots[b] for a, b in combinations(places, 2))


def test_a_large_graph_has_a_summary_that_says_so():
    # Isolated words, since the two letters of each are the same, and one group of ten.
    words = [2 * chr(0x4E00 + n) for n in range(12_000)] + [
        "a" + b for b in strings("bcdefghijk", 1)
    ]
    html = article_html(dictionary_of(words))
    assert "Each dot stands for about 3 words" in parsed(html).text
    assert len(html.encode()) < 150_000
