"""Long work: a bar on a terminal, and a warning anywhere when it will take minutes."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import partial
from typing import Any

from doublets.analysis.estimate import Progress, estimated_seconds
from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.analysis.several import analyze_several
from doublets.cli.display.output import note
from doublets.graph import WordGraph
from doublets.messages.reasons import Reason
from doublets.text import counted

# Work gets a bar if its graph has this many words, or if it should take this many seconds.
_WORDS_WORTH_WATCHING = 100_000
_SECONDS_WORTH_WATCHING = 0.3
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
    """Return the bar for work on `graph`, having warned if it will take minutes.

    `sweeps` says how long the work takes, as a multiple of one sweep.
    """
    title = counted(len(graph), "word")
    if graph.length:
        title += f" of {graph.length} {graph.rule.unit}s"
    seconds = sweeps * estimated_seconds(graph, threads)
    if seconds > _SECONDS_WORTH_A_WARNING:
        note(Reason("long_wait", title=title, minutes=round(seconds / 60)))
    is_long = seconds >= _SECONDS_WORTH_WATCHING or len(graph) >= _WORDS_WORTH_WATCHING
    return bar(title, wanted=is_long)


def watched_analysis(graph: WordGraph, threads: int | None, **extras: Any) -> Analysis:
    """Analyze a graph, showing progress. `extras` are further keywords of `analyze`."""
    with watching(graph, threads, sweeps=1 + extras.get("baseline", 0)) as progress:
        return analyze(graph, threads=threads, progress=progress, **extras)


def watched_analyses(
    graphs: Iterable[WordGraph],
    threads: int | None,
    meanwhile: Callable[[], object] | None = None,
    **extras: Any,
) -> list[Analysis]:
    """Analyze several graphs, showing progress. `extras` are further keywords of `analyze`."""
    measure = partial(watched_analysis, threads=threads, **extras)
    # No baseline is quick, and work on a second thread could not be interrupted.
    quietly = None if extras.get("baseline") else partial(analyze, threads=1, **extras)
    return analyze_several(graphs, measure, threads, meanwhile, quietly)
