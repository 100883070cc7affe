"""The finding that draws the whole graph, with its hubs named and its longest ladder traced."""

from collections.abc import Iterable, Mapping
from heapq import nsmallest

from doublets.publish.maps import WordMap, word_map
from doublets.publish.maps.land import Spot, squared_length
from doublets.publish.maps.paths import dots_path, links_path
from doublets.publish.report.parts import Figure, Finding, Ground, Map, Place
from doublets.publish.report.prose import finding, paragraphs
from doublets.publish.report.study import Study

_SIZES = (range(1, 4), range(4, 12), range(12, 1 << 32))  # the links for each size of dot
_TOUCHING = 7  # words as near as this are on one piece of land with no line between them
_CANDIDATES = 600
_LETTERS = 12  # the longest word that is named
_ABOVE, _BELOW = -9, 17
# On a phone and on a wider page: the map's least width in pixels, and the most words named.
_PAGES = {"hub": (288, 6), "hub wide": (640, 14)}


def whole_graph(study: Study) -> Finding:
    """Every word as a dot, on the mainland, on an island or at sea."""
    found = word_map(study.graph)
    dot_of = {word: dot for word, dot in zip(study.graph, found.dot_of, strict=True) if dot >= 0}
    spots = {word: found.dots[dot] for word, dot in dot_of.items()}
    links = {dot: study.degree(word) for word, dot in dot_of.items()}
    places = _places(study, found, spots)
    hubs = sorted((w for w in places if places[w].kind != "end"), key=study.degree, reverse=True)
    title, note = paragraphs("map_key", study=study, hubs=hubs)
    picture = Map(
        title=title,
        name=f"map-{study.graph.length or 0}",
        size=(found.width, found.height),
        mainland=_ground(found, range(found.mainland), links),
        islands=_ground(found, range(found.mainland, found.land), links),
        isolated=dots_path(found.dots[found.land :]),
        ladder=list(dict.fromkeys(spots[word] for word in study.farthest_ladder)),
        places=list(places.values()),
    )
    return finding("map", Figure([picture], [], note), figures=study.figures, map=found)


def _ground(found: WordMap, dots: range, links: Mapping[int, int]) -> Ground:
    spots, unseen = found.dots, min(_TOUCHING, found.width // 100)
    lines = [
        (a, b)
        for a, b in found.links
        if a in dots and squared_length(spots[a], spots[b]) > unseen**2
    ]
    sizes = [dots_path(spots[dot] for dot in dots if links[dot] in size) for size in _SIZES]
    return Ground(links_path(spots, lines), sizes)


def _places(study: Study, found: WordMap, spots: Mapping[str, Spot]) -> dict[str, Place]:
    """Return the ladder's ends, then the best-linked words that leave each other's names room."""
    ladder = study.farthest_ladder
    # An end's name goes on the side away from the ladder.
    onward = {ladder[0]: ladder[len(ladder) // 4], ladder[-1]: ladder[-1 - len(ladder) // 4]}
    least = max(3, study.figures.hubs[0][1] / 2)
    linked = (word for word in spots if study.degree(word) >= least)
    hubs = nsmallest(_CANDIDATES, linked, key=lambda w: (-study.degree(w), study.welcome(w)))
    fit = [word for word in (*onward, *hubs) if len(word) <= _LETTERS and not study.offence(word)]
    named: dict[str, Place] = {}
    for kind, (pixels, most) in _PAGES.items():
        for word in fit:
            x, y = spots[word]
            place = Place(
                x=100 * x / found.width,
                y=100 * y / found.height,
                text=study.spelling(word),
                kind="end" if word in onward else kind,
                drop=_BELOW if spots[onward.get(word, word)][1] < y else _ABOVE,
            )
            if len(named) < most and _is_clear(place, named.values(), pixels):
                named[word] = place
    return named


def _is_clear(place: Place, others: Iterable[Place], pixels: int) -> bool:
    """Say whether a word and its name would clear the others, on a map so many pixels wide."""
    return all(
        abs(place.x - other.x) * pixels / 100 > 4.5 * len(place.text + other.text) + 14
        or abs((place.y - other.y) * 0.75 * pixels / 100 + (place.drop - other.drop) / 2) > 30
        for other in others
    )
