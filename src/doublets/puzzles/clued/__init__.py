"""The clued ladder: seven words, a clue for each of the five between, and a caption for the ends.

No two of the words link unless they are neighbours, so they have one order, either way up. No clue
or caption gives any of them away. A shortcut does not matter, since there is no par.

`search` finds the ladders between two words, `pairs` has the ends and their captions, and
`generator` makes puzzles of both. `schedules/clued` puts them on dates.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise, permutations
from typing import Any

from doublets.dictionary.grammar import Grammar
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.chance import Chance

RUNGS = 5  # the words between the ends
_SUFFIXES = ("s", "es", "ed", "er", "ing")
_DEALS = [
    order
    for order in permutations(range(RUNGS))
    if all(abs(rung - following) > 1 for rung, following in pairwise(order))
]


@dataclass(frozen=True)
class CluedLadder:
    """A `solution` of seven words, and `clues` for the five between the ends, in the same order.

    The `caption` is the clue for both ends. If it has two blanks, they are the start and the end.
    """

    solution: tuple[str, ...]
    clues: tuple[str, ...]
    caption: str

    @property
    def start(self) -> str:
        """The first word."""
        return self.solution[0]

    @property
    def end(self) -> str:
        """The last word."""
        return self.solution[-1]

    @property
    def rungs(self) -> tuple[str, ...]:
        """The five words between the ends."""
        return self.solution[1:-1]

    @property
    def pair(self) -> frozenset[str]:
        """The two ends, in neither direction."""
        return frozenset((self.start, self.end))

    @property
    def dealt(self) -> tuple[int, ...]:
        """The order in which to show the clues, by their places from 0. It parts all neighbours."""
        return _DEALS[Chance(" ".join(self.solution)).below(len(_DEALS))]

    def to_dict(self) -> dict[str, Any]:
        """Return the puzzle as plain data: what `--json` prints."""
        return {
            "start": self.start,
            "end": self.end,
            "solution": list(self.solution),
            "clues": list(self.clues),
            "caption": self.caption,
        }


def flaws(words: PuzzleWords, ladder: CluedLadder) -> Iterator[Reason]:
    """Yield each thing that keeps a ladder from being published in these words."""
    board = words.board(len(ladder.start))
    for word in ladder.solution:
        if word not in board.answers:
            what = board.label(word) or "not an answer word"
            yield Reason("clued_unfit_word", word=word, what=what)
    for (place, word), (later_place, later) in combinations(enumerate(ladder.solution), 2):
        are_neighbours = later_place == place + 1
        if word == later:
            yield Reason("clued_word_twice", word=word)
        elif are_neighbours and not are_linked(word, later):
            yield Reason("clued_not_linked", words=[word, later])
        elif not are_neighbours and are_linked(word, later):
            yield Reason("clued_extra_link", words=[word, later])
    names = [Reason("clued_clue_of", word=word) for word in ladder.rungs]
    texts = [*zip(names, ladder.clues, strict=True), (Reason("clued_caption"), ladder.caption)]
    for name, text in texts:
        if told := given_away(words, text, ladder.solution):
            yield Reason("clued_gives_away", text=name, words=told)
        if barred := words.barred_words_in(text):
            yield Reason("clued_barred_word", text=name, words=barred)


def are_linked(word: str, other: str) -> bool:
    """Say whether two words differ in just one letter."""
    return len(word) == len(other) and sum(map(str.__ne__, word, other)) == 1


def given_away(words: PuzzleWords, text: str, secrets: Iterable[str]) -> list[str]:
    """Return the secret words that a text spells, as they are or in a plain form.

    >>> given_away(PuzzleWords(), "The baker ran to the corner", ["bake", "run", "corn"])
    ['bake', 'run']
    """
    told = roots_in(words, text)
    base_of = words.answers.grammar.base_of
    return [word for word in secrets if word in told or base_of(word) in told]


def roots_in(words: PuzzleWords, text: str) -> set[str]:
    """Return a text's words, and each word that one of them is a plain form of."""
    said = words.letters.words_in(text)
    return said.union(*(_bases(words.answers.grammar, word) for word in said))


def _bases(grammar: Grammar, word: str) -> set[str]:
    """Return a word's known base or, if it has a suffix, whatever its base could be."""
    if base := grammar.base_of(word):
        return {base}
    if not grammar.is_suffixed(word):
        return set()
    bases = set()
    for suffix in filter(word.endswith, _SUFFIXES):
        stem = word.removesuffix(suffix)
        bases |= {stem, stem + "e"}  # HUNTER and BAKER
        if stem.endswith("i"):
            bases.add(stem[:-1] + "y")  # DRIER
        if stem[-1:] == stem[-2:-1]:
            bases.add(stem[:-1])  # RUNNER
    return bases
