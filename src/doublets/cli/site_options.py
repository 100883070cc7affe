"""What `site` and `serve` share: their options, and building a site from them."""

from functools import partial
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.options import FILE, LENGTH, threads_option
from doublets.cli.output import note
from doublets.cli.puzzle_options import accept_option, load_puzzle_words, together

if TYPE_CHECKING:
    from doublets.publish.site.build import Site
    from doublets.puzzles.schedule import Schedule


site_options = together(  # those that `built` takes
    click.option(
        "--schedule",
        type=FILE,
        metavar="FILE",
        help="The daily puzzles.  [default: the built-in calendar; none for your own list]",
    ),
    click.option("--no-daily", is_flag=True, help="Leave out the daily puzzle and archive."),
    click.option("--title", metavar="TEXT", help="The site's name.  [default: Doublets]"),
    click.option(
        "--length",
        "lengths",
        type=LENGTH,
        metavar="N",
        multiple=True,
        help="Only words of N letters, and the days' own. Repeat it for several lengths.",
    ),
    accept_option,
    threads_option,
)


def built(
    choices: dict[str, Any],
    schedule: str | None,
    no_daily: bool,
    title: str | None,
    lengths: tuple[int, ...],
    accept: str | None,
    threads: int | None,
) -> "tuple[Site, Schedule | None]":
    """Return the site that the options ask for with its schedule, and note what it lacks."""
    from datetime import date

    from doublets.cli.progress import watched_analysis
    from doublets.publish.site.build import TITLE, build_site
    from doublets.puzzles.schedule import default_schedule
    from doublets.puzzles.schedule_file import read_schedule

    if no_daily and schedule is not None:
        raise click.UsageError("--no-daily cannot be used with --schedule.")
    days = None if schedule is None else read_schedule(schedule)
    words = load_puzzle_words(choices, accept)
    if days is None and not no_daily:
        days = default_schedule(words)
        if days is None:
            note("With no --schedule, the site has practice and no daily puzzle.")
    site = build_site(
        words,
        days,
        name=TITLE if title is None else title,
        lengths=lengths,
        house_files=choices,
        measure=partial(watched_analysis, threads=threads),
    )
    for line in site.notes:
        note(line)
    if days and days.last and days.last < date.today():
        note(f"The last day of {days.name} was {days.last}. `doublets schedule` adds more.")
    return site, days
