"""The report: a dictionary's figures as an article, in HTML or Markdown.

A page holds no date and no folder's name, so the same words and options give the same bytes.

Each function takes these keywords:

- `lengths`: each is told in full. With none, all are compared and the richest few are told.
- `allow`: the extra rules.
- `word`: the word whose links are drawn, in place of a familiar hub.
- `title`, `licence`: the headline, and the terms of a list of one's own.
- `threads`, or `measure` to stand in for `analyze`, as one that shows progress might.
- `house_files`: `load`'s arguments `add`, `remove` and `sensitive`, for the page's command.
"""

from collections.abc import Iterable
from typing import Unpack

from doublets.analysis.drift import Change
from doublets.dictionary import Dictionary
from doublets.files import replacing
from doublets.publish.report import rendering, staleness
from doublets.publish.report.composing import Options, compose
from doublets.publish.targets import Target, extension_of

__all__ = ["EXTENSIONS", "Change", "report_changes", "report_is_current", "write_report"]

EXTENSIONS = (".html", ".htm", ".md", ".markdown")


def write_report(
    dictionary: Dictionary, path: Target, *, lengths: Iterable[int] = (), **options: Unpack[Options]
) -> None:
    """Write the page at `path`, in the format that its name ends with."""
    extension = _extension(path)
    with replacing(path) as file:  # first, so that a bad path is refused before a long wait
        file.write(rendering.page(compose(dictionary, lengths, extension, **options)).encode())


def report_changes(
    dictionary: Dictionary, path: Target, *, lengths: Iterable[int] = (), **options: Unpack[Options]
) -> list[Change]:
    """Return how the page at `path` differs from what `write_report` would put there."""
    extension = _extension(path)
    saved = staleness.saved_page(path)
    if saved is None:
        return [Change("The file", "there is no such file", "a report")]
    current = rendering.page(compose(dictionary, lengths, extension, **options))
    return staleness.changes(saved, current, is_html=extension == ".html")


def report_is_current(
    dictionary: Dictionary, path: Target, *, lengths: Iterable[int] = (), **options: Unpack[Options]
) -> bool:
    """Say whether the page at `path` says what `write_report` would."""
    return not report_changes(dictionary, path, lengths=lengths, **options)


def _extension(path: Target) -> str:
    return ".html" if extension_of(path, EXTENSIONS).startswith(".htm") else ".md"
