"""Text to lines, less what makes no difference in any form: comments, bullets and headings."""

import re
from dataclasses import dataclass, field

from doublets.wordlists.cells import CELL_BREAK, EDGES, odd_places
from doublets.wordlists.names import role_of
from doublets.wordlists.tables import RULE


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns))


# A whole cell in double quotes, which may run over several lines.
_QUOTED_CELL = re.compile(r'(?m)"(?<![^,;|\t\n]")(?![\t\n,;|])(?:[^"]|"")*+"(?=[,;|\t]|$)')
_COMMENT_LINE = _any_of(
    r"#(?![,;\t]|\d+[ ,;\t]| *\||N/A|[A-Z/0]+[!?])",  # but not a column named #, `#1 cold` or #REF!
    r"//",
    r";;;( |$)",  # as in CMUdict
    r"; [^;]*$",
    r"```",
    r'"?sep=.\W*$',  # Excel's line that names the separator
    r"(?:Unnamed: \d++[,;\t]?){2,}$",  # what pandas writes for a row with no names
)
_TRAILING_COMMENT = _any_of(
    r' (?:#|//) (?!\d)[^"]*+$',  # cold # hard
    r"(?<=\w) ++#[^\W\d][^,;\t|]*+$",  # cold #hard
    r" -> \[[^][]*+\]",  # a cross-reference: horse -> [pony]
)
_ONLY_MARKS = re.compile(r'[-=_*~+:|,;\s"]*+')  # a blank line, an underline or an empty row

_LETTERING = r"\(?(?:[a-z]|[ivx]++)[.)]\s(?!.*\d$)"  # a) or iv. but not CMUdict's `g. JH IY1`
_NUMBERING = rf"\(?\d++[.):]|\d++ ?[-–] |#\d++ |{_LETTERING}"
_LIST_MARKER = _any_of(
    r"(?!\*\*)(?:[•◦▪●·‣☐✓*]\s*+|[-–—+>]\s++)(?:\[[ xX]\] )?(?=.)",  # a bullet, and any tick box
    r"-(?=[^\W\d][^\t\d ]*+ [^\t\d]*+$)",  # a hyphen before several words, so not a suffix's
    rf"""(?:{_NUMBERING})\s*+(?=[^\W\d]|["'*])""",
)
_LATER_NUMBER = re.compile(r"(?<=\w)\s++\d++[.)]\s?(?=[^\W\d])")  # the 2. in `1. cat  2. dog`

_SECTION = r"(?:Week|Unit|Lesson|List|Level|Set|Group|Day|Year|Grade|Chapter|Page) #?\d\d?"
_HEADING = _any_of(
    rf"(?:{_SECTION}(?: of \d++)?|[Ww]ords(?=: \w+, ))(?::\s+|:?$)",  # Week 3: or Page 1 of 2
    r"[A-Z]\w*: *_{3}.*",  # Name: ______
)
_IN_BRACKETS = _any_of(
    r"(?:\w+ ?[:=] ?(?=\[))?[\[({]([^][(){}]*+)[\])}][,;]?",  # (cat, dog) or pets = [cat, dog]
    r"\[([^]]*)",  # the first line of such a list
    r"([^[]*)\]",  # its last line
)
_LONE_ENTRY = _any_of(
    r"(?![^\W\d]++[:=]\d|-[^\W\d]++$)[^\s,;|—]++",  # no space or separator; not cold:9 or -cold
    r"[\W\d]*+",  # no letter
    r'"[^"]*+"',
)
# `cold,900` or `900 cold`, but not `Week 3`. Long lists are made of such rows, and they have
# nothing to tidy.
_WORD_AND_NUMBERS = _any_of(
    r"(?![A-Z]\w*+ )[^\W\d_]++(?:[\t,; ][\d.]++)++",
    r"\d++[\t,; ][^\W\d_]++",
)


