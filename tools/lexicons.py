"""The words of French, Spanish and German, and how each is made from a base form."""

import json
import re
from collections.abc import Iterator
from enum import Enum, auto
from functools import cache
from pathlib import Path
from typing import NamedTuple

import wordfreq
from generated import source_words
from hunspell import Form, Hunspell

LENGTHS = range(3, 8)
UNACCENTED = str.maketrans("áéíóúü", "aeiouu")
UMLAUTS = {"au": "äu", "a": "ä", "o": "ö", "u": "ü"}


class Kind(Enum):
    """How a word stands to its base."""

    CONTENT = auto()  # it is the base: a noun, an adjective or an infinitive
    PLAIN = auto()  # a plural, a feminine, a participle, the present tense, or a function word
    TENSE = auto()  # any other form of a verb that people say


class Reading(NamedTuple):
    """One way to take a word: PORTE is a noun, and a form of PORTER."""

    base: str
    kind: Kind


# Each word has a set of readings, which is empty for a word that can never be an everyday one.
Lexicon = dict[str, set[Reading]]


@cache
def counts(code: str) -> dict[str, int]:
    """Return how often each word is used, in hundredths of the Zipf scale: 300 is 1 in 10⁶."""
    found: dict[str, int] = {}
    # wordfreq lists the words in bands. The first is at 900, and each is 1 below the one before.
    for band, words in enumerate(wordfreq.get_frequency_list(code, "large")):
        for word in words:
            found.setdefault(word.replace("œ", "oe"), 900 - band)
    return found


def count(word: str, code: str) -> int:
    """Return a word's count, or 0. wordfreq writes ß as ss."""
    return counts(code).get(word.casefold(), 0)


def listed(modules: Path, language: str, lengths: range = LENGTHS) -> list[str]:
    """Return the words of npm's list for a language, at some lengths."""
    words = json.loads((modules / f"an-array-of-{language}-words/index.json").read_bytes())
    return [word for word in words if len(word) in lengths and word.isalpha()]


def french_kind(form: Form) -> Kind | None:
    """Return a form's kind; None for a literary tense, an abbreviation or a cry."""
    # Grammalecte's tags: infi is an infinitive, nom a noun, mg a function word, nb a number and
    # ppas a past participle. The rest are tenses and persons: ipre is the present indicative.
    tags = form.tags
    if "po:infi" in tags:
        return Kind.CONTENT
    if tags & {"po:nom", "po:adj"} and not tags & {"po:mg", "po:ppas"}:
        return Kind.CONTENT if form.word == form.stem else Kind.PLAIN
    if tags & {"po:mg", "po:adv", "po:nb", "po:ppas"} or {"po:ipre", "po:3sg"} <= tags:
        return Kind.PLAIN
    if tags & {"po:ipre", "po:iimp", "po:ifut", "po:cond", "po:spre", "po:impe", "po:ppre"}:
        return Kind.TENSE
    return None


def french(modules: Path, hunspell: Path) -> Lexicon:
    """Return npm's French words, which write œ as oe, with Grammalecte's readings."""
    lexicon: Lexicon = {word: set() for word in listed(modules, "french")}
    for form in Hunspell(hunspell / "fr_FR", width=2).forms(max(LENGTHS)):
        word = form.word.replace("œ", "oe")
        kind = french_kind(form)
        if word in lexicon and kind:
            lexicon[word].add(Reading(form.stem.replace("œ", "oe"), kind))
    return lexicon


def spanish_reading(form: Form, *, inflects: bool) -> Reading | None:
    """Return a form's reading; None for a verb with a pronoun attached (DARLO)."""
    if not form.flag:
        return Reading(form.word, Kind.CONTENT if inflects else Kind.PLAIN)
    if form.flag[0] in "GSD":  # gender, number, participle
        return Reading(form.stem, Kind.PLAIN)
    if form.flag in ("R", "E", "I", "X"):  # conjugations
        # Of the present tense, only the third person is plain: HABLA from HABLAR, VIVE from VIVIR.
        ending = "e" if form.stem.endswith("ir") else ""
        is_present = form.word in (form.stem[:-1], form.stem[:-2] + ending)
        return Reading(form.stem, Kind.PLAIN if is_present else Kind.TENSE)
    if form.flag[0].isascii():  # a derived word, such as CASITA
        return Reading(form.word, Kind.PLAIN)
    return None


def before_e(stem: str) -> str:
    """Return a Spanish stem as it is spelt before E, to keep its sound: TOC-AR gives TOQU-E."""
    for old, new in (("gu", "gü"), ("g", "gu"), ("c", "qu"), ("z", "c")):
        if stem.endswith(old):
            return stem.removesuffix(old) + new
    return stem


