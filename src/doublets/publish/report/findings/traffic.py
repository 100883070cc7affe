"""The finding on the words that carry the most ladders, set against hubs and bridge words."""

from collections.abc import Sequence
from heapq import nlargest

from doublets.analysis.centrality import centralities
from doublets.errors import InputError
from doublets.graph import numbered
from doublets.publish.report.parts import Figure, Finding, Point, Scatter, Table
from doublets.publish.report.prose import finding, percent
from doublets.publish.report.study import Study

# The largest component whose carriers are found. The time grows as the square of its words.
MOST_WORDS = 20_000
_LISTED = 10

# A word's load is the percentage of the largest component's ladders that pass through it.
Loads = dict[str, float]


def carriers(study: Study, threads: int | None) -> Finding:
    """The words of the largest component with the greatest betweenness."""
    words = study.figures.largest.words
    if words > MOST_WORDS:
        return finding("carriers_skipped", words=words, limit=MOST_WORDS, cause=None)
    try:
        load = _loads(study, threads)
    except InputError as error:  # some pair has more ladders than floating point can count
        return finding("carriers_skipped", cause=error.reason)
    leading = [word for word in nlargest(_LISTED, load, key=load.__getitem__) if load[word]]
    if not leading:
        return finding("carriers", leading=leading)
    hubs = nlargest(_LISTED, load, key=study.degree)
    hubs.sort(key=load.__getitem__, reverse=True)
    # The text names one of the words that tie for first place, if any is fit to feature.
    first = study.example(word for word in leading if load[word] == load[leading[0]])
    hub = study.example(word for word in hubs if load[word] == load[hubs[0]])

    chart = Scatter(
        "Ladders through a hub (ring) or a carrier (dot)",
        "Links",
        rings=_points(study, load, hubs, hub),
        dots=_points(study, load, leading, first),
        unit="%",
    )
    tables = [
        _table(study, load, "The leading carriers", leading),
        _table(study, load, "The component’s hubs", hubs),
    ]
    has_bridge_word = any(map(study.cuts_off, leading + hubs))
    note = "An asterisk marks a bridge word." if has_bridge_word else ""
    return finding(
        "carriers",
        Figure([chart], tables, note),
        study=study,
        load=load,
        leading=leading,
        first=first,
        hubs=hubs,
        hub=hub,
        ahead=sum(other > load[hubs[0]] for other in load.values()),
    )


def _loads(study: Study, threads: int | None) -> Loads:
    """Return the load of each word of the largest component."""
    largest = study.figures.largest
    rows = centralities(study.graph, threads=threads)
    members = numbered(study.graph).components[0]
    return {rows[word].word: 100 * rows[word].betweenness / largest.pairs for word in members}


def _points(study: Study, load: Loads, words: Sequence[str], named: str | None) -> list[Point]:
    return [
        Point(study.degree(word), load[word], study.spelling(word) if word == named else "")
        for word in words
    ]


def _table(study: Study, load: Loads, caption: str, words: Sequence[str]) -> Table:
    rows = []
    for word in words:
        name = study.name(word)
        if study.cuts_off(word):
            name += "\N{NO-BREAK SPACE}*"
        rows.append((name, study.degree(word), percent(load[word])))
    return Table(caption, ("Word", "Links", "Ladders"), "lrr", rows)
