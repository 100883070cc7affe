"""Timing calls and whole processes, and printing the results as a Markdown table."""

import json
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple, NoReturn, TypeVar

T = TypeVar("T")

DOUBLETS = str(Path(sys.executable).with_name("doublets"))

# A small program that runs a command, and prints its time and peak memory. The benchmark cannot
# run the command itself, since a child's peak memory starts at its parent's.
_WATCHER = """
import resource, subprocess, sys, time
began = time.perf_counter()
subprocess.run(sys.argv[1:], stderr=subprocess.DEVNULL, check=True)
seconds = time.perf_counter() - began
print(seconds, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss, file=sys.stderr)
"""


class Finished(NamedTuple):
    seconds: float
    mebibytes: float
    output: bytes


def best_time(work: Callable[[], T], patience: float = 4.0) -> tuple[float, T]:
    """Return the least time of as many runs as fit in `patience` seconds, and the result."""
    times: list[float] = []
    while True:
        began = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - began)
        if sum(times) > patience:
            return min(times), result
        del result  # two distance matrices need not be held at once


def finished(command: Sequence[str]) -> Finished:
    """Run a command, and return its time, peak memory and output. Needs Linux or macOS."""
    done = subprocess.run(
        [sys.executable, "-c", _WATCHER, *command], capture_output=True, check=True
    )
    seconds, peak = map(float, done.stderr.split())
    units_a_mebibyte = 2**20 if sys.platform == "darwin" else 2**10  # bytes, or else kibibytes
    return Finished(seconds, peak / units_a_mebibyte, done.stdout)


def analyzed(*arguments: str, command: str = DOUBLETS) -> tuple[Finished, list[dict[str, Any]]]:
    """Run `doublets analyze`, and return the run with the graphs of its record."""
    run = finished([command, "analyze", "--json", *arguments])
    return run, json.loads(run.output)["graphs"]


def agree(what: str, ours: object, theirs: object) -> None:
    """Stop the benchmark unless two answers are the same."""
    if ours != theirs:
        disagree(what)


def disagree(what: str) -> NoReturn:
    """Stop the benchmark, because two answers differ."""
    sys.exit(f"{what}: the answers differ, so no time is given")


def shown(seconds: float) -> str:
    """Return a time to three figures, in the unit that suits it."""
    if seconds >= 1:
        return f"{seconds:.3g} s"
    if seconds >= 1e-3:
        return f"{seconds * 1e3:.3g} ms"
    return f"{seconds * 1e6:.3g} µs"


def header(*cells: str) -> None:
    """Begin a table."""
    print()
    row(*cells)
    row(*["---"] * len(cells))


def row(*cells: object) -> None:
    """Print a row of a table."""
    print("|", " | ".join(map(str, cells)), "|", flush=True)
