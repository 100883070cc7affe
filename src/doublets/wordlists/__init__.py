"""Read word lists and small tables as people really keep them: bytes, then tables, then words.

    bytes   `source` and `decoding` turn a file into text, and `documents` says what kind it is.
    tables  `forms` has the table of the forms that text may take, and is the place to start.
            `lines` and `texts` apply it.
            `delimited`, `anki`, `sheets`, `trees` and `arrays` read files that say what they are:
            CSV, Anki exports, workbooks, JSON and source code.
    words   `headers`, `runs`, `columns` and `several` find a table's entries, `scores` and
            `meanings` find what stands beside them, and `reader` turns them into words.
            `records` and `typed` read tables whose columns the caller names, such as pairs.
            `transcriptions` reads CMUdict, and parts a transcription into its sounds.

A file with two good readings raises a Doubt. `parts` tries each choice that may settle it, and
refuses the file with those that work.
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
