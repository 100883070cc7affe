"""The forms that a text may take. Each is a name, an example, and a grammar for one line.

A text takes the first form that all its lines fit. A lone entry fits every form, and a line that
fits none is a phrase. docs/word-lists.md has the same table.
"""

import csv
import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from doublets.wordlists.cells import EDGES, are_alike
from doublets.wordlists.lines import Lines
from doublets.wordlists.numbers import NUMBER, is_number
from doublets.wordlists.tables import Row

PART_OF_SPEECH = r"(?:n|v|adj|adv|prep|pron|conj|det|noun|verb|adjective|adverb)"

# A space, or a separator that is not inside a number.
_BETWEEN_WORDS = re.compile(r"[,;:]?\s++|(?<!\d)[,;|]|[,;|](?!\d)")
IN_SLASHES = re.compile(r"(?<![^\s,;|])(/[^\s/][^/]*+(?<!\s)/)(?![^\s,;|])")  # /B L IH K/


@dataclass(frozen=True)
class Form:
    """One way to lay out a line. `fits` gives something true for a line of this form."""

    name: str
    example: str
    fits: Callable[[str], object]
    separator: str = ""  # With none, the cells are the grammar's groups, or spaces part them.
    keyed: bool = False  # The first cell is the word, whatever the others hold.
    loose: bool = False  # `catch 22` or `Name: Sam` may fit by chance, so most lines must fit.

    def cells(self, line: str) -> Row:
        """Return a line's cells. A line that does not fit is one cell."""
        if self.separator:
            return split_row(line, self.separator)
        line = line.strip(EDGES)
        match = self.fits(line)
        if not match:
            return (line,)
        if isinstance(match, re.Match) and match.lastindex:
            return tuple(filter(None, match.groups()))
        return spaced(line)


def split_row(line: str, separator: str) -> Row:
    """Return the cells between separators. A cell in double quotes may hold the separator."""
    if separator == "|":
        line = line.strip().removeprefix("|")
    if '"' in line and len(separator) == 1:
        with suppress(csv.Error):  # Then the quotes are a part of the text.
            [cells] = csv.reader([line], delimiter=separator, skipinitialspace=True, strict=True)
            return tuple(cells)
    return tuple(line.split(separator))


def spaced(line: str) -> Row:
    """Return a line's words, numbers and transcriptions, whatever stands between them.

    >>> spaced("blick, /B L IH K/ 600")
    ('blick', '/B L IH K/', '600')
    """
    if "/" not in line:
        return tuple(filter(None, _BETWEEN_WORDS.split(line)))
    cells: list[str] = []
    for piece in IN_SLASHES.split(line):
        cells += [piece] if IN_SLASHES.fullmatch(piece) else _BETWEEN_WORDS.split(piece)
    return tuple(filter(None, cells))


def mended(row: Row, width: int, separator: str) -> Row:
    """Mend a row whose last cell held the separator with no quotes around it.

    >>> mended(("cold", "1", "234"), 2, ","), mended(("cold", "icy", "not warm"), 2, ",")
    (('cold', '1,234'), ('cold', 'icy, not warm'))
    """
    if len(row) <= width or separator not in (",", ", ", ";", " "):
        return row
    pieces = list(filter(None, row[width - 1 :]))
    glue = separator
    if separator in (",", ";") and not all(map(is_number, pieces)):
        glue += " "
    return (*row[: width - 1], glue.join(pieces))


def _grammar(*ways: str) -> Callable[[str], re.Match[str] | None]:
    """Return the test of whether a whole line matches any of these patterns."""
    return re.compile("|".join(ways)).fullmatch


def _is_grid_row(line: str) -> bool:
    words = line.split()
    return len(words) > 2 and are_alike(words)


# The pieces that the grammars are made of.
_QUOTED = r'"[^"]*+"|"'  # text in quotes, or a stray quote
_ENTRY = r'("[^"]*+"|[^"\t,;|:=(—]+?)'  # a word or phrase, up to the mark that ends it
_SOUND = r"(?:[AEIOU][AEHORWY][012]?|[B-DF-HJ-NP-TV-Z][GH]?)\b"  # in ARPAbet, such as OW1 or SH
_LOWER_CASE = "a-zß-ÿа-яα-ω"
_INNER_GAP = r"(?! [-–=] |: )[ :]"  # a space or colon that does not begin a definition
_DASHED_WORDS = r"\w++(?: - \w++){2,}"
_DASH_AND_MEANING = rf"(?!{_DASHED_WORDS}$){_ENTRY}(?: [-–=] |—)(.+)"
_BRACKETS_AND_MEANING = rf"{_ENTRY} ((?:\([^()]*+\)|\[[^][]*+\]|/[^ /]++/)(?: .*)?)"

