"""The errors that the package raises on purpose."""


class DoubletsError(Exception):
    """The root of every deliberate error. Its message is written for the user."""


class InputError(DoubletsError, ValueError):
    """A word, option or file that cannot be used as given."""


class UnsatisfiableError(DoubletsError):
    """A sound request that the dictionary cannot meet, such as a puzzle that does not exist."""


class BudgetError(DoubletsError):
    """A search used up its budget with no answer. An answer may still exist."""
