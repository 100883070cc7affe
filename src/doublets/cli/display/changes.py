"""What has changed, in the terminal: between two dictionaries, or since a record was saved."""

import json
from collections.abc import Iterable, Sequence
from itertools import groupby

from doublets.analysis.comparison import Comparison, Shift
from doublets.analysis.drift import Drift
from doublets.analysis.headlines import FigureChange
from doublets.cli.display.ladders import arrowed
from doublets.cli.display.output import say, styled
from doublets.cli.display.tables import bars, graph_heading, heading, say_title, show, some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.text import counted

_SHIFTS_SHOWN = 3


def show_comparisons(
    old: str, new: str, found: Sequence[Comparison], allow: Iterable[str], in_full: bool
) -> None:
    """Print the comparisons of two named dictionaries. Several have a row each in a table."""
    say_title(f"From {old} to {new}", allow)
    if in_full or len(found) == 1:
        for comparison in found:
            _show_comparison(comparison)
    if len(found) > 1:
        say()
        header = ("length", "gained", "lost", *found[0].pairs._fields)
        rows = [(c.length, len(c.gained), len(c.lost), *c.pairs) for c in found]
        table(rows, "r" * len(header), header)
        say()
        more = "" if in_full else " Add --length N for one length in full."
        show(f"The last five count the pairs of words that both lists hold.{more}")


def _show_comparison(found: Comparison) -> None:
    graph_heading(found.length)
    if not found.gained and not found.lost:
        show(f"Both lists have the same {counted(found.shared, 'word')}.", indent=2)
        return
    sides = (("gained", found.gained), ("lost", found.lost))
    rows = [(name, len(words), some(words, 8)) for name, words in sides]
    table([*rows, ("shared", found.shared, "")], "lrl")
    say()
    _show_headlines(found.headlines())
    if total := sum(found.pairs):
        heading(f"The {counted(total, 'pair')} of shared words with a ladder in either list")
        bars(found.pairs._asdict(), ("ladder", "pairs"))
    if found.carriers:
        heading("The gained words that most ladders pass through")
        table(((shown(w), f"{n:,.1f}") for w, n in found.carriers), "lr", ("word", "betweenness"))
    _show_shifts("Most shortened", found.shortened)
    _show_shifts("Most lengthened", found.lengthened)


def _show_shifts(title: str, shifts: Sequence[Shift]) -> None:
    if shifts:
        heading(title)
    for old, new in shifts[:_SHIFTS_SHOWN]:
        ends = f"{shown(old[0])} to {shown(old[-1])}"
        show(f"{ends}, from {old.moves} to {counted(new.moves, 'move')}", indent=2)
        for name, ladder in (("old", old), ("new", new)):
            table([(f"  {name}", arrowed(ladder))], "rl")


def _show_headlines(figures: Iterable[FigureChange]) -> None:
    rows = [(*change, _difference(change)) for change in figures]
    table(rows, "lrrr", ("", "old", "new", "change"))


def _difference(change: FigureChange) -> str:
    if change.old == change.new or {type(change.old), type(change.new)} not in ({int}, {float}):
        return ""
    difference = change.new - change.old
    return f"{difference:+,}" if isinstance(difference, int) else f"{difference:+.3f}"


def show_drift(drift: Drift) -> None:
    """Print the headline figures that have changed, and then the others, a histogram to a line."""
    for title, figures in drift.headlines.items():
        heading(title.capitalize())
        _show_headlines(figures)
    if drift.details:
        heading("In detail")
    for name, (first, *more) in groupby(drift.details, _histogram_or_figure):
        if more:
            say(styled(f"  {name}: {1 + len(more)} of its counts"))
        else:
            say(styled(f"  {first.figure}: {VOICE.text(_old_and_new(first))}"))


def _histogram_or_figure(change: FigureChange) -> str:
    whole = change.figure.rpartition(".")[0]
    return whole if whole.endswith("_counts") else change.figure


def _old_and_new(change: FigureChange) -> str:
    old, new = change.old, change.new
    in_full = f"{_as_text(old)} → {_as_text(new)}"
    if isinstance(old, list) and isinstance(new, list) and len(in_full) > 100:
        before, after = (dict.fromkeys(map(_as_text, side)) for side in (old, new))
        lost, gained = (
            [item for item in a if item not in b] for a, b in ((before, after), (after, before))
        )
        parts = [
            f"{verb} {', '.join(items[:5])}{', …' * (len(items) > 5)}"
            for verb, items in (("lost", lost), ("gained", gained))
            if items
        ]
        return f"{len(old):,} → {len(new):,} entries; {'; '.join(parts) or 'in another order'}"
    return in_full


def _as_text(value: object) -> str:
    text = "none" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 200 else text[:199] + "…"
