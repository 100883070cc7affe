"""Whether a saved record still holds: reading it, and naming each figure that has changed."""

import json
import os
from collections.abc import Callable, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

from doublets.analysis.figures import Analysis, Largest, Longest
from doublets.analysis.headlines import HEADLINES, FigureChange, headlines
from doublets.analysis.measures import analyze
from doublets.analysis.record import FORMAT, Record, graphs_of, make_record
from doublets.bundled.words import SPELLINGS, TIERS
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.files import Target, read_file
from doublets.graph import WordGraph
from doublets.messages.reasons import Reason
from doublets.results import plain
from doublets.rules import ANY_MOVE

MAX_RECORD_BYTES = 256 << 20

_SETTINGS: dict[str, Any] = {
    "lengths": lambda v: type(v) is list and v and all(type(n) is int and n > 0 for n in v),
    "allow": lambda v: type(v) is list and all(rule in ANY_MOVE.allow for rule in v),
    "tier": lambda v: v in [None, *TIERS],
    "spelling": lambda v: v in [None, *SPELLINGS],
    "encoding": lambda v: v is None or type(v) is str,
    "column": lambda v: v is None or type(v) in (str, int),
    "score": lambda v: v is None or type(v) in (str, int),
    "language": lambda v: v is None or type(v) is str,
    "ignore_accents": lambda v: v is None or type(v) is bool,
    "capitalized": lambda v: v is None or type(v) is bool,
    "top": lambda v: v is None or type(v) is int,
    "min_score": lambda v: v is None or type(v) in (int, float),
}


class Drift(NamedTuple):
    """How a record differs from its dictionary today. It still holds if `changes` is empty."""

    headlines: dict[str, list[FigureChange]]  # those that changed, under each graph's title
    changes: list[FigureChange]  # every figure that changed, by its place in the record

    @property
    def details(self) -> list[FigureChange]:
        """The changes that the headlines do not give in full."""
        return [
            change
            for change in self.changes
            if change.figure.partition(": ")[2] not in HEADLINES or isinstance(change.new, list)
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


def recorded_choices(saved: Record, given: dict[str, Any]) -> dict[str, Any]:
    """Return the arguments of `load` that a record names, under those that are `given` again."""
    settings = {key: value for key, value in saved["settings"].items() if value is not None}
    if "path" in given:
        settings.pop("tier", None)
    elif "tier" not in settings:
        raise InputError("record_of_own_list")
    kept = {key: settings[key] for key in settings.keys() - {"lengths", "allow"}}
    for key in ("tier", "spelling"):
        if given.get(key, kept.get(key)) != kept.get(key):
            raise InputError("record_differs", name=key)
    # With no language named, the bundled words are English. A list may be told its own, since
    # some cannot be read without it.
    language = kept.get("language", "en" if "tier" in kept else None)
    if language and given.get("language", language).lower() != language:
        raise InputError("record_differs", name="language")
    if given.get("ignore_accents") and not kept.get("ignore_accents"):
        raise InputError("record_differs", name="ignore_accents")
    return kept | given


def drift(
    saved: Record, dictionary: Dictionary, measure: Callable[[WordGraph], Analysis] = analyze
) -> Drift:
    """Measure again with a record's settings, and return each difference but for the name."""
    scope = dictionary, saved["settings"]["lengths"], saved["settings"]["allow"]
    records = saved, make_record(*scope, map(measure, graphs_of(*scope)))
    old, new = ({_title(graph): graph for graph in record["graphs"]} for record in records)
    leading = {
        title: changed
        for title in old | new
        if (changed := [c for c in headlines(old.get(title), new.get(title)) if c.old != c.new])
    }
    before, after = ({"dictionary": {"sha256": r["dictionary"]["sha256"]}} for r in records)
    return Drift(leading, list(_differences(before | old, after | new, "")))


def _title(graph: Record) -> str:
    return "all lengths" if graph["length"] is None else f"length {graph['length']}"


def _differences(old: object, new: object, figure: str) -> Iterator[FigureChange]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in {**old, **new}:
            inner = f"{figure}.{key}" if ": " in figure else f"{figure}: {key}" if figure else key
            yield from _differences(old.get(key), new.get(key), inner)
    elif ": " not in figure:  # one side has no graph of this length
        words = (side["words"] if isinstance(side, dict) else 0 for side in (old, new))
        yield FigureChange(f"{figure}: words", *words)
    elif old != new:
        yield FigureChange(figure, old, new)


def _damage(record: object) -> Reason | None:
    if not isinstance(record, dict) or type(record.get("format")) is not int or "days" in record:
        return Reason("not_a_record")
    if record["format"] > FORMAT:
        return Reason("record_too_new", format=record["format"])
    lacking = "format" if record["format"] < 1 else next(_gaps(record), None)
    return Reason("record_damaged", part=lacking) if lacking else None


def _gaps(record: Record) -> Iterator[str]:
    """Yield the names of broken parts. Each test relies on those before it having passed."""
    for part, kind in (("dictionary", dict), ("settings", dict), ("graphs", list)):
        if not isinstance(record.get(part), kind) or not record[part]:
            yield part
    if not isinstance(record["dictionary"].get("sha256"), str):
        yield "dictionary.sha256"
    settings = record["settings"]
    for key in {**_SETTINGS, **settings}:
        if key not in _SETTINGS or not _SETTINGS[key](settings.get(key)):
            yield f"settings.{key}"
    titles = set()
    for graph in record["graphs"]:
        yield from _lacking(graph, Analysis, "a graph's ")
        yield from _lacking(graph["longest"], Longest, "longest.")
        yield from _lacking(graph["largest"], Largest, "largest.")
        if _title(graph) in titles or not isinstance(graph["length"], int | None):
            yield "a graph's length"
        titles.add(_title(graph))


def _lacking(part: object, shape: type[Analysis | Largest | Longest], prefix: str) -> list[str]:
    present = part if isinstance(part, dict) else {}
    return [
        prefix + field.name
        for field in fields(shape)
        if field.name not in present or (field.type is int and type(present[field.name]) is not int)
    ]
