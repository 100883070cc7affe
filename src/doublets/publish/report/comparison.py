"""From the comparisons of two dictionaries to the parts of an article, in order."""

from collections.abc import Sequence
from dataclasses import replace

from doublets.analysis.comparison import Comparison
from doublets.dictionary import Dictionary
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

_CHAPTERS = 3  # how many lengths get a chapter when none is asked for
_HEADER = ("Letters", "Gained", "Lost", "Shorter", "Longer", "Same", "Joined", "Parted")


def compose_comparison(
    old: Dictionary,
    new: Dictionary,
    comparisons: Sequence[Comparison],
    lengths: Sequence[int],
    extension: str,
    options: Options,
    command: str,
) -> Report:
    """Return the article on a change of dictionary. There is at least one comparison."""
    allow = options["allow"]
    unveil = options["unveil"]
    # A word that either side would mask is masked on both.
    screened_old = replace(old, ratings=old.ratings.screened_with(new.ratings))
    screened_new = replace(new, ratings=new.ratings.screened_with(old.ratings))

    def findings_on(change: Comparison) -> list[Finding]:
        chosen = [change.length] if change.length else lengths
        return _findings(
            change,
            Speller(screened_old, screened_old.graph(*chosen, allow=allow), unveil=unveil),
            Speller(screened_new, screened_new.graph(*chosen, allow=allow), unveil=unveil),
        )

    chapters = []
    if len(comparisons) == 1:
        chapters.append(Chapter.untitled(findings_on(comparisons[0])))
    else:
        in_full = comparisons if lengths else _most_changed(comparisons)
        chapters.append(Chapter.untitled([_across_lengths(comparisons, len(in_full))]))
        for change in in_full:
            title = f"{of_length(change.length or lengths[0]).capitalize()} words"
            chapters.append(Chapter(title, _key_figures([change]), findings_on(change)))
    chapters.append(Chapter.untitled([_method(old, new, command, unveil=unveil)]))

    moved = sum(map(_pairs_changed, comparisons))
    (standfirst,) = paragraphs("comparison/opening", allow=allow, moved=moved)
    return Report(
        extension=extension,
        title=options["title"] or "What changes with the dictionary",
        source=f"{source_name(old)} → {source_name(new)}",
        standfirst=standfirst,
        example=None,
        key_figures=_key_figures(comparisons),
        chapters=chapters,
    )


def _pairs_changed(change: Comparison) -> int:
    return sum(change.pairs) - change.pairs.same


def _most_changed(comparisons: Sequence[Comparison]) -> list[Comparison]:
    """Return the few with the most pairs changed, or else words, keeping their order."""

    def size(change: Comparison) -> tuple[int, int]:
        return _pairs_changed(change), len(change.gained) + len(change.lost)

    most = sorted(comparisons, key=size, reverse=True)[:_CHAPTERS]
    return [change for change in comparisons if change in most]


def _findings(change: Comparison, old: Speller, new: Speller) -> list[Finding]:
    findings = [changes.words(change, old, new)]
    if any(change.pairs):
        findings.append(changes.pairs(change))
    if _pairs_changed(change) and all(change.distance_counts):
        findings.append(changes.distances(change))
    if change.carriers:
        findings.append(changes.carriers(change, new))
    if change.shortened:
        findings.append(changes.shifts(change.shortened, old, new))
    if change.lengthened:
        findings.append(changes.shifts(change.lengthened, old, new))
    return findings


def _across_lengths(comparisons: Sequence[Comparison], told: int) -> Finding:
    """The change at each length, of which `told` have a chapter."""
    gained = {str(change.length): len(change.gained) for change in comparisons}
    lost = {str(change.length): len(change.lost) for change in comparisons}
    changed = {str(change.length): _pairs_changed(change) for change in comparisons}
    charts = [
        count_columns("Words gained", "Letters", gained),
        count_columns("Words lost", "Letters", lost),
        count_columns("Pairs that changed", "Letters", changed),
    ]
    rows = [
        (change.length, len(change.gained), len(change.lost), *change.pairs)
        for change in comparisons
    ]
    table = Table("The change at each length", _HEADER, "lrrrrrrr", rows)
    note = "Gained and lost count words. The other columns count pairs of shared words."
    most = [int(length) for length in leaders(changed) if changed[length]]
    figure = Figure(charts, [table], note)
    return finding("comparison/lengths", figure, most=most, told=told, count=len(changed))


def _key_figures(comparisons: Sequence[Comparison]) -> list[tuple[str, str]]:
    totals = {
        "Words gained": sum(len(c.gained) for c in comparisons),
        "Words lost": sum(len(c.lost) for c in comparisons),
        "Pairs shorter or joined": sum(c.pairs.shorter + c.pairs.joined for c in comparisons),
        "Pairs longer or parted": sum(c.pairs.longer + c.pairs.parted for c in comparisons),
    }
    return [(name, cell(total)) for name, total in totals.items()]


def _method(old: Dictionary, new: Dictionary, command: str, *, unveil: bool) -> Finding:
    blocks: list[Terms | Command] = [
        _source("The old dictionary", old),
        _source("The new dictionary", new),
    ]
    if command:
        blocks.append(Command("Reproduce this page", command))
    return finding("comparison/method", *blocks, unveil=unveil)


def _source(title: str, dictionary: Dictionary) -> Terms:
    entries = [
        ("Name", f"{source_name(dictionary)}, with {counted(len(dictionary), 'word')}"),
        ("Licence", dictionary.licence or "Not stated"),
        ("SHA-256", dictionary.sha256),
    ]
    return Terms(title, entries)
