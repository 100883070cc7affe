"""Analyze several graphs, such as one for each length, with a second thread for the quick ones.

A compiled sweep lets go of the GIL, so Python is idle while a large graph is swept. A second thread
uses that time on the graphs whose sweeps are quick, since their work is nearly all Python's. The
caller's thread starts from the first graph, and the second thread from the last.
"""

from collections import deque
from collections.abc import Callable, Iterable
from copy import copy

from doublets.analysis.estimate import estimated_seconds
from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.graph import WordGraph
from doublets.kernels import cores

_WORDS_WORTH_A_THREAD = 100_000  # in all the graphs together
_QUICK_SECONDS = 0.3  # a sweep is quick if it should take less than this


def analyze_several(
    graphs: Iterable[WordGraph],
    measure: Callable[[WordGraph], Analysis],
    threads: int | None,
    meanwhile: Callable[[], object] | None = None,
    measure_quietly: Callable[[WordGraph], Analysis] | None = analyze,
) -> list[Analysis]:
    """Return the analysis of each graph, in order.

    The caller's thread analyzes a graph by calling `measure`, which may show progress. The second
    calls `measure_quietly`. There is no second thread without that, or if `threads` sets a limit.
    If that thread has time to spare it calls `meanwhile`, which may fill a cache.
    """
    # Each graph leaves the queue as it is measured, so that its memory can be freed.
    waiting = deque(graphs)
    found = []
    is_small = sum(map(len, waiting)) < _WORDS_WORTH_A_THREAD
    if threads or cores() == 1 or is_small or measure_quietly is None:
        while waiting:
            found.append(measure(waiting.popleft()))
        return found

    from concurrent.futures import ThreadPoolExecutor

    second_thread = ThreadPoolExecutor(max_workers=1)
    try:
        jobs = [
            second_thread.submit(_analysis_if_quick, graph, measure_quietly)
            for graph in reversed(waiting)
        ]
        if meanwhile:
            second_thread.submit(meanwhile)
        for job in reversed(jobs):
            graph = waiting.popleft()
            job.cancel()  # this does nothing if the second thread has begun the job
            analysis = None if job.cancelled() else job.result()
            found.append(analysis or measure(graph))
        return found
    finally:
        second_thread.shutdown(cancel_futures=True)


def _analysis_if_quick(
    graph: WordGraph, measure: Callable[[WordGraph], Analysis]
) -> Analysis | None:
    graph = copy(graph)  # the links are built on the copy, and so are freed with it
    if estimated_seconds(graph) < _QUICK_SECONDS:
        return measure(graph)
    return None
