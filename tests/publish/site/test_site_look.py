"""A publisher's colour, logo and stylesheet. These need no browser."""

import base64
import io
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from PIL import Image, ImageDraw

import doublets.publish
from doublets.errors import InputError
from doublets.publish.site import logo
from doublets.publish.site.colours import colour_styles
from doublets.publish.site.look import site_look
from doublets.publish.site.themes import DARK, LIGHT
from doublets.site_settings import SiteSettings

THEME = (Path(doublets.publish.__file__).parent / "theme.css").read_text("utf-8")
DISC = '<circle cx="10" cy="10" r="9" fill="#00f"/>'


def themes(css):
    """Return the colours that CSS gives the light theme, and the dark."""
    light, dark = re.findall(r":root ?\{(.*?)\}", css, re.DOTALL)[:2]
    return [dict(re.findall(r"--([\w-]+): ?(#\w{6})", block)) for block in (light, dark)]


def contrast(*pair):
    """Return WCAG 2's contrast ratio."""

    def luminance(colour):
        channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.binary(min_size=3, max_size=3).map(bytes.hex))
@example("fff9c4")
@example("ffff00")
@example("000000")
@example("ffffff")
@example("808080")
@example("0000ff")
def test_any_colour_has_contrast_in_both_themes(colour):
    for ours, theirs in zip(
        themes(THEME), themes(colour_styles(f"#{colour}").decode()), strict=True
    ):
        for ground in ("paper", "surface", "wash", "on-accent"):
            assert contrast(theirs["accent"], ours[ground]) >= 4.5
            assert contrast(theirs["accent-soft"], ours[ground]) >= 3


def test_the_grounds_are_those_of_the_stylesheet():
    for theme, colours in zip((LIGHT, DARK), themes(THEME), strict=True):
        assert (theme.paper, theme.wash) == (colours["paper"], colours["wash"])


