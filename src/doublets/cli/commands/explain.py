"""`doublets explain`."""

import sys
from collections.abc import Iterator

import click

from doublets.cli.display.ladders import in_line, say_unveiled
from doublets.cli.display.output import NO, OUT_OF_BUDGET, say, say_json, styled
from doublets.cli.display.tables import show, some, table
from doublets.cli.display.voice import shown
from doublets.cli.options import WORD, command, number_option
from doublets.dictionary import Dictionary
from doublets.ladders import trace
from doublets.ladders.obstacles import why_no_ladder
from doublets.ladders.strategies import STRATEGIES
from doublets.ladders.trace import BACKTRACK_BUDGET, WORK_BUDGET, Run
from doublets.text import counted


@command("hit cog --strategy two-way", "hit cog --words six-words.txt", rules=False)
@click.argument("start", type=WORD)
@click.argument("end", type=WORD)
@click.option(
    "--strategy",
    type=click.Choice(list(STRATEGIES)),
    help="The search to trace. Without it, all four are compared.",
)
@number_option(
    "--budget",
    help="Give up after N comparisons or look-ups.  "
    f"[default: {WORK_BUDGET}; for backtrack, {BACKTRACK_BUDGET}]",
)
def explain(
    dictionary: Dictionary,
    start: str,
    end: str,
    strategy: str | None,
    budget: int | None,
    as_json: bool,
) -> None:
    """Show a search at work, or compare the four classic ones."""
    graph = dictionary.graph_for(start)
    names = [strategy] if strategy else STRATEGIES
    runs = [trace.explain(graph, start, end, name, budget) for name in names]
    best = next((run for run in reversed(runs) if run.finished), runs[0])
    if as_json:
        say_json(best if strategy else {"moves": best.moves, "ladder": best.ladder, "runs": runs})
    else:
        if strategy:
            _show_trace(best)
        else:
            _show_comparison(runs)
        say()
        if best.ladder:
            say(f"{counted(len(best.ladder) - 1, 'move')}: {in_line(dictionary, best.ladder)}")
            say_unveiled(dictionary, graph, best.ladder)
        elif best.finished:
            say("No ladder. " + styled(why_no_ladder(dictionary, graph, start, end)))
        if not all(run.finished for run in runs):
            show("A search that gave up at its --budget has proven nothing.")
    if not best.ladder:
        sys.exit(NO if best.finished else OUT_OF_BUDGET)


def _show_comparison(runs: list[Run]) -> None:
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


def _show_trace(run: Run) -> None:
    waiting = "stack" if run.strategy == "backtrack" else "queue"
    table(_trace_rows(run), "rlll", ("level", "takes", "finds", waiting))
    say()
    say(f"{run.strategy} visited {counted(run.visited, 'word')} and made {run.work:,} {run.unit}.")


def _trace_rows(run: Run) -> Iterator[tuple[str, str, str, str]]:
    seen, level = 0, ""
    for step in run.trace:
        if step.number > seen + 1:
            yield "", "…", counted(step.number - seen - 1, "more word"), ""
        side = ("end +" if step.backward else "start +") if run.strategy == "two-way" else ""
        rest = step.waiting - len(step.queue)
        queue = some(step.queue, joint=" ") + (f" +{rest:,}" if rest else "")
        label = f"{side}{step.level}"
        yield (
            label if label != level else "",
            shown(step.word),
            some(step.found, 5, " ") or "–",
            queue or "–",
        )
        seen, level = step.number, label
    if run.visited > seen:
        yield "", "…", counted(run.visited - seen, "more word"), ""
