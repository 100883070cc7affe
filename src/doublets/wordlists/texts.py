"""A text as a table: the rows of its form, or a Doubt that names the line that does not fit.

A line's form says which words it gives. How many lines have that form only decides whether the
file is read or refused.
"""

import re
from itertools import islice, takewhile

from doublets.errors import InputError
from doublets.wordlists.cells import EDGES, are_alike, holds_word, quoted
from doublets.wordlists.forms import (
    CAPITALS,
    GRID,
    LABELLED,
    PLAIN,
    Form,
    form_of,
    own_form,
    spaced,
)
from doublets.wordlists.headers import MAX_TITLE_ROWS, are_known, is_named
from doublets.wordlists.lines import Lines, lines_of
from doublets.wordlists.tables import ALL, LINES, Doubt, Row, Table, table_of

_TITLE = re.compile(r"([^\W\d_][\w'’]*+)(?: ++(?:\d++ )?([^\W\d])|:? .)")
_PROSE = re.compile(r"(?!.*(?:[\t|]|[,;]\S))\w[\w'’-]*+ ++[^\W\d][^\t|,;:(]*?(?:[,;:] | [-–(])")
_KNUTH = re.compile(r'\* File "words\.dat"|^[a-z]{5}[*+][\d,]*\d$', re.MULTILINE)
_KNUTH_LINE = re.compile(r"^([a-z]{5})([*+ ]?)[\d,]* *$|^\*.*", re.MULTILINE)
_HUNSPELL = re.compile(r"\A\d+\s*\n[^/]*+/\w|^\w++(?<=[a-z])/[A-Z]+$", re.MULTILINE)
_QUIZLET = re.compile(r"(?:[^\s,;][^\t\n,;]*+[,\t][^\n;]++(?:;|$)){2,}+\n*")
_ANKI_DETAIL = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,4})")


def table_in(text: str, column: str | None, spreadsheet: bool) -> Table:
    """Return a text's rows. Once a `column` is chosen, each line may have a form of its own."""
    if "*" in text and _KNUTH.search(text) and not _KNUTH_LINE.sub("", text).strip():
        scores = {"*": "3", "+": "2"}
        rows = [(word, scores.get(mark, "1")) for word, mark in _KNUTH_LINE.findall(text) if word]
        return table_of(list(rows), header=("word", "familiarity"))
    if "/" in text and not column and _HUNSPELL.search(text):
        raise InputError("list_is_hunspell")
    if is_named(text[:2000].split("\n")[:MAX_TITLE_ROWS], column):  # So there is one column.
        return table_of([(line,) for line in text.split("\n")])
    lines = lines_of(text.replace(";", "\n") if _QUIZLET.fullmatch(text) else text)
    table = _table(lines, column, spreadsheet)
    table.spreadsheet, table.titles = spreadsheet, lines.titles
    if text.startswith("#separator:"):  # Anki says which columns are not a card's front or back.
        details = {int(n) - 1 for n in _ANKI_DETAIL.findall(text[:1000])}
        table.columns = [[""] * len(c) if i in details else c for i, c in enumerate(table.columns)]
        table.keyed = True
    return table


def _table(lines: Lines, column: str | None, spreadsheet: bool) -> Table:
    if column == LINES or not lines.parted:
        return Table([lines.text])
    while lines.first() < MAX_TITLE_ROWS and not _is_grid(lines) and _drop_titles(lines):
        pass
    header = _odd_header(lines)
    form, phrases, misfit = form_of(lines)
    if form in (PLAIN, GRID) and not column and not header and _is_grid(lines):
        return Table([" ".join(lines.text).split()], header=())
    if (doubt := _doubt(form, phrases, misfit, lines)) and not column and not header:
        raise doubt
    if doubt or (form is PLAIN and column and not spreadsheet):
        return table_of(list(map(_own_cells, lines.text)), header=header, separator=" ")
    if form is PLAIN:
        return Table([lines.text])
    mark = form.separator or " "
    is_typed = mark in ",;" and all(f"{mark} " in t for t in lines.parted.values() if mark in t)
    rows = list(map(form.cells, lines.text))
    return table_of(rows, header=header, separator=mark + " " * is_typed, keyed=form.keyed)


