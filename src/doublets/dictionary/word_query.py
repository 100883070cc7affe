"""The words of some lengths, or those that fit a pattern, as the `words` command gives them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from doublets.dictionary import Dictionary
from doublets.dictionary.advice import missing_length
from doublets.messages.reasons import Reason


@dataclass(frozen=True)
class FoundWords:
    """Sorted words, with a note on each length that was asked for and that no word has."""

    words: list[str]
    notes: list[Reason]

    def to_dict(self) -> dict[str, Any]:
        """Return the words as plain data: what `--json` prints."""
        return {"words": self.words}


def find_words(dictionary: Dictionary, lengths: Sequence[int], pattern: str | None) -> FoundWords:
    """Return the words that have one of `lengths` and fit `pattern`. Either may be left out."""
    if pattern is None:
        words = dictionary.words(*lengths)
        lengths_asked = sorted(set(lengths))
    else:
        words = dictionary.matching(pattern)
        if lengths:
            words = [word for word in words if len(word) in lengths]
        lengths_asked = [len(dictionary.letters.fold(pattern))]
    notes = [missing_length(dictionary, length) for length in lengths_asked]
    return FoundWords(words, [note for note in notes if note is not None])
