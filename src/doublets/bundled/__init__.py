"""The word data that ships with the package, in a folder for each language.

Each module reads only the files that a question needs. Every command imports `words`, `labels` and
`languages`, so they avoid imports that are slow. tools/README.md says how
the data is made.
"""

import os.path
from functools import cache

DATA = os.path.join(os.path.dirname(__file__), "data")
ENGLISH = os.path.join(DATA, "en")


def data_text(language: str, *names: str) -> str:
    """Return the text of a file in a language's folder, or "" if there is no such file."""
    try:
        with open(os.path.join(DATA, language, *names), encoding="utf-8") as file:
            return file.read()
    except FileNotFoundError:
        return ""


@cache
def english_rows(folder: str, length: int) -> dict[str, str]:
    """Return each word in a folder's gzipped table for one length, with the rest of its row."""
    import gzip

    path = os.path.join(ENGLISH, folder, f"{length}.tsv.gz")
    if not os.path.exists(path):
        return {}
    with gzip.open(path, "rt", encoding="utf-8") as file:
        return dict(row.split("\t", 1) for row in file.read().splitlines())
