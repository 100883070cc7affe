"""Python plays games and counts days, and the site's modules must give the same answers."""

import json
from dataclasses import asdict
from datetime import date, timedelta

from puzzle_support import MISSES, MISSES_WORDS, REVIEWS, own_words

import doublets
from doublets.letters import capitals
from doublets.messages.catalogue import catalogue
from doublets.puzzles.game import Game


def solvable_pairs(graph, chance, count):
    pairs = (chance.sample(graph.words, 2) for _ in range(20 * count))
    return [pair for pair in pairs if doublets.solve(graph, *pair)][:count]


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
            del result["move"]  # the site has only one kind
        elif action == "undo":
            actions.append(["undo"])
            result = game.undo()
        else:
            word = chance.choice(slips if action == "slip" else near)
            actions.append(["play", chance.choice([word, f" {capitals(word)} "])])
            refusal = game.play(actions[-1][1])
            result = refusal and {"code": refusal.code, "message": refusal.message}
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
        game.solution(), game.rest(), js.reviewOf(game).map((move) => ({...move, rare:
          [...new Set([move.after, ...move.best.slice(1)])]
            .filter((word) => js.isRare(graph, word)).sort(js.byCodePoint)}))];
    }"""
    cases = [[*pair, actions] for pair, (actions, _) in zip(pairs, games, strict=True)]
    expected = json.loads(json.dumps([result for _, result in games]))
    assert games
    assert in_browser(function, cases, words, length) == expected


def test_both_reviews_give_the_verdicts_of_the_table(in_browser):
    """tests/puzzles/test_game.py holds Python to the same table."""
    function = """(js, graph, [start, ...played]) => {
      const game = new js.Game(graph, start, "abb");
      for (const word of played) game.play(word);
      game.giveUp();
      return js.reviewOf(game).map((move) => [move.verdict, move.bettered]);
    }"""
    for lists, ladder, verdicts in REVIEWS:
        found = in_browser(function, [ladder.split()], own_words(**lists), 3)
        assert found == [list(map(list, verdicts))], ladder


def test_both_reviews_name_the_everyday_way_that_a_move_missed(in_browser):
    function = """(js, graph, [start, ...played]) => {
      const game = new js.Game(graph, start, "bbb");
      for (const word of played) game.play(word);
      game.giveUp();
      return js.reviewOf(game).map((move) => move.missed.join(" "));
    }"""
    ladders = [ladder.split() for ladder, _ in MISSES]
    found = in_browser(function, ladders, own_words(**MISSES_WORDS), 3)
    assert found == [missed for _, missed in MISSES]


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


def test_plurals_and_figures_are_the_catalogues(in_browser):
    counts = [0, 1, 2, 101, 201, 1001, 1234567]
    expected = [catalogue("en").say("moves", count=count) for count in counts]
    assert in_browser("(js, _, count) => js.say('moves', {count})", counts) == expected
