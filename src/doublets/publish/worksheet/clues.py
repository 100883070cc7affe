"""The clue beside a rung: the teacher's own, or a definition that does not give the word away."""

import re
import unicodedata
from collections.abc import Callable, Mapping

from doublets.arguments import File, checked
from doublets.bundled.definitions import base_of, clue, define
from doublets.errors import InputError
from doublets.files import name_of
from doublets.graph import folded_word
from doublets.letters import Letters, pieces
from doublets.puzzles.board import PuzzleWords

BLANK = "____"
_BRIEF = 55  # characters that make about two lines beside a rung


def clue_for(words: PuzzleWords, word: str) -> str | None:
    """Return a word's definition, with a blank for whatever spells it or its base.

    There is no clue if nothing is left, or if the definition has a blocked or sensitive word.
    """
    text, is_english = words.definition(word) or "", words.answers.is_english
    base = base_of(word) if is_english else None
    if not (is_english and text == clue(word)):
        is_tagged = base and text == define(word)
        text = _inflected(text) if is_tagged else _brief(text)
    if not text or any(map(words.answers.ratings.label, words.letters.words_in(text))):
        return None
    return _blanked(text, words.letters, _giveaways(word, base, is_english))


def own_clues(clues: Mapping[str, str], letters: Letters) -> dict[str, str]:
    """Return a teacher's clues as they wrote them, but for a blank where one spells its word.

    >>> own_clues({"Rain": "The rain fell on the train."}, Letters())
    {'rain': 'The ____ fell on the train.'}
    """

    def blanked(word: str, text: str) -> str | None:
        return _blanked(checked(text, str, "a clue"), letters, word.__eq__)

    given = checked(clues, Mapping, "a mapping of word to clue")  # type: ignore[type-abstract]
    folded = {folded_word(word, letters): text for word, text in given.items()}
    return {word: kept for word, text in folded.items() if (kept := blanked(word, text))}


def read_clues(source: File, *, encoding: str | None = None) -> dict[str, str]:
    """Return the clues in a file that has a word and its clue in each row."""
    from doublets.wordlists import read_table

    clues: dict[str, str] = {}
    for line, cells, error in read_table(source, ["word"], optional=["clue"], encoding=encoding):
        if error:
            raise InputError("sheet_row", name=name_of(source), line=line, cause=error)
        if cells["clue"] and clues.setdefault(cells["word"], cells["clue"]) != cells["clue"]:
            raise InputError("two_clues", name=name_of(source), line=line, word=cells["word"])
    if not clues:
        raise InputError("file_has_no_clues", name=name_of(source))
    return clues


def _inflected(text: str) -> str:
    """Return "to hate (past tense)" for the bundled "past tense of abhor: to hate"."""
    kind, _, gloss = re.split(r"( of \w+(?:: |$))", text, maxsplit=1)
    return f"{_brief(gloss)} ({kind})" if gloss else ""


def _brief(text: str) -> str:
    """Return a long definition without its later senses and then, if need be, its asides."""
    while len(text) > _BRIEF and "; " in text:
        text = text.rpartition("; ")[0]
    return re.sub(r"\([^()]*\) | \([^()]*\)", "", text) if len(text) > _BRIEF else text


def _blanked(text: str, letters: Letters, hides: Callable[[str], object]) -> str | None:
    """Return a text with a blank for each word that `hides` finds, or None if no more is left."""
    whole = unicodedata.normalize("NFC", text).strip()
    if hidden := set(filter(hides, letters.words_in(whole))):
        whole = "".join(BLANK if letters.fold(part) in hidden else part for part in pieces(whole))
    return whole if any(map(str.isalnum, whole)) else None


def _giveaways(word: str, base: str | None, is_english: bool) -> Callable[[str], bool]:
    """Return the test of whether a clue's word would give this one away."""
    stems = (word, base or word)
    # BAKING gives away BAKE, and BAKE gives away BAKER.
    forms = (*stems, *(stem[:-1] + "ing" for stem in stems if is_english and stem.endswith("e")))
    roots = {word[:length] for length in range(max(4, len(word) - 2), len(word))}
    if len(word) <= 2:  # two letters turn up inside other words by chance, and tell nothing
        return forms.__contains__
    return lambda piece: word in piece or piece.startswith(forms) or piece in roots
