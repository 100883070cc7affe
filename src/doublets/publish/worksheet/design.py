"""Design: all that a user may choose of how a sheet looks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from doublets.arguments import check_flags, checked, checked_choice, checked_number, checked_text
from doublets.errors import InputError


class Paper(NamedTuple):
    """A page's size, in points."""

    width: float
    height: float


PAPERS = {"a4": Paper(595.28, 841.89), "letter": Paper(612, 792)}
FORMS = ("puzzle", "classroom")
COLUMN_WIDTHS, USUAL_COLUMN = range(30, 301), 85  # millimetres

_MAX_TITLE, _MAX_INSTRUCTIONS, _MAX_LINES = 80, 500, 10


@dataclass(frozen=True)
class Design:
    """The `puzzle` form prints a ladder's first and last words. The `classroom` form prints only
    the first, and tells pupils each move.

    `form` is `classroom` by default for guided ladders. `clues` is True by default in that form,
    and a mapping of word to clue puts the teacher's own first. Each missing word may have `reveal`
    of its letters printed (never all), and with `mark_changes` the box of its new letter shaded.
    A PDF has a `key` by default, and an SVG has none. `width` is an SVG's, in millimetres.
    """

    paper: str = "a4"
    title: str | None = None
    instructions: str | None = None
    form: str | None = None
    clues: bool | Mapping[str, str] | None = field(default=None, hash=False)
    reveal: int = 0
    mark_changes: bool = False
    lower_case: bool = False
    key: bool | None = None
    width: int = USUAL_COLUMN

    @classmethod
    def of(cls, keywords: Mapping[str, Any]) -> Self:
        """Return the design for a caller's keywords, having refused any that is unknown."""
        for name in keywords:
            checked_choice(name, "keyword", [each.name for each in fields(cls)])
        return cls(**keywords)

    def __post_init__(self) -> None:
        checked_choice(checked(self.paper, str).lower(), "paper", PAPERS)
        checked_number(self.reveal, "reveal", least=0)
        if self.form is not None:
            checked_choice(self.form, "form", FORMS)
        if not isinstance(self.clues, Mapping | None):
            checked(self.clues, bool, "True, False or a mapping of word to clue")
        check_flags(mark_changes=self.mark_changes, lower_case=self.lower_case, key=self.key)
        if checked_number(self.width, "width") not in COLUMN_WIDTHS:
            raise InputError("column_width", least=COLUMN_WIDTHS[0], most=COLUMN_WIDTHS[-1])
        title, told = (checked_text(text, "text") for text in (self.title, self.instructions))
        is_long = len(told) > _MAX_INSTRUCTIONS or len(told.splitlines()) > _MAX_LINES
        if is_long or len(title) > _MAX_TITLE:
            limits = {"title": _MAX_TITLE, "instructions": _MAX_INSTRUCTIONS, "lines": _MAX_LINES}
            raise InputError("sheet_text_too_long", **limits)
