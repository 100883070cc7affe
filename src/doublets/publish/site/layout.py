"""Which pages a site has: those that the publisher chose, and those that always come with them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from doublets.errors import InputError
from doublets.messages.reasons import Reason

FRONT = "index.html"


class Page(NamedTuple):
    """A page of the site.

    `template` names its template, and its module if it has one. `kind` names its stylesheet, and
    the catalogue's file of its texts.
    """

    file: str
    template: str
    kind: str = "game"

    @property
    def module(self) -> str:
        """The name of the page's module. A page with no scripts has no such file."""
        return f"pages/{self.template}.js"


# The pages of the menu, in order, by the names that a publisher gives them.
_MENU = {
    "daily": Page(FRONT, "daily"),
    "clued": Page("clued.html", "clued", "clued"),
    "practice": Page("practice.html", "practice"),
    "archive": Page("archive.html", "archive", "records"),
    "solver": Page("solver.html", "solver", "tools"),
    "explorer": Page("explorer.html", "explorer", "tools"),
    "guide": Page("guide.html", "guide", "tools"),
    "worksheets": Page("worksheets.html", "sheetmaker", "sheetmaker"),
    "report": Page("report.html", "report", "report"),
}
_EMBED = Page("embed.html", "embed", "embed")
_CLUED_ARCHIVE = Page("clued-archive.html", "clued-archive", "records")
_HISTORY = Page("history.html", "history", "records")
_CREDITS = Page("credits.html", "credits", "credits")
_NEED_DAYS = ("daily", "embed", "archive")


class Layout(NamedTuple):
    """A site's `pages`, and those of its `menu` with their `names`. `notes` say what it lacks."""

    names: Collection[str]
    menu: list[Page]
    pages: list[Page]
    notes: list[Reason]

    def with_credits(self) -> "Layout":
        """Return the layout with a page that credits the makers of the bundled words."""
        return self._replace(pages=[*self.pages, _CREDITS])


def site_layout(asked: Iterable[str] | None, *, has_daily: bool, has_clued: bool = False) -> Layout:
    """Return the pages that were `asked` for, or with None all, as far as the site can have them.

    With no daily puzzle, the first page of the menu is the front page too.
    """
    lacking = set() if has_daily else set(_NEED_DAYS)
    if not has_clued:
        lacking.add("clued")
    wanted = set(_MENU) if asked is None else {"daily", *asked}
    names = [name for name in _MENU if name in wanted and name not in lacking]
    if not names:
        raise InputError("site_no_pages")
    left_out = [name for name in asked or () if name in lacking]
    notes = [Reason("site_pages_left_out", pages=left_out)] if left_out else []

    menu = [_MENU[name] for name in names]
    pages = [*menu, _HISTORY]
    if "clued" in names and "archive" in wanted:
        pages.append(_CLUED_ARCHIVE)
    if has_daily:
        pages.append(_EMBED)
    else:
        pages.insert(0, menu[0]._replace(file=FRONT))
    return Layout(names, menu, pages, notes)
