"""The command's choice of words: the dictionary's options, over those of the house file."""

import os
from dataclasses import replace
from typing import TYPE_CHECKING, Any

import click

from doublets.bundled.words import SPELLINGS
from doublets.cli.display.output import note
from doublets.cli.display.voice import VOICE
from doublets.dictionary import Dictionary
from doublets.dictionary.choice import EVERY_TIER, OPTIONS, WordChoice
from doublets.errors import InputError
from doublets.messages.reasons import Reason

if TYPE_CHECKING:  # imported only if it is needed, so that `solve` starts at once
    from doublets.house_file import HouseFile

HOUSE_FILE = "doublets.toml"
FILE = click.Path(readable=False)  # the library says what is wrong with a file


def _option(*names: str, **settings: Any) -> click.Option:
    return click.Option(names, **settings)


def _files(name: str, description: str) -> click.Option:
    return _option(name, type=FILE, metavar="FILE", multiple=True, help=description)


# The options that only some commands take. The others know them only to refuse them.
SOUND_OPTIONS = [
    _option("--by-sound", is_flag=True, help="Link words by their sounds, and not their letters."),
    _option(
        "--sounds", metavar="NAME|N|none", help="The column of your list that has their sounds."
    ),
]
# All but the last three are named for the field of WordChoice that they set.
DICTIONARY_OPTIONS = [
    _option(
        "--words", "path", type=FILE, metavar="FILE", help="Your own list, or - for standard input."
    ),
    _option(
        "--tier",
        type=click.Choice(EVERY_TIER, case_sensitive=False),
        help="How much of the bundled dictionary.  [default: standard; for puzzles, common]",
    ),
    _option(
        "--spelling",
        type=click.Choice(list(SPELLINGS), case_sensitive=False),
        help="The bundled dictionary's spelling.  [default: us]",
    ),
    _option(
        "--language", metavar="CODE", help="The language, such as fr: its words, case and labels."
    ),
    _option("--ignore-accents", is_flag=True, help="Take É for E, and ß for SS."),
    _files("--add", "Words to add to the dictionary."),
    _files("--remove", "Words to take out of it."),
    _files("--sensitive", "More words never to feature."),
    _option("--top", type=int, metavar="N", help="Keep your list's N most familiar words."),
    _option("--min-score", type=float, metavar="X", help="Keep those that score X or more."),
    _option(
        "--no-capitalized",
        "capitalized",
        flag_value=False,
        default=True,
        help="Drop your list's proper names.",
    ),
    _option(
        "--column",
        metavar="NAME|N",
        help="Where your list's words are: a column, sheet or key; or all, lines or keys. "
        "For any other file, write FILE::COLUMN.",
    ),
    _option("--score", metavar="NAME|N|none", help="The column that holds their familiarity."),
    *SOUND_OPTIONS,
    _option("--encoding", metavar="NAME", help="For files that are not Unicode, such as cp1250."),
    _option("--by-letter", is_flag=True, help="Go by letter, whatever the house file says."),
    _option(
        "--config",
        type=FILE,
        metavar="FILE",
        help=f"A house file, which holds these options.  [default: {HOUSE_FILE}, if there is one]",
    ),
    _option("--no-config", is_flag=True, help="Read no house file."),
]


def take_choices(given: dict[str, Any]) -> WordChoice:
    """Take the dictionary's options out of a command's, and return them over the house file's."""
    typed = WordChoice(**{name: given.pop(name) for name in OPTIONS if name in given})
    path = _house_path(given.pop("config"), no_config=given.pop("no_config"))
    by_letter = given.pop("by_letter")
    if by_letter and typed.by_sound:
        raise InputError("not_together", first="--by-sound", second="--by-letter")
    remembered = click.get_current_context().meta
    remembered["typed"] = typed
    remembered["house_path"] = path
    if path is None:
        return typed
    from doublets.house_file import read_house_file

    found = read_house_file(path)
    if by_letter or not (typed.by_sound or found.words.by_sound):
        found = replace(found, words=found.words.without("by_sound", "sounds"))
    remembered["house"] = found
    note(Reason("using_house_file", name=path))
    return house().words.overridden_by(typed)


def refuse_sounds(choices: WordChoice) -> None:
    """Refuse to go by sound, in a command that goes only by letter."""
    if not choices.only("by_sound", "sounds"):
        return
    advice = None
    if not typed_choices().only("by_sound", "sounds"):
        advice = Reason("house_goes_by_sound", name=house_path())
    raise InputError("command_takes_no_sounds", advice=advice)


def typed_choices() -> WordChoice:
    """Return the dictionary's options that are on the command line itself."""
    typed: WordChoice = click.get_current_context().meta["typed"]
    return typed


def house() -> "HouseFile":
    """Return what the command's house file says, which is nothing if it has none."""
    from doublets.house_file import HouseFile

    found: HouseFile = click.get_current_context().meta.get("house", HouseFile())
    return found


def house_path() -> str | None:
    """Return the path of the command's house file, if it has one."""
    path: str | None = click.get_current_context().meta["house_path"]
    return path


def load_dictionary(choices: WordChoice) -> Dictionary:
    """Load the dictionary that the options choose, and say how any files were read."""
    dictionary = choices.load()
    speak_for(dictionary)
    note(*dictionary.notes)
    return dictionary


def speak_for(dictionary: Dictionary) -> None:
    """Have the command show words by this dictionary's letters and labels."""
    VOICE.ratings = dictionary.ratings
    VOICE.letters = dictionary.letters


def _house_path(config: str | None, *, no_config: bool) -> str | None:
    if no_config:
        if config is not None:
            raise InputError("not_together", first="--config", second="--no-config")
        return None
    if config is not None:
        return config
    return HOUSE_FILE if os.path.lexists(HOUSE_FILE) else None
