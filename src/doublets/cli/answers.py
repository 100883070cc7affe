"""What `solve` prints for one pair of words."""

from collections.abc import Iterable, Sequence

from doublets.cli.output import say, say_json, styled
from doublets.cli.rungs import in_line, is_rare, say_ladder
from doublets.dictionary import Dictionary
from doublets.ladders.answers import Answer
from doublets.letters import capitals
from doublets.text import counted, listed

Ladders = Iterable[Sequence[str]]


def say_answer(
    dictionary: Dictionary, found: Answer, why: str | None, ladders: Ladders | None, define: bool
) -> None:
    """Print a headline, and under it the ladder or else each of `ladders` as it comes."""
    route = f"{capitals(found.start)} to {capitals(found.end)}"
    route += f" via {listed(map(capitals, found.via))}" if found.via else ""
    say(f"{styled(route, bold=True)}: {styled(f'no ladder. {why}' if why else _summary(found))}")
    if not found.ladder:
        return
    say()
    if ladders is None:
        say_ladder(dictionary, found.ladder, define=define)
    else:
        _say_all(dictionary, ladders, found.count or 0, define)


def say_answer_json(
    dictionary: Dictionary, found: Answer, why: str | None, ladders: Ladders | None, define: bool
) -> None:
    """Print the same as one document."""
    every = [found.ladder] if ladders is None else list(ladders)
    words = dict.fromkeys(word for ladder in every for word in ladder)
    document = {**vars(found), "message": why, "rare": [w for w in words if is_rare(dictionary, w)]}
    document |= {} if ladders is None else {"ladders": every}
    document |= {"definitions": {w: dictionary.definition(w) for w in words}} if define else {}
    say_json(document)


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
    if any(is_rare(dictionary, word) for word in words):
        say("\n  * a rare word")
    if define:
        say()
        for word in words:
            say(styled(f"  {capitals(word)}  {dictionary.definition(word) or '(no definition)'}"))