@dataclass
class Lines:
    """A text's lines in their places, so that line n is `text[n - 1]`. Dropped ones are empty."""

    text: list[str]
    parted: dict[int, str] = field(default_factory=dict)  # Those with more than a lone entry.
    titles: list[str] = field(default_factory=list)

    def first(self) -> int:
        """Return the index of the first line that is not empty."""
        return next((index for index, line in enumerate(self.text) if line), 0)

    def count(self) -> int:
        """Return the number of lines that are not empty."""
        return len(self.text) - self.text.count("")

    def are_lone(self) -> bool:
        """Say whether most lines hold a lone entry."""
        return len(self.parted) < self.count() / 2

    def are_capitals(self) -> bool:
        """Say whether the lone entries are in capitals."""
        lone = (line for index, line in enumerate(self.text) if index not in self.parted)
        return all(line == line.upper() for line in lone)

    def drop(self, index: int) -> str:
        """Empty a line, and return what it held."""
        line = self.parted.pop(index, self.text[index])
        self.text[index] = ""
        return line


def lines_of(text: str) -> Lines:
    """Return the lines of `text`, tidied."""
    lines = Lines(rows_of(text, inner_break=" "))
    for index in odd_places(lines.text):
        line = lines.text[index]
        if _WORD_AND_NUMBERS.fullmatch(line):
            lines.parted[index] = line
            continue
        lines.text[index] = _tidied(lines, index)
        line = lines.text[index].strip(EDGES)
        if not _LONE_ENTRY.fullmatch(line):
            lines.parted[index] = line
    return lines


def rows_of(text: str, inner_break: str = CELL_BREAK) -> list[str]:
    """Return a text's lines, with each quoted cell on one line and `inner_break` where it broke.

    Empty lines follow such a row, so that later lines keep their numbers.
    """
    if '"' in text:
        text = _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", CELL_BREAK), text)
    if CELL_BREAK not in text:
        return text.split("\n")
    rows = []
    for row in text.split("\n"):
        rows.append(row.replace(CELL_BREAK, inner_break))
        rows += [""] * row.count(CELL_BREAK)
    return rows


def row_text(line: str) -> str:
    """Return a line, or "" for a comment or mere marks. `# word,count` gives its header."""
    if _ONLY_MARKS.fullmatch(line):
        return ""
    if not _COMMENT_LINE.match(line.strip()):
        return line
    text = line.strip().lstrip("# ")
    roles = [role_of(name) for name in re.split("[,;\t]", text, maxsplit=99)]
    is_header = len(roles) > 1 and all(roles) and "word" in roles
    return text if is_header else ""


def without_marker(line: str) -> str:
    """Return a line without its bullet or number. Any later numbers become commas.

    >>> without_marker("1. cat  2. dog"), without_marker("- cat.")
    ('cat, dog', 'cat')
    """
    text = line.strip()
    marker = _LIST_MARKER.match(text)
    if not marker:
        return line
    text = _LATER_NUMBER.sub(", ", text[marker.end() :])
    return text.removesuffix(".") if text[:-1].isalpha() else text


def _tidied(lines: Lines, index: int) -> str:
    """Return a line without its comment, bullet, heading or brackets. Titles are set aside."""
    line = lines.text[index]
    text = line.strip()
    if _COMMENT_LINE.match(text):
        return row_text(text)
    if _ONLY_MARKS.fullmatch(text):
        if _underlines_title(lines, index):
            lines.titles.append(lines.drop(index - 1))
        return RULE if _underlines_header(lines, index) else ""
    line = without_marker(_TRAILING_COMMENT.sub("", line).rstrip(" "))
    text = line.strip()
    if heading := _HEADING.match(text):
        lines.titles.append(heading[0].strip())
        return text[heading.end() :]
    bracketed = _IN_BRACKETS.fullmatch(text) if "," in text else None
    if bracketed:
        return "".join(bracketed.groups(default=""))
    return line


def _underlines_title(lines: Lines, index: int) -> bool:
    """Say whether a line is === below a capitalised line, or --- below such a first line."""
    if index == 0 or not lines.text[index - 1].istitle():
        return False
    underline = "={3,}|-{3,}" if index == 1 else "={3,}"
    return re.fullmatch(underline, lines.text[index].strip()) is not None


def _underlines_header(lines: Lines, index: int) -> bool:
    """Say whether a line is Markdown's |---|---| below the top row of a table."""
    line = lines.text[index]
    if index == 0 or not lines.text[index - 1] or "|" not in line or "-" not in line:
        return False
    return index == 1 or "|" not in lines.text[index - 2]
