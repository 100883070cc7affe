"""WordChoice: every option that says which words to use, as one value.

A command line, a house file, a record and a schedule each hold one, so they cannot disagree.

>>> choice = WordChoice(tier="common", spelling="uk", remove=["lists/complaints.txt"])
>>> print(choice)
--tier common --spelling uk --remove complaints.txt
>>> choice.to_dict()
{'tier': 'common', 'spelling': 'uk', 'remove': ['complaints.txt']}
>>> print(choice.left_out_of(WordChoice(tier="common", spelling="uk")))
--remove complaints.txt
"""

import math
import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, Self

from doublets.arguments import check_flags, checked, checked_choice, checked_number, wrong_argument
from doublets.bundled.languages import language_of
from doublets.bundled.words import SPELLINGS, TIERS
from doublets.letters import Letters
from doublets.messages.reasons import Reason

if TYPE_CHECKING:
    from doublets.dictionary import Dictionary

CHILD = "child"  # a part of `common`
EVERY_TIER = (CHILD, *TIERS)
COLUMN_MARK = "::"  # between a file's name and its column
UNNAMED = "(your words)"  # stands for words that came from no named file

# The options by kind. Any other is a plain setting.
HOUSE_CHANGES = ("add", "remove", "sensitive")  # each names any number of files
FILE_OPTIONS = ("path", *HOUSE_CHANGES, "accept")
READING_OPTIONS = ("column", "score", "capitalized")  # how a list of one's own is read
LIST_OPTIONS = (*READING_OPTIONS, "sounds", "top", "min_score")  # all that need such a list


@dataclass(frozen=True, kw_only=True)
class WordChoice:
    """The keywords of `load`, with files by their paths, and the list that players may `accept`.

    An option that is left at its default has not been chosen.
    """

    path: str | None = None
    tier: str | None = None
    spelling: str | None = None
    encoding: str | None = None
    language: str | None = None
    ignore_accents: bool = False
    column: str | int | None = None
    score: str | int | None = None
    by_sound: bool = False
    sounds: str | int | None = None
    capitalized: bool = True
    top: int | None = None
    min_score: float | None = None
    add: Sequence[str] = ()
    remove: Sequence[str] = ()
    sensitive: Sequence[str] = ()
    accept: str | None = None

    def __post_init__(self) -> None:
        for name, value in vars(self).items():
            if value is not _DEFAULTS[name]:
                object.__setattr__(self, name, _checked_option(name, value))

    @classmethod
    def from_dict(cls, saved: Mapping[str, Any]) -> Self:
        """Return the choice that `to_dict` saved. An unknown key or a wrong value is refused."""
        for name in saved:
            checked_choice(name, "option", _DEFAULTS)
        return cls(**{name: value for name, value in saved.items() if value is not None})

    def to_dict(self) -> dict[str, Any]:
        """Return the chosen options as plain data. A file is named without its folder."""
        saved = self.chosen()
        for name in FILE_OPTIONS:
            if name in saved:
                names = self._file_names(name)
                saved[name] = names if name in HOUSE_CHANGES else names[0]
        return saved

    def chosen(self) -> dict[str, Any]:
        """Return the options that are not at their defaults."""
        return {name: value for name, value in vars(self).items() if value != _DEFAULTS[name]}

    def only(self, *names: str) -> Self:
        """Return a choice of just these options."""
        return type(self)(**{name: getattr(self, name) for name in names})

    def without(self, *names: str) -> Self:
        """Return the choice with these options back at their defaults."""
        return replace(self, **{name: _DEFAULTS[name] for name in names})

    def files(self) -> list[str]:
        """Return the path of every file that the choice reads."""
        return [path for name in FILE_OPTIONS for path in self._paths(name)]

    def letters(self) -> Letters:
        """Return the rules of case and accents that the choice asks for."""
        accents = not self.ignore_accents
        if self.language is None:
            return Letters(accents=accents)
        return language_of(self.language).letters(accents=accents)

    def load(self) -> "Dictionary":
        """Read the files, and return the dictionary."""
        from doublets.dictionary.loader import load_choice  # which builds on this module

        return load_choice(self)

    def overridden_by(self, later: "WordChoice") -> "WordChoice":
        """Return both choices as one. The `later` wins, but its house changes add to these."""
        earlier = self
        if later.path is not None:
            earlier = earlier.without("tier")
        if later.tier is not None:
            earlier = earlier.without("path", *LIST_OPTIONS)
        if later.language not in (None, "en"):
            earlier = earlier.without("spelling")
        options = later.chosen()
        for name in HOUSE_CHANGES:
            options[name] = (*self._paths(name), *later._paths(name))
        return replace(earlier, **options)

    def left_out_of(self, other: "WordChoice") -> "WordChoice":
        """Return the files and options of this choice that the other lacks, or sets differently.

        A file is known by its name, in whichever folder it is.
        """
        missing: dict[str, Any] = {}
        for name, value in self.chosen().items():
            if name not in FILE_OPTIONS:
                if str(getattr(other, name)) != str(value):  # column 2 is column "2"
                    missing[name] = value
            elif paths := _unmatched(self._paths(name), other._file_names(name)):
                missing[name] = paths if name in HOUSE_CHANGES else paths[0]
        return WordChoice(**missing)

    def reasons(self) -> list[Reason]:
        """Return each option as a message names it: a keyword in Python, a flag in the command."""
        return [Reason("option", name=name, value=value) for name, value in self._as_text()]

    def arguments(self) -> list[str]:
        """Return the command's arguments that make this choice, in a folder that has its files."""
        arguments = []
        for name, value in self._as_text():
            flag = "words" if name == "path" else name.replace("_", "-")
            if name == "capitalized":
                arguments.append(f"--no-{flag}")
            elif name in ("ignore_accents", "by_sound"):
                arguments.append(f"--{flag}")
            else:
                arguments += [f"--{flag}", value or f"{flag}.txt"]
        return arguments

    def __str__(self) -> str:
        import shlex

        return shlex.join(self.arguments())

    def __bool__(self) -> bool:
        return bool(self.chosen())

    def _as_text(self) -> Iterable[tuple[str, str]]:
        """Yield each option's name and value, once for each file. Unnamed words have no value."""
        for name, value in self.chosen().items():
            if name in FILE_OPTIONS:
                for each in self._file_names(name):
                    yield name, "" if each == UNNAMED else each
            elif isinstance(value, float):
                yield name, repr(value).removesuffix(".0")
            else:
                yield name, str(value)

    def _paths(self, name: str) -> Sequence[str]:
        value = getattr(self, name)
        if name in HOUSE_CHANGES:
            return tuple(value)
        return () if value is None else (value,)

    def _file_names(self, name: str) -> list[str]:
        return [file_name(path) for path in self._paths(name)]


