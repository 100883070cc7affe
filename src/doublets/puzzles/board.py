"""The two lists of a puzzle, and the Board of their two graphs on which it is set and played.

Par is the fewest moves in accepted words. A pair is fair if answer words reach par too. As in any
ladder, the start need not be listed.

>>> board = PuzzleWords().board(4)
>>> board.par("cold", "warm"), board.is_fair("cold", "warm")
(4, True)
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Self

from doublets.arguments import checked
from doublets.bundled.labels import labels_of
from doublets.bundled.languages import language_of
from doublets.dictionary import Dictionary, checked_by_letter
from doublets.dictionary.choice import UNNAMED, WordChoice
from doublets.dictionary.lists import screening_language
from doublets.dictionary.loader import further_dictionary, load
from doublets.dictionary.tiers import english_tiers
from doublets.errors import InputError
from doublets.graph import WordGraph, folded_word, rated_graph
from doublets.ladders.question import checked_words
from doublets.ladders.search import solve
from doublets.ladders.shortest import fewest_moves
from doublets.messages.reasons import Reason
from doublets.puzzles.quality import OUTSIDER, Quality
from doublets.ratings import Ratings
from doublets.rules import CHANGE, Rule, rule_for

if TYPE_CHECKING:
    from doublets.dictionary.sources import Words


@dataclass(frozen=True, eq=False)
class Board:
    """`answers` has no labelled word. `accepted` has every word that may be played.

    Their ratings put answer words first, and good rungs first among those, so `solve` on either
    gives the kindest ladder.
    Words given to a board are already folded.
    """

    answers: WordGraph
    accepted: WordGraph

    @property
    def rule(self) -> Rule:
        """What counts as a move."""
        return self.answers.rule

    def par(self, start: str, end: str) -> int | None:
        """Return the fewest moves in accepted words, or None if there is no ladder."""
        return fewest_moves(self.accepted, start, end)

    def everyday(self, start: str, end: str) -> int | None:
        """Return the fewest moves in answer words, or None if they have no ladder."""
        return fewest_moves(self.answers, start, end)

    def is_fair(self, start: str, end: str) -> bool:
        """Say whether par is a move or more, and is reached with no word that is not an answer."""
        moves = self.everyday(start, end)
        return bool(moves) and moves == self.par(start, end) and not self.label(start)

    def solution(self, start: str, end: str) -> tuple[str, ...]:
        """Return the best shortest ladder in answer words; () if there is none."""
        ladder = solve(self.answers, start, end)
        return ladder.words if ladder else ()

    def label(self, word: str) -> str | None:
        """Return "blocked", "sensitive" or None."""
        return self.answers.ratings.label(word)

    def is_rare(self, word: str) -> bool:
        """Say whether a word is accepted but is no answer, for a reason other than its label."""
        return word in self.outsiders and not self.label(word)

    @cached_property
    def outsiders(self) -> frozenset[str]:
        """The accepted words that are not answer words."""
        return frozenset(self.accepted.words).difference(self.answers.words)

    @cached_property
    def labelled(self) -> frozenset[str]:
        """The accepted words that are blocked or sensitive."""
        return frozenset(filter(self.label, self.outsiders))


class PuzzleWords:
    """`answers` is the bundled `common` tier unless given. `accepted` is what players may use.

    That is the answers' whole list, with any words that were cut from it, and the list `accept`.
    With no `accept`, English answers are joined by the bundled `large` tier. House changes apply
    to both lists. `dictionary` is the one that was given: where its language rates it, only its
    everyday words are answers. `choice` holds the options that made both lists.
    """

    def __init__(
        self, answers: Dictionary | None = None, accept: "Dictionary | Words | None" = None
    ) -> None:
        self.dictionary = load(tier="common") if answers is None else checked_by_letter(answers)
        self.answers = self.dictionary.everyday or self.dictionary
        self.choice = self.dictionary.choice
        self.notes = self.dictionary.notes  # how the files were read
        self.letters = self.answers.letters
        self.quality = Quality(self.answers)
        self._boards: dict[tuple[int | None, Rule], Board] = {}
        whole = self.answers.uncut or self.answers
        self._whole_name = whole.name
        self._reason_code = "accepts"
        if accept is not None:
            others = accept if isinstance(accept, Dictionary) else further_dictionary(accept, whole)
            self.accepted = whole.joined(checked_by_letter(others))
            self.notes += others.notes
            self.choice = replace(
                self.choice,
                accept=others.choice.path or UNNAMED,
                encoding=self.choice.encoding or others.choice.encoding,
            )
        elif whole.tier is not None:
            self.accepted = whole.widest()
        elif self.answers.likely_language == "en":
            self.accepted = whole.joined(english_tiers(whole.house)["large"])
            self._reason_code = "accepts_english_too"
        else:
            self.accepted = whole
            self._reason_code = "accepts_only"

    @classmethod
    def of(cls, choice: WordChoice) -> Self:
        """Load both lists of a choice of words. The bundled answers are `common` by default."""
        if checked(choice, WordChoice).path is None and choice.tier is None:
            choice = replace(choice, tier="common")
        answers = choice.load()
        if choice.accept is None:
            return cls(answers)
        return cls(answers, further_dictionary(choice.accept, answers, choice.encoding))

    @property
    def reason(self) -> Reason:
        """Which words are accepted, and why."""
        return Reason(self._reason_code, accepted=self.accepted.name, answers=self._whole_name)

    @property
    def lists(self) -> dict[str, Dictionary]:
        """Both lists, under the names that files and JSON give them."""
        return {"answers": self.answers, "accepted": self.accepted}

    @property
    def has_many_good_puzzles(self) -> bool:
        """Whether good puzzles can be counted on. A user's own list may have few or none."""
        return self.answers.tier is not None

    @property
    def label_notes(self) -> list[Reason]:
        """A warning, unless the words' language is known and has full labels for offence."""
        code = screening_language(self.answers.shelves, self.answers.language)
        if code is None:
            return [Reason("labels_unsure", name=self._whole_name)]
        if not any(labels_of(code, self.letters)):
            return [Reason("no_labels")]
        language = language_of(code)
        return [Reason("short_labels", name=language.name)] if language.short_labels else []

    def board(self, length: int, rule: Rule = CHANGE) -> Board:
        """Return both graphs for the ladders that begin on a word of one length."""
        key = (None if rule.resizes else length, rule)
        if key not in self._boards:
            listed = self.answers.words() if rule.resizes else self.answers.shelves[length]
            playable = self.accepted.words() if rule.resizes else self.accepted.shelves[length]
            ratings = _AnswersFirst(frozenset(listed), self.quality, self.accepted.ratings)
            featured = [word for word in listed if not ratings.label(word)]
            answers = accepted = rated_graph(featured, rule, ratings, self.letters)
            if len(playable) > len(featured):
                accepted = rated_graph(playable, rule, ratings, self.letters)
            self._boards[key] = Board(answers, accepted)
        return self._boards[key]

    def pair(self, start: str, end: str, allow: Iterable[str] = ()) -> tuple[Board, str, str]:
        """Return the board for two words as a user typed them, and the words folded."""
        board = self.board(len(folded_word(start, self.letters)), rule_for(allow))
        start, end = checked_words(board.accepted, start, end)
        if start == end:
            raise InputError("same_ends", word=start)
        return board, start, end

    def barred_words_in(self, text: str) -> list[str]:
        """Return the words of a text that the house has removed or marked as sensitive."""
        house = self.answers.house
        if not house.removed and not house.sensitive:
            return []
        said = self.letters.words_in(text)
        return sorted((said & house.removed) | (said & house.sensitive))

    def definition(self, word: str) -> str | None:
        """Return a short definition from either list, if there is one."""
        return self.answers.definition(word) or self.accepted.definition(word)

    def __repr__(self) -> str:
        return f"<PuzzleWords: answers from {self.answers.name}, accepting {self.accepted.name}>"


