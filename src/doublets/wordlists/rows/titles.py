"""Tell the title of a text file from its first entries.

No one sign is enough, since LIST is a word and a first entry may have a capital. It takes two.
"""

import re
from collections.abc import Sequence

from doublets.letters import fold, is_word
from doublets.wordlists.signs.clues import (
    is_sorted,
    odd_case,
    one_length,
    share,
    stands_out,
    variety,
)
from doublets.wordlists.signs.labels import is_label
from doublets.wordlists.signs.numbers import is_number

MAX_TITLE_LINES = 20

_RULE = re.compile(r"[-=_*~─═—]{3}")
_TITLE_WORDS = re.compile(
    r"\b(?:list[aes]?|wordlist|wortliste|words|dictionary|lexicon|glossary|vocabulary|spellings?"
    r"|definitions|frequencies|copyright|edition|version|updated|exported|generated|compiled"
    r"|mots|wörter|palabras|(?:week|unit|lesson|level|grade|year|page|set|part|top) \d+)\b|©"
)
_TITLE_PHRASE = re.compile(r"\b(?:word|spelling|vocabulary|scrabble) (?:list|words)\b")
_CELLS = re.compile(r"[,;\t|]")
_BRACKET = re.compile(r"[(\[]")
_TOKENS = re.compile(r"[^\s,;|]+")


def title_count(lines: Sequence[str], gap: int) -> int:
    """Return how many of the first `lines` are titles; `gap` of them are set off by a blank."""
    lines = [line[:400] for line in lines[:300]]
    for index, line in enumerate(lines[:MAX_TITLE_LINES]):
        after = lines[index + 1 :]
        body = lines[max(gap, index + 1) :]
        if is_header_line(line):
            return index
        underlined = bool(after) and is_rule(after[0]) and not _CELLS.search(line)
        if underlined and sum(map(is_rule, after)) == 1 and (index == 0 or index < gap):
            continue
        if not _is_title(line, [line for line in body if not is_rule(line)], index < gap):
            return index
    return min(len(lines), MAX_TITLE_LINES)


def is_rule(line: str) -> bool:
    return not line.strip("-=_*~+|:,; \t─═—") and bool(_RULE.search(line))


def is_header_line(line: str) -> bool:
    """Say whether `line` is two or more usual column names, and no title."""
    if _CELLS.search(line):
        names = [name.strip(' "') for name in _CELLS.split(line) if name.strip(' "')]
    else:
        names = [] if _TITLE_WORDS.search(fold(line)) else line.split()
    return len(names) > 1 and all(is_label(name) and not name[-1].isdigit() for name in names)


def is_heading(line: str) -> bool:
    """Say whether a line among rows of words is a heading or a footer, such as "Week 2"."""
    if line.endswith(":"):
        return True
    sentence = line[:1].isupper() and line[1:].islower()
    if len(line) > 60 or not (sentence or re.search(r"\d", line)):
        return False
    return bool(_TITLE_WORDS.search(fold(line)))


def _is_title(line: str, body: list[str], set_off: bool) -> bool:
    tokens = _TOKENS.findall(line)
    rows = [row for other in body if (row := _TOKENS.findall(other))]
    if not any(map(str.isalpha, line)):
        return True
    # "Things to learn:", or a blank to fill in, as in "Name: ______".
    if line.rstrip(",;\t _").endswith(":") and share(lambda other: other[-1] == ":", body) < 0.5:
        return True
    heads = [_first_word(row) for row in rows]
    head = _first_word(tokens)
    named = bool(_TITLE_WORDS.search(fold(line)))
    if len(tokens) == 1:
        odd = (named and fold(head) != "words") or stands_out(head, heads)
        return set_off and is_word(head) and odd_case(head, heads) and odd
    if not body:
        return named and is_heading(line) and not _CELLS.search(line) and len(tokens) > 2
    if _is_row(line, body):
        return False
    if line[0].isupper() and _TITLE_PHRASE.search(fold(line)[:30]):
        return True
    alike = share(lambda row: _shape(row) == _shape(tokens), rows) >= 0.5
    other_case = odd_case(head, heads) or (line.isupper() and odd_case(line, body))
    if alike and len(tokens) == 2 and any(map(is_number, tokens)):
        return named and (set_off or other_case)
    widths = {len(row) for row in rows[:-1] or rows}
    other_width = len(rows) > 1 and len(widths) == 1 and len(tokens) not in widths
    odd = _breaks_pattern(tokens, rows, heads)
    entries = [token for row in rows for token in row]
    grid = all(map(is_word, entries)) and variety(entries) > 0.9 and len(entries) > 2 * len(rows)
    unlike = _looks_unlike(line, body) or (other_width and grid)
    # How a line looks must give one sign, since a short list breaks patterns by chance.
    looks = set_off + named + other_case
    return looks > 0 and looks + odd + unlike >= 2


def _looks_unlike(line: str, body: list[str]) -> bool:
    """Say whether `line` alone has a number, or alone lacks a bracket."""
    if any(map(is_number, line.split())) and not re.search(r"\d", "".join(body)):
        return True
    return not _BRACKET.search(line) and share(_BRACKET.search, body) > 0.9


def _is_row(line: str, body: list[str]) -> bool:
    """Say whether `line` has cells as the rest have, and is an entry or a row of headings."""
    mark = _CELLS.search(line)
    if mark is None:
        return False
    if " " in line[: mark.start()].strip():
        # "Week 1,Week 2" heads its columns, where "Week 1," is a title.
        widths = [len(cell.split()) for cell in line.split(mark[0])]
        same = share(lambda other: other.count(mark[0]) + 1 == len(widths), body) >= 0.5
        return same and set(widths) == {2}
    return share(lambda other: mark[0] in other, body) >= 0.5


def _breaks_pattern(tokens: list[str], rows: list[list[str]], heads: list[str]) -> bool:
    entries = [token for row in rows for token in row]
    if len(entries) > 2 and all(map(is_word, entries)):
        if not all(map(is_word, tokens)):
            return True
        if one_length(entries):
            return not one_length([*tokens, entries[0]])
        if len(entries) > 5 and is_sorted(entries):
            return not is_sorted([*tokens, *entries])
        if all(len(row) == len(tokens) for row in rows[:-1]) and variety(entries) == 1:
            return False
    return stands_out(_first_word(tokens), heads)


def _first_word(tokens: list[str]) -> str:
    return next((token.strip('":') for token in tokens if not is_number(token)), "")


def _shape(tokens: list[str]) -> list[bool]:
    return list(map(is_number, tokens))
