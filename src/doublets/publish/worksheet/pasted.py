"""A week's words, as a teacher pastes them from a newsletter.

>>> week_in("Spellings – Week 12\\na) rain: wet weather\\nb) day\\nChallenge: friend, people")
{'rain': 'wet weather', 'day': '', 'friend': '', 'people': ''}

The text is cut into pieces: at each line, number, bullet and label. A piece is a word with its
clue, a list of words, or something else, such as a heading or a sentence. Where entries are
numbered or bulleted, only those are words, with any that a label such as "Challenge" announces.

The site's static/sheets/pasted.js is the JavaScript version, and the tests' pastes.toml holds
both to the same answers.
"""

import re
from typing import NamedTuple

from doublets.letters import LETTERS, Letters, is_word

# The words of headings. A list's label announces words, and a field's announces something else.
_LIST_LABELS = "spellings?|words|list|challenges?|bonus|extension|mots|palabras|lernwörter|wörter"
_FIELD_LABELS = (
    "name|date|group|test|class|teacher|due|homework|week|year|grade|term|unit|lesson"
    "|nom|groupe|semaine|nombre|fecha|grupo|semana|datum|gruppe|woche"
)
_LIST_LABEL = re.compile(_LIST_LABELS, re.IGNORECASE)
_LABEL = re.compile(f"{_LIST_LABELS}|{_FIELD_LABELS}", re.IGNORECASE)
_EXTRA_LABEL = re.compile("challenge|bonus|extension", re.IGNORECASE)
_WORDS_LABEL = re.compile(f"(?:^| )(?:word|{_LIST_LABELS})$", re.IGNORECASE)
_SOUNDS_LABEL = re.compile(
    r"(?:sound|phoneme|grapheme|pattern|digraph|rule|focus)s?", re.IGNORECASE
)
_CONSONANTS = re.compile("[b-df-hj-np-tv-xz]+", re.IGNORECASE)
_HEADER = re.compile(
    r"\s*(?:word|spelling)s?(?:[\t,;| ]+(?:clue|definition|meaning|sentence)s?)?\s*", re.IGNORECASE
)
# Words that a sentence can hardly do without.
_SMALL_WORDS = re.compile("the|a|an|and|are|is|of|on|in|to|for|with|this|your|our|will|be")

_STARRED_WORD = re.compile(r"^[^*]*[^*\s]\*")
_FOOTNOTE = re.compile(r"\s*\*[^*\s][^*]*$")
_FIRST_MARK = re.compile(r"^\s*(?:[-–—*+>]\s|-(?=\S{3})|[a-zA-Z]\.\s)")
_MARK = re.compile(r"[•◦▪●○■□☐✓➢·\uf0b7]|(?:^|\s)\(?(?:[0-9]{1,2}[.)](?![0-9])|[a-zA-Z]\)(?=\s))")
_TABLE_ROW = re.compile(r"\s*[0-9]{1,2}\s(?!Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")
_BARE_NUMBER = re.compile(r"(?:^|\s)[0-9]{1,2}\s")
_LABEL_IN_LINE = re.compile(
    r"\s(?=(?:Name|Date|Group|Test|Class|Challenge|Bonus)(?: \S+)?:)"
    r"|(?<=[.!?])\s(?=[^.!?:]*:[^.]*,)"  # a sentence that ends in a list
)
_LINK = re.compile(
    r":-?|\s[-–—=]\s|[-–—]\s|—"
)  # between a word and its clue, or a label and its list
_CELL_GAP = re.compile(r"\t|\s\s")
_SEPARATOR = re.compile(r"[,;|\t→]|\s\s|\s/\s|(?<=\S)/(?=\S)")
_BRACKETS = re.compile(r"\([^()]*\)")
_PLAIN_REMARK = re.compile(r"\(([^()_/+0-9]+)\)")
_NOTE = re.compile(r"/.*|.*[0-9].*|(?:n|v|adj|adv)\.,?")  # a sound, a count or a part of speech
_LAST_AND = re.compile(r"(,[^,]*) (?:and|&) (?=[^,\s]+\s*$)")
_EDGES = re.compile(r"""^[*"“‘']+|[*"”’'.!?]+$""")

