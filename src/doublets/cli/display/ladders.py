"""A ladder in the terminal: a rung a line, with each move marked in letters as well as colour."""

from collections.abc import Sequence
from typing import Any

from doublets.cli.display.output import say, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.rules import ANY_MOVE, new_letter
from doublets.text import counted


def say_ladder(dictionary: Dictionary, words: Sequence[str], *, define: bool = False) -> None:
    """Print a ladder, marking rare words and, if asked, defining each."""
    marks, rare = ["", *map(move_mark, words, words[1:])], dictionary.rare_words(words)
    word_width = max(_width(shown(word)) for word in words)
    mark_width, digits = max(map(_width, marks)), len(str(len(words) - 1))
    for move, (word, mark) in enumerate(zip(words, marks, strict=True)):
        remarks = [styled("(rare)", "yellow")] if word in rare else []
        if word not in dictionary:
            remarks.append(styled("(not listed)", "yellow"))
        if define:
            remarks.append(styled(definition(dictionary, word), dim=True))
        cells = (
            styled(f"{move or '':>{digits}}", dim=True),
            _highlighted(words[max(0, move - 1)], word) + " " * (word_width - _width(shown(word))),
            styled(mark, "cyan") + " " * (mark_width - _width(mark)),
            " ".join(remarks),
        )
        say(("  " + "  ".join(cells)).rstrip())


def say_unveiled(
    dictionary: Dictionary, graph: WordGraph, words: Sequence[str], **order: Any
) -> None:
    """If a ladder has a masked word, print the best one that has none."""
    if not any(map(VOICE.masks, words)):
        return
    from doublets.ladders.answers import unveiled_ladder

    if other := unveiled_ladder(graph, words[0], words[-1], **order):
        say(f"\nThe best ladder without a veiled word takes {counted(other.moves, 'move')}:\n")
        say_ladder(dictionary, other)
    else:
        say("\nNo ladder without a veiled word was found.")


def in_line(dictionary: Dictionary, words: Sequence[str]) -> str:
    """Return a ladder on one line, with a star on each rare word."""
    rungs, rare = map(_highlighted, [words[0], *words], words), dictionary.rare_words(words)
    return " → ".join(rung + "*" * (w in rare) for rung, w in zip(rungs, words, strict=True))


def arrowed(words: Sequence[str]) -> str:
    """Return a ladder on one line, with no marks."""
    return " → ".join(map(shown, words))


def definition(dictionary: Dictionary, word: str) -> str:
    """Return what to print as a word's definition."""
    if VOICE.masks(word):
        return "(veiled)"
    return VOICE.text(dictionary.definition(word) or "(no definition)")


def move_mark(before: str, after: str) -> str:
    """Return a move in brief.

    >>> [move_mark("cold", after) for after in ("cord", "scold", "old", "clod")]
    ['··R·', '+S', '−C', 'anagram']
    """
    match ANY_MOVE.move(before, after):
        case _ if VOICE.masks(after):
            return ""
        case "change", int(i):
            return "·" * i + shown(after)[i] + "·" * (len(after) - i - 1)
        case "add", int(i):
            return "+" + shown(after)[i]
        case "remove", int(i):
            return "−" + shown(before)[i]
        case move:
            return "anagram" if move else "?"


def _highlighted(before: str, word: str) -> str:
    """Return a word in capitals, with the letter that its move brought in coloured."""
    text, i = shown(word), new_letter(before, word)
    if i is None or VOICE.masks(word):
        return styled(text)
    return styled(text[:i]) + styled(text[i], "cyan", bold=True) + styled(text[i + 1 :])


def _width(text: str) -> int:
    if max(text, default="") < "\u0300":  # Rich takes longer to import than a ladder to solve
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
