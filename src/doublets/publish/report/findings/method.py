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
    meanings = []
    for definition in paragraphs("definitions", unveil=options.get("unveil")):
        term, _, meaning = definition.partition(": ")
        meanings.append((term, meaning))
    # The command names a fixed file, so that renaming a page does not make it out of date. In a
    # site it names another, so that running it does not replace the site's own report.html.
    file = ("figures" if in_site else "report") + extension
    reads_files = bool(dictionary.choice.files())
    title, advice = paragraphs("command", in_site=in_site, file=file, reads_files=reads_files)
    start = ["report", *dictionary.choice.arguments()]
    command = Command(title, command_line(start, lengths, options, file))
    return finding(
        "method", Terms("The data", source), Terms("Definitions", meanings), command, advice
    )
