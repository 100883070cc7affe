"""The README and docs hold: their examples run, their links lead somewhere, their figures agree."""

import doctest
import json
import os
import re
import subprocess
import sys
import tomllib
from pathlib import Path

import click
import pytest

import doublets
from doublets.cli import doublets as cli

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def run_console(block):
    path = str(Path(sys.executable).parent) + os.pathsep + os.environ["PATH"]
    for command, shown in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
        done = subprocess.run(
            command,
            shell=True,
            env=os.environ | {"PATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            check=False,
        )
        flags = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        agrees = doctest.OutputChecker().check_output(shown, done.stdout, flags)
        assert agrees and "Traceback" not in done.stdout, f"$ {command}\n{done.stdout}"
        assert done.returncode != 2 or "Error" in shown, f"$ {command}\n{done.stdout}"


@pytest.mark.skipif(os.name != "posix", reason="the examples are written for a POSIX shell")
@each_page
def test_examples(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for kind, block in re.findall(
        r"^```(console|pycon|toml)\n(.*?)^```", text_of(page), re.MULTILINE | re.DOTALL
    ):
        if kind == "toml":  # a file, whose name is in the comment on its first line
            if name := re.match(r"# (\S+)\n", block):
                Path(name[1]).write_text(block, encoding="utf-8")
            continue
        if kind == "console":
            run_console(block)
            continue
        example = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
        runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
        assert not runner.run(example, clear_globs=False).failed
        names = example.globs


@each_page
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page)):
        linked = page.parent / target if target else page
        assert linked.exists(), target
        if anchor:
            titles = re.findall(r"^#+ (.*)", text_of(linked), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", t.lower()).replace(" ", "-") for t in titles]


def test_the_readme_has_the_records_figures():
    (graph,) = json.loads(text_of("docs/four-letters.json"))["graphs"]
    largest = graph["largest"]
    sentence = (
        f"{graph['words']:,} four-letter words have {graph['links']:,} links. "
        f"The largest component holds {largest['words']:,} of them, "
        f"a mean of {largest['mean_distance']:.2f} moves apart and at most {largest['diameter']}."
    )
    assert sentence in " ".join(text_of("README.md").split())


def test_the_references_are_complete():
    context, commands = click.Context(cli), text_of("docs/commands.md")
    for name in cli.list_commands(context):
        options = [p for p in cli.get_command(context, name).params if isinstance(p, click.Option)]
        for word in (name, *(option.opts[0] for option in options)):
            assert re.search(rf"`{word}\b", commands), f"{name}: {word}"
    python = text_of("docs/python.md")
    assert [name for name in doublets.__all__ if not re.search(rf"`{name}\b", python)] == []


def test_the_licence_expression_has_each_licence_of_the_notices():
    expression = tomllib.loads(text_of("pyproject.toml"))["project"]["license"]
    first_column = " ".join(re.findall(r"^\| (`.*?`) \|", text_of("NOTICES.md"), re.MULTILINE))
    assert sorted(expression.split(" AND ")) == sorted(re.findall(r"`(.*?)`", first_column))
