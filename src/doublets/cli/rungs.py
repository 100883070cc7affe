"""A ladder in the terminal: a rung a line, with each change marked in letters as well as colour."""

import unicodedata
from collections.abc import Sequence

from doublets.cli.output import say, styled
from doublets.dictionary import Dictionary
from doublets.letters import capitals
from doublets.rules import changed_positions, rule_of


def say_ladder(dictionary: Dictionary, words: Sequence[str], *, define: bool = False) -> None:
    """Print a ladder, marking rare words and, if asked, defining each."""
    marks = ["", *map(change_mark, words, words[1:])]
    word_width, mark_width = max(map(_width, words)), max(map(_width, marks))
    digits = len(str(len(words) - 1))
    for move, (word, mark) in enumerate(zip(words, marks, strict=True)):
        remarks = [styled("(rare)", "yellow")] if is_rare(dictionary, word) else []
        if word not in dictionary:
            remarks.append(styled("(not listed)", "yellow"))
        if define:
            remarks.append(styled(dictionary.definition(word) or "(no definition)", dim=True))
        shown = highlighted(words[move - 1] if move else word, word)
        cells = (
            styled(f"{move or '':>{digits}}", dim=True),
            shown + " " * (word_width - _width(word)),
            styled(mark, "cyan") + " " * (mark_width - _width(mark)),
            " ".join(remarks),
        )
        say(("  " + "  ".join(cells)).rstrip())


def in_line(dictionary: Dictionary, words: Sequence[str]) -> str:
    """Return a ladder on one line, with a star on each rare word."""
    rungs = map(highlighted, [words[0], *words], words)
    stars = ("*" * is_rare(dictionary, word) for word in words)
    return " → ".join(rung + star for rung, star in zip(rungs, stars, strict=True))


def is_rare(dictionary: Dictionary, word: str) -> bool:
    """Say whether to mark a word as rare. One that is not listed has no rarity."""
    return word in dictionary and dictionary.ratings.is_rare(word)


def change_mark(before: str, after: str) -> str:
    """Return a move in brief.

    >>> [change_mark("cold", after) for after in ("cord", "scold", "old", "clod")]
    ['··R·', '+S', '−C', 'anagram']
    """
    rule = rule_of(before, after)
    if rule == "change":
        return "".join("·" if a == b else capitals(b) for a, b in zip(before, after, strict=True))
    if rule == "resize":
        sign, longer = ("+", after) if len(after) > len(before) else ("−", before)
        place = next(i for i in range(len(longer)) if before[i : i + 1] != after[i : i + 1])
        return sign + capitals(longer[place])
    return rule or "?"


def highlighted(before: str, word: str) -> str:
    """Return a word in capitals, with the letter that a change brought in coloured."""
    shown = capitals(word)
    if rule_of(before, word) != "change":
        return styled(shown)
    (i,) = changed_positions(before, word)
    return styled(shown[:i]) + styled(shown[i], "cyan", bold=True) + styled(shown[i + 1 :])


def _width(text: str) -> int:
    spacing = (c for c in text if unicodedata.category(c) not in ("Mn", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in spacing)
