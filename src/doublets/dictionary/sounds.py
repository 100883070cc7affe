"""Sounds: how each word of a dictionary is said, as a key with one code point for each sound.

>>> sounds = listed_sounds({"knight": "N AY1 T", "night": "N AY1 T", "tie": "T AY1"})
>>> sounds.inventory, sounds.of("tie"), sounds.key("knight") == sounds.key("night")
(('AY', 'N', 'T'), ('T', 'AY'), True)
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from itertools import chain, pairwise
from string import ascii_lowercase, digits, punctuation

from doublets.bundled.pronunciations import transcriptions as bundled_transcriptions
from doublets.errors import InputError
from doublets.letters import MAX_WORD_LENGTH
from doublets.text import printable

MAX_SOUNDS = 10_000
_MOST_LETTERS = 4  # in one sound, such as pinyin's "iang"
_MOST_NAMED = 100  # of a list's sounds, in a message

_VOWELS = "aeiouæɐɑɒɔəɘɛɜɞɚɝɤɨɪɯɵøœɶʉʊʌ"
_GLIDES = "jwɥyʏ"  # which may be half of a vowel, as in "ju"
# Marks of stress and of syllables, as CELEX writes them, and what parts two pronunciations.
_STRAY_MARK = re.compile(r"""^['’"-]|[,;]""")

_ARPABET = (
    "AA AE AH AO AW AY B CH D DH EH ER EY F G HH IH IY JH K "
    "L M N NG OW OY P R S SH T TH UH UW V W Y Z ZH"
)
# The code points of keys are ones that folding leaves alone. ASCII comes first, as it is quickest.
_ASCII_CODES = sorted(ascii_lowercase + digits + punctuation)
_PRIVATE_USE = range(0xF0000, 0xF0000 + MAX_SOUNDS)


class Sounds:
    """One pronunciation for each word that has any. `inventory` has the sounds, in order.

    `parted` says whether the transcriptions have spaces or dots between their sounds.
    """

    def __init__(self, inventory: Iterable[str], *, parted: bool = True) -> None:
        self.inventory = tuple(sorted(inventory))
        self.parted = parted
        codes = chain(_ASCII_CODES, map(chr, _PRIVATE_USE))
        self._codes = dict(zip(self.inventory, codes, strict=False))
        self._sounds = {code: sound for sound, code in self._codes.items()}
        self._keys: dict[str, str] = {}

    def key(self, word: str) -> str:
        """Return a folded word's key, or "" if its sounds are not known."""
        return self._keys.get(word, "")

    def of(self, word: str) -> tuple[str, ...]:
        """Return a folded word's sounds, or none if they are not known."""
        return self.in_key(self.key(word))

    def in_key(self, key: str) -> tuple[str, ...]:
        """Return the sounds that a key stands for."""
        return tuple(map(self._sounds.__getitem__, key))

    def typed_key(self, transcription: str) -> str:
        """Return the key of a transcription such as /B L IH K/. Refuse an unknown sound."""
        from doublets.wordlists.transcriptions import are_parted, sounds_in

        found = sounds_in(transcription, parted=self.parted or are_parted([transcription]))
        for sound in found:
            if sound not in self._codes:
                raise InputError(
                    "no_such_sound",
                    sound=sound[:40],
                    text=transcription[:40],
                    known=named(self.inventory),
                )
        if not 0 < len(found) <= MAX_WORD_LENGTH:
            raise InputError("sounds_length", text=transcription[:40], most=MAX_WORD_LENGTH)
        return self._key_of(found)

    def _key_of(self, sounds: Sequence[str]) -> str:
        return "".join(map(self._codes.__getitem__, sounds))


class _BundledSounds(Sounds):
    """The first of CMUdict's pronunciations of each word, looked up when it is asked for."""

    def __init__(self) -> None:
        super().__init__(_ARPABET.split())
        for sound, code in list(self._codes.items()):
            self._codes |= {sound + stress: code for stress in "012"}

    def key(self, word: str) -> str:
        if word not in self._keys:
            ways = bundled_transcriptions(word)
            if not ways:
                return ""
            self._keys[word] = self._key_of(ways[0].split())
        return self._keys[word]


@cache
def bundled_sounds() -> Sounds:
    """Return the sounds of American English."""
    return _BundledSounds()


def listed_sounds(transcriptions: Mapping[str, str]) -> Sounds:
    """Return the sounds of a list that gives its words' transcriptions."""
    from doublets.wordlists.transcriptions import are_parted, sounds_in

    parted = are_parted(transcriptions.values())
    said = {word: sounds_in(text, parted=parted) for word, text in transcriptions.items()}
    inventory = set(chain.from_iterable(said.values()))
    if len(inventory) > MAX_SOUNDS:
        raise InputError("too_many_sounds", limit=MAX_SOUNDS)

    def refuse(code: str, is_wrong: Callable[[str], object], **fields: str) -> None:
        if wrong := set(filter(is_wrong, inventory)):
            word, sound = min((w, s) for w, each in said.items() for s in each if s in wrong)
            raise InputError(code, sound=sound[:40], word=word, **fields)

    if dotted := [text for text in transcriptions.values() if "." in text]:
        refuse("sound_is_syllable", _is_syllable, example=min(dotted)[:40])
    refuse("sound_is_mark", _STRAY_MARK.search)
    if parted:  # The spaces or dots may part something else, or there may be a stray one.
        example = next(text for text in transcriptions.values() if are_parted([text]))
        refuse("sound_too_long", _is_too_long, example=example[:40])
    longest = max(said, key=lambda word: len(said[word]))
    if len(said[longest]) > MAX_WORD_LENGTH:
        raise InputError("sounds_length", text=transcriptions[longest][:40], most=MAX_WORD_LENGTH)
    sounds = Sounds(inventory, parted=parted)
    sounds._keys = {word: sounds._key_of(each) for word, each in said.items()}
    return sounds


def _is_syllable(sound: str) -> bool:
    """Say whether a vowel follows a consonant, which it does in no single sound."""
    pairs = pairwise(_letters_in(sound.lower()))
    return any(first not in _VOWELS + _GLIDES and second in _VOWELS for first, second in pairs)


def _is_too_long(sound: str) -> bool:
    return len(_letters_in(sound)) > _MOST_LETTERS


def _letters_in(sound: str) -> list[str]:
    """Return a sound's letters, without accents or modifiers such as ʰ and ː."""
    letters = (c for c in sound if c.isalpha() and unicodedata.category(c) != "Lm")
    return [unicodedata.normalize("NFD", letter)[0] for letter in letters]


def named(inventory: Sequence[str]) -> str:
    """Return a list's sounds as a message shows them."""
    text = " ".join(printable(sound[:40]) for sound in inventory[:_MOST_NAMED])
    return f"{text} ..." if len(inventory) > _MOST_NAMED else text


def made_up_sounds(keys: Mapping[str, str]) -> Sounds:
    """Return sounds that have no names, for words whose keys are given."""
    sounds = Sounds(())
    sounds._keys = dict(keys)
    return sounds
