"""The forms that a text may take. Each is a name, an example, and a grammar for one line.

A line with a lone entry fits every form. Of the other lines, the text takes the form that most
fit, and the earlier form in a tie. docs/word-lists.md has the same table.
"""

import csv
import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import filterfalse

from doublets.letters import fold
from doublets.wordlists.cells import EDGES, PART_OF_SPEECH, Row, bare, mostly
from doublets.wordlists.numbers import NUMBER

_SPACES = re.compile(r"[,;:]?\s++|(?<!\d)[,;|]|[,;|](?!\d)")
_PROSE = re.compile(r'[^\s,;"]++ [^,;]*+[,;] ')


@dataclass(frozen=True)
class Form:
    name: str
    example: str
    grammar: str
    separator: str = ""  # With none, the cells are the grammar's groups, or spaces part them.
    keyed: bool = False  # The first cell is the word, whatever the others hold.
    # What the form asks of the whole text, given the lines that fit it and the rest.
    needs: Callable[[list[str], list[str]], bool] = lambda fitting, rest: True
    firm: bool = True  # No phrase looks like this, so such a line is never skipped as one.

    @cached_property
    def fits(self) -> Callable[[str], re.Match[str] | None]:
        return re.compile(self.grammar).fullmatch

    def cells(self, line: str) -> Row:
        if not self.separator:
            match = self.fits(line.strip(EDGES))
            groups = match.groups() if match else ()
            return tuple(map(str.strip, filter(None, groups or _SPACES.split(line))))
        if self.separator == "|":
            line = line.strip().removeprefix("|")
        if '"' in line and len(self.separator) == 1:
            rows = csv.reader([line], delimiter=self.separator, skipinitialspace=True, strict=True)
            try:
                return tuple(map(str.strip, next(rows)))
            except csv.Error:
                pass  # The quotes are a part of the text.
        return tuple(map(str.strip, line.split(self.separator)))


def are_alike(rows: Iterable[Iterable[str]]) -> bool:
    """Say whether rows are a block of words of one length and case, three or more across."""
    shapes, width = set(), 0
    for row in rows:
        words = [bare(text) for text in row if text]
        shapes |= {(len(fold(word)), word.islower(), word.isupper()) for word in words}
        width = max(width, len(words))
        if len(shapes) > 1:
            return False
    return width > 2


def _most(fitting: list[str], rest: list[str]) -> bool:
    return len(fitting) >= len(rest)


def _alike(fitting: list[str], rest: list[str]) -> bool:
    return are_alike(map(str.split, fitting + rest))


def _alone(fitting: list[str], rest: list[str]) -> bool:
    return len(fitting) == 1 and not rest


def _capitals(fitting: list[str], rest: list[str]) -> bool:
    return all(" " in line or line == line.upper() for line in rest)


def _no_prose(fitting: list[str], rest: list[str]) -> bool:
    """Say whether the marks part cells, and not the clauses of `cold icy, chilly`."""
    return len(fitting) == 1 or not mostly(_PROSE.match, fitting)


_COUNT = rf"(\S+?)(?: *+[:=] *+| ++[-–] | ++)\(?({NUMBER})\)?|({NUMBER}|\d(?:-\d)++) ++(\S++)"
_HEAD = r"([^\t,;|:=(—]+?)"
_DEFINED = rf"{_HEAD}(?:(?: [-–=] |: |—)(.+)| (\([^()]*+\)(?: .*)?))"
_TAGGED = rf"{_HEAD} ({PART_OF_SPEECH}(?:\..*)?)"
_SOUNDS = r"(\S++)(?: ++(?:[AEIOU][AEHORWY][012]?|[B-DF-HJ-NP-TV-Z][GH]?)\b)++"
_LOWER = "a-zß-ÿа-яα-ω"
_SCRABBLE = rf"([^\s{_LOWER},;\d]++) ++(?=[^{_LOWER}]*+.)(.+)"
_SPACED = rf"(?=.*?(?<!\S){NUMBER}(?!\S))\S++(?: ++\S++){{2,}}"
_QUOTED = r'"[^"]*+"|"'

PHRASES = Form("one word a line", "cold", ".*", firm=False)
# fmt: off
FORMS = (
    Form("a table with tabs", "cold\t900", rf'(?:[^"\t]++|{_QUOTED})*+\t.*', "\t"),
    Form("a table with bars", "cold | 900", r"[^|,;:\[]*+\|.*", "|"),
    COUNTS := Form("a word and its count", "cold 900", _COUNT),
    Form("words with slashes", "cold / cord / card", r"[^/,;:(]++(?<= )/ .*", " / "),
    Form("words with dashes", "cold - cord - card", r"\w++(?: - \w++){2,}", " - "),
    Form("a label and words", "pets: cat, dog", r"\w++: ++\w++(?:, \w++)++"),
    Form("a word and its definition", "cold - not warm", _DEFINED, keyed=True),
    Form("a word and its part of speech", "cold adj. B1", _TAGGED, keyed=True, needs=_most,
         firm=False),
    Form("a word and its sounds", "COLD  K OW1 L D", _SOUNDS, keyed=True, needs=_most, firm=False),
    Form("a word in capitals and its definition", "COLD not warm", _SCRABBLE, keyed=True,
         needs=_capitals, firm=False),
    Form("a table with semicolons", "COLD;50", rf'(?:\d,\d|[^",;]|{_QUOTED})*+;.*', ";",
         needs=_no_prose),
    Form("a table with commas", "cold,900", rf'(?:[^",]++|{_QUOTED})*+,.*', ",", needs=_no_prose),
    Form("a table with spaces", "1 cold 900", _SPACED, needs=_most, firm=False),
    GRID := Form("words of one length", "cold cord card", r".* .*", needs=_alike, firm=False),
    ONE_LINE := Form("words on one line", "cat horse mouse", r"\S++(?: ++\S++){2,}", needs=_alone,
                     firm=False),
)
# fmt: on


def form_of(parted: list[str], lone: list[str]) -> Form:
    """Return the form that most of the `parted` lines fit, unless more of them fit none."""
    best, most, unfit = PHRASES, 0, parted
    text = "".join(parted)
    for form in FORMS:
        may_fit = any(mark in text for mark in ([form.separator] if form.separator else " :=—"))
        fitting = list(filter(form.fits, parted)) if may_fit else []
        if len(fitting) > most:
            rest = list(filterfalse(form.fits, parted)) if len(fitting) < len(parted) else []
            if form.needs(fitting, rest + lone):
                if not rest:
                    return form
                best, most, unfit = form, len(fitting), list(filterfalse(form.fits, unfit))
    return best if most >= len(unfit) else PHRASES


def firm_form(line: str) -> Form | None:
    """Return the form that a line has in any company."""
    return next((form for form in FORMS if form.firm and form.fits(line.strip(EDGES))), None)
