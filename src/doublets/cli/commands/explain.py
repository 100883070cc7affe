"""`doublets explain`."""

import sys

import click

from doublets.cli.display.output import NO, OUT_OF_BUDGET, say_json
from doublets.cli.display.runs import say_runs
from doublets.cli.options import WORD, command, number_option
from doublets.dictionary import Dictionary
from doublets.ladders import trace
from doublets.ladders.strategies import STRATEGIES
from doublets.ladders.trace import BACKTRACK_BUDGET, WORK_BUDGET, Run, StrategyComparison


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
    found: Run | StrategyComparison
    if strategy:
        found = trace.explain(graph, start, end, strategy, budget)
    else:
        found = trace.compare_strategies(graph, start, end, budget)
    if as_json:
        say_json(found)
    else:
        say_runs(dictionary, graph, start, end, found)
    if not found.ladder:
        sys.exit(NO if found.finished else OUT_OF_BUDGET)