def _is_grid(lines: Lines) -> bool:
    return _are_alike(lines) and any(map(GRID.fits, lines.parted.values()))


def _are_alike(lines: Lines) -> bool:
    return are_alike(word for line in lines.text for word in line.split())


def _own_cells(line: str) -> Row:
    form = own_form(line := line.strip(EDGES))
    return spaced(line) if form is PLAIN or _is_prose(line, form) else form.cells(line)


def _is_prose(line: str, form: Form) -> bool:
    """Say whether a line fits a form only by a mark that comes late: `cold not warm, icy`."""
    return not form.loose and _PROSE.match(line) is not None


def _doubt(form: Form, phrases: list[int], misfit: int | None, lines: Lines) -> Doubt | None:
    """Return why a text cannot be read in its form until the user chooses, if there is a reason."""
    count, fitting = lines.count(), len(lines.parted) - len(phrases)
    prose = [i for i, line in lines.parted.items() if " " in line and _is_prose(line, form)]
    is_outnumbered = not lines.are_capitals() if form is CAPITALS else 2 * fitting <= count
    if misfit is not None:
        doubtful = [misfit]
    elif 2 * len({*phrases, *prose}) > count or (form is PLAIN and _are_alike(lines)):
        doubtful = phrases + prose
    elif form in (GRID, LABELLED) or (form.loose and is_outnumbered):
        doubtful = [i for i, line in lines.parted.items() if form.fits(line)]
    else:  # An indented `walks walked` below WALK is no phrase.
        doubtful = [i for i in phrases if form is PLAIN and _is_under_word(i, lines)]
    if not doubtful:
        return None
    code = "list_has_phrases" if misfit is None else "list_has_misfit"
    line = lines.parted[index := min(doubtful)]
    shown = {"text": quoted(line), "form": form.name, "other": own_form(line).name}
    columns = [LINES, "1", ALL] if lines.are_lone() else ["1", "2", ALL, LINES]
    return Doubt(code, columns, line=index + 1, **shown)


def _is_under_word(index: int, lines: Lines) -> bool:
    return lines.text[index][0].isspace() and lines.text[index - 1][:1].isalpha()


def _drop_titles(lines: Lines) -> bool:
    """Drop the capitalised lines at the top, if they are not rows like those below them."""
    start = lines.first()
    heads = (_TITLE.match(lines.parted.get(i, "")) for i in range(start, start + MAX_TITLE_ROWS))
    top = list(takewhile(lambda head: head and head[1].istitle(), heads))
    end = start + len(top)
    if not top or not (below := "\n".join(lines.text[end : end + 5]).strip()):
        return False
    form = own_form(first := below.partition("\n")[0])
    for index, head in enumerate(top, start):
        line, is_phrase = lines.parted[index], head and head[2]
        is_row = form is not GRID and (form.fits(line) or (form is PLAIN and " " in first))
        if lines.text[end]:
            is_title = is_phrase and not is_row
        else:  # A blank line sets even "Source: club" apart, unless the rows have them too.
            stands_out = "\n\n" not in below and (is_phrase or not first[:2].istitle())
            is_title = stands_out or not is_row
        if not is_title or (end in lines.parted and are_known(spaced(line))):
            return False
        lines.titles.append(lines.drop(index))
    return True


def _odd_header(lines: Lines) -> Row | None:
    """Take out a header that is not written as its rows are, such as `word count` or `UK | US`."""
    first = lines.first()
    if first not in lines.parted or 2 * len(lines.parted) <= lines.count() + 1:
        return None
    line, below = islice(lines.parted.values(), 2)
    header, mark = tuple(map(str.strip, _own_cells(line))), own_form(line).separator
    if mark and any(mark in other for other in islice(lines.parted.values(), 1, None)):
        return None
    is_barred = mark in ("|", "\t") and all(map(holds_word, header))
    if not is_barred and (not are_known(header) or are_alike(spaced(f"{line} {below}"))):
        return None
    lines.drop(first)
    return header
