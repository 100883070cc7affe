"""Reading a sheet back, as a pupil would see it."""

import json
import tomllib
from io import BytesIO
from itertools import groupby
from pathlib import Path

from pypdf import PdfReader
from support import run

from doublets.publish.worksheet import _exercises
from doublets.publish.worksheet.cards import Sheet
from doublets.publish.worksheet.design import Design

WEEK = ["rain", "train", "paint", "snail", "chain", "day", "play", "stay"]
PASTES = tomllib.loads(Path(__file__).with_name("pastes.toml").read_text(encoding="utf-8"))["paste"]


def as_read(week):
    """Return a week's entries and clues in the form that pastes.toml has them."""
    return [f"{word}={clue}" if clue else word for word, clue in week]


def texts(pdf):
    """Return each page's text, on one line."""
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def sheet_of(ladders, words=None, **design):
    return Sheet(_exercises(ladders, words), Design(**design))


def boxed(page):
    """Return the letters printed in a laid-out page's boxes, a row at a time."""
    letters = [m for m in page.marks if getattr(m, "centred", False) and len(m.text) == 1]
    return ["".join(m.text for m in row) for _, row in groupby(letters, lambda m: m.y)]


def printed(folder, *options):
    """Return the command's JSON, its notes and the text of each page."""
    done = run("worksheet", "-o", folder / "sheet.pdf", "--json", *options)
    assert done.exit_code == 0, done.stderr
    return json.loads(done.stdout), done.stderr, texts((folder / "sheet.pdf").read_bytes())


def saved(folder, name, text, encoding="utf-8"):
    (folder / name).write_text(text, encoding=encoding)
    return folder / name
