"""A page as SVG, whose text stays text, so that a designer can change its font."""

from html import escape

from doublets.publish.worksheet.marks import Box, Page, Text

_FONTS = "'DejaVu Sans', Verdana, sans-serif"  # Verdana's letters are nearly as wide
_MM_IN_POINT = 25.4 / 72


def svg_of(page: Page, title: str, language: str) -> bytes:
    """Return an SVG file that has the page's size in millimetres."""
    width_in_mm = _number(page.width * _MM_IN_POINT)
    height_in_mm = _number(page.height * _MM_IN_POINT)
    root = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width_in_mm}mm" '
        f'height="{height_in_mm}mm" viewBox="0 0 {_number(page.width)} {_number(page.height)}" '
        f'font-family="{_FONTS}" xml:lang="{language}" xml:space="preserve">'
    )
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', root, f"<title>{escape(title)}</title>"]
    for mark in page.marks:
        if isinstance(mark, Box):
            lines.append(_box(mark))
        elif mark.text:
            lines.append(_text(mark))
    lines.append("</svg>\n")
    return "\n".join(lines).encode()


def _text(text: Text) -> str:
    place = f'x="{_number(text.x)}" y="{_number(text.y)}"'
    style = f'font-size="{_number(text.size)}" fill="{_grey(text.grey)}"'
    if text.bold:
        style += ' font-weight="bold"'
    if text.centred:
        style += ' text-anchor="middle"'
    return f"<text {place} {style}>{escape(text.text)}</text>"


def _box(box: Box) -> str:
    x, y, width, height = map(_number, (box.x, box.y, box.width, box.height))
    stroke = f'stroke="{_grey(box.grey)}" stroke-width="{_number(box.line)}"'
    if not box.height:
        return f'<path d="M{x} {y}h{width}" {stroke}/>'
    shape = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{_number(box.corner)}"'
    return f'<rect {shape} fill="{_grey(box.fill)}" {stroke}/>'


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _grey(grey: float) -> str:
    level = f"{round(255 * grey):02x}"
    return f"#{level}{level}{level}"
