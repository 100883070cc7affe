"""`doublets site`, and the options that `serve` shares with it."""

from dataclasses import replace
from functools import partial
from typing import Any

import click

from doublets.cli.choices import FILE, house
from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.options import (
    LENGTH,
    command,
    file_option,
    flag_option,
    number_option,
    threads_option,
)
from doublets.cli.puzzle_options import (
    accept_option,
    choices_for_schedule,
    load_puzzle_words,
    new_words_option,
    together,
)
from doublets.dictionary.choice import WordChoice
from doublets.messages.reasons import Reason
from doublets.site_settings import PAGES, SiteSettings

site_options = together(
    file_option(
        "--schedule",
        help="The daily puzzles.  [default: the built-in calendar; none for your own list]",
    ),
    flag_option("--no-daily", help="Leave out the daily puzzle and archive."),
    click.option("--title", metavar="TEXT", help="The site's name.  [default: Doublets]"),
    file_option("--logo", help="An SVG, PNG or JPEG, for the masthead, icons and shared links."),
    click.option("--colour", metavar="HEX", help="Your colour, such as 8a1538, for both themes."),
    click.option("--home", metavar="URL", help="Your own site, which every page links to."),
    file_option("--css", help="A stylesheet of your own, which comes after the site's."),
    number_option(
        "--length",
        "lengths",
        type=LENGTH,
        multiple=True,
        help="Only words of N letters, and the days' own. Repeat it for several lengths.",
    ),
    click.option(
        "--page",
        "pages",
        type=click.Choice(PAGES, case_sensitive=False),
        metavar="NAME",
        multiple=True,
        help=f"Only this page, beside the daily puzzle. Repeat it for several: {', '.join(PAGES)}.",
    ),
    accept_option,
    new_words_option,
    threads_option,
)


def site_arguments(
    choices: WordChoice,
    *,
    schedule: str | None,
    no_daily: bool,
    new_words: bool,
    threads: int | None,
    **options: Any,
) -> dict[str, Any]:
    """Return the library's arguments. The other `options` are fields of `SiteSettings`."""
    from doublets.cli.display.progress import watched_analysis

    given = {name: value for name, value in options.items() if value not in (None, ())}
    settings: SiteSettings = replace(house().site, **given)
    if no_daily or schedule is not None:
        settings = replace(settings, daily=not no_daily)
    if schedule is None and settings.daily:
        schedule = house().schedule
    return {
        "words": load_puzzle_words(choices_for_schedule(choices, schedule, new_words=new_words)),
        "settings": settings,
        "schedule": schedule,
        "new_words": new_words,
        "measure": partial(watched_analysis, threads=threads),
        "threads": threads,
    }


@command(
    "public",
    'public --schedule calendar.json --title "Daily Rungs"',
    "public --logo logo.svg --colour 8a1538 --page practice --page archive",
    "public --words mots.txt --length 4 --length 5",
    rules=False,
    loads=False,
)
@click.argument("folder", type=FILE, metavar="DIR")
@site_options
@click.option("--url", metavar="ADDRESS", help="Where it will be, so shared links show a picture.")
@flag_option("--replace-past", help="Let a rebuild change, drop or renumber days that have come.")
def site(folder: str, replace_past: bool, as_json: bool, **options: Any) -> None:
    """Write a static site: daily game, solver, explorer and guide.

    DIR must be new, empty, or a site that this command wrote. Files that you have added to it
    are kept.
    """
    from doublets.publish.site import write_site

    arguments = site_arguments(**options)
    written = write_site(folder=folder, replace_past=replace_past, **arguments)
    note(*written.site.notes)
    facts = written.to_dict()
    if as_json:
        say_json(facts)
        return
    say(styled(Reason("site_written", megabytes=facts["bytes"] / 1e6, **facts)))
    if facts["daily"]:
        say(Reason("site_daily", **facts["daily"]))
        say(Reason("site_embed"))
    if facts["clued"]:
        say(Reason("site_clued", **facts["clued"]))
    if facts["practice"]:
        say(Reason("site_practice", lengths=list(facts["practice"])))
