"""What is known of a dictionary's language: its words' meanings, bases and endings.

`Dictionary.grammar` chooses between the two kinds, so nothing else need ask which language it is.
"""

from collections.abc import Container, Sequence

from doublets.bundled import definitions


class Grammar:
    """The little that holds in most languages: a listed word with -S added is its plural."""

    knows_inflections = False
    # An inflection's ending, and the letters that it has taken the place of: CRIES has -IES for Y.
    endings: Sequence[tuple[str, str]] = (("s", ""),)

    def __init__(self, listed: Container[str]) -> None:
        self.listed = listed

    def definition(self, word: str) -> str | None:
        """Return the bundled definition of a folded word, if there is one."""
        return None

    def written_clue(self, word: str) -> str | None:
        """Return the clue that was written for a word, if there is one."""
        return None

    def clued_words(self, length: int) -> Sequence[str]:
        """Return the words of one length, listed or not, for which a clue was written."""
        return ()

    def base_of(self, word: str) -> str | None:
        """Return the word that an inflection is known to come from."""
        return None

    def respelt_forms(self, word: str) -> list[str]:
        """Return the forms of a word that do not begin with all of its letters."""
        return []

    def is_inflection(self, word: str) -> bool:
        """Say whether a word is a plural, a past tense or the like."""
        if word.endswith("ss"):
            return False
        return any(
            word.endswith(ending) and word.removesuffix(ending) + replaced in self.listed
            for ending, replaced in self.endings
        )

    def is_suffixed(self, word: str) -> bool:
        """Say whether a word is another with a common ending added."""
        return self.is_inflection(word)


class EnglishGrammar(Grammar):
    """The bundled definitions know most English words. Any other is judged by its ending."""

    knows_inflections = True
    endings = (
        ("s", ""),
        ("es", ""),
        ("ed", ""),
        ("ing", ""),
        ("ed", "e"),
        ("ing", "e"),
        ("ies", "y"),
        ("ied", "y"),
    )

    def definition(self, word: str) -> str | None:
        return definitions.define(word)

    def written_clue(self, word: str) -> str | None:
        return definitions.clue(word)

    def clued_words(self, length: int) -> Sequence[str]:
        return definitions.clued_words(length)

    def base_of(self, word: str) -> str | None:
        return definitions.base_of(word)

    def respelt_forms(self, word: str) -> list[str]:
        return [word[:-1] + "ing"] if word.endswith("e") else []  # BAKE and BAKING

    def is_inflection(self, word: str) -> bool:
        if not self.definition(word):
            return super().is_inflection(word)
        # LOTS and FADED have senses of their own, and are inflections all the same.
        return bool(self.base_of(word)) or (self.is_suffixed(word) and not word.endswith("er"))

    def is_suffixed(self, word: str) -> bool:
        return definitions.is_suffixed(word)
