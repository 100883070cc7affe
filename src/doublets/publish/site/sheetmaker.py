"""The data of the sheet maker, which no other page loads: the stock, clues and levels' ladders.

A stock's file is a word file as lexicon.py writes them, with each word's cost as its rarity. The
clues of the other words are kept apart, since most sheets need none of them.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from doublets.publish.site.assets import stamped
from doublets.publish.site.levels import LEVELS, level_pools
from doublets.publish.site.lexicon import compact_json, packed
from doublets.publish.worksheet.clues import school_clues, with_capitals, with_childs_clues
from doublets.publish.worksheet.guided import LONGEST_ENTRY, MAX_WEEK
from doublets.publish.worksheet.hints import needs_sparse_letters
from doublets.publish.worksheet.stock import Stock
from doublets.puzzles.board import PuzzleWords


class SheetData(NamedTuple):
    """What static/sheets/stock.js is told, and the files that it then loads."""

    facts: Mapping[str, object]
    files: Mapping[str, bytes]


def sheet_data(words: PuzzleWords, lengths: Iterable[int]) -> SheetData:
    """Return the data for some lengths. For bundled English, the stock is from the child tier."""
    child = words.dictionary.for_children()
    stock = Stock(words if child is words.dictionary else PuzzleWords(child))
    ratings = words.answers.ratings
    files = {}
    costs_by_length = {}
    clued = []
    sparse = []
    for length in lengths:
        costs = {word: stock.cost(word) for word in stock.words(length)}
        if costs:
            files[f"{length}.json"] = compact_json(_word_file(stock, costs))
            costs_by_length[length] = costs
        unlisted = [entry for entry in school_clues(words) if len(entry) == length]
        # Unlike a set, this keeps the shelf's order, and so is quick to sort.
        every = dict.fromkeys([*words.accepted.shelves[length], *unlisted])
        other_words = sorted(w for w in every if w not in costs and w not in ratings.labelled)
        other_clues = list(with_childs_clues(stock.lists, other_words, length).items())
        if other_clues:
            files[f"{length}-clues.json"] = compact_json(other_clues)
            clued.append(length)
        sparse += [word for word in [*costs, *other_words] if needs_sparse_letters(word, ratings)]
    files["sparse.json"] = compact_json(sparse)
    # A level has none of the stock's words for older pupils.
    level_costs = {
        length: {word: cost for word, cost in costs.items() if word in stock.answers}
        for length, costs in costs_by_length.items()
    }
    files["levels.json"] = compact_json(level_pools(level_costs))
    folder, content = stamped("sheets", files)
    facts = {
        "folder": folder,
        "stocked": list(costs_by_length),
        "clued": clued,
        "mostWords": MAX_WEEK,
        "withCapitals": sorted(with_capitals(words).items()),
        "longestEntry": LONGEST_ENTRY,
        "levels": {
            name: {"ladders": level.ladders, "allow": level.allow} for name, level in LEVELS.items()
        },
    }
    return SheetData(facts, content)


def _word_file(stock: Stock, costs: Mapping[str, int]) -> object:
    """Return the file of one length's stock, given the cost of each word in order."""
    clues = [stock.clue(word) or "" for word in costs]
    distinct_costs = sorted(set(costs.values()))
    in_stock = 1  # the bit of the file's only set
    return {
        "words": packed(list(costs)),
        "sets": ["stock"],
        "ratings": [(in_stock, cost, 0) for cost in distinct_costs],
        "ratingOf": [distinct_costs.index(cost) for cost in costs.values()],
        "clues": clues if any(clues) else [],
    }
