"""How a saved page differs from the current one, named by section and shown as a reader sees it.

Only its line ends, which Git changes on Windows, may differ without making a page stale.
"""

import html
import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any

from doublets.analysis.headlines import FigureChange
from doublets.errors import InputError
from doublets.files import Target, read_file

MAX_PAGE_BYTES = 64 << 20

_HEADING = re.compile(r"<h[2-4]\b|#{2,4} ")
_SHOWN = 160  # the most characters that are shown of a changed line
_CONTEXT = 40  # how many of those come before the first difference


@dataclass(frozen=True)
class PageCheck:
    """The result of checking a saved page. It is current if there are no changes."""

    changes: Sequence[FigureChange]

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data: what `report --check --json` prints."""
        changes = [change.to_dict() for change in self.changes]
        return {"current": not changes, "changes": changes}


def saved_page(path: Target) -> str | None:
    """Return the text of a page, or None if there is no such file."""
    name = os.fspath(path)
    if not os.path.exists(path):
        return None
    if not os.path.isfile(path):
        raise InputError("report_not_a_file", name=name)
    text = read_file(path, MAX_PAGE_BYTES).decode("utf-8-sig", "replace")
    page = re.sub("\r\n?", "\n", text)
    if '<article class="report in-site">' in page:
        raise InputError("report_in_site", name=name)
    return page


def changes(saved: str, current: str, *, is_html: bool) -> list[FigureChange]:
    """Return each line that differs, under the name of its section."""
    before = _sections(saved, is_html)
    after = _sections(current, is_html)
    found = []
    for name in after | before:
        if name not in before:
            found.append(FigureChange(name, None, "this section"))
        elif name not in after:
            found.append(FigureChange(name, "this section", None))
        else:
            for old, new in _differences(before[name], after[name], is_html):
                found.append(FigureChange(name, *_excerpts(old, new)))
    if not found and list(before) != list(after):
        found.append(FigureChange("The sections", "in another order", "in order"))
    return found


def _differences(old: list[str], new: list[str], is_html: bool) -> list[tuple[str, str]]:
    """Return the changed lines as a reader sees them or, if no word has changed, as markup."""
    lines = list(_changed_lines(old, new))
    texts = [(_visible(before, is_html), _visible(after, is_html)) for before, after in lines]
    reworded = [(before, after) for before, after in texts if before != after]
    return reworded or lines


def _sections(page: str, is_html: bool) -> dict[str, list[str]]:
    """Return a page's lines by section. A finding's heading is its topic, a colon and more."""
    name = "Opening"
    sections: dict[str, list[str]] = {name: []}
    for line in page.rstrip("\n").split("\n"):
        if _HEADING.match(line):
            topic = _visible(line, is_html).partition(": ")[0]
            if topic not in sections:  # a heading that comes again stays in the section it is in
                name = topic
                sections[name] = []
        sections[name].append(line)
    return sections


def _changed_lines(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    """Yield each changed line, old and new. A line that one side lacks is empty there."""
    matcher = SequenceMatcher(None, old, new)
    for kind, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if kind != "equal":
            yield from zip_longest(old[old_start:old_end], new[new_start:new_end], fillvalue="")


def _excerpts(old: str, new: str) -> tuple[str | None, str | None]:
    """Return two lines, cut if they are long to the stretch where they first differ."""
    start = 0
    if max(len(old), len(new)) > _SHOWN:
        pairs = enumerate(zip_longest(old, new))
        first_difference = next((place for place, (a, b) in pairs if a != b), 0)
        start = max(0, first_difference - _CONTEXT)
    return _excerpt(old, start), _excerpt(new, start)


def _excerpt(line: str, start: int) -> str | None:
    excerpt = line[start : start + _SHOWN]
    if start > 0:
        excerpt = "…" + excerpt
    if len(line) > start + _SHOWN:
        excerpt += "…"
    return excerpt or None


def _visible(line: str, is_html: bool) -> str:
    """Return a line's text without its markup, and with a bar between the cells of a row."""
    if line.startswith("<svg"):  # a picture's figures are in its table
        return ""
    if is_html:
        line = re.sub(r"</(?:t[hd]|dt)>(?=<[td])", " | ", line)  # where one cell meets the next
        line = re.sub(r"<[^<>]*>", "", line)  # every other tag
    else:
        line = re.sub(r"\\(.)", r"\1", line.strip("#| "))  # Markdown's escapes
    return html.unescape(line).strip()
