"""The English data that ships with the package: `words`, `labels` and `definitions`.

Each module reads only the file that a question needs. `words` and `labels` are on the path of
every command, so they import next to nothing. docs/dictionary.md says how the data is made.
"""

import os.path

DATA = os.path.join(os.path.dirname(__file__), "data", "en")


def data_text(*names: str) -> str:
    """Return the text of the data file whose path is made of `names`."""
    with open(os.path.join(DATA, *names), encoding="utf-8") as file:
        return file.read()
