"""The report: a dictionary's figures as an article, in HTML or Markdown.

A page holds no date and no folder's name, so the same words and options give the same bytes.

Each of `lengths` gets a chapter. With none, every length is compared in a table, and the best
linked few get a chapter. `Options` has the other keywords.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Unpack

from doublets.analysis.comparison import Comparison
from doublets.analysis.headlines import FigureChange
from doublets.arguments import checked_items, checked_lengths
from doublets.dictionary import Dictionary, checked_by_letter
from doublets.errors import InputError
from doublets.files import Target, extension_of, path_name, replacing
from doublets.publish.maps import Draw, word_map
from doublets.publish.report import pages, staleness
from doublets.publish.report.article import compose
from doublets.publish.report.command import command_line
from doublets.publish.report.comparison import compose_comparison
from doublets.publish.report.options import Options, checked_options
from doublets.publish.report.pages import article_css
from doublets.publish.report.parts import Report
from doublets.publish.report.speller import Spoiler
from doublets.publish.report.staleness import PageCheck
from doublets.results import Result

__all__ = [
    "EXTENSIONS",
    "FigureChange",
    "Options",
    "PageCheck",
    "article_css",
    "report_changes",
    "report_is_current",
    "site_article",
    "write_comparison",
    "write_report",
]

EXTENSIONS = (".html", ".htm", ".md", ".markdown")


@dataclass(frozen=True)
class WrittenReport(Result):
    """The page that was written."""

    file: str


def write_report(
    dictionary: Dictionary, path: Target, *, lengths: Iterable[int] = (), **options: Unpack[Options]
) -> WrittenReport:
    """Write the page at `path`, in the format that its name ends with."""
    extension = _extension(path)
    with replacing(path) as file:  # first, so that a bad path is refused before a long wait
        report = _report(dictionary, lengths, extension, options)
        file.write(pages.page(report).encode())
    return WrittenReport(path_name(path))


def report_changes(
    dictionary: Dictionary, path: Target, *, lengths: Iterable[int] = (), **options: Unpack[Options]
) -> list[FigureChange]:
    """Return how the page at `path` differs from what `write_report` would put there."""
    extension = _extension(path)
    saved = staleness.saved_page(path)
    if saved is None:
        return [FigureChange("The file", "there is no such file", "a report")]
    current = pages.page(_report(dictionary, lengths, extension, options))
    return staleness.changes(saved, current, is_html=extension == ".html")


def report_is_current(
    dictionary: Dictionary, path: Target, *, lengths: Iterable[int] = (), **options: Unpack[Options]
) -> bool:
    """Say whether the page at `path` says what `write_report` would."""
    return not report_changes(dictionary, path, lengths=lengths, **options)


def write_comparison(
    old: Dictionary,
    new: Dictionary,
    comparisons: Iterable[Comparison],
    path: Target,
    *,
    lengths: Iterable[int] = (),
    allow: Iterable[str] = (),
    title: str | None = None,
    unveil: bool = False,
    command: Sequence[str] = (),
) -> None:
    """Write what `compare` found, for one length or several, as an article.

    `allow` holds the rules of the graphs that were compared, and `command` the arguments that
    begin the command which writes the page again: its name, and those that choose the words.
    """
    extension = _extension(path)
    comparisons = checked_items(comparisons, Comparison, "comparison")
    if not comparisons:
        raise InputError("report_nothing_compared")
    lengths = checked_lengths(lengths)
    options = checked_options({"allow": allow, "title": title, "unveil": unveil})
    report = compose_comparison(
        checked_by_letter(old),
        checked_by_letter(new),
        comparisons,
        lengths,
        extension,
        options,
        command_line(command, lengths, options, f"comparison{extension}") if command else "",
    )
    with replacing(path) as file:
        file.write(pages.page(report).encode())


def site_article(
    dictionary: Dictionary,
    lengths: Iterable[int],
    spoils: Spoiler,
    draw: Draw = word_map,
    **options: Unpack[Options],
) -> str:
    """Return the <article> for a site, with no stretch of a ladder that `spoils` a daily puzzle."""
    return pages.article(_report(dictionary, lengths, ".html", options, spoils, draw))


def _report(
    dictionary: Dictionary,
    lengths: Iterable[int],
    extension: str,
    options: Options,
    spoils: Spoiler | None = None,
    draw: Draw = word_map,
) -> Report:
    """Check a caller's arguments, and return the report that they ask for."""
    lengths = checked_lengths(lengths)
    options = checked_options(options)
    return compose(checked_by_letter(dictionary), lengths, extension, options, spoils, draw)


def _extension(path: Target) -> str:
    return ".html" if extension_of(path, EXTENSIONS).startswith(".htm") else ".md"
