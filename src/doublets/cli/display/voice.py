"""How the command words a reason: it names flags, and it masks veiled and blocked words.

Every word that is displayed goes through `shown`. JSON, CSV and `words` are data, and do not.
"""

import re
from collections.abc import Iterable, Mapping
from typing import Any

from doublets.letters import LETTERS, MASK
from doublets.messages.reasons import Voice
from doublets.ratings import Ratings

# The library's functions and arguments whose command or flag has a different name.
_COMMANDS = {"extend_schedule": "schedule"}
_FLAGS = {"path": "--words", "begin": "--from", "lengths": "--length", "rungs": "--rung"}

_QUOTED = re.compile(r'"[^"]*"')


class CommandVoice(Voice):
    """Names flags where the library names arguments, and commands where it names functions."""

    def argument(self, name: str, value: str) -> str:
        if name.endswith("()"):
            function = name.removesuffix("()")
            command_line = f"doublets {_COMMANDS.get(function, function)} {value}".strip()
            return f"`{command_line}`"
        flag = _FLAGS.get(name, "--" + name.replace("_", "-"))
        if value in ("", "True"):
            return flag
        if value == "False":
            return "--no-" + flag.removeprefix("--")
        needs_quotes = not value.replace("-", "").isalnum()
        return f'{flag} "{value}"' if needs_quotes else f"{flag} {value}"


class DiscreetVoice(CommandVoice):
    """Masks each veiled or blocked word that the user has not typed, unless told to `unveil`."""

    def __init__(self) -> None:
        self.begin([], unveil=False)

    def begin(self, arguments: Iterable[str], unveil: bool) -> None:
        """Start afresh for a command line."""
        self.unveil = unveil
        self.has_masked = False
        # The ratings and letters are replaced by the dictionary's, once that is loaded.
        self.ratings = Ratings()
        self.letters = LETTERS
        self._typed: list[str] = []
        self.hear(" ".join(arguments))

    def hear(self, text: str) -> None:
        """Remember text that the user typed, so that its words are not masked."""
        self._typed.append(text)

    def masks(self, word: str) -> bool:
        """Say whether a word is not to be spelt."""
        if self.unveil or word not in self.ratings.veiled:
            return False
        return word not in self.letters.words_in(" ".join(self._typed))

    def word(self, word: str) -> str:
        if not self.masks(word):
            return self.letters.capitals(word)
        self.has_masked = True
        return MASK * len(word)

    def text(self, text: str) -> str:
        """Return a definition or other text with its veiled and blocked words masked."""
        hidden = {word for word in self.letters.words_in(text) if self.masks(word)}
        if hidden:
            self.has_masked = True
        return self.letters.masked(text, hidden)

    def sentence(self, code: str, fields: Mapping[str, Any]) -> str:
        # A note or an error may quote an entry of the user's file, so mask what is in quotes.
        sentence = super().sentence(code, fields)
        return _QUOTED.sub(lambda quoted: self.text(quoted[0]), sentence)


VOICE = DiscreetVoice()
shown = VOICE.word
