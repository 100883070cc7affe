"""The last section: what was measured, how to measure it again, and what it leaves out."""

from collections.abc import Mapping, Sequence
from typing import Any

from doublets.dictionary import Dictionary
from doublets.publish.report.command import command_line
from doublets.publish.report.parts import Command, Finding, Terms
from doublets.publish.report.prose import (
    finding,
    lengths_named,
    moves_allowed,
    paragraphs,
    source_name,
)
from doublets.text import counted


def method(
    dictionary: Dictionary,
    lengths: Sequence[int],
    options: Mapping[str, Any],
    extension: str,
    in_site: bool,
) -> Finding:
    """The dictionary, the rule, the definitions and the command."""
    moves = moves_allowed(options["allow"])
    source = [
        ("Dictionary", f"{source_name(dictionary)}, with {counted(len(dictionary), 'word')}"),
        ("Licence", options["licence"] or dictionary.licence or "Not stated"),
        ("SHA-256", dictionary.sha256),
        ("Measured", f"Every word of {lengths_named(lengths or dictionary.lengths())}"),
        ("Rule", f"A move is made by {moves}, and must leave a listed word."),
    ]
    meanings = [
        p.partition(": ")[::2] for p in paragraphs("definitions", unveil=options.get("unveil"))
    ]
    # The name is fixed so that a page may be renamed. A site's own page must not be written over.
    file = ("figures" if in_site else "report") + extension
    reads_files = not dictionary.tier or any(dictionary.house)
    title, advice = paragraphs("command", in_site=in_site, file=file, reads_files=reads_files)
    command = Command(title, command_line(dictionary, lengths, options, file))
    return finding(
        "method", Terms("The data", source), Terms("Definitions", meanings), command, advice
    )
