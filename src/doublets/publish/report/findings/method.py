"""The last section: what was measured, how to measure it again, and what it leaves out."""

from collections.abc import Sequence

from doublets.dictionary import Dictionary
from doublets.publish.report.parts import Command, Finding, Terms
from doublets.publish.report.phrases import lengths_named, moves_allowed
from doublets.text import counted, printable

_DEFINITIONS = (
    ("Link", "Two words one move apart. A word’s degree is its number of links."),
    ("Distance", "The moves in a shortest ladder. A ladder of 5 words has 4 moves."),
    ("Pair", "Two different words, counted once whichever comes first."),
    (
        "Component",
        "Words that can all reach each other. The largest has the most words or, on a tie, the "
        "first word in alphabetical order. Any other of two or more words is an island.",
    ),
    (
        "Mean, median",
        "Taken over the connected pairs of the largest component. Of two middle values, the "
        "median is the lower.",
    ),
    ("Detour", "A pair’s distance, less the number of positions in which its words differ."),
    (
        "Eccentricity",
        "A word’s greatest distance from another in its component. The diameter is the greatest "
        "eccentricity, the radius is the least, and the centre is the words that have the least.",
    ),
    (
        "Examples",
        "They avoid offensive words where there is a choice. A slur or obscenity that has to be "
        "listed is masked with dots, and still counts in every figure.",
    ),
)


def method(
    dictionary: Dictionary, licence: str, lengths: Sequence[int], allow: Sequence[str], command: str
) -> Finding:
    """The dictionary, the rule, the definitions and the command."""
    source = [
        ("Dictionary", f"{printable(dictionary.name)}, with {counted(len(dictionary), 'word')}"),
        ("Licence", licence or dictionary.licence or "Not stated"),
        ("SHA-256", dictionary.sha256),
        ("Measured", f"Every word of {lengths_named(lengths)}"),
        ("Rule", f"A move is made by {moves_allowed(allow)}, and must leave a listed word."),
    ]
    blocks = (
        "Every pair in the largest component was measured, and nothing was sampled or estimated. "
        "The digest is of the dictionary’s sorted words, one to a line, so it tells whether "
        "another copy of the list is the same.",
        "The figures count moves. They do not measure how hard a route is for a person: a short "
        "ladder through obscure words may be much harder to find than a long one through "
        "everyday words.",
        Terms("The data", source),
        Terms("Definitions", _DEFINITIONS),
        Command("Reproduce this page", command),
        "Add --check, and the command writes nothing but fails if the page is out of date.",
    )
    return Finding("Method", "How the figures were made, and what they leave out", blocks)
