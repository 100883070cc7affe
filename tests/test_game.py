import random

import pytest
from puzzle_support import moves, own_words, random_lists
from support import peer_of

from doublets.errors import InputError, UnsatisfiableError
from doublets.puzzles.game import Game, Hint
from doublets.puzzles.words import PuzzleWords

WORDS = PuzzleWords()


def played(words, start, end, *ladder):
    game = Game(words, start, end)
    assert [game.play(word) for word in ladder] == [None] * len(ladder)
    return game


@pytest.mark.parametrize(
    ("word", "code"),
    [
        ("cords", "wrong_length"),
        ("cord", "no_change"),
        ("cold", "already_used"),
        ("warm", "too_many_changes"),
        ("corx", "not_a_word"),
    ],
)
def test_a_refusal_says_why_and_changes_nothing(word, code):
    game = played(WORDS, "cold", "warm", " CORD ")
    assert game.play(word).code == code
    assert game.ladder == ("cold", "cord")


def test_any_accepted_word_counts():
    game = played(WORDS, "cold", "warm", "cord", "corm", "worm", "warm")
    assert (game.state, game.moves, game.par) == ("won", 4, 4)
    assert game.play("ward").code == "game_over"
    assert not game.undo()


def test_undo_frees_a_word():
    game = played(WORDS, "cold", "warm", "bold")
    assert [game.undo(), game.undo(), game.play("bold")] == [True, False, None]


def test_hints_come_in_steps_from_where_the_player_stands():
    game = played(WORDS, "cold", "warm", "cord", "card", "ward")
    assert [game.hint() for _ in range(3)] == [Hint("position", 3), *[Hint("word", 3, "warm")] * 2]
    game.undo()
    assert (game.hint(), game.hints) == (Hint("position", 0), 3)


def test_a_hint_prefers_answers_and_offers_a_sensitive_word_only_as_a_last_resort():
    def hinted(words):
        game = Game(words, "aaa", "abb")
        return [game.hint() for _ in range(2)][1].word

    assert hinted(own_words("aaa aba abb", "aab")) == "aba"
    assert hinted(own_words("aaa aab abb caa cca ccb cbb", sensitive=["aab"])) == "caa"
    assert hinted(own_words("aaa aab abb", sensitive=["aab"])) == "aab"


def test_a_dead_end():
    game = played(own_words("aaa aab abb caa"), "aaa", "abb", "caa")
    assert (game.hint(), game.hints) == (Hint("undo"), 0)
    game.give_up()
    (move,) = game.review()
    assert (move.lost, move.best, game.rest()) == (None, ("aaa", "aab", "abb"), ())


def test_the_route_is_hidden_until_the_end():
    game = Game(WORDS, "cold", "warm")
    for reveal in (game.solution, game.rest, game.review):
        with pytest.raises(InputError):
            reveal()
    game.give_up()
    assert len(game.solution()) == 5


def test_pairs_that_cannot_be_played():
    with pytest.raises(UnsatisfiableError, match="ZZZZ"):
        Game(WORDS, "cold", "zzzz")
    with pytest.raises(InputError):
        Game(WORDS, "cold", "COLD")


@pytest.mark.parametrize("seed", range(40))
def test_hints_finish_any_wander_by_a_shortest_way_and_the_losses_add_up(seed):
    answers, accepted = random_lists(seed)
    graph, chance = peer_of(accepted), random.Random(seed)
    start = max(answers, key=graph.degree)
    end = max(accepted, key=lambda word: moves(graph, start, word) or 0)
    game = Game(own_words(answers, accepted), start, end)
    for _ in range(5):
        game.play(chance.choice(sorted(set(graph[game.ladder[-1]]) - {end}) or [start]))

    def moves_left():
        *used, here = game.ladder
        return moves(graph.subgraph(set(graph) - set(used)), here, end)

    while moves_left() is None:
        assert game.hint().kind == "undo"
        game.undo()
    for _ in range(moves_left()):
        game.hint()
        assert game.play(game.hint().word) is None
    assert game.state == "won"
    assert sum(move.lost for move in game.review()) == game.moves - game.par
