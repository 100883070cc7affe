"""What a sheet shows of a chain: what the teacher says for each word, and the pupil's boxes.

>>> from doublets.messages.catalogue import catalogue
>>> from doublets.phonics.verdicts import check_chain
>>> script_of(check_chain("ship chip").chain, catalogue("en"))[1]
'Change /sh/ to /ch/. What is the word?'
"""

from itertools import pairwise
from typing import NamedTuple

from doublets.messages.catalogue import Catalogue
from doublets.phonics.steps import Chain, Step, step_between
from doublets.phonics.units import Reading, label


class Cell(NamedTuple):
    """The letters of one sound. If `is_tail`, they are instead the E of a split digraph."""

    letters: str
    is_tail: bool = False


def cells_of(reading: Reading) -> list[Cell]:
    """Return a word's cells in the order in which they are written: sh, a, p, and the tail e."""
    cells = []
    for place, unit in enumerate(reading):
        cells.append(Cell(unit.spelling.removesuffix("_e")))
        if place > 0 and reading[place - 1].is_split:
            cells.append(Cell("e", is_tail=True))
    return cells


def divided(reading: Reading) -> str:
    """Return a word's spellings as a teacher reads them: "sh · a-e · p"."""
    return " · ".join(unit.spelling.replace("_", "-") for unit in reading)


def script_of(chain: Chain, text: Catalogue) -> list[str]:
    """Return what the teacher says for each word. It is "" where the move is no step."""
    lines = [text.say("phonics.first")]
    for before, after in pairwise(chain.readings):
        step = step_between(before, after) if before and after else None
        if step:
            lines.append(f"{_instruction(step, chain.accent, text)} {text.say('phonics.ask')}")
        else:
            lines.append("")
    return lines


def _instruction(step: Step, accent: str, text: Catalogue) -> str:
    before = [label(sound, accent) for sound in step.before]
    after = [label(sound, accent) for sound in step.after]
    place = step.place
    if not step.adds:
        old = _named(before, place, text)
        if step.drops:
            return text.say("phonics.drop", old=old)
        return text.say("phonics.change", old=old, new=after[place])
    if place == 0:
        return text.say("phonics.add_start", new=after[place])
    if place == len(before):
        return text.say("phonics.add_end", new=after[place])
    return text.say("phonics.add_after", new=after[place], old=_named(before, place - 1, text))


def _named(sounds: list[str], place: int, text: Catalogue) -> str:
    """Return one of a word's sounds, and which it is if the word has it twice, as POP does."""
    sound = sounds[place]
    is_first = sound not in sounds[:place]
    is_last = sound not in sounds[place + 1 :]
    if is_first and is_last:
        return sound
    if is_first:
        return text.say("phonics.the_first", sound=sound)
    if is_last:
        return text.say("phonics.the_last", sound=sound)
    return text.say("phonics.the_middle", sound=sound)
