"""Dividing a word into units, by lining up its letters with CMUdict's sounds.

>>> [unit.spelling for unit in readings("shape", "us")[0]], len(readings("read", "us"))
(['sh', 'a_e', 'p'], 2)
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache

from doublets.bundled import data_text
from doublets.bundled.definitions import base_of
from doublets.bundled.forms import spelt_out
from doublets.bundled.pronunciations import pronunciations
from doublets.phonics.units import (
    ENGLAND,
    Reading,
    Unit,
    correspondences,
    data_rows,
    in_accent,
    parsed,
)

Sounds = tuple[str, ...]

_LONGEST_SPELLING = 4
_VOICELESS = ("P", "T", "K", "F", "TH")
_HISSING = ("S", "Z", "SH", "ZH", "CH", "JH")


def readings(word: str, accent: str) -> list[Reading]:
    """Return each way to say a word, or none if that is not known.

    If the table cannot line the word up, its units have sounds but no spellings.
    """
    corrected = _corrections(accent).get(word)
    if corrected:
        return corrected
    said = [_sounds(each) for each in _full_pronunciations(word)]
    found = [reading for sounds in said if (reading := _aligned_word(word, sounds))]
    if not found:
        found = [tuple(Unit("", sound) for sound in sounds) for sounds in said]
    found = [_in_accent(reading, accent) for reading in found]
    if accent == ENGLAND and word in _bath_words():
        found = [form for reading in found for form in _bath_forms(reading)]
    return list(dict.fromkeys(found))


def is_aligned(reading: Reading) -> bool:
    """Say whether the spelling of each sound is known."""
    return all(unit.spelling for unit in reading)


def sole_reading(word: str, accent: str) -> Reading | None:
    """Return the units of a word that has one syllable and is said in one way, or else None."""
    found = readings(word, accent)
    if len(found) != 1 or not is_aligned(found[0]):
        return None
    syllables = sum(unit.is_vowel for unit in found[0])
    return found[0] if syllables == 1 else None


def _full_pronunciations(word: str) -> list[tuple[str, ...]]:
    """Return a word's pronunciations, less the weak ones of AND, CAN and the like."""
    found = pronunciations(word) or _with_ending(word)
    stressed = [each for each in found if any(name.endswith("1") for name in each)]
    return stressed or found


def _with_ending(word: str) -> list[tuple[str, ...]]:
    """Return the pronunciations of an -S or -ED form that CMUdict lacks, from those of its base."""
    found = []
    for base in pronunciations(base_of(word) or ""):
        last = base[-1]
        ending: tuple[str, ...]
        if word.endswith("s") and last in _HISSING:
            ending = ("IH0", "Z")
        elif word.endswith("s"):
            ending = ("S",) if last in _VOICELESS else ("Z",)
        elif word.endswith("ed") and last in ("T", "D"):
            ending = ("IH0", "D")
        elif word.endswith("ed"):
            ending = ("T",) if last in (*_VOICELESS, "S", "SH", "CH") else ("D",)
        else:
            continue
        found.append(base + ending)
    return found


def _sounds(pronunciation: Sequence[str]) -> Sounds:
    """Return CMUdict's sounds by our names. An R joins the vowel before it, unless one follows."""
    names = _names_of_sounds()
    groups: list[str] = []
    for place, name in enumerate(pronunciation):
        vowel_follows = "".join(pronunciation[place + 1 : place + 2]).endswith(("0", "1", "2"))
        if name == "R" and groups and not vowel_follows and f"{groups[-1]}+R" in names:
            groups[-1] += "+R"
        else:
            groups.append(name.rstrip("012"))
    return tuple(names[group] for group in groups)


def _aligned_word(word: str, sounds: Sounds) -> Reading | None:
    """Return a word's units. The ending of BURNED is one, though NE could spell its /n/."""
    base = word.removesuffix("ed")
    if base != word and base == base_of(word):
        stem = _aligned(base, sounds[:-1])
        if stem:
            return (*stem, Unit("ed", sounds[-1]))
    return _aligned(word, sounds)


def _aligned(letters: str, sounds: Sounds) -> Reading | None:
    """Return units that spell the letters and say the sounds, or None if there are none."""
    if not letters or not sounds:
        return None if letters or sounds else ()
    for units, letters_left, sounds_left in _openings(letters, sounds):
        rest = _aligned(letters_left, sounds_left)
        if rest is not None:
            return units + rest
    return None


def _openings(letters: str, sounds: Sounds) -> Iterator[tuple[Reading, str, Sounds]]:
    """Yield each way to begin, with what is left: a split digraph first, then longer spellings."""
    for vowel, after_vowel in _units_spelt(f"{letters[0]}_e", sounds):
        for inner, letters_left, sounds_left in _unsplit_openings(letters[1:], after_vowel):
            # The E of HOPPED is not that of HOPED.
            is_doubled = inner.spelling == inner.spelling[0] * 2
            if letters_left.startswith("e") and not inner.is_vowel and not is_doubled:
                yield (vowel, inner), letters_left[1:], sounds_left
    for unit, letters_left, sounds_left in _unsplit_openings(letters, sounds):
        yield (unit,), letters_left, sounds_left


def _unsplit_openings(letters: str, sounds: Sounds) -> Iterator[tuple[Unit, str, Sounds]]:
    for length in range(min(len(letters), _LONGEST_SPELLING), 0, -1):
        for unit, sounds_left in _units_spelt(letters[:length], sounds):
            if _may_precede(unit, letters[length:], sounds_left):
                yield unit, letters[length:], sounds_left


def _may_precede(unit: Unit, letters: str, sounds: Sounds) -> bool:
    """Say whether a unit can stand before the rest of a word."""
    if letters.startswith(unit.spelling[-1]):  # a doubled letter is never parted: BALL has no AL
        return False
    if unit.sound == "r":  # in FIRE and OUR, the R is no sound of its own
        return bool(sounds) and Unit("", sounds[0]).is_vowel
    if unit.spelling.endswith("e") and not unit.is_vowel:  # HORSE has SE, and SEARCH has not
        return letters in ("", "s", "d")
    return True


def _units_spelt(spelling: str, sounds: Sounds) -> Iterator[tuple[Unit, Sounds]]:
    """Yield each unit of a spelling that the sounds begin with, and the sounds after it."""
    for sound, heard in correspondences().get(spelling, ()):
        if sounds[: len(heard)] == heard:
            yield Unit(spelling, sound), sounds[len(heard) :]


def _in_accent(reading: Reading, accent: str) -> Reading:
    return tuple(Unit(spelling, in_accent(sound, accent)) for spelling, sound in reading)


def _bath_forms(reading: Reading) -> list[Reading]:
    """Return a word such as BATH as the north of England says it, and as the south does."""
    return [
        tuple(unit._replace(sound=vowel) if unit.is_vowel else unit for unit in reading)
        for vowel in ("a", "ar")
    ]


@cache
def _names_of_sounds() -> Mapping[str, str]:
    """Return our name for each of CMUdict's sounds, and for each vowel with R."""
    rows = data_rows("sounds.txt")
    return {theirs: ours for ours, _us, _england, *names in rows for theirs in names}


@cache
def _corrections(accent: str) -> Mapping[str, list[Reading]]:
    found: dict[str, list[Reading]] = {}
    for where, word, *units in data_rows("corrections.txt"):
        if where in (accent, "both"):
            found.setdefault(word, []).append(parsed(" ".join(units), accent))
    return found


@cache
def _bath_words() -> frozenset[str]:
    return frozenset(spelt_out(data_text("en", "phonics", "bath.txt"), {}))
