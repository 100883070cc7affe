"""`doublets site`, and the options that `serve` shares with it."""

from functools import partial
from typing import Any

import click

from doublets.cli.display.output import note, say, say_json, styled
from doublets.cli.options import (
    FILE,
    LENGTH,
    Choices,
    command,
    file_option,
    flag_option,
    number_option,
    threads_option,
)
from doublets.cli.puzzle_options import accept_option, load_puzzle_words, together
from doublets.text import counted, listed

site_options = together(
    file_option(
        "--schedule",
        help="The daily puzzles.  [default: the built-in calendar; none for your own list]",
    ),
    flag_option("--no-daily", help="Leave out the daily puzzle and archive."),
    click.option("--title", metavar="TEXT", help="The site's name.  [default: Doublets]"),
    number_option(
        "--length",
        "lengths",
        type=LENGTH,
        multiple=True,
        help="Only words of N letters, and the days' own. Repeat it for several lengths.",
    ),
    accept_option,
    threads_option,
)


def site_arguments(
    choices: Choices, accept: str | None, no_daily: bool, threads: int | None, **rest: Any
) -> dict[str, Any]:
    """Return the library's arguments for the options given."""
    from doublets.cli.display.progress import watched_analysis

    return rest | {
        "words": load_puzzle_words(choices, accept, rest["schedule"]),
        "daily": not no_daily,
        "house_files": choices,
        "measure": partial(watched_analysis, threads=threads),
    }


@command(
    "public",
    'public --schedule calendar.json --title "Daily Rungs"',
    "public --words mots.txt --length 4 --length 5",
    rules=False,
    loads=False,
)
@click.argument("folder", type=FILE, metavar="DIR")
@site_options
@click.option("--url", metavar="ADDRESS", help="Where it will be, so shared links show a picture.")
@flag_option("--replace-past", help="Let a rebuild change days that have come.")
def site(as_json: bool, **options: Any) -> None:
    """Write a static site: daily game, solver, explorer and guide.

    DIR must be new, empty, or a site that this command wrote. Files that you have added to it
    are kept.
    """
    from doublets.publish.site import write_site

    written = write_site(**site_arguments(**options))
    for line in written.site.notes:
        note(line)
    facts = written.to_dict()
    if as_json:
        return say_json(facts)
    size = f"{counted(facts['files'], 'file')}, {facts['bytes'] / 1e6:.1f} MB"
    say(styled(f"Wrote {written.folder}: {size}."))
    if days := facts["daily"]:
        say(f"Daily: {counted(days['days'], 'puzzle')}, from {days['first']} to {days['last']}.")
    return say(f"Practice: words of {listed(facts['practice'])} letters.")
