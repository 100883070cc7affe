"""A text as a table: the rows of its form, or a refusal that names the line that does not fit."""

import re
from itertools import dropwhile, takewhile
from operator import not_

from doublets.errors import InputError
from doublets.wordlists.cells import ALL, EDGES, LINES, Row, Table, choice, holds_word, quoted
from doublets.wordlists.forms import COUNTS, GRID, ONE_LINE, PHRASES, Form, firm_form, form_of
from doublets.wordlists.headers import is_plain_header, single_column
from doublets.wordlists.lines import Lines, lines_of

_TITLE = re.compile(r"([^\W\d_][\w'’]*+)(?: ++([^\W\d])|:? .)")
_KNUTH = re.compile(r'\* File "words\.dat"|^[a-z]{5}[*+][\d,]*\d$', re.MULTILINE)
_KNUTH_LINE = re.compile(r"([a-z]{5})([*+ ]?)[\d,]*")
_HUNSPELL = re.compile(r"\A\d+\s*\n[^/]*+/\w|^\w++(?<=[a-z])/[A-Z]+$", re.MULTILINE)
_QUIZLET = re.compile(r"(?:[^\s,;][^\t\n,;]*+[,\t][^\n;]++(?:;|$)){2,}+\n*")
_ANKI_DETAIL = re.compile(r"#(?:guid|notetype|deck|tags) column:(\d{1,4})")


def table_in(text: str, column: str | None, spreadsheet: bool) -> Table:
    """Return a text's rows. Once a `column` is chosen, lines of several forms may be mixed."""
    if "*" in text and _KNUTH.search(text) and (knuths := _knuths_table(text)):
        return knuths
    if "/" in text and not column and _HUNSPELL.search(text):
        raise InputError("list_is_hunspell")
    lines = lines_of(text.replace(";", "\n") if _QUIZLET.fullmatch(text) else text)
    if not lines.parted or column == LINES:
        return _one_a_line(lines, column, spreadsheet)
    _drop_titles(lines)
    header = _odd_header(lines)
    form = form_of(list(lines.parted.values()), lines.lone)
    strays = _strays(form, lines)
    if not column and not header:
        _check_fit(form, strays, lines)
    by_spaces = header or (column and (column.isdecimal() or column == ALL))
    if not lines.parted or (form is PHRASES and not by_spaces):
        return _one_a_line(lines, column, spreadsheet)
    numbers = [n for n, line in enumerate(lines.text, 1) if line]
    rows = [
        _stray_cells(form, line, column) if n - 1 in strays else form.cells(line)
        for n, line in zip(numbers, filter(None, lines.text), strict=True)
    ]
    if form in (GRID, ONE_LINE) and not column and not header:
        return Table(entries=[word for row in rows for word in row], titles=lines.titles)
    table = Table(rows, numbers, None, header, lines.ruled, form.keyed, spreadsheet, " ")
    table.titles = lines.titles
    if form.separator:
        marked = (line for line in lines.parted.values() if form.separator in line)
        is_typed = form.separator in ",;" and all(f"{form.separator} " in line for line in marked)
        table.separator = form.separator + " " * is_typed
    if text.startswith("#separator:"):  # Anki says which columns are not a card's front or back.
        details = {int(n) - 1 for n in _ANKI_DETAIL.findall(text[:1000])}
        table.rows = [tuple("" if i in details else c for i, c in enumerate(row)) for row in rows]
        table.keyed = True
    return table


def _strays(form: Form, lines: Lines) -> dict[int, str]:
    """Return the lines that hold several entries and that `form` cannot part, by their indexes."""
    if form.separator:
        return {i: line for i, line in lines.parted.items() if form.separator not in line}
    return {i: line for i, line in lines.parted.items() if form is PHRASES or not form.fits(line)}


