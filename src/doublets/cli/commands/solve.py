"""`doublets solve`."""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

import click

from doublets.cli.display.answers import say_answer, say_row
from doublets.cli.display.ladders import say_unveiled
from doublets.cli.display.output import NO, OUT_OF_BUDGET, note, say_json
from doublets.cli.display.voice import shown
from doublets.cli.options import FILE, POSITIVE, WORD, Choices, command, load_dictionary
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.ladders.answers import Answer, answer, answer_rows, rare_words
from doublets.ladders.search import VIA_BUDGET
from doublets.ladders.shortest import all_ladders

_LIMIT = 20


@command(
    "cold warm",
    "head tail --all",
    "ape man --familiar --define",
    "cold warm --via bolt --avoid cord",
    "cat tiger --allow resize",
    "--pairs pairs.csv --words my-list.txt",
    loads=False,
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
    choices: Choices,
    ends: tuple[str, ...],
    every: bool,
    limit: int | None,
    define: bool,
    pairs: str | None,
    allow: tuple[str, ...],
    as_json: bool,
    **order: Any,
) -> None:
    """Find a shortest ladder from START to END.

    START need not be in the dictionary; every later word must be.
    """
    if len(ends) != (2 if pairs is None else 0):
        raise click.UsageError("Give two words, START and END, or else --pairs FILE.")
    if (every or limit) and (order["via"] or order["familiar"] or pairs is not None):
        raise click.UsageError(
            "--all and --limit cannot be used with --via, --familiar or --pairs."
        )
    if pairs is not None and define:
        raise click.UsageError("--define cannot be used with --pairs.")
    dictionary = load_dictionary(choices)
    for word in map(dictionary.letters.fold, order["avoid"]):
        if word not in dictionary:
            note(f"{shown(word)} is not listed, so avoiding it changes nothing.")
    if order["familiar"] and dictionary.ratings.scale is None:
        note(f"{dictionary.name} has no scores, so all of its words are equally familiar.")
    if pairs is not None:
        return _solve_pairs(dictionary, pairs, choices, as_json, allow=allow, **order)
    found, graph = (
        answer(dictionary, *ends, allow=allow, **order),
        dictionary.graph_for(ends[0], allow=allow),
    )
    ladders = None
    if every or limit:
        every_one = all_ladders(graph, *ends, avoid=order["avoid"])
        ladders = islice(every_one, min(limit or _LIMIT, sys.maxsize))
    if as_json:
        say_json(_document(dictionary, found, ladders, define))
    else:
        say_answer(dictionary, found, ladders, define)
        say_unveiled(dictionary, graph, found.ladder, **order)
    sys.exit(0 if found.ladder else NO if found.proven else OUT_OF_BUDGET)


def _document(
    dictionary: Dictionary, found: Answer, ladders: Iterable[Sequence[str]] | None, define: bool
) -> dict[str, Any]:
    """Return the answer's own data, with what --all and --define add to it."""
    document, words = found.to_dict(), list(found.ladder)
    if ladders is not None:
        document["ladders"] = list(map(list, ladders))
        words = [word for ladder in document["ladders"] for word in ladder]
        document["rare"] = rare_words(dictionary, words)
    definitions = {word: dictionary.definition(word) for word in words if define}
    return document | ({"definitions": definitions} if define else {})


def _solve_pairs(
    dictionary: Dictionary, path: str, choices: Choices, as_json: bool, **order: Any
) -> None:
    """Answer each row in turn. Bad rows keep their places, and are raised together at the end."""
    from doublets.wordlists import read_pairs

    fold = dictionary.letters.fold
    rows, bad = read_pairs(path, encoding=choices.get("encoding"), fold=lambda _: fold), []
    for number, row in enumerate(answer_rows(dictionary, rows, **order)):
        if as_json:
            say_json(row, one_line=True)
        else:
            say_row(row, is_first=number == 0)
        bad += [row.line] * bool(row.error)
    if bad:
        raise InputError("bad_rows", count=len(bad), line=bad[0])
