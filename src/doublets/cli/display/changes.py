"""What has changed, in the terminal: between two dictionaries, or since a file was saved."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby

from doublets.analysis.comparison import Comparison, DictionaryComparison, PairCounts, Shift
from doublets.analysis.drift import Drift
from doublets.analysis.headlines import FigureChange
from doublets.cli.display.ladders import arrowed
from doublets.cli.display.output import say, styled
from doublets.cli.display.tables import bars, graph_heading, heading, say_title, show, some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.messages.reasons import Reason
from doublets.text import counted

_WORDS_SHOWN = 8  # of those gained, and of those lost
_SHIFTS_SHOWN = 3
_PAGE_CHANGES_SHOWN = 12  # shared among the sections, though each shows at least one
_ENTRIES_SHOWN = 5  # of those that a long list has gained, and of those that it has lost
_LONGEST_LISTS = 100  # characters. Two lists that take more are summed up
_LONGEST_VALUE = 200  # characters


def show_comparisons(found: DictionaryComparison, *, in_full: bool) -> None:
    """Print the comparison of two dictionaries. Several lengths have a row each in a table."""
    say_title(f"From {found.old.name} to {found.new.name}", found.allow)
    if in_full or len(found.graphs) == 1:
        for comparison in found.graphs:
            _show_comparison(comparison)
    if len(found.graphs) > 1:
        say()
        header = ("length", "gained", "lost", *PairCounts._fields)
        rows = [
            (graph.length, len(graph.gained), len(graph.lost), *graph.pairs)
            for graph in found.graphs
        ]
        table(rows, "r" * len(header), header)
        say()
        advice = None if in_full else Reason("compare_one_in_full")
        show(VOICE.said(Reason("compare_summary_key", advice=advice)))


def _show_comparison(found: Comparison) -> None:
    graph_heading(found.length)
    if not found.gained and not found.lost:
        show(VOICE.said(Reason("compare_same_words", words=found.shared)), indent=2)
        return
    words = [
        ("gained", len(found.gained), some(found.gained, _WORDS_SHOWN)),
        ("lost", len(found.lost), some(found.lost, _WORDS_SHOWN)),
        ("shared", found.shared, ""),
    ]
    table(words, "lrl")
    say()
    _show_headlines(found.headlines())
    pairs = sum(found.pairs)
    if pairs:
        heading(f"The {counted(pairs, 'pair')} of shared words with a ladder in either list")
        bars(found.pairs._asdict(), ("ladder", "pairs"))
    if found.carriers:
        heading("The gained words that most ladders pass through")
        carriers = [(shown(word), f"{betweenness:,.1f}") for word, betweenness in found.carriers]
        table(carriers, "lr", ("word", "betweenness"))
    _show_shifts("Most shortened", found.shortened)
    _show_shifts("Most lengthened", found.lengthened)


def _show_shifts(title: str, shifts: Sequence[Shift]) -> None:
    if shifts:
        heading(title)
    for old, new in shifts[:_SHIFTS_SHOWN]:
        ends = f"{shown(old[0])} to {shown(old[-1])}"
        show(f"{ends}, from {old.moves} to {counted(new.moves, 'move')}", indent=2)
        table([("  old", arrowed(old))], "rl")
        table([("  new", arrowed(new))], "rl")


def _show_headlines(changes: Iterable[FigureChange]) -> None:
    rows = [(figure, old, new, _difference(old, new)) for figure, old, new in changes]
    table(rows, "lrrr", ("", "old", "new", "change"))


def _difference(old: object, new: object) -> str:
    """Return the signed change in a number, or nothing if it is the same or a side has none."""
    if old == new:
        return ""
    if type(old) is int and type(new) is int:
        return f"{new - old:+,}"
    if type(old) is float and type(new) is float:
        return f"{new - old:+.3f}"
    return ""


def show_drift(drift: Drift) -> None:
    """Print the headline figures that have changed, and then the others, a histogram to a line."""
    for title, figures in drift.headlines.items():
        heading(title.capitalize())
        _show_headlines(figures)
    if drift.details:
        heading("In detail")
    for name, group in groupby(drift.details, _histogram_or_figure):
        changes = list(group)
        if len(changes) > 1:
            say(styled(f"  {name}: {len(changes)} of its counts"))
        else:
            figure, old, new = changes[0]
            say(styled(f"  {figure}: {VOICE.text(_old_and_new(old, new))}"))


def _histogram_or_figure(change: FigureChange) -> str:
    """Return the name of the histogram that a figure is a count in, or else the figure's own."""
    parent, _, _ = change.figure.rpartition(".")
    return parent if parent.endswith("_counts") else change.figure


def _old_and_new(old: object, new: object) -> str:
    in_full = f"{_as_text(old)} → {_as_text(new)}"
    if isinstance(old, list) and isinstance(new, list) and len(in_full) > _LONGEST_LISTS:
        return f"{len(old):,} → {len(new):,} entries; {_lost_and_gained(old, new)}"
    return in_full


def _lost_and_gained(old: Sequence[object], new: Sequence[object]) -> str:
    before = dict.fromkeys(map(_as_text, old))  # a set that keeps its order
    after = dict.fromkeys(map(_as_text, new))
    lost = [entry for entry in before if entry not in after]
    gained = [entry for entry in after if entry not in before]
    parts = []
    if lost:
        parts.append(f"lost {_first_entries(lost)}")
    if gained:
        parts.append(f"gained {_first_entries(gained)}")
    return "; ".join(parts) or "in another order"


def _first_entries(entries: Sequence[str]) -> str:
    first = ", ".join(entries[:_ENTRIES_SHOWN])
    return f"{first}, …" if len(entries) > _ENTRIES_SHOWN else first


def _as_text(value: object) -> str:
    text = "none" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= _LONGEST_VALUE else text[: _LONGEST_VALUE - 1] + "…"


def show_page_changes(path: str, changes: Sequence[FigureChange]) -> None:
    """Print whether a report is up to date and, if not, its old and new text by section."""
    if not changes:
        say(styled(Reason("report_current", name=path)))
        return
    say(styled(Reason("report_stale", name=path, places=len(changes))))
    by_section: dict[str, list[FigureChange]] = {}
    for change in changes:
        by_section.setdefault(change.figure, []).append(change)
    most = max(1, _PAGE_CHANGES_SHOWN // len(by_section))
    for section, in_section in by_section.items():
        say(styled(section, bold=True))
        for change in in_section[:most]:
            say(styled(f"  was: {VOICE.text(change.old or '(nothing)')}", "red"))
            say(styled(f"  now: {VOICE.text(change.new or '(nothing)')}", "green"))
        if len(in_section) > most:
            say(styled(f"  and {len(in_section) - most:,} more", dim=True))
    say(styled(Reason("report_rewrite")))
