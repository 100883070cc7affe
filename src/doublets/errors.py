"""The errors that the package raises on purpose. Each has a code and fields, and reads as English.

>>> error = InputError("in_larger_tier", tier="large")
>>> error.code, error.fields, str(error)
('in_larger_tier', {'tier': 'large'}, 'It is in large: add tier="large".')
"""

from typing import Any

from doublets.messages.reasons import Reason


class DoubletsError(Exception):
    """The root of every deliberate error. It is made from a Reason, or a code and its fields."""

    def __init__(self, code: str, /, **fields: Any) -> None:
        self.reason = code if isinstance(code, Reason) else Reason(code, **fields)
        self.code = self.reason.code
        self.fields = self.reason.fields
        super().__init__(self.reason)


class InputError(DoubletsError, ValueError):
    """A word, option or file that cannot be used as given."""


class UnsatisfiableError(DoubletsError):
    """A valid request that the dictionary cannot meet, such as a puzzle that does not exist."""


class BudgetError(DoubletsError):
    """A search used up its budget with no answer. An answer may still exist."""
