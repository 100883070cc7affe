"""Results as HTML for a notebook. It takes its colours from the page, so it suits any theme."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from doublets.letters import Letters
from doublets.rules import new_letter
from doublets.text import cell, share

_TILE = "display:inline-block;min-width:1.8em;margin:1px;text-align:center;font:1em/1.8 monospace"


def tiles(words: Sequence[str], letters: Letters) -> str:
    """Return a ladder as rows of letter tiles, with a heavy edge on each new letter."""
    rows = []
    for before, word in zip((*words[:1], *words), words, strict=False):
        new = new_letter(before, word)
        edges = (
            "2px solid;font-weight:bold" if i == new else "2px solid #8884"
            for i in range(len(word))
        )
        faces = zip(edges, map(escape, letters.capitals(word)), strict=True)
        rows.append("".join(f'<span style="{_TILE};border:{e}">{c}</span>' for e, c in faces))
    return "".join(f"<div>{row}</div>" for row in rows)


def table(caption: str, rows: Iterable[Sequence[object]]) -> str:
    """Return a table of text and figures."""
    return _table(
        caption, ("".join(f"<td>{escape(cell(value))}</td>" for value in row) for row in rows)
    )


def histogram(caption: str, counts: Mapping[int, int] | Mapping[str, int]) -> str:
    """Return each count with its share and a bar."""
    total, most = sum(counts.values()), max(counts.values(), default=0) or 1
    rows = (
        f"<td>{escape(str(label))}</td><td>{count:,}</td><td>{escape(share(count, total))}</td><td>"
        f'<div style="height:.8em;width:{8 * count / most:.2f}em;background:#4a90c4"></div></td>'
        for label, count in counts.items()
    )
    return _table(caption, rows)


def _table(caption: str, rows: Iterable[str]) -> str:
    body = "".join(f"<tr>{row}</tr>" for row in rows)
    return (
        '<table style="display:inline-table;vertical-align:top;margin:0 2em 1em 0">'
        f'<caption style="caption-side:top"><b>{escape(caption)}</b></caption>{body}</table>'
    )
