"""The cells of a line as people type one: `cold -> warm`, or `cold: not warm`."""

import re

from doublets.wordlists.tables import Row

_ARROW = r" *+(?:<?[-=–—]{0,3}>|[→⇒⟶➔➜➡↔]\ufe0f?|[–—:…]|\.\.\.) *+"
_SPACED_LINK = r" ++(?:--?|[/=]|to|into) ++"
_PAIR = re.compile(
    r"(?i)(?:(?P<date>\d[-\d./]*+):? ++)?"
    r"(?:(?:from|change|turn) (?=\S++ (?:in)?to \S))?"
    r"(?P<start>[^\s\d,;|:=<>→⇒⟶➔➜➡↔–—…/.-]++)"
    rf"(?:(?P<link>{_ARROW}|{_SPACED_LINK})| ++|[-/=](?=\w++$))"
    r"(?P<end>[^\s\d,;|:.]++)"
    # Last may come a full stop, "in 5 moves", a number, or any other text.
    r"(?:\.| in \d.*| ++\(?\d++\)?|[,;: ] *+(?P<rest>\S.*))?"
)
_CLUE = re.compile(
    r"([^\t,;|:=]+?)(?: [-–=] |:|—) *+(.*)"  # cold - not warm
    r"|([^\s,;|]++) ++((?![^,;]*[,;]\S)[^\t|]++)"  # cold not warm
)


def typed_pair(line: str, *, wants_date: bool) -> Row:
    """Return those of a line's date, start, end and further text that it has, if it is a pair.

    >>> typed_pair("From cold to warm: a thaw", wants_date=False)
    ('cold', 'warm', 'a thaw')
    """
    match = _PAIR.fullmatch(line)
    if not match:
        return ()
    date, start, link, end, rest = match.group("date", "start", "link", "end", "rest")
    if not rest:
        return _filled(date, start, end)
    if link and f" {rest}".startswith(link):  # A whole ladder, which the caller will refuse.
        return _filled(date, start, end, *f" {rest}".split(link))
    if link or (date and wants_date):
        return _filled(date, start, end, rest)
    return ()


def typed_clue(line: str) -> Row:
    """Return a line's word and its clue, if it has that form."""
    match = _CLUE.fullmatch(line)
    return _filled(*match.groups()) if match else ()


def _filled(*cells: str | None) -> Row:
    return tuple(filter(None, cells))
