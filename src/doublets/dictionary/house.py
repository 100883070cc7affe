"""Reading house changes: an editor's words to add, to remove and to mark as sensitive."""

from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from doublets.dictionary import HouseChanges
from doublets.dictionary.choice import WordChoice
from doublets.letters import Letters
from doublets.messages.reasons import Reason

if TYPE_CHECKING:
    from doublets.dictionary.sources import Words
    from doublets.wordlists import WordList


class House(NamedTuple):
    """House changes, what their lists say of the added words, and how the lists were read."""

    changes: HouseChanges = HouseChanges()
    scores: Mapping[str, float] = {}
    definitions: Mapping[str, str] = {}
    notes: tuple[Reason, ...] = ()


def read_house(
    sources: "Mapping[str, Sequence[Words]]", letters: Letters, choice: WordChoice
) -> House:
    """Read the sources that are listed under "add", "remove" and "sensitive"."""
    if not any(sources.values()):
        return House()
    from doublets.dictionary.sources import further_list

    def read(source: "Words") -> "WordList":
        return further_list(
            source,
            encoding=choice.encoding,
            language=choice.language,
            fold=lambda _: letters.fold,
            allow_empty=True,
        )

    added = [read(source) for source in sources["add"]]
    removed = [read(source) for source in sources["remove"]]
    sensitive = [read(source) for source in sources["sensitive"]]
    changes = HouseChanges(
        added=_words_of(added) - _words_of(removed),
        removed=_words_of(removed),
        sensitive=_words_of(sensitive),
    )
    scores: dict[str, float] = {}
    for source in sources["add"]:
        # A file's scores are on a scale of its own, but a caller's are meant for this list.
        if isinstance(source, Mapping):
            scores |= {letters.fold(word.strip()): score for word, score in source.items()}
    definitions = {word: text for found in added for word, text in found.definitions.items()}
    notes = tuple(note for found in (*added, *removed, *sensitive) for note in found.notes)
    return House(changes, scores, definitions, notes)


def _words_of(lists: "Iterable[WordList]") -> frozenset[str]:
    return frozenset(word for found in lists for word in found.words)
