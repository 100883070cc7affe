"""The finding on the words that carry the most ladders, set against hubs and bridge words."""

from heapq import nlargest

from doublets.analysis.centrality import centralities
from doublets.errors import InputError
from doublets.graph import numbered
from doublets.publish.report.parts import Figure, Finding, Point, Scatter, Table
from doublets.publish.report.prose import finding, percent
from doublets.publish.report.study import Study

MOST_WORDS = 20_000  # in the largest component: the time grows as its square
_LISTED = 10


def carriers(study: Study, threads: int | None) -> Finding:
    """The words of the largest component with the greatest betweenness."""
    graph, largest = study.graph, study.figures.largest
    if largest.words > MOST_WORDS:
        return finding("carriers_skipped", words=largest.words, limit=MOST_WORDS, cause=None)
    try:
        found = centralities(graph, threads=threads)
    except InputError as error:  # some pair has more ladders than floating point can count
        return finding("carriers_skipped", cause=error.reason)
    rows = zip(found, numbered(graph).moves_from(largest.centre[0]), strict=True)
    load = {row.word: 100 * row.betweenness / largest.pairs for row, moves in rows if moves >= 0}
    leading = [word for word in nlargest(_LISTED, load, key=load.__getitem__) if load[word]]
    if not leading:
        return finding("carriers", leading=leading)
    hubs = sorted(nlargest(_LISTED, load, key=study.degree), key=load.__getitem__, reverse=True)
    first, hub = (
        study.example(w for w in kind if load[w] == load[kind[0]]) for kind in (leading, hubs)
    )

    def points(words: list[str], named: str | None) -> list[Point]:
        return [Point(study.degree(w), load[w], study.spelling(w) * (w == named)) for w in words]

    def table(caption: str, words: list[str]) -> Table:
        names = (study.name(word) + "\u00a0*" * bool(study.cuts_off(word)) for word in words)
        rows = [(n, study.degree(w), percent(load[w])) for n, w in zip(names, words, strict=True)]
        return Table(caption, ("Word", "Links", "Ladders"), "lrr", rows)

    title = "Ladders through a hub (ring) or a carrier (dot)"
    figure = Figure(
        [Scatter(title, "Links", points(hubs, hub), points(leading, first), "%")],
        [table("The leading carriers", leading), table("The component’s hubs", hubs)],
        "An asterisk marks a bridge word." if any(map(study.cuts_off, leading + hubs)) else "",
    )
    return finding(
        "carriers",
        figure,
        study=study,
        load=load,
        leading=leading,
        first=first,
        hubs=hubs,
        hub=hub,
        ahead=sum(part > load[hubs[0]] for part in load.values()),
    )
