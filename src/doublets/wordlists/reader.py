"""A file's entries to its words: folded, sorted and unique, with a note of what was skipped."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from itertools import chain, compress, islice
from operator import ne
from typing import Any

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import errors_naming, name_of
from doublets.letters import LETTERS, MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.text import one_line, printable
from doublets.wordlists.cells import bare, cell_text, holds_word, mostly, odd_places, quoted
from doublets.wordlists.documents import Document, document_of
from doublets.wordlists.parts import entries_of
from doublets.wordlists.tables import Entries
from doublets.wordlists.transcriptions import (
    has_further_ways,
    is_filled,
    is_no_column,
    pronouncing_entries,
    variant_of,
)

Fold = Callable[[str], str]
Folding = Callable[[str], Fold]  # Is shown a list's entries, one a line, and says how to fold them.

MAX_WORDS = 10_000_000

_EXAMPLES = 3  # of each kind of entry that a note mentions
_MOST_REMARKS = 10  # of each kind in one note
_BLOCK = 1000  # entries that are folded at once
_SAMPLE = 1000  # entries that are searched for names


@dataclass(frozen=True)
class WordList:
    """A file's words: folded by `fold`, unique, and sorted by code point.

    `scores` is empty if the file has none or all are equal, and may lack some words. A higher
    score is more familiar, unless `ranked`. A word that is listed twice keeps its more familiar
    score and all its definitions. `notes` say how the file was read, and `unread` has the headers
    of any columns of text that were passed over. `transcriptions` is empty unless sounds were asked
    for. It has one for each word that the file gives any.
    """

    name: str
    words: list[str]
    scores: Mapping[str, float]
    ranked: bool
    definitions: Mapping[str, str]
    notes: tuple[Reason, ...]
    fold: Fold = LETTERS.fold
    unread: tuple[str, ...] = ()
    transcriptions: Mapping[str, str] = field(default_factory=dict)


def read_word_list(
    source: File,
    *,
    encoding: str | None = None,
    language: str | None = None,
    column: str | int | None = None,
    score: str | int | None = None,
    by_sound: bool = False,
    sounds: str | int | None = None,
    capitalized: bool = True,
    allow_empty: bool = False,
    fold: Folding | None = None,
) -> WordList:
    """Return the words of a path, an open file, or standard input if `source` is "-".

    `column` chooses among readings: a header, a number from 1, a sheet or JSON key, "all" or
    "lines". `score` is a header, a number or "none". With `capitalized` false, names are dropped.
    `allow_empty` accepts a file with no entries, though not one whose entries are all unusable.
    `language`, an ISO 639-1 code, says which code pages are likely, and what a boolean cell spells.
    `by_sound` reads transcriptions too: those of the column `sounds`, or of a file such as CMUdict.
    It refuses a table that has a column of them, unless `sounds` names one or is "none".
    """
    with errors_naming(source):
        document = document_of(source, encoding, language)
        if by_sound and not is_no_column(sounds):
            entries = _entries_with_sounds(document, column, score, sounds)
        else:
            entries = entries_of(document, column, score)
        entries.code_page = document.code_page
        if lost := list(dict.fromkeys(entries.unsaved)):
            raise InputError("file_unsaved", count=len(lost), cell=lost[0])
        if document.unsaved:
            if not any(map(holds_word, entries.texts)):  # The formulas may be all the words.
                raise InputError(document.unsaved)
            entries.notes.append(Reason("list_unsaved", cause=document.unsaved))
        del document  # It may be hundreds of megabytes.
        return _word_list(
            name_of(source), entries, fold, capitalized=capitalized, allow_empty=allow_empty
        )


def _entries_with_sounds(
    document: Document, column: object, score: object, sounds: object
) -> Entries:
    """Return entries with any transcriptions. Refuse to pass over a column of them unasked."""
    entries = pronouncing_entries(document, column, sounds)
    if entries is None:
        entries = entries_of(document, column, score, sounds)
    if entries.unread_sounds and sounds is None:
        choices = [Reason("sounds_choice", name=printable(n[:50])) for n in entries.unread_sounds]
        raise InputError("sounds_not_chosen", choices=_first_remarks(choices))
    return entries


def read_entries(
    source: File,
    *,
    encoding: str | None = None,
    language: str | None = None,
    column: str | int | None = None,
    transcriptions: bool = False,
    notes: list[Reason] | None = None,
) -> list[str]:
    """Return a list's entries in their own order and case, repeats and non-words included.

    With `transcriptions`, a column of cells such as /B L IH K/ counts as a column of words.
    What there is to say about how the file was read is added to `notes`.
    """
    with errors_naming(source):
        document = document_of(source, encoding, language)
        document.refuse_if_incomplete()
        document.takes_transcriptions = transcriptions
        entries = entries_of(document, column, "none")
        texts = [bare(text) for text in entries.texts if text]
        if not texts:
            raise InputError("list_no_words", skipped="")
    if notes is not None:
        name = name_of(source)
        summary = Reason(
            "list_read_entries",
            count=len(texts),
            name=printable(name),
            origin=_origin(entries),
            skipped=_skipped(entries, not_words=[], names=[], duplicates=0),
        )
        notes += [summary, *dict.fromkeys(entries.notes)]
        notes += code_page_notes(name, document.code_page, texts)
    return texts


def word_list_of(
    entries: Iterable[str] | Mapping[str, float],
    *,
    name: str = "your words",
    capitalized: bool = True,
    allow_empty: bool = False,
    fold: Folding | None = None,
) -> WordList:
    """Return the words among a program's own strings, or among the keys of its scores."""
    texts = list(islice(entries, MAX_WORDS + 1))  # One too many is enough to refuse them.
    scores = list(entries.values()) if isinstance(entries, Mapping) else []
    with errors_naming(name):
        for text in texts:
            if not isinstance(text, str):
                raise InputError("list_not_text", value=quoted(repr(text)))
        for text, score in zip(texts, scores, strict=False):
            _check_score(text, score)
        found = Entries(list(map(cell_text, texts)), list(scores))
        return _word_list(name, found, fold, capitalized=capitalized, allow_empty=allow_empty)


