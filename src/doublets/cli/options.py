"""The options that commands share, so that each means one thing everywhere."""

import functools
from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

import click

from doublets.cli.choices import (
    DICTIONARY_OPTIONS,
    FILE,
    SOUND_OPTIONS,
    house_path,
    load_dictionary,
    refuse_sounds,
    take_choices,
)
from doublets.cli.display.output import note, say_json
from doublets.cli.display.voice import VOICE
from doublets.dictionary.choice import WordChoice
from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.letters import MASK, MAX_WORD_LENGTH, fold, is_word
from doublets.messages.reasons import Reason
from doublets.rules import ANY_MOVE
from doublets.text import printable

Callback = Callable[..., None]
Decorator = Callable[[Callback], Callback]

LENGTH = click.IntRange(1, MAX_WORD_LENGTH)
POSITIVE = click.IntRange(min=1)


class _Word(click.ParamType):  # type: ignore[type-arg]
    name = "word"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = fold(value.strip())
        if len(word) > MAX_WORD_LENGTH:
            self.fail(Reason("typed_word_too_long", most=MAX_WORD_LENGTH), param, ctx)
        if not is_word(word):
            self.fail(Reason("typed_not_a_word", text=printable(word)), param, ctx)
        return value.strip()  # the dictionary knows how to fold it


WORD = _Word()


def choice(choices: Iterable[str]) -> "click.Choice[str]":
    """Return the type of an option that is one of some names, in any case."""
    return click.Choice(list(choices), case_sensitive=False)


def flag_option(*names: str, **settings: Any) -> Decorator:
    """Return an option that takes no value."""
    return click.option(*names, is_flag=True, **settings)


def file_option(*names: str, **settings: Any) -> Decorator:
    """Return an option that names a file."""
    return click.option(*names, type=FILE, metavar="FILE", **settings)


def number_option(*names: str, **settings: Any) -> Decorator:
    """Return an option that is a number: unless its `type` says otherwise, from 1 up."""
    return click.option(*names, **{"type": POSITIVE, "metavar": "N", **settings})


class Command(click.Command):
    """A command whose help keeps the dictionary's options apart, and ends with examples."""

    takes_sounds = False

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not ctx.resilient_parsing:
            self._refuse_repeats(ctx, args)
        VOICE.begin(args, unveil="--unveil" in args)
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        options = [each for each in self.get_params(ctx) if isinstance(each, click.Option)]
        own = [option for option in options if option not in DICTIONARY_OPTIONS]
        refused = [] if self.takes_sounds else SOUND_OPTIONS
        of_words = [option for option in DICTIONARY_OPTIONS if option not in refused]
        for title, section in (("Options", own), ("Dictionary", of_words)):
            rows = [option.get_help_record(ctx) for option in section]
            with formatter.section(title):
                formatter.write_dl([row for row in rows if row])

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for example in (self.epilog or "").splitlines():
                formatter.write(f"  doublets {self.name} {example}".rstrip() + "\n")

    def _refuse_repeats(self, ctx: click.Context, args: list[str]) -> None:
        """Click would keep the last value of a repeated option, and silently drop the rest."""
        _values, _rest, given = self.make_parser(ctx).parse_args(list(args))
        for option, times in Counter(given).items():
            takes_one = isinstance(option, click.Option) and not (option.multiple or option.is_flag)
            if times > 1 and takes_one:
                ctx.fail(Reason("given_more_than_once", flag=option.opts[0]))


def command(
    *examples: str, rules: bool = True, loads: bool = True, sounds: bool = False
) -> Callable[[Callback], Command]:
    """Make a command with the options that all share. `examples` are arguments for its help.

    The function is always given `as_json`. It is given `allow` if it follows other `rules`. If the
    command `loads` the words for it, it is given the `dictionary`, and otherwise the `choices`.
    It refuses to go by sound, unless it takes `sounds`.
    """

    def decorate(function: Callback) -> Command:
        @functools.wraps(function)
        def run(**given: Any) -> None:
            if not rules:
                allow = given.pop("allow")
                if allow:
                    raise InputError("takes_no_allow")
            choices = take_choices(given)
            if not sounds:
                refuse_sounds(choices)
            _check_files(made, given, choices)
            if loads:
                given["dictionary"] = load_dictionary(choices)
            else:
                given["choices"] = choices
            try:
                function(**given)
            except (UnsatisfiableError, BudgetError) as error:
                # "No" is an answer too, and a script that asked for JSON will parse it.
                if given["as_json"]:
                    say_json({"message": error.reason})
                raise
            finally:
                if VOICE.has_masked:
                    note(_veil_note(choices))

        made = click.command(cls=Command, epilog="\n".join(examples) + "\n")(run)
        made.takes_sounds = sounds
        made.params += [
            click.Option(
                ["--allow"],
                type=choice(ANY_MOVE.allow),
                multiple=True,
                hidden=not rules,
                help="Also link words by rearranging, or by adding or removing a letter.",
            ),
            click.Option(
                ["--unveil"], is_flag=True, expose_value=False, help="Spell out offensive words."
            ),
            click.Option(["--json", "as_json"], is_flag=True, help="Print JSON."),
            *DICTIONARY_OPTIONS,
        ]
        return made

    return decorate


def _veil_note(choices: WordChoice) -> Reason:
    may_be_mixed = choices.path is not None and choices.language is None
    more = Reason("language_narrows_labels") if may_be_mixed else None
    return Reason("veil_explained", mask=MASK * 4, more=more)


def _check_files(made: Command, given: dict[str, Any], choices: WordChoice) -> None:
    """Refuse to read standard input twice, or to write over a file that is being read."""
    read = choices.files()
    if path := house_path():
        read.append(path)
    for option in made.params:
        value = given.get(option.name or "")
        if option.type is FILE and option.name != "output" and value:
            read += value if isinstance(value, tuple) else [value]
    if read.count("-") > 1:
        raise InputError("one_standard_input")
    if given.get("output") and read:
        from doublets.dictionary.sources import split_column
        from doublets.files import refuse_overwriting

        refuse_overwriting(given["output"], (split_column(name)[0] for name in read))


lengths_option = number_option(
    "--length",
    "lengths",
    type=LENGTH,
    multiple=True,
    help="Words of N letters. Repeat it for several lengths.",
)
threads_option = number_option("--threads", help="Use at most N cores.  [default: all]")
