"""Read word lists, and files of pairs, as people really keep them.

One pipeline, with a module for each stage:

1. `source`: bytes, unpacked.
2. `decoding`: text.
3. `lines`, `json_tables` and `sheets`: rows of cells.
4. `layout`: the header, the word column and its score.
5. `entries`: the words, and what was skipped.

A file with two sound readings is refused with an `InputError` that names both.
"""

from doublets.wordlists.pairs import PairRow, read_pairs
from doublets.wordlists.reader import WordList, read_word_list

__all__ = ["PairRow", "WordList", "read_pairs", "read_word_list"]
