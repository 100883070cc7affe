"""Results as plain data, which is what the command prints as JSON."""

from collections.abc import Mapping
from typing import Any


class Result:
    """A frozen dataclass that can give its fields as lists, dicts, strings and numbers."""

    def to_dict(self) -> dict[str, Any]:
        """Return the result as plain data: what `--json` prints."""
        return {name: plain(value) for name, value in vars(self).items()}


def plain(value: object) -> Any:
    """Return a value as it would be read back from JSON. A date becomes its ISO text.

    >>> plain({4: ("cold", "warm")})
    {'4': ['cold', 'warm']}
    """
    if value is None or isinstance(value, str | int | float):
        return value
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if isinstance(value, Mapping):
        return {str(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        # Long lists are mostly of words, and passing those straight through saves a call for each.
        return [item if type(item) is str else plain(item) for item in value]
    return str(value)
