"""`doublets stimuli`."""

import click

from doublets.analysis.stimuli import Stimulus, stimuli_document, stimuli_notes
from doublets.analysis.stimuli import stimuli as measured
from doublets.cli.choices import load_dictionary
from doublets.cli.display.output import note, say, say_csv, say_json
from doublets.cli.display.progress import bar
from doublets.cli.display.voice import VOICE, shown
from doublets.cli.options import command, file_option, flag_option
from doublets.dictionary.choice import WordChoice
from doublets.messages.reasons import Reason
from doublets.text import counted

_MANY_STRINGS = 200  # More than this get a progress bar.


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
    choices: WordChoice, strings: tuple[str, ...], file: str | None, as_csv: bool, as_json: bool
) -> None:
    """Give Coltheart's N and OLD20 for words and non-words.

    Each string has a row, in the order given, and none of them joins the dictionary.
    """
    has_file = file is not None
    if bool(strings) == has_file:
        raise click.UsageError(VOICE.said(Reason("stimuli_need_one_source")))
    if as_csv and as_json:
        raise click.UsageError(VOICE.said(Reason("stimuli_need_one_format")))
    if file is not None:
        strings = _strings_in(file, choices)
    dictionary = load_dictionary(choices)
    note(*stimuli_notes(dictionary))
    with bar(counted(len(strings), "string"), wanted=len(strings) > _MANY_STRINGS) as progress:
        rows = measured(dictionary, strings, progress=progress)
    if as_json:
        say_json(stimuli_document(dictionary, rows))
    elif as_csv:
        say_csv(Stimulus._fields, map(_csv_row, rows))
    else:
        _show(rows, dictionary.name)


def _strings_in(file: str, choices: WordChoice) -> tuple[str, ...]:
    from doublets.dictionary.sources import column_after_name, split_column
    from doublets.wordlists import read_entries

    path, column = split_column(file)
    notes: list[Reason] = []
    with column_after_name(path):
        strings = read_entries(
            path, encoding=choices.encoding, language=choices.language, column=column, notes=notes
        )
    VOICE.hear(" ".join(strings))
    note(*notes)
    return tuple(strings)


def _csv_row(row: Stimulus) -> tuple[object, ...]:
    word, is_listed, *figures = row
    # R reads a column as logical only if it is in capitals.
    return word, "TRUE" if is_listed else "FALSE", *figures


def _show(rows: list[Stimulus], name: str) -> None:
    from doublets.cli.display.tables import say_title, some, table

    has_scores = any(row.neighbour_familiarity is not None for row in rows)
    header = ["string", "listed", "N", "OLD20", "neighbours"]
    alignments = "llrrl"
    if has_scores:
        header.append("their familiarity")
        alignments += "r"
    lines = []
    for row in rows:
        listed = "yes" if row.listed else "no"
        cells = [shown(row.word), listed, row.n, row.old20, some(row.neighbours, 5)]
        if has_scores:
            cells.append(row.neighbour_familiarity)
        lines.append(cells)
    say_title(name, ())
    say()
    table(lines, alignments, header)
