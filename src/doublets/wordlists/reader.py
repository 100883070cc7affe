"""A file's entries to its words: folded, sorted and unique, with a note of what was skipped."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from itertools import chain, compress, filterfalse, islice
from operator import ne

from doublets.arguments import File
from doublets.errors import InputError
from doublets.files import errors_naming, name_of
from doublets.letters import LETTERS, MAX_WORD_LENGTH, is_word
from doublets.messages.reasons import Reason
from doublets.text import one_line, printable
from doublets.wordlists.cells import bare, cell_text, mostly, odd_places, quoted
from doublets.wordlists.documents import document_of
from doublets.wordlists.parts import entries_of
from doublets.wordlists.tables import Entries

Fold = Callable[[str], str]
Folding = Callable[[str], Fold]  # From a list's entries, one a line, to the way to fold them.

MAX_WORDS = 10_000_000
EXAMPLES = 3

_BLOCK = 1000


@dataclass(frozen=True)
class WordList:
    """A file's words: folded by `fold`, unique, and sorted by code point.

    `scores` is empty if the file has none or all are equal, and may lack some words. A higher
    score is more familiar, unless `ranked`. A word that is listed twice keeps its more familiar
    score and all its definitions. `notes` say how the file was read, and `unread` has the headers
    of any columns of text that were passed over.
    """

    name: str
    words: list[str]
    scores: Mapping[str, float]
    ranked: bool
    definitions: Mapping[str, str]
    notes: tuple[Reason, ...]
    fold: Fold = LETTERS.fold
    unread: tuple[str, ...] = ()


def read_word_list(
    source: File,
    *,
    encoding: str | None = None,
    column: str | int | None = None,
    score: str | int | None = None,
    capitalized: bool = True,
    allow_empty: bool = False,
    fold: Folding | None = None,
) -> WordList:
    """Return the words of a path, an open file, or standard input if `source` is "-".

    `column` chooses among readings: a header, a number from 1, a sheet or JSON key, "all" or
    "lines". `score` is a header, a number or "none". With `capitalized` false, names are dropped.
    `allow_empty` accepts a file with no entries, though not one whose entries are all unusable.
    """
    with errors_naming(source):
        document = document_of(source, encoding)
        entries, code_page = entries_of(document, column, score), document.code_page
        if document.unsaved:
            entries.notes.append(Reason("list_unsaved", cause=document.unsaved))
        del document
        return _word_list(name_of(source), entries, capitalized, allow_empty, fold, code_page)


def read_entries(
    source: File, *, encoding: str | None = None, column: str | int | None = None
) -> list[str]:
    """Return a list's entries in their own order and case, repeats and non-words included."""
    with errors_naming(source):
        document = document_of(source, encoding).complete()
        if not (texts := list(filter(None, entries_of(document, column, "none").texts))):
            raise InputError("list_no_words", skipped="")
        return list(map(bare, texts))


def word_list_of(
    entries: Iterable[str] | Mapping[str, float],
    *,
    name: str = "your words",
    capitalized: bool = True,
    allow_empty: bool = False,
    fold: Folding | None = None,
) -> WordList:
    """Return the words among a program's own strings, or among the keys of its scores."""
    texts = list(islice(entries, MAX_WORDS + 1))
    scores = list(entries.values()) if isinstance(entries, Mapping) else []
    with errors_naming(name):
        for text in texts:
            if not isinstance(text, str):
                raise InputError("list_not_text", value=quoted(repr(text)))
        for score in scores:
            if not hasattr(score, "__float__") or not math.isfinite(score):
                raise InputError("list_not_score", value=quoted(repr(score)))
        found = Entries(list(map(cell_text, texts)), list(scores))
        return _word_list(name, found, capitalized, allow_empty, fold)