def _check_fit(form: Form, strays: dict[int, str], lines: Lines) -> None:
    """Refuse a text unless its stray lines are plainly phrases, and so may be skipped."""
    lone, code = lines.lone, "list_has_misfit"
    # Among phrases, `catch 22` is one more.
    harmless = (None, COUNTS) if form is PHRASES else (None,)
    doubtful = [i for i, line in strays.items() if firm_form(line) not in harmless]
    if form is COUNTS and len(lines.parted) < len(lone):
        form, doubtful = PHRASES, [i for i in lines.parted if i not in strays]
    elif form is PHRASES and len(strays) > len(lone):
        code, doubtful = "list_has_phrases", list(strays)
    elif form is PHRASES and not doubtful and any(line[0].isalpha() for line in lone):
        code, doubtful = "list_has_phrases", [i for i in strays if lines.text[i][0].isspace()]
    if doubtful:
        line = lines.parted[doubtful[0]]
        cells = enumerate(_stray_cells(PHRASES, line, ALL)[:2], 1)
        choices = [choice(n, text) for n, text in cells if holds_word(text)]
        choices += [choice(ALL)] + [choice(LINES)] * any(map(holds_word, lone))
        forms = {"form": form.name, "other": (firm_form(line) or PHRASES).name}
        raise InputError(code, line=doubtful[0] + 1, text=quoted(line), choices=choices, **forms)


def _stray_cells(form: Form, line: str, column: str | None) -> Row:
    if column and (own := firm_form(line)) and " " not in (cells := own.cells(line))[0]:
        return cells
    by_spaces = form is PHRASES or (column and not form.separator and form is not COUNTS)
    return PHRASES.cells(line) if by_spaces else (line.strip(),)


def _drop_titles(lines: Lines) -> None:
    """Drop the capitalised lines at the top that are not rows like those below them."""
    heads = (
        (i, _TITLE.match(lines.parted.get(i, ""))) for i, line in enumerate(lines.text) if line
    )
    top = dict(takewhile(lambda head: head[1] and head[1][1].istitle(), heads))
    end = max(top, default=-1) + 1
    rest, lone = [line for i, line in lines.parted.items() if i >= end], lines.lone
    if not top or not (rest or lone):
        return
    form = form_of(rest, lone)
    last_gap = max((i for i in range(end + 1) if not lines.text[i]), default=0)
    # A line such as "Source: club" stands out above rows with no capitals and no gaps.
    has_gaps = "" in list(dropwhile(not_, lines.text[end : end + 9]))[:2]
    stands_out = not has_gaps and not any(line[:2].istitle() for line in rest)
    for index, head in top.items():
        line, is_phrase, is_set_off = lines.parted[index], head and head[2], index < last_gap
        if form is PHRASES:
            is_row = len(rest) > len(lone) and not firm_form(line)
        else:
            is_row = form is not GRID and bool(form.fits(line))
        is_row = is_row or bool(rest and is_plain_header(PHRASES.cells(line)))
        is_title = is_phrase and not is_row
        if not is_title and not (is_set_off and (is_phrase or stands_out or not is_row)):
            return
        lines.titles.append(lines.drop(index))


def _odd_header(lines: Lines) -> Row | None:
    """Take out a header that is not written as its rows are, such as `word count` or `UK | US`."""
    first = next((i for i, line in enumerate(lines.text) if line), 0)
    parted = list(lines.parted.values())
    if first not in lines.parted or len(parted) <= max(1, len(lines.lone)):
        return None
    form = firm_form(parted[0]) or PHRASES
    header = form.cells(parted[0])
    if form.separator and any(form.separator in line for line in parted[1:]):
        return None
    is_barred = form.separator in ("|", "\t") and all(map(holds_word, header))
    if not is_barred and (not is_plain_header(header) or GRID.needs(parted, [])):
        return None
    lines.drop(first)
    return header


def _one_a_line(lines: Lines, column: str | None, spreadsheet: bool) -> Table:
    for index in lines.odd:
        lines.text[index] = "" if index + 1 in lines.ruled else lines.text[index].strip(EDGES)
    table = single_column(list(filter(None, lines.text)), column, spreadsheet)
    table.titles[:0] = lines.titles
    return table


def _knuths_table(text: str) -> Table | None:
    """Return the Stanford GraphBase's words.dat, where a line is a word, its class and counts."""
    lines = [line.strip() for line in text.split("\n") if line.strip() and line[0] != "*"]
    matches = filter(None, map(_KNUTH_LINE.fullmatch, lines))
    rows: list[Row] = [(match[1], {"*": "3", "+": "2"}.get(match[2], "1")) for match in matches]
    table = Table(rows, range(1, len(rows) + 1), header=("word", "familiarity"))
    return table if len(rows) == len(lines) else None
