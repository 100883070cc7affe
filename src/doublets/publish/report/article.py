"""From a dictionary and an author's options to the parts of a report, in order."""

from collections.abc import Sequence
from functools import cache, partial

from doublets.analysis.figures import Analysis
from doublets.analysis.measures import analyze
from doublets.analysis.record import chosen_lengths, graphs_of
from doublets.analysis.vocabulary import vocabulary_steps
from doublets.dictionary import Dictionary
from doublets.publish.maps import Draw, word_map
from doublets.publish.report.findings import (
    distances,
    geography,
    landmarks,
    method,
    shape,
    traffic,
    trends,
)
from doublets.publish.report.options import Measure, Options, checked_word
from doublets.publish.report.parts import Chapter, Example, Finding, Report
from doublets.publish.report.prose import of_length, paragraphs, source_name
from doublets.publish.report.speller import Spoiler
from doublets.publish.report.study import Study
from doublets.text import counted, share

_CHAPTERS = 3  # how many lengths get a chapter when none is asked for
_OPENING_LETTERS = 8  # the most in the opening ladder: more tiles do not fit beside the headline
_CLASSIC_LENGTH = 4  # the opening ladder's words are as near to this length as they can be


def compose(
    dictionary: Dictionary,
    lengths: Sequence[int],
    extension: str,
    options: Options,
    spoils: Spoiler | None = None,
    draw: Draw = word_map,
) -> Report:
    """Measure the dictionary, and return its report. Only a site gives `spoils` and `draw`."""
    chosen = chosen_lengths(dictionary, lengths)
    word = checked_word(dictionary, chosen, options.get("word"))
    options = {**options, "word": word}
    threads = options.get("threads")
    measure = cache(options.get("measure") or partial(analyze, threads=threads))
    studies = [
        Study(
            dictionary,
            graph,
            measure(graph),
            asked=word if word in graph else None,
            unveil=options.get("unveil", False),
            spoiler=spoils,
            draw=draw,
        )
        for graph in graphs_of(dictionary, chosen, options["allow"])
    ]
    figures = [study.figures for study in studies]
    in_full = studies if lengths else _worth_a_chapter(studies)

    chapters = []
    if len(studies) == 1:
        chapters.append(Chapter.untitled(_findings(studies[0], measure, threads, extension)))
    else:
        chapters.append(Chapter.untitled([trends.across_lengths(figures, len(in_full))]))
        for study in in_full:
            title = f"{of_length(study.graph.length or 0).capitalize()} words"
            findings = _findings(study, measure, threads, extension)
            chapters.append(Chapter(title, _key_figures([study.figures]), findings))
    last = method.method(dictionary, lengths, options, extension, in_site=spoils is not None)
    chapters.append(Chapter.untitled([last]))

    words = sum(graph.words for graph in figures)
    farthest = max(graph.longest.moves for graph in figures)
    (headline,) = paragraphs("headline", graph=_best_linked_first(studies)[0].figures, words=words)
    (standfirst,) = paragraphs("opening", allow=options["allow"], words=words, farthest=farthest)
    return Report(
        extension=extension,
        title=options["title"] or headline,
        source=source_name(dictionary),
        standfirst=standfirst,
        example=_opening(in_full),
        key_figures=_key_figures(figures),
        chapters=chapters,
    )


def _best_linked_first(studies: Sequence[Study]) -> list[Study]:
    """Return the graphs in order of the links in their largest components."""
    return sorted(studies, key=lambda study: (-study.figures.largest.links, -study.figures.words))


def _worth_a_chapter(studies: Sequence[Study]) -> list[Study]:
    """Return the best linked graphs, at least one, and any that has the word to be drawn."""
    ranked = _best_linked_first(studies)
    best = [study for study in ranked[:_CHAPTERS] if study.figures.links] or ranked[:1]
    return [study for study in studies if study in best or study.asked]


def _findings(study: Study, measure: Measure, threads: int | None, extension: str) -> list[Finding]:
    """Return the findings on one graph, in the order that they are read."""
    if not study.figures.links:
        return [shape.components(study), landmarks.neighbourhood(study), shape.islands(study)]
    findings = []
    if extension == ".html":
        findings.append(geography.whole_graph(study))
    findings += [shape.components(study), landmarks.neighbourhood(study)]
    if study.graph.allow:
        findings += [shape.links_by_rule(study), distances.histogram(study)]
    else:
        findings += [
            shape.links_by_position(study),
            distances.histogram(study),
            distances.detours(study),
        ]
    findings += [
        distances.diameter(study),
        distances.centre(study),
        landmarks.hubs_and_bridges(study),
        traffic.carriers(study, threads),
        shape.degree_bands(study),
        shape.islands(study),
    ]
    steps = vocabulary_steps(study.graph, measure)
    if steps:
        findings.append(trends.across_vocabularies(study, steps))
    return findings


def _opening(studies: Sequence[Study]) -> Example | None:
    """Return the ladder that stands beside the headline, if there is one that fits."""

    def letters_from_classic(study: Study) -> int:
        return abs((study.graph.length or _CLASSIC_LENGTH) - _CLASSIC_LENGTH)

    linked = [study for study in studies if study.figures.links]
    if not linked:
        return None
    study = min(linked, key=letters_from_classic)
    words = study.opening_ladder()
    if not words or max(map(len, words)) > _OPENING_LETTERS:
        return None
    ends = f"{study.name(words[0])} to {study.name(words[-1])}"
    return Example(f"{ends} in {counted(len(words) - 1, 'move')}", study.rungs(words))


def _key_figures(graphs: Sequence[Analysis]) -> list[tuple[str, str]]:
    words = sum(graph.words for graph in graphs)
    links = sum(graph.links for graph in graphs)
    in_largest = sum(graph.largest.words for graph in graphs)
    isolated = sum(graph.isolated for graph in graphs)
    whose = "the" if len(graphs) == 1 else "their length’s"
    return [
        ("Word" if words == 1 else "Words", f"{words:,}"),
        ("Link" if links == 1 else "Links", f"{links:,}"),
        (f"In {whose} largest component", share(in_largest, words)),
        ("Isolated word" if isolated == 1 else "Isolated words", f"{isolated:,}"),
    ]
