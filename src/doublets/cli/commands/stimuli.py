"""`doublets stimuli`."""

import click

from doublets.analysis.stimuli import (
    Rows,
    SpokenStimulus,
    Stimulus,
    stimuli_document,
    stimuli_notes,
)
from doublets.analysis.stimuli import stimuli as measured
from doublets.cli.choices import load_dictionary
from doublets.cli.display.ladders import transcription
from doublets.cli.display.output import note, say, say_csv, say_json
from doublets.cli.display.progress import bar
from doublets.cli.display.voice import VOICE, shown
from doublets.cli.options import command, file_option, flag_option
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import COLUMN_MARK, WordChoice
from doublets.errors import InputError
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.text import counted

_MANY_STRINGS = 200  # More than this get a progress bar.


@command(
    "cat blick",
    "--file items.txt --csv > items.csv",
    "--file items.xlsx::target --words lexicon.csv --json",
    'knight "/B L IH K/" --by-sound',
    sounds=True,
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

    Each string has a row, in the order given, and none of them joins the dictionary. With
    --by-sound, the figures are phonological N and PLD20, and a string may be sounds in slashes.
    """
    has_file = file is not None
    if bool(strings) == has_file:
        raise click.UsageError(VOICE.said(Reason("stimuli_need_one_source")))
    if as_csv and as_json:
        raise click.UsageError(VOICE.said(Reason("stimuli_need_one_format")))
    if file is not None:
        strings = _strings_in(file, choices)
    dictionary = load_dictionary(choices)
    with bar(counted(len(strings), "string"), wanted=len(strings) > _MANY_STRINGS) as progress:
        rows = measured(dictionary, strings, progress=progress)
    note(*stimuli_notes(dictionary, rows))
    if as_json:
        say_json(stimuli_document(dictionary, rows))
    elif as_csv:
        say_csv(rows[0]._fields, map(_csv_row, rows))
    else:
        _show(rows, dictionary)


def _strings_in(file: str, choices: WordChoice) -> tuple[str, ...]:
    from doublets.dictionary.sources import column_after_name, split_column
    from doublets.wordlists import read_entries

    path, column = split_column(file)
    if choices.column is not None and choices.path is None:
        raise InputError("stimuli_column", name=f"{path}{COLUMN_MARK}{choices.column}")
    notes: list[Reason] = []
    with column_after_name(path):
        strings = read_entries(
            path,
            encoding=choices.encoding,
            language=choices.language,
            column=column,
            transcriptions=True,
            notes=notes,
        )
    VOICE.hear(" ".join(strings))
    note(*notes)
    return tuple(strings)


def _csv_row(row: Stimulus | SpokenStimulus) -> tuple[object, ...]:
    word, is_listed, *figures = row
    # R reads a column as logical only if it is in capitals.
    return word, "TRUE" if is_listed else "FALSE", *figures


def _show(rows: Rows, dictionary: Dictionary) -> None:
    from doublets.cli.display.tables import say_title, some, table

    has_scores = any(row.neighbour_familiarity is not None for row in rows)
    if dictionary.by_sound:
        header = ["string", "listed", "sounds", "N", "PLD20", "neighbours"]
        alignments = "lllrrl"
    else:
        header = ["string", "listed", "N", "OLD20", "neighbours"]
        alignments = "llrrl"
    if has_scores:
        header.append("their familiarity")
        alignments += "r"
    lines = []
    for row in rows:
        listed = "yes" if row.listed else "no"
        cells: list[object]
        if isinstance(row, SpokenStimulus):
            # Case matters in a transcription, so it is not put in capitals.
            string = shown(row.word) if is_word(row.word) else row.word
            cells = [string, listed, transcription(row.sounds), row.n, row.pld20]
        else:
            cells = [shown(row.word), listed, row.n, row.old20]
        cells.append(some(row.neighbours, 5))
        if has_scores:
            cells.append(row.neighbour_familiarity)
        lines.append(cells)
    say_title(dictionary.name, ())
    say()
    table(lines, alignments, header)
