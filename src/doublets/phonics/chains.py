"""Making chains for a class.

>>> (chain,) = make_chains(taught="a i o p sh ch", focus="ch", count=1, moves=2, seed=1).chains
>>> sorted(chain.words)[:2]
['chip', 'chop']
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from doublets.arguments import checked_items, checked_number, optional_number
from doublets.bundled.definitions import base_of
from doublets.dictionary import Dictionary, checked_by_letter
from doublets.dictionary.loader import load
from doublets.errors import InputError, UnsatisfiableError
from doublets.messages.reasons import Reason
from doublets.phonics.lessons import (
    Teaching,
    has_blend,
    notes_on,
    teaching_by_list,
    teaching_by_order,
)
from doublets.phonics.search import Search
from doublets.phonics.steps import Chain
from doublets.phonics.stock import accent_of, in_spelling_of, stock_of
from doublets.phonics.units import Reading
from doublets.puzzles.chance import Chance, seed_text

USUAL_MOVES = 9
MOST_MOVES = 19
MOST_CHAINS = 20

# Unless a count is given, a lesson has the words of two full chains, in at most four chains.
_USUAL_FULL_CHAINS = 2
_MOST_SHORT_CHAINS = 4

# A word's worth in a chain, in points.
_ANY_WORD = 100
_WITH_FOCUS = 60
_WITH_ENDING = -190  # CATS or JUMPED, which is thus used only to reach other words
_WITH_ENDING_IN_FOCUS = -50
_WITH_BLEND = -20
_LESS_FAMILIAR = -20
_USED_BEFORE = -40
_MOST_LUCK = 35  # what the seed may add
_FAMILIAR_SIZE = 20

Spellings = str | Iterable[str]


@dataclass(frozen=True)
class ChainSet:
    """The `chains` for a lesson on the `focus`, and the `seed` that gives them again."""

    chains: tuple[Chain, ...]
    focus: tuple[str, ...]
    accent: str
    seed: str
    notes: tuple[Reason, ...]

    def to_dict(self) -> dict[str, Any]:
        """Return what `doublets chain --json` prints."""
        return {
            "chains": [chain.to_dict() for chain in self.chains],
            "focus": list(self.focus),
            "accent": self.accent,
            "seed": self.seed,
            "notes": list(self.notes),
        }


def make_chains(
    dictionary: Dictionary | None = None,
    *,
    taught: Spellings | None = None,
    order: str | None = None,
    focus: Spellings | None = None,
    count: int | None = None,
    moves: int = USUAL_MOVES,
    seed: str | int | None = None,
) -> ChainSet:
    """Return chains in the spellings that were `taught`, or in an `order` as far as the `focus`.

    Given both, `taught` adds to the order. Most words of each chain have the focus, and a chain has
    up to `moves` moves. With no `count` there are two chains, or more if they are short. The
    `dictionary` gives house changes, and its spelling gives the accent unless an order does.
    """
    dictionary = load() if dictionary is None else checked_by_letter(dictionary)
    teaching = teaching_for(dictionary, taught, order, focus)
    if teaching is None:
        raise InputError("nothing_taught")
    count = optional_number(count, "count")
    moves = checked_number(moves, "moves")
    if (count or 1) > MOST_CHAINS or moves > MOST_MOVES:
        raise InputError("chains_too_large", chains=MOST_CHAINS, moves=MOST_MOVES)
    seed = seed_text(seed)
    stock = stock_of(dictionary, teaching.accent)
    chains = chains_for(teaching, stock, dictionary, seed, count, moves)
    if not chains:
        raise UnsatisfiableError(_why_none(teaching, stock))

    notes = notes_on(teaching)
    if len(chains[0].words) <= moves:
        notes.append(Reason("chains_are_short", words=moves + 1))
    if count and len(chains) < count:
        notes.append(Reason("fewer_chains", count=len(chains)))
    titles = tuple(lesson.title for lesson in teaching.focus)
    return ChainSet(tuple(chains), titles, teaching.accent, seed, tuple(notes))


def teaching_for(
    dictionary: Dictionary, taught: Spellings | None, order: str | None, focus: Spellings | None
) -> Teaching | None:
    """Return what a caller says that the class has been taught, or None if nothing is said."""
    accent = accent_of(dictionary)
    focus = None if focus is None else _as_text(focus)
    taught = None if taught is None else _as_text(taught)
    if order is not None:
        return teaching_by_order(order, focus, taught)
    if taught is not None:
        return teaching_by_list(taught, focus, accent)
    if focus is not None:
        raise InputError("nothing_taught")
    return None


def chains_for(
    teaching: Teaching,
    stock: Mapping[str, Reading],
    dictionary: Dictionary,
    seed: str,
    count: int | None = None,
    moves: int = USUAL_MOVES,
) -> list[Chain]:
    """Return a lesson's chains from a stock, the longest first. There may be none."""
    readable = {word: reading for word, reading in stock.items() if teaching.allows(reading)}
    focus = {word for word, reading in readable.items() if teaching.is_new(reading)}
    spelt_for_accent = in_spelling_of(teaching.accent, dictionary)
    chance = Chance(seed)
    worth = {
        word: _worth(word, reading, teaching, spelt_for_accent) + chance.below(_MOST_LUCK)
        for word, reading in readable.items()
    }
    for word in focus:
        worth[word] += _WITH_FOCUS

    search = Search(readable, focus, moves)
    found: list[tuple[str, ...]] = []
    # A later chain leaves out the focus words so far, and the same words with or without endings.
    stems = {word: _stem(word) for word in readable}
    spent: set[str] = set()
    while len(found) < (count or _MOST_SHORT_CHAINS):
        unspent = {w: worth[w] for w in worth if w not in focus or stems[w] not in spent}
        words = search.take_chain(unspent)
        if count and not words:  # the count is met by using words again, in other moves
            words = search.take_chain(worth)
        if not words or (count is None and _is_needless(words, found, moves)):
            break
        found.append(words)
        spent |= {stems[word] for word in words if word in focus}
        for word in words:
            worth[word] += _USED_BEFORE
    found.sort(key=len, reverse=True)
    return [Chain(each, tuple(stock[word] for word in each), teaching.accent) for each in found]


