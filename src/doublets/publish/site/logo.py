"""Reading a publisher's logo as pixels.

Only pixels are published, so no script, link or metadata in the file can reach a reader.
"""

import io
import json
import subprocess
import sys
import warnings
from importlib.resources import files
from xml.etree import ElementTree

from PIL import Image, ImageOps

from doublets.errors import InputError
from doublets.files import Target, errors_naming, name_of, read_file
from doublets.messages.reasons import Reason

MAX_BYTES = 20 * 2**20
MAX_PIXELS = 50_000_000
_SIDE = 1024  # the longer side of a logo as it is read, which is more than any use needs
_FONT = "DejaVu Sans"
# resvg runs in a process of its own, because a deeply nested drawing crashes it.
_DRAW = """
import json, sys, resvg_py
sys.stdout.buffer.write(resvg_py.svg_to_bytes(**json.load(sys.stdin)))
"""
_PATIENCE = 60  # seconds


def read_logo(path: Target) -> tuple[Image.Image, list[Reason]]:
    """Return an SVG, PNG or JPEG file as an RGBA image, with any notes on it."""
    content = read_file(path, MAX_BYTES)
    notes = []
    with errors_naming(path):
        if content.startswith((b"\x89PNG", b"\xff\xd8")):
            image = _photograph(content)
        else:
            drawing = _parsed_svg(content)
            image = drawn_svg(ElementTree.tostring(drawing, encoding="unicode"))
            if any("".join(text.itertext()).strip() for text in drawing.iterfind(".//{*}text")):
                notes.append(Reason("site_logo_text", name=name_of(path)))
        if image.getbbox() is None:
            raise InputError("site_logo_blank")
    return image, notes


def drawn_svg(source: str) -> Image.Image:
    """Return an SVG as an RGBA image. Text takes the bundled font, so every machine agrees."""
    arguments = {
        "svg_string": source,
        "width": _SIDE,
        "height": _SIDE,
        "dpi": 96,
        "skip_system_fonts": True,
        "font_dirs": [str(files("doublets.publish") / "worksheet" / "fonts")],
        "font_family": _FONT,
        "serif_family": _FONT,  # resvg draws any font that it lacks in this one
    }
    try:
        drawn = subprocess.run(
            [sys.executable, "-P", "-c", _DRAW],
            input=json.dumps(arguments).encode(),
            capture_output=True,
            check=True,
            timeout=_PATIENCE,
        )
    except subprocess.SubprocessError:
        raise InputError("site_logo_undrawn") from None
    return Image.open(io.BytesIO(drawn.stdout)).convert("RGBA")


def _parsed_svg(content: bytes) -> ElementTree.Element:
    """Return an SVG's elements, having refused one that draws another file: resvg would read it."""
    try:
        drawing = ElementTree.fromstring(content.lstrip())
    except (ElementTree.ParseError, ValueError, LookupError):
        raise InputError("site_logo_unknown") from None
    if _local(drawing.tag) != "svg":
        raise InputError("site_logo_unknown")
    for element in drawing.iter():
        if _local(element.tag) not in ("image", "feImage", "use"):
            continue
        for name, value in element.items():
            if _local(name) == "href":
                element.set(name, _inner_link(element, value.strip()))
    return drawing


def _inner_link(element: ElementTree.Element, link: str) -> str:
    """Return a link to embedded data, or to a part of the same drawing, and refuse any other."""
    is_embedded = link.startswith("data:image/") and "," in link
    is_own_part = link.startswith("#") and _local(element.tag) != "image" and "/" not in link
    if not is_embedded and not is_own_part:
        raise InputError("site_logo_linked", link=link[:80])
    return link


def _local(name: str) -> str:
    """Return an XML name without its namespace."""
    return name.rpartition("}")[2]


def _photograph(content: bytes) -> Image.Image:
    """Return a PNG or JPEG, the right way up."""
    too_large = InputError("site_logo_too_large", most=MAX_PIXELS)
    try:
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            image: Image.Image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG"])
        if image.width * image.height > MAX_PIXELS:
            raise too_large
        ImageOps.exif_transpose(image, in_place=True)
        if image.mode == "I;16":
            image = image.point(lambda grey: grey / 257)  # `convert` would clip it to white
        image = image.convert("RGBA")
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, SyntaxError, ValueError):
        raise InputError("site_logo_unknown") from None
    image.thumbnail((_SIDE, _SIDE))
    image.info.clear()
    return image
