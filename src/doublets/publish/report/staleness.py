"""How a saved page differs from the current one, named by section and shown as a reader sees it.

Only its line ends, which Git changes on Windows, may differ without making a page stale.
"""

import html
import os
import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from doublets.analysis.headlines import FigureChange
from doublets.errors import InputError
from doublets.files import Target, read_file

MAX_PAGE_BYTES = 64 << 20

_HEADING = re.compile(r"<h[2-4]\b|#{2,4} ")
_SHOWN = 160  # characters of a changed line


def saved_page(path: Target) -> str | None:
    """Return the text of a page, or None if there is no such file."""
    name = os.fspath(path)
    if not os.path.exists(path):
        return None
    if not os.path.isfile(path):
        raise InputError("report_not_a_file", name=name)
    page = re.sub("\r\n?", "\n", read_file(path, MAX_PAGE_BYTES).decode("utf-8-sig", "replace"))
    if '<article class="report in-site">' in page:
        raise InputError("report_in_site", name=name)
    return page


def changes(saved: str, current: str, is_html: bool) -> list[FigureChange]:
    """Return each line that differs, under the name of its section."""
    before, after = _sections(saved, is_html), _sections(current, is_html)
    found = []
    for name in {**after, **before}:
        old, new = before.get(name), after.get(name)
        if old is None or new is None:
            found.append(FigureChange(name, old and "this section", new and "this section"))
        else:
            pairs = list(_changed_lines(old, new))
            texts = [(_visible(a, is_html), _visible(b, is_html)) for a, b in pairs]
            # Markup is shown only where a reader would see no change in the words.
            telling = [(a, b) for a, b in texts if a != b] or pairs
            found += [FigureChange(name, *_shown(*pair)) for pair in telling]
    if not found and list(before) != list(after):
        found.append(FigureChange("The sections", "in another order", "in order"))
    return found


def _sections(page: str, is_html: bool) -> dict[str, list[str]]:
    """Return a page's lines by section. A finding's heading is its topic, a colon and more."""
    sections: dict[str, list[str]] = {}
    lines = sections["Opening"] = []
    for line in page.rstrip("\n").split("\n"):
        if _HEADING.match(line):
            topic = _visible(line, is_html).partition(": ")[0]
            if topic not in sections:
                lines = sections[topic] = []
        lines.append(line)
    return sections


def _changed_lines(old: list[str], new: list[str]) -> Iterator[tuple[str, str]]:
    for kind, a, b, c, d in SequenceMatcher(None, old, new).get_opcodes():
        if kind != "equal":
            yield from zip_longest(old[a:b], new[c:d], fillvalue="")


def _shown(old: str, new: str) -> tuple[str | None, str | None]:
    """Return two lines, cut if need be to the stretch where they part."""
    alike = next((i for i, (a, b) in enumerate(zip_longest(old, new)) if a != b), 0)
    start = max(0, alike - 40) if max(len(old), len(new)) > _SHOWN else 0
    before, after = (
        "…" * (start > 0) + line[start : start + _SHOWN] + "…" * (len(line) > start + _SHOWN)
        for line in (old, new)
    )
    return before or None, after or None


def _visible(line: str, is_html: bool) -> str:
    if line.startswith("<svg"):  # a picture's figures are in its table
        return ""
    if is_html:
        line = re.sub(r"</(?:t[hd]|dt)>(?=<[td])", " | ", line)
        line = re.sub(r"<[^<>]*>", "", line)
    else:
        line = re.sub(r"\\(.)", r"\1", line.strip("#| "))
    return html.unescape(line).strip()
