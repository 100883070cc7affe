"""A ladder in the terminal: a rung a line, with each move marked in letters as well as colour."""

from collections.abc import Sequence
from itertools import pairwise

from doublets.cli.display.output import say, styled
from doublets.cli.display.voice import VOICE, shown
from doublets.dictionary import Dictionary
from doublets.graph import WordGraph
from doublets.ladders.order import Order
from doublets.messages.reasons import Reason
from doublets.rules import ANY_MOVE, new_letter

_PLAIN_ORDER = Order()
_FIRST_COMBINING_MARK = "\u0300"  # every character before it is one column wide


def say_ladder(dictionary: Dictionary, words: Sequence[str], *, define: bool = False) -> None:
    """Print a ladder, marking rare words and, if asked, defining each."""
    if dictionary.by_sound:
        marks = _transcriptions(dictionary, words)
    else:
        marks = ["", *(move_mark(before, after) for before, after in pairwise(words))]
    rungs = _highlighted_rungs(dictionary, words)
    rare = dictionary.rare_words(words)
    number_width = len(str(len(words) - 1))
    word_width = max(_width(shown(word)) for word in words)
    mark_width = max(_width(mark) for mark in marks)
    for move, (word, rung, mark) in enumerate(zip(words, rungs, marks, strict=True)):
        remarks = []
        if word in rare:
            remarks.append(styled(Reason("remark_rare"), "yellow"))
        if word not in dictionary:
            remarks.append(styled(Reason("remark_not_listed"), "yellow"))
        if define:
            remarks.append(styled(definition(dictionary, word), dim=True))
        number = str(move) if move else ""
        cells = (
            styled(number.rjust(number_width), dim=True),
            rung + _padding(shown(word), word_width),
            styled(mark, "cyan") + _padding(mark, mark_width),
            " ".join(remarks),
        )
        say(("  " + "  ".join(cells)).rstrip())


def say_unveiled(
    dictionary: Dictionary, graph: WordGraph, words: Sequence[str], order: Order = _PLAIN_ORDER
) -> None:
    """If a ladder has a masked word, print the best one for the same order that has none."""
    if not any(VOICE.masks(word) for word in words):
        return
    from doublets.ladders.answers import unveiled_ladder

    other = unveiled_ladder(graph, words[0], words[-1], order)
    say()
    if other is None:
        say(styled(Reason("no_unveiled_ladder")))
        return
    say(styled(Reason("best_unveiled_ladder", moves=other.moves)))
    say()
    say_ladder(dictionary, other)


def in_line(dictionary: Dictionary, words: Sequence[str]) -> str:
    """Return a ladder on one line, with a star on each rare word."""
    rare = dictionary.rare_words(words)
    rungs = zip(words, _highlighted_rungs(dictionary, words), strict=True)
    return " → ".join(f"{rung}*" if word in rare else rung for word, rung in rungs)


def arrowed(words: Sequence[str]) -> str:
    """Return a ladder on one line, with no marks."""
    return " → ".join(map(shown, words))


def definition(dictionary: Dictionary, word: str) -> str:
    """Return what to print as a word's definition."""
    if VOICE.masks(word):
        return Reason("remark_veiled")
    return VOICE.text(dictionary.definition(word) or Reason("remark_no_definition"))


def move_mark(before: str, after: str) -> str:
    """Return a move in brief.

    >>> [move_mark("cold", after) for after in ("cord", "scold", "old", "clod")]
    ['··R·', '+S', '−C', 'anagram']
    """
    if VOICE.masks(after):
        return ""
    move = ANY_MOVE.move(before, after)
    if move is None:
        return "?"
    position = move.position
    if position is None:
        return "anagram"
    if move.kind == "add":
        return "+" + shown(after)[position]
    if move.kind == "remove":
        return "−" + shown(before)[position]
    letters_after = len(after) - position - 1
    return "·" * position + shown(after)[position] + "·" * letters_after


def transcription(sounds: Sequence[str]) -> str:
    """Return sounds between slashes, or nothing if there are none."""
    return f"/{' '.join(sounds)}/" if sounds else ""


def _transcriptions(dictionary: Dictionary, words: Sequence[str]) -> list[str]:
    """Return each word's sounds, with the one that its move brought in between brackets."""
    rule = dictionary.rule(ANY_MOVE.allow)
    found = []
    for before, word in zip([words[0], *words], words, strict=False):
        sounds = [] if VOICE.masks(word) else list(rule.units(word))
        move = rule.move(before, word)
        if sounds and move and move.new_position is not None:
            sounds[move.new_position] = f"[{sounds[move.new_position]}]"
        found.append(transcription(sounds))
    return found


def _highlighted_rungs(dictionary: Dictionary, words: Sequence[str]) -> list[str]:
    """Return the words in capitals, with the letter that each move brought in coloured."""
    if dictionary.by_sound:
        return [styled(shown(word)) for word in words]
    later = [_highlighted(before, word) for before, word in pairwise(words)]
    return [styled(shown(words[0])), *later]


def _highlighted(before: str, word: str) -> str:
    text = shown(word)
    new = new_letter(before, word)
    if new is None or VOICE.masks(word):
        return styled(text)
    return styled(text[:new]) + styled(text[new], "cyan", bold=True) + styled(text[new + 1 :])


def _padding(text: str, width: int) -> str:
    """Return the spaces that fill a column of `width` after `text`."""
    return " " * (width - _width(text))


def _width(text: str) -> int:
    """Return how many columns of the terminal a text takes."""
    # Rich is asked only where it must be, since importing it takes longer than solving a ladder.
    if all(character < _FIRST_COMBINING_MARK for character in text):
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
