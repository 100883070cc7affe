"""A publisher's colour, as the accents of the light theme and the dark.

An accent keeps the colour's hue, and is made darker or lighter only as far as contrast needs.
"""

from coloraide import Color

from doublets.publish.site.themes import DARK, LIGHT, Theme

# Contrast ratios. WCAG AA asks 4.5 of text, and a button loses a little under the pointer.
_TEXT = 5
_GRAPHIC = 3
_STEPS = 100


def colour_styles(colour: str) -> bytes:
    """Return the CSS that gives both themes a colour's accents. `--brand` is the colour itself."""
    light = f":root{{--brand:{colour};{_variables(colour, LIGHT)}}}"
    dark = f":root{{{_variables(colour, DARK)}}}"
    return f"{light}@media screen and (prefers-color-scheme:dark){{{dark}}}".encode()


def accent(colour: str, theme: Theme) -> str:
    """Return the colour of links and buttons.

    >>> accent("#8a1538", LIGHT)
    '#8a1538'
    """
    return _with_contrast(Color(colour), theme, _TEXT)


def _variables(colour: str, theme: Theme) -> str:
    # The soft accent fills bars and draws lines. It is the faintest tint that still shows.
    tint = Color(colour).convert("oklch")
    tint["lightness"] = Color(theme.wash).get("oklch.lightness")
    tint["chroma"] *= 0.6
    soft = _with_contrast(tint, theme, _GRAPHIC)
    return f"--accent:{accent(colour, theme)};--accent-soft:{soft}"


def _with_contrast(colour: Color, theme: Theme, ratio: float) -> str:
    """Return the first shade, on the way to the theme's strongest, that has a contrast ratio."""
    shade = colour.convert("oklch")
    start = shade["lightness"]
    end = Color(theme.strongest).get("oklch.lightness")
    for step in range(_STEPS):
        shade["lightness"] = start + (end - start) * step / _STEPS
        written = shade.convert("srgb").to_string(hex=True)
        if Color(written).contrast(theme.wash) >= ratio:
            return written
    return theme.strongest
