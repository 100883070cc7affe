"""Clued ladders to order. One seed gives the same puzzles everywhere.

>>> puzzle = generate_clued(start="cold", end="feet")[0]
>>> len(puzzle.solution), len(puzzle.clues), puzzle.caption
(7, 5, 'Lose your nerve, and get ____ ____')
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, overload

from doublets.arguments import checked_number, optional_number
from doublets.errors import InputError, UnsatisfiableError
from doublets.letters import is_word
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, PuzzleWords, puzzle_words
from doublets.puzzles.chance import seed_text
from doublets.puzzles.clued import CluedLadder, are_linked, given_away
from doublets.puzzles.clued.pairs import best_first, captioned_pairs
from doublets.puzzles.clued.search import CluedSearch
from doublets.puzzles.named import given_words
from doublets.results import plain


@dataclass(frozen=True)
class CluedSet(Sequence[CluedLadder]):
    """Clued ladders, and the seed that makes them again. It indexes and slices."""

    puzzles: tuple[CluedLadder, ...]
    seed: str
    words: PuzzleWords = field(repr=False, compare=False)

    def to_dict(self, *, solutions: bool = True) -> dict[str, Any]:
        """Return the set as plain data: what `puzzle --clued --json` prints."""
        puzzles = [each.to_dict() if solutions else _unsolved(each) for each in self.puzzles]
        return {**plain(self.words.lists), "seed": self.seed, "puzzles": puzzles}

    @overload
    def __getitem__(self, place: int) -> CluedLadder: ...
    @overload
    def __getitem__(self, place: slice) -> "CluedSet": ...
    def __getitem__(self, place: int | slice) -> "CluedLadder | CluedSet":
        if isinstance(place, slice):
            return replace(self, puzzles=self.puzzles[place])
        return self.puzzles[place]

    def __len__(self) -> int:
        return len(self.puzzles)


def _unsolved(ladder: CluedLadder) -> dict[str, Any]:
    clues = [ladder.clues[rung] for rung in ladder.dealt]
    return {"length": len(ladder.start), "clues": clues, "caption": ladder.caption}


def generate_clued(
    words: AnyWords = None,
    *,
    count: int = 1,
    length: int | None = None,
    start: str | Iterable[str] | None = None,
    end: str | Iterable[str] | None = None,
    seed: str | int | None = None,
) -> CluedSet:
    """Return `count` clued ladders with no pair twice, or raise an error that says how many exist.

    The ends are bundled pairs with captions, and `length`, `start` and `end` choose among those.
    One start with one end may be any two words. If they have no caption, their own clues serve.
    """
    count = checked_number(count, "count")
    length = optional_number(length, "length")
    seed = seed_text(seed)
    words = puzzle_words(words)
    starts = given_words(start, words.letters)
    ends = given_words(end, words.letters)
    for word in starts + ends:
        if length not in (None, len(word)):
            raise InputError("not_that_length", word=word, own=len(word), length=length)
    search = CluedSearch(words)
    if len(starts) == 1 and len(ends) == 1:
        found = [ladder_between(search, starts[0], ends[0])]
    else:
        found = _from_bundled_pairs(search, count, length, starts, ends, seed)
    if not found:
        raise UnsatisfiableError("clued_none", name=words.answers.name)
    if len(found) < count:
        raise UnsatisfiableError("clued_too_few", count=len(found))
    return CluedSet(tuple(found), seed, words)


def _from_bundled_pairs(
    search: CluedSearch,
    count: int,
    length: int | None,
    starts: Sequence[str],
    ends: Sequence[str],
    seed: str,
) -> list[CluedLadder]:
    pairs = captioned_pairs(search.words)
    if length:
        pairs = [pair for pair in pairs if len(pair.start) == length]
    if starts:
        pairs = [pair for pair in pairs if pair.start in starts]
    if ends:
        pairs = [pair for pair in pairs if pair.end in ends]
    found = []
    uses: Counter[str] = Counter()
    for pair in best_first(pairs, seed):
        if ladder := search.best(pair.start, pair.end, pair.caption, uses):
            found.append(ladder)
            uses.update(ladder.rungs)
        if len(found) == count:
            break
    return found


def ladder_between(
    search: CluedSearch,
    start: str,
    end: str,
    caption: str | None = None,
    uses: Mapping[str, int] | None = None,
) -> CluedLadder:
    """Return the best ladder between two folded words, or raise an error that says why not."""
    words = search.words
    check_ends(words, start, end)
    caption = caption or usual_caption(search, start, end)
    if told := given_away(words, caption, (start, end)):
        raise UnsatisfiableError("clued_gives_away", text=Reason("clued_caption"), words=told)
    if barred := words.barred_words_in(caption):
        raise UnsatisfiableError("clued_barred_word", text=Reason("clued_caption"), words=barred)
    ladder = search.best(start, end, caption, uses)
    if ladder is None:
        raise UnsatisfiableError("clued_no_ladder", start=start, end=end)
    return ladder


def check_ends(words: PuzzleWords, start: str, end: str) -> None:
    """Refuse two folded words that cannot be the ends of a clued ladder."""
    for word in (start, end):
        if not is_word(word):
            raise InputError("not_a_plain_word", word=word)
    if start == end:
        raise InputError("same_ends", word=start)
    if len(start) != len(end):
        raise InputError("day_lengths_differ", start=start, end=end)
    board = words.board(len(start))
    for word in (start, end):
        if word not in board.answers:
            what = board.label(word) or "not an answer word"
            raise UnsatisfiableError("clued_unfit_word", word=word, what=what)
    if are_linked(start, end):
        raise UnsatisfiableError("clued_extra_link", words=[start, end])


def usual_caption(search: CluedSearch, start: str, end: str) -> str:
    """Return a pair's bundled caption or, if it has none, the clues of both words."""
    for pair in captioned_pairs(search.words):
        if pair.ends == (start, end) and not search.words.barred_words_in(pair.caption):
            return pair.caption
    clues = {word: search.clue(word) for word in (start, end)}
    if lacking := [word for word, clue in clues.items() if clue is None]:
        raise UnsatisfiableError("clued_no_clue", words=lacking)
    return f"{clues[start]} / {clues[end]}"
