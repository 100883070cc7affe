"""`doublets analyze`."""

import sys
from functools import partial
from typing import cast

import click

from doublets.analysis.record import chosen_lengths, graphs_of, make_record
from doublets.cli.display.output import NO, note, say, say_json, styled
from doublets.cli.display.progress import watched_analyses, watched_analysis
from doublets.cli.options import (
    FILE,
    Choices,
    command,
    flag_option,
    lengths_option,
    load_dictionary,
    threads_option,
)


@command(
    "--length 4",
    "--words my-list.txt",
    "--length 4 --json > record.json",
    "--check record.json",
    loads=False,
)
@lengths_option
@click.option(
    "--check",
    "saved",
    type=FILE,
    metavar="RECORD",
    help="Say what has changed since --json saved RECORD.",
)
@flag_option("--csv", "as_csv", help="Print a row for each length, as CSV.")
@threads_option
def analyze(
    choices: Choices,
    lengths: tuple[int, ...],
    saved: str | None,
    as_csv: bool,
    threads: int | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Measure the graph of each length exactly.

    With no --length, every length is measured and has a row in one table.
    """
    if as_csv and (saved is not None or as_json):
        raise click.UsageError("--csv cannot be used with --check or --json.")
    if saved is not None:
        return _check(saved, choices, lengths, allow, threads, as_json)
    dictionary = load_dictionary(choices)
    chosen = chosen_lengths(dictionary, lengths)
    digest = dictionary.to_dict if as_json else None
    found = watched_analyses(graphs_of(dictionary, chosen, allow), threads, meanwhile=digest)
    if as_json:
        return say_json(make_record(dictionary, chosen, allow, found))
    from doublets.cli.display.figures import say_rows, show_analysis, show_summary
    from doublets.cli.display.tables import say_title

    if as_csv:
        return say_rows(found)
    say_title(dictionary.name, allow)
    if lengths or len(found) == 1:
        for analysis in found:
            show_analysis(analysis)
    return show_summary(found) if len(found) > 1 else None


def _check(
    path: str,
    choices: Choices,
    lengths: tuple[int, ...],
    allow: tuple[str, ...],
    threads: int | None,
    as_json: bool,
) -> None:
    from doublets.analysis.drift import drift, read_record, recorded_choices

    saved = read_record(path)
    settings = saved["settings"]
    for option, given, kept in (("--length", lengths, "lengths"), ("--allow", allow, "allow")):
        if given and set(given) != set(settings[kept]):
            raise click.UsageError(f"{option} differs from the record's. Leave it out.")
    dictionary = load_dictionary(cast(Choices, recorded_choices(saved, dict(choices))))
    found = drift(saved, dictionary, partial(watched_analysis, threads=threads))
    if found.changes and saved["dictionary"].get("name") != dictionary.name and dictionary.tier:
        note("If the record was made with --add or --remove, give those files again.")
    if as_json:
        say_json(found)
    elif found.changes:
        from doublets.cli.display.changes import show_drift

        say(styled(f"{path} is out of date."))
        show_drift(found)
    else:
        say(styled(f"{path} is up to date."))
    sys.exit(NO if found.changes else 0)
