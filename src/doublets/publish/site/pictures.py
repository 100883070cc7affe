"""What is made from a logo: the masthead's picture, the icons, and the picture for links."""

import io
import math
from typing import NamedTuple

from coloraide import Color
from PIL import Image, ImageChops, ImageFilter

from doublets.publish.site.assets import static_file
from doublets.publish.site.themes import DARK, LIGHT

MASTHEAD_BOX = (176, 32)  # in CSS pixels. The file has twice as many each way
_LINK_PANEL = (521, 630)  # the left of static/link.png, where the logo goes
_SAFE_CIRCLE = 0.8  # the share of an icon's width that no phone's mask cuts
_FAINT = 2  # a contrast ratio below which a colour is lost on its ground
_MOSTLY_SEEN = 0.1  # the share of its outline that a logo can lose and still be read


class Logo(NamedTuple):
    """An image with no empty margin, and a `ground` on which it shows well.

    `backed_in` is "light" or "dark" if it needs that ground behind it in that theme, or else "".
    """

    image: Image.Image
    ground: str
    backed_in: str = ""


def grounded(image: Image.Image) -> Logo:
    """Return a logo with its ground. An opaque picture's ground is the colour of its corner."""
    trimmed = image.crop(image.getbbox())
    outline = _outline(image)
    if not outline:
        corner = Image.new("RGB", (1, 1), "white")
        corner.paste(image, mask=image)
        return Logo(trimmed, f"#{corner.tobytes().hex()}")
    lost_in_light = _share_lost(outline, LIGHT.paper)
    lost_in_dark = _share_lost(outline, DARK.paper)
    if lost_in_light > max(lost_in_dark, _MOSTLY_SEEN):
        return Logo(trimmed, DARK.paper, "light")
    return Logo(trimmed, "#ffffff", "dark" if lost_in_dark > _MOSTLY_SEEN else "")


def _outline(image: Image.Image) -> list[Color]:
    """Return the colours of a small copy's pixels that are beside a transparent one."""
    small = image.copy()
    small.thumbnail((128, 128), Image.Resampling.BOX)
    solid = small.getchannel("A").point(lambda alpha: 255 if alpha > 64 else 0)
    edge = ImageChops.subtract(solid, solid.filter(ImageFilter.MinFilter(3)))
    pixels = small.convert("RGB").tobytes()
    return [
        Color(f"#{pixels[3 * at : 3 * at + 3].hex()}")
        for at, is_edge in enumerate(edge.tobytes())
        if is_edge
    ]


def _share_lost(outline: list[Color], ground: str) -> float:
    behind = Color(ground)
    return sum(colour.contrast(behind) < _FAINT for colour in outline) / len(outline)


def masthead_picture(logo: Logo) -> tuple[bytes, tuple[int, int]]:
    """Return a small WebP file, since every page loads it, and its size in CSS pixels."""
    width, height = _fitted_size(logo.image, MASTHEAD_BOX)
    image = logo.image.resize((2 * width, 2 * height), Image.Resampling.LANCZOS)
    file = io.BytesIO()
    image.save(file, "WEBP", quality=65, alpha_quality=30, method=6)
    return file.getvalue(), (width, height)


def tab_icon(logo: Logo) -> bytes:
    """Return the icon of a browser's tab, which the logo fills."""
    return _png(_on_ground(logo, (48, 48), (44, 44)))


def installed_icon(logo: Logo, side: int) -> bytes:
    """Return a square icon, with the logo's corners inside the circle that every phone shows."""
    scale = _SAFE_CIRCLE * side / math.hypot(*logo.image.size)
    box = (logo.image.width * scale, logo.image.height * scale)
    return _png(_on_ground(logo, (side, side), box))


def link_picture(logo: Logo) -> bytes:
    """Return the picture for a shared link: the logo beside a ladder of blank tiles."""
    picture = Image.open(io.BytesIO(static_file("link.png"))).convert("RGB")
    picture.paste(_on_ground(logo, _LINK_PANEL, (420, 420)))
    return _png(picture)


def _fitted_size(image: Image.Image, box: tuple[float, float]) -> tuple[int, int]:
    scale = min(box[0] / image.width, box[1] / image.height)
    return max(1, round(image.width * scale)), max(1, round(image.height * scale))


def _on_ground(logo: Logo, size: tuple[int, int], box: tuple[float, float]) -> Image.Image:
    """Return the logo's ground, with the logo as large as fits a `box` in the middle."""
    image = logo.image.resize(_fitted_size(logo.image, box), Image.Resampling.LANCZOS)
    picture = Image.new("RGB", size, logo.ground)
    picture.paste(image, ((size[0] - image.width) // 2, (size[1] - image.height) // 2), image)
    return picture


def _png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()
