"""The options that commands share, so that each means one thing everywhere."""

import functools
from collections.abc import Callable, Iterable
from typing import Any

import click

from doublets.bundled.words import SPELLINGS, TIERS
from doublets.cli.output import note, say_json
from doublets.dictionary import Dictionary
from doublets.errors import BudgetError, InputError, UnsatisfiableError
from doublets.letters import MAX_WORD_LENGTH, fold, is_word
from doublets.loading import load
from doublets.rules import RULES
from doublets.text import printable

Callback = Callable[..., None]

FILE = click.Path(readable=False)  # the library says what is wrong with a file
LENGTH = click.IntRange(1, MAX_WORD_LENGTH)
POSITIVE = click.IntRange(min=1)


class _Word(click.ParamType):  # type: ignore[type-arg]
    name = "word"

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        word = fold(value.strip())
        if len(word) > MAX_WORD_LENGTH:
            self.fail(f"a word may have at most {MAX_WORD_LENGTH} letters.", param, ctx)
        if not is_word(word):
            self.fail(f'"{printable(word)}" is not one plain word.', param, ctx)
        return word


WORD = _Word()


def _choice(choices: Iterable[str]) -> "click.Choice[str]":
    return click.Choice(list(choices), case_sensitive=False)


def _option(*names: str, **settings: Any) -> click.Option:
    return click.Option(names, **settings)


def _files(name: str, description: str) -> click.Option:
    return _option(name, type=FILE, metavar="FILE", multiple=True, help=description)


# Each is named as the argument of `load` that it sets.
_DICTIONARY = [
    _option(
        "--words", "path", type=FILE, metavar="FILE", help="Your own list, or - for standard input."
    ),
    _option(
        "--tier",
        type=_choice(TIERS),
        help="How much of the bundled dictionary.  [default: standard; for puzzles, common]",
    ),
    _option(
        "--spelling",
        type=_choice(SPELLINGS),
        help="The bundled dictionary's spelling.  [default: us]",
    ),
    _files("--add", "Words to add to the dictionary."),
    _files("--remove", "Words to take out of it."),
    _files("--sensitive", "More words never to feature."),
    _option("--top", type=int, metavar="N", help="Keep your list's N most familiar words."),
    _option("--min-score", type=float, metavar="X", help="Keep those that score X or more."),
    _option("--no-capitalized", is_flag=True, help="Drop your list's proper names."),
    _option(
        "--column",
        metavar="NAME|N",
        help="Where your list's words are: a column, sheet or key; or all, lines or keys.",
    ),
    _option("--encoding", metavar="NAME", help="Your list's encoding, such as cp1250."),
]


class Command(click.Command):
    """A command whose help keeps the dictionary's options apart, and ends with examples."""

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
            choices = {option.name: given.pop(option.name) for option in _DICTIONARY}
            choices["capitalized"] = False if choices.pop("no_capitalized") else None
            choices = {name: value for name, value in choices.items() if value not in (None, ())}
            if not rules and given.pop("allow"):
                raise InputError(
                    f"`{function.__name__}` changes one letter a move, so takes no --allow."
                )
            given |= {"dictionary": load_dictionary(choices)} if loads else {"choices": choices}
            try:
                function(**given)
            except (UnsatisfiableError, BudgetError) as error:
                # "No" is an answer too, and a script that asked for JSON will parse it.
                if given["as_json"]:
                    say_json({"message": str(error)})
                raise

        made = click.command(cls=Command, epilog="\n".join(examples) + "\n")(run)
        made.params += [
            _option(
                "--allow",
                type=_choice(RULES),
                multiple=True,
                hidden=not rules,
                help="Also link words by rearranging, or by adding or removing a letter.",
            ),
            _option("--json", "as_json", is_flag=True, help="Print JSON."),
            *_DICTIONARY,
        ]
        return made

    return decorate


def load_dictionary(choices: dict[str, Any]) -> Dictionary:
    """Load the dictionary that the options choose, and say how any files were read."""
    dictionary = load(**choices)
    for line in dictionary.notes:
        note(line)
    return dictionary


lengths_option = click.option(
    "--length",
    "lengths",
    type=LENGTH,
    metavar="N",
    multiple=True,
    help="Words of N letters. Repeat it for several lengths.",
)
threads_option = click.option(
    "--threads", type=POSITIVE, metavar="N", help="Use at most N cores.  [default: all]"
)
