"""What `chain` prints: chains with their scripts, a verdict, or an order's lessons."""

import textwrap
from collections.abc import Sequence
from itertools import groupby

from doublets.cli.display.output import say, styled
from doublets.messages.catalogue import catalogue
from doublets.messages.reasons import Reason
from doublets.phonics.lessons import Lesson
from doublets.phonics.readings import is_aligned
from doublets.phonics.script import divided, script_of
from doublets.phonics.steps import Chain
from doublets.phonics.verdicts import ChainVerdict


def say_chains(chains: Sequence[Chain]) -> None:
    """Print each chain under its number."""
    for number, chain in enumerate(chains, 1):
        if number > 1:
            say()
        say(styled(catalogue("en").say("phonics.chain", number=number), bold=True))
        _say_rows(chain)


def say_chain_verdict(verdict: ChainVerdict) -> None:
    """Print a headline, the chain, and then its faults and the remarks on it."""
    if verdict.valid:
        say(styled(Reason("chain_valid"), "green", bold=True))
    else:
        say(styled(Reason("chain_not_valid"), "red", bold=True))
    say()
    _say_rows(verdict.chain)
    if verdict.faults or verdict.remarks:
        say()
    for fault in verdict.faults:
        with_move = Reason("check_fault", move=fault.move, why=fault.message)
        say(styled(with_move if fault.move else fault.message))
    for remark in verdict.remarks:
        say(styled(remark))


def say_order(lessons: Sequence[Lesson]) -> None:
    """Print each stage of an order, with its lessons as --focus takes them."""
    for stage, its_lessons in groupby(lessons, lambda lesson: lesson.stage):
        say(styled(stage, bold=True))
        names = " ".join(lesson.name for lesson in its_lessons)
        say(textwrap.fill(names, 80, initial_indent="  ", subsequent_indent="  "))


def _say_rows(chain: Chain) -> None:
    """Print each word with its spellings, and what the teacher says to reach it."""
    units = [divided(reading) if is_aligned(reading) else "" for reading in chain.readings]
    word_width = max(map(len, chain.words))
    units_width = max(map(len, units))
    script = ["", *script_of(chain, catalogue("en"))[1:]]
    for word, spellings, line in zip(chain.written, units, script, strict=True):
        shown = styled(word.ljust(word_width), bold=True)
        say(f"  {shown}   {styled(spellings.ljust(units_width), dim=True)}   {line}".rstrip())
