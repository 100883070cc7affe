"""What a clued ladder must be, judged with none of the library's own code."""

import re
from itertools import combinations

from support import differing


def forms_of(word):
    """Return a word and its regular forms, some of which are not words."""
    if word.endswith("e"):
        return {word, word + "s", word + "d", word[:-1] + "ing"}
    return {word, word + "s", word + "ed", word + "ing", word + word[-1] + "ing"}


def has_one_order(solution):
    pairs = combinations(enumerate(solution), 2)
    return len(set(solution)) == 7 and all(
        (differing(word, later) == 1) == (second == first + 1)
        for (first, word), (second, later) in pairs
    )


def assert_sound(solution, clues, caption):
    assert has_one_order(solution), solution
    assert len(clues) == 5 and all(clues)
    said = set(re.findall("[a-z]+", " ".join([*clues, caption]).lower()))
    # THING, STRING and the like only look like forms.
    lookalikes = {"thing", "news", "bed", "red", "need", "seed", "feed", "shed", "sing", "ring"}
    told = {word for word in solution if said & (forms_of(word) - (lookalikes - {word}))}
    assert not told, (solution, clues, caption)