def _check_score(word: str, score: Any) -> None:
    try:
        is_usable = math.isfinite(score)
    except OverflowError:
        raise InputError("list_score_too_large", entry=quoted(word)) from None
    except (TypeError, ValueError):
        is_usable = False
    if not is_usable:
        raise InputError("list_not_score", value=quoted(repr(score)))


def _word_list(
    name: str, entries: Entries, folding: Folding | None, *, capitalized: bool, allow_empty: bool
) -> WordList:
    """Return the words among entries. To save memory, `entries.texts` is changed in place."""
    texts = entries.texts
    if len(texts) > MAX_WORDS:
        raise InputError("list_too_long", limit=MAX_WORDS)
    fold = folding("\n".join(texts)) if folding else LETTERS.fold
    kept_names = _likely_names(texts) if capitalized else []
    dropped_names = [] if capitalized else _drop_names(texts)
    variants = list(map(variant_of, texts)) if entries.transcriptions else []
    _fold_in_place(texts, fold)
    not_words = _drop_all_but_words(texts)
    scores = _scores(entries)
    definitions = _definitions(entries)
    transcriptions = _transcriptions(entries, variants)
    words, duplicates = _sorted_and_unique(texts)

    skipped = _skipped(entries, not_words, dropped_names, duplicates)
    if not words and (not_words or not allow_empty):
        raise InputError("list_no_words", skipped=skipped)
    ranked = entries.ranked and bool(scores)
    extras = []
    if scores:
        extras.append("ranks" if ranked else "scores")
    if definitions:
        extras.append("definitions")
    if transcriptions:
        extras.append("sounds")
    summary = Reason(
        "list_read",
        count=len(words),
        extras=Reason("list_with", extras=extras) if extras else "",
        name=printable(name),
        origin=_origin(entries),
        skipped=skipped,
        advice=Reason("list_names", examples=_examples(kept_names)) if kept_names else "",
    )
    guess = code_page_notes(name, entries.code_page, chain(words, not_words))
    notes = (summary, *dict.fromkeys(entries.notes), *guess)
    unread = tuple(dict.fromkeys(entries.unread))
    return WordList(name, words, scores, ranked, definitions, notes, fold, unread, transcriptions)


# From entries to words


def _fold_in_place(texts: list[str], fold: Fold) -> None:
    for start in range(0, len(texts), _BLOCK):
        block = "\n".join(texts[start : start + _BLOCK])
        folded = fold(block)
        if folded != block:
            texts[start : start + _BLOCK] = folded.split("\n")


def _drop_all_but_words(texts: list[str]) -> list[str]:
    """Leave each entry as its bare word. Blank those that are not words, and return them."""
    not_words = []
    for index in odd_places(texts):
        entry = bare(texts[index])
        if is_word(entry):
            texts[index] = entry
            continue
        texts[index] = ""
        if entry:
            not_words.append(entry)
    if max(map(len, texts), default=0) > MAX_WORD_LENGTH:
        longest = max(texts, key=len)
        raise InputError("list_word_too_long", start=longest[:20], limit=MAX_WORD_LENGTH)
    return not_words


def _drop_names(texts: list[str]) -> list[str]:
    """Blank the capitalised entries and return them. In a list in capitals, COLD is not one."""
    list_is_in_capitals = mostly(str.isupper, texts)
    names = []
    for index, text in enumerate(texts):
        if text.islower() or (list_is_in_capitals and text.isupper()):
            continue
        if bare(text)[:1].istitle():
            names.append(text)
            texts[index] = ""
    return names


