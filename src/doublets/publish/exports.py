"""A graph for other programs: GraphML of its words and links, or CSV with a row a word.

Both are written as they are made, so memory grows with the words and not with the links.
"""

import codecs
import csv
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from typing import BinaryIO, NamedTuple

from doublets.analysis.centrality import Centrality, centralities
from doublets.analysis.profiles import WordFigures, word_figures
from doublets.arguments import check_flags, checked_items
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.files import Target, extension_of, path_name, replacing
from doublets.graph import WordGraph, numbered
from doublets.kernels import kernels
from doublets.rules import ANY_MOVE
from doublets.text import printable, spreadsheet_text

EXTENSIONS = (".graphml", ".csv")

_CENTRALITY_COLUMNS = {"betweenness": "double", "closeness": "double", "clustering": "double"}

Cells = dict[str, object]  # a word's figures by column, without those that it lacks
Words = Iterable[tuple[str, Cells]]


class Exported(NamedTuple):
    """How much of a graph a file describes."""

    file: str
    words: int
    links: int

    def to_dict(self) -> dict[str, object]:
        """Return the result as plain data: what `export --json` prints."""
        return self._asdict()


def write_export(
    graphs: WordGraph | Iterable[WordGraph],
    path: Target,
    *,
    centrality: bool = False,
    rows: Callable[[WordGraph], Iterable[WordFigures]] = word_figures,
    central_rows: Callable[[WordGraph], Iterable[Centrality]] = centralities,
) -> Exported:
    """Write one graph, or one for each of several lengths, in the format that `path` ends with.

    `centrality` adds the columns of `centralities`. `rows` and `central_rows` measure each graph.
    """
    check_flags(centrality=centrality)
    write = _write_csv if extension_of(path, EXTENSIONS) == ".csv" else _write_graphml
    # A dictionary is put in a list too, so that the error names it and not its first word.
    given = [graphs] if isinstance(graphs, WordGraph | Dictionary) else graphs
    graphs = checked_items(given, WordGraph, "graph")
    _check_fit_together(graphs)
    columns = _columns(graphs)
    if centrality:
        columns |= _CENTRALITY_COLUMNS

    def words() -> Iterator[tuple[str, Cells]]:
        for graph in graphs:
            if centrality:
                for central, row in zip(central_rows(graph), rows(graph), strict=True):
                    yield row.word, _cells(graph, row) | _central_cells(central)
            else:
                for row in rows(graph):
                    yield row.word, _cells(graph, row)

    with replacing(path) as file:
        write(file, graphs, columns, words())
    return Exported(path_name(path), sum(map(len, graphs)), sum(map(_link_count, graphs)))


def _check_fit_together(graphs: Sequence[WordGraph]) -> None:
    """Refuse graphs that cannot share a file, in which a word is a node's id or a row's key."""
    if len({graph.rule.by_sound for graph in graphs}) > 1:
        raise InputError("export_mixes_sounds")
    seen: set[str] = set()
    for graph in graphs:
        if shared := seen.intersection(graph.words):
            raise InputError("export_shares_words", word=min(shared))
        seen.update(graph.words)


def _link_count(graph: WordGraph) -> int:
    return sum(kernels.degrees(numbered(graph).groups)) // 2


def _columns(graphs: Sequence[WordGraph]) -> dict[str, str]:
    """Return each column after the word, with its type in GraphML."""
    longest = max((len(key) for graph in graphs for key in numbered(graph).keys), default=0)
    by_sound = any(graph.rule.by_sound for graph in graphs)
    return {
        **({"sounds": "string"} if by_sound else {}),
        "length": "int",
        "familiarity": "double",
        "degree": "int",
        **{f"degree_{position + 1}": "int" for position in range(longest)},
        "component": "int",
        "component_words": "int",
        "eccentricity": "int",
        "mean_distance": "double",
        "bridge_word": "boolean",
        "cuts_off": "int",
    }


def _cells(graph: WordGraph, row: WordFigures) -> Cells:
    units = graph.rule.units(row.word)
    score = graph.ratings.own_score(row.word)
    mean = row.mean_distance
    cells = {
        "sounds": " ".join(units) if graph.rule.by_sound else None,
        "length": len(units),
        "familiarity": None if score is None else repr(score).removesuffix(".0"),
        "degree": row.degree,
        **{f"degree_{n}": links for n, links in enumerate(row.degree_by_position, 1)},
        "component": row.component,
        "component_words": row.component_words,
        "eccentricity": row.eccentricity,
        "mean_distance": None if mean is None else round(mean, 6),
        "bridge_word": "true" if row.cuts_off else "false",
        "cuts_off": row.cuts_off,
    }
    return {name: cell for name, cell in cells.items() if cell is not None}