Entries = list[tuple[str, str]]  # each as it was typed, with its clue or ""


class _Piece(NamedTuple):
    text: str
    is_marked: bool  # whether it follows a number or a bullet


class _Reading(NamedTuple):
    """What a piece holds."""

    entries: Entries
    is_announced: bool = False  # whether a label says that these are words
    may_be_heading: bool = (
        False  # whether it could as well be a heading, by its capital or its place
    )


def week_in(text: str, letters: Letters = LETTERS) -> dict[str, str]:
    """Return a paste's folded entries in order, each with its clue or ""."""
    pieces = _pieces(text)
    gap = _gap_before_clues(pieces)
    lone_words = sum(is_entry(piece.text) for piece in pieces)
    is_column = lone_words > 1 and 2 * lone_words >= len(pieces)
    readings = [_read(piece, gap, is_column=is_column) for piece in pieces]
    for place in range(_heading_length(pieces, readings)):
        readings[place] = readings[place]._replace(may_be_heading=True)

    both = list(zip(pieces, readings, strict=True))
    is_numbered = sum(piece.is_marked and bool(read.entries) for piece, read in both) > 1
    certain = [read for read in readings if read.entries and not read.may_be_heading]
    is_lower_case = sum(not _is_capital(word) for read in certain for word, _ in read.entries) > 1
    shapes = {_shape(read) for read in certain}

    week: dict[str, str] = {}
    is_under_label = False
    for piece, read in both:
        if not read.entries:
            is_under_label = bool(_EXTRA_LABEL.search(piece.text))
            continue
        # Among small letters a capital begins a heading, unless the piece is like the others.
        is_heading = read.may_be_heading and is_lower_case and _shape(read) not in shapes
        if is_heading and not piece.is_marked:
            continue
        if is_numbered and not (piece.is_marked or read.is_announced or is_under_label):
            continue
        for entry, clue in read.entries:
            word = letters.fold(entry.replace("’", "'"))
            week[word] = week.get(word) or clue
    return week


def is_entry(text: str) -> bool:
    """Say whether a text is one word, which may have apostrophes or hyphens inside it."""
    return all(map(is_word, re.split("['’-]", text)))


def _heading_length(pieces: list[_Piece], readings: list[_Reading]) -> int:
    """Return how many pieces come before the last heading that is above all the small letters."""
    length = 0
    for place, (piece, read) in enumerate(zip(pieces, readings, strict=True)):
        if not read.entries or read.may_be_heading:
            length = place
        elif piece.is_marked or len(read.entries) > 1 or not _is_capital(read.entries[0][0]):
            break
    return length


def _shape(read: _Reading) -> str:
    """Return what two pieces of one list have in common: a clue, or their number of words."""
    if read.entries[0][1]:
        return "clued"
    count = len(read.entries)
    # One or two words after a capital are a heading more often than not. So are whole capitals.
    is_title = count < 3 or read.entries[0][0].isupper()
    return "heading" if read.may_be_heading and is_title else str(count)


def _pieces(text: str) -> list[_Piece]:
    lines = [line for line in text.replace("\xa0", " ").splitlines() if line.strip()]
    if lines and _HEADER.fullmatch(lines[0]):
        del lines[0]
    has_stars = any(_STARRED_WORD.search(line) for line in lines)
    pieces = []
    for line in lines:
        is_comment = line.lstrip().startswith("#")
        if is_comment or (has_stars and _FOOTNOTE.match(line)):
            continue
        marked = _FIRST_MARK.sub("•", line)
        if _TABLE_ROW.match(line):  # its numbers have no full stops
            marked = _BARE_NUMBER.sub("•", marked)
        for place, stretch in enumerate(_MARK.split(marked)):
            first, *labelled = _LABEL_IN_LINE.split(stretch.strip())
            pieces.append(_Piece(first.strip(), is_marked=place > 0))
            pieces += [_Piece(each.strip(), is_marked=False) for each in labelled]
    return [piece for piece in pieces if piece.text]


