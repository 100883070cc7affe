"""What `solve` prints of one answer."""

from collections.abc import Iterable, Sequence

from doublets.cli.display.ladders import definition, in_line, say_ladder
from doublets.cli.display.output import say, styled
from doublets.cli.display.voice import shown
from doublets.dictionary import Dictionary
from doublets.ladders.answers import Answer
from doublets.messages.reasons import Reason

Ladders = Iterable[Sequence[str]]


def say_answer(
    dictionary: Dictionary, found: Answer, ladders: Ladders | None, *, define: bool
) -> None:
    """Print a headline, and under it the ladder or else each of `ladders` as it comes."""
    code = "solve_ends_via" if found.via else "solve_ends"
    asked = Reason(code, start=found.start, end=found.end, via=found.via)
    say(f"{styled(asked, bold=True)}: {styled(_summary(found))}")
    if not found.ladder:
        return
    say()
    if ladders is None:
        say_ladder(dictionary, found.ladder, define=define)
    else:
        _say_all(dictionary, ladders, found.count or 0, define=define)


def _summary(found: Answer) -> Reason:
    """Return what the headline says after the two ends."""
    if found.message:
        return Reason("solve_no_ladder", why=found.message)
    if found.moves is None:
        return Reason("solve_ran_out")
    moves = found.moves
    if not found.proven:
        code = "solve_not_proven_plainest" if found.familiar else "solve_not_proven_shortest"
        return Reason(code, moves=moves)
    if found.familiar and found.shortest is not None:
        extra = moves - found.shortest
        code = "solve_plainest" if extra else "solve_plainest_and_shortest"
        return Reason(code, moves=moves, extra=extra)
    if found.count == 1:
        return Reason("solve_only_shortest", moves=moves)
    if found.count is not None:
        return Reason("solve_one_of_many", moves=moves, count=found.count)
    if found.shortest and moves > found.shortest:
        return Reason("solve_longer_than_needed", moves=moves, shortest=found.shortest)
    return Reason("solve_moves", moves=moves)


def _say_all(dictionary: Dictionary, ladders: Ladders, count: int, *, define: bool) -> None:
    """Print `ladders` a line each. If they are shortest ladders, there are `count` in all."""
    words: dict[str, None] = {}  # its keys are the words printed, each once and in order
    unprinted = count
    for ladder in ladders:
        say("  " + in_line(dictionary, ladder))
        words |= dict.fromkeys(ladder)
        unprinted -= 1
    if unprinted > 0:
        say("  " + styled(Reason("solve_more_ladders", count=unprinted)))
    if dictionary.rare_words(words):
        say("\n  " + styled(Reason("star_means_rare")))
    if define:
        say()
        for word in words:
            say(styled(f"  {shown(word)}  {definition(dictionary, word)}"))