def _central_cells(row: Centrality) -> Cells:
    cells: Cells = {"betweenness": row.betweenness}
    if row.closeness is not None:
        cells["closeness"] = round(row.closeness, 6)
    cells["clustering"] = round(row.clustering, 6)
    return cells


def _write_csv(
    file: BinaryIO, graphs: Sequence[WordGraph], columns: dict[str, str], words: Words
) -> None:
    # Excel garbles letters beyond ASCII unless the file opens with this mark.
    if not all(map(_is_ascii, graphs)):
        file.write(codecs.BOM_UTF8)
    text = codecs.getwriter("utf-8")(file)
    sheet = csv.DictWriter(text, ["word", *columns], lineterminator="\n")
    sheet.writeheader()
    for word, cells in words:
        # R reads a column as logical only if it is in capitals.
        bridge_word = "TRUE" if cells["cuts_off"] else "FALSE"
        if "sounds" in cells:
            cells["sounds"] = spreadsheet_text(str(cells["sounds"]))
        sheet.writerow({"word": spreadsheet_text(word), **cells, "bridge_word": bridge_word})


def _is_ascii(graph: WordGraph) -> bool:
    if graph.rule.by_sound and not all("".join(graph.rule.units(w)).isascii() for w in graph):
        return False
    return numbered(graph).alphabet.isascii()


def _write_graphml(
    file: BinaryIO, graphs: Sequence[WordGraph], columns: dict[str, str], words: Words
) -> None:
    file.writelines(part.encode() for part in _graphml(graphs, columns, words))


def _graphml(graphs: Sequence[WordGraph], columns: dict[str, str], words: Words) -> Iterator[str]:
    yield '<?xml version="1.0" encoding="UTF-8"?>\n'
    yield '<graphml xmlns="http://graphml.graphdrawing.org/xmlns">\n'
    keys = {
        "node": {"label": "string", **columns},
        "edge": {"rule": "string", "position": "int"},
    }
    for owner, kinds in keys.items():
        for name, kind in kinds.items():
            yield f'<key id="{name}" for="{owner}" attr.name="{name}" attr.type="{kind}"/>\n'
    yield '<graph id="words" edgedefault="undirected">\n'
    for word, cells in words:
        label = _as_xml(word)
        if "sounds" in cells:
            cells["sounds"] = _as_xml(str(cells["sounds"]))
        yield f'<node id="{label}">{_data({"label": label, **cells})}</node>\n'
    for graph in graphs:
        yield from _edges(graph)
    yield "</graph>\n</graphml>\n"


def _edges(graph: WordGraph) -> Iterator[str]:
    """Yield each word's links to later words, a group at a time."""
    groups = numbered(graph).groups
    keys = numbered(graph).keys
    ids = list(map(_as_xml, graph.words))
    for number, key in enumerate(keys):
        opening = f'<edge source="{ids[number]}" target="'
        for later in _later_members(groups, number):
            # All the links of one group make the same kind of move, at the same position.
            data = _data(_move(key, keys[later[0]]))
            yield "".join(f'{opening}{ids[other]}">{data}</edge>\n' for other in later)


def _later_members(groups: kernels.Groups, word: int) -> list[list[int]]:
    """Return the words that come after `word` in each of its groups that has any, in order."""
    found = []
    for group in groups.of(word):
        members = sorted(groups.members(group))
        later = members[bisect_right(members, word) :]
        if later:
            found.append(later)
    return sorted(found)


def _move(before: str, after: str) -> dict[str, object]:
    move = ANY_MOVE.move(before, after)
    assert move is not None
    if move.kind == "change" and move.position is not None:
        return {"rule": move.rule, "position": move.position + 1}
    return {"rule": move.rule}


def _data(cells: dict[str, object]) -> str:
    return "".join(f'<data key="{name}">{cell}</data>' for name, cell in cells.items())


def _as_xml(word: str) -> str:
    return escape(printable(word))
