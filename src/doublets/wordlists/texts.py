"""A text as a table: the rows of its form, or a Doubt that names the line that does not fit.

A line's form says which words it gives. How many lines have that form only decides whether the
file is read or refused.
"""

import re
from itertools import islice

from doublets.errors import InputError
from doublets.wordlists.cells import EDGES, are_alike, holds_word, quoted
from doublets.wordlists.delimited import delimited_table
from doublets.wordlists.forms import (
    CAPITALS,
    GRID,
    IN_SLASHES,
    LABELLED,
    PLAIN,
    Fit,
    Form,
    best_fit,
    own_form,
    spaced,
)
from doublets.wordlists.headers import MAX_TITLE_ROWS, are_known, is_named, list_header
from doublets.wordlists.lines import Lines, lines_of
from doublets.wordlists.tables import ALL, LINES, Doubt, Row, Table, table_of

# The start of a line that may be a title: `Club list`, `Year 3 spellings` or `Source: 1998`.
_TITLE = re.compile(r"(?P<first>[^\W\d_][\w'’]*+)(?: ++(?:\d++ )?(?P<second>[^\W\d])|:? .)")
# Several words before the first comma, dash or bracket, in a line with no table's separator.
_PROSE = re.compile(r"(?!.*(?:[\t|]|[,;]\S))\w[\w'’-]*+ ++[^\W\d][^\t|,;:(]*?(?:[,;:] | [-–(])")
# Knuth's words.dat has lines such as `aback*2,2,3`, and comments that begin with a star.
_KNUTH_SIGN = re.compile(r'\* File "words\.dat"|^[a-z]{5}[*+][\d,]*\d$', re.MULTILINE)
_KNUTH_LINE = re.compile(r"^([a-z]{5})([*+ ]?)[\d,]* *$|^\*.*", re.MULTILINE)
_KNUTH_SCORES = {"*": "3", "+": "2", " ": "1", "": "1"}
# Hunspell begins with a count, and has lines such as `card/SGD`.
_HUNSPELL = re.compile(r"\A\d+\s*\n[^/]*+/\w|^\w++(?<=[a-z])/[A-Z]+$", re.MULTILINE)
# Quizlet can put every card on one line: `cat,a pet;horse,a steed`.
_QUIZLET = re.compile(r"(?:[^\s,;][^\t\n,;]*+[,\t][^\n;]++(?:;|$)){2,}+\n*")
_DEFINITION_MARK = re.compile(r"[:(\[—]| [-–=] ")


def table_in(text: str, column: str | None, *, spreadsheet: bool) -> Table:
    """Return a text's rows. Once a `column` is chosen, each line may have a form of its own."""
    if _is_knuths(text):
        rows: list[Row] = [
            (word, _KNUTH_SCORES[mark]) for word, mark in _KNUTH_LINE.findall(text) if word
        ]
        return table_of(rows, header=("word", "familiarity"))
    if "/" in text and not (column or spreadsheet) and _HUNSPELL.search(text):
        raise InputError("list_is_hunspell")
    top_lines = text[:2000].split("\n")[:MAX_TITLE_ROWS]
    if is_named(top_lines, column):  # A whole line is the column's name, so it is the only one.
        return table_of([(line,) for line in text.split("\n")])
    if column != LINES and (table := _table_below_any_header(text, column)):
        return table
    lines = lines_of(text.replace(";", "\n") if _QUIZLET.fullmatch(text) else text)
    if "/" in text:  # A transcription is one entry, for all its spaces.
        parted = lines.parted.items()
        lines.parted = {index: line for index, line in parted if not IN_SLASHES.fullmatch(line)}
    table = _table(lines, column, spreadsheet=spreadsheet)
    table.spreadsheet = spreadsheet
    table.titles = lines.titles
    return table


