"""What a schedule records of its words, so that an edit made with others can be refused."""

from collections.abc import Mapping

from doublets.dictionary import Dictionary
from doublets.dictionary.tiers import WITH_CHANGES
from doublets.errors import InputError
from doublets.messages.reasons import Reason
from doublets.puzzles.board import PuzzleWords
from doublets.puzzles.schedules import Schedule
from doublets.puzzles.schedules.document import Document


def cite(document: Document, words: PuzzleWords, length: int | None, is_sound: bool) -> None:
    """Record both lists in a document. Its digests name the last lists that suited every day."""
    own = {"options": _options(words.answers), "length": length}
    for name, dictionary in words.lists.items():
        if isinstance(cited := document.setdefault(name, {}), dict):
            digest = None if is_sound else cited.get("sha256")
            cited |= dictionary.to_dict() | ({"sha256": digest} if digest else {})
            cited |= own if name == "answers" else {}


def refuse_other_words(schedule: Schedule, words: PuzzleWords, faults: int) -> None:
    """Refuse words that are not an edit of the schedule's own: the same lists, with its options."""
    for role, dictionary in words.lists.items():
        cited = schedule.lists.get(role, {})
        was, now = str(cited.get("name") or dictionary.name), dictionary.name
        is_same = now in (was, was.replace(WITH_CHANGES, "") + WITH_CHANGES)
        if not is_same and cited.get("sha256") != dictionary.sha256:
            raise InputError("other_words", name=schedule.name, was=was, now=now)
    options = schedule.lists.get("answers", {}).get("options")
    for name, value in options.items() if isinstance(options, dict) else ():
        if name not in _options(words.answers) and (name, value) != ("language", "en"):
            forgotten = Reason("option", name=name, value="False" * (value is False))
            raise InputError("forgotten_option", name=schedule.name, option=forgotten)
    if 2 * faults > len(schedule.days) and not schedule.is_made_with(words):
        names = {"was": schedule.made_with, "now": words.answers.name}
        raise InputError("unsuited_words", name=schedule.name, **names)


def _options(answers: Dictionary) -> Mapping[str, object]:
    """Return the options that shaped a list, which an editor could forget to give again."""
    house = zip(("add", "remove", "sensitive"), answers.house, strict=True)
    shaping = {name: value for name, value in answers.settings.items() if name != "encoding"}
    return shaping | {name: True for name, words in house if words}
