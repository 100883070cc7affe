"""`doublets report`."""

import sys
from functools import partial
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.display.output import NO, say, say_json, styled
from doublets.cli.display.progress import watched_analysis
from doublets.cli.display.voice import VOICE
from doublets.cli.options import (
    Choices,
    command,
    file_option,
    flag_option,
    lengths_option,
    load_dictionary,
    threads_option,
)
from doublets.files import extension_of
from doublets.text import counted

if TYPE_CHECKING:
    from doublets.publish.report import FigureChange

_CHANGES_SHOWN = 12


@command(
    "--length 4 -o report.html",
    '--length 5 --word heart --title "Five letters" -o report.md',
    "--words my-list.txt -o report.html",
    "--length 4 -o report.html --check",
    loads=False,
)
@lengths_option
@file_option("-o", "--output", required=True, help="The page to write: .html or .md.")
@click.option("--word", metavar="WORD", help="The word whose links are drawn.  [default: a hub]")
@click.option("--title", metavar="TEXT", help="The article's headline.")
@click.option("--licence", "--license", metavar="TEXT", help="Your list's licence, to be stated.")
@flag_option("--check", help="Write nothing, and name what is out of date in FILE.")
@threads_option
def report(
    choices: Choices,
    output: str,
    check: bool,
    threads: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Write the figures as an article, in HTML or Markdown.

    With no --length, every length has a row in one table, and the three best linked are told
    in full. Give --check the options that wrote the page.
    """
    from doublets.publish.report import EXTENSIONS, report_changes, write_report

    extension_of(output, EXTENSIONS)
    dictionary = load_dictionary(choices)
    options |= {
        "house_files": choices,
        "threads": threads,
        "unveil": VOICE.unveil,
        "measure": partial(watched_analysis, threads=threads),
    }
    if not check:
        written = write_report(dictionary, output, **options)
        return say_json(written) if as_json else say(styled(f"Wrote {output}."))
    found = report_changes(dictionary, output, **options)
    if as_json:
        say_json({"current": not found, "changes": [change._asdict() for change in found]})
    else:
        _show_changes(output, found)
    sys.exit(NO if found else 0)


def _show_changes(path: str, changes: list["FigureChange"]) -> None:
    if not changes:
        return say(styled(f"{path} is up to date."))
    say(styled(f"{path} is out of date, in {counted(len(changes), 'place')}:"))
    sections: dict[str, list[FigureChange]] = {}
    for change in changes:
        sections.setdefault(change.figure, []).append(change)
    for section, within in sections.items():
        say(styled(section, bold=True))
        shown = within[: max(1, _CHANGES_SHOWN // len(sections))]
        for _, old, new in shown:
            say(styled(f"  was: {VOICE.text(str(old or '(nothing)'))}", "red"))
            say(styled(f"  now: {VOICE.text(str(new or '(nothing)'))}", "green"))
        if len(within) > len(shown):
            say(styled(f"  and {len(within) - len(shown):,} more", dim=True))
    return say("Run the command without --check to rewrite it.")
