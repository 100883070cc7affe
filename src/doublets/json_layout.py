"""JSON that people can read and compare: some containers have a line for each item."""

import json
from collections.abc import Callable, Iterator
from typing import Any

# Says whether a dict or list has a line for each item. It is given the keys that lead to it.
Spreads = Callable[[Any, tuple[object, ...]], bool]


def laid_out(data: object, spreads: Spreads) -> str:
    """Return plain data as JSON. Whatever is not spread over lines stands on one.

    >>> print(laid_out({"days": [1, 2], "par": 4}, lambda value, keys: not keys))
    {
      "days": [1, 2],
      "par": 4
    }
    """
    return "".join(laid_out_in_pieces(data, spreads, ensure_ascii=False))


def laid_out_in_pieces(data: object, spreads: Spreads, *, ensure_ascii: bool) -> Iterator[str]:
    """Yield the same text a piece at a time, so that a huge one is never held whole."""
    flat = json.JSONEncoder(ensure_ascii=ensure_ascii, check_circular=False).encode

    def pieces(value: Any, keys: tuple[object, ...]) -> Iterator[str]:
        is_container = isinstance(value, dict | list | tuple)
        if not (is_container and value and spreads(value, keys)):
            yield flat(value)
            return
        is_dict = isinstance(value, dict)
        indent = "  " * len(keys)
        yield "{" if is_dict else "["
        for place, (key, item) in enumerate(value.items() if is_dict else enumerate(value)):
            yield f",\n{indent}  " if place else f"\n{indent}  "
            if is_dict:
                yield f"{flat(key)}: "
            yield from pieces(item, (*keys, key))
        yield f"\n{indent}}}" if is_dict else f"\n{indent}]"

    return pieces(data, ())
