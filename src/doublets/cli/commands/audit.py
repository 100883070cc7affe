"""`doublets audit`."""

import sys
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.options import command
from doublets.cli.output import NO, say, say_json, styled
from doublets.cli.puzzle_options import accept_option, load_puzzle_words
from doublets.ladders.ladder import Ladder
from doublets.letters import capitals
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted, listed

if TYPE_CHECKING:
    from doublets.puzzles.auditing import Audit


@command("cold warm", "four five", "lead gold --words my-list.txt", rules=False, loads=False)
@click.argument("start")
@click.argument("end")
@accept_option
def audit(choices: dict[str, Any], start: str, end: str, accept: str | None, as_json: bool) -> None:
    """Say whether a pair makes a fair puzzle, and what spoils it.

    The exit status is 1 only if there is no ladder at all.
    """
    from doublets.puzzles import auditing

    words = load_puzzle_words(choices, accept)
    found = auditing.audit(start, end, words)
    if as_json:
        reveal = [{"rung": rung, "word": word} for rung, word in found.reveal.items()]
        say_json(vars(found) | {"reveal": reveal})
    else:
        _say_audit(words, found)
    if found.par is None:
        sys.exit(NO)


def _say_audit(words: PuzzleWords, found: "Audit") -> None:
    from doublets.cli.tables import table

    pair = styled(f"{capitals(found.start)} to {capitals(found.end)}", bold=True)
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
    from doublets.cli.tables import some

    rows = []
    if found.grade:
        grade = found.grade
        parts = (
            f"{counted(grade.moves, 'move')}, a detour of {grade.detour}, "
            f"{counted(grade.ladders, 'usable ladder')}, {counted(grade.traps, 'trap')}"
        )
        rows.append(("Solution", str(Ladder(found.solution))))
        rows.append(("Difficulty", f"{grade.difficulty}, scoring {grade.score}: {parts}"))
    if found.passed_over:
        why = "blocked or sensitive, so counted above but not usable"
        rows.append(("Passed over", f"ladders through {some(found.passed_over)}: {why}"))
    for number, ladder in enumerate(found.shortcuts):
        rows.append(("" if number else "Shortcuts", str(Ladder(ladder))))
    if found.spoilers:
        rows.append(("Spoilt by", some(found.spoilers)))
    return rows


def _rung_rows(words: PuzzleWords, found: "Audit") -> list[tuple[str, str]]:
    rows = [("On every par ladder", listed(map(capitals, found.unavoidable)) or "no one word")]
    if found.rarest:
        kind = words.answers.ratings.label(found.rarest) or words.answers.tier_of(found.rarest)
        rarest = capitals(found.rarest) + (f" ({kind})" if kind else "")
        rarest += "" if found.rarest in found.unavoidable else ", or one at least as rare"
        rows.append(("Rarest word needed", rarest))
    reveal = listed(f"{capitals(word)} on rung {rung}" for rung, word in found.reveal.items())
    rows.append(("For one answer", f"reveal {reveal}" if reveal else "reveal nothing"))
    if found.start not in words.answers:
        rows.append(("Note", f"{capitals(found.start)} is not an answer word; --add makes it one"))
    return rows
