"""`doublets analyze`."""

import sys
from collections.abc import Mapping
from functools import partial

import click

from doublets.analysis.measures import DEFAULT_SEED, MAX_LEXICONS
from doublets.analysis.record import chosen_lengths, graphs_of, make_record
from doublets.cli.choices import FILE, house, load_dictionary, typed_choices
from doublets.cli.display.output import NO, note, say, say_json, styled
from doublets.cli.display.progress import watched_analyses, watched_analysis
from doublets.cli.display.voice import VOICE
from doublets.cli.options import command, flag_option, lengths_option, number_option, threads_option
from doublets.dictionary.choice import WordChoice
from doublets.messages.reasons import Reason


@command(
    "--length 4",
    "--words my-list.txt",
    "--length 4 --json > record.json",
    "--check record.json",
    "--by-sound --allow resize --network",
    "--length 4 --network --baseline 100",
    sounds=True,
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
@flag_option("--network", help="Add clustering and assortativity.")
@number_option(
    "--baseline",
    type=click.IntRange(1, MAX_LEXICONS),
    help="Set the headline figures beside those of N made-up lexicons.",
)
@click.option("--seed", metavar="TEXT", help=f"The baseline's seed.  [default: {DEFAULT_SEED}]")
@threads_option
def analyze(
    choices: WordChoice,
    lengths: tuple[int, ...],
    saved: str | None,
    as_csv: bool,
    network: bool,
    baseline: int | None,
    seed: str | None,
    threads: int | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Measure the graph of each length exactly.

    With no --length, every length is measured and has a row in one table.
    """
    if as_csv and (saved is not None or as_json):
        raise click.UsageError(VOICE.said(Reason("analyze_csv_alone")))
    if saved is not None:
        _check(saved, lengths, allow, {"baseline": baseline, "seed": seed}, threads, as_json)
        return
    if seed is not None and baseline is None:
        raise click.UsageError(VOICE.said(Reason("seed_needs_baseline")))
    dictionary = load_dictionary(choices)
    chosen = chosen_lengths(dictionary, lengths)
    # A record needs the dictionary's digest, which `to_dict` can work out during the analysis.
    digest = dictionary.to_dict if as_json else None
    found = watched_analyses(
        graphs_of(dictionary, chosen, allow),
        threads,
        meanwhile=digest,
        network=network,
        baseline=baseline or 0,
        seed=DEFAULT_SEED if seed is None else seed,
    )
    if as_json:
        say_json(make_record(dictionary, chosen, allow, found))
        return
    from doublets.cli.display.figures import say_rows, show_analyses

    if as_csv:
        say_rows(found)
    else:
        show_analyses(dictionary.name, found, dictionary.rule(allow), in_full=bool(lengths))


def _check(
    path: str,
    lengths: tuple[int, ...],
    allow: tuple[str, ...],
    extras: Mapping[str, object],
    threads: int | None,
    as_json: bool,
) -> None:
    from doublets.analysis.drift import choice_to_check, drift, extras_in, read_record

    saved = read_record(path)
    settings = saved["settings"]
    for name, given in (("lengths", lengths), ("allow", allow)):
        if given and set(given) != set(settings[name]):
            raise click.UsageError(VOICE.said(Reason("record_differs", name=name)))
    for name, value in extras.items():
        if value is not None and value != extras_in(saved).get(name):
            raise click.UsageError(VOICE.said(Reason("record_differs", name=name)))
    dictionary = load_dictionary(choice_to_check(saved, typed_choices(), house().words))
    found = drift(saved, dictionary, partial(watched_analysis, threads=threads))
    note(*found.notes)
    if as_json:
        say_json(found)
    elif found.changes:
        from doublets.cli.display.changes import show_drift

        say(styled(Reason("record_stale", name=path)))
        show_drift(found)
    else:
        say(styled(Reason("record_current", name=path)))
    sys.exit(NO if found.changes else 0)
