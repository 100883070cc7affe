"""Whether a saved record still holds: reading it, and naming each figure that has changed."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import fields
from functools import partial
from typing import Any, NamedTuple

from doublets.analysis.figures import EXTRAS, Analysis, Largest, Longest
from doublets.analysis.headlines import HEADLINES, FigureChange, headlines
from doublets.analysis.measures import MAX_LEXICONS, analyze
from doublets.analysis.record import FORMAT, Record, choice_in, graphs_of
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import HOUSE_CHANGES, WordChoice
from doublets.dictionary.tiers import WITH_CHANGES
from doublets.errors import InputError
from doublets.files import Target, read_file
from doublets.messages.reasons import Reason
from doublets.results import plain
from doublets.rules import ANY_MOVE

MAX_RECORD_BYTES = 256 << 20


class Drift(NamedTuple):
    """How a record differs from its dictionary today. It still holds if `changes` is empty."""

    headlines: dict[str, list[FigureChange]]  # those that changed, under each graph's title
    changes: list[FigureChange]  # every figure that changed, by its place in the record
    notes: list[Reason]

    @property
    def details(self) -> list[FigureChange]:
        """The changes that the headlines do not give in full."""
        return [
            change
            for change in self.changes
            if _name_within_graph(change) not in HEADLINES or isinstance(change.new, list)
        ]

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data: what `analyze --check --json` prints."""
        found = {"current": not self.changes, "headlines": self.headlines, "changes": self.changes}
        return dict(plain(found))


def read_record(path: Target) -> Record:
    """Return a saved record, having refused one that is damaged or of a newer format."""
    data = read_file(path, MAX_RECORD_BYTES)
    try:
        record: Record = json.loads(data)
        problem = _damage(record)
    except (ValueError, RecursionError) as error:
        problem = Reason("record_not_json", cause=str(error))
    if problem:
        raise InputError("record_unusable", name=os.fspath(path), cause=problem)
    return record


def choice_to_check(saved: Record, given: WordChoice, house: WordChoice) -> WordChoice:
    """Return the words to check a record against.

    The record's settings are used, under any that are `given`. A given tier, spelling, language or
    choice of accents must agree with the record's. The record has only the names of its files, so
    the files themselves are those given, and those of the `house` file.
    """
    recorded = choice_in(saved).without(*HOUSE_CHANGES)
    if given.path is not None:
        recorded = recorded.without("tier")
    elif recorded.tier is None and house.path is None:
        raise InputError("record_of_own_list")
    for name in ("tier", "spelling", "ignore_accents", "by_sound"):
        if name in given.chosen() and getattr(given, name) != getattr(recorded, name):
            raise InputError("record_differs", name=name)
    # With no language named, the bundled words are English. A list may be told its own, since
    # some cannot be read without it.
    language = recorded.language or ("en" if recorded.tier else None)
    if language and given.language not in (None, language):
        raise InputError("record_differs", name="language")
    house_files = house.only("path", "encoding", *HOUSE_CHANGES)
    return house_files.overridden_by(recorded).overridden_by(given)


def drift(
    saved: Record, dictionary: Dictionary, measure: Callable[..., Analysis] = analyze
) -> Drift:
    """Measure again with a record's settings, and return each difference but for the name."""
    _refuse_forgotten_files(saved, dictionary)
    lengths = saved["settings"]["lengths"]
    allow = saved["settings"]["allow"]
    analyses = map(partial(measure, **extras_in(saved)), graphs_of(dictionary, lengths, allow))
    current = [analysis.to_dict() for analysis in analyses]
    old = {_title(graph): graph for graph in saved["graphs"]}
    new = {_title(graph): graph for graph in current}
    leading = {}
    changes = []
    old_digest = saved["dictionary"]["sha256"]
    if old_digest != dictionary.sha256:
        changes.append(FigureChange("dictionary: sha256", old_digest, dictionary.sha256))
    for title in old | new:
        figures = headlines(old.get(title), new.get(title))
        if changed := [figure for figure in figures if figure.old != figure.new]:
            leading[title] = changed
        changes += _graph_differences(title, old.get(title), new.get(title))
    return Drift(leading, changes, _notes(saved, dictionary) if changes else [])


def extras_in(saved: Record) -> dict[str, Any]:
    """Return the keywords of `analyze` that give the further figures which a record has."""
    graph = saved["graphs"][0]
    extras: dict[str, Any] = {}
    if "network" in graph:
        extras["network"] = True
    if "baseline" in graph:
        extras |= {"baseline": graph["baseline"]["lexicons"], "seed": graph["baseline"]["seed"]}
    return extras


