"""The options that commands share, so that each means one thing everywhere."""

import functools
import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypedDict, cast

import click

from doublets.bundled.words import SPELLINGS, TIERS
from doublets.cli.display.output import note, say_json
from doublets.cli.display.voice import VOICE
from doublets.dictionary import Dictionary
from doublets.dictionary.loader import load
from doublets.dictionary.tiers import CHILD
from doublets.errors import BudgetError, UnsatisfiableError
from doublets.letters import MASK, MAX_WORD_LENGTH, fold, is_word
from doublets.rules import ANY_MOVE
from doublets.text import printable

Callback = Callable[..., None]
Decorator = Callable[[Callback], Callback]

FILE = click.Path(readable=False)  # the library says what is wrong with a file
LENGTH = click.IntRange(1, MAX_WORD_LENGTH)
POSITIVE = click.IntRange(min=1)


class Choices(TypedDict, total=False):
    """The dictionary options that were given, as the arguments of `load`."""

    path: str
    tier: str
    spelling: str
    language: str
    ignore_accents: bool
    add: list[os.PathLike[str]]
    remove: list[os.PathLike[str]]
    sensitive: list[os.PathLike[str]]
    top: int
    min_score: float
    capitalized: bool
    column: str
    score: str
    encoding: str


class _Word(click.ParamType):  # type: ignore[type-arg]
    name = "word"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = fold(value.strip())
        if len(word) > MAX_WORD_LENGTH:
            self.fail(f"a word may have at most {MAX_WORD_LENGTH} letters.", param, ctx)
        if not is_word(word):
            self.fail(f'"{printable(word)}" is not one plain word.', param, ctx)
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


def _option(*names: str, **settings: Any) -> click.Option:
    return click.Option(names, **settings)


def _files(name: str, description: str) -> click.Option:
    def paths(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> object:
        if not names:
            return None
        from pathlib import Path

        return list(map(Path, names))  # `load` would take a bare name for a word

    return _option(name, type=FILE, metavar="FILE", multiple=True, callback=paths, help=description)


# Each is named as the argument of `load` that it sets.
_DICTIONARY = [
    _option(
        "--words", "path", type=FILE, metavar="FILE", help="Your own list, or - for standard input."
    ),
    _option(
        "--tier",
        type=choice([CHILD, *TIERS]),
        help="How much of the bundled dictionary.  [default: standard; for puzzles, common]",
    ),
    _option(
        "--spelling",
        type=choice(SPELLINGS),
        help="The bundled dictionary's spelling.  [default: us]",
    ),
    _option(
        "--language", metavar="CODE", help="The language, such as fr: its words, case and labels."
    ),
    _option("--ignore-accents", is_flag=True, default=None, help="Take É for E, and ß for SS."),
    _files("--add", "Words to add to the dictionary."),
    _files("--remove", "Words to take out of it."),
    _files("--sensitive", "More words never to feature."),
    _option("--top", type=int, metavar="N", help="Keep your list's N most familiar words."),
    _option("--min-score", type=float, metavar="X", help="Keep those that score X or more."),
    _option("--no-capitalized", is_flag=True, help="Drop your list's proper names."),
    _option(
        "--column",
        metavar="NAME|N",
        help="Where your list's words are: a column, sheet or key; or all, lines or keys. "
        "For any other file, write FILE::COLUMN.",
    ),
    _option("--score", metavar="NAME|N|none", help="The column that holds their familiarity."),
    _option("--encoding", metavar="NAME", help="For files that are not Unicode, such as cp1250."),
]


class Command(click.Command):
    """A command whose help keeps the dictionary's options apart, and ends with examples."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        # Click would keep the last value of a repeated option, and silently drop the rest.
        given = [] if ctx.resilient_parsing else self.make_parser(ctx).parse_args([*args])[2]
        for option, times in Counter(given).items():
            if times > 1 and not (option.multiple or getattr(option, "is_flag", True)):
                ctx.fail(f"{option.opts[0]} is given more than once, and takes one value.")
        VOICE.begin(args, unveil="--unveil" in args)
        return super().parse_args(ctx, args)

    def format_options(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        own = [
            o for o in self.get_params(ctx) if isinstance(o, click.Option) and o not in _DICTIONARY
        ]
        for title, options in (("Options", own), ("Dictionary", _DICTIONARY)):
            with formatter.section(title):
                formatter.write_dl([row for o in options if (row := o.get_help_record(ctx))])

    def format_epilog(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Examples"):
            for example in (self.epilog or "").splitlines():
                formatter.write(f"  doublets {self.name} {example}".rstrip() + "\n")


def command(
    *examples: str, rules: bool = True, loads: bool = True
) -> Callable[[Callback], Command]:
    """Make a command with the options that all share. `examples` are arguments for its help.

    The function is given `as_json`; `allow`, if it follows other `rules`; and the `dictionary`,
    or if it `loads` its own, the `choices` that the user made for `load_dictionary`.
    """

    def decorate(function: Callback) -> Command:
        @functools.wraps(function)
        def run(**given: Any) -> None:
            _check_files(made, given)
            if not rules and given.pop("allow"):
                raise click.UsageError(f"`{made.name}` only changes letters: it takes no --allow.")
            choices = _choices(given)
            given |= {"dictionary": load_dictionary(choices)} if loads else {"choices": choices}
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
        made.params += [
            _option(
                "--allow",
                type=choice(ANY_MOVE.allow),
                multiple=True,
                hidden=not rules,
                help="Also link words by rearranging, or by adding or removing a letter.",
            ),
            _option(
                "--unveil", is_flag=True, expose_value=False, help="Spell out offensive words."
            ),
            _option("--json", "as_json", is_flag=True, help="Print JSON."),
            *_DICTIONARY,
        ]
        return made

    return decorate


def _veil_note(choices: Choices) -> str:
    said = f"{MASK * 4} stands for an offensive word. --unveil spells it out."
    may_be_mixed = "path" in choices and "language" not in choices
    return said + " With --language, only that language's labels apply." * may_be_mixed


def _choices(given: dict[str, Any]) -> Choices:
    """Take the dictionary's options out of those given."""
    found = {option.name: given.pop(option.name) for option in _DICTIONARY}
    found["capitalized"] = False if found.pop("no_capitalized") else None
    return cast(Choices, {name: value for name, value in found.items() if value is not None})


def _check_files(made: Command, given: dict[str, Any]) -> None:
    """Refuse to read standard input twice, or to write over a file that is being read."""
    read = list(_files_read(made, given))
    if read.count("-") > 1:
        raise click.UsageError("Only one file can be standard input.")
    if given.get("output") and read:
        from doublets.dictionary.sources import split_column
        from doublets.files import refuse_overwriting

        refuse_overwriting(given["output"], (split_column(name)[0] for name in read))


def _files_read(made: Command, given: dict[str, Any]) -> Iterator[str]:
    for name in (each.name for each in made.params if each.type is FILE and each.name != "output"):
        value = given.get(name or "") or []
        yield from map(str, value if isinstance(value, list | tuple) else [value])


def load_dictionary(choices: Choices) -> Dictionary:
    """Load the dictionary that the options choose, and say how any files were read."""
    dictionary = load(**choices)
    VOICE.ratings, VOICE.letters = dictionary.ratings, dictionary.letters
    note(*dictionary.notes)
    return dictionary


lengths_option = number_option(
    "--length",
    "lengths",
    type=LENGTH,
    multiple=True,
    help="Words of N letters. Repeat it for several lengths.",
)
threads_option = number_option("--threads", help="Use at most N cores.  [default: all]")
