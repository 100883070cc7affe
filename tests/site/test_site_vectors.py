"""Python writes questions with their answers, and the site's modules must give the same."""

import json
from itertools import product

from doublets.ladders.search import solve
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.letters import capitals, fold, is_word
from doublets.publish.site.lexicon import Lexicon


def as_json(value):
    return json.loads(json.dumps(value))


def test_letters_fold_and_order_alike(in_browser):
    texts = ["FUß", "İZ", "ıI", "ΟΔΟΣ", "οδος", "E\u0301te\u0301", "𐐀𐐨", "ǅ", "ŉa", "ΐ", "ﬁn", "ẞ"]
    texts += [
        "काम",
        "\u093eक",
        "می\u200cخ",
        "a\u200c",
        "can't",
        "3rd",
        "a b",
        "",
        "한글",
        "ｚ",
        "a²",
    ]
    expected = [[fold(t), capitals(fold(t)), is_word(t), len(fold(t))] for t in texts]
    function = """(js, _, t) =>
      [js.fold(t), js.capitals(js.fold(t)), js.isWord(t), js.letters(js.fold(t)).length]"""
    assert in_browser(function, texts) == expected
    assert in_browser("(js, _, all) => all.sort(js.byCodePoint)", [texts]) == [sorted(texts)]


def test_search_agrees(in_browser, case):
    words, length, spellings, chance = case
    graphs = {n: each.graph(length) for n, each in Lexicon(words).dictionaries.items()}
    if "accepted" in graphs:
        graphs["accepted"] = words.board(length).accepted
    questions, expected = [], []
    for _ in range(400):
        name = chance.choice(sorted(graphs))
        graph, (start, end) = graphs[name], chance.choices(spellings, k=2)
        direct = solve(graph, start, end)
        avoid = [w for w in (direct.words[1:-1] if direct else ()) if chance.random() < 0.2]
        ladder = solve(graph, start, end, avoid=avoid)
        questions.append([name, start, end, avoid])
        layers = shortest_layers(graph, start, end, avoid=avoid)
        count = str(count_ladders(graph, start, end, avoid=avoid))
        expected.append([graph.neighbours(start), ladder and [ladder.words, layers[1:], count]])
    function = """(js, graph, [name, start, end, avoid]) => {
      const mask = js.without(graph, graph.mask(name), avoid);
      const layers = js.shortestLayers(graph, start, end, mask);
      const spelt = (numbers) => numbers.map((number) => graph.words[number]);
      return [spelt(graph.neighbours(start, graph.mask(name))), layers &&
        [js.solve(graph, start, end, mask), layers.map(spelt), js.countLadders(graph, layers)]];
    }"""
    assert sum(found is not None and found[2] != "1" for _, found in expected) > 10
    assert in_browser(function, questions, words, length) == as_json(expected)


def test_a_count_beyond_two_to_the_53_is_exact(in_browser, words_in):
    # 25 cubes in a chain. Each lacks one corner, which leaves 18 of its 24 ways through.
    corners = {"".join(corner) for corner in product("ab", repeat=4)} - {"aaab"}
    chain = {("bbbb" * done + corner).ljust(100, "a") for done in range(25) for corner in corners}
    function = """(js, graph, [start, end]) => js.figure(
      js.countLadders(graph, js.shortestLayers(graph, start, end, graph.mask("list"))))"""
    found = in_browser(function, [["a" * 100, "b" * 100]], words_in("\n".join(sorted(chain))), 100)
    assert found == [f"{18**25:,}"]
