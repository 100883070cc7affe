"""`doublets word`."""

import click

from doublets.analysis.profiles import Profile, look_up
from doublets.cli.display.output import say, say_json, styled
from doublets.cli.display.tables import heading, show, some, table
from doublets.cli.display.voice import VOICE, shown
from doublets.cli.options import WORD, command
from doublets.dictionary import Dictionary
from doublets.text import counted, printable


@command("care", "tone --allow anagram --tier large")
@click.argument("chosen", type=WORD, metavar="WORD")
def word(dictionary: Dictionary, chosen: str, allow: tuple[str, ...], as_json: bool) -> None:
    """Show one word's meaning, neighbours and place in the graph."""
    found = look_up(dictionary, chosen, allow=allow)
    if as_json:
        return say_json(found)
    label = "veiled" if found.word in dictionary.ratings.labels.veiled else found.label
    tags = ", ".join(filter(None, (found.tier, label)))
    say(styled(shown(found.word), bold=True) + (f" ({tags})" if tags else ""))
    if found.definition:
        show(printable(VOICE.text(found.definition)), indent=2)
    if found.degree:
        heading(counted(found.degree, "neighbour"))
        table(_neighbours(found), "lrl")
    heading("In the graph")
    return table(_place(found), "ll")


def _neighbours(found: Profile) -> list[tuple[str, int, str]]:
    seen = shown(found.word)
    patterns = [f"{seen[:i]}_{seen[i + 1 :]}" for i in range(len(seen))]
    kinds = [
        *zip(patterns, found.neighbours_by_position, strict=True),
        *found.neighbours_by_rule.items(),
    ]
    return [(kind, len(words), some(words, 100, " ")) for kind, words in kinds]


def _place(found: Profile) -> list[tuple[str, str]]:
    if not found.degree:
        return [("component", "isolated: it has no link")]
    kind = "the largest" if found.in_largest else "an island"
    cut = f"yes, it cuts off {counted(len(found.cuts_off), 'word')}: {some(found.cuts_off)}"
    return [
        ("component", f"{kind}, of {counted(found.component_words, 'word')}"),
        ("eccentricity", counted(found.eccentricity, "move")),
        ("farthest", some(found.farthest)),
        ("bridge word", cut if found.bridge_word else "no"),
    ]
