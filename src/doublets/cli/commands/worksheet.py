"""`doublets worksheet`."""

from collections.abc import Collection
from dataclasses import fields
from typing import Any, cast

import click

from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.display.voice import VOICE
from doublets.cli.options import (
    Choices,
    choice,
    command,
    file_option,
    flag_option,
    number_option,
)
from doublets.cli.puzzle_options import DATE, generated, load_puzzle_words, wish_options
from doublets.dictionary.tiers import CHILD
from doublets.errors import InputError
from doublets.files import extension_of
from doublets.publish import worksheet as sheets
from doublets.publish.worksheet.chosen import DAYS
from doublets.publish.worksheet.design import FORMS, USUAL_COLUMN
from doublets.rules import ANY_MOVE
from doublets.text import counted

# Each option that chooses the ladders, and those that may go with it.
_CHOOSERS = {
    "blanks": {"blanks", "allow", "changes_only"},
    "ladders": {"ladders", "allow", "changes_only"},
    "pairs": {"pairs", "allow"},
    **{name: {"schedule", "begin", "days"} for name in ("schedule", "begin", "days")},
}
_OWN_CLUES = "Give your own clues with --clue-file FILE."
_COMMAND_LINE = click.core.ParameterSource.COMMANDLINE


@command(
    "-o week-12.pdf --blanks spelling.txt --lower-case",
    '-o mine.pdf --ladder "cat cot dot dog" --clue-file clues.txt',
    "-o ladders.pdf --difficulty easy --clues --paper letter",
    "-o week.pdf --schedule daily.json --from 2027-03-01 --days 7",
    "-o column.svg --related",
    loads=False,
)
@file_option("-o", "--output", required=True, help="A .pdf of pages, or an .svg of one column.")
@file_option("--blanks", help="This week's words, for pupils to write.")
@click.option("--ladder", "ladders", metavar="TEXT", multiple=True, help="Your own. Repeatable.")
@flag_option("--changes-only", help="Let those two add, remove and rearrange no letters.")
@file_option("--pairs", help="Your own pairs, with any captions.")
@file_option("--schedule", help="Days of your schedule.")
@click.option(
    "--from",
    "begin",
    type=DATE,
    help="The first day of it, or of the built-in calendar.  [default: today]",
)
@number_option("--days", help=f"How many.  [default: {DAYS}; for an SVG, 1]")
@click.option("--title", help="The heading of each page.")
@click.option("--instructions", help="What pupils are told to do.")
@click.option(
    "--form",
    type=choice(FORMS),
    help="Print both ends, or only the first word and each move.  "
    "[default: classroom for --blanks and --ladder]",
)
@click.option(
    "--clues/--no-clues",
    default=None,
    help="Define each missing word.  [default: in the classroom form]",
)
@file_option("--clue-file", help="Your own clues: a word, then its clue.")
@number_option(
    "--reveal",
    type=click.IntRange(min=0),
    default=0,
    help="Print N letters of each missing word, but never its new one.",
)
@flag_option("--mark-changes", help="Shade the box of the letter that changes.")
@flag_option("--lower-case", help="Print small letters, not capitals.")
@click.option("--key/--no-key", default=None, help="Print the answers.  [default: in a PDF]")
@click.option(
    "--paper", type=choice(sheets.PAPERS), default="a4", help="The size of a PDF.  [default: a4]"
)
@click.option(
    "--width",
    type=int,
    default=USUAL_COLUMN,
    metavar="MM",
    help=f"The width of an SVG.  [default: {USUAL_COLUMN}]",
)
@number_option(
    "--count",
    type=click.IntRange(1, sheets.MAX_PUZZLES),
    help=f"How many new puzzles.  [default: {sheets.COUNT}; 1 for each word given; for an SVG, 1]",
)
@wish_options(sheets.USUAL_MOVES)
def worksheet(
    choices: Choices,
    output: str,
    clue_file: str | None,
    accept: str | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Print ladders with a key: from this week's words, your own, or new puzzles."""
    is_column = extension_of(output, [f".{name}" for name in sheets.FORMATS]) == ".svg"
    design = {each.name: asked.pop(each.name) for each in fields(sheets.Design)}
    _refuse_given(["paper"] if is_column else ["width"], "an SVG" if is_column else "a PDF")
    if clue_file is not None:
        _refuse_given(["clues"] if design["clues"] is False else [], "--clue-file")
        design["clues"] = sheets.read_clues(clue_file, encoding=choices.get("encoding"))
        VOICE.hear(" ".join(design["clues"]))
    puzzles: sheets.Ladders
    if chooser := next(iter(_given(_CHOOSERS)), None):
        # Chosen ladders are the same every time, which is all that a seed asks for.
        _refuse_given(asked.keys() - _CHOOSERS[chooser.name or ""] - {"seed"}, chooser.opts[0])
        puzzles = _chosen(choices, accept, is_column, **asked)
        VOICE.hear(" ".join([*puzzles.week, *(f"{p.start} {p.end}" for p in puzzles)]))
        note(*puzzles.notes)
    else:
        _refuse_given(
            ["changes_only"], "new puzzles, which change one letter unless you --allow more"
        )
        wishes = {name: asked[name] for name in asked.keys() - _CHOOSERS.keys() - {"changes_only"}}
        wishes["count"] = wishes["count"] or (1 if is_column else None)
        puzzles = generated(choices, accept, make=sheets.sheet_puzzles, **wishes)
    try:
        written = sheets.write_worksheet(puzzles, output, **design)
    except InputError as error:
        if error.code != "no_clues":
            raise
        raise InputError("several", reasons=[error.reason, _OWN_CLUES]) from None
    note(*written.notes)
    if any(each.code.endswith("in_the_bank") for each in written.notes):
        note(_OWN_CLUES)
    if as_json:
        say_json(written)
        return
    has_key = not is_column if design["key"] is None else design["key"]
    for puzzle in () if has_key else written.puzzles:
        say(styled(" → ".join(map(VOICE.word, puzzle.solution))))
    count = counted(len(written.puzzles), "puzzle")
    say(styled(f"Wrote {count}{' and the key' * has_key} to {output}."))


def _chosen(
    choices: Choices, accept: str | None, is_column: bool, **asked: Any
) -> sheets.Exercises:
    """Return the ladders that a teacher or an editor has given."""
    encoding = choices.get("encoding")
    if asked["pairs"] is not None:
        words = load_puzzle_words(choices, accept)
        return sheets.chosen_pairs(asked["pairs"], words, allow=asked["allow"], encoding=encoding)
    if asked["blanks"] is None and not asked["ladders"]:
        schedule, days = asked["schedule"], asked["days"] or (1 if is_column else DAYS)
        words = load_puzzle_words(choices, accept, schedule)
        return sheets.scheduled_days(schedule, words, begin=asked["begin"], days=days)
    _refuse_given(["allow"] if asked["changes_only"] else [], "--changes-only")
    allow = () if asked["changes_only"] else asked["allow"] or ANY_MOVE.allow
    rest, reading = dict(choices), {"encoding": encoding}
    if "path" not in rest and asked["blanks"] is not None:
        # The week's words are the user's only list, so options that shape a list can only mean it.
        reading |= {n: rest.pop(n) for n in ("column", "score", "capitalized") if n in rest}  # type: ignore[misc]
    if "path" not in rest and choices.get("language", "en").lower() == "en":
        rest.setdefault("tier", CHILD)
    words = load_puzzle_words(cast(Choices, rest), accept)
    if asked["ladders"]:
        return sheets.own_ladders(asked["ladders"], words, allow=allow)
    return sheets.guided_ladders(asked["blanks"], words, allow=allow, **reading)


def _given(names: Collection[str]) -> list[click.Parameter]:
    """Return those of some options that are on the command line."""
    context = click.get_current_context()
    named = (each for each in context.command.params if each.name in names)
    return [o for o in named if context.get_parameter_source(o.name or "") is _COMMAND_LINE]


def _refuse_given(names: Collection[str], beside: str) -> None:
    """Refuse an option that would have no effect."""
    for option in _given(names):
        flag = (option.secondary_opts or option.opts)[0]
        raise click.UsageError(f"{flag} does not go with {beside}.")