def _word_list(
    name: str,
    entries: Entries,
    capitalized: bool,
    allow_empty: bool,
    folding: Folding | None,
    code_page: str | None = None,
) -> WordList:
    texts, skipped = entries.texts, list(dict.fromkeys(entries.skipped))[:10]
    if len(texts) > MAX_WORDS:
        raise InputError("list_too_long", limit=MAX_WORDS)
    fold = folding("\n".join(texts)) if folding else LETTERS.fold
    names = _likely_names(texts) if capitalized else []
    dropped = [] if capitalized else _drop_names(texts)
    odd = _fold_in_place(texts, fold)
    scores, definitions = _scores(entries), _definitions(entries)
    texts.sort()
    del texts[: bisect_right(texts, "")]
    words = list(compress(texts, chain([True], map(ne, islice(texts, 1, None), texts))))
    repeats = len(texts) - len(words)
    for code, found in (("list_not_words", odd), ("list_capitalised", dropped)):
        skipped += [Reason(code, count=len(found), examples=_examples(found))] * bool(found)
    skipped += [Reason("list_duplicates", count=repeats)] * bool(repeats)
    skips = Reason("list_skipped", skipped=skipped) if skipped else ""
    if not words and (odd or not allow_empty):
        raise InputError("list_no_words", skipped=skips)
    ranked = entries.ranked and bool(scores)
    extras = ["ranks" if ranked else "scores"] * bool(scores) + ["definitions"] * bool(definitions)
    origin = list(dict.fromkeys(entries.origin))[:10]
    summary = Reason(
        "list_read",
        count=len(words),
        extras=Reason("list_with", extras=extras) if extras else "",
        name=printable(name),
        origin=Reason("list_origin", origin=origin) if origin else "",
        skipped=skips,
        advice=Reason("list_names", examples=_examples(names)) if names else "",
    )
    notes = [summary, *dict.fromkeys(entries.notes)]
    if code_page:
        shown = _examples(filterfalse(str.isascii, chain(words, odd)))
        examples = Reason("list_giving", examples=shown) if shown else ""
        notes.append(
            Reason("list_code_page", name=printable(name), code_page=code_page, examples=examples)
        )
    unread = tuple(dict.fromkeys(entries.unread))
    return WordList(name, words, scores, ranked, definitions, tuple(notes), fold, unread)


def _fold_in_place(texts: list[str], fold: Fold) -> list[str]:
    """Turn each entry into its word, or into "" if it is none, and return those that are none."""
    for start in range(0, len(texts), _BLOCK):
        text = "\n".join(texts[start : start + _BLOCK])
        if (folded := fold(text)) != text:
            texts[start : start + _BLOCK] = folded.split("\n")
    odd = []
    for index in odd_places(texts):
        entry = bare(texts[index])
        texts[index] = entry if is_word(entry) else ""
        if entry and not texts[index]:
            odd.append(entry)
    if max(map(len, texts), default=0) > MAX_WORD_LENGTH:
        raise InputError(
            "list_word_too_long", start=max(texts, key=len)[:20], limit=MAX_WORD_LENGTH
        )
    return odd


def _drop_names(texts: list[str]) -> list[str]:
    """Blank the capitalised entries and return them. In a list in capitals, COLD is not one."""
    in_capitals = mostly(str.isupper, texts)
    names = []
    for index, text in enumerate(texts):
        if not text.islower() and bare(text)[:1].istitle() and not (in_capitals and text.isupper()):
            names.append(text)
            texts[index] = ""
    return names


def _likely_names(texts: list[str]) -> list[str]:
    sample = texts[:: len(texts) // 1000 + 1]
    names = [text for text in sample if text.istitle() and len(text) > 2 and is_word(text)]
    return names[:: len(names) // EXAMPLES + 1] if mostly(str.islower, sample) else []


def _scores(entries: Entries) -> dict[str, float]:
    best = min if entries.ranked else max
    scores: dict[str, float] = {}
    for word, score in zip(entries.texts, entries.scores, strict=False):
        if word and score is not None and scores.setdefault(word, score) != score:
            scores[word] = best(scores[word], score)
    return scores if len(set(scores.values())) > 1 else {}


def _definitions(entries: Entries) -> dict[str, str]:
    senses: dict[str, set[str]] = {}
    for word, text in zip(entries.texts, entries.definitions, strict=False):
        if word and text:
            senses.setdefault(word, set()).add(one_line(text))
    return {word: "; ".join(sorted(texts)) for word, texts in senses.items()}


def _examples(texts: Iterable[str]) -> str:
    shown = list(dict.fromkeys(islice(texts, 100)))
    return ", ".join([*map(quoted, shown[:EXAMPLES]), *["..."] * (len(shown) > EXAMPLES)])
