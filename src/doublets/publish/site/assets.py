"""The site's scripts and styles, and the folder names that keep caches honest.

Everything but the pages lives in a folder that is named for its content. A page names its folders,
so a browser can never put one build's modules or words with another's.
"""

import hashlib
import posixpath
import re
from collections.abc import Iterator, Mapping
from importlib import metadata, resources
from importlib.resources.abc import Traversable
from pathlib import Path

from doublets.publish.report import article_css

_IMPORT = re.compile(r'^(?:import|\} from)[^"\n]*"(\.[^"]+)";$', re.MULTILINE)
_STYLES = {
    "game": ("parts", "figures", "game", "keyboard", "result", "archive"),
    "tools": ("parts", "figures", "diagrams", "pages"),
}

Files = Mapping[str, bytes]


def stamped(kind: str, files: Files) -> tuple[str, dict[str, bytes]]:
    """Return a folder name that changes whenever `files` do, and the files within it."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    folder = f"{kind}-{digest.hexdigest()[:10]}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def code_files() -> dict[str, bytes]:
    """Return the modules and the icon as they are, and the styles joined into one file a page."""
    texts = dict(_texts(resources.files(__package__) / "static"))
    theme = (resources.files("doublets.publish") / "theme.css").read_text(encoding="utf-8")
    frame = texts["styles/frame.css"]
    for sheet, names in _STYLES.items():
        texts[f"{sheet}.css"] = _joined(theme, frame, *(texts[f"styles/{n}.css"] for n in names))
    texts["report.css"] = _joined(theme, frame, article_css())
    return {name: text.encode() for name, text in texts.items() if not name.startswith("styles/")}


def modules_for(entry: str, code: Files) -> list[str]:
    """Return a module and then all that it needs, so that a page can ask for them at once."""
    found = [entry]
    for name in found:
        for relative in _IMPORT.findall(code[name].decode()):
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            found += [needed] * (needed not in found)
    return found


def notices() -> str | None:
    """Return the notices that must go with every copy of the bundled words and definitions."""
    checkout = Path(__file__).parents[4]
    if (checkout / "src" / "doublets").is_dir() and (checkout / "NOTICES.md").is_file():
        return (checkout / "NOTICES.md").read_text(encoding="utf-8")
    installed = metadata.distributions(name="doublets")
    return next((each.read_text("licenses/NOTICES.md") for each in installed), None)


def _joined(*stylesheets: str) -> str:
    return re.sub(r"\n\s+", "\n", re.sub(r"(?s)/\*.*?\*/", "", "\n".join(stylesheets))).lstrip()


def _texts(folder: Traversable, prefix: str = "") -> Iterator[tuple[str, str]]:
    for entry in folder.iterdir():
        if entry.is_dir():
            yield from _texts(entry, f"{prefix}{entry.name}/")
        elif entry.name.endswith((".js", ".css", ".svg")):
            yield prefix + entry.name, entry.read_text(encoding="utf-8")
