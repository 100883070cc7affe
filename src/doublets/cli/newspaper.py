"""`doublets worksheet --form newspaper`."""

from typing import Any

import click

from doublets.cli.choices import house
from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.display.voice import VOICE
from doublets.cli.puzzle_options import choices_for_schedule, load_puzzle_words
from doublets.dictionary.choice import WordChoice
from doublets.messages.reasons import Reason
from doublets.publish.newspaper import DESIGN_KEYWORDS, write_newspaper

NEWSPAPER = "newspaper"

# A seed asks for the same ladders every time, and a schedule's always are the same.
_USEFUL_OPTIONS = {*DESIGN_KEYWORDS, "form", "schedule", "begin", "days", "new_words", "seed"}


def print_days(choices: WordChoice, output: str, asked: dict[str, Any], *, as_json: bool) -> None:
    """Write a file for each day. `asked` has the command's other options."""
    _refuse_unused({"clue_file", *asked} - _USEFUL_OPTIONS)
    schedule = asked["schedule"] or house().schedule
    if schedule is None:
        note(Reason("days_are_built_in"))
    new_words = asked["new_words"]
    words = load_puzzle_words(choices_for_schedule(choices, schedule, new_words=new_words))
    design = {name: asked[name] for name in DESIGN_KEYWORDS}
    if design["title"] is None:
        design["title"] = house().site.title
    printed = write_newspaper(
        output,
        schedule,
        words,
        begin=asked["begin"],
        days=asked["days"],
        new_words=new_words,
        **design,
    )
    note(*printed.notes)
    if as_json:
        say_json(printed)
        return
    for name, day in zip(printed.files, printed.puzzles, strict=True):
        say(styled(VOICE.said(Reason("wrote_day", start=day.start, end=day.end, name=name))))


def _refuse_unused(names: set[str]) -> None:
    """Refuse the first of these options that is on the command line, as it would do nothing."""
    context = click.get_current_context()
    for option in context.command.params:
        source = context.get_parameter_source(option.name or "")
        if option.name in names and source is click.core.ParameterSource.COMMANDLINE:
            unused = Reason("sheet_option_unused", option=option.opts[0], beside="--form newspaper")
            raise click.UsageError(VOICE.said(unused))