def _gap_before_clues(pieces: list[_Piece]) -> re.Pattern[str] | None:
    """Return what parts two columns, if the first has words and the second has their clues."""
    for gap, fewest in ((_CELL_GAP, 1), (_SEPARATOR, 2)):
        rows = [_halves(piece.text, gap) for piece in pieces]
        seconds = [
            rest for first, rest in rows if rest and is_entry(first) and not _is_list_heading(first)
        ]
        phrases = list(filter(_begins_with_phrase, seconds))
        if len(phrases) >= fewest and 2 * len(phrases) >= len(seconds):
            return gap
    return None


def _read(piece: _Piece, gap: re.Pattern[str] | None, *, is_column: bool) -> _Reading:
    return (
        _word_with_clue(piece, gap)
        or _lone_word(piece)
        or _list_of_words(piece.text, has_phrases=is_column or piece.is_marked)
    )


def _word_with_clue(piece: _Piece, gap: re.Pattern[str] | None) -> _Reading | None:
    for link in filter(None, (gap, _LINK)):
        first, rest = _halves(piece.text, link)
        word = _bare(_BRACKETS.sub("", first).strip())
        is_word_or_phrase = is_entry(word) or (piece.is_marked and _is_phrase(word))
        is_dash = link is _LINK and ":" not in piece.text
        if is_dash and is_entry(word) and _is_formed_from(word, rest):
            return _Reading(_unclued([word, rest]))
        if rest and is_word_or_phrase and (piece.is_marked or not _is_label(word, rest)):
            may_be_heading = _is_capital(word) or _is_heading_word(word)
            return _Reading([(word, rest)], may_be_heading=may_be_heading)
    return None


def _lone_word(piece: _Piece) -> _Reading | None:
    """Read a word that has only notes after it. Three words or more in brackets are its clue."""
    first, *notes = _BRACKETS.sub(" ", piece.text).split() or [""]
    word = _bare(first)
    is_title = _LABEL.fullmatch(word) if notes else _is_list_heading(word) and not piece.is_marked
    if is_title or not is_entry(word) or not all(map(_NOTE.fullmatch, notes)):
        return None
    remark = _PLAIN_REMARK.search(piece.text)
    clue = remark[1] if remark and len(remark[1].split()) > 2 else ""
    is_quoted = first.startswith(("‘", "“"))  # as a sound is, in a heading
    may_be_heading = is_quoted or (bool(notes) and _is_capital(word))
    return _Reading([(word, clue)], may_be_heading=may_be_heading)


def _list_of_words(text: str, *, has_phrases: bool) -> _Reading:
    """Read a list, which may follow a label or a heading."""
    text = _BRACKETS.sub(" ", text).strip()
    *labels, last = (part.strip() for part in _LINK.split(text))
    words = _listed(last, has_phrases=has_phrases and not labels)
    if labels and _are_sounds(labels, words):
        return _Reading([])
    if words and not labels:
        may_be_heading = last.isupper() or (_begins_with_phrase(last) and _is_capital(last))
        return _Reading(_unclued(words), may_be_heading=may_be_heading)
    label = " ".join(labels)
    is_announced = bool(_EXTRA_LABEL.search(label) or _WORDS_LABEL.search(label))
    is_run = not _is_capital(last) and (len(words) > 2 or is_announced)
    if words and ("," in last or is_run):
        return _Reading(_unclued(words), is_announced)
    return _Reading(_unclued(_after_heading(text)))


def _are_sounds(labels: list[str], words: list[str]) -> bool:
    """Say whether a labelled list is of sounds, as in "Graphemes: ai, ay" or "Our rule: sh, ch"."""
    names_sounds = any(map(_SOUNDS_LABEL.fullmatch, " ".join(labels).split()))
    lacks_vowel = any(map(_CONSONANTS.fullmatch, words))
    return bool(_SOUNDS_LABEL.fullmatch(labels[-1])) or (names_sounds and lacks_vowel)


