"""The finding that draws the whole graph, with its hubs named and its longest ladder traced."""

from bisect import bisect_right
from collections.abc import Mapping
from heapq import nsmallest
from typing import NamedTuple

from doublets.kernels.plain.sea import Spot
from doublets.publish.maps import WordMap
from doublets.publish.maps.land import squared_length
from doublets.publish.maps.paths import dots_path, links_path
from doublets.publish.report.parts import Figure, Finding, Ground, Map, Place
from doublets.publish.report.prose import finding, paragraphs
from doublets.publish.report.study import Study

_DOT_SIZES = (1, 4, 12)  # the fewest links that a word has for each size of dot
_TOUCHING = 7  # the land round two dots as near as this runs together, so they need no line
_CANDIDATES = 600  # how many hubs are considered for a name on the map
_LONGEST_NAME = 12  # letters
_ASPECT = 0.75  # the map's height over its width

# Sizes, in pixels.
_ABOVE, _BELOW = -9, 17  # from a dot down to its name
_LETTER_WIDTH = 9
_GAP_ACROSS = 14  # between two names side by side
_GAP_DOWN = 30  # between the middles of two places, one above the other


class _Screen(NamedTuple):
    """A width of page. The names that a wide one adds are hidden on a narrow one."""

    hub_class: str  # in CSS
    map_pixels: int  # the map's least width
    most_names: int


_SCREENS = (_Screen("hub", 288, 6), _Screen("hub wide", 640, 14))


def whole_graph(study: Study) -> Finding:
    """Every word as a dot, on the mainland, on an island or at sea."""
    found = study.draw(study.graph)
    dot_of = {word: dot for word, dot in zip(study.graph, found.dot_of, strict=True) if dot >= 0}
    spots = {word: found.dots[dot] for word, dot in dot_of.items()}
    degrees = {dot: study.degree(word) for word, dot in dot_of.items()}
    places = _places(study, found, spots)
    hubs = [word for word, place in places.items() if place.kind != "end"]
    hubs.sort(key=study.degree, reverse=True)
    title, note = paragraphs("map_key", study=study, hubs=hubs)
    picture = Map(
        title=title,
        name=f"map-{study.graph.length or 0}",
        size=(found.width, found.height),
        mainland=_ground(found, range(found.mainland), degrees),
        islands=_ground(found, range(found.mainland, found.land), degrees),
        isolated=dots_path(found.dots[found.land :]),
        # In a summary, several of the ladder's words may share a dot.
        ladder=list(dict.fromkeys(spots[word] for word in study.farthest_ladder)),
        places=list(places.values()),
    )
    return finding("map", Figure([picture], [], note), figures=study.figures, map=found)


def _ground(found: WordMap, dots: range, degrees: Mapping[int, int]) -> Ground:
    """Return the paths that draw some of a map's dots, and the links between them."""
    spots = found.dots
    touching = min(_TOUCHING, found.width // 100)  # a small map is enlarged, and shows more lines
    lines = [
        (a, b)
        for a, b in found.links
        if a in dots and squared_length(spots[a], spots[b]) > touching**2
    ]
    by_size: list[list[Spot]] = [[] for _ in _DOT_SIZES]
    for dot in dots:
        size = bisect_right(_DOT_SIZES, degrees[dot]) - 1
        by_size[size].append(spots[dot])
    return Ground(links_path(spots, lines), list(map(dots_path, by_size)))


def _places(study: Study, found: WordMap, spots: Mapping[str, Spot]) -> dict[str, Place]:
    """Return the ladder's ends, then the best-linked words that leave each other's names room."""
    ladder = study.farthest_ladder
    # An end's name goes on the side away from the word that is a quarter of the way along.
    quarter = len(ladder) // 4
    onward_from_end = {ladder[0]: ladder[quarter], ladder[-1]: ladder[-1 - quarter]}

    def place_of(word: str, hub_class: str) -> Place:
        x, y = spots[word]
        kind = hub_class
        drop = _ABOVE
        if word in onward_from_end:
            kind = "end"
            _, onward_y = spots[onward_from_end[word]]
            if onward_y < y:
                drop = _BELOW
        return Place(
            100 * x / found.width, 100 * y / found.height, study.spelling(word), kind, drop
        )

    candidates = [
        word
        for word in (*onward_from_end, *_hubs(study, spots))
        if len(word) <= _LONGEST_NAME and not study.offence(word)
    ]
    named: dict[str, Place] = {}
    for screen in _SCREENS:
        for word in candidates:
            if len(named) >= screen.most_names:
                break
            place = place_of(word, screen.hub_class)
            if all(_are_clear(place, other, screen.map_pixels) for other in named.values()):
                named[word] = place
    return named


def _hubs(study: Study, spots: Mapping[str, Spot]) -> list[str]:
    """Return the words with at least three links and half as many as any word, the best first."""
    _, most_links = study.figures.hubs[0]
    least = max(3, most_links / 2)
    hubs = (word for word in spots if study.degree(word) >= least)
    return nsmallest(
        _CANDIDATES, hubs, key=lambda word: (-study.degree(word), study.example_rank(word))
    )


def _are_clear(a: Place, b: Place, map_pixels: int) -> bool:
    """Say whether two words and their names keep clear of each other, on a map of some width."""
    across = abs(a.x - b.x) * map_pixels / 100
    half_widths = _LETTER_WIDTH * (len(a.text) + len(b.text)) / 2
    # A place's middle is halfway from its dot to its name.
    down = abs((a.y - b.y) * _ASPECT * map_pixels / 100 + (a.drop - b.drop) / 2)
    return across > half_widths + _GAP_ACROSS or down > _GAP_DOWN