_TABS = _grammar(rf'(?:[^"\t]++|{_QUOTED})*+\t.*')
_BARS = _grammar(r"[^|,;:\[]*+\|.*")
_COUNT = _grammar(
    rf"([^\s,;:=]++[,;]?|\S+?)(?: *+[:=] *+| ++[-–] | ++)\(?({NUMBER})\)?",  # cold: 900
    rf"({NUMBER}|\d(?:-\d)++) ++(\S++)",  # 900 cold, or dice rolls as in 1-1-6 cold
)
_SLASHES = _grammar(r"[^/,;:(]++(?<= )/ .*")
_LABELLED = _grammar(r"\w++: ++\w++(?:, \w++)++")
_DEFINITION = _grammar(_DASH_AND_MEANING, _BRACKETS_AND_MEANING)
_COLON = _grammar(_DASH_AND_MEANING, _BRACKETS_AND_MEANING, rf"{_ENTRY}: (.+)")
_HYPHEN = _grammar(r"-([^\W\d]++)")
_TAGGED = _grammar(rf"{_ENTRY} ({PART_OF_SPEECH}(?:\..*)?)")
_SOUNDS = _grammar(rf"(\S++)(?: ++{_SOUND})++")
_CAPITALS = _grammar(rf"(?!/)([^\s{_LOWER_CASE},;\d]++) ++(?=.*[{_LOWER_CASE}])(.+)")
_COMMAS = _grammar(rf'(?![\d,]++;)(?:[^",; :]++|{_INNER_GAP}|{_QUOTED})*+,.*')
_SEMICOLONS = _grammar(rf'(?:[^"; :]++|{_INNER_GAP}|{_QUOTED})*+;.*')
_SPACED = _grammar(
    rf"\S++ ++(?:{PART_OF_SPEECH}\.? ++)?{NUMBER}(?: .*)?",  # cold adj 900 ...
    rf"{NUMBER}(?: ++\S++)+? ++{NUMBER}(?: .*)?",  # 1 cold 900 ...
)

PLAIN = Form("one word a line", "cold", lambda line: None)
LABELLED = Form("a label and words", "pets: cat, dog", _LABELLED)
TAGGED = Form("a word and its part of speech", "cold adj. B1", _TAGGED, keyed=True, loose=True)
SOUNDS = Form("a word and its sounds", "COLD  K OW1 L D", _SOUNDS, keyed=True, loose=True)
CAPITALS = Form("a word in capitals and more", "COLD not warm", _CAPITALS, keyed=True, loose=True)
SPACED = Form("a table with spaces", "1 cold 900", _SPACED, loose=True)
GRID = Form("words of one length", "cold cord card", _is_grid_row)
FORMS = (
    Form("a table with tabs", "cold\t900", _TABS, "\t"),
    Form("a table with bars", "cold | 900", _BARS, "|"),
    Form("a word and its count", "cold 900", _COUNT, loose=True),
    Form("words with slashes", "cold / cord / card", _SLASHES, " / "),
    Form("words with dashes", "cold - cord - card", _grammar(_DASHED_WORDS), " - "),
    LABELLED,
    Form("a word and its definition", "cold - not warm", _DEFINITION, keyed=True),
    Form("a word, a colon and a definition", "cold: not warm", _COLON, keyed=True, loose=True),
    Form("a word after a hyphen", "-cold", _HYPHEN, keyed=True, loose=True),
    TAGGED,
    SOUNDS,
    CAPITALS,
    Form("a table with commas", "cold,900", _COMMAS, ","),
    Form("a table with semicolons", "COLD;50", _SEMICOLONS, ";"),
    SPACED,
    GRID,
)


class Fit(NamedTuple):
    """How well a text fits a form. Lines are given by their indices."""

    form: Form
    phrases: list[int]  # The lines that fit no form at all.
    misfit: int | None = None  # The first line that fits another form, and not this one.


def best_fit(lines: Lines) -> Fit:
    """Return the first form that every line fits, or else the form that fits for longest."""
    forms = _possible_forms(lines)

    @cache
    def fits_any(line: str) -> bool:
        return any(form.fits(line) for form in forms)

    failures = []
    for form in forms:
        fit = _fit(form, lines, fits_any)
        if fit.misfit is not None:
            failures.append(fit)
        elif len(fit.phrases) == len(lines.parted):
            return Fit(PLAIN, fit.phrases)
        else:
            return fit
    return max(failures, key=lambda fit: fit.misfit or 0)


def own_form(line: str) -> Form:
    """Return the form that a line has by itself."""
    return next((form for form in FORMS if form.fits(line)), PLAIN)


def row_form(line: str) -> Form:
    """Return the form of a line that is known to be a table's row, and so fits none by chance.

    >>> own_form("start,end,Clue 1").name, row_form("start,end,Clue 1").name
    ('a word and its count', 'a table with commas')
    """
    return next((form for form in FORMS if not form.loose and form.fits(line)), PLAIN)


def _possible_forms(lines: Lines) -> list[Form]:
    if not lines.are_lone():
        return list(FORMS)
    # Among lone words, `proper noun`, `vitamin B`, `tit for tat` and `TV set` are phrases.
    ruled_out = [TAGGED, SOUNDS, SPACED, GRID]
    if not lines.are_capitals():
        ruled_out.append(CAPITALS)
    return [form for form in FORMS if form not in ruled_out]


def _fit(form: Form, lines: Lines, fits_any: Callable[[str], bool]) -> Fit:
    phrases: list[int] = []
    for index, line in lines.parted.items():
        if form.fits(line):
            continue
        if fits_any(line):
            return Fit(form, phrases, misfit=index)
        phrases.append(index)
    return Fit(form, phrases)
