"""`doublets audit`."""

import sys

import click

from doublets.cli.display.output import NO, say_json
from doublets.cli.options import command
from doublets.cli.puzzle_options import accept_option, load_puzzle_words
from doublets.dictionary.choice import WordChoice


@command("cold warm", "four five", "lead gold --words my-list.txt", loads=False)
@click.argument("start")
@click.argument("end")
@accept_option
def audit(
    choices: WordChoice,
    start: str,
    end: str,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Say whether a pair makes a fair puzzle, and what spoils it.

    The exit status is 1 only if there is no ladder at all.
    """
    from doublets.cli.display.audit import say_audit
    from doublets.puzzles.audit import audit as audited

    words = load_puzzle_words(choices)
    found = audited(start, end, words, allow=allow)
    if as_json:
        say_json(found)
    else:
        say_audit(words, found)
    if found.par is None:
        sys.exit(NO)
