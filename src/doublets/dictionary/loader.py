"""`load`: from files or words, and options, to a Dictionary.

>>> load(tier="common").graph(4)["free"]
['flee', 'fret', 'tree']
>>> load({"cat": 900, "cot": 40, "cut": 700}, top=2, add=["cart"]).words()
['cart', 'cat', 'cut']
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from doublets.arguments import File, check_flags, checked, checked_choice
from doublets.bundled import words as bundled
from doublets.bundled.languages import language_of
from doublets.dictionary import Dictionary, HouseChanges
from doublets.dictionary.tiers import CHILD, bundled_tiers
from doublets.errors import InputError
from doublets.letters import DOTLESS, Letters
from doublets.messages.reasons import Reason

if TYPE_CHECKING:  # the reader is imported only where there is something to read
    from doublets.dictionary.sources import Words

COLUMN_MARK = "::"  # between a file's name and its column
_TURKISH_SHARE = 20  # Turkish has ı in one word of four, and other lists in only a name or two


class _House(NamedTuple):
    """House changes, with what their lists say of the added words, and how they were read."""

    changes: HouseChanges = HouseChanges()
    scores: Mapping[str, float] = {}
    definitions: Mapping[str, str] = {}
    notes: tuple[Reason, ...] = ()


def load(
    path: Words | None = None,
    *,
    tier: str | None = None,
    spelling: str = "us",
    language: str | None = None,
    ignore_accents: bool = False,
    encoding: str | None = None,
    column: str | int | None = None,
    score: str | int | None = None,
    capitalized: bool = True,
    top: int | None = None,
    min_score: float | None = None,
    add: Words | Iterable[File] = (),
    remove: Words | Iterable[File] = (),
    sensitive: Words | Iterable[File] = (),
) -> Dictionary:
    """Return the bundled dictionary (its `standard` tier by default), or a list of your own.

    Give your list as a path, an open file, an iterable of words or a mapping of word to score.
    `column`, `score`, `capitalized`, `top` and `min_score` shape it. `add`, `remove` and
    `sensitive` take the same forms, or several files, and change either kind of dictionary.
    `encoding` is for every file that is not Unicode. `language`, an ISO 639-1 code, chooses the
    rules of case and the labels, and with no list of your own, the words.
    """
    language = language if language is None else checked(language, str, "a language's code").lower()
    check_flags(ignore_accents=ignore_accents, capitalized=capitalized)
    accents = not ignore_accents
    checked_choice(spelling, "spelling", bundled.SPELLINGS)
    letters = (
        Letters(accents=accents) if language is None else language_of(language).letters(accents)
    )
    writing = _given({"language": language, "ignore_accents": None if accents else True})
    reading = _given(
        {"column": column, "score": score, "capitalized": None if capitalized else False}
    )
    cut = _given({"top": top, "min_score": min_score})
    if path is None:
        for name, value in (reading | cut).items():
            raise InputError("needs_own_list", name=name, value="False" * (value is False))
        house = _house(letters, encoding, add, remove, sensitive)
        tier = checked_choice("standard" if tier is None else tier, "tier", [CHILD, *bundled.TIERS])
        chosen = _bundled(tier, spelling, language or "en", letters, house)
        return replace(chosen, notes=house.notes, settings=writing)
    if tier is not None:
        raise InputError("needs_bundled_list")
    from doublets.dictionary.lists import listed_dictionary, most_familiar
    from doublets.dictionary.sources import word_list

    def folding(entries: str) -> Callable[[str], str]:
        nonlocal letters
        letters = letters if language else _judged(letters, entries)
        return letters.fold

    found = word_list(path, encoding=encoding, fold=folding, **reading)
    house = _house(letters, encoding, add, remove, sensitive)
    found = replace(found, definitions={**found.definitions, **house.definitions})
    options = letters, language, house.changes, house.scores
    made, notes = listed_dictionary(found, *options), found.notes
    if cut:
        kept = most_familiar(found, top, min_score)
        made = replace(listed_dictionary(kept, *options), uncut=made)
        notes += (Reason("kept", count=len(kept.words)),)
    settings = writing | _given({"encoding": encoding}) | reading | cut
    everyday = made.everyday and replace(made.everyday, settings=settings)
    return replace(made, notes=notes + house.notes, settings=settings, everyday=everyday)


def further_dictionary(source: Words, like: Dictionary, **reading: Any) -> Dictionary:
    """Return a second list, such as a theme, in the same letters. It may be FILE::COLUMN."""
    from doublets.dictionary.lists import listed_dictionary
    from doublets.dictionary.sources import further_list

    found = further_list(source, fold=lambda _: like.letters.fold, **reading)
    made = listed_dictionary(found, like.letters, like.language, HouseChanges(), {})
    return replace(made, notes=found.notes)


def _bundled(
    tier: str, spelling: str, language: str, letters: Letters, house: _House
) -> Dictionary:
    if language != "en":
        if not (bundled.lengths(language) and language_of(language).listed):
            raise InputError("language_has_no_words", name=language_of(language).name)
        if spelling != "us" or tier == CHILD:
            name, value = ("tier", tier) if tier == CHILD else ("spelling", spelling)
            raise InputError("needs_english", name=name, value=value)
    changes, definitions = house.changes, house.definitions
    return bundled_tiers(spelling, changes, definitions, language, letters, tier == CHILD)[tier]


def _judged(letters: Letters, entries: str) -> Letters:
    """Return Turkish rules of case if ı is common in a list. Refuse one that may be Turkish."""
    often = (entries.count("\n") + 1) / _TURKISH_SHARE
    if entries.count("ı") >= often:
        return letters._replace(capital_of=DOTLESS.capital_of, own="çğöşü")
    if entries.count("İ") >= often and "I" in entries:
        raise InputError("may_be_turkish")
    return letters


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    """Return the options that are set, as a record can hold them: NumPy's numbers become plain."""
    given = {name: value for name, value in options.items() if value is not None}
    return given | {name: v.item() for name, v in given.items() if getattr(v, "ndim", 1) == 0}


def _house(letters: Letters, encoding: str | None, *options: Any) -> _House:
    """Read the words to add, to remove and to mark."""
    options = tuple(() if option is None else option for option in options)
    if all(type(option) is tuple and not option for option in options):
        return _House()
    from doublets.dictionary.sources import further_lists

    reading = {"encoding": encoding, "fold": lambda _: letters.fold, "allow_empty": True}
    lists = [further_lists(option, **reading) for option in options]
    added, removed, sensitive = (frozenset(w for f in each for w in f.words) for each in lists)
    scored = options[0] if isinstance(options[0], Mapping) else {}
    return _House(
        HouseChanges(added - removed, removed, sensitive),
        # A file's scores are on a scale of its own, but a caller's are meant for this list.
        {letters.fold(word.strip()): score for word, score in scored.items()},
        {word: text for found in lists[0] for word, text in found.definitions.items()},
        tuple(note for each in lists for found in each for note in found.notes),
    )
