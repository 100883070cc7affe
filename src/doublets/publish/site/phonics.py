"""The sheet maker's page of phonics chains, and its data: a file for each teaching order.

The chains and their scripts are all made here, so the browser only draws them.
"""

from collections.abc import Mapping
from typing import NamedTuple

from doublets.dictionary import Dictionary
from doublets.messages.catalogue import catalogue
from doublets.phonics.chains import USUAL_MOVES
from doublets.phonics.lessons import ORDERS, teaching_order
from doublets.phonics.ready import ready_chains
from doublets.phonics.script import cells_of, divided, script_of
from doublets.phonics.units import Reading
from doublets.publish.site.assets import stamped
from doublets.publish.site.layout import Layout, Page
from doublets.publish.site.lexicon import compact_json

_PAGE = Page("phonics.html", "phonics", "phonics")


class PhonicsPart(NamedTuple):
    """A site's `layout` with the page, the `facts` that the page is told, and its data `files`."""

    layout: Layout
    facts: Mapping[str, object] | None
    files: Mapping[str, bytes]


def phonics_part(layout: Layout, dictionary: Dictionary) -> PhonicsPart:
    """Add the page to a site that has the sheet maker and the bundled English words."""
    if "worksheets" not in layout.names or dictionary.spelling is None:
        return PhonicsPart(layout, None, {})
    files = {f"{order}.json": compact_json(_order_file(order, dictionary)) for order in ORDERS}
    folder, content = stamped("phonics", files)
    facts = {"folder": folder, "fullChain": USUAL_MOVES + 1}
    return PhonicsPart(layout._replace(pages=[*layout.pages, _PAGE]), facts, content)


def _order_file(order: str, dictionary: Dictionary) -> object:
    """Return an order's lessons. A chain's row is a word, and the number of its line of script."""
    text = catalogue("en")
    ready = ready_chains(order, dictionary)
    numbers: dict[str, int] = {}  # of the lines, since many rows share one
    readings: dict[str, Reading] = {}
    lessons = []
    for lesson in teaching_order(order):
        sets = []
        for chains in ready.get(lesson, []):
            rows_of_chains = []
            for chain in chains:
                readings.update(zip(chain.words, chain.readings, strict=True))
                lines = [numbers.setdefault(line, len(numbers)) for line in script_of(chain, text)]
                rows_of_chains.append(list(zip(chain.words, lines, strict=True)))
            sets.append(rows_of_chains)
        lessons.append(
            {"name": lesson.name, "title": lesson.title, "stage": lesson.stage, "sets": sets}
        )
    words = {word: (divided(each), cells_of(each)) for word, each in readings.items()}
    return {"lessons": lessons, "lines": list(numbers), "words": words}
