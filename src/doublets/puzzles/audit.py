"""What an editor should know of a pair.

>>> found = audit("cold", "warm")
>>> found.par, found.fair
(4, True)
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any

from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.ladders.obstacles import why_no_ladder
from doublets.ladders.shortest import all_ladders, count_ladders, fewest_moves, shortest_layers
from doublets.messages.reasons import Reason
from doublets.puzzles.board import AnyWords, Board, PuzzleWords, puzzle_words
from doublets.puzzles.difficulty import Grade, grade
from doublets.puzzles.reveals import Layers, onward_links, rungs_to_reveal
from doublets.puzzles.shortfall import why_unfit
from doublets.results import Result

SHORTCUTS_SHOWN = 5


@dataclass(frozen=True)
class Reach(Result):
    """The fewest moves in one list, and how many ladders have them."""

    name: str
    moves: int | None
    ladders: int


@dataclass(frozen=True)
class Audit(Result):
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
    reason: Reason | None
    tiers: tuple[Reach, ...]
    solution: tuple[str, ...]
    grade: Grade | None
    passed_over: tuple[str, ...]
    shortcuts: tuple[tuple[str, ...], ...]
    spoilers: tuple[str, ...]
    unavoidable: tuple[str, ...]
    rarest: str | None
    reveal: Mapping[int, str]

    def to_dict(self) -> dict[str, Any]:
        reveal = [{"rung": rung, "word": word} for rung, word in self.reveal.items()]
        return super().to_dict() | {"reveal": reveal}


def audit(start: str, end: str, words: AnyWords = None, *, allow: Iterable[str] = ()) -> Audit:
    """Return the audit of a pair, by default on the bundled dictionary."""
    words = puzzle_words(words)
    board, start, end = words.pair(start, end, allow)
    listing = words.answers.graph_for(start, allow=board.rule.allow)
    layers = shortest_layers(board.accepted, start, end)
    solution, fair = board.solution(start, end), board.is_fair(start, end)
    reached = len(solution) == len(layers)
    rungs = [word for layer in layers[1:-1] for word in layer]
    spoilers = () if reached else tuple(sorted(board.outsiders.intersection(rungs)))
    shortcuts = islice(all_ladders(board.accepted, start, end), SHORTCUTS_SHOWN if spoilers else 0)
    usable = board.answers if reached else board.accepted
    return Audit(
        start=start,
        end=end,
        par=len(layers) - 1 if layers else None,
        fair=fair,
        reason=None if fair else _reason(words, board, listing, start, end),
        tiers=tuple(_reach(board, *named, start, end) for named in _lists(words).items()),
        solution=solution,
        grade=grade(board, start, end) if solution else None,
        passed_over=_labelled_rungs(listing, start, end),
        shortcuts=tuple(ladder.words for ladder in shortcuts),
        spoilers=spoilers,
        unavoidable=tuple(layer[0] for layer in layers[1:-1] if len(layer) == 1),
        rarest=_rarest(words, board.accepted, layers),
        reveal=rungs_to_reveal(board.accepted, layers, usable) if layers else {},
    )


def _lists(words: PuzzleWords) -> dict[str, Dictionary]:
    """Return the bundled tiers or else the answers, and the accepted words if they are others."""
    lists = dict(words.answers.tiers or {"answers": words.answers})
    return lists if words.accepted.tiers else lists | {"accepted": words.accepted}


def _reach(board: Board, name: str, dictionary: Dictionary, start: str, end: str) -> Reach:
    graph = dictionary.graph_for(start, allow=board.rule.allow)
    return Reach(name, fewest_moves(graph, start, end), count_ladders(graph, start, end))


def _labelled_rungs(listing: WordGraph, start: str, end: str) -> tuple[str, ...]:
    rungs = (word for layer in shortest_layers(listing, start, end)[1:-1] for word in layer)
    return tuple(sorted(filter(listing.ratings.label, rungs)))


def _reason(words: PuzzleWords, board: Board, listing: WordGraph, start: str, end: str) -> Reason:
    par, moves = board.par(start, end), board.everyday(start, end)
    if par is None:
        return Reason("no_ladder", why=why_no_ladder(words.accepted, board.accepted, start, end))
    for word in (start, end):
        if (word == end or board.label(word)) and (why := why_unfit(words, word, as_end=True)):
            return Reason("word_is", word=word, why=why)
    if fewest_moves(listing, start, end) == par:
        needed = filter(board.label, next(all_ladders(listing, start, end)))
        return Reason("par_needs_label", words=list(needed))
    return Reason("has_shortcut" if moves else "has_no_answer_ladder", par=par, moves=moves)


def _rarest(words: PuzzleWords, graph: WordGraph, layers: Layers) -> str | None:
    """Return the rarest rung of the par ladder whose rarest rung is plainest; None if unrated."""
    if len(layers) < 3:
        return None

    def rarity(word: str) -> tuple[bool, int, str]:
        is_outsider = word not in words.answers
        ratings = (words.accepted if is_outsider else words.answers).ratings
        return is_outsider, ratings.rarity(word), word

    onward = onward_links(graph, layers)
    worst = {layers[-1][0]: (False, 0, "")}  # the rarest rung on the best way from each word
    for layer in reversed(layers[1:-1]):
        for word in layer:
            ahead = min(worst[other] for other in onward[word])
            worst[word] = max(ahead, rarity(word))
    *_, rarest = min(worst[word] for word in layers[1])
    return rarest if words.answers.ratings.scale or rarest not in words.answers else None
