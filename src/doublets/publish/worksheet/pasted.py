"""A week's words, as a teacher pastes them from a newsletter.

>>> week_in("Week 12\\na) rain: wet weather\\nb) day\\nChallenge: friend, people").entries
{'rain': 'wet weather', 'day': '', 'friend': '', 'people': ''}

The text is cut into pieces, at each line, number, bullet and label. Two rules then find the words:

1. A sentence, a heading or a date is about the list, and not in it. pasted_lines.py tells which.
2. The list is in the form that most of its words share. So a numbered list has only numbered
   words, and among small letters a capital begins a heading, unless its line is like the next or
   the last. A label such as "Challenge" may announce more words, in any form.

The rules can be wrong, so the teacher is shown whatever they skip. The site's
static/sheets/pasted.js is the JavaScript version, and the tests' pastes.toml holds both to the same
answers.
"""

import re
from itertools import groupby
from typing import NamedTuple

from doublets.letters import LETTERS, Letters
from doublets.publish.worksheet.pasted_lines import (
    SEPARATOR,
    SMALL_WORD,
    Line,
    announces_words,
    halves,
    is_capital,
    is_entry,
    is_heading_word,
    line_of,
)

_HEADER = re.compile(
    r"\s*(?:word|spelling)s?(?:[\t,;| ]+(?:clue|definition|meaning|sentence)s?)?\s*", re.IGNORECASE
)
_STARRED_WORD = re.compile(r"^[^*]*[^*\s]\*")
_FOOTNOTE = re.compile(r"\s*\*[^*\s][^*]*$")
_FIRST_MARK = re.compile(r"^\s*(?:[-–—*+>]\s|-(?=\S{3})|[a-zA-Z]\.\s)")
_MARK = re.compile(r"[•◦▪●○■□☐✓➢·\uf0b7]|(?:^|\s)\(?(?:[0-9]{1,2} ?[.)](?![0-9])|[a-zA-Z]\)(?=\s))")
_TABLE_ROW = re.compile(r"\s*[0-9]{1,2}\s(?!\.|Jan|Feb|Mar|Apr|May|Ju[nl]|Aug|Sep|Oct|Nov|Dec)")
_BARE_NUMBER = re.compile(r"(?:^|\s)[0-9]{1,2}\s")
# The space before a well-known label, or before a sentence that ends in a list.
_BREAK_IN_LINE = re.compile(
    r"\s(?=(?:Name|Date|Group|Test|Class|Challenge|Bonus)(?: \S+)?:|(?:Challenge|Bonus) Words)"
    r"|(?<=[.!?])\s(?=[^.!?:]*:[^.]*,)"
)
_LABEL_CELL = re.compile(r"^(Challenge|Bonus|Review)(?:\t|\s\s)")
_CELL_EDGE = re.compile(r"[\t|]")
_WIDE_GAP = re.compile(r"\t|\s\s")
_LONGEST_PHRASE = 5  # words in a row that a sentence may have without a small word


class Paste(NamedTuple):
    """A paste's folded entries in order, each with its clue or ""."""

    entries: dict[str, str]
    skipped: list[str]  # each piece that has letters and gave no entry
    unsure: list[str]  # those of them that are as likely as not to be words


class _Piece(NamedTuple):
    text: str
    is_marked: bool  # whether it follows a number or a bullet


def week_in(text: str, letters: Letters = LETTERS) -> Paste:
    """Return the entries of a paste, and what was left out."""
    body, asides = _body_and_asides(text)
    pieces = _pieces(body)
    gap = _gap_before_clues(pieces)
    lines = [line_of(piece.text, gap, is_marked=piece.is_marked) for piece in pieces]
    is_spaced = _is_mostly_spaced(lines)
    if not is_spaced:
        lines = list(map(_with_phrase, lines))
    both = zip(pieces, lines, strict=True)
    is_numbered = sum(piece.is_marked and bool(line.words) for piece, line in both) > 1

    entries: dict[str, str] = {}
    unsure = []
    skipped = []
    is_under_label = False
    for piece, line, is_heading in zip(pieces, lines, _headings(lines), strict=True):
        if not line.words:
            is_under_label = bool(entries) and announces_words(piece.text)
        is_announced = line.is_announced or (is_under_label and not is_heading)
        is_certain = piece.is_marked or is_announced
        if not line.words or ((is_numbered or is_heading) and not is_certain):
            skipped.append(piece.text)
        elif line.is_spaced and not is_spaced and not is_certain:
            skipped.append(piece.text)
            unsure.append(piece.text)
        else:
            for entry in line.words:
                word = letters.fold(entry.replace("’", "'"))
                entries[word] = entries.get(word) or line.clue
    if not is_numbered:  # a heading or a sentence may hide a longer list than the one that was read
        longest = max(len(entries), _LONGEST_PHRASE)
        unsure += [text for text in skipped if _longest_run(text) > longest]
    with_letters = [text for text in skipped + asides if any(map(str.isalpha, text))]
    return Paste(entries, with_letters, unsure)