_DEFAULTS: Mapping[str, Any] = {option.name: option.default for option in fields(WordChoice)}
OPTIONS = tuple(_DEFAULTS)


def file_name(path: str) -> str:
    """Return a path without its folder. Any ::COLUMN stays."""
    file, mark, column = path.partition(COLUMN_MARK)
    return os.path.basename(file) + mark + column


def _unmatched(paths: Sequence[str], names: Sequence[str]) -> list[str]:
    """Pair each path with one of the file names, and return the paths that are left over.

    Unnamed words and standard input have no name to go by, so any spare name stands for them.
    """
    spare = list(names)
    nameless = []
    unmatched = []
    for path in paths:
        if path in (UNNAMED, "-"):
            nameless.append(path)
        elif file_name(path) in spare:
            spare.remove(file_name(path))
        else:
            unmatched.append(path)
    return unmatched + nameless[len(spare) :]


def _checked_option(name: str, value: Any) -> object:
    """Return an option's value in the one form that is saved and compared."""
    if value is None:
        return _DEFAULTS[name]
    if getattr(value, "ndim", None) == 0:  # one of NumPy's numbers
        value = value.item()
    if name in HOUSE_CHANGES:
        return _checked_paths(value)
    if name in FILE_OPTIONS:
        return _checked_path(value)
    if isinstance(_DEFAULTS[name], bool):
        check_flags(**{name: value})
        return bool(value)
    return _checked_setting(name, value)


def _checked_setting(name: str, value: Any) -> object:
    match name:
        case "tier":
            return checked_choice(value, name, EVERY_TIER)
        case "spelling":
            return checked_choice(value, name, SPELLINGS)
        case "language":
            return language_of(checked(value, str, "a language's code").lower()).code
        case "encoding":
            return checked(value, str, "an encoding's name")
        case "top":
            return checked_number(value, name)
        case "min_score":
            return _checked_least_score(value)
    if isinstance(value, bool) or not isinstance(value, str | int):
        raise wrong_argument(f"a name or a number as the {name}", value)
    return value


def _checked_least_score(value: Any) -> float:
    refusal = wrong_argument("a number as the least score", value)
    if isinstance(value, str | bool):
        raise refusal
    try:
        score = float(value)
    except (TypeError, OverflowError):
        raise refusal from None
    if not math.isfinite(score):
        raise refusal
    return score


def _checked_path(value: Any) -> str:
    if not isinstance(value, str | os.PathLike) or not os.fspath(value):
        raise wrong_argument("the path of a file", value)
    return str(os.fspath(value))


def _checked_paths(value: Any) -> tuple[str, ...]:
    """Return one path or several as a tuple."""
    given = value if isinstance(value, list | tuple) else [value]
    return tuple(map(_checked_path, given))
