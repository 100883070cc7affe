"""The site's scripts and styles, and the names of the folders that hold its files.

Everything but the pages lives in a folder that is named for its content. A page names its folders,
so a browser can never put one build's modules or words with another's.
"""

import hashlib
import posixpath
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib import metadata
from pathlib import Path

from rcssmin import cssmin
from rjsmin import jsmin

from doublets.publish.report import article_css
from doublets.publish.site.layout import Page

# Imports as they stand in a minified module: `import{a}from"./b.js"`, and `import("./b.js")`.
_IMPORT = re.compile(r'\b(?:from|import)"(\.\.?/[^"]+)"')
_LATER_IMPORT = re.compile(r'\bimport\("(\.\.?/[^"]+)"\)')
_STATIC = Path(__file__).parent / "static"
_SHARED_STYLES = (_STATIC.parents[1] / "theme.css", _STATIC / "styles" / "frame.css")
# For each kind of page, the further files in static/styles that make up its stylesheet.
_STYLES = {
    "game": ("parts", "figures", "game", "keyboard", "result"),
    "embed": ("parts", "figures", "game", "keyboard", "result", "embed"),
    "clued": ("parts", "figures", "game", "keyboard", "result", "clued"),
    "records": ("parts", "figures", "result", "archive"),
    "tools": ("parts", "figures", "diagrams", "map", "pages"),
    "sheetmaker": ("parts", "sheetmaker", "paper"),
    "phonics": ("parts", "sheetmaker", "paper", "phonics"),
    "credits": ("parts", "credits"),
    "report": (),
}

Files = Mapping[str, bytes]


def stamped(kind: str, files: Files) -> tuple[str, dict[str, bytes]]:
    """Return a folder name that changes whenever `files` do, and the files renamed into it."""
    digest = hashlib.sha256()
    for name in sorted(files):
        digest.update(f"{name}\0{len(files[name])}\0".encode() + files[name])
    folder = f"{kind}-{digest.hexdigest()[:10]}"
    return folder, {f"{folder}/{name}": content for name, content in files.items()}


def static_file(name: str) -> bytes:
    """Return one of the files that a site takes as they are."""
    return (_STATIC / name).read_bytes()


def code_files(pages: Iterable[Page], last_styles: bytes) -> dict[str, bytes]:
    """Return the minified modules and stylesheets that some pages need.

    Each stylesheet ends with the `last_styles`.
    """
    code: dict[str, bytes] = {}
    modules = all_modules()
    for page in pages:
        if page.module in modules:
            code |= {name: modules[name] for name in modules_for(page.module, modules, later=True)}
        code[f"{page.kind}.css"] = _stylesheet(page.kind) + last_styles
    return code


def all_modules() -> dict[str, bytes]:
    """Return every script, minified."""
    return {
        path.relative_to(_STATIC).as_posix(): minified_script(path.read_text(encoding="utf-8"))
        for path in _STATIC.rglob("*.js")
    }


def _stylesheet(kind: str) -> bytes:
    paths = [*_SHARED_STYLES, *(_STATIC / "styles" / f"{name}.css" for name in _STYLES[kind])]
    styles = minified_styles("".join(path.read_text(encoding="utf-8") for path in paths))
    if kind == "report":
        styles += article_css().encode()  # just as a report of its own has it
    return styles


def minified_script(source: str) -> bytes:
    """Return JavaScript without its comments and needless spaces.

    rjsmin takes two things for plain code: a template literal inside another, and a regular
    expression straight after `=>`. Give either a name first if it holds a space or `//`.
    """
    minified: str = jsmin(source)
    return minified.encode()


def minified_styles(source: str) -> bytes:
    """Return CSS without its comments and needless spaces.

    Inside `@container`, rcssmin drops the space in `.a :is(...)`. Write `.a *:is(...)` there.
    """
    minified: str = cssmin(source)
    return minified.encode()


def modules_for(entry: str, code: Files, *, later: bool = False) -> list[str]:
    """Return a module's name, and then the names of all the modules that it needs to start.

    With `later`, the list also has those that it may import as it runs.
    """
    found = [entry]
    for name in found:  # the list grows as it is read
        for relative in _imports(code[name], later=later):
            needed = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
            if needed not in found:
                found.append(needed)
    return found


@cache
def _imports(module: bytes, *, later: bool) -> list[str]:
    source = module.decode()
    return _IMPORT.findall(source) + (_LATER_IMPORT.findall(source) if later else [])


def notices() -> str | None:
    """Return the notices that must go with every copy of the bundled words and definitions."""
    checkout = Path(__file__).parents[4]
    if (checkout / "src" / "doublets").is_dir() and (checkout / "NOTICES.md").is_file():
        return (checkout / "NOTICES.md").read_text(encoding="utf-8")
    try:
        return metadata.distribution("doublets").read_text("licenses/NOTICES.md")
    except metadata.PackageNotFoundError:
        return None
