"""What `explain` prints: one strategy's trace, or the four strategies side by side."""

from collections.abc import Iterator, Sequence

from doublets.cli.display.ladders import in_line, say_unveiled
from doublets.cli.display.output import say, styled
from doublets.cli.display.tables import show, some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.ladders.obstacles import why_no_ladder
from doublets.ladders.trace import Run, StrategyComparison, TracedVisit
from doublets.messages.reasons import Reason
from doublets.text import counted

_MOST_FOUND = 5  # the words of one visit that are spelt out

Row = tuple[str, str, str, str]


def say_runs(
    dictionary: Dictionary, graph: WordGraph, start: str, end: str, found: Run | StrategyComparison
) -> None:
    """Print a trace or a comparison, and then the ladder or the reason that there is none."""
    runs: Sequence[Run]
    if isinstance(found, Run):
        runs = [found]
        _say_trace(found)
    else:
        runs = found.runs
        _say_comparison(runs)
    say()
    if found.ladder:
        moves = counted(len(found.ladder) - 1, "move")
        say(f"{moves}: {in_line(dictionary, found.ladder)}")
        say_unveiled(dictionary, graph, found.ladder)
    elif found.finished:
        say(styled(Reason("explain_no_ladder", why=why_no_ladder(dictionary, graph, start, end))))
    if not all(run.finished for run in runs):
        show(VOICE.said(Reason("explain_gave_up")))


def _say_comparison(runs: Sequence[Run]) -> None:
    rows = [
        (
            run.strategy,
            run.moves if run.finished else "gave up",
            run.visited,
            run.work,
            run.unit,
            f"{run.seconds * 1000:,.2f} ms",
        )
        for run in runs
    ]
    table(rows, "lrrrlr", ("strategy", "moves", "words visited", "work", "", "time"))


def _say_trace(run: Run) -> None:
    waiting = "stack" if run.strategy == "backtrack" else "queue"
    table(_trace_rows(run), "rlll", ("level", "takes", "finds", waiting))
    say()
    totals = Reason(
        "explain_totals", strategy=run.strategy, visited=run.visited, work=run.work, unit=run.unit
    )
    say(styled(totals))


def _trace_rows(run: Run) -> Iterator[Row]:
    """Yield a row for each visit of a trace, and one for each gap where visits are left out."""
    last_number = 0
    last_level = ""
    for visit in run.trace:
        left_out = visit.number - last_number - 1
        if left_out:
            yield _gap(left_out)
        level = _level(run, visit)
        yield (
            level if level != last_level else "",
            shown(visit.word),
            some(visit.found, _MOST_FOUND, " ") or "–",
            _queue(visit) or "–",
        )
        last_number = visit.number
        last_level = level
    if run.visited > last_number:
        yield _gap(run.visited - last_number)


def _gap(visits: int) -> Row:
    return "", "…", counted(visits, "more word"), ""


def _level(run: Run, visit: TracedVisit) -> str:
    if run.strategy != "two-way":
        return str(visit.level)
    side = "end" if visit.backward else "start"
    return f"{side} +{visit.level}"


def _queue(visit: TracedVisit) -> str:
    front = some(visit.queue, joint=" ")
    rest = visit.waiting - len(visit.queue)
    return f"{front} +{rest:,}" if rest else front
