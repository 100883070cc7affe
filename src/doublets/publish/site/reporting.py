"""The report as `doublets report` writes it, less any stretch of a ladder that is a day's route."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import combinations
from typing import Unpack

from doublets.dictionary import Dictionary
from doublets.letters import fold
from doublets.publish.report import rendering
from doublets.publish.report.composing import Options, compose
from doublets.publish.report.parts import Block, Example, Finding, Rung
from doublets.publish.site.days import Secrets


def discreet_article(
    dictionary: Dictionary, lengths: Iterable[int], secrets: Secrets, **options: Unpack[Options]
) -> str:
    """Return the report's <article>."""
    report = compose(dictionary, lengths, ".html", **options)

    def kept(block: Block) -> Block:
        return _veiled(block, secrets) if isinstance(block, Example) else block

    def discreet(finding: Finding) -> Finding:
        return replace(finding, blocks=list(map(kept, finding.blocks)))

    chapters = [replace(c, findings=list(map(discreet, c.findings))) for c in report.chapters]
    opening = report.example
    # The opening ladder is only an ornament, so it goes altogether.
    example = opening if opening and kept(opening) == opening else None
    return rendering.article(replace(report, example=example, chapters=chapters))


def _veiled(example: Example, secrets: Secrets) -> Example:
    rungs, words = list(example.rungs), [fold(rung.word) for rung in example.rungs]
    for first, last in combinations(range(len(words)), 2):
        if secrets.spoilt_by((words[first], words[last])):
            blank = Rung("·" * len(words[first]), None, "kept back for a daily puzzle", False)
            rungs[first + 1 : last] = [blank] * (last - first - 1)
    return example if rungs == list(example.rungs) else replace(example, rungs=rungs)
