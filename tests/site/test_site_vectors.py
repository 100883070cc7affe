"""Python writes questions with their answers, and the site's modules must give the same."""

import json
import random
from itertools import product

import pytest

import doublets
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.ladders.solving import solve
from doublets.letters import capitals, fold, is_word
from doublets.publish.site.lexicon import Lexicon
from doublets.puzzles.words import PuzzleWords

# ｚ (U+FF5A) comes before 𐐨 by code point, and after it in UTF-16. The Devanagari has marks.
ALPHABETS = ["ab", "abc", "aｚ𐐨𐐩", "éeßz", "कमाि", "中文𠀀"]

RUN = """async ([file, cases]) => {
  const page = document.querySelector("script[type=module]").src;
  const names = "words/text words/graph words/search say";
  const loading = names.split(" ").map((name) => import(new URL(`../${name}.js`, page)));
  const js = Object.assign({}, ...(await Promise.all(loading)));
  const graph = file && new js.WordGraph(JSON.parse(file));
  const answers = JSON.parse(cases).map((each) => (BODY)(js, graph, each));
  return JSON.stringify(answers, (_, value) => (typeof value === "bigint" ? `${value}` : value));
}"""


@pytest.fixture(scope="module")
def in_browser(browser, english):
    page = browser.new_page()
    page.goto(english.url + "solver.html")

    def answers(function, cases, words=None, length=None):
        file = words and next(Lexicon(words).files(length))[1].decode()
        return json.loads(page.evaluate(RUN.replace("BODY", function), [file, json.dumps(cases)]))

    yield answers
    page.close()


def as_json(value):
    return json.loads(json.dumps(value))


@pytest.fixture(scope="module", params=[*ALPHABETS, "labelled", "bundled"])
def case(request, tmp_path_factory, words):
    """Return puzzle words, a length, strings to ask about (not all listed), and a generator."""
    chance = random.Random(request.param)
    if request.param == "bundled":
        return words, 4, [*words.answers.words(4), *words.accepted.words(4)[::9], "zare"], chance
    if request.param == "labelled":
        spellings = list(map("".join, product("sfcd", "hui", "icn", "tk")))
    else:
        length = {2: 7, 3: 4, 4: 4}[len(request.param)]
        spellings = list(filter(is_word, map("".join, product(request.param, repeat=length))))
    folder = tmp_path_factory.mktemp("vectors")
    accepted = chance.sample(spellings, len(spellings) * 3 // 5)
    answers = accepted[: len(accepted) * 2 // 3]
    lists = {
        "answers": ["word,score", *(f"{word},{chance.choice([10, 30, 50])}" for word in answers)],
        "accepted": accepted,
        "sensitive": chance.sample(accepted, len(accepted) // 5),
    }
    for name, lines in lists.items():
        (folder / name).write_text("\n".join(lines), encoding="utf-8")
    own = doublets.load(folder / "answers", sensitive=folder / "sensitive")
    assert own.words() == sorted(answers)
    if request.param == "labelled":
        assert "blocked" in map(own.ratings.label, accepted)
    return PuzzleWords(own, folder / "accepted"), len(spellings[0]), spellings, chance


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
    graphs = {n: v.dictionary.graph(length) for n, v in Lexicon(words).vocabularies.items()}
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
