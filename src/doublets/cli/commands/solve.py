"""`doublets solve`."""

import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import fields, replace
from itertools import islice

import click

from doublets.cli.choices import load_dictionary
from doublets.cli.display.answers import say_answer
from doublets.cli.display.ladders import say_unveiled
from doublets.cli.display.output import NO, OUT_OF_BUDGET, note, say_csv, say_json
from doublets.cli.display.voice import VOICE
from doublets.cli.options import WORD, command, file_option, flag_option, number_option
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import WordChoice
from doublets.errors import InputError
from doublets.ladders.answers import (
    answer_document,
    choice_of_ladders,
    full_answer,
    with_inflections_avoided,
)
from doublets.ladders.notes import notes_on_order, notes_on_start
from doublets.ladders.order import SEARCH_BUDGET, Order, checked_order
from doublets.ladders.shortest import all_ladders
from doublets.messages.reasons import Reason

_LIMIT = 20  # the ladders that --all lists, unless --limit says


def _parsed_rungs(_: click.Context, __: click.Parameter, given: tuple[str, ...]) -> dict[int, str]:
    """Return the pattern of each rung, from options such as 3=?a?e."""
    rungs: dict[int, str] = {}
    for text in given:
        number, equals, pattern = text.partition("=")
        if not equals or not number.strip().isdecimal():
            raise click.BadParameter(Reason("rung_option_form"))
        rung = int(number)
        if rung in rungs and rungs[rung] != pattern:
            raise click.BadParameter(Reason("rung_option_twice", rung=rung))
        rungs[rung] = pattern
    return rungs


@command(
    "cold warm",
    "head tail --all",
    "ape man --familiar --define",
    "cold warm --via bolt --avoid cord",
    "cold warm --moves 8 --rung 3=?a?e --no-inflections",
    "cold warm --moves 8 --limit 5",
    "cat tiger --allow resize",
    "--pairs pairs.csv --words my-list.txt",
    "knight bite --by-sound",
    sounds=True,
    loads=False,
)
@click.argument("ends", nargs=-1, type=WORD, metavar="START END")
@flag_option("--all", "every", help="List the shortest ladders, best first.")
@number_option(
    "--limit", help=f"List at most N: the shortest, or those of --moves.  [default: {_LIMIT}]"
)
@flag_option("--familiar", help="Use the plainest words, even if it takes longer.")
@click.option("--via", multiple=True, type=WORD, help="Pass through WORD, in the order given.")
@click.option("--avoid", multiple=True, type=WORD, help="Do without WORD. Repeat it for more.")
@number_option("--moves", type=click.IntRange(min=0), help="Take exactly N moves.")
@click.option(
    "--rung",
    "rungs",
    multiple=True,
    callback=_parsed_rungs,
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
    default=SEARCH_BUDGET,
    help=f"Give up on --via, --moves or --rung after N searches.  [default: {SEARCH_BUDGET}]",
)
def solve(
    choices: WordChoice,
    ends: tuple[str, ...],
    every: bool,
    limit: int | None,
    familiar: bool,
    via: tuple[str, ...],
    avoid: tuple[str, ...],
    moves: int | None,
    rungs: dict[int, str],
    inflections: bool,
    define: bool,
    pairs: str | None,
    budget: int,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Find a shortest ladder from START to END.

    START need not be in the dictionary; every later word must be.
    """
    has_pairs = pairs is not None
    if len(ends) != (0 if has_pairs else 2):
        raise _usage_error("solve_needs_two_words")
    if every and limit is None:
        limit = _LIMIT
    is_shortest = moves is None and not (via or rungs or familiar)
    # Ladders of set moves are too many to list in full, but a few of the best can be offered.
    is_listable = is_shortest or (moves is not None and not every)
    if limit is not None and (has_pairs or not is_listable):
        raise _usage_error("solve_cannot_list")
    if define and has_pairs:
        raise _usage_error("solve_cannot_define")

    dictionary = load_dictionary(choices)
    order = checked_order(
        dictionary.letters,
        via=via,
        avoid=avoid,
        moves=moves,
        rungs=rungs,
        familiar=familiar,
        inflections=inflections,
        budget=budget,
    )
    note(*notes_on_order(dictionary, order))
    if pairs is None:
        _solve_one(dictionary, ends, allow, order, limit=limit, define=define, as_json=as_json)
    else:
        encoding = choices.encoding
        _solve_pairs(dictionary, pairs, allow, order, encoding=encoding, as_json=as_json)


def _usage_error(code: str) -> click.UsageError:
    return click.UsageError(VOICE.said(Reason(code)))


def _solve_one(
    dictionary: Dictionary,
    ends: Sequence[str],
    allow: Sequence[str],
    order: Order,
    *,
    limit: int | None,
    define: bool,
    as_json: bool,
) -> None:
    """Answer one question. With a `limit`, list up to that many ladders."""
    start, end = ends
    graph = dictionary.graph_for(start, allow=allow)
    found = full_answer(dictionary, graph, start, end, order)
    note(*notes_on_start(dictionary, found.start))
    order = with_inflections_avoided(dictionary, graph, found.start, found.end, order)
    ladders: Iterable[Sequence[str]] | None = None
    if limit is not None and order.moves is not None:
        choice = choice_of_ladders(graph, found, order, limit)
        ladders = choice
        if choice:  # the search for several may better the search for one
            best = choice[0].words
            found = replace(found, ladder=best, rare=dictionary.rare_words(best))
    elif limit is not None:
        shortest = all_ladders(graph, start, end, avoid=order.avoid)
        ladders = islice(shortest, min(limit, sys.maxsize))  # islice takes no larger number
    if as_json:
        say_json(answer_document(dictionary, found, ladders, define=define))
    else:
        say_answer(dictionary, found, ladders, define=define)
        say_unveiled(dictionary, graph, found.ladder, order)
    if not found.ladder:
        sys.exit(NO if found.proven else OUT_OF_BUDGET)


def _solve_pairs(
    dictionary: Dictionary,
    path: str,
    allow: Sequence[str],
    order: Order,
    *,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Answer each row in turn. A bad row is printed in its place, and the error comes last."""
    from doublets.ladders.batches import AnsweredRow, answer_row
    from doublets.wordlists import read_pairs

    notes: list[Reason] = []
    pairs = read_pairs(
        path,
        encoding=encoding,
        language=dictionary.language,
        fold=lambda _: dictionary.letters.fold,
        notes=notes,
    )
    note(*notes)
    bad_lines = []

    def answered_rows() -> Iterator[AnsweredRow]:
        for pair in pairs:
            row = answer_row(dictionary, pair, allow, order)
            if row.error:
                bad_lines.append(row.line)
            yield row

    if as_json:
        for row in answered_rows():
            say_json(row, one_line=True)
    else:
        header = [column.name for column in fields(AnsweredRow)]
        say_csv(header, (vars(row).values() for row in answered_rows()))
    if bad_lines:
        raise InputError("bad_rows", count=len(bad_lines), line=bad_lines[0])