AnyWords = PuzzleWords | Dictionary | WordChoice | None


def puzzle_words(words: AnyWords) -> PuzzleWords:
    """Return a caller's two lists. A dictionary is the answers, and None is the bundled words."""
    if isinstance(words, WordChoice):
        return PuzzleWords.of(words)
    if words is None or isinstance(words, Dictionary):
        return PuzzleWords(words)
    return checked(words, PuzzleWords, "a Dictionary or PuzzleWords")


class _AnswersFirst(Ratings):
    """Ratings under which answer words rank by their quality, and before any other word."""

    def __init__(self, answers: frozenset[str], quality: Quality, outside: Ratings) -> None:
        super().__init__(outside.familiarity, outside.scale)
        self._answers = answers
        self._quality = quality
        self._inside = quality.answers.ratings
        self.labels = self._inside.labels

    def rarity(self, word: str) -> int:
        if word in self._answers:
            return self._inside.rarity(word) + self._quality.penalty(word)
        return OUTSIDER + super().rarity(word)

    def costs(self, words: Sequence[str]) -> tuple[list[int], list[int]]:
        offences, outside = super().costs(words)
        rarities = [
            self.rarity(word) if word in self._answers else OUTSIDER + rarity
            for word, rarity in zip(words, outside, strict=True)
        ]
        return offences, rarities
