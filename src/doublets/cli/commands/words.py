"""`doublets words`."""

from doublets.cli.display.output import say, say_json
from doublets.cli.options import command, lengths_option
from doublets.dictionary import Dictionary


@command("--length 4 --tier common", "--words my-list.csv --top 5000")
@lengths_option
def words(
    dictionary: Dictionary, lengths: tuple[int, ...], allow: tuple[str, ...], as_json: bool
) -> None:
    """Print the dictionary as it was read: sorted, one word a line."""
    found = dictionary.words(*lengths)
    if as_json:
        say_json({"words": found})
    elif found:
        say("\n".join(found))
