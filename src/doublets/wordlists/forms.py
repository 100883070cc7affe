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
from itertools import compress
from operator import itemgetter, not_
from typing import Any

from doublets.wordlists.cells import EDGES, are_alike
from doublets.wordlists.lines import Lines
from doublets.wordlists.numbers import NUMBER, is_number
from doublets.wordlists.tables import Row

PART_OF_SPEECH = r"(?:n|v|adj|adv|prep|pron|conj|det|noun|verb|adjective|adverb)"

_SPACES = re.compile(r"[,;:]?\s++|(?<!\d)[,;|]|[,;|](?!\d)")


@dataclass(frozen=True)
class Form:
    name: str
    example: str
    fits: Callable[[str], Any]
    separator: str = ""  # With none, the cells are the grammar's groups, or spaces part them.
    keyed: bool = False  # The first cell is the word, whatever the others hold.
    loose: bool = False  # `catch 22` or `Name: Sam` may fit by chance, so most lines must fit.

    def cells(self, line: str) -> Row:
        mark = self.separator
        if not mark:
            match = self.fits(line := line.strip(EDGES))
            groups = match.groups() if isinstance(match, re.Match) else ()
            return tuple(filter(None, groups)) or (spaced(line) if match else (line,))
        if mark == "|":
            line = line.strip().removeprefix("|")
        if '"' in line and len(mark) == 1:
            with suppress(csv.Error):  # Then the quotes are a part of the text.
                return tuple(
                    *csv.reader([line], delimiter=mark, skipinitialspace=True, strict=True)
                )
        return tuple(line.split(mark))


def spaced(line: str) -> Row:
    return tuple(filter(None, _SPACES.split(line)))


def mended(row: Row, width: int, separator: str) -> Row:
    """Mend a row whose last cell held the separator with no quotes, as `cold,1,234` does."""
    if len(row) <= width or separator not in (",", ", ", ";", " "):
        return row
    last = list(filter(None, row[width - 1 :]))
    is_text = separator in (",", ";") and not all(map(is_number, last))
    return (*row[: width - 1], (separator + " " * is_text).join(last))


def _grammar(*ways: str) -> Callable[[str], re.Match[str] | None]:
    return re.compile("|".join(ways)).fullmatch


def _is_grid(line: str) -> bool:
    return len(words := line.split()) > 2 and are_alike(words)


_QUOTED = r'"[^"]*+"|"'
_ENTRY = r'("[^"]*+"|[^"\t,;|:=(—]+?)'
_SOUND = r"(?:[AEIOU][AEHORWY][012]?|[B-DF-HJ-NP-TV-Z][GH]?)\b"
_SMALL = "a-zß-ÿа-яα-ω"

_TABS = _grammar(rf'(?:[^"\t]++|{_QUOTED})*+\t.*')
_BARS = _grammar(r"[^|,;:\[]*+\|.*")
_COUNT = _grammar(
    rf"([^\s,;:=]++[,;]?|\S+?)(?: *+[:=] *+| ++[-–] | ++)\(?({NUMBER})\)?",
    rf"({NUMBER}|\d(?:-\d)++) ++(\S++)",
)
_GLOSSES = (
    rf"(?!\w++(?: - \w++){{2,}}$){_ENTRY}(?: [-–=] |—)(.+)",
    rf"{_ENTRY} ((?:\([^()]*+\)|\[[^][]*+\]|/[^ /]++/)(?: .*)?)",
)
_COLON = _grammar(*_GLOSSES, rf"{_ENTRY}: (.+)")
_TAGGED = _grammar(rf"{_ENTRY} ({PART_OF_SPEECH}(?:\..*)?)")
_SOUNDS = _grammar(rf"(\S++)(?: ++{_SOUND})++")
_CAPITALS = _grammar(rf"([^\s{_SMALL},;\d]++) ++(?=.*[{_SMALL}])(.+)")
_UNDEFINED = r"(?! [-–=] |: )[ :]"  # A space or colon that does not begin a definition.
_COMMAS = _grammar(rf'(?![\d,]++;)(?:[^",; :]++|{_UNDEFINED}|{_QUOTED})*+,.*')
_SEMICOLONS = _grammar(rf'(?:[^"; :]++|{_UNDEFINED}|{_QUOTED})*+;.*')
_SPACED = _grammar(
    rf"\S++ ++(?:{PART_OF_SPEECH}\.? ++)?{NUMBER}(?: .*)?",
    rf"{NUMBER}(?: ++\S++)+? ++{NUMBER}(?: .*)?",
)

PLAIN = Form("one word a line", "cold", lambda line: None)
LABELLED = Form("a label and words", "pets: cat, dog", _grammar(r"\w++: ++\w++(?:, \w++)++"))
TAGGED = Form("a word and its part of speech", "cold adj. B1", _TAGGED, keyed=True, loose=True)
SOUNDS = Form("a word and its sounds", "COLD  K OW1 L D", _SOUNDS, keyed=True, loose=True)
CAPITALS = Form("a word in capitals and more", "COLD not warm", _CAPITALS, keyed=True, loose=True)
SPACED = Form("a table with spaces", "1 cold 900", _SPACED, loose=True)
GRID = Form("words of one length", "cold cord card", _is_grid)
FORMS = (
    Form("a table with tabs", "cold\t900", _TABS, "\t"),
    Form("a table with bars", "cold | 900", _BARS, "|"),
    Form("a word and its count", "cold 900", _COUNT, loose=True),
    Form("words with slashes", "cold / cord / card", _grammar(r"[^/,;:(]++(?<= )/ .*"), " / "),
    Form("words with dashes", "cold - cord - card", _grammar(r"\w++(?: - \w++){2,}"), " - "),
    LABELLED,
    Form("a word and its definition", "cold - not warm", _grammar(*_GLOSSES), keyed=True),
    Form("a word, a colon and a definition", "cold: not warm", _COLON, keyed=True, loose=True),
    Form("a word after a hyphen", "-cold", _grammar(r"-([^\W\d]++)"), keyed=True, loose=True),
    TAGGED,
    SOUNDS,
    CAPITALS,
    Form("a table with commas", "cold,900", _COMMAS, ","),
    Form("a table with semicolons", "COLD;50", _SEMICOLONS, ";"),
    SPACED,
    GRID,
)


def form_of(lines: Lines) -> tuple[Form, list[int], int | None]:
    """Return the first form that every line fits, and the phrases, which fit no form.

    If there is no such form, return the one that fits longest, and the line where it stops.
    """
    forms = list(FORMS)
    if lines.are_lone():  # Then `proper noun`, `vitamin B`, `tit for tat` and `TV set` are phrases.
        by_chance = [TAGGED, SOUNDS, SPACED, GRID] + [CAPITALS] * (not lines.are_capitals())
        forms = [form for form in FORMS if form not in by_chance]
    has_form = cache(lambda line: any(form.fits(line) for form in forms))
    stops = []
    for form in forms:
        phrases: list[int] = []
        for index in compress(lines.parted, map(not_, map(form.fits, lines.parted.values()))):
            if has_form(lines.parted[index]):
                stops.append((form, phrases, index))
                break
            phrases.append(index)
        else:
            return form if len(phrases) < len(lines.parted) else PLAIN, phrases, None
    return max(stops, key=itemgetter(2))


def own_form(line: str) -> Form:
    """Return the form that a line has by itself."""
    return next((form for form in FORMS if form.fits(line)), PLAIN)
