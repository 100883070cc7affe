"""`doublets solve`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import Any

import click

from doublets.cli.display.answers import say_answer
from doublets.cli.display.ladders import say_unveiled
from doublets.cli.display.output import NO, OUT_OF_BUDGET, note, say_csv, say_json
from doublets.cli.display.voice import shown
from doublets.cli.options import (
    WORD,
    Choices,
    command,
    file_option,
    flag_option,
    load_dictionary,
    number_option,
)
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.ladders.answers import Answer, answer, solve_keywords
from doublets.ladders.search import VIA_BUDGET
from doublets.ladders.shortest import all_ladders
from doublets.messages.reasons import Reason

_LIMIT = 20


def _rungs(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[int, str]:
    rungs: dict[int, str] = {}
    for rung, equals, pattern in (text.partition("=") for text in given):
        if not (equals and rung.strip().isdecimal()):
            raise click.BadParameter("give a number and a word or pattern, such as 3=?a?e.")
        if rungs.setdefault(int(rung), pattern) != pattern:
            raise click.BadParameter(f"rung {int(rung)} is given twice.")
    return rungs


@command(
    "cold warm",
    "head tail --all",
    "ape man --familiar --define",
    "cold warm --via bolt --avoid cord",
    "cold warm --moves 8 --rung 3=?a?e --no-inflections",
    "cat tiger --allow resize",
    "--pairs pairs.csv --words my-list.txt",
    loads=False,
)
@click.argument("ends", nargs=-1, type=WORD, metavar="START END")
@flag_option("--all", "every", help="List the shortest ladders, best first.")
@number_option("--limit", help=f"List at most N.  [default: {_LIMIT}]")
@flag_option("--familiar", help="Use the plainest words, even if it takes longer.")
@click.option("--via", multiple=True, type=WORD, help="Pass through WORD, in the order given.")
@click.option("--avoid", multiple=True, type=WORD, help="Do without WORD. Repeat it for more.")
@number_option("--moves", type=click.IntRange(min=0), help="Take exactly N moves.")
@click.option(
    "--rung",
    "rungs",
    multiple=True,
    callback=_rungs,
    metavar="K=PATTERN",
    help="The word after K moves, where ? is any letter. Repeatable.",
)
@click.option(
    "--no-inflections",
    "inflections",
    flag_value=False,
    default=True,
    help="Use no plurals or the like.",
)
@flag_option("--define", help="Define each word.")
@file_option("--pairs", help="Solve each row: CSV, or JSON Lines with --json.")
@number_option(
    "--budget",
    default=VIA_BUDGET,
    help=f"Give up on --via, --moves or --rung after N searches.  [default: {VIA_BUDGET}]",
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
    is_order = order["via"] or order["rungs"] or order["moves"] is not None
    if (every or limit) and (is_order or order["familiar"] or pairs is not None):
        raise click.UsageError(
            "--all and --limit cannot be used with --via, --moves, --rung, --familiar or --pairs."
        )
    if pairs is not None and define:
        raise click.UsageError("--define cannot be used with --pairs.")
    dictionary = load_dictionary(choices)
    for word in map(dictionary.letters.fold, order["avoid"]):
        if word not in dictionary:
            note(f"{shown(word)} is not listed, so avoiding it changes nothing.")
    if order["familiar"] and dictionary.ratings.scale is None:
        note(f"{dictionary.name} has no scores, so all of its words are equally familiar.")
    if not (order["inflections"] or dictionary.is_english):
        note("In a list that is not English, only a listed word with -S added is an inflection.")
    if pairs is not None:
        return _solve_pairs(dictionary, pairs, choices, as_json, allow=allow, **order)
    found = answer(dictionary, *ends, allow=allow, **order)
    if found.start not in dictionary:
        from doublets.dictionary.advice import other_spellings

        if advice := other_spellings(dictionary, found.start):
            note(Reason("not_listed", word=found.start, advice=advice))
    graph, ladders = dictionary.graph_for(found.start, allow=allow), None
    order = solve_keywords(dictionary, graph, found.start, found.end, **order)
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
        document["rare"] = dictionary.rare_words(words)
    if define:
        document["definitions"] = {word: dictionary.definition(word) for word in words}
    return document


def _solve_pairs(
    dictionary: Dictionary, path: str, choices: Choices, as_json: bool, **order: Any
) -> None:
    """Answer each row in turn. Bad rows keep their places, and are raised together at the end."""
    from doublets.ladders.batches import AnsweredRow, answer_rows
    from doublets.wordlists import read_pairs

    fold = dictionary.letters.fold
    pairs = read_pairs(path, encoding=choices.get("encoding"), fold=lambda _: fold)
    answers, bad = answer_rows(dictionary, pairs, **order), []

    def rows() -> Iterator[AnsweredRow]:
        for row in answers:
            if row.error:
                bad.append(row.line)
            yield row

    if as_json:
        for row in rows():
            say_json(row, one_line=True)
    else:
        say_csv(AnsweredRow.__annotations__, (vars(row).values() for row in rows()))
    if bad:
        raise InputError("bad_rows", count=len(bad), line=bad[0])
