"""A teacher's own clues, from a mapping or a file."""

from collections.abc import Mapping

from doublets.arguments import File, checked
from doublets.errors import InputError
from doublets.files import name_of
from doublets.graph import folded_word
from doublets.letters import Letters
from doublets.messages.reasons import Reason
from doublets.puzzles.clues import blanked


def check_clues(clues: Mapping[str, str]) -> None:
    """Refuse a caller's mapping of word to clue if a clue is not text."""
    for clue in clues.values():
        checked(clue, str, "a clue")


def own_clues(clues: Mapping[str, str], letters: Letters) -> dict[str, str]:
    """Return a teacher's clues as they wrote them, but for a blank where one spells its word.

    >>> own_clues({"Rain": "The rain fell on the train."}, Letters())
    {'rain': 'The ____ fell on the train.'}
    """
    folded = {folded_word(word, letters): text for word, text in clues.items()}
    kept = {}
    for word, text in folded.items():
        clue = _without_word(text, word, letters)
        if clue:
            kept[word] = clue
    return kept


def _without_word(clue: str, word: str, letters: Letters) -> str | None:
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
