"""Read word lists, and files of pairs, as people really keep them.

`reader` runs one pipeline, and each stage imports only those before it:

1. `source`: a file, a pipe or gzip, to bytes.
2. `decoding`: bytes to text.
3. `rows`: text, JSON or a workbook, to a `table` of cells.
4. `columns`: a table to its entries, with their scores and definitions.
5. `words`: entries to plain words, with a count of what was skipped.

`pairs` shares the first two stages and the helpers of the third. `signs` holds the small tests by
which stages 3 and 4 tell forms apart, and `limits` what every stage refuses.

A file with two sound readings is refused with an `InputError` that names both.
"""

from doublets.wordlists.pairs import PairRow, read_pairs
from doublets.wordlists.reader import WordList, read_word_list

__all__ = ["PairRow", "WordList", "read_pairs", "read_word_list"]
