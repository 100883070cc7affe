"""Long work: a bar on a terminal, and a warning anywhere when it will take minutes."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from doublets.analysis.estimate import estimated_seconds
from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.cli.display.output import note
from doublets.graph import WordGraph
from doublets.text import counted

_WORDS_WORTH_WATCHING, _SECONDS_WORTH_WATCHING = 100_000, 0.3
_SECONDS_WORTH_A_WARNING = 60


@contextmanager
def watching(graph: WordGraph, threads: int | None) -> Iterator[Callable[[float], object] | None]:
    """Yield the `progress` argument for a sweep of `graph`."""
    title = counted(len(graph), "word") + (f" of {graph.length} letters" if graph.length else "")
    if (seconds := estimated_seconds(graph, threads)) > _SECONDS_WORTH_A_WARNING:
        wait = counted(round(seconds / 60), "minute")
        note(f"Measuring {title} will take roughly {wait}. Ctrl-C stops it.")
    brief = seconds < _SECONDS_WORTH_WATCHING and len(graph) < _WORDS_WORTH_WATCHING
    if brief or not sys.stderr.isatty():
        yield None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(title, total=1.0)
        yield lambda share: bar.update(task, completed=share)


def watched_analysis(graph: WordGraph, threads: int | None) -> Analysis:
    """Analyze a graph, showing progress."""
    with watching(graph, threads) as progress:
        return analyze(graph, threads=threads, progress=progress)
