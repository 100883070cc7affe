"""`doublets compare`."""

import os
from dataclasses import replace

import click

from doublets.analysis.comparison import Comparison, DictionaryComparison, comparison_sweeps
from doublets.analysis.comparison import compare as compare_graphs
from doublets.analysis.record import paired_graphs
from doublets.cli.choices import FILE, house, load_dictionary, typed_choices
from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.display.progress import watching
from doublets.cli.display.voice import VOICE
from doublets.cli.options import command, file_option, flag_option, lengths_option, threads_option
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import EVERY_TIER, LIST_OPTIONS, WordChoice, file_name
from doublets.dictionary.sources import split_column
from doublets.files import extension_of
from doublets.graph import WordGraph
from doublets.messages.reasons import Reason


@command(
    "common large --length 4",
    "last-year.txt this-year.txt",
    "standard my-list.csv::word --length 5 -o changes.html",
    loads=False,
)
@click.argument("old", type=FILE)
@click.argument("new", type=FILE)
@lengths_option
@file_option("-o", "--output", help="Write an article: .html, with charts, or .md.")
@click.option("--title", metavar="TEXT", help="The article's headline.")
@flag_option(
    "--no-carriers",
    help="Do not name the new words that carry the most ladders, which takes most of the time.",
)
@threads_option
def compare(
    choices: WordChoice,
    old: str,
    new: str,
    lengths: tuple[int, ...],
    output: str | None,
    title: str | None,
    no_carriers: bool,
    threads: int | None,
    allow: tuple[str, ...],
    as_json: bool,
) -> None:
    """Say what a change of dictionary does to the ladders.

    OLD and NEW are each a file, FILE::COLUMN, or a tier: child, common, standard or large. The
    dictionary options apply to both. With no --length, every length has a row in one table.
    """
    if typed_choices().only("path", "tier"):
        raise click.UsageError(VOICE.said(Reason("compare_names_sides")))
    if title is not None and output is None:
        raise click.UsageError(VOICE.said(Reason("compare_title_needs_file")))
    if output is not None:
        from doublets.publish.report import EXTENSIONS

        extension_of(output, EXTENSIONS)  # refuses a wrong name before the long work
    before = _dictionary(old, new)
    after = _dictionary(new, old)
    # The lists may be in two languages, and a word that either would veil stays veiled.
    VOICE.ratings = before.ratings.screened_with(after.ratings)
    found = [
        _watched_comparison(old_graph, new_graph, threads, carriers=not no_carriers)
        for old_graph, new_graph in paired_graphs(before, after, lengths, allow)
    ]
    if output is not None:
        from doublets.publish.report import write_comparison

        shared = choices.without("path", "tier", "accept")
        arguments = ["compare", file_name(old), file_name(new), *shared.arguments()]
        if no_carriers:
            arguments.append("--no-carriers")
        write_comparison(
            before,
            after,
            found,
            output,
            lengths=lengths,
            allow=allow,
            title=title,
            unveil=VOICE.unveil,
            command=arguments,
        )
    result = DictionaryComparison(before, after, allow, found, file=output)
    if as_json:
        say_json(result)
    elif output is not None:
        say(styled(Reason("report_written", name=output)))
    else:
        from doublets.cli.display.changes import show_comparisons

        show_comparisons(result, in_full=bool(lengths))


def _dictionary(name: str, other: str) -> Dictionary:
    """Load one side. An option for lists passes over a tier, if the other side can use it."""
    typed = typed_choices()
    if name in EVERY_TIER:
        if os.path.isfile(name):
            note(Reason("compare_tier_hides_file", name=name))
        if other not in EVERY_TIER:
            typed = typed.without(*LIST_OPTIONS)
        side = replace(typed, tier=name)
    else:
        path, column = split_column(name)
        side = replace(typed, path=path, column=column or typed.column)
    return load_dictionary(house().words.overridden_by(side))


def _watched_comparison(
    old: WordGraph, new: WordGraph, threads: int | None, *, carriers: bool
) -> Comparison:
    sweeps = comparison_sweeps(old, new, carriers=carriers)
    with watching(max(old, new, key=len), threads, sweeps) as progress:
        return compare_graphs(old, new, carriers=carriers, threads=threads, progress=progress)