def _is_label(word: str, rest: str) -> bool:
    """Say whether the word before a colon is a label, and not a word before its clue."""
    parts = [_bare(part.strip()) for part in rest.split(",")]
    list_length = len(parts) if all(map(is_entry, parts)) else 0
    if _is_capital(word):
        return _is_heading_word(word) or list_length > 2
    return list_length > 1 and bool(_LIST_LABEL.fullmatch(word))


def _listed(text: str, *, has_phrases: bool) -> list[str]:
    """Return the entries of a list, or none if the text is not a list.

    With `has_phrases`, two words by themselves are one entry, such as "ice cream".
    """
    parts = [part.split() for part in _SEPARATOR.split(_LAST_AND.sub(r"\1,", text))]
    # A list of three or more may end in a remark, such as "and 2 more".
    is_long_list = text.count(",") > 2 and all(len(part) < 2 for part in parts[:-1])
    if is_long_list and not all(map(is_entry, map(_bare, parts[-1]))):
        del parts[-1]
    entries = []
    for part in parts:
        words = [_bare(word) for word in part]
        if not all(map(is_entry, words)) or _is_prose(part):
            return []
        if len(words) == 2 and len(parts) == 1 and has_phrases:
            entries.append(" ".join(words))
        else:
            entries += words
    return [] if all(map(_LABEL.fullmatch, entries)) else entries


def _is_prose(words: list[str]) -> bool:
    """Say whether some words with only spaces between them are a sentence or a heading."""
    if len(words) < 2:
        return False
    if any(word.endswith((".", "!", "?")) for word in words):
        return True
    if any(_LIST_LABEL.fullmatch(word) for word in words) and words[-1].lower().endswith("s"):
        return True
    first = words[0]
    has_small_word = any(map(_SMALL_WORDS.fullmatch, words))
    return _is_capital(first) and (has_small_word or bool(_LABEL.fullmatch(first)))


def _after_heading(text: str) -> list[str]:
    """Return the words that a heading runs on into, as in "Week 12 rain train day"."""
    words = text.split()
    start = len(words)
    while start > 0 and _is_small_entry(words[start - 1].rstrip(",;.")):
        start -= 1
    heading, rest = words[:start], words[start:]
    has_label = any(_LABEL.fullmatch(word.rstrip(":")) for word in heading)
    is_sentence = any(map(_SMALL_WORDS.fullmatch, rest[:-2] + rest[-1:]))
    if len(rest) < 3 or not has_label or is_sentence or "/" in heading[-1]:
        return []
    return _listed(" ".join(rest), has_phrases=False)


def _halves(text: str, link: re.Pattern[str]) -> tuple[str, str]:
    """Return what stands before the first link and after it. With no link, the second is empty."""
    first, *rest = link.split(text, maxsplit=1)
    return first.strip(), "".join(rest).strip()


def _is_formed_from(word: str, other: str) -> bool:
    """Say whether what follows a word is a longer form of it, as in "hope - hoping"."""
    is_longer = len(other) > len(word) > 2
    return is_longer and is_entry(other) and other.startswith(word[:-1])


def _is_phrase(text: str) -> bool:
    words = text.split(" ")
    return len(words) == 2 and all(map(_is_small_entry, words)) and not _WORDS_LABEL.search(text)


def _begins_with_phrase(text: str) -> bool:
    return " " in _SEPARATOR.split(text)[0].strip()


def _unclued(words: list[str]) -> Entries:
    return [(word, "") for word in words]


def _bare(word: str) -> str:
    return _EDGES.sub("", word)


def _is_heading_word(word: str) -> bool:
    return bool(_LABEL.fullmatch(word) or _SOUNDS_LABEL.fullmatch(word))


def _is_list_heading(word: str) -> bool:
    return _is_capital(word) and bool(_LIST_LABEL.fullmatch(word))


def _is_small_entry(word: str) -> bool:
    return is_entry(word) and not _is_capital(word)


def _is_capital(text: str) -> bool:
    return text[:1] != text[:1].lower()
