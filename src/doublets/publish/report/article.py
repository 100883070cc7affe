"""From a dictionary and an author's options to the parts of a report, in order."""

from collections.abc import Iterable, Sequence
from functools import cache, partial
from typing import Unpack

from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.analysis.record import chosen_lengths, graphs_of
from doublets.analysis.vocabulary import vocabulary_steps
from doublets.arguments import checked, checked_lengths
from doublets.dictionary import Dictionary
from doublets.publish.report.findings import (
    distances,
    geography,
    landmarks,
    method,
    shape,
    traffic,
    trends,
)
from doublets.publish.report.options import Measure, Options, checked_options, checked_word
from doublets.publish.report.parts import Chapter, Example, Report
from doublets.publish.report.prose import of_length, paragraphs, source_name
from doublets.publish.report.speller import Spoiler
from doublets.publish.report.study import Study
from doublets.text import counted, share

_RICHEST = 3  # the lengths told in full when none is asked for
_OPENING_LETTERS = 8  # a longer word's tiles do not fit beside the headline


def compose(
    dictionary: Dictionary,
    lengths: Iterable[int],
    extension: str,
    spoils: Spoiler | None = None,
    **options: Unpack[Options],
) -> Report:
    """Measure the dictionary, and return its report. A site says which ladders `spoils` a day."""
    lengths, options = checked_lengths(lengths), checked_options(options)
    chosen = chosen_lengths(checked(dictionary, Dictionary), lengths)
    word = options["word"] = checked_word(dictionary, chosen, options.get("word"))
    measure = cache(options.get("measure") or partial(analyze, threads=options.get("threads")))
    unveil = options.get("unveil", False)
    studies = [
        Study(
            dictionary,
            graph,
            measure(graph),
            asked=word if word in graph else None,
            unveil=unveil,
            spoiler=spoils,
        )
        for graph in graphs_of(dictionary, chosen, options["allow"])
    ]
    figures = [study.figures for study in studies]
    told = studies if lengths else _richest(studies)
    chapters = [
        _chapter(study, measure, options.get("threads"), extension, alone=len(studies) == 1)
        for study in told
    ]
    if len(studies) > 1:
        chapters.insert(0, Chapter("", (), [trends.across_lengths(figures, len(told))]))
    last = method.method(dictionary, lengths, options, extension, in_site=spoils is not None)
    words, farthest = sum(f.words for f in figures), max(f.longest.moves for f in figures)
    subject = "word graph" if len(chosen) > 1 else f"{of_length(chosen[0])} word graph"
    return Report(
        extension=extension,
        title=options["title"] or f"Inside the {subject}",
        source=source_name(dictionary),
        standfirst=paragraphs("opening", allow=options["allow"], words=words, farthest=farthest)[0],
        example=_opening(told),
        key_figures=_key_figures(figures),
        chapters=[*chapters, Chapter("", (), [last])],
    )


def _richest(studies: Sequence[Study]) -> list[Study]:
    """Return the graphs whose largest components have most links, and any with the asked word."""
    ranked = sorted(studies, key=lambda study: (-study.figures.largest.links, -study.figures.words))
    best = [study for study in ranked[:_RICHEST] if study.figures.links] or ranked[:1]
    return [study for study in studies if study in best or study.asked]


def _chapter(
    study: Study, measure: Measure, threads: int | None, extension: str, alone: bool
) -> Chapter:
    findings = [shape.components(study), landmarks.neighbourhood(study)]
    if study.figures.links and extension == ".html":
        findings.insert(0, geography.whole_graph(study))
    if study.figures.links:
        findings += [
            shape.links_by_rule(study) if study.graph.allow else shape.links_by_position(study),
            distances.histogram(study),
            *([] if study.graph.allow else [distances.detours(study)]),
            distances.diameter(study),
            distances.centre(study),
            landmarks.hubs_and_bridges(study),
            traffic.carriers(study, threads),
            shape.degree_bands(study),
        ]
    findings.append(shape.islands(study))
    if study.figures.links and (steps := vocabulary_steps(study.graph, measure)):
        findings.append(trends.across_vocabularies(study, steps))
    if alone:
        return Chapter("", (), findings)
    title = f"{of_length(study.graph.length or 0).capitalize()} words"
    return Chapter(title, _key_figures([study.figures]), findings)


def _opening(studies: Sequence[Study]) -> Example | None:
    # Four-letter words make the classic ladder: long enough to wander, and short enough to scan.
    study = min(studies, key=lambda s: (not s.figures.links, abs((s.graph.length or 4) - 4)))
    words = study.opening_ladder()
    if not words or max(map(len, words)) > _OPENING_LETTERS:
        return None
    ends = f"{study.name(words[0])} to {study.name(words[-1])}"
    return Example(f"{ends} in {counted(len(words) - 1, 'move')}", study.rungs(words))


def _key_figures(figures: Sequence[Analysis]) -> list[tuple[str, str]]:
    words, links = sum(f.words for f in figures), sum(f.links for f in figures)
    isolated = sum(f.isolated for f in figures)
    whose = "the largest component" if len(figures) == 1 else "their length’s largest component"
    return [
        ("Word" + "s" * (words != 1), f"{words:,}"),
        ("Link" + "s" * (links != 1), f"{links:,}"),
        (f"In {whose}", share(sum(f.largest.words for f in figures), words)),
        ("Isolated word" + "s" * (isolated != 1), f"{isolated:,}"),
    ]
