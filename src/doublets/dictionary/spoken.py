"""SpokenDictionary: the words of a dictionary that have sounds, shelved by how many they have.

Only lengths and links go by sound. Labels, tiers, definitions and house changes go by spelling, so
they are those of the dictionary that it was made from.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any

from doublets.dictionary import Dictionary, Shelves
from doublets.dictionary.choice import WordChoice
from doublets.dictionary.grammar import Grammar
from doublets.dictionary.sound_rule import BySound
from doublets.dictionary.sounds import Sounds, bundled_sounds, listed_sounds, named
from doublets.errors import InputError
from doublets.graph import folded_word
from doublets.messages.reasons import Reason
from doublets.rules import Rule, rule_for

_EXAMPLES = 10  # of the words with no sounds, in a note


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class SpokenDictionary(Dictionary):
    """What `load(by_sound=True)` gives. `words_without_sounds` are those that were left out."""

    spelt: Dictionary
    sounds: Sounds
    words_without_sounds: tuple[str, ...]
    by_sound = True

    def sounds_of(self, word: str) -> tuple[str, ...]:
        return self.sounds.of(folded_word(word, self.letters))

    def by_letter(self) -> Dictionary:
        return self.spelt

    def rule(self, allow: Iterable[str] = ()) -> BySound:
        base = rule_for(allow)
        return self._rules.setdefault(base, BySound(base, self.sounds))

    def inventory(self) -> list[str]:
        """Return the sounds that the words use, in order."""
        used = set("".join(map(self.sounds.key, self)))
        return sorted(self.sounds.in_key("".join(used)))

    def matching(self, pattern: str) -> list[str]:
        return [word for word in self.spelt.matching(pattern) if self.sounds.key(word)]

    def larger_tiers(self) -> list[Dictionary]:
        return self._larger_tiers

    def vocabularies(self) -> dict[str, Dictionary]:
        return {name: self._like(each) for name, each in self.spelt.vocabularies().items()}

    def widest(self) -> Dictionary:
        return self._like(self.spelt.widest())

    def for_children(self) -> Dictionary:
        return self._like(self.spelt.for_children())

    def joined(self, other: Dictionary) -> Dictionary:
        return self._like(self.spelt.joined(other))

    @property
    def likely_language(self) -> str | None:
        return self.spelt.likely_language

    @cached_property
    def grammar(self) -> Grammar:
        return self.spelt.grammar

    @cached_property
    def sha256(self) -> str:
        """The digest of a line for each word in order: the word, a tab and its spaced sounds."""
        import hashlib

        lines = (f"{word}\t{' '.join(self.sounds.of(word))}\n" for word in self)
        return hashlib.sha256("".join(lines).encode()).hexdigest()

    @cached_property
    def _larger_tiers(self) -> list[Dictionary]:
        return [self._like(tier) for tier in self.spelt.larger_tiers()]

    @cached_property
    def _rules(self) -> dict[Rule, BySound]:
        return {}

    def _like(self, spelt: Dictionary) -> Dictionary:
        return _spoken(spelt, self.sounds, replace(spelt.choice, by_sound=True))

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and word in self.spelt and bool(self.sounds_of(word))


def spoken_dictionary(
    spelt: Dictionary, transcriptions: Mapping[str, str], choice: WordChoice
) -> SpokenDictionary:
    """Return a dictionary by sound: with its own transcriptions, or else the bundled ones."""
    if transcriptions:
        sounds = listed_sounds(transcriptions)
    elif _names_column(choice):
        raise InputError("no_word_has_sounds", name=spelt.name)
    elif spelt.likely_language == "en":
        sounds = bundled_sounds()
    else:
        raise InputError("bundled_sounds_are_english", name=spelt.name)
    made = _spoken(spelt, sounds, replace(spelt.choice, by_sound=True, sounds=choice.sounds))
    if not made.lengths():
        raise InputError("no_word_has_sounds", name=spelt.name)
    code = "sounds_found" if transcriptions else "bundled_sounds_found"
    inventory = made.inventory()
    found = Reason(code, sounds=len(inventory), words=len(made), inventory=named(inventory))
    return replace(made, notes=(*spelt.notes, found, *_notes_on_words_without(made)))


def _names_column(choice: WordChoice) -> bool:
    if choice.sounds is None:
        return False
    from doublets.wordlists.transcriptions import is_no_column

    return not is_no_column(choice.sounds)


def _spoken(spelt: Dictionary, sounds: Sounds, choice: WordChoice) -> SpokenDictionary:
    by_length: dict[int, list[str]] = {}
    for word in spelt:
        by_length.setdefault(len(sounds.key(word)), []).append(word)
    without_sounds = by_length.pop(0, [])
    inherited: dict[str, Any] = {each.name: getattr(spelt, each.name) for each in fields(spelt)}
    inherited |= {
        "name": f"{spelt.name} by sound",
        "shelves": Shelves(by_length, by_length.__getitem__),
        "choice": choice,
    }
    return SpokenDictionary(
        **inherited, spelt=spelt, sounds=sounds, words_without_sounds=tuple(without_sounds)
    )


def _notes_on_words_without(made: SpokenDictionary) -> list[Reason]:
    words = made.words_without_sounds
    if not words:
        return []
    if len(words) <= _EXAMPLES:
        return [Reason("words_without_sounds", words=words)]
    examples = words[:: len(words) // _EXAMPLES][:_EXAMPLES]
    return [Reason("many_words_without_sounds", count=len(words), words=examples)]
