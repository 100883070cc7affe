"""Results as HTML for a notebook. It takes its colours from the page, so it suits any theme."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from doublets.letters import Letters
from doublets.rules import new_letter
from doublets.text import cell, share

_TILE = "display:inline-block;min-width:1.8em;margin:1px;text-align:center;font:1em/1.8 monospace"
_LONGEST_BAR = 8  # em


def tiles(words: Sequence[str], letters: Letters) -> str:
    """Return a ladder as rows of letter tiles, with a heavy edge on each new letter."""
    rows = []
    for rung, word in enumerate(words):
        new = new_letter(words[rung - 1], word) if rung > 0 else None
        row = "".join(
            _tile(letter, is_new=position == new)
            for position, letter in enumerate(letters.capitals(word))
        )
        rows.append(f"<div>{row}</div>")
    return "".join(rows)


def table(caption: str, rows: Iterable[Sequence[object]]) -> str:
    """Return a table of text and figures."""
    return _table(caption, [[escape(cell(value)) for value in row] for row in rows])


def histogram(caption: str, counts: Mapping[int, int] | Mapping[str, int]) -> str:
    """Return each count with its share and a bar."""
    total = sum(counts.values())
    most = max(counts.values(), default=0)
    rows = []
    for label, count in counts.items():
        width = _LONGEST_BAR * count / most if most else 0
        bar = f'<div style="height:.8em;width:{width:.2f}em;background:#4a90c4"></div>'
        rows.append([escape(str(label)), f"{count:,}", escape(share(count, total)), bar])
    return _table(caption, rows)


def _tile(letter: str, *, is_new: bool) -> str:
    border = "2px solid;font-weight:bold" if is_new else "2px solid #8884"
    return f'<span style="{_TILE};border:{border}">{escape(letter)}</span>'


def _table(caption: str, rows: Iterable[Sequence[str]]) -> str:
    """Return a table whose cells are already HTML."""
    body = ""
    for row in rows:
        cells = "".join(f"<td>{html}</td>" for html in row)
        body += f"<tr>{cells}</tr>"
    return (
        '<table style="display:inline-table;vertical-align:top;margin:0 2em 1em 0">'
        f'<caption style="caption-side:top"><b>{escape(caption)}</b></caption>{body}</table>'
    )
