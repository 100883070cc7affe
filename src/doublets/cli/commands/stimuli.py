"""`doublets stimuli`."""

import click

from doublets.analysis.stimuli import Stimulus
from doublets.analysis.stimuli import stimuli as measured
from doublets.cli.display.output import note, say, say_csv, say_json
from doublets.cli.display.progress import bar
from doublets.cli.display.voice import VOICE, shown
from doublets.cli.options import Choices, command, file_option, flag_option, load_dictionary
from doublets.text import counted

_WORTH_WATCHING = 200  # strings


@command(
    "cat blick",
    "--file items.txt --csv > items.csv",
    "--file items.xlsx::target --words lexicon.csv --json",
    rules=False,
    loads=False,
)
@click.argument("strings", metavar="[STRING]...", nargs=-1)
@file_option("--file", help="A list of strings, or FILE::COLUMN.")
@flag_option("--csv", "as_csv", help="Print CSV.")
def stimuli(
    choices: Choices, strings: tuple[str, ...], file: str | None, as_csv: bool, as_json: bool
) -> None:
    """Give Coltheart's N and OLD20 for words and non-words.

    Each string has a row, in the order given, and none of them joins the dictionary.
    """
    if bool(strings) == (file is not None):
        raise click.UsageError("Give some strings, or else --file FILE.")
    if as_csv and as_json:
        raise click.UsageError("--csv cannot be used with --json.")
    if file is not None:
        from doublets.dictionary.sources import column_after_name, split_column
        from doublets.wordlists import read_entries

        path, column = split_column(file)
        with column_after_name(path):
            strings = tuple(read_entries(path, encoding=choices.get("encoding"), column=column))
        VOICE.hear(" ".join(strings))
    dictionary = load_dictionary(choices)
    if dictionary.tier and not dictionary.is_english:
        shortest, *_, longest = dictionary.lengths()
        note(
            f"The bundled words of this language have only {shortest} to {longest} letters, so "
            "the figures for longer strings mislead. Give a full lexicon with --words."
        )
    with bar(counted(len(strings), "string"), wanted=len(strings) > _WORTH_WATCHING) as progress:
        rows = measured(dictionary, strings, progress=progress)
    if as_json:
        return say_json({"dictionary": dictionary, "stimuli": rows})
    if as_csv:  # R reads a column as logical only if it is in capitals
        return say_csv(Stimulus._fields, ((w, str(has).upper(), *rest) for w, has, *rest in rows))
    return _show(rows, dictionary.name)


def _show(rows: list[Stimulus], name: str) -> None:
    from doublets.cli.display.tables import say_title, some, table

    say_title(name, ())
    say()
    header = ("string", "listed", "N", "OLD20", "neighbours", "their familiarity")
    cells = [
        (shown(word), "yes" if is_listed else "no", n, old20, some(neighbours, 5), theirs)
        for word, is_listed, n, old20, _, theirs, neighbours in rows
    ]
    columns = len(header) - all(row.neighbour_familiarity is None for row in rows)
    table([row[:columns] for row in cells], "llrrlr"[:columns], header[:columns])
