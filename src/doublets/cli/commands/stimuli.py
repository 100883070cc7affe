"""`doublets stimuli`."""

import click

from doublets.analysis.stimuli import stimuli as measured
from doublets.cli.display.output import note, say_json
from doublets.cli.display.progress import bar
from doublets.cli.display.voice import VOICE
from doublets.cli.options import FILE, Choices, command, load_dictionary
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
@click.option("--file", type=FILE, metavar="FILE", help="A list of strings, or FILE::COLUMN.")
@click.option("--csv", "as_csv", is_flag=True, help="Print CSV.")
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
    from doublets.cli.display.stimuli import say_csv, show_stimuli

    return say_csv(rows) if as_csv else show_stimuli(rows, dictionary.name)
