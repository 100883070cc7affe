"""Long work: a bar on a terminal, and a warning anywhere when it will take minutes."""

import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from copy import copy

from doublets.analysis.estimate import Progress, estimated_seconds
from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.cli.display.output import note
from doublets.graph import WordGraph
from doublets.kernels import cores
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


def watched_analyses(
    graphs: Iterable[WordGraph], threads: int | None, meanwhile: Callable[[], object] | None = None
) -> list[Analysis]:
    """Analyze several graphs in turn, showing progress.

    A sweep lets go of the GIL. So unless the cores are limited, a second thread uses the wait to
    work back from the last graph, on those whose sweeps are brief and whose time is all Python's.
    If it has time left it calls `meanwhile`, which may fill a cache.
    """
    waiting = deque(graphs)
    if threads or cores() == 1 or sum(map(len, waiting)) < _WORDS_WORTH_WATCHING:
        return [watched_analysis(waiting.popleft(), threads) for _ in range(len(waiting))]

    def if_brief(graph: WordGraph) -> Analysis | None:
        graph = copy(graph)  # so that its links are not kept while the others wait
        return analyze(graph) if estimated_seconds(graph) < _SECONDS_WORTH_WATCHING else None

    from concurrent.futures import ThreadPoolExecutor

    helper = ThreadPoolExecutor(1)
    try:
        tries = [helper.submit(if_brief, graph) for graph in reversed(waiting)]
        if meanwhile:
            helper.submit(meanwhile)
        found = []
        for tried in reversed(tries):
            graph, done = waiting.popleft(), None if tried.cancel() else tried.result()
            found.append(done or watched_analysis(graph, threads))
        return found
    finally:
        helper.shutdown(cancel_futures=True)
