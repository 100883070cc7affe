"""`doublets worksheet`."""

from collections.abc import Collection, Sequence
from dataclasses import fields, replace
from typing import Any, NoReturn

import click

from doublets.cli.choices import house
from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.display.voice import VOICE
from doublets.cli.newspaper import NEWSPAPER, print_days
from doublets.cli.options import choice, command, file_option, flag_option, number_option
from doublets.cli.puzzle_options import (
    DATE,
    choices_for_schedule,
    generated,
    load_puzzle_words,
    load_themed_words,
    new_words_option,
    wish_options,
)
from doublets.dictionary.choice import READING_OPTIONS, WordChoice
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.publish import worksheet as sheets
from doublets.publish.worksheet.chosen import DAYS
from doublets.publish.worksheet.design import FORMS, USUAL_COLUMN
from doublets.publish.worksheet.guided import guiding_rules
from doublets.publish.worksheet.stock import guiding_tier

# Each option that supplies the ladders, with all the options that may then shape them.
_SCHEDULE_OPTIONS = {"schedule", "begin", "days", "new_words"}
_SOURCES = {
    "blanks": {"blanks", "allow", "changes_only"},
    "ladders": {"ladders", "allow", "changes_only"},
    "pairs": {"pairs", "allow"},
    "schedule": _SCHEDULE_OPTIONS,
    "begin": _SCHEDULE_OPTIONS,
    "days": _SCHEDULE_OPTIONS,
    "new_words": _SCHEDULE_OPTIONS,
}
_THEMED_OPTIONS = {"start", "end", "theme", "moves", "allow", "changes_only", "seed"}
_COMMAND_LINE = click.core.ParameterSource.COMMANDLINE


@command(
    "-o week-12.pdf --blanks spelling.txt --lower-case",
    "-o term.pdf --blanks term.xlsx --booklet",
    "-o weather.pdf --start rain --end sun --moves 10 --theme weather.txt",
    '-o mine.pdf --ladder "cat cot dot dog" --clue-file clues.txt',
    "-o ladders.pdf --difficulty easy --clues --paper letter",
    "-o week.pdf --schedule daily.json --from 2027-03-01 --days 7",
    "-o column.svg --related",
    "-o 'day-{date}.pdf' --form newspaper --width 60",
    loads=False,
)
@file_option("-o", "--output", required=True, help="A .pdf of pages, or an .svg of one column.")
@file_option("--blanks", help="This week's words, for pupils to write.")
@flag_option("--booklet", help="A sheet for each column of that file, with the keys at the back.")
@click.option("--ladder", "ladders", metavar="TEXT", multiple=True, help="Your own. Repeatable.")
@flag_option("--changes-only", help="Let those ladders add, remove and rearrange no letters.")
@file_option("--pairs", help="Your own pairs, with any captions.")
@file_option("--schedule", help="Days of your schedule.")
@click.option(
    "--from",
    "begin",
    type=DATE,
    help="The first day of it, or of the built-in calendar.  [default: today]",
)
@number_option("--days", help=f"How many.  [default: {DAYS}; for an SVG, 1]")
@new_words_option
@click.option("--title", help="The heading of each page.")
@click.option("--instructions", help="What pupils are told to do.")
@click.option(
    "--form",
    type=choice((*FORMS, NEWSPAPER)),
    help="Print both ends; only the first word and each move; or a file for each scheduled day.  "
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
    help=f"The width of an SVG, or of the newspaper form.  [default: {USUAL_COLUMN}]",
)
@number_option(
    "--count",
    type=click.IntRange(1, sheets.MAX_PUZZLES),
    help=f"How many new puzzles.  [default: {sheets.COUNT}; 1 for each word given; for an SVG, 1]",
)
@wish_options(sheets.USUAL_MOVES)
def worksheet(
    choices: WordChoice,
    output: str,
    clue_file: str | None,
    as_json: bool,
    **asked: Any,
) -> None:
    """Print ladders with a key: from this week's words, your own, or new puzzles."""
    if asked["form"] == NEWSPAPER:
        print_days(choices, output, asked, as_json=as_json)
        return
    file_format = sheets.format_of(output)
    if file_format == "svg":
        _refuse_given(["paper"], beside=Reason("beside_svg"))
    else:
        _refuse_given(["width"], beside=Reason("beside_pdf"))
    design = {each.name: asked.pop(each.name) for each in fields(sheets.Design)}
    if clue_file is not None:
        if design["clues"] is False:
            _refuse("--no-clues", beside="--clue-file")
        notes: list[Reason] = []
        design["clues"] = sheets.read_clues(
            clue_file, encoding=choices.encoding, language=choices.language, notes=notes
        )
        VOICE.hear(" ".join(design["clues"]))
        note(*notes)

    if asked.pop("booklet"):
        _write_booklet(choices, output, design, asked, as_json=as_json)
        return

    puzzles: sheets.Ladders
    sources = _given(_SOURCES)
    if sources:
        puzzles = _given_ladders(sources[0], choices, file_format, asked)
    elif asked["theme"] is not None and (asked["start"] or asked["end"]):
        puzzles = _themed_ladder(choices, asked)
    else:
        puzzles = _new_puzzles(choices, file_format, asked)

    written = _write(puzzles, output, design)
    if as_json:
        say_json(written)
    else:
        _say_written(written, has_key=sheets.Design.of(design).has_key(file_format))


