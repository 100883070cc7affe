"""`doublets solve`."""

import sys
from itertools import islice

import click

from doublets.cli.answers import say_answer, say_answer_json
from doublets.cli.options import FILE, POSITIVE, WORD, command
from doublets.cli.output import NO, OUT_OF_BUDGET, note
from doublets.dictionary import Dictionary
from doublets.ladders.answers import Answer, answer
from doublets.ladders.shortest import all_ladders
from doublets.ladders.solving import VIA_BUDGET
from doublets.letters import capitals

_LIMIT = 20


@command(
    "cold warm",
    "head tail --all",
    "ape man --familiar --define",
    "cold warm --via bolt --avoid cord",
    "cat tiger --allow resize",
    "--pairs pairs.csv --words my-list.txt",
)
@click.argument("ends", nargs=-1, type=WORD, metavar="START END")
@click.option("--all", "every", is_flag=True, help="List the shortest ladders, best first.")
@click.option("--limit", type=POSITIVE, metavar="N", help=f"List at most N.  [default: {_LIMIT}]")
@click.option("--familiar", is_flag=True, help="Use the plainest words, even if it takes longer.")
@click.option("--via", multiple=True, type=WORD, help="Pass through WORD, in the order given.")
@click.option("--avoid", multiple=True, type=WORD, help="Do without WORD. Repeat it for more.")
@click.option("--define", is_flag=True, help="Define each word.")
@click.option(
    "--pairs", type=FILE, metavar="FILE", help="Solve each row: CSV, or JSON Lines with --json."
)
@click.option(
    "--budget",
    type=POSITIVE,
    default=VIA_BUDGET,
    metavar="N",
    help=f"Give up on --via after N searches.  [default: {VIA_BUDGET}]",
)
def solve(
    dictionary: Dictionary,
    ends: tuple[str, ...],
    every: bool,
    limit: int | None,
    familiar: bool,
    via: tuple[str, ...],
    avoid: tuple[str, ...],
    define: bool,
    pairs: str | None,
    budget: int,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Find a shortest ladder from START to END.

    START need not be in the dictionary; every later word must be.
    """
    if len(ends) != (2 if pairs is None else 0):
        raise click.UsageError("Give two words, START and END, or else --pairs FILE.")
    if (every or limit) and (via or familiar or pairs is not None):
        raise click.UsageError(
            "--all and --limit cannot be used with --via, --familiar or --pairs."
        )
    if pairs is not None and define:
        raise click.UsageError("--define cannot be used with --pairs.")
    for word in avoid:
        if word not in dictionary:
            note(f"{capitals(word)} is not listed, so avoiding it changes nothing.")
    if familiar and dictionary.ratings.scale is None:
        note(f"{dictionary.name} has no scores, so all of its words are equally familiar.")

    def ask(start: str, end: str) -> Answer:
        graph = dictionary.graph_for(start, allow=allow)
        return answer(graph, start, end, via=via, avoid=avoid, familiar=familiar, budget=budget)

    if pairs is not None:
        from doublets.cli.pairs import say_pairs

        return say_pairs(pairs, ask, as_json)
    found, graph = ask(*ends), dictionary.graph_for(ends[0], allow=allow)
    why = ladders = None
    if found.proven and not found.ladder:
        from doublets.ladders.reasons import why_no_ladder

        why = why_no_ladder(dictionary, graph, *ends, via=via, avoid=avoid)
    if every or limit:
        every_one = (ladder.words for ladder in all_ladders(graph, *ends, avoid=avoid))
        ladders = islice(every_one, min(limit or _LIMIT, sys.maxsize))
    (say_answer_json if as_json else say_answer)(dictionary, found, why, ladders, define)
    sys.exit(0 if found.ladder else NO if found.proven else OUT_OF_BUDGET)
