"""The record: a dictionary's figures as JSON data that is the same bytes on every machine."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from doublets.analysis.figures import Analysis
from doublets.arguments import checked_lengths
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import WordChoice
from doublets.dictionary.spoken import SpokenDictionary
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.rules import Rule, rule_for

FORMAT = 1

Record = dict[str, Any]


def chosen_lengths(dictionary: Dictionary, lengths: Iterable[int] = ()) -> list[int]:
    """Return the lengths asked for in order, or every length. Each must have words."""
    chosen = checked_lengths(lengths) or dictionary.lengths()
    for length in chosen:
        if not dictionary.count(length):
            known = dictionary.lengths()
            code = "no_such_sound_count" if dictionary.by_sound else "no_such_length"
            raise InputError(code, name=dictionary.name, length=length, lengths=known)
    return chosen


def graphs_of(
    dictionary: Dictionary, lengths: Sequence[int], allow: Iterable[str] = ()
) -> Iterator[WordGraph]:
    """Yield a graph for each length that has words or, under resize, one over them all."""
    rule = rule_for(allow)
    for each in _lengths_by_graph(lengths, rule):
        if graph := dictionary.graph(*each, allow=rule.allow):
            yield graph


def paired_graphs(
    old: Dictionary, new: Dictionary, lengths: Iterable[int] = (), allow: Iterable[str] = ()
) -> Iterator[tuple[WordGraph, WordGraph]]:
    """Yield both dictionaries' graphs for each length asked for, or each that either has."""
    rule = rule_for(allow)
    known = sorted({*old.lengths(), *new.lengths()})
    chosen = checked_lengths(lengths) or known
    for length in chosen:
        if length not in known:
            raise InputError("length_in_neither", length=length, lengths=known)
    for each in _lengths_by_graph(chosen, rule):
        yield old.graph(*each, allow=rule.allow), new.graph(*each, allow=rule.allow)


def make_record(
    dictionary: Dictionary, lengths: Sequence[int], allow: Iterable[str], graphs: Iterable[Analysis]
) -> Record:
    """Return the record of the analyses of `graphs_of(dictionary, lengths, allow)`.

    It is for writing as JSON, which makes no difference between its tuples and its lists.
    """
    settings = {
        "lengths": list(lengths),
        "allow": list(rule_for(allow).allow),
        "tier": None,
        "spelling": None,
        # A list's own file is left out, since the dictionary's name gives it.
        **dictionary.choice.without("path").to_dict(),
    }
    record = {
        "format": FORMAT,
        "dictionary": dictionary.to_dict(),
        "settings": settings,
        "graphs": [analysis.to_json_data() for analysis in graphs],
    }
    if isinstance(dictionary, SpokenDictionary):
        record["sounds"] = dictionary.inventory()
        record["words_without_sounds"] = list(dictionary.words_without_sounds)
    return record


def choice_in(record: Record) -> WordChoice:
    """Return the choice of words that a record was made with, less the path of any list."""
    settings = record["settings"]
    options = {name: settings[name] for name in settings if name not in ("lengths", "allow")}
    return WordChoice.from_dict(options)


def _lengths_by_graph(lengths: Sequence[int], rule: Rule) -> list[Sequence[int]]:
    """Return the lengths of each graph: all of them together if the rule joins them."""
    if rule.resizes:
        return [lengths]
    return [[length] for length in lengths]