def _stem(word: str) -> str:
    """Return a word without its -S or -ED. SAT and MEN count as words of their own."""
    base = base_of(word) if word.endswith(("s", "ed")) else None
    return base if base and len(base) < len(word) else word


def _worth(word: str, reading: Reading, teaching: Teaching, dictionary: Dictionary) -> int:
    worth = _ANY_WORD
    if _stem(word) != word:
        is_in_focus = any(reading[-1] in lesson.units for lesson in teaching.focus)
        worth += _WITH_ENDING_IN_FOCUS if is_in_focus else _WITH_ENDING
    if has_blend(reading):
        worth += _WITH_BLEND
    is_bundled = dictionary.spelling is not None
    if is_bundled and (dictionary.ratings.familiarity(word) or 0) > _FAMILIAR_SIZE:
        worth += _LESS_FAMILIAR
    return worth


def _is_needless(words: tuple[str, ...], found: list[tuple[str, ...]], moves: int) -> bool:
    """Say whether a lesson has enough without another chain. A pair only helps a thin lesson."""
    full = moves + 1
    so_far = sum(map(len, found))
    is_pair = len(words) == 2 and moves > 1
    return so_far + len(words) > _USUAL_FULL_CHAINS * full or (is_pair and so_far >= full)


def _why_none(teaching: Teaching, stock: Mapping[str, Reading]) -> Reason:
    readable = [word for word, reading in stock.items() if teaching.allows(reading)]
    words = [word for word in readable if teaching.is_new(stock[word])]
    if words:
        return Reason("no_chain_links", words=words[:10])
    if teaching.focus:
        return Reason("no_words_with_focus", focus=[lesson.title for lesson in teaching.focus])
    return Reason("no_words_taught")


def _as_text(spellings: Spellings) -> str:
    if isinstance(spellings, str):
        return spellings
    return ", ".join(checked_items(spellings, str, "spelling"))
