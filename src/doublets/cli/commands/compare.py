"""`doublets compare`."""

import os
from collections.abc import Iterator, Sequence
from typing import cast

import click

from doublets.analysis.comparison import Comparison, DictionaryComparison, comparison_sweeps
from doublets.analysis.comparison import compare as compare_graphs
from doublets.analysis.record import paired_graphs
from doublets.bundled.words import TIERS
from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.display.progress import watching
from doublets.cli.display.voice import VOICE
from doublets.cli.options import (
    FILE,
    Choices,
    command,
    file_option,
    flag_option,
    lengths_option,
    load_dictionary,
    threads_option,
)
from doublets.dictionary import Dictionary
from doublets.dictionary.sources import split_column
from doublets.dictionary.tiers import CHILD
from doublets.files import extension_of
from doublets.graph import WordGraph
from doublets.messages.reasons import Reason

_TIERS = (CHILD, *TIERS)
_FOR_LISTS = ("column", "score", "capitalized", "top", "min_score")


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
    choices: Choices,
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
    if "path" in choices or "tier" in choices:
        raise click.UsageError(VOICE.said(Reason("compare_names_sides")))
    if title is not None and output is None:
        raise click.UsageError(VOICE.said(Reason("compare_title_needs_file")))
    if output is not None:
        from doublets.publish.report import EXTENSIONS

        extension_of(output, EXTENSIONS)  # refuses a wrong name before the long work
    before = _dictionary(old, new, choices)
    after = _dictionary(new, old, choices)
    # The lists may be in two languages, and a word that either would veil stays veiled.
    VOICE.ratings = before.ratings.screened_with(after.ratings)
    found = [
        _watched_comparison(old_graph, new_graph, threads, carriers=not no_carriers)
        for old_graph, new_graph in paired_graphs(before, after, lengths, allow)
    ]
    if output is not None:
        from doublets.publish.report import write_comparison

        write_comparison(
            before,
            after,
            found,
            output,
            lengths=lengths,
            allow=allow,
            title=title,
            unveil=VOICE.unveil,
            command=list(_arguments()),
        )
    result = DictionaryComparison(before, after, allow, found, file=output)
    if as_json:
        say_json(result)
    elif output is not None:
        say(styled(Reason("report_written", name=output)))
    else:
        from doublets.cli.display.changes import show_comparisons

        show_comparisons(result, in_full=bool(lengths))


def _dictionary(name: str, other: str, choices: Choices) -> Dictionary:
    """Load one side. An option for lists passes over a tier, if the other side can use it."""
    if name not in _TIERS:
        path, column = split_column(name)
        own = {"path": path} | ({"column": column} if column else {})
        return load_dictionary(cast(Choices, choices | own))
    if os.path.isfile(name):
        note(Reason("compare_tier_hides_file", name=name))
    kept = {k: value for k, value in choices.items() if other in _TIERS or k not in _FOR_LISTS}
    return load_dictionary(cast(Choices, kept | {"tier": name}))


def _watched_comparison(
    old: WordGraph, new: WordGraph, threads: int | None, *, carriers: bool
) -> Comparison:
    sweeps = comparison_sweeps(old, new, carriers=carriers)
    with watching(max(old, new, key=len), threads, sweeps) as progress:
        return compare_graphs(old, new, carriers=carriers, threads=threads, progress=progress)


def _arguments() -> Iterator[str]:
    """Yield the arguments that make the same article again, with files by their names alone."""
    context = click.get_current_context()
    yield "compare"
    for option in context.command.params:
        value = context.params.get(option.name or "")
        if option.name in ("output", "threads", "as_json") or value is None or value is False:
            continue
        each: Sequence[object] = value if isinstance(value, list | tuple) else [value]
        for item in map(str, each):
            if isinstance(option, click.Option):
                yield option.opts[0]
            if value is not True:
                yield os.path.basename(item) if option.type is FILE else item
    if VOICE.unveil:
        yield "--unveil"
