"""Chains that are made ahead for each lesson of the bundled orders, so that a site needs no search.

A row of an order's file is a lesson, a seed, and that seed's chains, with commas between words.
"""

from collections.abc import Mapping
from functools import cache

from doublets.dictionary import Dictionary
from doublets.phonics.chains import chains_for
from doublets.phonics.lessons import Lesson, Teaching, teaching_order
from doublets.phonics.steps import Chain
from doublets.phonics.stock import checked_words, stock_of
from doublets.phonics.units import data_rows

SEEDS = ("1", "2", "3")


def teachings(order: str) -> list[Teaching]:
    """Return an order as it stands on the day of each lesson."""
    lessons = teaching_order(order)
    return [Teaching(order, lessons[: at + 1], (each,)) for at, each in enumerate(lessons)]


def ready_chains(order: str, dictionary: Dictionary) -> dict[Lesson, list[list[Chain]]]:
    """Return each lesson that has chains, with its different sets of them.

    A set is made afresh if the house has ruled out one of its words, or added a word to its focus.
    """
    stock = stock_of(dictionary, order)
    added = [stock[word] for word in stock.keys() - checked_words(order).keys()]
    found: dict[Lesson, list[list[Chain]]] = {}
    for teaching in teachings(order):
        (lesson,) = teaching.focus
        has_new_word = any(teaching.allows(each) and teaching.is_new(each) for each in added)
        sets: list[list[Chain]] = []
        for seed in SEEDS:
            stored = _stored(order)[lesson.name, seed]
            if has_new_word or any(word not in stock for words in stored for word in words):
                chains = chains_for(teaching, stock, dictionary, seed)
            else:
                chains = [Chain(each, tuple(stock[w] for w in each), order) for each in stored]
            if chains and chains not in sets:
                sets.append(chains)
        if sets:
            found[lesson] = sets
    return found


@cache
def _stored(order: str) -> Mapping[tuple[str, str], list[tuple[str, ...]]]:
    return {
        (lesson, seed): [tuple(chain.split(",")) for chain in chains]
        for lesson, seed, *chains in data_rows(f"chains-{order}.txt")
    }
