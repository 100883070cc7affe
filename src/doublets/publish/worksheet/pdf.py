"""Pages as a PDF, drawn with ReportLab."""

from collections.abc import Iterable
from io import BytesIO
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from doublets.publish.worksheet.fonts import BOLD, REGULAR, load_fonts
from doublets.publish.worksheet.marks import Box, Page, Text


def pdf_of(pages: Iterable[Page], title: str, language: str) -> bytes:
    """Return a PDF with its font embedded. The same pages give the same bytes."""
    load_fonts()
    file = BytesIO()
    # `invariant` leaves out the time, and the font named here keeps Helvetica out of the file.
    settings: dict[str, Any] = {"initialFontName": REGULAR, "lang": language}
    canvas = Canvas(file, invariant=True, **settings)
    canvas.setTitle(title)
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setCreator("Doublets")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        for mark in page.marks:
            y = page.height - mark.y  # in a PDF, y runs up the page
            if isinstance(mark, Box):
                _box(canvas, mark, y)
            elif mark.text:
                _text(canvas, mark, y)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _text(canvas: Canvas, text: Text, y: float) -> None:
    canvas.setFont(BOLD if text.bold else REGULAR, text.size)
    canvas.setFillGray(text.grey)
    if text.centred:
        canvas.drawCentredString(text.x, y, text.text)
    else:
        canvas.drawString(text.x, y, text.text)


def _box(canvas: Canvas, box: Box, y: float) -> None:
    canvas.setLineWidth(box.line)
    canvas.setStrokeGray(box.grey)
    canvas.setFillGray(box.fill)
    if not box.height:
        canvas.line(box.x, y, box.x + box.width, y)
    elif box.corner:
        canvas.roundRect(box.x, y - box.height, box.width, box.height, box.corner, fill=1)
    else:
        canvas.rect(box.x, y - box.height, box.width, box.height, fill=1)
