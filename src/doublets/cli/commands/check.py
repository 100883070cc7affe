"""`doublets check`."""

import re
import sys

import click

from doublets.cli.display.ladders import in_line, say_ladder, say_unveiled
from doublets.cli.display.output import NO, say, say_json, styled
from doublets.cli.options import WORD, command
from doublets.dictionary import Dictionary
from doublets.ladders import verdicts
from doublets.ladders.search import solve
from doublets.text import counted


@command(
    "cold cord card ward warm",
    '"CAT -> COT -> DOT -> DOG"',
    "cat coat boat --allow resize",
    "cold cord card ward --start cold --end warm",
)
@click.argument("typed", nargs=-1, required=True, metavar="WORD...")
@click.option("--start", type=WORD, help="The word that it must begin on.")
@click.option("--end", type=WORD, help="The word that it must end on.")
def check(
    dictionary: Dictionary,
    typed: tuple[str, ...],
    start: str | None,
    end: str | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Judge a ladder, and compare it with the shortest.

    Put spaces, commas or arrows between the words. The first need not be in the dictionary.
    """
    if unknown := [entry for entry in typed if re.match(r"--?\w", entry)]:
        raise click.NoSuchOption(unknown[0])
    words = verdicts.typed_words(" ".join(typed), dictionary.letters)
    graph = dictionary.graph_for(start or words[0], allow=allow)
    verdict = verdicts.check(graph, words, dictionary, start=start, end=end)
    if as_json:
        say_json(verdict)
        sys.exit(0 if verdict.valid else NO)
    moves = counted(verdict.moves, "move")
    if not verdict.valid:
        say(styled("Not a valid ladder.", "red", bold=True))
    elif verdict.moves == verdict.shortest:
        say(f"{styled('Valid', 'green', bold=True)}: {moves}, and no ladder is shorter.")
    else:
        say(f"{styled('Valid', 'green', bold=True)}: {moves}, but there is a shorter ladder.")
    say()
    say_ladder(dictionary, words)
    if verdict.faults:
        say()
    for fault in verdict.faults:
        say(f"Move {fault.move}: " * bool(fault.move) + styled(fault.message))
    unbeaten = verdict.valid and verdict.moves == verdict.shortest
    if verdict.shortest and not unbeaten and (best := solve(graph, verdict.start, verdict.end)):
        say(
            f"\nThe shortest takes {counted(best.moves, 'move')}: {in_line(dictionary, best.words)}"
        )
        say_unveiled(dictionary, graph, best)
    sys.exit(0 if verdict.valid else NO)


# An arrow typed as -> is not an option.
check.context_settings["ignore_unknown_options"] = True