def _say_written(written: sheets.Written, *, has_key: bool) -> None:
    """Say what was written, with the answers if the sheet has no key."""
    if written.spellings:
        note(Reason("with_spellings", words=written.spellings))
    if has_key:
        code = "wrote_sheet_and_key"
    else:
        code = "wrote_sheet"
        for puzzle in written.puzzles:
            say(styled(" → ".join(map(VOICE.word, puzzle.solution))))
    count = len(written.puzzles)
    if written.spellings:  # together they are the last of the sheet's numbered exercises
        count += 1
    say(styled(VOICE.said(Reason(code, count=count, name=written.file))))


def _new_puzzles(choices: WordChoice, file_format: str, asked: dict[str, Any]) -> sheets.Ladders:
    """Return generated puzzles."""
    _refuse_given(["changes_only"], beside=Reason("beside_new_puzzles"))
    wishes = {name: asked[name] for name in asked.keys() - _SOURCES.keys() - {"changes_only"}}
    wishes["count"] = wishes["count"] or sheets.usual_count(file_format)
    return generated(choices, make=sheets.sheet_puzzles, **wishes)


def _given_ladders(
    source: click.Parameter,
    choices: WordChoice,
    file_format: str,
    asked: dict[str, Any],
) -> sheets.Exercises:
    """Return the ladders that a teacher or an editor has given with the option `source`."""
    # A seed asks for the same ladders every time, and given ladders always are the same.
    useful = _SOURCES[source.name or ""] | {"seed"}
    _refuse_given(asked.keys() - useful, beside=source.opts[0])
    encoding = choices.encoding
    if source.name == "pairs":
        words = load_puzzle_words(choices)
        made = sheets.chosen_pairs(asked["pairs"], words, allow=asked["allow"], encoding=encoding)
    elif source.name in _SCHEDULE_OPTIONS:
        schedule = asked["schedule"] or house().schedule
        if schedule is None:
            note(Reason("days_are_built_in"))
        new_words = asked["new_words"]
        days = asked["days"] or sheets.usual_days(file_format)
        words = load_puzzle_words(choices_for_schedule(choices, schedule, new_words=new_words))
        made = sheets.scheduled_days(
            schedule, words, begin=asked["begin"], days=days, new_words=new_words
        )
    else:
        made = _guided_ladders(choices, asked)
    VOICE.hear(" ".join(made.week))
    for exercise in made:
        VOICE.hear(f"{exercise.start} {exercise.end}")
    note(*made.notes)
    return made


