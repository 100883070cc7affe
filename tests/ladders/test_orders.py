"""The search to order, held to a search of every ladder."""

import random
import re
from itertools import pairwise, product

import pytest

import doublets
from doublets.errors import BudgetError
from doublets.ladders.beam import ladder_to_order

AMPLE = 10**9


def fits(word, pattern):
    return re.fullmatch(pattern.replace("?", "."), word)


def every_ladder(near, ladder, end):
    if ladder[-1] == end:
        yield ladder
        return
    for word in near[ladder[-1]]:
        if word not in ladder:
            yield from every_ladder(near, (*ladder, word), end)


def obeys(ladder, stops, moves, rungs, avoid):
    return (
        moves in (None, len(ladder) - 1)
        and [word for word in ladder if word in stops] == stops
        and not set(avoid) & set(ladder)
        and all(k < len(ladder) and fits(ladder[k], pattern) for k, pattern in rungs.items())
    )


def needless(graph, ladder):
    return sum(c in graph.neighbours(a) for a, c in zip(ladder, ladder[2:], strict=False))


def merit(graph, ladder, familiar):
    """Return what ladders are compared by: the lower, the better."""
    offence = sum(map(graph.ratings.offence, ladder[1:]))
    rarity = sum(map(graph.ratings.rarity, ladder[1:]))
    rest = (len(ladder), needless(graph, ladder), offence)
    return (rarity, *rest) if familiar else (*rest, rarity)


def random_orders(seed, folder):
    """Yield a small graph's orders, each with all the ladders that fit it."""
    chance = random.Random(seed)
    allow = chance.choice([(), (), ("anagram",), ("resize",), ("anagram", "resize")])
    lengths = (1, 2, 3) if "resize" in allow else (3,)
    spellings = ["".join(each) for n in lengths for each in product("abc", repeat=n)]
    words = chance.sample(spellings, 10 if allow else 13)
    scores = "".join(f"{word},{chance.choice([10, 40, 50])}\n" for word in words)
    (folder / "words.csv").write_text("word,score\n" + scores)
    (folder / "sensitive.txt").write_text("\n".join(chance.sample(words, 3)))
    listed = doublets.load(folder / "words.csv", sensitive=folder / "sensitive.txt")
    graph = listed.graph(*lengths, allow=allow)
    near = {word: graph.neighbours(word) for word in spellings}
    for _ in range(4):
        start = chance.choice(words * 5 + spellings)
        end, *others = chance.sample([word for word in words if word != start], 5)
        ladders = list(every_ladder(near, (start,), end))
        for _ in range(8):
            stops = [start, *others[: chance.choice([0, 0, 0, 1, 2])], end]
            # The rungs are taken from a real ladder where there is one, so that some orders fit.
            models = [ladders[0], *chance.sample(ladders, 1), words] if ladders else [words]
            model = chance.choice(models)
            rungs = {
                k: "".join(chance.choice([letter, letter, "?"]) for letter in model[k])
                for k in chance.sample(range(len(model)), chance.choice([0, 1, 1, 2]))
            }
            moves = chance.choice([None, len(model) - 1, chance.randrange(11)])
            avoid = chance.choice([[], others[3:]])
            asked = {"moves": moves, "rungs": rungs, "avoid": avoid}
            fitting = [ladder for ladder in ladders if obeys(ladder, stops, **asked)]
            yield graph, stops, asked | {"familiar": chance.random() < 0.2}, fitting


@pytest.mark.parametrize("seed", range(40))
def test_the_ladder_is_the_best_that_fits(seed, tmp_path):
    for graph, stops, asked, fitting in random_orders(seed, tmp_path):
        found = ladder_to_order(graph, stops, **asked, budget=AMPLE)
        if not fitting:
            assert found is None
            continue
        assert found.proven and found.words in fitting
        merits = [merit(graph, ladder, asked["familiar"]) for ladder in fitting]
        assert merit(graph, found.words, asked["familiar"]) == min(merits)


def test_a_small_budget_never_makes_it_say_what_is_false(tmp_path):
    outcomes = set()
    for seed in range(40):
        for graph, stops, asked, fitting in random_orders(seed, tmp_path):
            try:
                found = ladder_to_order(graph, stops, **asked, budget=1)
            except BudgetError:
                outcomes.add("unknown")
                continue
            if found is None:
                assert not fitting
                outcomes.add("none")
                continue
            assert found.words in fitting
            outcomes.add("proven" if found.proven else "unproven")
            if found.proven:
                least = min(merit(graph, each, asked["familiar"])[0] for each in fitting)
                assert merit(graph, found.words, asked["familiar"])[0] == least
    assert outcomes == {"unknown", "none", "proven", "unproven"}


@pytest.fixture(scope="module")
def graph():
    return doublets.load().graph(4)


@pytest.mark.parametrize("moves", [6, 8, 15, 40, 200])
def test_long_ladders_have_no_needless_rung_and_no_labelled_word(graph, moves):
    words = ladder_to_order(graph, ["cold", "warm"], moves=moves).words
    assert (words[0], words[-1], len(set(words))) == ("cold", "warm", moves + 1)
    assert all(after in graph.neighbours(before) for before, after in pairwise(words))
    assert not needless(graph, words) and not any(map(graph.ratings.label, words))


def test_a_long_ladder_spares_the_words_that_its_last_rungs_need(graph):
    ladder = ladder_to_order(graph, ["cows", "coma"], moves=100, rungs={95: "mane"})
    assert ladder.words[95] == "mane"


def test_the_fewest_moves_give_the_plain_answer(graph):
    chance = random.Random(1)
    for pair in (chance.sample(graph.words, 2) for _ in range(40)):
        plain = doublets.solve(graph, *pair)
        assert ladder_to_order(graph, pair, moves=plain.moves if plain else 9) == plain


def test_a_word_is_a_ladder_of_no_moves_to_itself(graph):
    assert ladder_to_order(graph, ["cold", "cold"], moves=0).words == ("cold",)
    assert ladder_to_order(graph, ["cold", "cold"], moves=4) is None


def test_impossible_orders_on_large_graphs_are_proven(graph):
    dead_end = next(
        word
        for word in graph
        if len(graph.neighbours(word)) == 1 and doublets.solve(graph, "cold", word)
    )
    (way_in,) = graph.neighbours(dead_end)
    assert ladder_to_order(graph, ["cold", "warm"], moves=10**12) is None
    assert ladder_to_order(graph, ["cold", "warm"], rungs={10**12: "????"}) is None
    assert ladder_to_order(graph, ["cold", "warm"], rungs={20: dead_end}) is None
    assert ladder_to_order(graph, ["cold", dead_end, "warm"], moves=40) is None
    assert ladder_to_order(graph, ["cold", dead_end], moves=40, rungs={20: way_in}) is None
    assert ladder_to_order(graph, [way_in, dead_end], moves=30) is None
    cube = doublets.WordGraph(map("".join, product("ab", repeat=10)))
    assert ladder_to_order(cube, ["a" * 10, "b" * 10], moves=41) is None
    assert ladder_to_order(cube, ["a" * 10, "b" * 10], moves=40).moves == 40
