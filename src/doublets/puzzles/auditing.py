"""What an editor should know of a pair.

>>> found = audit("cold", "warm")
>>> found.par, found.fair
(4, True)
"""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice

from doublets.dictionary import BundledDictionary, Dictionary
from doublets.graph import WordGraph
from doublets.ladders.reasons import why_no_ladder
from doublets.ladders.shortest import all_ladders, count_ladders, shortest_layers
from doublets.ladders.solving import distances
from doublets.letters import capitals
from doublets.puzzles.board import Board
from doublets.puzzles.difficulty import Grade, grade
from doublets.puzzles.revealing import Layers, onward_links, rungs_to_reveal
from doublets.puzzles.shortfall import why_unfit
from doublets.puzzles.words import PuzzleWords
from doublets.text import counted, listed

SHORTCUTS_SHOWN = 5


@dataclass(frozen=True)
class Reach:
    """The fewest moves in one list, and how many ladders have them."""

    name: str
    moves: int | None
    ladders: int


@dataclass(frozen=True)
class Audit:
    """A par ladder is a shortest one in accepted words. `reason` says why a pair is not fair.

    `solution` and `grade` are of the answer words, even where those miss par. Then `shortcuts`
    holds the best few par ladders, and `spoilers` every word on one that is not an answer.
    `passed_over` holds the blocked and sensitive rungs of the answer list's shortest ladders.
    `unavoidable` holds the rungs of every par ladder, and none does without a word as rare as
    `rarest`. `reveal` maps rungs, from 1, to the fewest words that leave one par ladder.
    """

    start: str
    end: str
    par: int | None
    fair: bool
    reason: str | None
    tiers: tuple[Reach, ...]
    solution: tuple[str, ...]
    grade: Grade | None
    passed_over: tuple[str, ...]
    shortcuts: tuple[tuple[str, ...], ...]
    spoilers: tuple[str, ...]
    unavoidable: tuple[str, ...]
    rarest: str | None
    reveal: Mapping[int, str]


def audit(start: str, end: str, words: PuzzleWords | None = None) -> Audit:
    """Return the audit of a pair, by default on the bundled dictionary."""
    words = words or PuzzleWords()
    board, start, end = words.pair(start, end)
    layers = shortest_layers(board.accepted, start, end)
    solution, fair = board.solution(start, end), board.is_fair(start, end)
    reached = len(solution) == len(layers)
    rungs = [word for layer in layers[1:-1] for word in layer]
    spoilers = () if reached else tuple(sorted(set(rungs) - board.answers.numbers.keys()))
    shortcuts = islice(all_ladders(board.accepted, start, end), SHORTCUTS_SHOWN if spoilers else 0)
    usable = board.answers if reached else board.accepted
    return Audit(
        start=start,
        end=end,
        par=len(layers) - 1 if layers else None,
        fair=fair,
        reason=None if fair else _reason(words, board, start, end),
        tiers=tuple(_reach(name, listing, start, end) for name, listing in _lists(words)),
        solution=solution,
        grade=grade(board, start, end) if solution else None,
        passed_over=_labelled_rungs(words, start, end),
        shortcuts=tuple(ladder.words for ladder in shortcuts),
        spoilers=spoilers,
        unavoidable=tuple(layer[0] for layer in layers[1:-1] if len(layer) == 1),
        rarest=_rarest(words, board.accepted, layers),
        reveal=rungs_to_reveal(board.accepted, layers, usable) if layers else {},
    )


def _lists(words: PuzzleWords) -> list[tuple[str, Dictionary]]:
    answers = words.answers
    lists = [("answers", answers)]
    if answers.tier and answers.spelling:
        common = BundledDictionary("common", answers.spelling, answers.house)
        lists = [(tier.tier or "", tier) for tier in (common, *common.larger_tiers())]
    return lists if words.accepted.tier else [*lists, ("accepted", words.accepted)]


def _reach(name: str, dictionary: Dictionary, start: str, end: str) -> Reach:
    graph = dictionary.graph_for(start)
    return Reach(name, distances(graph, [(start, end)])[0], count_ladders(graph, start, end))


def _labelled_rungs(words: PuzzleWords, start: str, end: str) -> tuple[str, ...]:
    layers = shortest_layers(words.answers.graph_for(start), start, end)
    rungs = (word for layer in layers[1:-1] for word in layer)
    return tuple(sorted(filter(words.answers.ratings.label, rungs)))


def _reason(words: PuzzleWords, board: Board, start: str, end: str) -> str:
    par = board.par(start, end)
    if par is None:
        return "There is no ladder. " + why_no_ladder(words.accepted, board.accepted, start, end)
    if label := board.label(start):
        return f"{capitals(start)} is {label}."
    if why := why_unfit(words, end, as_end=True):
        return f"{capitals(end)} {why}."
    listing = words.answers.graph_for(start)
    if distances(listing, [(start, end)]) == [par]:
        needed = filter(board.label, next(all_ladders(listing, start, end)))
        return f"Par needs a blocked or sensitive word, such as {listed(map(capitals, needed))}."
    moves = len(board.solution(start, end)) - 1
    reached = f"need {moves}" if moves > 0 else "have no ladder"
    return f"Accepted words do it in {counted(par, 'move')}, and answer words {reached}."


def _rarest(words: PuzzleWords, graph: WordGraph, layers: Layers) -> str | None:
    """Return the rarest rung of the par ladder whose rarest rung is plainest; None if unrated."""
    if len(layers) < 3:
        return None
    onward = onward_links(layers)
    worst = {layers[-1][0]: (0, "")}  # the rarest rung on the best way from each word
    for layer in reversed(layers[1:-1]):
        for word in layer:
            ahead = min(worst[other] for other in onward[word])
            worst[word] = max(ahead, (graph.ratings.rarity(word), word))
    _, rarest = min(worst[word] for word in layers[1])
    return rarest if words.answers.ratings.scale or rarest not in words.answers else None
