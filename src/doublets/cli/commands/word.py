"""`doublets word`."""

import click

from doublets.analysis.profiles import look_up
from doublets.cli.display.output import say_json
from doublets.cli.display.word_profile import say_profile
from doublets.cli.options import WORD, command
from doublets.dictionary import Dictionary


@command("care", "tone --allow anagram --tier large", "knight --by-sound", sounds=True)
@click.argument("chosen", type=WORD, metavar="WORD")
def word(dictionary: Dictionary, chosen: str, allow: tuple[str, ...], as_json: bool) -> None:
    """Show one word's meaning, neighbours and place in the graph."""
    found = look_up(dictionary, chosen, allow=allow)
    if as_json:
        say_json(found)
    else:
        say_profile(dictionary, found)
