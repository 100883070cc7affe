"""The least that the rest of a ladder can cost, from each word at each rung of an order.

The forecast is worked back from the end, as if words could be used again. That makes it quick,
and never too high.

If words can be used again, two moves can be wasted by stepping to and fro. So the costs at a rung
are much like those two rungs later. They begin as a copy of those, and only the costs that have
changed are passed on to the rung before. Soon none changes, and so forty moves take little longer
than twenty.
"""

from collections.abc import Mapping, Sequence

from doublets.ladders.numbered_order import NumberedOrder

# `costs[leg][word]` is the least cost of all the rungs after that word. The leg is how many stops
# after the start have been reached, so the last leg holds only the end.
Costs = Sequence[Mapping[int, int]]


class Forecast:
    """The costs at every rung. If a word is missing from a rung's, no ladder has it there."""

    def __init__(self, order: NumberedOrder) -> None:
        self._order = order
        self._nothing: Costs = [{} for _ in order.stops]
        end = order.stops[-1]
        last = order.last_fixed_rung
        arrived = [*self._nothing[:-1], {end: 0}]

        # Only a ladder whose moves are not set can go on after its last fixed rung.
        self._after_fixed = self._at_any_length(arrived) if order.moves is None else self._nothing
        changed = self._rung_before(self._after_fixed, last, self._nothing)
        self._at_rung = {last: _merged(changed, arrived) if order.allows(end, last) else changed}

        for rung in range(last - 1, 0, -1):
            is_near_a_set_rung = any(each in order.rungs for each in (rung, rung + 1, rung + 2))
            if is_near_a_set_rung or rung + 2 >= last:  # the costs two rungs later are no guide
                changed = self._rung_before(self._at_rung[rung + 1], rung, self._nothing)
                self._at_rung[rung] = changed
            else:
                two_later = self._at_rung[rung + 2]
                changed = self._rung_before(changed, rung, two_later)
                self._at_rung[rung] = _merged(two_later, changed)

    def at(self, rung: int) -> Costs:
        """Return, for each word that a rung may be, the least cost of the rungs after it."""
        return self._after_fixed if rung > self._order.last_fixed_rung else self._at_rung[rung]

    def _at_any_length(self, arrived: Costs) -> Costs:
        """Return the costs after the last fixed rung, where any number of moves may follow."""
        late_rung = len(self._order.words) + 1  # late enough for any word to stand there
        costs = arrived
        changed = arrived
        while any(changed):
            changed = self._rung_before(changed, late_rung, costs)
            costs = _merged(costs, changed)
        return costs

    def _rung_before(self, later: Costs, rung: int, known: Costs) -> Costs:
        """Return the costs at `rung` that follow from those one rung `later`, and beat `known`."""
        order = self._order
        found = []
        for leg, leg_start in enumerate(order.stops[:-1]):
            other_stops = set(order.stops) - {leg_start}
            old = known[leg]
            better = {}
            for word, cost in self._cheapest_moves(later, rung, leg).items():
                is_better = word not in old or cost < old[word]
                if is_better and word not in other_stops and order.allows(word, rung):
                    better[word] = cost
            found.append(better)
        return [*found, {}]  # no rung comes after the end

    def _cheapest_moves(self, later: Costs, rung: int, leg: int) -> dict[int, int]:
        """Return the least cost from each word of a leg that is one move from a word of `later`."""
        order = self._order
        leg_start = order.stops[leg]
        leg_end = order.stops[leg + 1]
        # A move stays within its leg, or reaches the stop that begins the next.
        targets = {word: cost for word, cost in later[leg].items() if word != leg_start}
        if leg_end in later[leg + 1]:
            targets[leg_end] = later[leg + 1][leg_end]
        move_cost = order.extra_move_cost if rung >= order.last_fixed_rung else 0
        totals = {word: cost + order.price(word) + move_cost for word, cost in targets.items()}

        # A group's cheapest target gives its other members their best move within it. That target
        # then waits for the second cheapest, and after that the group has no more to give.
        cheapest: dict[int, int] = {}
        waiting_in: dict[int, Sequence[int]] = {}
        for target in sorted(totals, key=totals.__getitem__):
            for group in order.groups_of(target):
                is_first = group not in waiting_in
                for word in order.members(group) if is_first else waiting_in[group]:
                    if word not in cheapest and word != target:
                        cheapest[word] = totals[target]
                waiting_in[group] = (target,) if is_first else ()
        return cheapest


def _merged(costs: Costs, changes: Costs) -> Costs:
    """Return `costs` with `changes` made. A leg that has none is shared, and not copied."""
    return [{**old, **new} if new else old for old, new in zip(costs, changes, strict=True)]
