"""Python writes questions with their answers, and the site's modules must give the same."""

import json
import random
from itertools import product

import pytest

from doublets import load
from doublets.bundled.languages import language_of
from doublets.dictionary.advice import other_spellings
from doublets.errors import BudgetError
from doublets.ladders.answers import answer
from doublets.ladders.beam import ladder_to_order
from doublets.ladders.search import solve
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.letters import is_word, respelt
from doublets.publish.site.lexicon import Lexicon
from doublets.puzzles.board import PuzzleWords
from doublets.rules import ANY_MOVE


def as_json(value):
    return json.loads(json.dumps(value))


TEXTS = ["FUß", "İZ", "ıI", "KADIN", "I\u0307Z", "ΟΔΟΣ", "οδος", "οδοσ", "ς", "?Σ??", "??Σ", "ẞ"]
TEXTS += ["ταΐζω", "ΚΆΒΟΣ", "ΣΟΣ ΣΟΣ", "E\u0301te\u0301", "𐐀𐐨", "ǅ", "ŉa", "ΐ", "ﬁn", "µ", "ſ"]
TEXTS += ["AÑO", "MÁS", "CŒUR", "Ørn", "Grüße", "Йод", "ёж", "काम", "\u093eक", "می\u200cخ"]
TEXTS += ["מלכ", "מלךה", "ך", "מֶלֶכְ", "מַלְכָּה", "קאָפּ", "??כ", "כ?", "שלומ עולמ"]
TEXTS += ["a\u200c", "can't", "3rd", "a b", "", "한글", "ｚ", "a²", "x\u0301"]


@pytest.mark.parametrize("code", ["en", "tr", "el", "de", "es", "fr", "da", "ru"])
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


def with_module(name, body):
    """Return a script that gives what `body`, a function of the module, gives for each case."""
    return f"""async (cases) => {{
      const page = document.querySelector("script[type=module]").src;
      const js = await import(new URL("../{name}.js", page));
      return Promise.all(cases.map((each) => ({body})(js, each)));
    }}"""


def test_moves_agree(visit):
    spellings = [respelt("".join(each)) for n in (1, 2, 3) for each in product("a𐐨σ", repeat=n)]
    pairs = [list(pair) for pair in product(spellings, repeat=2)]
    expected = []
    for pair in pairs:
        move = ANY_MOVE.move(*pair)
        expected.append([move.kind, move.rule, move.new_position] if move else None)
    function = """(js, [before, after]) => {
      const move = js.moveBetween(before, after);
      if (!move) return null;
      return [move.kind, move.rule, move.positions.length === 1 ? move.positions[0] : null];
    }"""
    assert visit("solver.html").evaluate(with_module("words/moves", function), pairs) == expected


def test_the_words_that_differ_only_in_accents_agree(in_browser, words_in):
    words = words_in("côte\ncôté\ncote\ncoté\nłoza\nloża\nsøle\npâte")
    typed = ["cote", "cóte", "loza", "sole", "pâté", "pale"]
    function = """async (js, graph, word) => {
      const { otherSpellings } = await import(new URL("../words/spellings.js", page));
      return otherSpellings(graph, word, graph.mask("list"));
    }"""
    advice = [other_spellings(words.dictionary, word) for word in typed]
    expected = [list(each.fields["words"]) if each else [] for each in advice]
    assert in_browser(function, typed, words, 4) == expected


def question_with_no_ladder(dictionary, spellings, chance):
    """Return a random question that has no ladder, as the solver holds it, and Python's reason."""
    while True:
        start, end, other = chance.sample(spellings, 3)
        near = dictionary.graph(4).neighbours(end)
        avoid = chance.choice([[], [word for word in near if word != start]])
        order = chance.choice(
            [
                {"moves": None, "rungs": {}},
                {"moves": chance.randint(1, 3), "rungs": {}},
                {"moves": None, "rungs": {1: "?" + other[1:]}},
                {"moves": None, "rungs": {2: "qq??"}},
            ]
        )
        reason = answer(dictionary, start, end, avoid=avoid, **order).message
        if reason:
            question = {"start": start, "end": end, "avoid": avoid, "allow": [], **order}
            return question | {"vocabulary": dictionary.tier}, reason


def test_the_reasons_for_no_ladder_agree(visit):
    chance = random.Random("reasons")
    common = load(tier="common")
    graph = common.graph(4)
    lonely = [word for word in graph if len(graph.neighbours(word)) < 2]
    unlisted = ["wald", "zare", "qqqq", "agly", "ezen", "idla"]
    spellings = sorted({*chance.sample(graph.words, 60), *lonely[::4], *unlisted})
    asked = [question_with_no_ladder(common, spellings, chance) for _ in range(400)]
    # The site does not name the rung at fault.
    expected = ["no_such_order" if why.code.startswith("rung_") else why.code for _, why in asked]
    assert set(expected) == {
        *("not_in_tier", "not_in_list", "all_avoided", "isolated", "no_neighbours"),
        *("other_components", "leads_elsewhere", "too_few_moves", "no_fit", "no_such_order"),
    }
    function = """async (js, [question, vocabularies]) => {
      const { graphOf } = await import(new URL("../site.js", page));
      return js.whyNoLadder(await graphOf(4), question, vocabularies).code;
    }"""
    vocabularies = list(Lexicon(PuzzleWords()).dictionaries)
    cases = as_json([[question, vocabularies] for question, _ in asked])
    assert visit("solver.html").evaluate(with_module("words/failures", function), cases) == expected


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
  const names = ["graph", "search", "rules", "beam"];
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