def _refuse_forgotten_files(saved: Record, dictionary: Dictionary) -> None:
    """Refuse other words that come from fewer files than the record's, since that is a slip."""
    if saved["dictionary"]["sha256"] == dictionary.sha256:
        return
    recorded = choice_in(saved).only("add", "remove")
    given = dictionary.choice
    if len(given.add) < len(recorded.add) or len(given.remove) < len(recorded.remove):
        left_out = recorded.left_out_of(given).reasons()
        raise InputError(
            "record_needs_files", cause=Reason("record_files_left_out", options=left_out)
        )
    # A record of 0.2.0 or before shows house changes only in the dictionary's name.
    if WITH_CHANGES in str(saved["dictionary"].get("name")) and WITH_CHANGES not in dictionary.name:
        raise InputError("record_needs_files", cause=Reason("record_had_house_changes"))


def _notes(saved: Record, dictionary: Dictionary) -> list[Reason]:
    """Say if the check was given other house changes than those that made the record."""
    left_out = choice_in(saved).only(*HOUSE_CHANGES).left_out_of(dictionary.choice)
    return [Reason("record_files_left_out", options=left_out.reasons())] if left_out else []


def _name_within_graph(change: FigureChange) -> str:
    """Return "links" for the figure "length 4: links"."""
    return change.figure.partition(": ")[2]


def _title(graph: Record) -> str:
    return "all lengths" if graph["length"] is None else f"length {graph['length']}"


def _graph_differences(title: str, old: Record | None, new: Record | None) -> list[FigureChange]:
    if old is None or new is None:  # one side has no graph of this length
        old_words = old["words"] if old else 0
        new_words = new["words"] if new else 0
        return [FigureChange(f"{title}: words", old_words, new_words)]
    return [
        change
        for key in old | new
        for change in _differences(old.get(key), new.get(key), f"{title}: {key}")
    ]


def _differences(old: object, new: object, figure: str) -> Iterator[FigureChange]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _differences(old.get(key), new.get(key), f"{figure}.{key}")
    elif old != new:
        yield FigureChange(figure, old, new)


def _damage(record: object) -> Reason | None:
    if not isinstance(record, dict) or type(record.get("format")) is not int or "days" in record:
        return Reason("not_a_record")
    if record["format"] > FORMAT:
        return Reason("record_too_new", format=record["format"])
    part = next(_broken_parts(record), None)
    return Reason("record_damaged", part=part) if part else None


def _broken_parts(record: Record) -> Iterator[str]:
    """Yield the names of broken parts. Each test relies on those before it having passed."""
    if record["format"] < 1:
        yield "format"
    for part, kind in (("dictionary", dict), ("settings", dict), ("graphs", list)):
        if not isinstance(record.get(part), kind) or not record[part]:
            yield part
    if not isinstance(record["dictionary"].get("sha256"), str):
        yield "dictionary.sha256"
    yield from _broken_settings(record["settings"])
    titles = set()
    for graph in record["graphs"]:
        yield from _broken_fields(graph, Analysis, "a graph's ")
        yield from _broken_fields(graph["longest"], Longest, "longest.")
        yield from _broken_fields(graph["largest"], Largest, "largest.")
        if "baseline" in graph and not _can_be_made_again(graph["baseline"]):
            yield "a graph's baseline"
        if _title(graph) in titles or not isinstance(graph["length"], int | None):
            yield "a graph's length"
        titles.add(_title(graph))


def _can_be_made_again(baseline: object) -> bool:
    if not isinstance(baseline, dict) or not isinstance(baseline.get("seed"), str):
        return False
    lexicons = baseline.get("lexicons")
    return type(lexicons) is int and 0 < lexicons <= MAX_LEXICONS


def _broken_settings(settings: Record) -> Iterator[str]:
    lengths = settings.get("lengths")
    if not (lengths and type(lengths) is list and all(type(n) is int and n > 0 for n in lengths)):
        yield "settings.lengths"
    allow = settings.get("allow")
    if not (type(allow) is list and all(rule in ANY_MOVE.allow for rule in allow)):
        yield "settings.allow"
    for name, value in settings.items():
        try:
            choice_in({"settings": {name: value}})
        except InputError:
            yield f"settings.{name}"


def _broken_fields(
    part: object, shape: type[Analysis | Largest | Longest], prefix: str
) -> Iterator[str]:
    present = part if isinstance(part, dict) else {}
    for field in fields(shape):
        if field.name in EXTRAS:
            continue
        is_wrong_count = field.type is int and type(present.get(field.name)) is not int
        if field.name not in present or is_wrong_count:
            yield prefix + field.name
