"""What a publisher chooses about a site, as one value that checks itself.

A command line, a house file and a caller of `write_site` all give these same settings.
"""

import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypedDict

from doublets.arguments import check_flags, checked, checked_choice, checked_items, checked_lengths
from doublets.errors import InputError
from doublets.files import path_name
from doublets.text import one_line

# The names of the pages. The first two come with the daily puzzle, whether named or not.
PAGES = (
    "daily",
    "embed",
    "clued",
    "practice",
    "archive",
    "solver",
    "explorer",
    "guide",
    "worksheets",
    "report",
)
_LONGEST_TITLE = 80


@dataclass(frozen=True, kw_only=True)
class SiteSettings:
    """A site's settings. Each is the option of `doublets site` that has its name.

    `pages` is None for every page that the words and days allow.

    >>> SiteSettings(colour="#A13", pages=["archive", "practice"]).colour
    '#aa1133'
    """

    title: str = "Doublets"
    url: str | None = None
    lengths: Iterable[int] = ()
    daily: bool = True
    pages: Iterable[str] | None = None
    logo: str | os.PathLike[str] | None = None
    colour: str | None = None
    home: str | None = None
    css: str | os.PathLike[str] | None = None

    def __post_init__(self) -> None:
        check_flags(daily=self.daily)
        for name, check in _CHECKS.items():
            value = getattr(self, name)
            # None stands for the default, which is the class's own attribute.
            kept = getattr(SiteSettings, name) if value is None else check(value)
            object.__setattr__(self, name, kept)


class SiteKeywords(TypedDict, total=False):
    """The fields of `SiteSettings`, as keywords that change them."""

    title: str
    url: str | None
    lengths: Iterable[int]
    daily: bool
    pages: Iterable[str] | None
    logo: str | os.PathLike[str] | None
    colour: str | None
    home: str | None
    css: str | os.PathLike[str] | None


def changed_settings(settings: SiteSettings | None, changes: SiteKeywords) -> SiteSettings:
    """Return a caller's settings, or else the defaults, with some changes."""
    given = SiteSettings() if settings is None else checked(settings, SiteSettings)
    return replace(given, **changes)


def _title(given: str) -> str:
    title = one_line(checked(given, str, "a title"))
    if not 0 < len(title) <= _LONGEST_TITLE:
        raise InputError("site_title", most=_LONGEST_TITLE)
    return title


def _url(given: str) -> str:
    """Return the address of the site's folder, ending in a slash."""
    url = checked(given, str, "an address")
    if not _is_web_address(url) or "?" in url or "#" in url:
        raise InputError("site_url", url=url)
    return url.removesuffix("index.html").rstrip("/") + "/"


def _home(given: str) -> str:
    home = checked(given, str, "an address").strip()
    if not _is_web_address(home):
        raise InputError("site_home", home=home)
    return home


def _is_web_address(text: str) -> bool:
    host = r"(\w[\w.-]*|\[[0-9a-f:]+\])(:\d+)?"
    address = re.fullmatch(rf"https?://{host}([/?#]\S*)?", text, re.IGNORECASE)
    return address is not None and text.isprintable()


def _colour(given: str) -> str:
    """Return a colour as # and six digits. The # may be left out, since a shell would drop it."""
    digits = checked(given, str, "a colour").strip().lower().removeprefix("#")
    if not re.fullmatch(r"[0-9a-f]{3}|[0-9a-f]{6}", digits):
        raise InputError("site_colour", colour=given)
    if len(digits) == 3:
        digits = "".join(digit + digit for digit in digits)
    return f"#{digits}"


def _pages(given: Iterable[str]) -> tuple[str, ...]:
    names = checked_items(given, str, "page name")
    chosen = {checked_choice(name.lower(), "page", PAGES) for name in names}
    return tuple(name for name in PAGES if name in chosen)


_CHECKS: Mapping[str, Callable[[Any], object]] = {
    "title": _title,
    "url": _url,
    "lengths": lambda lengths: tuple(checked_lengths(lengths)),
    "pages": _pages,
    "logo": path_name,
    "colour": _colour,
    "home": _home,
    "css": path_name,
}
