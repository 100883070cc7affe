"""Draw the site's icons, and the picture that a shared link shows.

They have no words, so they suit every title and language. Run: python tools/draw_site_pictures.py
"""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[1] / "src/doublets/publish/site/static"
TEAL = "#0d6470"
GOLD = "#f6c453"
GREEN = "#226b3a"
INK = "#1d2327"
PAPER = "#fbf8f2"
EDGE = "#b9b3a5"
FINER = 4  # a picture is drawn this many times too large and then shrunk, to smooth its edges

# The ladder's bars, as lines about its centre: left, top, right, bottom and colour.
BARS = [
    (-6, 0, 6, 0, GOLD),  # the middle rung
    (-6, -6, 6, -6, "white"),  # the top rung
    (-6, 6, 6, 6, "white"),  # the bottom rung
    (-6, -10.5, -6, 10.5, "white"),  # the left rail
    (6, -10.5, 6, 10.5, "white"),  # the right rail
]
HALF_BAR = 1.3  # half of a bar's thickness

# The game in the preview. A tile is of the start word (s), changed (c), matched (m) or plain (.).
GAME = ["ssss", "..c.", ".cm.", "cmm.", "mmmm"]
TILE_COLOURS = {"s": INK, "c": GOLD, "m": GREEN, ".": "white"}


def draw_ladder(pen: ImageDraw.ImageDraw, x: float, y: float, unit: float) -> None:
    """Draw the ladder of icon.svg, centred on a point."""
    for left, top, right, bottom, colour in BARS:
        top_left = (x + (left - HALF_BAR) * unit, y + (top - HALF_BAR) * unit)
        bottom_right = (x + (right + HALF_BAR) * unit, y + (bottom + HALF_BAR) * unit)
        radius = int(HALF_BAR * unit) - 1
        pen.rounded_rectangle((top_left, bottom_right), radius, colour)


def icon(size: int) -> Image.Image:
    """Return an icon. The ladder keeps to the middle, since a phone may crop it to a circle."""
    image = Image.new("RGB", (size * FINER, size * FINER), TEAL)
    draw_ladder(ImageDraw.Draw(image), image.width / 2, image.height / 2, image.width / 38)
    return image


def preview() -> Image.Image:
    """Return the ladder beside the tiles of a game that is won in four moves."""
    image = Image.new("RGB", (1200 * FINER, 630 * FINER), PAPER)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 520 * FINER, image.height), TEAL)
    draw_ladder(pen, 260 * FINER, 315 * FINER, 17 * FINER)
    for row, tiles in enumerate(GAME):
        for column, tile in enumerate(tiles):
            x, y = 652 + 106 * column, 54 + 106 * row
            box = [FINER * n for n in (x, y, x + 96, y + 96)]
            edge = EDGE if tile == "." else None
            pen.rounded_rectangle(box, 14 * FINER, TILE_COLOURS[tile], edge, 3 * FINER)
    return image


if __name__ == "__main__":
    for name, picture in {"icon-192": icon(192), "icon-512": icon(512), "link": preview()}.items():
        picture.reduce(FINER).quantize(64).save(FOLDER / f"{name}.png", optimize=True)
