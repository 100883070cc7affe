"""Text to lines, less what makes no difference in any form: comments, bullets and headings."""

import re
from dataclasses import dataclass, field

from doublets.wordlists.cells import EDGES, odd_places
from doublets.wordlists.names import role_of
from doublets.wordlists.tables import RULE

_BROKEN_CELL = re.compile(r'(?m)"(?<![^,;\t\n]")(?![\s,;])(?:[^"]|"")*+"(?=[,;\t]|$)')
_COMMENT = re.compile(r"#(?![,;\t]|\d+ | *\||N/A|[A-Z/0]+[!?])|//|;;;( |$)|; [^;]*$|```|sep=.\W*$")
_REMARK = re.compile(r' (?:#|//) (?!\d)[^"]*+$|(?<=\w) ++#[^\W\d][^,;\t|]*+$| -> \[[^][]*+\]')
_RULE = re.compile(r'[-=_*~+:|,;\s"]*+')
_BULLET = r"(?!\*\*)(?:[•◦▪●·‣☐✓*]\s*+|[-–—+>]\s++)(?:\[[ xX]\] )?(?=.)"
_LETTER = r"\(?(?:[a-z]|[ivx]++)[.)]\s(?!.*\d$)"  # But not CMUdict's `g. JH IY1`.
_NUMBERING = rf"""(?:\(?\d++[.):]|\d++ ?[-–] |#\d++ |{_LETTER})\s*+(?=[^\W\d]|["'*])"""
_HYPHEN = r"-(?=[^\W\d][^\t\d ]*+ [^\t\d]*+$)"  # Before several words, it begins no suffix.
_MARKER = re.compile(f"{_BULLET}|{_HYPHEN}|{_NUMBERING}")
_NEXT_NUMBER = re.compile(r"(?<=\w)\s++\d++[.)]\s?(?=[^\W\d])")
_SECTION = r"(?:Week|Unit|Lesson|List|Level|Set|Group|Day|Year|Grade|Chapter|Page) #?\d\d?"
_HEADING = re.compile(
    rf"(?:{_SECTION}(?: of \d++)?|[Ww]ords(?=: \w+, ))(?::\s+|:?$)|[A-Z]\w*: *_{{3}}.*"
)
_BRACKETED = re.compile(r"(?:\w+ ?[:=] ?(?=\[))?[\[({]([^][(){}]*+)[\])}][,;]?|\[([^]]*)|([^[]*)\]")
_LONE = re.compile(r'(?![^\W\d]++[:=]\d|-[^\W\d]++$)[^\s,;|—]++|[\W\d]*+|"[^"]*+"')
# A row of a long list with counts, which has nothing to tidy.
_USUAL = re.compile(r"(?![A-Z]\w*+ )[^\W\d_]++(?:[\t,; ][\d.]++)++|\d++[\t,; ][^\W\d_]++")


@dataclass
class Lines:
    """A text's lines in their places, so that line n is `text[n - 1]`. Dropped ones are empty."""

    text: list[str]
    parted: dict[int, str] = field(default_factory=dict)  # Those with more than a lone entry.
    titles: list[str] = field(default_factory=list)

    def first(self) -> int:
        return next((index for index, line in enumerate(self.text) if line), 0)

    def count(self) -> int:
        return len(self.text) - self.text.count("")

    def are_lone(self) -> bool:
        """Say whether most lines hold a lone entry."""
        return 2 * len(self.parted) < self.count()

    def are_capitals(self) -> bool:
        """Say whether the lone entries are in capitals."""
        return all(t == t.upper() for i, t in enumerate(self.text) if i not in self.parted)

    def drop(self, index: int) -> str:
        line, self.text[index] = self.text[index], ""
        return self.parted.pop(index, line)


def lines_of(text: str) -> Lines:
    """Return the lines of `text`. A quoted cell that runs over several is put on the first."""
    if '"' in text and "\v" in (text := _BROKEN_CELL.sub(lambda m: m[0].replace("\n", "\v"), text)):
        rows = text.split("\n")
        text = "\n".join(row.replace("\v", " ") + "\n" * row.count("\v") for row in rows)
    lines = Lines(text.split("\n"))
    for index in odd_places(lines.text):
        if not _USUAL.fullmatch(line := lines.text[index]):
            lines.text[index] = _tidied(line, index, lines)
            if _LONE.fullmatch(line := lines.text[index].strip(EDGES)):
                continue
        lines.parted[index] = line
    return lines


def _tidied(line: str, index: int, lines: Lines) -> str:
    if _COMMENT.match(text := line.strip()):  # NumPy, among others, writes its header as one.
        roles = list(map(role_of, re.split("[,;\t]", text := text.lstrip("# "), maxsplit=99)))
        return text if len(roles) > 1 and all(roles) and "word" in roles else ""
    if _RULE.fullmatch(text):
        above = lines.text[index - 1] if index else ""
        if above.istitle() and re.fullmatch("={3,}|-{3,}" if index == 1 else "={3,}", text):
            lines.titles.append(lines.drop(index - 1))
        is_top_row = above and (index == 1 or "|" not in lines.text[index - 2])
        return RULE if is_top_row and "|" in text and "-" in text else ""
    text = (line := _REMARK.sub("", line).rstrip(" ")).strip()
    if marker := _MARKER.match(text):
        text = _NEXT_NUMBER.sub(", ", text[marker.end() :])
        line = text = text.removesuffix(".") if text[:-1].isalpha() else text
    if heading := _HEADING.match(text):
        lines.titles.append(heading[0].strip())
        return text[heading.end() :]
    bracketed = "," in text and _BRACKETED.fullmatch(text)
    return bracketed[bracketed.lastindex or 0] if bracketed else line