def svg(body, size='viewBox="0 0 20 20"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {size}>{body}</svg>"


def saved(image, form="PNG", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def embedded(kind, content):
    address = f"data:image/{kind};base64,{base64.b64encode(content).decode()}"
    return f'<image width="20" height="20" href="{address}"/>'


@pytest.fixture
def look_of(tmp_path):
    def made(content):
        path = tmp_path / "logo"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return site_look(SiteSettings(logo=path))

    return made


def middle(content):
    image = Image.open(io.BytesIO(content)).convert("RGB")
    return image.getpixel((image.width // 2, image.height // 2))


@pytest.mark.parametrize(
    ("mode", "size", "fill", "form", "shown"),
    [
        ("RGBA", (900, 3), "blue", "PNG", (0, 0, 255)),
        ("RGB", (3, 40), "blue", "JPEG", (0, 0, 255)),
        ("CMYK", (40, 40), (255, 255, 0, 0), "JPEG", (0, 0, 255)),
        ("P", (1, 1), "blue", "PNG", (0, 0, 255)),
        ("LA", (64, 16), (40, 255), "PNG", (40, 40, 40)),
        ("I;16", (16, 16), 40 * 257, "PNG", (40, 40, 40)),
    ],
)
def test_any_picture_gives_the_icons(look_of, mode, size, fill, form, shown):
    look = look_of(saved(Image.new(mode, size, fill), form))
    for side in (192, 512):
        assert Image.open(io.BytesIO(look.files[f"icon-{side}.png"])).size == (side, side)
    assert middle(look.files["icon-512.png"]) == pytest.approx(shown, abs=3)
    link = Image.open(io.BytesIO(look.link_picture))
    assert link.size == (1200, 630) and link.getpixel((260, 315)) == pytest.approx(shown, abs=3)


def test_a_photograph_is_turned_upright_and_loses_its_metadata(look_of):
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x013B: "A private name"})  # turn a quarter; the artist
    look = look_of(saved(Image.new("RGB", (20, 40), "blue"), "JPEG", exif=exif))
    assert look.logo_size == (64, 32)
    assert b"private" not in b"".join([*look.files.values(), look.link_picture])


@pytest.mark.parametrize(("ink", "theme"), [("black", "dark"), ("white", "light"), ("red", "")])
def test_a_logo_is_backed_in_the_theme_that_would_lose_it(look_of, ink, theme):
    image = Image.new("RGBA", (200, 200))
    ImageDraw.Draw(image).rectangle((20, 80, 179, 119), ink)
    look = look_of(saved(image))
    assert look.backed_in == theme and look.logo_size == (128, 32)


def test_scripts_and_links_in_an_svg_change_nothing(look_of):
    busy = f"""<script href="a.js">alert(1)</script><style>@import url(a.css);</style>
        <a href="elsewhere.html" onclick="alert(1)">{DISC}</a>"""
    assert look_of(svg(busy)) == look_of(svg(DISC)) == look_of(svg(DISC).encode("utf-16"))


@pytest.mark.parametrize(
    "body",
    [
        '<image width="20" height="20" href="{}"/>',
        '<image width="20" height="20" xlink:href="{}"/>',
        '<image width="20" height="20" href="data:image/../{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="9" height="9" filter="url(#f)"/>',
        '<use href="{}#part"/>',
    ],
)
def test_an_svg_that_draws_another_file_is_refused(look_of, tmp_path, body):
    Image.new("RGB", (9, 9), "red").save(tmp_path / "private.png")
    with pytest.raises(InputError, match="not inside it"):
        look_of(svg(DISC + body.format(tmp_path / "private.png")))


def test_an_embedded_picture_is_drawn_but_cannot_reach_a_file(look_of, tmp_path):
    red = saved(Image.new("RGB", (9, 9), "red"))
    assert middle(look_of(svg(DISC + embedded("png", red))).files["icon.png"]) == (255, 0, 0)
    (tmp_path / "private.png").write_bytes(red)
    inner = svg(f'<image width="20" height="20" href="{tmp_path}/private.png"/>')
    look = look_of(svg(DISC + embedded("svg+xml", inner.encode())))
    assert middle(look.files["icon.png"]) == (0, 0, 255)


def test_text_in_an_svg_is_drawn_with_a_note(look_of):
    look = look_of(svg('<text y="15" font-family="Unheard Of">A</text>'))
    assert "outlines" in look.notes[0]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "not a whole SVG"),
        (b"GIF89a", "not a whole SVG"),
        (b"<html><p>Not found</p></html>", "not a whole SVG"),
        (saved(Image.linear_gradient("L"))[:200], "not a whole SVG"),
        ('<!DOCTYPE svg [<!ENTITY e SYSTEM "logo">]>' + svg("<text>&e;</text>"), "not a whole SVG"),
        (svg("<g>" * 5000 + "</g>" * 5000), "logo"),
        (svg("<g>" * 800 + "</g>" * 800), "logo"),
        (svg(DISC, 'width="0" height="0"'), "cannot be drawn"),
        (svg(""), "empty"),
        (saved(Image.new("RGBA", (9, 9))), "empty"),
        (saved(Image.new("1", (400, 400))), "at most 100,000 pixels"),
    ],
    ids=range(11),
)
def test_a_file_that_is_no_logo_is_refused(look_of, monkeypatch, content, message):
    monkeypatch.setattr(logo, "MAX_PIXELS", 100_000)
    with pytest.raises(InputError, match=message):
        look_of(content)


def test_with_no_logo_the_ladder_takes_the_colour():
    look = site_look(SiteSettings(colour="8a1538"))
    assert b"#8a1538" in look.files["icon.svg"]
    assert Image.open(io.BytesIO(look.link_picture)).getpixel((0, 0)) == (0x8A, 0x15, 0x38)


def test_a_stylesheet_that_cannot_work_is_named(tmp_path):
    path = tmp_path / "own.css"
    path.write_text('@import url("https://example.org/fonts.css");')
    assert "another site" in site_look(SiteSettings(css=path)).notes[0]
    path.write_text(":root {}", encoding="utf-16")
    with pytest.raises(InputError, match="UTF-8"):
        site_look(SiteSettings(css=path))
