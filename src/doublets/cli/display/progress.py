"""Long work: a bar on a terminal, and a warning anywhere when it will take minutes."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from doublets.analysis.estimate import Progress, estimated_seconds
from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.cli.display.output import note
from doublets.graph import WordGraph
from doublets.text import counted

_WORDS_WORTH_WATCHING, _SECONDS_WORTH_WATCHING = 100_000, 0.3
_SECONDS_WORTH_A_WARNING = 60


@contextmanager
def bar(title: str, wanted: bool) -> Iterator[Progress | None]:
    """Yield a `progress` argument that moves a bar, if one is wanted and there is a terminal."""
    if not wanted or not sys.stderr.isatty():
        yield None
        return
    from rich import console, progress

    with progress.Progress(console=console.Console(stderr=True), transient=True) as display:
        task = display.add_task(title, total=1.0)
        yield lambda share: display.update(task, completed=share)


def watching(
    graph: WordGraph, threads: int | None, sweeps: int = 1
) -> AbstractContextManager[Progress | None]:
    """Return the bar for work that takes as long as so many sweeps of `graph`."""
    title = counted(len(graph), "word") + (f" of {graph.length} letters" if graph.length else "")
    if (seconds := sweeps * estimated_seconds(graph, threads)) > _SECONDS_WORTH_A_WARNING:
        wait = counted(round(seconds / 60), "minute")
        note(f"Measuring {title} will take roughly {wait}. Ctrl-C stops it.")
    return bar(title, seconds >= _SECONDS_WORTH_WATCHING or len(graph) >= _WORDS_WORTH_WATCHING)


def watched_analysis(graph: WordGraph, threads: int | None) -> Analysis:
    """Analyze a graph, showing progress."""
    with watching(graph, threads) as progress:
        return analyze(graph, threads=threads, progress=progress)
