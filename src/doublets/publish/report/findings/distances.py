"""Findings on the distances within the largest component, which has at least two words."""

from collections import Counter
from collections.abc import Mapping
from math import comb

from doublets.publish.report.parts import Bars, Columns, Example, Figure, Finding, Table
from doublets.publish.report.phrases import agreeing, share_table, shares, sole_leader
from doublets.publish.report.study import Study
from doublets.text import counted, share

_ROWS = 60  # a longer histogram is shown in ranges
_PAIRS_LISTED = 20
_CENTRE_LISTED = 30
_DETOURS = {"0": "None", "1": "1 extra move", "2": "2 extra moves", "3+": "3 or more"}


def histogram(study: Study) -> Finding:
    """How far apart the pairs are."""
    largest = study.figures.largest
    median = largest.median_distance or 0
    within = sum(count for moves, count in largest.distance_counts.items() if moves <= median)
    text = (
        f"Over the {counted(largest.pairs, 'connected pair')} of the largest component, the mean "
        f"distance is {largest.mean_distance:,.2f} moves and the median is {median:,}. A ladder "
        f"no longer than the median joins {share(within, largest.pairs)} of the pairs."
    )
    if others := comb(study.figures.words, 2) - largest.pairs:
        text += (
            f" These figures leave out the graph’s {counted(others, 'other pair')}. "
            "Counting a pair with no ladder as zero moves would make the mean too low."
        )
    counts, label = _in_ranges(largest.distance_counts), _range_of(median, largest.diameter)
    chart = Columns("Share of pairs", "Moves apart", shares(counts), "%", label, "median")
    table = share_table("Pairs by distance", ("Moves", "Pairs"), counts)
    headline = f"The typical pair is {counted(median, 'move')} apart"
    return Finding("Distances", headline, [text, Figure([chart], [table])])


def detours(study: Study) -> Finding:
    """How many pairs need more moves than they have differing letters."""
    largest = study.figures.largest
    counts = largest.detour_counts or {}
    direct, pairs = counts["0"], largest.pairs
    headline = f"{share(pairs - direct, pairs)} of pairs need a detour"
    text = (
        "A pair needs one move for each position in which its words differ, and any more are a "
        f"detour. In the largest component, {agreeing(direct, 'pair takes', 'pairs take')} the "
        f"direct route, and {agreeing(counts['3+'], 'pair goes', 'pairs go')} three or more moves "
        "out of the way."
    )
    named = {_DETOURS[detour]: count for detour, count in counts.items()}
    figure = Figure(
        [Bars("Share of pairs, by detour", shares(named), sole_leader(named))],
        [share_table("Pairs by detour", ("Detour", "Pairs"), named)],
    )
    return Finding(
        "Detours", headline if direct < pairs else "No pair needs a detour", [text, figure]
    )


def diameter(study: Study) -> Finding:
    """The farthest pairs, and a ladder between one of them."""
    largest, longest = study.figures.largest, study.figures.longest
    words, moves = study.farthest_ladder(), counted(largest.diameter, "move")
    start, end = study.name(words[0]), study.name(words[-1])
    headline = f"From {start} to {end} takes {moves}"
    if study.offence(words[0]) or study.offence(words[-1]):
        headline = f"Crossing the largest component takes {moves}"
    count = largest.diameter_pair_count
    text = (
        f"That is the diameter: no two words in the largest component are farther apart, and "
        f"{agreeing(count, 'pair is', 'pairs are')} exactly that far."
    )
    if longest.pair and longest.moves > largest.diameter:
        fit = not any(map(study.offence, longest.pair))
        pair = " and ".join(map(study.name, longest.pair)) if fit else "two words"
        text += f" An island stretches farther still: {pair} are {longest.moves:,} moves apart."
    rows = [tuple(map(study.name, pair)) for pair in largest.diameter_pairs[:_PAIRS_LISTED]]
    which = "Every pair" if len(rows) == count else f"The first {len(rows)} of the {count:,} pairs"
    table = Table(f"{which} {moves} apart", ("From", "To"), "ll", rows)
    example = Example(f"A shortest ladder from {start} to {end}", study.rungs(words), [table])
    return Finding("Diameter", headline, [text, example])


def centre(study: Study) -> Finding:
    """The words nearest to all others, and the bound that they give."""
    largest = study.figures.largest
    word, radius = min(largest.centre, key=study.welcome), largest.radius
    name = "a central word" if study.offence(word) else study.name(word)
    headline = f"The whole of the largest component is within {counted(radius, 'move')} of {name}"
    verdict = "exactly that" if largest.diameter == 2 * radius else f"{largest.diameter:,}"
    others = agreeing(len(largest.centre) - 1, "other word matches", "other words match")
    text = (
        f"That is the radius: no word of the component does better, and {others} it. Such words "
        "are the centre. Any two words of the component can meet there, so no shortest ladder in "
        f"it can take more than {radius:,} + {radius:,} = {2 * radius:,} moves. "
        f"The longest takes {verdict}."
    )
    rings = _in_ranges(Counter(moves for moves in study.graph.moves_from(word) if moves > 0))
    figure = Figure(
        [
            Columns(
                "Share of the component’s other words", "Moves from the centre", shares(rings), "%"
            )
        ],
        [share_table(f"Words by distance from {name}", ("Moves", "Words"), rings)],
        f"The centre: {study.names(largest.centre, _CENTRE_LISTED)}.",
    )
    return Finding("Centre", headline, [text, figure])


def _in_ranges(counts: Mapping[int, int]) -> dict[str, int]:
    """Return counts by distance in order, merged into ranges if there are too many to show."""
    merged, farthest = Counter[str](), max(counts)
    for moves in sorted(counts):
        merged[_range_of(moves, farthest)] += counts[moves]
    return merged


def _range_of(moves: int, farthest: int) -> str:
    width = 1 if farthest <= _ROWS else 5 * -(-farthest // 100)
    first = moves - (moves - 1) % width
    last = min(first + width - 1, farthest)
    return f"{first:,}–{last:,}" if last > first else f"{first:,}"
