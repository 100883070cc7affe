"""Take from a text what is no part of any entry: comments, bullets, numbering and punctuation.

Each step works on the whole text, and only if the text needs it, so a clean list passes at once.
"""

import re

from doublets.wordlists.rows.titles import MAX_TITLE_LINES, is_header_line
from doublets.wordlists.signs.clues import share
from doublets.wordlists.table import sample_lines

_QUOTED = re.compile(r'"(?<![^,;\t\n]")(?!\n)(?:[^"]++|"")*+"(?![^,;\t\n])')
_COMMENT = re.compile(
    r"^[ \t]*+(?:#(?!N/A[,;\t]|[A-Z/0]+[!?][,;\t])|//|% |;++ [^;\n]*+$).*\n?", re.M
)
_HASH_NUMBER = re.compile(r"^#(\d{1,8})[.):]? ", re.M)
_END_COMMENT = re.compile(r'[ \t](?:(?<= )#(?![\d,;])|(?<=\t)#(?= )|//(?= ))[^"\n]*+(")?')
_CODE = re.compile(r"\s*+(?:[\w :\[\]]{1,60}= *)?[\[({](?=[^,]*+,)([^][(){}]*+)[\])}];?\s*")
_NUMBERING = r"(?:\d{1,8}(?:\.(?!\d)|\)|:(?= )| ?[-–—](?= ))|\(\d{1,8}\)|\[\d{1,8}\])(?![,;])"
_BULLET = r"(?:[-*+–—>](?: \[[ xX]\])?(?=[ \t])|[•◦▪▫●○■□‣⁃·☐☑✓✔➢►\uf0b7]|\(?[a-z]\)|\[[ x]\])"
_MARKER = re.compile(rf"^(?:{_NUMBERING}|{_BULLET})[ \t]*+(?=.)", re.M)
_LOOSE_MARKER = re.compile(r"^(?:[-*](?=[^\W\d])|(?:[a-zA-Z]|[ivx]{2,5})\.[ \t]++)", re.M)
_INNER_MARKER = re.compile(rf"[ \t](?:{_NUMBERING}|•)[ \t]*+")
_NUMBERED_ROW = re.compile(rf"(?:(?:{_NUMBERING}|•)[ \t]*+[^\s\d•]++[ \t]*+){{2,}}+")
_STOPPED = re.compile(r"^([^\s.]++)\.$", re.M)
_BRACKETED_COUNT = re.compile(r"^([^(\n]++)\((\d[\d,.]*+)\)$", re.M)
_DOTTED_ROW = re.compile(r"\S++(?: [/·•] \S++)++")
_LAST_ITEM = re.compile(r"(?:,| and|, and) ([^\s,.]++)\.?$")


def uncommented(text: str) -> str:
    """Return `text` without its comments, and with each quoted cell on one line."""
    text = on_one_line(text)
    if "#" in text and share(_HASH_NUMBER.match, filter(None, sample_lines(text))) > 0.5:
        text = _HASH_NUMBER.sub(r"\1. ", text)
    if "#" in text or "/" in text or "%" in text or "; " in text:
        text = _COMMENT.sub(_header_in, text)
        text = _END_COMMENT.sub(lambda comment: comment[0] if comment[1] else "", text)
    if text[:4].lower() == "sep=":
        text = text.partition("\n")[2]
    if code := _CODE.fullmatch(text):
        return code[1]
    return text


def on_one_line(text: str, line_break: str = " ") -> str:
    """Return `text` with `line_break` in place of each line end inside a quoted cell."""
    if '"' not in text:
        return text
    return _QUOTED.sub(lambda cell: cell[0].replace("\n", line_break), text)


def without_marker(line: str) -> str:
    """Return one line without its bullet or numbering."""
    return _MARKER.sub("", line)


def gap_in(text: str) -> int:
    """Return how many lines come before a blank line that sets them off as a title, or 0."""
    lines = [line.strip(" \t,;") for line in text[:20_000].strip().split("\n")]
    gaps = [i for i in range(1, len(lines)) if lines[i - 1] and not lines[i]]
    spaced_out = len(gaps) > 1 and 3 * len(gaps) > sum(map(bool, lines))
    if not gaps or gaps[0] > MAX_TITLE_LINES or spaced_out:
        return 0
    return gaps[0] if gaps[0] <= max(3, sum(map(bool, lines)) // 2) else 0


def compact(text: str) -> str:
    """Return `text` with no blank lines, and no spaces around its lines."""
    if " " in text or "\t" in text or "\n\n" in text:
        # A leading tab stays, as it may stand for an empty cell.
        return "\n".join(filter(None, (line.rstrip().lstrip(" ") for line in text.split("\n"))))
    return text.strip("\n")


def unmarked(text: str) -> str:
    r"""Return a compact `text` without bullets or numbering.

    >>> unmarked("1. cold  2. cord\n- card")
    'cold\ncord\ncard'
    """
    sample = [line.lstrip() for line in sample_lines(text)]
    if any(map(_NUMBERED_ROW.fullmatch, sample)):
        text = "\n".join(
            _INNER_MARKER.sub("\n", line) if _NUMBERED_ROW.fullmatch(line) else line
            for line in text.split("\n")
        )
        text = compact(re.sub(r"[,;][ \t]*+$", "", text, flags=re.M))
    if any(map(_MARKER.match, sample)):
        text = _MARKER.sub("", re.sub(r"^[ \t]++(?=\W|\d+[.)] )", "", text, flags=re.M))
    if share(_LOOSE_MARKER.match, sample) > 0.6:
        text = _LOOSE_MARKER.sub("", text)
    return text


def unpunctuated(text: str) -> str:
    r"""Return `text` with a table's separators in place of the punctuation of prose.

    >>> unpunctuated("cold, cord and card."), unpunctuated("cold / cord"), unpunctuated("cold (9)")
    ('cold, cord, card', 'cold, cord', 'cold \t9')
    """
    sample = [line[:1000].rstrip(" /·•") for line in sample_lines(text)]
    if len(sample) > 2 and share(_STOPPED.match, sample) > 0.8:
        return _STOPPED.sub(r"\1", text)
    if share(_BRACKETED_COUNT.match, sample) > 0.6:
        return _BRACKETED_COUNT.sub(r"\1\t\2", text)
    if share(_DOTTED_ROW.fullmatch, sample) >= 0.5:
        return re.sub(" [/·•] ", ", ", text)
    if len(sample) == 1 and ", " in text:
        return text[:-200] + _LAST_ITEM.sub(r", \1", text[-200:])
    return text


def _header_in(comment: re.Match[str]) -> str:
    """Return the header that a comment really is, as in "#,word,rank" or "# word rank"."""
    line = comment[0]
    if len(line) > 200 or comment.start() > 2000 or not re.search("(?i)rank|count|freq", line):
        return ""
    names = line if line[1:2] in ",;\t" else line.lstrip("#/ \t")
    return names if is_header_line(names.strip()) else ""
