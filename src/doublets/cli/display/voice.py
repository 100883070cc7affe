"""The command's voice: it names flags, and spells no veiled or blocked word unasked.

Every word that is displayed goes through `shown`. JSON, CSV and `words` are data, and do not.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from doublets.letters import LETTERS, MASK
from doublets.messages.reasons import Voice
from doublets.ratings import Ratings

# Every other function has the command of its own name, and every other argument the flag.
_COMMANDS = {"extend_schedule()": "schedule"}
_FLAGS = {"path": "--words", "begin": "--from", "lengths": "--length", "rungs": "--rung"}


class CommandVoice(Voice):
    """Names flags where the library names arguments, and commands where it names functions."""

    def argument(self, name: str, value: str) -> str:
        if name.endswith("()"):
            return "`" + f"doublets {_COMMANDS.get(name, name[:-2])} {value}".strip() + "`"
        flag = _FLAGS.get(name) or "--" + name.replace("_", "-")
        if value == "False":
            return f"--no-{flag[2:]}"
        quoted = value if value.replace("-", "").isalnum() else f'"{value}"'
        return flag if value in ("", "True") else f"{flag} {quoted}"


class DiscreetVoice(CommandVoice):
    """Masks each veiled or blocked word that the user has not typed, unless told to `unveil`."""

    def __init__(self) -> None:
        self.begin([], unveil=False)

    def begin(self, arguments: Iterable[str], unveil: bool) -> None:
        """Start afresh for a command line."""
        self.ratings, self.unveil, self.has_masked = Ratings(), unveil, False
        self.letters, self._heard = LETTERS, list[str]()
        self.hear(" ".join(arguments))

    def hear(self, text: str) -> None:
        """Take note of words that the user has written."""
        self._heard.append(text)

    def masks(self, word: str) -> bool:
        """Say whether a word is not to be spelt."""
        is_veiled = not self.unveil and word in self.ratings.veiled
        return is_veiled and word not in self.letters.words_in(" ".join(self._heard))

    def word(self, word: str) -> str:
        if not self.masks(word):
            return self.letters.capitals(word)
        self.has_masked = True
        return MASK * len(word)

    def text(self, text: str) -> str:
        """Return a definition or other text with its veiled and blocked words masked."""
        hidden = set(filter(self.masks, self.letters.words_in(text)))
        self.has_masked |= bool(hidden)
        return self.letters.masked(text, hidden)

    def sentence(self, code: str, fields: Mapping[str, Any]) -> str:
        # Notes and errors quote entries of a file as they stand.
        return re.sub(
            r'"[^"]*"', lambda quoted: self.text(quoted[0]), super().sentence(code, fields)
        )


VOICE = DiscreetVoice()
shown = VOICE.word
