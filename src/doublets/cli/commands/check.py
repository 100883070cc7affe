"""`doublets check`."""

import re
import sys

import click

from doublets.cli.display.output import NO, say_json
from doublets.cli.display.verdicts import say_verdict
from doublets.cli.options import WORD, command
from doublets.dictionary import Dictionary
from doublets.ladders import verdicts


@command(
    "cold cord card ward warm",
    '"CAT -> COT -> DOT -> DOG"',
    "cat coat boat --allow resize",
    "cold cord card ward --start cold --end warm",
    "cough calf laugh --by-sound",
    sounds=True,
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
    unknown_options = [entry for entry in typed if re.match(r"--?\w", entry)]
    if unknown_options:
        raise click.NoSuchOption(unknown_options[0])
    words = verdicts.typed_words(" ".join(typed), dictionary.letters)
    graph = dictionary.graph_for(start or words[0], allow=allow)
    verdict = verdicts.check(graph, words, dictionary, start=start, end=end)
    if as_json:
        say_json(verdict)
    else:
        say_verdict(dictionary, graph, verdict)
    sys.exit(0 if verdict.valid else NO)


# Click would take an arrow typed as -> for an option, so the command refuses unknown ones itself.
check.context_settings["ignore_unknown_options"] = True
