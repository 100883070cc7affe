"""`doublets report`."""

import sys
from functools import partial
from typing import Any

import click

from doublets.cli.choices import load_dictionary
from doublets.cli.display.output import NO, say, say_json, styled
from doublets.cli.display.progress import watched_analysis
from doublets.cli.display.voice import VOICE
from doublets.cli.options import command, file_option, flag_option, lengths_option, threads_option
from doublets.dictionary.choice import WordChoice
from doublets.files import extension_of
from doublets.messages.reasons import Reason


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
@click.option("--title", metavar="TEXT", help="The headline.  [default: the main finding]")
@click.option("--licence", "--license", metavar="TEXT", help="Your list's licence, to be stated.")
@flag_option("--check", help="Write nothing, and name what is out of date in FILE.")
@threads_option
def report(
    choices: WordChoice,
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
    from doublets.publish.report import EXTENSIONS, PageCheck, report_changes, write_report

    extension_of(output, EXTENSIONS)  # refuses a wrong name before the words are read
    dictionary = load_dictionary(choices)
    options |= {
        "threads": threads,
        "unveil": VOICE.unveil,
        "measure": partial(watched_analysis, threads=threads),
    }
    if not check:
        written = write_report(dictionary, output, **options)
        if as_json:
            say_json(written)
        else:
            say(styled(Reason("report_written", name=output)))
        return
    changes = report_changes(dictionary, output, **options)
    if as_json:
        say_json(PageCheck(changes))
    else:
        from doublets.cli.display.changes import show_page_changes

        show_page_changes(output, changes)
    sys.exit(NO if changes else 0)
