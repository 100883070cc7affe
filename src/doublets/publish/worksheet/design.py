"""Design: all that a user may choose of how a sheet looks."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple, Self

from doublets.arguments import check_flags, checked, checked_choice, checked_number, checked_text
from doublets.errors import InputError
from doublets.publish.worksheet.clues import check_clues


class Paper(NamedTuple):
    """A page's size, in points."""

    width: float
    height: float


PAPERS = {"a4": Paper(595.28, 841.89), "letter": Paper(612, 792)}
FORMS = ("puzzle", "classroom")
COLUMN_WIDTHS = range(30, 301)  # millimetres
USUAL_COLUMN = 85

MAX_TITLE = 80  # characters
_MAX_INSTRUCTIONS = 500  # characters
_MAX_INSTRUCTION_LINES = 10


@dataclass(frozen=True)
class Design:
    """How a sheet looks.

    `form`          "puzzle" prints a ladder's first and last words. "classroom" prints only the
                    first, and tells pupils each move. It is the default for guided ladders.
    `clues`         True by default in the classroom form. A mapping of word to clue also means
                    True, and its clues replace the built-in ones.
    `reveal`        How many letters of each missing word to print, but never all of them.
    `mark_changes`  Whether to shade the box of each new letter.
    `key`           Whether to print the answers. By default a PDF does and an SVG does not.
    `width`         The width of an SVG, in millimetres.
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

    def has_key(self, file_format: str) -> bool:
        """Say whether a "pdf" or an "svg" of this design prints the answers."""
        if self.key is None:
            return file_format == "pdf"
        return bool(self.key)

    def __post_init__(self) -> None:
        checked_choice(checked(self.paper, str).lower(), "paper", PAPERS)
        checked_number(self.reveal, "reveal", least=0)
        if self.form is not None:
            checked_choice(self.form, "form", FORMS)
        if isinstance(self.clues, Mapping):
            check_clues(self.clues)
        elif self.clues is not None:
            checked(self.clues, bool, "True, False or a mapping of word to clue")
        check_flags(mark_changes=self.mark_changes, lower_case=self.lower_case, key=self.key)
        if checked_number(self.width, "width") not in COLUMN_WIDTHS:
            raise InputError("column_width", least=COLUMN_WIDTHS[0], most=COLUMN_WIDTHS[-1])
        title = checked_text(self.title, "text")
        instructions = checked_text(self.instructions, "text")
        if (
            len(title) > MAX_TITLE
            or len(instructions) > _MAX_INSTRUCTIONS
            or len(instructions.splitlines()) > _MAX_INSTRUCTION_LINES
        ):
            raise InputError(
                "sheet_text_too_long",
                title=MAX_TITLE,
                instructions=_MAX_INSTRUCTIONS,
                lines=_MAX_INSTRUCTION_LINES,
            )