def _is_mostly_spaced(lines: list[Line]) -> bool:
    """Say whether a single space is what parts most of the words."""
    likely = [line for line in lines if line.words and not line.may_be_heading] or lines
    spaced = sum(len(line.words) for line in likely if line.is_spaced)
    return 2 * spaced > sum(len(line.words) for line in likely)


def _with_phrase(line: Line) -> Line:
    """Take two words with a space between them as one entry, such as "ice cream"."""
    if line.is_spaced and len(line.words) == 2 and not line.is_announced:
        return line._replace(words=[" ".join(line.words)], is_spaced=False)
    return line


def _form(line: Line) -> tuple[int, bool, bool]:
    """Return what two lines of one list have in common."""
    text = "".join(line.words)
    is_in_capitals = len(text) > 1 and text.isupper()
    return len(line.words), bool(line.clue) or " " in text, is_in_capitals


def _headings(lines: list[Line]) -> list[bool]:
    """Say which lines are headings: those that may be, and are unlike the list beside them."""
    sure = sum(len(line.words) for line in lines if not line.may_be_heading)
    doubtful = sum(len(line.words) for line in lines if line.may_be_heading and not _is_field(line))
    if sure == 0 or doubtful > sure:  # as when every word has a capital
        return [False for _ in lines]
    headings = []
    for _, group in groupby(lines, _form):
        alike = list(group)
        is_list = any(not line.may_be_heading for line in alike)
        headings += [line.may_be_heading and (_is_field(line) or not is_list) for line in alike]
    return headings


def _is_field(line: Line) -> bool:
    """Say whether a line is like "Homework" or "test: Friday"."""
    return len(line.words) == 1 and is_heading_word(line.words[0])


def _longest_run(text: str) -> int:
    """Return the most plain words that a text has in a row. In a sentence, each needs a comma."""
    longest = 0
    run = 0
    is_prose = text.endswith((".", "!", "?"))
    for typed in text.split():
        word = typed.rstrip(",")
        is_plain = is_entry(word) and not is_capital(word) and not SMALL_WORD.fullmatch(word)
        is_listed = typed.endswith(",") or not is_prose
        run = run + 1 if is_plain and is_listed else 0
        longest = max(longest, run)
    return longest


def _body_and_asides(text: str) -> tuple[list[str], list[str]]:
    """Return a paste's lines, and apart from them its comments and footnotes."""
    lines = [line for line in text.replace("\xa0", " ").splitlines() if line.strip()]
    if lines and _HEADER.fullmatch(lines[0]):
        del lines[0]
    has_stars = any(_STARRED_WORD.search(line) for line in lines)
    body = []
    asides = []
    for line in lines:
        is_comment = line.lstrip().startswith("#")
        if is_comment or (has_stars and _FOOTNOTE.match(line)):
            asides.append(line.strip())
        else:
            body.append(line)
    return body, asides


def _pieces(lines: list[str]) -> list[_Piece]:
    pieces = []
    for line in lines:
        marked = _FIRST_MARK.sub("•", _LABEL_CELL.sub(r"\1: ", line))
        if _TABLE_ROW.match(line):  # its numbers have no full stops
            marked = _BARE_NUMBER.sub("•", marked)
        for place, stretch in enumerate(_MARK.split(marked)):
            first, *others = _parts(stretch.strip())
            pieces.append(_Piece(first.strip(), is_marked=place > 0))
            pieces += [_Piece(each.strip(), is_marked=False) for each in others]
    return [piece for piece in pieces if piece.text]


def _parts(text: str) -> list[str]:
    """Cut a text before each label, and cut a table's row into cells unless a word is first."""
    first, _ = halves(text, SEPARATOR)
    cells = [text] if is_entry(first) else _CELL_EDGE.split(text)
    return [part for cell in cells for part in _BREAK_IN_LINE.split(cell)]


def _gap_before_clues(pieces: list[_Piece]) -> re.Pattern[str] | None:
    """Return what parts two columns, if the first has words and most of the second has phrases."""
    for gap, fewest in ((_WIDE_GAP, 1), (SEPARATOR, 2)):
        rows = [halves(piece.text, gap) for piece in pieces]
        seconds = [
            SEPARATOR.split(rest)[0].strip()
            for word, rest in rows
            if rest and is_entry(word) and not (is_capital(word) and announces_words(word))
        ]
        phrases = sum(" " in second for second in seconds)
        if phrases >= fewest and 2 * phrases >= len(seconds):
            return gap
    return None
