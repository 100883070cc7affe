"""A page as SVG, whose text stays text, so that a designer can set it in the house's type."""

from html import escape

from doublets.publish.worksheet.marks import Box, Page, Text

_FONTS = "'DejaVu Sans', Verdana, sans-serif"  # Verdana has all but the same widths
_MM_IN_POINT = 25.4 / 72


def svg_of(page: Page, title: str, language: str) -> bytes:
    """Return an SVG file that has the page's size in millimetres."""
    width, height = (f"{_number(side * _MM_IN_POINT)}mm" for side in page[:2])
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {_number(page.width)} {_number(page.height)}" font-family="{_FONTS}" '
        f'xml:lang="{language}" xml:space="preserve">',
        f"<title>{escape(title)}</title>",
        *(_box(m) if isinstance(m, Box) else _text(m) for m in page.marks),
        "</svg>\n",
    ]
    return "\n".join(filter(None, lines)).encode()


def _text(text: Text) -> str:
    style = ' font-weight="bold"' * text.bold + ' text-anchor="middle"' * text.centred
    place = f'x="{_number(text.x)}" y="{_number(text.y)}" font-size="{_number(text.size)}"'
    return (
        text.text and f'<text {place} fill="{_grey(text.grey)}"{style}>{escape(text.text)}</text>'
    )


def _box(box: Box) -> str:
    x, y, width, height, corner = map(_number, (*box[:4], box.corner))
    stroke = f'stroke="{_grey(box.grey)}" stroke-width="{_number(box.line)}"'
    if not box.height:
        return f'<path d="M{x} {y}h{width}" {stroke}/>'
    shape = f'x="{x}" y="{y}" width="{width}" height="{height}" rx="{corner}"'
    return f'<rect {shape} fill="{_grey(box.fill)}" {stroke}/>'


def _number(value: float) -> str:
    return f"{value:.2f}".rstrip("0").rstrip(".")


def _grey(grey: float) -> str:
    return "#" + f"{round(255 * grey):02x}" * 3
