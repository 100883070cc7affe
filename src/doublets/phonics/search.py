"""The search for a good chain: a beam search, which keeps the best few chains of each length.

A chain's score adds up its words' worth, and rewards changing each part of the word in turn.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Set
from heapq import nlargest
from itertools import pairwise, permutations
from typing import NamedTuple

from doublets.phonics.units import Reading, single_sounds

# The parts of a word of one syllable.
START, VOWEL, END = range(3)

_BEAM = 80  # chains kept at each length
_MOST_IN_ONE_PART = 3  # moves in a row
_MOST_WITHOUT_FOCUS = 2  # words in a row
_FIRST_CHANGE_OF_A_PART = 40  # a reward, in the same points as a word's worth
_FULL_LENGTH = 150  # a reward, for which a chain may take in a plural or two
_REPEATING_A_PART = 45  # a cost, for each move just before that changed the same part

Links = dict[str, dict[str, int]]  # each word's neighbours, with the part that the move changes


class _Path(NamedTuple):
    score: int
    words: tuple[str, ...]
    parts: tuple[int, ...]  # the part that each move changes


def links_of(stock: Mapping[str, Reading]) -> Links:
    """Return the moves between words: a unit is added, dropped, or changed for another sound."""
    links: Links = {word: {} for word in stock}
    word_of = {reading: word for word, reading in stock.items()}
    groups: dict[tuple[Reading, Reading], list[str]] = defaultdict(list)
    for word, reading in stock.items():
        for place in range(len(reading)):
            before, after = reading[:place], reading[place + 1 :]
            groups[before, after].append(word)
            if shorter := word_of.get(before + after):
                links[word][shorter] = links[shorter][word] = _part(reading, place)
    for (before, _after), words in groups.items():
        place = len(before)
        for word, other in permutations(words, 2):
            if stock[word][place].sound != stock[other][place].sound:
                links[word][other] = _part(stock[word], place)
    return links


def _part(reading: Reading, place: int) -> int:
    if reading[place].is_vowel:
        return VOWEL
    return END if any(unit.is_vowel for unit in reading[:place]) else START


class Search:
    """Finds chains among a `stock`. No two of them have the same move."""

    def __init__(self, stock: Mapping[str, Reading], focus: Set[str], moves: int) -> None:
        self.focus = focus
        self.moves = moves
        self.links = links_of(stock)
        self.sounds = {word: single_sounds(reading) for word, reading in stock.items()}

    def take_chain(self, worth: Mapping[str, int]) -> tuple[str, ...]:
        """Return the best chain that is found in the words that have a `worth`, or else ()."""
        starts = [word for word in worth if word in self.focus and self.links[word]]
        paths = nlargest(_BEAM, (_Path(worth[word], (word,), ()) for word in starts))
        finished: list[_Path] = []
        for _ in range(self.moves):
            paths = nlargest(_BEAM, (each for path in paths for each in self._grown(path, worth)))
            finished += filter(self._may_end, paths)
        if not finished:
            return ()
        words = max(finished, key=self._final_score).words
        for before, after in pairwise(words):
            del self.links[before][after], self.links[after][before]
        return words

    def _final_score(self, path: _Path) -> int:
        return path.score + _FULL_LENGTH if len(path.parts) == self.moves else path.score

    def _grown(self, path: _Path, worth: Mapping[str, int]) -> Iterator[_Path]:
        """Yield the path with each word that may come next."""
        said = {self.sounds[word] for word in path.words}  # so that TALE never follows TAIL
        may_leave_focus = self._may_leave_focus(path.words)
        repeats = [_moves_in_a_row(path.parts, part) for part in (START, VOWEL, END)]
        for word, part in self.links[path.words[-1]].items():
            if word not in worth or self.sounds[word] in said or repeats[part] == _MOST_IN_ONE_PART:
                continue
            if word not in self.focus and not may_leave_focus:
                continue
            score = path.score + worth[word] - _REPEATING_A_PART * repeats[part]
            if part not in path.parts:
                score += _FIRST_CHANGE_OF_A_PART
            yield _Path(score, (*path.words, word), (*path.parts, part))

    def _may_leave_focus(self, words: tuple[str, ...]) -> bool:
        """Say whether the next word may lack the focus, and a full chain still mostly have it."""
        lacking = sum(word not in self.focus for word in words)
        has_room = lacking < max(self.moves // 2, 1)
        return has_room and not self.focus.isdisjoint(words[-_MOST_WITHOUT_FOCUS:])

    def _may_end(self, path: _Path) -> bool:
        """Say whether a path is a pair, or has the focus in most words and one of its last two."""
        if len(path.words) == 2:
            return True
        having = sum(word in self.focus for word in path.words)
        return 2 * having > len(path.words) and not self.focus.isdisjoint(path.words[-2:])


def _moves_in_a_row(parts: tuple[int, ...], part: int) -> int:
    """Return how many of the latest moves have all changed this part."""
    count = 0
    while count < len(parts) and parts[-1 - count] == part:
        count += 1
    return count
