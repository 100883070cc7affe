"""The settings that all of the package's Jinja templates share."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined


def templates(folder: str, **settings: Any) -> Environment:
    """Return the environment of a folder under `publish`. A name that is missing is an error."""
    return Environment(
        loader=PackageLoader("doublets.publish", folder),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        **settings,
    )
