"""`doublets analyze`."""

import json
import sys
from functools import partial
from typing import cast

import click

from doublets.analysis.drift import Change, changes, read_record, recorded_choices
from doublets.analysis.record import chosen_lengths, graphs_of, make_record
from doublets.cli.display.output import NO, note, say, say_json, styled
from doublets.cli.display.progress import watched_analysis
from doublets.cli.display.voice import VOICE
from doublets.cli.options import (
    FILE,
    Choices,
    command,
    lengths_option,
    load_dictionary,
    threads_option,
)
from doublets.text import counted, listed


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
    help="Name each figure that has changed since --json saved RECORD.",
)
@click.option("--csv", "as_csv", is_flag=True, help="Print a row for each length, as CSV.")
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
    found = [watched_analysis(graph, threads) for graph in graphs_of(dictionary, chosen, allow)]
    if as_json:
        return say_json(make_record(dictionary, chosen, allow, found))
    from doublets.cli.display.figures import say_csv, show_analysis, show_summary

    if as_csv:
        return say_csv(found)
    say(
        styled(dictionary.name, bold=True)
        + (f", with {listed(sorted(set(allow)))}" if allow else "")
    )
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
    saved = read_record(path)
    settings = saved["settings"]
    for option, given, kept in (("--length", lengths, "lengths"), ("--allow", allow, "allow")):
        if given and set(given) != set(settings[kept]):
            raise click.UsageError(f"{option} differs from the record's. Leave it out.")
    dictionary = load_dictionary(cast(Choices, recorded_choices(saved, dict(choices))))
    found = changes(saved, dictionary, partial(watched_analysis, threads=threads))
    if found and saved["dictionary"].get("name") != dictionary.name and dictionary.tier:
        note("If the record was made with --add or --remove, give those files again.")
    if as_json:
        say_json({"current": not found, "changes": [change._asdict() for change in found]})
    else:
        verdict = (
            f"is out of date, in {counted(len(found), 'figure')}:" if found else "is up to date."
        )
        say(styled(f"{path} {verdict}"))
        for change in found:
            say(styled(f"  {change.figure}: {VOICE.text(_old_and_new(change))}"))
    sys.exit(NO if found else 0)


def _old_and_new(change: Change) -> str:
    old, new = change.old, change.new
    if isinstance(old, list) and isinstance(new, list) and max(len(old), len(new)) > 10:
        before, after = (dict.fromkeys(map(_shown, side)) for side in (old, new))
        lost, gained = (
            [item for item in a if item not in b] for a, b in ((before, after), (after, before))
        )
        parts = [
            f"{verb} {', '.join(items[:5])}{', …' * (len(items) > 5)}"
            for verb, items in (("lost", lost), ("gained", gained))
            if items
        ]
        return f"{len(old):,} → {len(new):,} entries; {'; '.join(parts) or 'in another order'}"
    return f"{_shown(old)} → {_shown(new)}"


def _shown(value: object) -> str:
    text = "none" if value is None else json.dumps(value, ensure_ascii=False)
    return text if len(text) <= 200 else text[:199] + "…"
