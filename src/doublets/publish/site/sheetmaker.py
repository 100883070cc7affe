"""The data of the sheet maker, which no other page loads: the stock of each length, and clues.

A stock's file is a word file as lexicon.py writes them, with each word's cost as its rarity. The
clues of the other answer words are kept apart, since most sheets need none of them.
"""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from doublets.publish.site.assets import stamped
from doublets.publish.site.lexicon import compact_json, packed
from doublets.publish.worksheet.guided import MAX_WEEK
from doublets.publish.worksheet.stock import Stock
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clues import clue_for


class SheetData(NamedTuple):
    """What static/sheets/stock.js is told, and the files that it then loads."""

    facts: Mapping[str, object]
    files: Mapping[str, bytes]


def sheet_data(words: PuzzleWords, lengths: Iterable[int]) -> SheetData:
    """Return the data for some lengths. A site of bundled English joins with the child tier."""
    child = words.dictionary.for_children()
    stock = Stock(words if child is words.dictionary else PuzzleWords(child))
    files, stocked, clued = {}, [], []
    for length in lengths:
        if listed := stock.words(length):
            files[f"{length}.json"] = compact_json(_word_file(stock, listed))
            stocked.append(length)
        others = sorted(set(words.answers.shelves[length]).difference(listed))
        unlabelled = (word for word in others if not words.answers.ratings.label(word))
        if clues := [(word, clue) for word in unlabelled if (clue := clue_for(words, word))]:
            files[f"{length}-clues.json"] = compact_json(clues)
            clued.append(length)
    folder, content = stamped("sheets", files)
    facts = {"folder": folder, "stocked": stocked, "clued": clued, "mostWords": MAX_WEEK}
    return SheetData(facts, content)


def _word_file(stock: Stock, listed: list[str]) -> object:
    costs, clues = list(map(stock.cost, listed)), [clue_for(stock.lists, w) or "" for w in listed]
    kinds = sorted(set(costs))
    return {
        "words": packed(listed),
        "sets": ["stock"],
        "ratings": [(1, cost, 0) for cost in kinds],
        "ratingOf": list(map(kinds.index, costs)),
        "clues": clues if any(clues) else [],
    }