def _likely_names(texts: list[str]) -> list[str]:
    """Return a few capitalised words, if the list is mostly in lower case."""
    sample = _spread(texts, _SAMPLE)
    if not mostly(str.islower, sample):
        return []
    names = [text for text in sample if text.istitle() and len(text) > 2 and is_word(text)]
    return _spread(names, _EXAMPLES)


def _spread(texts: list[str], most: int) -> list[str]:
    """Return at most so many of the texts, evenly spaced."""
    step = len(texts) // most + 1
    return texts[::step]


def _sorted_and_unique(texts: list[str]) -> tuple[list[str], int]:
    """Return the filled texts in order, each once, and the number of duplicates."""
    texts.sort()
    blanks = bisect_right(texts, "")
    del texts[:blanks]
    # A set would be plainer, but on millions of words it is slower and takes more memory.
    previous = chain([""], texts)
    is_new = map(ne, texts, previous)
    words = list(compress(texts, is_new))
    return words, len(texts) - len(words)


def _scores(entries: Entries) -> dict[str, float]:
    """Return each word's most familiar score, or no scores if all are equal."""
    more_familiar = min if entries.ranked else max
    scores: dict[str, float] = {}
    for word, score in zip(entries.texts, entries.scores, strict=False):
        if not word or score is None:
            continue
        scores[word] = more_familiar(scores[word], score) if word in scores else score
    return scores if len(set(scores.values())) > 1 else {}


def _definitions(entries: Entries) -> dict[str, str]:
    senses: dict[str, set[str]] = {}
    for word, text in zip(entries.texts, entries.definitions, strict=False):
        if word and text:
            senses.setdefault(word, set()).add(one_line(text))
    return {word: "; ".join(sorted(texts)) for word, texts in senses.items()}


def _transcriptions(entries: Entries, variants: list[int]) -> dict[str, str]:
    """Return one transcription for each word that has any, whatever the order of the rows.

    It is that of the lowest variant, then of the most familiar row, then the first by code point.
    """

    def preference(row: int) -> tuple[int, float, str]:
        score = entries.scores[row] if row < len(entries.scores) else None
        unfamiliarity = math.inf
        if score is not None:
            unfamiliarity = score if entries.ranked else -score
        return variants[row], unfamiliarity, entries.transcriptions[row]

    best_row: dict[str, int] = {}
    with_several = set()
    for row, (word, text) in enumerate(zip(entries.texts, entries.transcriptions, strict=False)):
        if not word or not is_filled(text):
            continue
        earlier = best_row.setdefault(word, row)
        if text != entries.transcriptions[earlier] or has_further_ways(text):
            with_several.add(word)
        if earlier != row:
            best_row[word] = min(earlier, row, key=preference)
    if with_several:
        entries.notes.append(Reason("several_pronunciations", count=len(with_several)))
    return {word: entries.transcriptions[row] for word, row in best_row.items()}


# The notes on how a list was read


def _skipped(entries: Entries, not_words: list[str], names: list[str], duplicates: int) -> str:
    """Return the part of the note that says what was skipped, or "" if nothing was."""
    skipped = _first_remarks(entries.skipped)
    if not_words:
        skipped.append(
            Reason("list_not_words", count=len(not_words), examples=_examples(not_words))
        )
    if names:
        skipped.append(Reason("list_capitalised", count=len(names), examples=_examples(names)))
    if duplicates:
        skipped.append(Reason("list_duplicates", count=duplicates))
    return Reason("list_skipped", skipped=skipped) if skipped else ""


def _origin(entries: Entries) -> str:
    """Return the part of the note that names the sheet and columns, or "" if none is named."""
    origin = _first_remarks(entries.origin)
    return Reason("list_origin", origin=origin) if origin else ""


def code_page_notes(name: str, code_page: str | None, texts: Iterable[str]) -> list[Reason]:
    """Return a note if a code page was guessed, with some of the `texts` that depend on it."""
    if not code_page:
        return []
    shown = _examples(text for text in texts if not text.isascii())
    examples = Reason("list_giving", examples=shown) if shown else ""
    return [Reason("list_code_page", name=printable(name), code_page=code_page, examples=examples)]


def _first_remarks(remarks: list[Reason]) -> list[Reason]:
    return list(dict.fromkeys(remarks))[:_MOST_REMARKS]


def _examples(texts: Iterable[str]) -> str:
    """Return the first few different texts in quotes, and dots if there are more."""
    different = list(dict.fromkeys(islice(texts, 100)))
    shown = [quoted(text) for text in different[:_EXAMPLES]]
    if len(different) > _EXAMPLES:
        shown.append("...")
    return ", ".join(shown)
