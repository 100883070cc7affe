"""`doublets serve`."""

import datetime
import sys
from contextlib import suppress
from typing import Any

import click

from doublets.cli.commands.site import site_arguments, site_options
from doublets.cli.display.output import note, say, say_json
from doublets.cli.options import command, flag_option, number_option
from doublets.cli.puzzle_options import DATE
from doublets.errors import InputError
from doublets.messages.reasons import Reason

_PORT = 8000


@command(
    "",
    "--open",
    "--date 2040-06-21",
    "--words mots.txt --schedule jours.json --port 8080",
    rules=False,
    loads=False,
)
@site_options
@click.option("--date", type=DATE, help="Show the site as it will be on this day.")
@number_option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on.  [default: {_PORT}, or else any that is free]",
)
@flag_option("--open", "opening", help="Open the site in your browser.")
def serve(
    date: datetime.date | None, port: int | None, opening: bool, as_json: bool, **options: Any
) -> None:
    """Build the site and preview it on this machine.

    It takes the options of `site`, writes no file, and listens on 127.0.0.1 only.
    """
    from doublets.publish.site import make_site
    from doublets.publish.site.preview import Preview, preview_files

    try:
        server = Preview({}, _PORT if port is None else port)
    except InputError:
        if port is not None:
            raise
        server = Preview({})
    with server:
        site = make_site(**site_arguments(**options))
        note(*site.notes)
        if date is not None:
            note(Reason("site_date_shown", date=date))
            if not site.schedule or date not in site.schedule.days:
                note(Reason("site_date_empty", date=date))
        server.files = preview_files(site.files, date)
        with suppress(KeyboardInterrupt):
            if as_json:
                say_json({"url": server.url}, one_line=True)
            else:
                say(Reason("site_served", url=server.url))
            sys.stdout.flush()
            if opening:
                click.launch(server.url)
            server.serve_forever()
