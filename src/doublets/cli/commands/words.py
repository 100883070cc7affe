"""`doublets words`."""

import click

from doublets.cli.display.output import note, say, say_json
from doublets.cli.options import command, lengths_option
from doublets.dictionary import Dictionary
from doublets.dictionary.advice import missing_length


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
    if pattern is None:
        found = dictionary.words(*lengths)
    else:
        found = [
            word for word in dictionary.matching(pattern) if not lengths or len(word) in lengths
        ]
    for length in sorted(
        {*lengths} if pattern is None else {len(dictionary.letters.fold(pattern))}
    ):
        if advice := missing_length(dictionary, length):
            note(advice)
    if as_json:
        say_json({"words": found})
    elif found:
        say("\n".join(found))
