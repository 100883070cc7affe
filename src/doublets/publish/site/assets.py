"""The site's scripts and styles, and the folder names that keep caches honest.

Everything but the pages lives in a folder that is named for its content. A page names its folders,
so a browser can never put one build's modules or words with another's.
"""

import hashlib
import posixpath
import re
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path

from doublets.publish.report import article_css

_IMPORT = re.compile(r'^(?:import|\} from)[^"\n]*"(\.[^"]+)";$', re.MULTILINE)
_LATER_IMPORT = re.compile(r'import\("(\.[^"]+)"\)')
_STATIC = Path(__file__).parent / "static"
_STYLES = {
    "game": ("parts", "figures", "game", "keyboard", "result"),
    "records": ("parts", "figures", "result", "archive"),
    "tools": ("parts", "figures", "diagrams", "map", "pages"),
    "sheetmaker": ("parts", "sheetmaker", "paper"),
    "report": (),
}

Files = Mapping[str, bytes]


def stamped(kind: str, files: Files) -> tuple[str, dict[str, bytes]]:
    """Return a folder name that changes whenever `files` do, and the files within it."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    folder = f"{kind}-{digest.hexdigest()[:10]}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def static_file(name: str) -> bytes:
    """Return one of the files that a site takes as they are."""
    return (_STATIC / name).read_bytes()


def code_files() -> dict[str, bytes]:
    """Return the icons, the modules less their comments, and the styles joined."""
    files = {path.relative_to(_STATIC).as_posix(): path for path in _STATIC.rglob("*.*")}
    code = {name: path.read_bytes() for name, path in files.items() if name.startswith("icon")}
    for name in files.keys() - {"worker.js"}:
        if name.endswith(".js"):
            code[name] = _lean(files[name].read_text(encoding="utf-8"))
    shared = [_STATIC.parents[1] / "theme.css", files["styles/frame.css"]]
    for sheet, names in _STYLES.items():
        paths = (*shared, *(files[f"styles/{name}.css"] for name in names))
        code[f"{sheet}.css"] = _lean("".join(path.read_text(encoding="utf-8") for path in paths))
    code["report.css"] += _lean(article_css())
    return code


def modules_for(entry: str, code: Files, later: bool = False) -> list[str]:
    """Return a module and then all that it needs at once or, with `later`, at any time."""
    found = [entry]
    for name in found:
        source = code[name].decode()
        for relative in _IMPORT.findall(source) + _LATER_IMPORT.findall(source) * later:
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


def _lean(source: str) -> bytes:
    """Return a script or stylesheet without its comments and indents."""
    bare = re.sub(r"(?s:/\*[* ].*?\*/)| // .*|(?<=\n)// .*", "", source)
    return re.sub(r"\n\s+", "\n", bare).lstrip().encode()
