"""`load`: from files and options to a Dictionary.

>>> load(tier="common").graph(4).neighbours("free")
['flee', 'fret', 'tree']
"""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from doublets.dictionary import BundledDictionary, Dictionary, HouseChanges, ListedDictionary
from doublets.errors import InputError
from doublets.ratings import Ratings, Scale
from doublets.text import counted

if TYPE_CHECKING:
    from doublets.wordlists import WordList

Source = str | os.PathLike[str]


def load(
    path: Source | None = None,
    *,
    tier: str | None = None,
    spelling: str = "us",
    encoding: str | None = None,
    column: str | int | None = None,
    capitalized: bool = True,
    top: int | None = None,
    min_score: float | None = None,
    add: Source | Iterable[Source] = (),
    remove: Source | Iterable[Source] = (),
    sensitive: Source | Iterable[Source] = (),
) -> Dictionary:
    """Return the bundled dictionary (its `standard` tier by default), or the list at `path`.

    `add`, `remove` and `sensitive` name files of house changes, and apply to either. `encoding`,
    `column`, `capitalized`, `top` and `min_score` shape the list at `path`.
    """
    shaping = {"encoding": encoding, "column": column, "top": top, "min_score": min_score}
    settings: dict[str, object] = {k: value for k, value in shaping.items() if value is not None}
    if not capitalized:
        settings["capitalized"] = False
    house, notes = _house_changes(add, remove, sensitive)
    dictionary: Dictionary
    if path is None:
        if settings:
            option = next(iter(settings)).replace("_", "-").replace("capit", "no-capit")
            raise InputError(
                f"--{option} applies to your own list, given with --words. "
                "For more or less of the bundled dictionary, use --tier."
            )
        dictionary = BundledDictionary(tier or "standard", spelling, house)
    elif tier is not None:
        raise InputError(
            "--tier applies to the bundled dictionary. To cut your own list, "
            "use --top or --min-score."
        )
    else:
        from doublets.wordlists import read_word_list

        chosen = None if column is None else str(column)
        found = read_word_list(path, encoding=encoding, column=chosen, capitalized=capitalized)
        kept = _most_familiar(found, top, min_score)
        cut = [f"Kept {counted(len(kept), 'word')}."] if kept is not found.words else []
        notes = [*found.notes, *cut, *notes]
        dictionary = _listed(found, kept, house)
    dictionary.notes, dictionary.settings = tuple(notes), settings
    return dictionary


def _house_changes(*options: Source | Iterable[Source]) -> tuple[HouseChanges, list[str]]:
    """Read the files of words to add, to remove and to mark, with the notes on reading them."""
    files = [[paths] if isinstance(paths, str | os.PathLike) else list(paths) for paths in options]
    if not any(files):
        return HouseChanges(), []
    from doublets.wordlists import read_word_list

    lists = [[read_word_list(path, allow_empty=True) for path in paths] for paths in files]
    added, removed, sensitive = (frozenset(w for f in each for w in f.words) for each in lists)
    definitions = {word: text for found in lists[0] for word, text in found.definitions.items()}
    notes = [note for each in lists for found in each for note in found.notes]
    return HouseChanges(added - removed, removed, sensitive, definitions), notes


def _most_familiar(found: WordList, top: int | None, min_score: float | None) -> list[str]:
    words, scores = found.words, found.scores
    if top is None and min_score is None:
        return words
    if not scores:
        raise InputError(f"{found.name} has no scores, counts or ranks to cut it by.")
    if min_score is not None:
        if found.ranked:
            raise InputError(f"{found.name} has ranks, not scores. Use --top to cut it.")
        words = [word for word in words if word in scores and scores[word] >= min_score]
    if top is not None:
        if top < 1:
            raise InputError("--top must be at least 1.")
        sign = 1 if found.ranked else -1
        order = sorted(words, key=lambda w: sign * scores[w] if w in scores else float("inf"))
        words = sorted(order[:top])
    return words


def _listed(found: WordList, words: list[str], house: HouseChanges) -> Dictionary:
    scores = found.scores
    scale = Scale.of(scores.values(), found.ranked) if scores else None
    if scores and house.added:
        from statistics import median_low

        scores = {**dict.fromkeys(house.added, median_low(scores.values())), **scores}
    if house.added or house.removed:
        changed = house.added | house.removed
        words = sorted([*(word for word in words if word not in changed), *house.added])
    if not words:
        raise InputError(f"These options leave no words in {found.name}.")
    if found.definitions:
        house = house._replace(definitions={**found.definitions, **house.definitions})
    return ListedDictionary(found.name, words, Ratings(scores.get, scale, house.sensitive), house)