def _guided_ladders(choices: WordChoice, asked: dict[str, Any]) -> sheets.Exercises:
    """Return the ladders of --blanks or --ladder."""
    allow = _guiding_rules(asked)
    reading = choices.only("encoding")
    if choices.path is None:
        choices = _for_children(choices)
        if asked["blanks"] is not None:
            # The week's file is the user's only list, so the options for reading a list mean it.
            reading = choices.only("encoding", *READING_OPTIONS)
            choices = choices.without(*READING_OPTIONS)
    words = load_puzzle_words(choices)
    if asked["ladders"]:
        return sheets.own_ladders(asked["ladders"], words, allow=allow)
    return sheets.guided_ladders(asked["blanks"], words, allow=allow, **reading.chosen())


def _themed_ladder(choices: WordChoice, asked: dict[str, Any]) -> sheets.Exercises:
    """Return the ladder from --start to --end through the words of --theme."""
    _refuse_given(asked.keys() - _THEMED_OPTIONS, beside=Reason("beside_themed"))
    if len(asked["start"]) != 1 or len(asked["end"]) != 1:
        raise InputError("themed_needs_two_words")
    (start,) = asked["start"]
    (end,) = asked["end"]
    allow = _guiding_rules(asked)
    words, theme = load_themed_words(_for_children(choices), asked["theme"])
    VOICE.hear(" ".join([start, end, *(theme or ())]))
    made = sheets.themed_ladder(start, end, theme or (), words, moves=asked["moves"], allow=allow)
    note(*made.notes)
    return made


def _write_booklet(
    choices: WordChoice,
    output: str,
    design: dict[str, Any],
    asked: dict[str, Any],
    *,
    as_json: bool,
) -> None:
    """Write a sheet for each column of --blanks, and say what was written."""
    if asked["blanks"] is None:
        raise click.UsageError(VOICE.said(Reason("booklet_needs_blanks")))
    if sheets.format_of(output) == "svg":
        _refuse("--booklet", beside=Reason("beside_svg"))
    _refuse_given(asked.keys() - _SOURCES["blanks"] - {"seed"}, beside="--booklet")
    if choices.path is None:
        _refuse_given(READING_OPTIONS, beside="--booklet")
    allow = _guiding_rules(asked)
    words = load_puzzle_words(_for_children(choices))
    written = sheets.write_booklet(
        asked["blanks"], output, words, allow=allow, encoding=choices.encoding, **design
    )
    note(*written.notes)
    if as_json:
        say_json(written)
    else:
        say(styled(VOICE.said(Reason("wrote_booklet", count=len(written.weeks), name=output))))


def _guiding_rules(asked: dict[str, Any]) -> Sequence[str]:
    if asked["changes_only"]:
        _refuse_given(["allow"], beside="--changes-only")
    return guiding_rules(asked["allow"], changes_only=asked["changes_only"])


def _for_children(choices: WordChoice) -> WordChoice:
    """Return the choices with a guided sheet's tier, unless they name a tier or a list."""
    if choices.path is not None:
        return choices
    return replace(choices, tier=choices.tier or guiding_tier(choices.language or "en"))


def _write(puzzles: sheets.Ladders, output: str, design: dict[str, Any]) -> sheets.Written:
    """Write the sheet and print its notes. Where clues are missing, point to --clue-file."""
    advice = Reason("give_own_clues")
    try:
        written = sheets.write_worksheet(puzzles, output, **design)
    except InputError as error:
        if error.code != "no_clues":
            raise
        raise InputError("several", reasons=[error.reason, advice]) from None
    note(*written.notes)
    if any(each.code in ("in_the_bank", "all_in_the_bank") for each in written.notes):
        note(advice)
    return written


def _given(names: Collection[str]) -> list[click.Parameter]:
    """Return the options with these names that are on the command line."""
    context = click.get_current_context()
    return [
        option
        for option in context.command.params
        if option.name in names and context.get_parameter_source(option.name) is _COMMAND_LINE
    ]


def _refuse_given(names: Collection[str], *, beside: str) -> None:
    """Refuse the first of these options that is on the command line, as it would do nothing."""
    given = _given(names)
    if given:
        _refuse(given[0].opts[0], beside=beside)


def _refuse(option: str, *, beside: str) -> NoReturn:
    raise click.UsageError(VOICE.said(Reason("sheet_option_unused", option=option, beside=beside)))