def conjugated(infinitive: str) -> list[str]:
    """Return a regular Spanish verb's simple tenses, but for the subjunctives in -se and -re."""
    stem, vowel = infinitive[:-2], infinitive[-2]
    if vowel == "a":
        forms = [before_e(stem) + end for end in ("e", "é", "es", "en", "éis")]
        forms += [stem + end for end in ("o", "ó", "a", "as", "an", "áis", "ara", "aras", "aran")]
        forms += [stem + "are", stem + "ares"]
    else:
        you = "éis" if vowel == "e" else "ís"
        forms = [stem + end for end in ("í", "ió", "ía", "ías", "ían", "íais", "áis", you)]
    return forms + [infinitive + end for end in ("é", "ás", "á", "án", "éis", "ía", "ías", "ían")]


def conjugations(words: set[str]) -> list[str]:
    """Return the regular forms of the words that end as Spanish infinitives do."""
    return [form for word in words if word[-2:] in ("ar", "er", "ir") for form in conjugated(word)]


def spanish(modules: Path, headwords: Path) -> Lexicon:
    """Return npm's Spanish words with the accents that its list lacks: BEBE is bebe and bebé.

    A word has each spelling that the spelling checker or Debian's list knows. Failing that, it is
    a regular form of one of npm's own verbs, or else is spelt as wordfreq most often saw it, or
    else stays as npm has it.
    """
    unaccented = set(listed(modules, "spanish"))
    # Two letters more, so as to see the longest words' plurals.
    forms = list(Hunspell(modules / "dictionary-es/index", width=1).forms(max(LENGTHS) + 2))
    inflecting = {form.stem for form in forms if form.flag}
    known: Lexicon = {}
    for form in forms:
        readings = known.setdefault(form.word, set())
        reading = spanish_reading(form, inflects=form.stem in inflecting)
        if reading:
            readings.add(reading)

    # Debian's list has only headwords, so their regular forms are made here.
    others = set(headwords.read_text(encoding="utf-8").split()) - inflecting
    plurals = [word + "s" for word in others if word[-1] in "aeiouáéó"]
    for word in (*others, *plurals, *conjugations(others)):
        known.setdefault(word, set())
    lexicon = {word: known[word] for word in known if word.translate(UNACCENTED) in unaccented}

    verbs = set(listed(modules, "spanish", range(3, 10))) - inflecting
    # The rarest spelling comes first, so that the commonest overwrites it.
    commonest = {word.translate(UNACCENTED): word for word in reversed(counts("es"))}
    for spellings in (conjugations(verbs), commonest.values(), unaccented):
        missing = unaccented - {word.translate(UNACCENTED) for word in lexicon}
        lexicon |= {word: set() for word in spellings if word.translate(UNACCENTED) in missing}
    return lexicon


def with_umlaut(word: str) -> str:
    """Return a German word with an umlaut on its last back vowel: HAUS gives HÄUS."""
    return re.sub("(au|a|o|u)(?=[^aou]*$)", lambda vowel: UMLAUTS[vowel[0]], word)


def german_readings() -> Iterator[tuple[str, Reading]]:
    """Yield the everyday German words, and every form that they might have, real or not."""
    for noun in source_words("de/nouns.txt"):
        yield noun, Reading(noun, Kind.CONTENT)
        ends = ("n",) if noun.endswith(("e", "el", "er")) else ("e", "en")
        plurals = [noun + end for end in ends] + [with_umlaut(noun) + end for end in ("e", "er")]
        yield from ((plural, Reading(noun, Kind.PLAIN)) for plural in plurals)
        yield from ((noun + end, Reading(noun, Kind.TENSE)) for end in ("s", "es"))
    for adjective in source_words("de/adjectives.txt"):
        yield adjective, Reading(adjective, Kind.CONTENT)
        for end in ("e", "em", "en", "er", "es"):
            yield adjective.removesuffix("e") + end, Reading(adjective, Kind.PLAIN)
    for verb in source_words("de/verbs.txt"):
        yield verb, Reading(verb, Kind.CONTENT)
        stem = re.sub("e?n$", "", verb)
        # Some stems take an E before a consonant: ARBEIT-E-T, but MACH-T.
        joined = stem + "e" if stem.endswith(("d", "t", "chn", "tm", "gn", "ffn")) else stem
        for form in (stem + "e", joined + "t", f"ge{joined}t", f"ge{verb}"):
            yield form, Reading(verb, Kind.PLAIN)
        for form in (joined + "st", joined + "te", joined + "ten"):
            yield form, Reading(verb, Kind.TENSE)
    for word in source_words("de/others.txt"):
        yield word, Reading(word, Kind.PLAIN)


def german(least: int) -> Lexicon:
    """Return the strings that wordfreq counts at least `least` times, and the everyday words.

    These only rate the words of a user's list, so a string that is no word does no harm.
    """
    lexicon: Lexicon = {}
    for word, uses in counts("de").items():
        if uses >= least and re.fullmatch("[a-zäöü]+", word):
            lexicon[word] = set()
            # wordfreq writes ß as ss, so the word may be spelt either way.
            lexicon[re.sub("(?<=[aeiouäöü])ss", "ß", word)] = set()
    for word, reading in german_readings():
        if word in lexicon or word == reading.base:
            lexicon.setdefault(word, set()).add(reading)
    return {word: readings for word, readings in lexicon.items() if len(word) in LENGTHS}
