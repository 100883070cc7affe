"""`doublets audit`."""

import sys
from typing import TYPE_CHECKING

import click

from doublets.cli.display.ladders import arrowed
from doublets.cli.display.output import NO, say, say_json, styled
from doublets.cli.display.voice import shown
from doublets.cli.options import Choices, command
from doublets.cli.puzzle_options import accept_option, load_puzzle_words
from doublets.puzzles.board import PuzzleWords
from doublets.text import counted, listed

if TYPE_CHECKING:
    from doublets.puzzles.audit import Audit


@command("cold warm", "four five", "lead gold --words my-list.txt", loads=False)
@click.argument("start")
@click.argument("end")
@accept_option
def audit(
    choices: Choices,
    start: str,
    end: str,
    accept: str | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Say whether a pair makes a fair puzzle, and what spoils it.

    The exit status is 1 only if there is no ladder at all.
    """
    from doublets.puzzles.audit import audit as audited

    words = load_puzzle_words(choices, accept)
    found = audited(start, end, words, allow=allow)
    if as_json:
        say_json(found)
    else:
        _say_audit(words, found)
    if found.par is None:
        sys.exit(NO)


def _say_audit(words: PuzzleWords, found: "Audit") -> None:
    from doublets.cli.display.tables import table

    pair = styled(f"{shown(found.start)} to {shown(found.end)}", bold=True)
    if found.fair:
        say(f"{pair}: {styled('fair', 'green')}, with par {found.par}.")
    else:
        say(f"{pair}: {styled('not fair', 'red')}. {styled(found.reason or '')}")
    say()
    table(
        [(tier.name, tier.moves, tier.ladders) for tier in found.tiers],
        "lrr",
        ("words", "moves", "ladders"),
    )
    if found.par is not None:
        say()
        table([*_ladder_rows(found), *_rung_rows(words, found)], "ll")


def _ladder_rows(found: "Audit") -> list[tuple[str, str]]:
    from doublets.cli.display.tables import some

    rows = []
    if found.grade:
        grade = found.grade
        parts = (
            f"{counted(grade.moves, 'move')}, a detour of {grade.detour}, "
            f"{counted(grade.ladders, 'usable ladder')}, {counted(grade.traps, 'trap')}"
        )
        rows.append(("Solution", arrowed(found.solution)))
        rows.append(("Difficulty", f"{grade.difficulty}, scoring {grade.score}: {parts}"))
    if found.passed_over:
        why = "blocked or sensitive, so counted above but not usable"
        rows.append(("Passed over", f"ladders through {some(found.passed_over)}: {why}"))
    for number, ladder in enumerate(found.shortcuts):
        rows.append(("" if number else "Shortcuts", arrowed(ladder)))
    if found.spoilers:
        rows.append(("Spoilt by", some(found.spoilers)))
    return rows


def _rung_rows(words: PuzzleWords, found: "Audit") -> list[tuple[str, str]]:
    rows = [("On every par ladder", listed(map(shown, found.unavoidable)) or "no one word")]
    if found.rarest:
        kind = words.answers.ratings.label(found.rarest) or words.answers.tier_of(found.rarest)
        rarest = shown(found.rarest) + (f" ({kind})" if kind else "")
        rarest += "" if found.rarest in found.unavoidable else ", or one at least as rare"
        rows.append(("Rarest word needed", rarest))
    reveal = listed(f"{shown(word)} on rung {rung}" for rung, word in found.reveal.items())
    rows.append(("For one answer", f"reveal {reveal}" if reveal else "reveal nothing"))
    if found.start not in words.answers:
        rows.append(("Note", f"{shown(found.start)} is not an answer word; --add makes it one"))
    return rows
