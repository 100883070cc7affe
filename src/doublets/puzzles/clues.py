"""A word's clue: its definition, cut short, with a blank for anything that gives the word away."""

import re
import unicodedata
from collections.abc import Callable

from doublets.dictionary.grammar import Grammar
from doublets.letters import Letters, pieces
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.quality import GRIM

BLANK = "____"
_BRIEF_LENGTH = 55  # the characters in a brief clue: about two lines beside a rung on a sheet
_SHORTEST_ROOT = 4  # a word's first letters give it away only if there are at least this many


def clue_for(words: PuzzleWords, word: str) -> str | None:
    """Return a word's definition, with a blank for whatever spells it or its base.

    There is no clue if nothing is left, or if the definition has a blocked, sensitive or grim word.
    """
    grammar = words.answers.grammar
    text = words.definition(word) or ""
    base = grammar.base_of(word)
    if text != grammar.written_clue(word):
        names_its_base = base is not None and text == grammar.definition(word)
        text = _without_base(text) if names_its_base else _brief(text)
    for used in words.letters.words_in(text):
        if words.answers.ratings.label(used) or is_grim(words, used):
            return None
    return blanked(text, words.letters, _giveaway_test(word, base, grammar))


def is_grim(words: PuzzleWords, word: str) -> bool:
    """Say whether a word is too sad or unpleasant to feature. One that the house added is not."""
    return words.quality.of_rung(word) == GRIM


def blanked(text: str, letters: Letters, is_hidden: Callable[[str], bool]) -> str | None:
    """Return a text with a blank for each hidden word, or None if only blanks would be left."""
    text = unicodedata.normalize("NFC", text).strip()
    hidden = {word for word in letters.words_in(text) if is_hidden(word)}
    if hidden:
        text = "".join(BLANK if letters.fold(piece) in hidden else piece for piece in pieces(text))
    return text if any(character.isalnum() for character in text) else None


def _without_base(definition: str) -> str:
    """Return "to hate (past tense)" for the bundled "past tense of abhor: to hate"."""
    kind, gloss = re.split(r" of \w+(?:: |$)", definition, maxsplit=1)
    return f"{_brief(gloss)} ({kind})" if gloss else ""


def _brief(definition: str) -> str:
    """Return a long definition without its later senses and then, if need be, its brackets."""
    while len(definition) > _BRIEF_LENGTH and "; " in definition:
        definition = definition.rpartition("; ")[0]
    if len(definition) > _BRIEF_LENGTH:
        return re.sub(r"\([^()]*\) | \([^()]*\)", "", definition)
    return definition


def _giveaway_test(word: str, base: str | None, grammar: Grammar) -> Callable[[str], bool]:
    """Return a function that says whether a word in a clue would give `word` away."""
    stems = [word, base] if base else [word]
    forms = list(stems)
    for stem in stems:
        forms += grammar.respelt_forms(stem)
    # The word without its last letter or two: BAKE gives away BAKER.
    roots = {root for root in (word[:-1], word[:-2]) if len(root) >= _SHORTEST_ROOT}

    def gives_away(other: str) -> bool:
        if len(word) <= 2:  # two letters turn up inside other words by chance
            return other in forms
        return word in other or other.startswith(tuple(forms)) or other in roots

    return gives_away
