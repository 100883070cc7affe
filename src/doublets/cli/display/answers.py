"""What `solve` prints of one answer."""

from collections.abc import Iterable, Sequence

from doublets.cli.display.ladders import definition, in_line, say_ladder
from doublets.cli.display.output import say, styled
from doublets.cli.display.voice import shown
from doublets.dictionary import Dictionary
from doublets.ladders.answers import Answer
from doublets.text import counted, listed

Ladders = Iterable[Sequence[str]]


def say_answer(
    dictionary: Dictionary, found: Answer, ladders: Ladders | None, define: bool
) -> None:
    """Print a headline, and under it the ladder or else each of `ladders` as it comes."""
    route = f"{shown(found.start)} to {shown(found.end)}"
    route += f" via {listed(map(shown, found.via))}" if found.via else ""
    verdict = f"no ladder. {styled(found.message)}" if found.message else _summary(found)
    say(f"{styled(route, bold=True)}: {verdict}")
    if not found.ladder:
        return
    say()
    if ladders is None:
        say_ladder(dictionary, found.ladder, define=define)
    else:
        _say_all(dictionary, ladders, found.count or 0, define)


def _summary(found: Answer) -> str:
    if found.moves is None:
        return "none was found before the search ran out, but one may exist. Try a larger --budget."
    moves = counted(found.moves, "move")
    if not found.proven:
        best = "plainest" if found.familiar else "shortest"
        return f"{moves}, not proven {best}: the search ran out. A larger --budget may settle it."
    if found.familiar and found.shortest is not None:
        extra = found.moves - found.shortest
        return f"{moves} in the plainest words, {extra or 'no'} more than the shortest."
    if found.count is None and found.moves > (found.shortest or found.moves):
        return f"{moves}. The shortest such ladder takes {found.shortest}."
    if found.count is None:
        return f"{moves}."
    if found.count == 1:
        return f"{moves}, by the only shortest ladder."
    return f"{moves}. There are {found.count:,} shortest ladders."


def _say_all(dictionary: Dictionary, ladders: Ladders, count: int, define: bool) -> None:
    words: dict[str, None] = {}
    for ladder in ladders:
        say("  " + in_line(dictionary, ladder))
        words |= dict.fromkeys(ladder)
        count -= 1
    if count:
        say(f"  … and {count:,} more. Raise --limit to see them.")
    if dictionary.rare_words(words):
        say("\n  * a rare word")
    if define:
        say()
        for word in words:
            say(styled(f"  {shown(word)}  {definition(dictionary, word)}"))
