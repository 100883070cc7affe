"""Clustering and assortativity. Their sums are exact, so they are the same on every machine."""

from collections.abc import Sequence
from math import comb, fsum
from typing import NamedTuple

from doublets.analysis.figures import Network
from doublets.kernels import kernels


class _Word(NamedTuple):
    degree: int
    triangles: int  # the pairs of its neighbours that link
    neighbour_degrees: int  # the sum of its neighbours' degrees


def networks(groups: kernels.Groups, largest: Sequence[int]) -> tuple[Network, Network]:
    """Return the measures of a whole graph, and of the component that has the words `largest`."""
    words = list(
        map(
            _Word,
            kernels.degrees(groups),
            kernels.triangles(groups),
            kernels.neighbour_degrees(groups),
        )
    )
    return _network(words), _network([words[number] for number in largest])


def _network(words: Sequence[_Word]) -> Network:
    pairs = sum(comb(word.degree, 2) for word in words)
    linked_pairs = sum(word.triangles for word in words)
    shares = (word.triangles / comb(word.degree, 2) for word in words if word.triangles)
    return Network(
        transitivity=linked_pairs / pairs if pairs else 0.0,
        mean_clustering=fsum(shares) / len(words),
        assortativity=_assortativity(words),
    )


def _assortativity(words: Sequence[_Word]) -> float | None:
    """Return Pearson's r over the ends of the links. A word is at as many ends as its degree."""
    ends = sum(word.degree for word in words)
    total = sum(word.degree**2 for word in words)
    squares = sum(word.degree**3 for word in words)
    products = sum(word.degree * word.neighbour_degrees for word in words)
    variance = ends * squares - total**2
    covariance = ends * products - total**2
    return covariance / variance if variance else None
