"""Python writes questions with their answers, and the site's modules must give the same."""

import json
import random
from dataclasses import asdict
from datetime import date, timedelta
from itertools import product

import networkx as nx
import pytest
from puzzle_support import bundled_networks

import doublets
from doublets.ladders.shortest import count_ladders, shortest_layers
from doublets.ladders.solving import solve
from doublets.letters import capitals, fold, is_word
from doublets.publish.site.lexicon import Lexicon
from doublets.puzzles.difficulty import DIFFICULTIES, grade
from doublets.puzzles.game import Game
from doublets.puzzles.words import PuzzleWords

# ｚ (U+FF5A) comes before 𐐨 by code point, and after it in UTF-16. The Devanagari has marks.
ALPHABETS = ["ab", "abc", "aｚ𐐨𐐩", "éeßz", "कमाि", "中文𠀀"]

RUN = """async ([file, cases]) => {
  const page = document.querySelector("script[type=module]").src;
  const names = "words/text words/graph words/search play/game play/measure play/dealer play/dates";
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
    function = """(js, graph, [start, end]) => js.counted(
      js.countLadders(graph, js.shortestLayers(graph, start, end, graph.mask("list"))), "way")"""
    found = in_browser(function, [["a" * 100, "b" * 100]], words_in("\n".join(sorted(chain))), 100)
    assert found == [f"{18**25:,} ways"]


def solvable_pairs(graph, chance, count):
    pairs = (chance.sample(graph.words, 2) for _ in range(20 * count))
    return [pair for pair in pairs if solve(graph, *pair)][:count]


def test_difficulty_agrees(in_browser, case):
    words, length, _, chance = case
    board = words.board(length)
    pairs = solvable_pairs(board.answers, chance, 150)
    graded = [asdict(grade(board, *pair)) for pair in pairs]
    expected = [each | {"ladders": str(each["ladders"])} for each in graded]
    assert pairs
    assert in_browser("(js, g, pair) => js.grade(g, ...pair)", pairs, words, length) == expected


def random_game(words, start, end, spellings, chance):
    """Play at random, and return each action with what came of it."""
    game, actions, results = Game(words, start, end), [], []
    for _ in range(25):
        here = game.ladder[-1]
        near = game.board.accepted.neighbours(here) or [here]
        slips = [here, start, here[1:], here[:-1] + "q", chance.choice(spellings)]
        action = chance.choice(["undo", "hint", "hint", "move", "move", "move", "slip"])
        if action == "hint" and game.state == "playing":
            actions.append(["hint"])
            result = asdict(game.hint())
        elif action == "undo":
            actions.append(["undo"])
            result = game.undo()
        else:
            word = chance.choice(slips if action == "slip" else near)
            actions.append(["play", chance.choice([word, f" {capitals(word)} "])])
            refusal = game.play(actions[-1][1])
            result = refusal and asdict(refusal)
        results.append([result, game.ladder, game.state, game.hints])
    game.give_up()
    review = list(map(asdict, game.review()))
    return actions, [game.par, results, game.state, game.solution(), game.rest(), review]


def test_the_rules_of_the_game_agree(in_browser, case):
    words, length, spellings, chance = case
    pairs = solvable_pairs(words.board(length).accepted, chance, 40)
    games = [random_game(words, *pair, spellings, chance) for pair in pairs]
    function = """(js, graph, [start, end, actions]) => {
      const game = new js.Game(graph, start, end);
      const results = actions.map(([action, word]) =>
        [game[action](word), game.progress.ladder, game.progress.state, game.progress.hints]);
      game.giveUp();
      return [js.parOf(graph, start, end), results, game.progress.state,
        game.solution(), game.rest(), game.review()];
    }"""
    cases = [[*pair, actions] for pair, (actions, _) in zip(pairs, games, strict=True)]
    assert games
    assert in_browser(function, cases, words, length) == as_json([result for _, result in games])


@pytest.mark.parametrize("length", [3, 4, 5])
def test_practice_is_fair_and_as_hard_as_was_asked(in_browser, words, length):
    function = """(js, graph, [difficulty, seed]) =>
      js.deal(graph, difficulty, () => true, () => (seed = seed * 48271 % 2147483647) / 2 ** 31)"""
    asked = [[difficulty, seed * 7919] for difficulty in DIFFICULTIES[:2] for seed in range(1, 30)]
    asked += [["hard", seed * 7919] for seed in range(1, 30) if length > 3]
    common, large = bundled_networks(length)
    dealt = in_browser(function, asked, words, length)
    for (difficulty, _), pair in zip(asked, dealt, strict=True):
        ends = pair["start"], pair["end"]
        assert nx.shortest_path_length(common, *ends) == nx.shortest_path_length(large, *ends) >= 2
        assert grade(words.board(length), *ends).difficulty == difficulty
    assert len({(pair["start"], pair["end"]) for pair in dealt}) > 0.9 * len(dealt)


def test_practice_on_a_large_list_keeps_to_words_that_people_know(in_browser, words, words_in):
    function = """(js, graph, seed) =>
      js.deal(graph, "medium", () => true, () => (seed = seed * 48271 % 2147483647) / 2 ** 31)"""
    own = words_in("\n".join(words.accepted.words(4)))
    known = set(doublets.load().words(4))
    for pair in in_browser(function, [seed * 7919 for seed in range(1, 20)], own, 4):
        assert known.issuperset(own.board(4).solution(pair["start"], pair["end"]))


def test_dates_follow_the_calendar(in_browser):
    days = [date(2026, 12, 1) + timedelta(n) for n in range(0, 1200, 13)] + [date(2028, 2, 29)]
    function = """(js, _, day) =>
      [js.addDays(day, 1), js.daysBetween("2026-12-01", day), js.weekday(day), js.isDate(day)]"""
    expected = [
        [str(day + timedelta(1)), (day - date(2026, 12, 1)).days, day.weekday(), True]
        for day in days
    ]
    assert in_browser(function, list(map(str, days))) == expected
    wrong = ["2027-02-29", "2027-13-01", "2027-1-1", "today", ""]
    assert in_browser("(js, _, text) => js.isDate(text)", wrong) == [False] * len(wrong)
