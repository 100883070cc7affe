"""The clues on a sheet: those written for children, and a teacher's own."""

import re
from collections.abc import Iterable, Mapping

from doublets.arguments import File, checked
from doublets.errors import InputError
from doublets.files import name_of
from doublets.graph import folded_word
from doublets.letters import Letters, is_word
from doublets.messages.reasons import Reason
from doublets.publish.worksheet.school_clues import SCHOOL_CLUES, WITH_CAPITALS
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.clues import BLANK, blanked, clue_for


def childs_clue(words: PuzzleWords, word: str) -> str | None:
    """Return the clue that was written for a word, or the definition in the user's own list.

    The bundled definitions of other words are for adults, so no sheet prints them.
    """
    is_defined_by_user = word in words.answers.definitions or word in words.accepted.definitions
    if word in school_clues(words) and not is_defined_by_user:
        clue = school_clues(words)[word]
        is_fit = words.answers.ratings.labelled.isdisjoint(words.letters.words_in(clue))
        return clue if is_fit else None
    if is_defined_by_user or words.answers.grammar.written_clue(word):
        return clue_for(words, word)
    return None


def with_childs_clues(words: PuzzleWords, listed: Iterable[str], length: int) -> dict[str, str]:
    """Return those of some words of one length that have a `childs_clue`, each with its clue."""
    sources = (
        words.answers.definitions,
        words.accepted.definitions,
        school_clues(words),
        words.answers.grammar.clued_words(length),
    )
    candidates = set[str]().union(*sources).intersection(listed)
    clues = {word: childs_clue(words, word) for word in sorted(candidates)}
    return {word: clue for word, clue in clues.items() if clue}


def school_clues(words: PuzzleWords) -> Mapping[str, str]:
    """Return the clues that were written for spelling lists, such as those of CAN'T and THE."""
    return SCHOOL_CLUES if words.answers.likely_language == "en" else {}


def with_capitals(words: PuzzleWords) -> Mapping[str, str]:
    """Return how to print the entries that are never all in small letters, such as February."""
    return WITH_CAPITALS if words.answers.likely_language == "en" else {}


def check_clues(clues: Mapping[str, str]) -> None:
    """Refuse a caller's mapping of word to clue if a clue is not text."""
    for clue in clues.values():
        checked(clue, str, "a clue")


def own_clues(clues: Mapping[str, str], letters: Letters) -> dict[str, str]:
    """Return a teacher's clues as they wrote them, but for a blank where one spells its word.

    >>> own_clues({"Rain": "The rain fell on the train."}, Letters())
    {'rain': 'The ____ fell on the train.'}
    """
    folded = {folded_word(word, letters).replace("’", "'"): text for word, text in clues.items()}
    kept = {}
    for word, text in folded.items():
        clue = _without_word(text, word, letters)
        if clue:
            kept[word] = clue
    return kept


def _without_word(clue: str, word: str, letters: Letters) -> str | None:
    if not is_word(word):  # such as CAN'T, which is more than one run of letters
        spelt = re.escape(word).replace("'", "['’]")
        clue = re.sub(spelt, BLANK, clue, flags=re.IGNORECASE)
    return blanked(clue, letters, is_hidden=lambda other: other == word)


def read_clues(
    source: File,
    *,
    encoding: str | None = None,
    language: str | None = None,
    notes: list[Reason] | None = None,
) -> dict[str, str]:
    """Return the clues in a file that has a word and its clue in each row.

    What there is to say about how the file was read is added to `notes`.
    """
    from doublets.wordlists import read_table

    rows = read_table(
        source, ["word"], optional=["clue"], encoding=encoding, language=language, notes=notes
    )
    clues: dict[str, str] = {}
    for line, cells, error in rows:
        if error:
            raise InputError("sheet_row", name=name_of(source), line=line, cause=error)
        word, clue = cells["word"], cells["clue"]
        if not clue:
            continue
        if word in clues and clues[word] != clue:
            raise InputError("two_clues", name=name_of(source), line=line, word=word)
        clues[word] = clue
    if not clues:
        raise InputError("file_has_no_clues", name=name_of(source))
    return clues
