"""Citation: what a schedule remembers of the words that it was made with.

The first of a schedule's two rules is kept here. Words that leave out a file or an option that the
schedule remembers are refused. Editing a file, or adding one, is no slip.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from doublets.dictionary.choice import HOUSE_CHANGES, UNNAMED, WordChoice
from doublets.dictionary.tiers import WITH_CHANGES
from doublets.errors import InputError
from doublets.puzzles.board import PuzzleWords

LISTS = ("answers", "accepted")

# The names that files of 0.1.0 and 0.2.0 have in place of a `tier`, a `spelling` or a `path`.
_ENGLISH_TIER = re.compile(r"SCOWL (child|common|standard|large) \((US|UK) spelling\)")
_OTHER_TIER = re.compile(r"(?:French|Spanish) \((common|standard|large) tier\)")
_NO_FILE = ("your words", "standard input", "the open file")


@dataclass(frozen=True)
class Citation:
    """The `choice` of words as far as it is known, and the `digests` of the two lists by name."""

    choice: WordChoice = field(default_factory=WordChoice)
    digests: Mapping[str, str] = field(default_factory=dict)
    knows_accents: bool = False  # whether a choice without `ignore_accents` means that they count
    had_house_changes: bool = False  # all that a file of 0.1.0 says of `add` and `remove`

    @property
    def writing(self) -> WordChoice:
        """The language and accents, which a schedule supplies so that nobody need repeat them."""
        return self.choice.only("language", "ignore_accents")

    def completed(self, given: WordChoice, *, new_words: bool = False) -> WordChoice:
        """Return a choice with the schedule's writing, unless it changes over to a new language."""
        if new_words and given.language:
            return given
        return replace(self.writing, **given.chosen())

    def refuse_other_words(self, words: PuzzleWords, name: str) -> None:
        """Refuse words that leave out anything which made those of the schedule called `name`."""
        now = words.choice
        if self.choice.language:
            now = replace(now, language=words.answers.likely_language)
        if left_out := self.choice.left_out_of(now):
            raise InputError("words_left_out", name=name, options=left_out.reasons())
        if self.knows_accents and now.ignore_accents and not self.choice.ignore_accents:
            raise InputError("made_with_accents", name=name)
        if self.had_house_changes and not (now.add or now.remove):
            raise InputError("house_changes_left_out", name=name)

    def has_changed(self, words: PuzzleWords, role: str) -> bool:
        """Say whether the "answers" or "accepted" words are known to differ from those cited."""
        return role in self.digests and self.digests[role] != words.lists[role].sha256


def citation_in(document: Mapping[str, Any]) -> Citation:
    """Return what a schedule's JSON says of its words."""
    answers = _about(document, "answers")
    accepted = _about(document, "accepted")
    has_options = isinstance(answers.get("options"), dict)
    options = dict(answers["options"]) if has_options else {}
    for name in HOUSE_CHANGES:
        if options.get(name) is True:  # 0.2.0 did not name the files
            options[name] = [UNNAMED]
    names = str(answers.get("name") or ""), str(accepted.get("name") or "")
    if "tier" not in options and "path" not in options:
        options |= _options_in_names(*names)
    try:
        choice = WordChoice.from_dict(options)
    except InputError as error:
        raise InputError("wrong_options", cause=error.reason.removesuffix(".")) from None
    lists = {"answers": answers, "accepted": accepted}
    return Citation(
        choice,
        digests={role: about["sha256"] for role, about in lists.items() if about.get("sha256")},
        knows_accents=has_options,
        had_house_changes=not has_options and any(WITH_CHANGES in name for name in names),
    )


def cite(document: dict[str, Any], words: PuzzleWords, *, suits_every_day: bool) -> None:
    """Record the words in a schedule's JSON. Its digests name the last lists that suited it."""
    for role, dictionary in words.lists.items():
        about = dict(_about(document, role))
        about["name"] = dictionary.name
        if suits_every_day or not about.get("sha256"):
            about["sha256"] = dictionary.sha256
        document[role] = about
    document["answers"]["options"] = words.choice.to_dict()


def _about(document: Mapping[str, Any], role: str) -> Mapping[str, Any]:
    about = document.get(role)
    return about if isinstance(about, dict) else {}


def _options_in_names(answers: str, accepted: str) -> dict[str, str]:
    """Return the options that an older file shows only by the names of its two lists."""
    options = {}
    answers = answers.removeprefix("the everyday words of ")
    if english := _ENGLISH_TIER.match(answers):
        options = {"tier": english[1], "spelling": english[2].lower()}
    elif other := _OTHER_TIER.match(answers):
        options = {"tier": other[1]}
    elif answers:
        options = {"path": UNNAMED if answers in _NO_FILE else answers}
    if accepted.startswith(f"{answers} and "):
        joined = accepted.removeprefix(f"{answers} and ")
        if not _ENGLISH_TIER.match(joined) and not _OTHER_TIER.match(joined):
            options["accept"] = UNNAMED if joined in _NO_FILE else joined
    return options
