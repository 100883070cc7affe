"""`doublets serve`."""

import datetime
import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING, Any

import click

from doublets.cli.commands.site import site_arguments, site_options
from doublets.cli.display.output import note, say, say_json
from doublets.cli.options import command, flag_option, number_option
from doublets.cli.puzzle_options import DATE
from doublets.errors import InputError
from doublets.messages.reasons import Reason

if TYPE_CHECKING:
    from doublets.publish.site.build import Site
    from doublets.publish.site.preview import Preview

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
    from doublets.publish.site.preview import preview_files

    server = _server(port)
    is_announced = False

    def announce(site: "Site") -> None:
        nonlocal is_announced
        note(*site.notes, *_date_notes(site, date))
        is_announced = True
        _say_address(server.url, as_json=as_json)
        if opening:
            click.launch(server.url)

    def show_front(front: "Site") -> None:
        building.enter_context(server.beginning_with(preview_files(front.files, date)))
        announce(front)

    try:
        with server:
            with ExitStack() as building:
                site = make_site(**site_arguments(**options), on_front=show_front)
                # The first front page may still be open, so its folders stay.
                server.files = {**server.files, **preview_files(site.files, date)}
            if not is_announced:
                announce(site)
            server.serve_forever()
    except KeyboardInterrupt:
        if not is_announced:  # After that, Ctrl-C is the usual way to finish.
            raise


def _server(port: int | None) -> "Preview":
    """Return a server with no files yet. If no port is asked for, any will do."""
    from doublets.publish.site.preview import Preview

    if port is not None:
        return Preview({}, port)
    try:
        return Preview({}, _PORT)
    except InputError:
        return Preview({})


def _date_notes(site: "Site", date: datetime.date | None) -> list[Reason]:
    if date is None:
        return []
    notes = [Reason("site_date_shown", date=date)]
    if not site.schedule or date not in site.schedule.days:
        notes.append(Reason("site_date_empty", date=date))
    return notes


def _say_address(url: str, *, as_json: bool) -> None:
    if as_json:
        say_json({"url": url}, one_line=True)
    else:
        say(Reason("site_served", url=url))
    sys.stdout.flush()
