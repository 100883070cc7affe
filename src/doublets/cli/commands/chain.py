"""`doublets chain`."""

import re
import sys
from collections.abc import Iterable
from typing import Any

import click

from doublets.cli.choices import typed_choices
from doublets.cli.display.chains import say_chain_verdict, say_chains, say_order
from doublets.cli.display.output import NO, note, say_json
from doublets.cli.options import choice, command, file_option, flag_option, number_option
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import CHILD
from doublets.errors import InputError
from doublets.files import extension_of
from doublets.messages.reasons import Reason
from doublets.phonics.chains import MOST_CHAINS, MOST_MOVES, USUAL_MOVES, ChainSet, make_chains
from doublets.phonics.lessons import ORDERS, teaching_order
from doublets.phonics.units import ENGLAND
from doublets.phonics.verdicts import ChainVerdict, check_chain

_TEACHING = ("taught", "order", "focus")
_MAKING = ("count", "moves", "seed")
_SHEET = ("paper", "title")


@command(
    "--order england --focus sh -o sh.pdf",
    '--taught "s a t p i n m d" --focus d',
    '--order us --focus "ow(cow)" --count 3',
    "--order england --list",
    "chip ship dip dish",
    rules=False,
)
@click.argument("typed", nargs=-1, metavar="[WORD...]")
@click.option(
    "--taught",
    metavar="TEXT",
    help='The spellings taught so far, all of which are used: "s a t sh a-e blends". '
    "They add to any order.",
)
@click.option("--order", type=choice(ORDERS), help="Letters and Sounds, or a usual American order.")
@click.option("--focus", metavar="SPELLING", help="This week's spelling. An order stops there.")
@flag_option("--list", "lists", help="Show the order's lessons.")
@number_option(
    "--count",
    type=click.IntRange(1, MOST_CHAINS),
    help="How many chains.  [default: 2, or more if they are short]",
)
@number_option(
    "--moves",
    type=click.IntRange(1, MOST_MOVES),
    help=f"The most moves in a chain.  [default: {USUAL_MOVES}]",
)
@click.option("--seed", metavar="S", help="Any text. The same seed gives the same chains.")
@file_option("-o", "--output", help="A .pdf with the teacher's script and a pupil's page.")
@click.option(
    "--paper", type=choice(["a4", "letter"]), help="[default: letter for America, or else a4]"
)
@click.option("--title", metavar="TEXT", help="The PDF's title.")
def chain(
    dictionary: Dictionary,
    typed: tuple[str, ...],
    lists: bool,
    output: str | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Make phonics chains, or judge your own by sound.

    Each move changes, adds or drops one sound, and every word is in the spellings taught so far.
    The accent is American, unless you give --order england or --spelling uk.
    """
    unknown_options = [entry for entry in typed if re.match(r"--?\w", entry)]
    if unknown_options:
        raise click.NoSuchOption(unknown_options[0])
    given = {name: value for name, value in options.items() if value is not None}
    if lists:
        if typed or output or list(given) != ["order"]:
            raise InputError("list_needs_order")
        _show_order(given["order"], as_json=as_json)
        return
    if output is None:
        _refuse(given, _SHEET, "only_with_a_sheet")
    else:
        extension_of(output, [".pdf"])

    result: ChainSet | ChainVerdict
    if typed:
        _refuse(given, _MAKING, "only_for_new_chains")
        result = check_chain(typed, dictionary, **_only(given, _TEACHING))
    elif typed_choices().tier not in (None, CHILD):
        raise InputError("chains_use_child_tier")
    else:
        result = make_chains(dictionary, **_only(given, _TEACHING + _MAKING))

    is_valid = isinstance(result, ChainSet) or result.valid
    if output is not None and is_valid:
        from doublets.publish.chain_sheet import write_chains  # ReportLab is slow to import

        write_chains(result, output, **_only(given, _SHEET))
    _show(result, as_json=as_json, has_seed="seed" in given)
    if not as_json:
        note(_accent_note(result, has_order="order" in given))
    if output is not None:
        note(Reason("wrote_chains" if is_valid else "wrote_no_chain", name=output))
    sys.exit(0 if is_valid else NO)


# Click would take an arrow typed as -> for an option, so the command refuses unknown ones itself.
chain.context_settings["ignore_unknown_options"] = True


def _only(given: dict[str, Any], names: Iterable[str]) -> dict[str, Any]:
    return {name: given[name] for name in names if name in given}


def _refuse(given: dict[str, Any], names: Iterable[str], code: str) -> None:
    unwanted = list(_only(given, names))
    if unwanted:
        raise InputError(code, name=unwanted[0])


def _show(result: ChainSet | ChainVerdict, *, as_json: bool, has_seed: bool) -> None:
    if as_json:
        say_json(result)
    elif isinstance(result, ChainVerdict):
        say_chain_verdict(result)
    else:
        say_chains(result.chains)
        note(*result.notes)
        if not has_seed:
            note(Reason("chain_seed", seed=result.seed))


def _accent_note(result: ChainSet | ChainVerdict, *, has_order: bool) -> Reason:
    accent = result.accent if isinstance(result, ChainSet) else result.chain.accent
    if accent == ENGLAND:
        return Reason("accent_of_england")
    return Reason("accent_of_us" if has_order else "accent_by_default")


def _show_order(order: str, *, as_json: bool) -> None:
    lessons = teaching_order(order)
    if as_json:
        say_json({"lessons": [{"focus": each.name, "stage": each.stage} for each in lessons]})
    else:
        say_order(lessons)
