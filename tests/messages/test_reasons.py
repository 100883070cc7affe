"""Every code that the source uses has one sentence, in the library's own terms."""

import ast
import pickle
import re
import tomllib
from collections import Counter
from functools import cache
from pathlib import Path
from string import Formatter

import pytest
from support import run

import doublets
from doublets.messages.reasons import sentence_of

SOURCE = Path(doublets.__file__).parent
MAKERS = {"Reason", "InputError", "UnsatisfiableError", "BudgetError"}


@cache
def sentences():
    files = (SOURCE / "messages" / "reasons").glob("*.toml")
    return {k: text for path in files for k, text in tomllib.loads(path.read_text("utf-8")).items()}


def test_every_code_is_found_in_its_own_file():
    assert {code: sentence_of(code) for code in sentences()} == sentences()


def calls():
    for path in SOURCE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            is_call = isinstance(node, ast.Call) and getattr(node.func, "id", None) in MAKERS
            if is_call and isinstance(node.args[0], ast.Constant):
                yield path.name, node.args[0].value, [k.arg for k in node.keywords]


def test_each_call_gives_the_fields_that_its_sentence_needs():
    found = list(calls())
    assert len(found) > 100
    for file, code, given in found:
        assert code in sentences(), f"{file}: {code}"
        needed = {name for _, name, _, _ in Formatter().parse(sentences()[code]) if name}
        assert None in given or needed <= set(given), f"{file}: {code}"


def test_no_code_has_two_sentences():
    files = (SOURCE / "messages" / "reasons").glob("*.toml")
    codes = Counter(code for path in files for code in tomllib.loads(path.read_text("utf-8")))
    assert [code for code, times in codes.items() if times > 1] == []


def test_no_sentence_names_a_flag():
    assert [code for code, text in sentences().items() if re.search(r"--[a-z]", text)] == []


def test_the_library_names_arguments_and_the_command_names_flags():
    with pytest.raises(doublets.InputError) as raised:
        doublets.load(top=5)
    error = raised.value
    assert (error.code, error.fields["name"]) == ("needs_own_list", "top")
    assert str(error).startswith("`top` applies to your own list, given as `path`.")
    assert "--top applies to your own list, given as --words." in run("words", "--top", 5).stderr
    assert "--no-capitalized applies" in run("words", "--no-capitalized").stderr


def test_a_users_text_is_not_taken_for_a_template(tmp_path):
    assert "`top`{0}" in run("words", "--words", tmp_path / "`top`{0}").stderr


def test_an_error_crosses_between_processes():
    copy = pickle.loads(pickle.dumps(doublets.InputError("in_larger_tier", tier="large")))
    assert (type(copy), copy.code) == (doublets.InputError, "in_larger_tier")
    assert (copy.fields, str(copy)) == ({"tier": "large"}, 'It is in large: add tier="large".')
