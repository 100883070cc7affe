import random

import pytest
from puzzle_support import MISSES, MISSES_WORDS, REVIEWS, moves, own_words, random_lists
from support import peer_of

from doublets.errors import InputError, UnsatisfiableError
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.game import Game, Hint

WORDS = PuzzleWords()


def played(words, start, end, *ladder):
    game = Game(words, start, end)
    for word in ladder:
        refusal = game.play(word)
        assert refusal is None
    return game


def second_hint(game):
    """Ask for two hints, and return the second, which names the word."""
    game.hint()
    return game.hint()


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
    assert game.undo() is True
    assert game.undo() is False
    assert game.play("bold") is None


def test_hints_come_in_steps_from_where_the_player_stands():
    game = played(WORDS, "cold", "warm", "cord", "card", "ward")
    assert game.hint() == Hint("position", 3)
    assert game.hint() == Hint("word", 3, "warm")
    assert game.hint() == Hint("word", 3, "warm")
    game.undo()
    assert (game.hint(), game.hints) == (Hint("position", 0), 3)


def test_a_hint_prefers_answers_and_offers_a_sensitive_word_only_as_a_last_resort():
    def hinted(words):
        return second_hint(Game(words, "aaa", "abb")).word

    assert hinted(own_words("aaa aba abb", "aab")) == "aba"
    assert hinted(own_words("aaa aab abb caa cca ccb cbb", sensitive=["aab"])) == "caa"
    assert hinted(own_words("aaa aab abb", sensitive=["aab"])) == "aab"


def test_a_shortcut_through_a_sensitive_word_loses_nothing():
    game = played(WORDS, "seal", "snug", "seam", "sham", "shag", "snag", "snug")
    assert game.moves == game.par
    assert [move.lost for move in game.review()] == [0] * 5
    assert not [move for move in game.review() if "shag" in move.best[1:]]


def test_a_hint_keeps_to_answer_words_and_says_when_a_rare_one_keeps_par():
    game = played(WORDS, "lair", "bike", "pair")
    assert game.hint().caveat == "rare_keeps_par"
    assert game.hint().word in WORDS.answers
    assert game.play("parr") is None
    game.give_up()
    assert "parr" in game.review()[-1].rare


def test_a_hint_says_when_it_must_offer_a_rare_word():
    game = Game(own_words("aaa abb", "aab"), "aaa", "abb")
    assert second_hint(game) == Hint("word", 2, "aab", "rare_needed")


def test_a_hint_is_charged_once():
    game = Game(WORDS, "cold", "warm")
    for _ in range(3):
        game.play(second_hint(game).word)
        game.undo()
    assert game.hints == 2


@pytest.mark.parametrize(("lists", "ladder", "verdicts"), REVIEWS)
def test_the_review_gives_the_verdicts_of_the_table(lists, ladder, verdicts):
    start, *rest = ladder.split()
    game = played(own_words(**lists), start, "abb", *rest)
    game.give_up()
    assert [(move.verdict, move.bettered) for move in game.review()] == verdicts


@pytest.mark.parametrize(("ladder", "missed"), MISSES)
def test_the_review_names_the_everyday_way_that_a_move_missed(ladder, missed):
    start, *rest = ladder.split()
    game = played(own_words(**MISSES_WORDS), start, "bbb", *rest)
    game.give_up()
    assert [" ".join(move.missed) for move in game.review()] == missed


def test_the_answer_to_carrolls_pair_has_no_nazi_salute():
    game = Game(WORDS, "head", "tail")
    game.give_up()
    assert "heil" not in game.solution()


def test_a_refusal_says_when_an_accent_was_the_reason():
    game = Game(own_words("tête fête fêté"), "tête", "fêté")
    assert game.play("fete").message.endswith("Ê and E are different letters.")
    assert game.play("zete").message.endswith("Change just one.")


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


@pytest.mark.parametrize("seed", range(60))
def test_hints_finish_any_wander_and_the_losses_add_up(seed):
    answers, accepted = random_lists(seed)
    graph = peer_of(accepted)
    chance = random.Random(seed)
    start = max(answers, key=graph.degree)
    end = max(accepted, key=lambda word: moves(graph, start, word) or 0)
    sensitive = chance.sample(accepted, 6)
    game = Game(own_words(answers, accepted, sensitive=sensitive), start, end)
    for _ in range(5):
        neighbours = sorted(set(graph[game.ladder[-1]]) - {end})
        if neighbours:
            game.play(chance.choice(neighbours))

    def moves_left(words):
        *used, here = game.ladder
        return moves(graph.subgraph({*words, here, end} - set(used)), here, end)

    while moves_left(accepted) is None:
        assert game.hint().kind == "undo"
        game.undo()
    before = game.moves
    everyday = moves_left(set(answers) - set(sensitive))
    while game.state == "playing":
        assert game.play(second_hint(game).word) is None
    if everyday:
        assert game.moves == before + everyday
        assert set(game.ladder[before + 1 : -1]) <= set(answers) - set(sensitive)
    losses = [move.lost for move in game.review()]
    assert min(losses) >= 0
    assert "lost" not in [move.verdict for move in game.review()[before:]]
    assert all(move.best[1] != move.after for move in game.review() if move.bettered)
    assert sum(losses) == game.moves - game.par
