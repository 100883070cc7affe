"""Read word lists and small tables as people really keep them: bytes, then rows, then words.

    bytes   `source` and `decoding` turn a file into text.
    rows    `forms` has the table of the forms that text may take, and is the place to start.
            `lines` and `texts` apply it.
            `sheets`, `trees` and `arrays` read workbooks, JSON and source code.
    words   `headers`, `columns` and `scores` find the entries in the rows, and `reader` sifts them.
            `records` reads rows whose columns the caller names, such as pairs.

A file with two sound readings is refused, with the argument that gives each.
"""

from doublets.wordlists.reader import WordList, read_entries, read_word_list, word_list_of
from doublets.wordlists.records import PairRow, TableRow, read_pairs, read_table

__all__ = [
    "PairRow",
    "TableRow",
    "WordList",
    "read_entries",
    "read_pairs",
    "read_table",
    "read_word_list",
    "word_list_of",
]
