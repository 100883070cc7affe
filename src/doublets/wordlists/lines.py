"""Text to lines, less what makes no difference in any form: comments, bullets and numbering."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from doublets.wordlists.cells import EDGES
from doublets.wordlists.names import role_of

_BLOCK = 1000

_LONE = re.compile(r'(?![^\W\d]++[:=]\d)[^\s,;|—]++|[\W\d]*+|"[^"]*+"')
_USUAL = re.compile(r"(?![A-Z]\w*+ )[^\W\d_]++(?:[\t,; ][\d.]++)++|\d++[\t,; ][^\W\d_]++")
_BROKEN_CELL = re.compile(r'(?m)"(?<![^,;\t\n]")(?![\s,;])(?:[^"]|"")*+"(?=[,;\t]|$)')
_COMMENT = re.compile(r"#(?![,;\t]|\d+ | *\||N/A|[A-Z/0]+[!?])|//|;;;( |$)|; [^;]*$|```|sep=.\W*$")
_REMARK = re.compile(r' (?:#|//) (?!\d)[^"]*+$|(?<=\w) ++#[^\W\d][^,;\t|]*+$| -> \[[^][]*+\]')
_RULE = re.compile(r'[-=_*~+:|,;\s"]*+')
_MARKER = re.compile(
    r"(?!\*\*)(?:[•◦▪●·‣☐✓*]\s*+|[-–—+>]\s++)(?:\[[ xX]\] )?(?=.)"
    r"""|(?:\(?\d++[.):]|\d++ ?[-–] |#\d++ |\(?[a-z]\) )\s*+(?=[^\W\d]|["'*])"""
)
_NEXT_NUMBER = re.compile(r"(?<=\w)\s++\d++[.)] ?(?=[^\W\d])")
_HEADING = re.compile(
    r"(?:(?:Week|Unit|Lesson|List|Level|Set|Group|Day) #?\d\d?|[Ww]ords(?=: \w+, ))(?::\s+|:?$)"
    r"|[A-Z]\w*: *_{3}.*"
)
_BRACKETED = re.compile(r"(?:\w+ ?[:=] ?(?=\[))?[\[({]([^][(){}]*+)[\])}][,;]?|\[([^]]*)|([^[]*)\]")


@dataclass
class Lines:
    """A text's lines in their places, so that line n is `text[n - 1]`. Dropped ones are empty."""

    text: list[str]
    odd: list[int] = field(default_factory=list)  # The indexes of those that are not all letters.
    parted: dict[int, str] = field(default_factory=dict)  # Those with more than a lone entry.
    ruled: set[int] = field(default_factory=set)  # The numbers of those above Markdown's |---|.
    titles: list[str] = field(default_factory=list)

    @cached_property
    def lone(self) -> list[str]:
        return [line for i, line in enumerate(self.text) if line and i not in self.parted]

    def drop(self, index: int) -> str:
        self.text[index] = ""
        return self.parted.pop(index, "")


def lines_of(text: str) -> Lines:
    """Return the lines of `text`. A quoted cell that runs over several is put on the first."""
    if '"' in text and "\v" in (text := _BROKEN_CELL.sub(_unbroken, text)):
        rows = text.split("\n")
        text = "\n".join(row.replace("\v", " ") + "\n" * row.count("\v") for row in rows)
    lines = Lines(text.split("\n"))
    for start in range(0, len(lines.text), _BLOCK):
        if not "".join(block := lines.text[start : start + _BLOCK]).isalpha():
            lines.odd += [i for i, line in enumerate(block, start) if line and not line.isalpha()]
    # A hyphen with no space after it is a bullet in "-cold", but not in "-ing" among other words.
    hyphens = sum(lines.text[i][0] == "-" for i in lines.odd)
    bullet = "-" if hyphens and 2 * hyphens > len(lines.text) - lines.text.count("") else ""
    for index in lines.odd:
        if _USUAL.fullmatch(line := lines.text[index]):  # A short cut for long lists with counts.
            lines.parted[index] = line
            continue
        line = lines.text[index] = _tidied(line.removeprefix(bullet), index, lines)
        if not _LONE.fullmatch(line := line.strip(EDGES)):
            lines.parted[index] = line
    return lines


def _unbroken(cell: re.Match[str]) -> str:
    return cell[0].replace("\n", "\v")


def _tidied(line: str, index: int, lines: Lines) -> str:
    if _COMMENT.match(text := line.strip()):
        roles = list(map(role_of, re.split("[,;\t]", text := text.lstrip("# "), maxsplit=99)))
        return text if len(roles) > 1 and all(roles) and "word" in roles else ""
    if _RULE.fullmatch(text):
        above = lines.text[index - 1] if index else ""
        if above and "|" in text and "-" in text:
            lines.ruled.add(index)
        elif above.istitle() and re.fullmatch("={3,}|-{3,}" if index == 1 else "={3,}", text):
            lines.titles.append(above)
            lines.drop(index - 1)
        return ""
    text = (line := _REMARK.sub("", line).rstrip(" ")).strip()
    if marker := _MARKER.match(text):
        text = _NEXT_NUMBER.sub(", ", text[marker.end() :])
        line = text = text.removesuffix(".") if text[:-1].isalpha() else text
    if heading := _HEADING.match(text):
        lines.titles.append(heading[0].strip())
        return text[heading.end() :]
    bracketed = "," in text and _BRACKETED.fullmatch(text)
    return bracketed[bracketed.lastindex or 0] if bracketed else line
