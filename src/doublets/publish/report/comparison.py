"""From the comparisons of two dictionaries to the parts of an article, in order."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import permutations

from doublets.analysis.comparison import Comparison
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.publish.report.findings import changes
from doublets.publish.report.options import Options
from doublets.publish.report.parts import (
    Chapter,
    Command,
    Figure,
    Finding,
    Report,
    Table,
    Terms,
)
from doublets.publish.report.prose import finding, of_length, paragraphs, source_name
from doublets.publish.report.speller import Speller
from doublets.publish.report.tallies import count_columns, leaders
from doublets.text import cell, counted

_MOST_CHANGED = 3  # the lengths told in full when none is asked for
_HEADER = ("Letters", "Gained", "Lost", "Shorter", "Longer", "Same", "Joined", "Parted")


def compose_comparison(
    sides: tuple[Dictionary, Dictionary],
    comparisons: Sequence[Comparison],
    lengths: Sequence[int],
    extension: str,
    options: Options,
    command: str,
) -> Report:
    """Return the article on a change from the first of two dictionaries to the second."""
    if not comparisons:
        raise InputError("report_nothing_compared")
    allow, unveil = options["allow"], options["unveil"]
    ranked = sorted(comparisons, key=lambda c: (-_moved(c), -len(c.gained) - len(c.lost)))
    told = [c for c in comparisons if lengths or c in ranked[:_MOST_CHANGED]]
    chapters = [Chapter("", (), [_lengths(comparisons, len(told))])] if len(comparisons) > 1 else []
    # Each side masks what the other does.
    labelled = [
        replace(a, ratings=a.ratings.screened_with(b.ratings)) for a, b in permutations(sides)
    ]
    for change in told:
        chosen = [change.length] if change.length else lengths
        old, new = (
            Speller(side, side.graph(*chosen, allow=allow), unveil=unveil) for side in labelled
        )
        findings = _findings(change, old, new)
        if len(comparisons) > 1:
            name = f"{of_length(chosen[0]).capitalize()} words"
            chapters.append(Chapter(name, _key_figures([change]), findings))
        else:
            chapters.append(Chapter("", (), findings))
    moved = sum(map(_moved, comparisons))
    return Report(
        extension=extension,
        title=options["title"] or "What changes with the dictionary",
        source=" → ".join(map(source_name, sides)),
        standfirst=paragraphs("comparison/opening", allow=allow, moved=moved)[0],
        example=None,
        key_figures=_key_figures(comparisons),
        chapters=[*chapters, Chapter("", (), [_method(sides, unveil, command)])],
    )


def _moved(change: Comparison) -> int:
    return sum(change.pairs) - change.pairs.same


def _findings(change: Comparison, old: Speller, new: Speller) -> list[Finding]:
    findings = [changes.words(change, old, new)]
    if any(change.pairs):
        findings.append(changes.pairs(change))
    if _moved(change) and all(change.distance_counts):
        findings.append(changes.distances(change))
    if change.carriers:
        findings.append(changes.carriers(change, new))
    moved = filter(None, (change.shortened, change.lengthened))
    return [*findings, *(changes.shifts(shifts, old, new) for shifts in moved)]


def _lengths(comparisons: Sequence[Comparison], told: int) -> Finding:
    counts = {
        "Words gained": {str(c.length): len(c.gained) for c in comparisons},
        "Words lost": {str(c.length): len(c.lost) for c in comparisons},
        "Pairs that changed": (moved := {str(c.length): _moved(c) for c in comparisons}),
    }
    charts = [count_columns(title, "Letters", each) for title, each in counts.items()]
    rows = [(c.length, len(c.gained), len(c.lost), *c.pairs) for c in comparisons]
    table = Table("The change at each length", _HEADER, "lrrrrrrr", rows)
    note = "Gained and lost count words. The other columns count pairs of shared words."
    most = [int(length) for length in leaders(moved) if moved[length]]
    figure = Figure(charts, [table], note)
    return finding("comparison/lengths", figure, most=most, told=told, count=len(moved))


def _key_figures(comparisons: Sequence[Comparison]) -> list[tuple[str, str]]:
    totals = {
        "Words gained": sum(len(c.gained) for c in comparisons),
        "Words lost": sum(len(c.lost) for c in comparisons),
        "Pairs shorter or joined": sum(c.pairs.shorter + c.pairs.joined for c in comparisons),
        "Pairs longer or parted": sum(c.pairs.longer + c.pairs.parted for c in comparisons),
    }
    return [(name, cell(total)) for name, total in totals.items()]


def _method(sides: Sequence[Dictionary], unveil: bool, command: str) -> Finding:
    blocks: list[Terms | Command] = [
        Terms(
            f"The {age} dictionary",
            [
                ("Name", f"{source_name(side)}, with {counted(len(side), 'word')}"),
                ("Licence", side.licence or "Not stated"),
                ("SHA-256", side.sha256),
            ],
        )
        for age, side in zip(("old", "new"), sides, strict=True)
    ]
    if command:
        blocks.append(Command("Reproduce this page", command))
    return finding("comparison/method", *blocks, unveil=unveil)
