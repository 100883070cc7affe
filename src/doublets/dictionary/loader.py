"""`load`: from files or words, and options, to a Dictionary.

>>> load(tier="common").graph(4)["free"]
['flee', 'fret', 'tree']
>>> load({"cat": 900, "cot": 40, "cut": 700}, top=2, add=["cart"]).words()
['cart', 'cat', 'cut']
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from doublets.arguments import checked_choice, checked_number, wrong_argument
from doublets.dictionary import Dictionary, HouseChanges, Shelves
from doublets.dictionary.tiers import bundled_tiers
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.ratings import Ratings, Scale

if TYPE_CHECKING:  # the reader is imported only where there is something to read
    from doublets.dictionary.sources import File, Words
    from doublets.wordlists import WordList

COLUMN_MARK = "::"  # between a file's name and its column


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
    `encoding` is for every file that is not Unicode.
    """
    reading = {"column": column, "score": score, "capitalized": None if capitalized else False}
    reading, cut = _given(reading), _given({"top": top, "min_score": min_score})
    house = _house(add, remove, sensitive, encoding=encoding)
    if path is None:
        for name, value in (reading | cut).items():
            raise InputError("needs_own_list", name=name, value="False" * (value is False))
        tiers = bundled_tiers(spelling, house.changes, house.definitions)
        return replace(tiers[checked_choice(tier or "standard", "tier", tiers)], notes=house.notes)
    if tier is not None:
        raise InputError("needs_bundled_list")
    from doublets.dictionary.sources import word_list

    found = word_list(path, encoding=encoding, **reading)
    whole, notes = _listed(found, found.words, house), found.notes
    if cut:
        kept = _most_familiar(found, top, min_score)
        whole = replace(_listed(found, kept, house), uncut=whole)
        notes += (Reason("kept", count=len(kept)),)
    settings = _given({"encoding": encoding}) | reading | cut
    return replace(whole, notes=notes + house.notes, settings=settings)


def further_dictionary(source: Words, **reading: Any) -> Dictionary:
    """Return a second list, such as a theme or the accepted words. It may be FILE::COLUMN."""
    from doublets.dictionary.sources import further_list

    found = further_list(source, **reading)
    return replace(_listed(found, found.words, _House()), notes=found.notes)


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}


def _house(*options: Any, **reading: Any) -> _House:
    """Read the words to add, to remove and to mark."""
    options = tuple(() if option is None else option for option in options)
    if all(type(option) is tuple and not option for option in options):
        return _House()
    from doublets.dictionary.sources import further_lists

    lists = [further_lists(option, allow_empty=True, **reading) for option in options]
    added, removed, sensitive = (frozenset(w for f in each for w in f.words) for each in lists)
    return _House(
        HouseChanges(added - removed, removed, sensitive),
        # A file's scores are on a scale of its own, but a caller's are meant for this list.
        lists[0][0].scores if isinstance(options[0], Mapping) else {},
        {word: text for found in lists[0] for word, text in found.definitions.items()},
        tuple(note for each in lists for found in each for note in found.notes),
    )


def _most_familiar(found: WordList, top: int | None, min_score: float | None) -> list[str]:
    words, scores = found.words, found.scores
    if not scores:
        raise InputError("no_scores_to_cut_by", name=found.name)
    if min_score is not None:
        if not hasattr(min_score, "__float__") or min_score != min_score:
            raise wrong_argument("a number as the least score", min_score)
        if found.ranked:
            raise InputError("ranks_have_no_least_score", name=found.name)
        words = [word for word in words if word in scores and scores[word] >= min_score]
    if top is not None:
        sign = 1 if found.ranked else -1
        order = sorted(words, key=lambda w: sign * scores[w] if w in scores else float("inf"))
        words = sorted(order[: checked_number(top, "top")])
    return words


def _listed(found: WordList, words: list[str], house: _House) -> Dictionary:
    (added, removed, sensitive), scores = house.changes, found.scores
    if scores and added:
        from statistics import median_low

        scores = {**dict.fromkeys(added, median_low(scores.values())), **scores, **house.scores}
    if added or removed:
        words = sorted([*(w for w in words if w not in added and w not in removed), *added])
    if not words:
        raise InputError("no_words_left", name=found.name)
    scale = Scale.of(scores.values(), found.ranked) if scores else None
    definitions = {**found.definitions, **house.definitions}
    ratings = Ratings(scores.get, scale, sensitive)
    return Dictionary(found.name, Shelves.of(words), ratings, house.changes, definitions)
