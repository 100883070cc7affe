"""Draw the site's icons, and the picture that a shared link shows.

They have no words, so they suit every title and language. Run: python tools/draw_site_pictures.py
"""

from pathlib import Path

from PIL import Image, ImageDraw

FOLDER = Path(__file__).parents[1] / "src/doublets/publish/site/static"
TEAL, GOLD, GREEN = "#0d6470", "#f6c453", "#226b3a"
INK, PAPER, EDGE = "#1d2327", "#fbf8f2", "#b9b3a5"
FINER = 4  # each is drawn this much larger and then shrunk, which smooths its edges


def draw_ladder(pen: ImageDraw.ImageDraw, x: float, y: float, unit: float) -> None:
    """Draw the ladder of icon.svg, centred on a point."""
    bars = [(-6, 0.0, 6, 0.0, GOLD), *((-6, rung, 6, rung, "white") for rung in (-6, 6))]
    bars += [(rail, -10.5, rail, 10.5, "white") for rail in (-6, 6)]
    for left, top, right, bottom, colour in bars:
        near = x + (left - 1.3) * unit, y + (top - 1.3) * unit
        far = x + (right + 1.3) * unit, y + (bottom + 1.3) * unit
        pen.rounded_rectangle((near, far), int(1.3 * unit) - 1, colour)


def icon(size: int) -> Image.Image:
    """Return an icon that survives any mask: the ladder keeps within its middle circle."""
    image = Image.new("RGB", (size * FINER, size * FINER), TEAL)
    draw_ladder(ImageDraw.Draw(image), image.width / 2, image.height / 2, image.width / 38)
    return image


def preview() -> Image.Image:
    """Return the ladder beside the tiles of a game that is won in four moves."""
    image = Image.new("RGB", (1200 * FINER, 630 * FINER), PAPER)
    pen = ImageDraw.Draw(image)
    pen.rectangle((0, 0, 520 * FINER, image.height), TEAL)
    draw_ladder(pen, 260 * FINER, 315 * FINER, 17 * FINER)
    colours = {"s": INK, "c": GOLD, "m": GREEN, ".": "white"}
    for row, tiles in enumerate(["ssss", "..c.", ".cm.", "cmm.", "mmmm"]):
        for column, tile in enumerate(tiles):
            x, y = 652 + 106 * column, 54 + 106 * row
            box = [FINER * n for n in (x, y, x + 96, y + 96)]
            edge = EDGE if tile == "." else None
            pen.rounded_rectangle(box, 14 * FINER, colours[tile], edge, 3 * FINER)
    return image


if __name__ == "__main__":
    for name, picture in {"icon-192": icon(192), "icon-512": icon(512), "link": preview()}.items():
        picture.reduce(FINER).quantize(64).save(FOLDER / f"{name}.png", optimize=True)