def _table_below_any_header(text: str, column: str | None) -> Table | None:
    """Return a table whose header has a colon or bracket, as `Unnamed: 0,word,count` has.

    By itself, such a header would be taken for a heading, or for a word and its definition.
    """
    header, *rows = text[:2000].split("\n")[:MAX_TITLE_ROWS]
    rows = list(filter(None, rows))
    if not rows or not _DEFINITION_MARK.search(header):
        return None
    form = own_form(rows[0])
    if form.separator not in ("\t", ",", ";") or len(form.cells(header)) != len(
        form.cells(rows[0])
    ):
        return None
    table = delimited_table(text, form.separator)
    return table if list_header(table, column) == 0 else None


def _is_knuths(text: str) -> bool:
    if "*" not in text or not _KNUTH_SIGN.search(text):
        return False
    other_lines = _KNUTH_LINE.sub("", text)
    return not other_lines.strip()


def _table(lines: Lines, column: str | None, *, spreadsheet: bool) -> Table:
    if column == LINES or not lines.parted:
        return Table([lines.text])
    _drop_titles(lines)
    header = _take_odd_header(lines)
    fit = best_fit(lines)
    form = fit.form
    is_settled = bool(column or header)
    if not is_settled and form in (PLAIN, GRID) and _is_grid(lines):
        return Table([" ".join(lines.text).split()], header=())
    doubt = _doubt(fit, lines)
    if doubt and spreadsheet and lines.are_lone():  # In a column of words, a line is one cell.
        return table_of([(line,) for line in lines.text])
    if doubt and not is_settled:
        raise doubt
    if doubt or (form is PLAIN and column and not spreadsheet):
        return table_of(list(map(_own_cells, lines.text)), header=header, separator=" ")
    if form is PLAIN:
        return Table([lines.text])
    rows = list(map(form.cells, lines.text))
    return table_of(rows, header=header, separator=_separator(form, lines), keyed=form.keyed)


def _separator(form: Form, lines: Lines) -> str:
    """Return what stands between cells: the form's separator, with any space that follows it."""
    mark = form.separator or " "
    if mark in (",", ";"):
        with_mark = (line for line in lines.parted.values() if mark in line)
        if all(f"{mark} " in line for line in with_mark):
            return f"{mark} "
    return mark


def _is_grid(lines: Lines) -> bool:
    return _are_alike(lines) and any(map(GRID.fits, lines.parted.values()))


def _are_alike(lines: Lines) -> bool:
    return are_alike(word for line in lines.text for word in line.split())


def _own_cells(line: str) -> Row:
    """Return a line's cells by its own form. A phrase is parted at its spaces."""
    line = line.strip(EDGES)
    form = own_form(line)
    if form is PLAIN or _is_prose(line, form):
        return spaced(line)
    return form.cells(line)


def _is_prose(line: str, form: Form) -> bool:
    """Say whether a line fits a form only by a mark that comes late: `cold not warm, icy`."""
    return not form.loose and _PROSE.match(line) is not None


# Doubts


def _doubt(fit: Fit, lines: Lines) -> Doubt | None:
    """Return why a text cannot be read in its form until the user chooses, if there is a reason."""
    doubtful = _doubtful_lines(fit, lines)
    if not doubtful:
        return None
    index = min(doubtful)
    line = lines.parted[index]
    return Doubt(
        "list_has_phrases" if fit.misfit is None else "list_has_misfit",
        [LINES, "1", ALL] if lines.are_lone() else ["1", "2", ALL, LINES],
        line=index + 1,
        text=quoted(line),
        form=fit.form.name,
        other=own_form(line).name,
    )


def _doubtful_lines(fit: Fit, lines: Lines) -> list[int]:
    """Return the indices of the lines that could be read in more than one way."""
    form, phrases, misfit = fit
    if misfit is not None:
        return [misfit]
    prose = [i for i, line in lines.parted.items() if " " in line and _is_prose(line, form)]
    are_mostly_phrases = len({*phrases, *prose}) > lines.count() / 2
    if are_mostly_phrases or (form is PLAIN and _are_alike(lines)):
        return phrases + prose
    if form in (GRID, LABELLED) or _may_fit_by_chance(fit, lines):
        return [index for index, line in lines.parted.items() if form.fits(line)]
    if form is PLAIN:
        return [index for index in phrases if _is_indented_under_word(lines, index)]
    return []


