"""A site's look: the files and styles that come from a publisher's logo, colour and stylesheet."""

import re
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from doublets.errors import InputError
from doublets.files import Target, errors_naming, name_of, read_file
from doublets.messages.reasons import Reason
from doublets.publish.site.assets import minified_styles, static_file
from doublets.publish.site.themes import LIGHT
from doublets.site_settings import SiteSettings

if TYPE_CHECKING:  # pictures and colours are slow to import, and a plain site needs neither
    from doublets.publish.site.pictures import Logo

ICON_SIDES = (192, 512)
MAX_CSS_BYTES = 2**20
_OWN_TEAL = "#0d6470"  # the ground of static/icon.svg
_OTHER_SITE = re.compile(r"""(url\(|@import)\s*["']?(https?:)?//""", re.IGNORECASE)


@dataclass
class Look:
    """`files` go in the folder of code, and `styles` at the end of each of its stylesheets.

    `logo`, `icon` and `css` name some of the files, for templates/frame.html.
    """

    files: dict[str, bytes]
    link_picture: bytes
    styles: bytes = b""
    logo: str = "icon.svg"
    logo_size: tuple[int, int] = (28, 28)
    backed_in: str = ""
    icon: str = "icon.svg"
    css: str | None = None
    notes: list[Reason] = field(default_factory=list)


def site_look(settings: SiteSettings) -> Look:
    """Return the look that some settings ask for."""
    if settings.logo is not None:
        look = _with_logo(settings.logo)
    elif settings.colour is not None:
        look = _with_coloured_ladder(settings.colour)
    else:
        names = ["icon.svg", *(f"icon-{side}.png" for side in ICON_SIDES)]
        look = Look({name: static_file(name) for name in names}, static_file("link.png"))
    if settings.colour is not None:
        from doublets.publish.site.colours import colour_styles

        look.styles += colour_styles(settings.colour)
    if settings.home is not None:
        look.styles += _styles("home")
    if settings.css is not None:
        stylesheet = _read_stylesheet(settings.css)
        look.css = "own.css"
        look.files[look.css] = stylesheet.encode()
        if _OTHER_SITE.search(stylesheet):
            look.notes.append(Reason("site_css_elsewhere", name=name_of(settings.css)))
    return look


def _styles(name: str) -> bytes:
    return minified_styles(static_file(f"styles/{name}.css").decode())


def _with_logo(path: Target) -> Look:
    from doublets.publish.site import pictures
    from doublets.publish.site.logo import read_logo

    image, notes = read_logo(path)
    logo = pictures.grounded(image)
    masthead, size = pictures.masthead_picture(logo)
    files = {"logo.webp": masthead, "icon.png": pictures.tab_icon(logo), **_installed_icons(logo)}
    return Look(
        files,
        pictures.link_picture(logo),
        styles=_styles("logo") + f":root{{--logo-ground:{logo.ground}}}".encode(),
        logo="logo.webp",
        logo_size=size,
        backed_in=logo.backed_in,
        icon="icon.png",
        notes=notes,
    )


def _with_coloured_ladder(colour: str) -> Look:
    """Return the look of Doublets' own icon, on a ground of a colour's accent."""
    from doublets.publish.site import pictures
    from doublets.publish.site.colours import accent
    from doublets.publish.site.logo import drawn_svg

    ground = accent(colour, LIGHT)
    icon = static_file("icon.svg").decode().replace(_OWN_TEAL, ground)
    logo = pictures.Logo(drawn_svg(icon), ground)
    files = {"icon.svg": icon.encode(), **_installed_icons(logo)}
    return Look(files, pictures.link_picture(logo))


def _installed_icons(logo: "Logo") -> dict[str, bytes]:
    from doublets.publish.site.pictures import installed_icon

    return {f"icon-{side}.png": installed_icon(logo, side) for side in ICON_SIDES}


def _read_stylesheet(path: Target) -> str:
    """Return a stylesheet with the same line ends on every system."""
    content = read_file(path, MAX_CSS_BYTES)
    with errors_naming(path):
        try:
            return content.decode("utf-8-sig").replace("\r\n", "\n")
        except UnicodeError:
            raise InputError("site_css_not_utf8") from None
