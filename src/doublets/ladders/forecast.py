"""The least that the rest of a ladder can cost, from each word at each rung of an order.

It is worked back from the end as if words could be used again, which makes it quick, and never
too high. Such a walk can waste two moves by stepping to and fro. So a rung's forecast begins as
a copy of the one two rungs later, and only what has changed since is passed on. That soon is
nothing, and forty moves take little longer than twenty.
"""

from collections.abc import Mapping, Sequence

from doublets.ladders.order import Order

# For each leg, each word's cost. A word's leg is how many stops after the start have been reached.
Costs = Sequence[Mapping[int, int]]


class Forecast:
    """A word that is missing from a rung's costs is there on no ladder that fits the order."""

    def __init__(self, order: Order) -> None:
        self._order = order
        end, last = order.stops[-1], order.fixed
        self._none: Costs = [{} for _ in order.stops]
        arrived = [*self._none[1:], {end: 0}]
        self._beyond = self._unhurried(arrived) if order.moves is None else self._none
        changed = self._earlier(self._beyond, last, self._none)
        self._rungs = {last: _merged(changed, arrived) if order.allows(end, last) else changed}
        for rung in range(last - 1, 0, -1):
            if rung + 2 >= last or order.rungs.keys() & {rung, rung + 1, rung + 2}:
                self._rungs[rung] = changed = self._earlier(self._rungs[rung + 1], rung, self._none)
            else:
                changed = self._earlier(changed, rung, self._rungs[rung + 2])
                self._rungs[rung] = _merged(self._rungs[rung + 2], changed)

    def at(self, rung: int) -> Costs:
        """Return, for each word that a rung may be, the least cost of the rungs after it."""
        return self._beyond if rung > self._order.fixed else self._rungs[rung]

    def _unhurried(self, arrived: Costs) -> Costs:
        """Return the costs after the last fixed rung, where a ladder may take its time."""
        costs = changed = arrived
        while any(changed := self._earlier(changed, len(self._order.words) + 1, costs)):
            costs = _merged(costs, changed)
        return costs

    def _earlier(self, later: Costs, rung: int, known: Costs) -> Costs:
        """Return the costs that `later` offers to the rung before it, where they beat `known`."""
        order, found = self._order, []
        toll = order.toll if rung >= order.fixed else 0
        for leg, stop in enumerate(order.stops[1:]):
            offers = {word: cost for word, cost in later[leg].items() if word != order.stops[leg]}
            if stop in later[leg + 1]:
                offers[stop] = later[leg + 1][stop]
            prices = {word: cost + order.price(word) + toll for word, cost in offers.items()}
            best: dict[int, int] = {}
            for word in sorted(prices, key=prices.__getitem__, reverse=True):
                best.update(dict.fromkeys(order.near(word), prices[word]))
            old, other_stops = known[leg], {*order.stops} - {order.stops[leg]}
            better = (word for word, cost in best.items() if word not in old or cost < old[word])
            found.append(
                {w: best[w] for w in better if w not in other_stops and order.allows(w, rung)}
            )
        return [*found, {}]


def _merged(costs: Costs, changes: Costs) -> Costs:
    return [{**old, **new} if new else old for old, new in zip(costs, changes, strict=True)]
