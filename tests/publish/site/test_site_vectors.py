"""Python writes questions with their answers, and the site's modules must give the same."""

import json
import random
from itertools import product

import pytest

from doublets.bundled.languages import language_of
from doublets.errors import BudgetError
from doublets.ladders.beam import ladder_to_order
from doublets.ladders.search import solve
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.letters import is_word, respelt
from doublets.publish.site.lexicon import Lexicon


def as_json(value):
    return json.loads(json.dumps(value))


TEXTS = ["FUß", "İZ", "ıI", "KADIN", "I\u0307Z", "ΟΔΟΣ", "οδος", "οδοσ", "ς", "?Σ??", "??Σ", "ẞ"]
TEXTS += ["ταΐζω", "ΚΆΒΟΣ", "ΣΟΣ ΣΟΣ", "E\u0301te\u0301", "𐐀𐐨", "ǅ", "ŉa", "ΐ", "ﬁn", "µ", "ſ"]
TEXTS += ["AÑO", "MÁS", "CŒUR", "Ørn", "Grüße", "Йод", "ёж", "काम", "\u093eक", "می\u200cخ"]
TEXTS += ["a\u200c", "can't", "3rd", "a b", "", "한글", "ｚ", "a²", "x\u0301"]


@pytest.mark.parametrize("code", ["en", "tr", "el", "de", "es", "da", "ru"])
def test_letters_fold_alike(in_browser, code):
    function = """(js, _, [rules, text]) => {
      const { fold, capitals } = js.caseRules(rules);
      return [fold(text), capitals(fold(text)), js.isWord(text), js.letters(fold(text)).length];
    }"""
    for letters in map(language_of(code).letters, (True, False)):
        folded = {text: letters.fold(text) for text in TEXTS}
        expected = [[w, letters.capitals(w), is_word(text), len(w)] for text, w in folded.items()]
        assert in_browser(function, [[letters._asdict(), text] for text in folded]) == expected


def test_words_are_ordered_alike(in_browser):
    assert in_browser("(js, _, all) => all.sort(js.byCodePoint)", [TEXTS]) == [sorted(TEXTS)]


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
      // Python's graph of the accepted words is the game's, which rates them as hints do.
      const best = js.solve(graph, start, end, mask, name === "accepted" ? "hintRarity" : "rarity");
      return [spelt(graph.neighbours(start, graph.mask(name))), layers &&
        [best, layers.map(spelt), js.countLadders(graph, layers)]];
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


# The graph of every word file under some rules, and the modules that the other vectors do without.
RULED = """async ([files, allow, cases]) => {
  const page = document.querySelector("script[type=module]").src;
  const names = ["graph", "search", "rules", "orders"];
  const loading = names.map((name) => import(new URL(`../words/${name}.js`, page)));
  const js = Object.assign({}, ...(await Promise.all(loading)));
  const graph = new js.RuledGraph(files.map((file) => new js.WordGraph(JSON.parse(file))), allow);
  return JSON.parse(cases).map(([name, start, end, avoid, wishes, budget]) => {
    const mask = js.without(graph, graph.mask(name), avoid);
    const layers = js.shortestLayers(graph, start, end, mask);
    const { ladder, proven } = js.ladderToOrder(graph, start, end, mask, wishes, budget);
    const count = layers ? `${js.countLadders(graph, layers)}` : "0";
    return [js.solve(graph, start, end, mask), count, ladder, proven];
  });
}"""


@pytest.fixture
def orders_agree(visit):
    def compared(words, lengths, allow, starts, chance, count):
        lexicon = Lexicon(words)
        graph = lexicon.dictionaries[lexicon.usual].graph(*lengths, allow=allow)
        cases, expected = [], []
        for _ in range(count):
            start, end, *avoid = chance.choice(starts), *chance.sample(graph.words, 2)
            avoid = [word for word in avoid if word != start]
            plain = solve(graph, start, end, avoid=avoid)
            moves = (plain.moves if plain else 3) + chance.choice([0, 1, 1, 2, 3, 6, 12])
            rungs = {
                rung: "".join(chance.choice([c, "?"]) for c in chance.choice(graph.words))
                for rung in chance.sample(range(moves + 2), chance.choice([0, 1, 1, 2]))
            }
            wishes = {"moves": chance.choice([moves, moves, None]), "rungs": rungs}
            budget = chance.choice([1, 100, 3000])
            cases.append([lexicon.usual, start, end, avoid, wishes, budget])
            try:
                found = ladder_to_order(graph, [start, end], **wishes, avoid=avoid, budget=budget)
                ordered = [found.words, found.proven] if found else [None, True]
            except BudgetError:
                ordered = [None, False]
            ways = count_ladders(graph, start, end, avoid=avoid)
            expected.append([plain and plain.words, str(ways), *ordered])
        assert count / 10 < sum(ladder is not None for *_, ladder, _ in expected) < count
        files = [next(lexicon.files(length))[1].decode() for length in lengths]
        found = visit("solver.html").evaluate(RULED, [files, allow, json.dumps(cases)])
        assert found == as_json(expected)

    return compared


def test_orders_agree(orders_agree, case):
    words, length, spellings, chance = case
    orders_agree(words, [length], [], spellings, chance, 60)


@pytest.mark.parametrize("allow", [["anagram"], ["resize"], ["anagram", "resize"]])
def test_the_other_moves_agree(orders_agree, words_in, allow):
    chance = random.Random(str(allow))
    lengths = [2, 3, 4] if "resize" in allow else [4]
    spellings = [respelt("".join(each)) for n in lengths for each in product("aｚ𐐨σ", repeat=n)]
    rows = (f"{word},{chance.choice([10, 30, 50])}\n" for word in chance.sample(spellings, 70))
    orders_agree(words_in("word,score\n" + "".join(rows)), lengths, allow, spellings, chance, 100)
