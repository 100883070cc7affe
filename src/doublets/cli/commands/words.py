"""`doublets words`."""

import click

from doublets.cli.display.output import note, say, say_json
from doublets.cli.options import command, lengths_option
from doublets.dictionary import Dictionary
from doublets.dictionary.word_query import find_words


@command("--length 4 --tier common", '--pattern "?a?e"', "--words my-list.csv --top 5000")
@lengths_option
@click.option("--pattern", help="Only the words that fit it, where ? is any letter.")
def words(
    dictionary: Dictionary,
    lengths: tuple[int, ...],
    pattern: str | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Print the dictionary as it was read: sorted, one word a line."""
    found = find_words(dictionary, lengths, pattern)
    note(*found.notes)
    if as_json:
        say_json(found)
    elif found.words:
        say("\n".join(found.words))


# Every command that may follow other rules takes --allow, but this one makes no moves.
_allow = next(option for option in words.params if option.name == "allow")
assert isinstance(_allow, click.Option)
_allow.help = "Accepted as in other commands, but changes nothing here."