def _may_fit_by_chance(fit: Fit, lines: Lines) -> bool:
    """Say whether a form is loose, and the rest of the text does not bear it out."""
    if not fit.form.loose:
        return False
    if fit.form is CAPITALS:
        return not lines.are_capitals()
    fitting = len(lines.parted) - len(fit.phrases)
    return fitting <= lines.count() / 2


def _is_indented_under_word(lines: Lines, index: int) -> bool:
    """Say whether a line may hold a word's forms, as `walks walked` does below WALK."""
    return lines.text[index][0].isspace() and lines.text[index - 1][:1].isalpha()


# Titles and headers


def _drop_titles(lines: Lines) -> None:
    """Set aside the capitalised lines at the top, if they are not rows like those below them."""
    while lines.first() < MAX_TITLE_ROWS and not _is_grid(lines):
        block = _capitalised_block(lines)
        if not block:
            return
        for index in block:
            if not _is_title(lines, index, block_end=block[-1] + 1):
                return
            lines.titles.append(lines.drop(index))


def _capitalised_block(lines: Lines) -> list[int]:
    """Return the first lines, for as long as each is a capitalised word and something more."""
    block = []
    first = lines.first()
    for index in range(first, first + MAX_TITLE_ROWS):
        start = _TITLE.match(lines.parted.get(index, ""))
        if not start or not start["first"].istitle():
            break
        block.append(index)
    return block


def _is_title(lines: Lines, index: int, block_end: int) -> bool:
    """Say whether a line of the capitalised block is unlike the rows that follow the block."""
    below = "\n".join(lines.text[block_end : block_end + 5]).strip()
    if not below:
        return False
    line = lines.parted[index]
    if block_end in lines.parted and are_known(spaced(line)):  # It is a header.
        return False
    first_row = below.partition("\n")[0]
    is_like_row = _is_like(line, first_row)
    start = _TITLE.match(line)
    is_phrase = bool(start and start["second"])
    has_blank_line_below = not lines.text[block_end]
    if not has_blank_line_below:
        return is_phrase and not is_like_row
    # A blank line sets even "Source: club" apart, unless the rows have blank lines too.
    rows_are_spaced = "\n\n" in below
    rows_are_capitalised = first_row[:2].istitle()
    stands_out = not rows_are_spaced and (is_phrase or not rows_are_capitalised)
    return stands_out or not is_like_row


def _is_like(line: str, row: str) -> bool:
    """Say whether a line has the form of a row. Any line is like a phrase, and none like a grid."""
    form = own_form(row)
    if form is PLAIN:
        return " " in row
    return form is not GRID and bool(form.fits(line))


def _take_odd_header(lines: Lines) -> Row | None:
    """Take out a header that is not written as its rows are, such as `word count` or `UK | US`."""
    first = lines.first()
    most_rows_are_parted = len(lines.parted) - 1 > (lines.count() - 1) / 2
    if first not in lines.parted or not most_rows_are_parted:
        return None
    line, next_line = islice(lines.parted.values(), 2)
    mark = own_form(line).separator
    later_lines = islice(lines.parted.values(), 1, None)
    if mark and any(mark in later for later in later_lines):
        return None
    header = tuple(cell.strip() for cell in _own_cells(line))
    has_bars_or_tabs = mark in ("|", "\t") and all(map(holds_word, header))
    has_known_names = are_known(header) and not are_alike(spaced(f"{line} {next_line}"))
    if not (has_bars_or_tabs or has_known_names):
        return None
    lines.drop(first)
    return header
