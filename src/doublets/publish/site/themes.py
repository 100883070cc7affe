"""The light theme and the dark, as far as Python needs their colours."""

from typing import NamedTuple


class Theme(NamedTuple):
    """Some of theme.css. Of the grounds that text stands on, `wash` gives the least contrast."""

    paper: str
    wash: str
    strongest: str  # the colour that has most contrast with its grounds


LIGHT = Theme(paper="#fbf8f2", wash="#f1ece1", strongest="#000000")
DARK = Theme(paper="#15191c", wash="#242b31", strongest="#ffffff")
