"""The record: a dictionary's figures as JSON data that is the same bytes on every machine."""

import json
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from doublets.analysis.figures import Analysis
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.rules import rules_named
from doublets.text import counted, listed

FORMAT = 1

Record = dict[str, Any]


def chosen_lengths(dictionary: Dictionary, lengths: Iterable[int] = ()) -> list[int]:
    """Return the lengths asked for in order, or every length. Each must have words."""
    chosen = sorted(set(lengths)) or dictionary.lengths()
    for length in chosen:
        if not dictionary.count(length):
            raise InputError(
                f"{dictionary.name} has no words of {counted(length, 'letter')}. "
                f"Its lengths are {listed(map(str, dictionary.lengths()))}."
            )
    return chosen


def graphs_of(
    dictionary: Dictionary, lengths: Sequence[int], allow: Iterable[str] = ()
) -> Iterator[WordGraph]:
    """Yield a graph for each length that has words or, under resize, one over them all."""
    rules = rules_named(allow)
    for each in [lengths] if "resize" in rules else [[length] for length in lengths]:
        if graph := dictionary.graph(*each, allow=rules):
            yield graph


def make_record(
    dictionary: Dictionary, lengths: Sequence[int], allow: Iterable[str], graphs: Iterable[Analysis]
) -> Record:
    """Return the record of the analyses of `graphs_of(dictionary, lengths, allow)`."""
    settings = {
        "lengths": list(lengths),
        "allow": list(rules_named(allow)),
        "tier": dictionary.tier,
        "spelling": dictionary.spelling,
    }
    return {
        "format": FORMAT,
        "dictionary": {"name": dictionary.name, "sha256": dictionary.sha256},
        "settings": {**settings, **dictionary.settings},
        "graphs": [_entry(analysis) for analysis in graphs],
    }


def _entry(analysis: Analysis) -> Record:
    largest = vars(analysis.largest).copy()
    if largest["mean_distance"] is not None:
        largest["mean_distance"] = round(largest["mean_distance"], 6)
    return {**vars(analysis), "longest": vars(analysis.longest), "largest": largest}


def as_saved(record: Record) -> Record:
    """Return a record as it would be read back: lists for tuples, and strings for keys."""
    saved: Record = json.loads(json.dumps(record))
    return saved
