"""`load`: from files or words, and options, to a Dictionary.

>>> load(tier="common").graph(4)["free"]
['flee', 'fret', 'tree']
>>> load({"cat": 900, "cot": 40, "cut": 700}, top=2, add=["cart"]).words()
['cart', 'cat', 'cut']
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from doublets.arguments import File
from doublets.bundled import words as bundled
from doublets.bundled.languages import language_of
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import CHILD, HOUSE_CHANGES, LIST_OPTIONS, UNNAMED, WordChoice
from doublets.dictionary.house import House, read_house
from doublets.dictionary.tiers import bundled_tiers
from doublets.errors import InputError
from doublets.letters import DOTLESS, Letters
from doublets.messages.reasons import Reason

if TYPE_CHECKING:  # the reader is imported only where there is something to read
    from doublets.dictionary.sources import Words

    HouseSources = Mapping[str, Sequence[Words]]

_TURKISH_SHARE = 20  # Turkish has ı in one word of four, and other lists in only a name or two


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
    by_sound: bool = False,
    sounds: str | int | None = None,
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

    `by_sound` links words by their sounds: those of your list's column `sounds`, those of a file
    such as CMUdict, or else the bundled American ones. A list that has a column of
    transcriptions must name it, or give `sounds="none"` for the bundled ones.
    """
    choice = WordChoice(
        tier=tier,
        spelling=spelling,
        language=language,
        ignore_accents=ignore_accents,
        encoding=encoding,
        column=column,
        score=score,
        by_sound=by_sound,
        sounds=sounds,
        capitalized=capitalized,
        top=top,
        min_score=min_score,
    )
    return _loaded(choice, path, {"add": add, "remove": remove, "sensitive": sensitive})


def load_choice(choice: WordChoice) -> Dictionary:
    """Return the dictionary of a choice whose words are all in files."""
    if UNNAMED in choice.files():
        raise InputError("choice_has_no_file")
    changes = {}
    for name in HOUSE_CHANGES:
        if paths := getattr(choice, name):
            from pathlib import Path

            changes[name] = [Path(path) for path in paths]  # a bare name would be taken for a word
    return _loaded(choice.without("accept"), choice.path, changes)


def further_dictionary(source: Words, like: Dictionary, encoding: str | None = None) -> Dictionary:
    """Return a second list, such as a theme, in the same letters. It may be FILE::COLUMN."""
    from doublets.dictionary.lists import listed_dictionary
    from doublets.dictionary.sources import further_list, source_name

    found = further_list(
        source, fold=lambda _: like.letters.fold, encoding=encoding, language=like.language
    )
    choice = WordChoice(path=source_name(source), language=like.language, encoding=encoding)
    made = listed_dictionary(found, choice, like.letters, House())
    return replace(made, notes=found.notes)


def _loaded(choice: WordChoice, own_list: Words | None, changes: Mapping[str, Any]) -> Dictionary:
    """Return a dictionary whose `choice` names each source that it was read from."""
    house: dict[str, Sequence[Words]] = dict.fromkeys(HOUSE_CHANGES, ())
    for name, given in changes.items():
        is_left_out = given is None or (isinstance(given, tuple) and not given)
        if not is_left_out:
            from doublets.dictionary.sources import house_sources, source_name

            house[name] = house_sources(given)
            names: Any = [source_name(source) for source in house[name]]
            choice = replace(choice, **{name: names})
    if choice.sounds is not None and not choice.by_sound:
        raise InputError("sounds_need_by_sound")
    if own_list is None:
        spelt = _bundled(choice.without("by_sound"), house)
        transcriptions: Mapping[str, str] = {}
    else:
        spelt, transcriptions = _listed(choice, own_list, house)
    if not choice.by_sound:
        return spelt
    from doublets.dictionary.spoken import spoken_dictionary

    return spoken_dictionary(spelt, transcriptions, choice)


def _bundled(choice: WordChoice, sources: HouseSources) -> Dictionary:
    if for_lists := choice.only(*LIST_OPTIONS):
        name = next(iter(for_lists.chosen()))
        raise InputError(
            "needs_own_list", name=name, value="False" if name == "capitalized" else ""
        )
    tier = choice.tier or "standard"
    spelling = choice.spelling or "us"
    if choice.language in (None, "en"):
        choice = replace(choice, spelling=spelling)
    else:
        _refuse_english_options(choice.language or "", tier, spelling)
        choice = choice.without("spelling")
    if not choice.files():
        choice = choice.without("encoding")  # with no file to read, it chooses nothing
    house = read_house(sources, choice.letters(), choice)
    tiers = bundled_tiers(replace(choice, tier=tier), house.changes, house.definitions)
    return replace(tiers[tier], notes=house.notes)


def _refuse_english_options(code: str, tier: str, spelling: str) -> None:
    """Refuse a language with no bundled words, and the options that only English has."""
    language = language_of(code)
    if not (bundled.lengths(code) and language.listed):
        raise InputError("language_has_no_words", name=language.name)
    if tier == CHILD:
        raise InputError("needs_english", name="tier", value=tier)
    if spelling != "us":
        raise InputError("needs_english", name="spelling", value=spelling)


def _listed(
    choice: WordChoice, source: Words, sources: HouseSources
) -> tuple[Dictionary, Mapping[str, str]]:
    """Return a list's dictionary by letter, and any transcriptions that were read with it."""
    from doublets.dictionary.lists import listed_dictionary, most_familiar
    from doublets.dictionary.sources import source_name, word_list

    if choice.tier is not None:
        raise InputError("needs_bundled_list")
    letters = choice.letters()

    def folding(entries: str) -> Callable[[str], str]:
        nonlocal letters
        if choice.language is None:
            letters = _judged(letters, entries)
        elif letters.ligatures:
            letters = _keeping_ligatures_of(letters, entries)
        return letters.fold

    found = word_list(
        source,
        encoding=choice.encoding,
        language=choice.language,
        column=choice.column,
        score=choice.score,
        by_sound=choice.by_sound,
        sounds=choice.sounds,
        capitalized=choice.capitalized,
        fold=folding,
    )
    choice = replace(choice, path=source_name(source), spelling=None).without("by_sound", "sounds")
    house = read_house(sources, letters, choice)
    made = listed_dictionary(found, choice, letters, house)
    notes = found.notes
    if choice.top is not None or choice.min_score is not None:
        kept = most_familiar(found, choice.top, choice.min_score)
        made = replace(listed_dictionary(kept, choice, letters, house), uncut=made)
        notes += (Reason("kept", count=len(kept.words)),)
    return replace(made, notes=notes + house.notes), found.transcriptions


def _keeping_ligatures_of(letters: Letters, entries: str) -> Letters:
    """Return rules in which a ligature that a list writes, as in CŒUR, stays one letter."""
    written = set(entries.lower())
    unwritten = [ligature for ligature in letters.ligatures if ligature not in written]
    return letters._replace(ligatures="".join(unwritten))


def _judged(letters: Letters, entries: str) -> Letters:
    """Return Turkish rules of case if ı is common in a list. Refuse one that may be Turkish."""
    often = (entries.count("\n") + 1) / _TURKISH_SHARE
    if entries.count("ı") >= often:
        return letters._replace(capital_of=DOTLESS.capital_of, own="çğöşü")
    if entries.count("İ") >= often and "I" in entries:
        raise InputError("may_be_turkish")
    return letters
