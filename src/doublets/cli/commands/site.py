"""`doublets site`."""

from typing import Any

import click

from doublets.cli.options import FILE, command
from doublets.cli.output import say, say_json, styled
from doublets.cli.site_options import built, site_options
from doublets.text import counted, listed


@command(
    "public",
    'public --schedule calendar.json --title "Daily Rungs"',
    "public --words mots.txt --length 4 --length 5",
    rules=False,
    loads=False,
)
@click.argument("folder", type=FILE, metavar="DIR")
@site_options
def site(folder: str, as_json: bool, **options: Any) -> None:
    """Write a static site: daily game, solver, explorer and guide.

    DIR must be new, empty, or a site that this command wrote. Files that you have added to it
    are kept.
    """
    from doublets.publish.site.folder import claims_on, write_folder

    claims_on(folder)  # a wrong folder is refused before the wait
    made, days = built(**options)
    write_folder(folder, made.files)
    size = sum(map(len, made.files.values()))
    if as_json:
        daily = days and {"first": str(days.first), "last": str(days.last), "days": len(days.days)}
        practice = {str(length): names for length, names in made.practice.items()}
        facts = {"folder": folder, "files": len(made.files), "bytes": size, "daily": daily}
        return say_json(facts | {"lengths": made.lengths, "practice": practice})
    say(styled(f"Wrote {folder}: {counted(len(made.files), 'file')}, {size / 1e6:.1f} MB."))
    if days:
        say(f"Daily: {counted(len(days.days), 'puzzle')}, from {days.first} to {days.last}.")
    return say(f"Practice: words of {listed(map(str, made.practice))} letters.")
