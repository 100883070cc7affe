"""`doublets serve`."""

import sys
from contextlib import suppress
from typing import Any

import click

from doublets.cli.commands.site import site_arguments, site_options
from doublets.cli.display.output import note, say, say_json
from doublets.cli.options import command, flag_option, number_option
from doublets.errors import InputError
from doublets.messages.reasons import Reason

_PORT = 8000


@command(
    "", "--open", "--words mots.txt --schedule jours.json --port 8080", rules=False, loads=False
)
@site_options
@number_option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on.  [default: {_PORT}, or else any that is free]",
)
@flag_option("--open", "opening", help="Open the site in your browser.")
def serve(port: int | None, opening: bool, as_json: bool, **options: Any) -> None:
    """Build the site and preview it on this machine.

    It takes the options of `site`, writes no file, and listens on 127.0.0.1 only.
    """
    from doublets.publish.site import make_site
    from doublets.publish.site.offline import WORKER
    from doublets.publish.site.preview import Preview

    try:
        server = Preview({}, _PORT if port is None else port)
    except InputError:
        if port is not None:
            raise
        server = Preview({})
    with server:
        site = make_site(**site_arguments(**options))
        note(*site.notes)
        # A service worker would go on showing the site at this port after the preview has ended.
        server.files = {name: file for name, file in site.files.items() if name != WORKER}
        with suppress(KeyboardInterrupt):
            if as_json:
                say_json({"url": server.url}, one_line=True)
            else:
                say(Reason("site_served", url=server.url))
            sys.stdout.flush()
            if opening:
                click.launch(server.url)
            server.serve_forever()
