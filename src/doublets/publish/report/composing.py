"""From a dictionary and an author's options to the parts of a report, in order."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, TypedDict, Unpack

from doublets.analysis.figures import Analysis
from doublets.analysis.measuring import analyze
from doublets.analysis.record import chosen_lengths, graphs_of
from doublets.analysis.vocabulary import vocabulary_steps
from doublets.dictionary import Dictionary
from doublets.errors import InputError
from doublets.graph import WordGraph
from doublets.letters import capitals, fold
from doublets.publish.report.command import command_line
from doublets.publish.report.findings import distances, landmarks, method, shape, trends
from doublets.publish.report.parts import Chapter, Example, Report
from doublets.publish.report.phrases import moves_allowed, of_length
from doublets.publish.report.study import Study
from doublets.rules import rules_named
from doublets.text import counted, listed, printable, share

_RICHEST = 3  # the lengths told in full when none is asked for
_OPENING_LETTERS = 8  # a longer word's tiles do not fit beside the headline

Measure = Callable[[WordGraph], Analysis]


class Options(TypedDict, total=False):
    """What an author may choose. The package's docstring says what each means."""

    allow: Iterable[str]
    word: str | None
    title: str | None
    licence: str | None
    threads: int | None
    measure: Measure
    house_files: Mapping[str, Any]


def compose(
    dictionary: Dictionary, lengths: Iterable[int], extension: str, **options: Unpack[Options]
) -> Report:
    """Measure the dictionary, and return its report."""
    if unknown := sorted(options.keys() - Options.__optional_keys__):
        raise TypeError(f"A report has no option {unknown[0]!r}.")
    lengths, allow = sorted(set(lengths)), rules_named(options.get("allow", ()))
    chosen = chosen_lengths(dictionary, lengths)
    word = _checked_word(dictionary, chosen, options.get("word"))
    title, licence = _one_line(options.get("title")), _one_line(options.get("licence"))
    measure = cache(options.get("measure") or partial(analyze, threads=options.get("threads")))

    studies = [Study(dictionary, g, measure(g), word) for g in graphs_of(dictionary, chosen, allow)]
    figures = [study.figures for study in studies]
    told = studies if lengths else _richest(studies)
    chapters = [_chapter(study, measure, alone=len(studies) == 1) for study in told]
    if len(studies) > 1:
        chapters.insert(0, Chapter("", (), [trends.across_lengths(figures, len(told))]))
    given = {
        "length": lengths,
        "allow": allow,
        "word": [word],
        "title": [title],
        "licence": [licence],
    }
    line = command_line(dictionary, options.get("house_files", {}), given, extension)
    chapters.append(Chapter("", (), [method.method(dictionary, licence, chosen, allow, line)]))
    return Report(
        extension=extension,
        title=title or _title(chosen),
        source=printable(dictionary.name),
        standfirst=_standfirst(figures, allow),
        example=_opening(told),
        key_figures=_key_figures(figures),
        chapters=chapters,
    )


def _one_line(text: str | None) -> str:
    return printable(" ".join((text or "").split()))


def _checked_word(dictionary: Dictionary, lengths: Sequence[int], word: str | None) -> str | None:
    if word is None:
        return None
    word = fold(word.strip())
    if word not in dictionary:
        raise InputError(f"--word {capitals(word)!r} is not in {dictionary.name}.")
    if len(word) not in lengths:
        raise InputError(
            f"--word {capitals(word)} has {counted(len(word), 'letter')}, and this report is on "
            f"words of {listed(map(str, lengths))}. Add --length {len(word)}."
        )
    return word


def _richest(studies: Sequence[Study]) -> list[Study]:
    """Return the graphs whose largest components have most links, and any with the asked word."""
    ranked = sorted(studies, key=lambda study: (-study.figures.largest.links, -study.figures.words))
    best = [study for study in ranked[:_RICHEST] if study.figures.links] or ranked[:1]
    return [study for study in studies if study in best or study.asked]


def _chapter(study: Study, measure: Measure, alone: bool) -> Chapter:
    findings = [shape.components(study), landmarks.neighbourhood(study)]
    if study.figures.links:
        findings += [
            shape.links_by_rule(study) if study.graph.allow else shape.links_by_position(study),
            distances.histogram(study),
            *([] if study.graph.allow else [distances.detours(study)]),
            distances.diameter(study),
            distances.centre(study),
            landmarks.hubs_and_bridges(study),
            shape.degree_bands(study),
        ]
    findings.append(shape.islands(study))
    if study.figures.links and (steps := vocabulary_steps(study.graph, measure)):
        findings.append(trends.across_vocabularies(study, steps))
    if alone:
        return Chapter("", (), findings)
    title = f"{of_length(study.graph.length or 0).capitalize()} words"
    return Chapter(title, _key_figures([study.figures]), findings)


def _title(lengths: Sequence[int]) -> str:
    if len(lengths) > 1:
        return "Inside the word graph"
    return f"Inside the {of_length(lengths[0])} word graph"


def _standfirst(figures: Sequence[Analysis], allow: Sequence[str]) -> str:
    words, links = sum(f.words for f in figures), sum(f.links for f in figures)
    rule = f"In a word ladder, each move turns one word into another by {moves_allowed(allow)}."
    if not links:
        return f"{rule} With {counted(words, 'word')} to choose from, there is no move to make."
    farthest = counted(max(f.longest.moves for f in figures), "move")
    return (
        f"{rule} Draw every such move among these {words:,} words and you have a map of all "
        f"their ladders, on which the two farthest connected words are {farthest} apart."
    )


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
