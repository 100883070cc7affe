"""What lets a site be installed, and played with no network: a manifest and a service worker."""

import json
from collections.abc import Iterable
from urllib.parse import urlsplit

from doublets.messages.catalogue import Catalogue
from doublets.publish.site.assets import static_file
from doublets.publish.site.layout import FRONT
from doublets.publish.site.look import ICON_SIDES
from doublets.publish.site.themes import LIGHT
from doublets.site_settings import SiteSettings

WORKER = "worker.js"


def app_manifest(settings: SiteSettings, text: Catalogue, code: str) -> bytes:
    """Return the web app manifest. The icons are in the folder `code`."""
    icons = [
        {"src": f"{code}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": purpose}
        for size in ICON_SIDES
        for purpose in ("any", "maskable")
    ]
    manifest = {
        "name": settings.title,
        "description": text.say("about.daily"),
        "lang": text.language,
        "start_url": FRONT,
        "display": "standalone",
        "background_color": LIGHT.paper,
        "theme_color": LIGHT.paper,
        "icons": icons,
    }
    if settings.url:
        # A browser knows an installed site by this path, which earlier builds started at.
        manifest["id"] = urlsplit(settings.url).path
    return json.dumps(manifest, indent=1).encode()


def service_worker(stamp: str, stored: Iterable[str]) -> bytes:
    """Return the worker of the build whose pages bear `stamp`. It keeps the `stored` files."""
    build = json.dumps({"stamp": stamp, "files": sorted(stored)})
    return f"const BUILD = {build};\n".encode() + static_file(WORKER)
