"""`doublets solve`."""

import sys
from functools import cache, partial
from itertools import islice

import click

from doublets.cli.options import FILE, POSITIVE, command
from doublets.cli.output import NO, OUT_OF_BUDGET, note, say, say_json, styled
from doublets.cli.rungs import in_line, is_rare, say_ladder
from doublets.dictionary import Dictionary
from doublets.graph import WordGraph, folded
from doublets.ladders.answers import Answer, answer
from doublets.ladders.shortest import all_ladders
from doublets.ladders.solving import VIA_BUDGET
from doublets.text import capitals, counted, listed

_LIMIT = 20


@command(
    "cold warm",
    "head tail --all",
    "ape man --familiar --define",
    "cold warm --via bolt --avoid cord",
    "cat tiger --allow resize",
    "--pairs pairs.csv --words my-list.txt",
)
@click.argument("ends", nargs=-1, metavar="START END")
@click.option("--all", "every", is_flag=True, help="List the shortest ladders, best first.")
@click.option("--limit", type=POSITIVE, metavar="N", help=f"List at most N.  [default: {_LIMIT}]")
@click.option("--familiar", is_flag=True, help="Use the plainest words, even if it takes longer.")
@click.option("--via", multiple=True, metavar="WORD", help="Pass through WORD, in the order given.")
@click.option("--avoid", multiple=True, metavar="WORD", help="Do without WORD.")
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
    every = every or limit is not None
    if len(ends) != (0 if pairs else 2):
        raise click.UsageError("Give two words, START and END, or else --pairs FILE.")
    if every and (via or familiar or pairs):
        raise click.UsageError("--all cannot be used with --via, --familiar or --pairs.")
    if pairs and define:
        raise click.UsageError("--define cannot be used with --pairs.")
    ask = partial(answer, via=via, avoid=avoid, budget=budget)
    if pairs:
        from doublets.cli.pairs import say_pairs
        from doublets.wordlists import read_pairs

        graph_of = cache(lambda *lengths: dictionary.graph(*lengths, allow=allow))

        def ask_row(start: str, end: str) -> Answer:
            graph = graph_of() if "resize" in allow else graph_of(len(start))
            return ask(graph, start, end, familiar=familiar)

        return say_pairs(read_pairs(pairs), ask_row, as_json)

    start, end = folded(ends)
    graph = dictionary.graph_for(start, allow=allow)
    found = ask(graph, start, end, familiar=familiar)
    shortest = ask(graph, start, end) if familiar else found
    ladders = [found.ladder] if found.ladder else []
    if every:
        ladders = [
            each.words
            for each in islice(
                all_ladders(graph, start, end, avoid=avoid), min(limit or _LIMIT, sys.maxsize)
            )
        ]
    shown = list(dict.fromkeys(word for ladder in ladders for word in ladder))
    if familiar and dictionary.ratings.scale is None:
        note(f"{dictionary.name} has no scores, so all of its words are equally familiar.")
    message = None if found.ladder else _excuse(dictionary, graph, (start, end), found, via, avoid)
    if as_json:
        document = {"start": start, "end": end, **vars(found), "message": message}
        document["rare"] = [word for word in shown if is_rare(dictionary, word)]
        document |= {"shortest": shortest.moves} if familiar else {}
        document |= {"ladders": ladders} if every else {}
        document |= {"definitions": {w: dictionary.definition(w) for w in shown}} if define else {}
        say_json(document)
    else:
        route = capitals(start) + " to " + capitals(end)
        route += f" via {listed(map(capitals, folded(via)))}" if via else ""
        say(f"{styled(route, bold=True)}: {styled(message or _summary(found, shortest, familiar))}")
        if every and ladders:
            _say_all(dictionary, ladders, found.count or 0, shown if define else [])
        elif ladders:
            say()
            say_ladder(dictionary, found.ladder, define=define)
    if not found.ladder:
        sys.exit(NO if found.proven else OUT_OF_BUDGET)
    return None


def _summary(found: Answer, shortest: Answer, familiar: bool) -> str:
    moves = counted(len(found.ladder) - 1, "move")
    if not found.proven:
        best = "plainest" if familiar else "shortest"
        return f"{moves}, not proven {best}: the search ran out. A larger --budget may settle it."
    if familiar and shortest.ladder and shortest.proven:
        extra = len(found.ladder) - len(shortest.ladder)
        return f"{moves} in the plainest words, {extra or 'no'} more than the shortest."
    if found.count is None:
        return f"{moves}."
    if found.count == 1:
        return f"{moves}, by the only shortest ladder."
    return f"{moves}. There are {found.count:,} shortest ladders."


def _excuse(
    dictionary: Dictionary,
    graph: WordGraph,
    ends: tuple[str, str],
    found: Answer,
    via: tuple[str, ...],
    avoid: tuple[str, ...],
) -> str:
    if not found.proven:
        return "none was found before the search ran out, but one may exist. Try a larger --budget."
    from doublets.ladders.reasons import why_no_ladder

    return "no ladder. " + why_no_ladder(dictionary, graph, *ends, via=via, avoid=avoid)


def _say_all(
    dictionary: Dictionary, ladders: list[tuple[str, ...]], count: int, to_define: list[str]
) -> None:
    say()
    for ladder in ladders:
        say("  " + in_line(dictionary, ladder))
    if count > len(ladders):
        say(f"  … and {count - len(ladders):,} more. Raise --limit to see them.")
    if any(is_rare(dictionary, word) for ladder in ladders for word in ladder):
        say("\n  * a rare word")
    if to_define:
        say()
    for word in to_define:
        say(styled(f"  {capitals(word)}  {dictionary.definition(word) or '(no definition)'}"))
