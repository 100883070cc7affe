"""Judging a teacher's own chain, by sound.

>>> check_chain("chip ship dip dish").valid, check_chain("pushed rushed").valid
(True, False)
>>> print(*check_chain("like lick").remarks)
LIKE to LICK also respells /k/, from k to ck.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

from doublets.arguments import checked_items
from doublets.dictionary import Dictionary, checked_by_letter
from doublets.dictionary.advice import word_advice
from doublets.dictionary.loader import load
from doublets.errors import InputError
from doublets.graph import check_word_lengths
from doublets.ladders.verdicts import Fault, typed_words
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.phonics.chains import Spellings, teaching_for
from doublets.phonics.lessons import Teaching
from doublets.phonics.readings import is_aligned, readings
from doublets.phonics.steps import Chain, Step, step_between
from doublets.phonics.stock import accent_of, in_spelling_of
from doublets.phonics.units import Reading, label, single_sounds, sounds_of

MOST_WORDS = 200


@dataclass(frozen=True)
class ChainVerdict:
    """Whether a `chain` is valid. Its `remarks` are worth a teacher's notice, but are no faults."""

    valid: bool
    chain: Chain
    faults: tuple[Fault, ...]
    remarks: tuple[Reason, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return what `doublets chain WORD... --json` prints."""
        return {
            "valid": self.valid,
            **self.chain.to_dict(),
            "accent": self.chain.accent,
            "faults": [fault.to_dict() for fault in self.faults],
            "remarks": list(self.remarks),
        }

    def __bool__(self) -> bool:
        return self.valid


def check_chain(
    words: Iterable[str] | str,
    dictionary: Dictionary | None = None,
    *,
    taught: Spellings | None = None,
    order: str | None = None,
    focus: Spellings | None = None,
) -> ChainVerdict:
    """Judge a chain, given as words or as text. Each move must change, add or drop one sound.

    A word must be listed, unless it is the first or is written as a name: Sam. The keywords are
    those of `make_chains`, and bring a remark on each word that the class cannot read yet.
    """
    dictionary = load() if dictionary is None else checked_by_letter(dictionary)
    teaching = teaching_for(dictionary, taught, order, focus)
    accent = teaching.accent if teaching else accent_of(dictionary)
    dictionary = in_spelling_of(accent, dictionary)
    text = words if isinstance(words, str) else " ".join(checked_items(words, str, "word"))
    typed = typed_words(text, dictionary.letters)
    if not 2 <= len(typed) <= MOST_WORDS:
        raise InputError("chain_size", most=MOST_WORDS)
    check_word_lengths(typed)
    names = frozenset(w for w in typed if w.capitalize() in text and w not in dictionary)
    best = _best_readings([readings(word, accent) for word in typed])
    chain = Chain(tuple(typed), best, accent, names)

    faults = []
    for move, word in enumerate(typed):
        need_not_be_listed = move == 0 or word in names
        reasons = [*_faults_of_move(chain, move)]
        if not is_word(word):
            reasons.append(Reason("not_a_plain_word", word=word))
        elif word not in dictionary and not need_not_be_listed:
            reasons.append(Reason("not_listed", word=word, advice=word_advice(dictionary, word)))
        elif not chain.readings[move]:
            reasons.append(Reason("no_pronunciation_known", word=word))
        if reasons:
            message = reasons[0] if len(reasons) == 1 else Reason("several", reasons=reasons)
            faults.append(Fault(move, message, tuple(reason.code for reason in reasons)))
    remarks = [*_respellings(chain), *_untaught(chain, teaching)]
    return ChainVerdict(not faults, chain, tuple(faults), tuple(remarks))


def _best_readings(choices: Sequence[Sequence[Reading]]) -> tuple[Reading, ...]:
    """Return the reading of each word that leaves the fewest bad moves. An unknown word's is ().

    So READ may follow RED or REED, but is not said in one way to arrive and another to leave.
    """
    best: list[tuple[int, tuple[Reading, ...]]] = [(0, ())]  # bad moves, and the readings so far
    for ways in choices:
        best = [
            min((bad + _is_bad_move(so_far, way), (*so_far, way)) for bad, so_far in best)
            for way in ways or [()]
        ]
    return min(best)[1]


def _is_bad_move(so_far: tuple[Reading, ...], way: Reading) -> bool:
    return bool(so_far) and step_between(so_far[-1], way) is None


def _faults_of_move(chain: Chain, move: int) -> Iterator[Reason]:
    """Yield why a move is no step. A word whose sounds are unknown has a fault of its own."""
    if move == 0:
        return
    before, after = chain.readings[move - 1 : move + 1]
    if not before or not after or step_between(before, after):
        return
    words = {"before": chain.words[move - 1], "after": chain.words[move]}
    if single_sounds(before) == single_sounds(after):
        yield Reason("changes_no_sound", **words)
    else:
        old, new = (" ".join(sounds) for sounds in chain.sounds[move - 1 : move + 1])
        yield Reason("changes_several_sounds", **words, old=old, new=new)


def _respellings(chain: Chain) -> Iterator[Reason]:
    """Yield a remark on each sound that a step keeps, but spells in another way."""
    for move, (before, after) in enumerate(pairwise(chain.readings)):
        step = step_between(before, after)
        if step is None or not is_aligned(before + after):
            continue
        words = {"before": chain.words[move], "after": chain.words[move + 1]}
        if (step.before, step.after) != (sounds_of(before), sounds_of(after)):  # FOX to SOCKS
            yield Reason("respells_others", **words)
            continue
        for old, new in zip(_kept(before, step), _kept(after, step), strict=True):
            if old != new:
                sound = label(old.sound, chain.accent)
                yield Reason("respells", **words, sound=sound, old=old.spelling, new=new.spelling)


def _kept(reading: Reading, step: Step) -> Reading:
    """Return the units of either word of a step, less the one that is changed, added or dropped."""
    if len(reading) < max(len(step.before), len(step.after)):
        return reading
    return reading[: step.place] + reading[step.place + 1 :]


def _untaught(chain: Chain, teaching: Teaching | None) -> Iterator[Reason]:
    if teaching is None:
        return
    for word, reading in dict(zip(chain.words, chain.readings, strict=True)).items():
        if not reading or teaching.allows(reading):
            continue
        units = [unit for unit in dict.fromkeys(reading) if unit not in teaching.units]
        if not is_aligned(reading):
            yield Reason("not_divided", word=word)
        elif units:
            needs = [f"{unit.spelling} for {label(unit.sound, chain.accent)}" for unit in units]
            yield Reason("not_taught_yet", word=word, needs=needs)
        else:
            yield Reason("blend_not_taught_yet", word=word)
