"""The audit of a pair: whether it is fair, how hard it is, and which words spoil it.

>>> found = audit("cold", "warm")
>>> found.par, found.fair
(4, True)
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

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
    """What an editor should know of a pair. A "par ladder" is a shortest one in accepted words.

    - `reason`: why the pair is not fair.
    - `tiers`: the fewest moves in each list.
    - `solution`, `grade`: the best ladder in answer words, even if it misses par, and its grade.
    - `passed_over`: the blocked and sensitive rungs of the answer list's shortest ladders.
    - `shortcuts`: the best few par ladders, if answer words miss par.
    - `spoilers`: the words of all such shortcuts that are not answer words.
    - `unavoidable`: the rungs that every par ladder has.
    - `rarest`: every par ladder needs this word, or one at least as rare.
    - `reveal`: the fewest words to give away so that one par ladder is left, by rung, from 1.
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
    # Unlike `board.answers`, this graph keeps the answer list's blocked and sensitive words.
    with_labelled = words.answers.graph_for(start, allow=board.rule.allow)
    layers = shortest_layers(board.accepted, start, end)
    solution = board.solution(start, end)
    fair = board.is_fair(start, end)
    answers_reach_par = len(solution) == len(layers)
    spoilers = () if answers_reach_par else _spoilers(board, layers)
    usable = board.answers if answers_reach_par else board.accepted
    return Audit(
        start=start,
        end=end,
        par=len(layers) - 1 if layers else None,
        fair=fair,
        reason=None if fair else _why_unfair(words, board, with_labelled, start, end),
        tiers=tuple(
            _reach(board, name, dictionary, start, end)
            for name, dictionary in _lists(words).items()
        ),
        solution=solution,
        grade=grade(board, start, end) if solution else None,
        passed_over=_labelled_rungs(with_labelled, start, end),
        shortcuts=_best_par_ladders(board, start, end) if spoilers else (),
        spoilers=spoilers,
        unavoidable=tuple(layer[0] for layer in layers[1:-1] if len(layer) == 1),
        rarest=_rarest(words, board.accepted, layers),
        reveal=rungs_to_reveal(board.accepted, layers, usable) if layers else {},
    )


def _lists(words: PuzzleWords) -> dict[str, Dictionary]:
    """Return the lists to count moves in: each bundled tier, and any list of the user's own."""
    lists = words.answers.vocabularies() if words.answers.tier else {"answers": words.answers}
    if words.accepted.tier is None:
        lists["accepted"] = words.accepted
    return lists


def _reach(board: Board, name: str, dictionary: Dictionary, start: str, end: str) -> Reach:
    graph = dictionary.graph_for(start, allow=board.rule.allow)
    return Reach(name, fewest_moves(graph, start, end), count_ladders(graph, start, end))


def _inner_words(layers: Layers) -> list[str]:
    """Return the words of the shortest ladders, but for the start and the end."""
    return [word for layer in layers[1:-1] for word in layer]


def _spoilers(board: Board, layers: Layers) -> tuple[str, ...]:
    return tuple(sorted(board.outsiders.intersection(_inner_words(layers))))


def _best_par_ladders(board: Board, start: str, end: str) -> tuple[tuple[str, ...], ...]:
    ladders = islice(all_ladders(board.accepted, start, end), SHORTCUTS_SHOWN)
    return tuple(ladder.words for ladder in ladders)


def _labelled_rungs(graph: WordGraph, start: str, end: str) -> tuple[str, ...]:
    rungs = _inner_words(shortest_layers(graph, start, end))
    return tuple(sorted(word for word in rungs if graph.ratings.label(word)))


def _why_unfair(
    words: PuzzleWords, board: Board, with_labelled: WordGraph, start: str, end: str
) -> Reason:
    par = board.par(start, end)
    if par is None:
        return Reason("no_ladder", why=why_no_ladder(words.accepted, board.accepted, start, end))

    # The start need not be an answer word, so only a label can count against it.
    suspects = [start, end] if board.label(start) else [end]
    for word in suspects:
        if why := why_unfit(words, word, as_end=True):
            return Reason("word_is", word=word, why=why)

    if fewest_moves(with_labelled, start, end) == par:
        best = next(all_ladders(with_labelled, start, end))
        return Reason("par_needs_label", words=[word for word in best if board.label(word)])
    moves = board.everyday(start, end)
    return Reason("has_shortcut" if moves else "has_no_answer_ladder", par=par, moves=moves)


class _Rarity(NamedTuple):
    """A word's place in order of rarity. Every answer word comes before every other word."""

    is_outsider: bool
    rarity: int
    word: str


def _rarity_of(words: PuzzleWords, word: str) -> _Rarity:
    is_outsider = word not in words.answers
    dictionary = words.accepted if is_outsider else words.answers
    return _Rarity(is_outsider, dictionary.ratings.rarity(word), word)


def _rarest(words: PuzzleWords, graph: WordGraph, layers: Layers) -> str | None:
    """Take the rarest rung of each par ladder, and return the most familiar of those words.

    Return None if there are no rungs between the ends, or if the list has no scores to judge by.
    """
    if len(layers) < 3:
        return None
    onward = onward_links(graph, layers)

    # For each word, the rarest rung on its best way to the end. Work back from the last rung.
    needed = {word: _rarity_of(words, word) for word in layers[-2]}
    for layer in reversed(layers[1:-2]):
        for word in layer:
            needed_later = min(needed[other] for other in onward[word])
            needed[word] = max(needed_later, _rarity_of(words, word))

    rarest = min(needed[word] for word in layers[1])
    if rarest.is_outsider or words.answers.ratings.scale:
        return rarest.word
    return None
