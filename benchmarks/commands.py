"""Time whole commands, each beside a plainer command or beside an earlier version."""

import json
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import click
from growth import one_group
from timing import DOUBLETS, agree, disagree, finished, header, row, shown

from doublets.kernels import cores

Run = Callable[[], float]  # does some work, and returns its seconds

_SHORT_RUNS = 15  # of a command that takes less than a second
_LONG_RUNS = 3
_GROUP_MOVES = 10


def by_turns(work: str, ours: Run, other: str, theirs: Run | None, runs: int) -> None:
    """Print the median times of two runs. They take turns, so that a busy moment slows both."""
    our_times = []
    their_times = []
    for _ in range(runs):
        our_times.append(ours())
        if theirs:
            their_times.append(theirs())
    our_time = statistics.median(our_times)
    if not their_times:
        row(work, shown(our_time), "", "", "")
        return
    their_time = statistics.median(their_times)
    row(work, shown(our_time), other, shown(their_time), f"{our_time / their_time:.3g}")


def command_time(arguments: str) -> float:
    return finished([DOUBLETS, *arguments.split()]).seconds


def built_site(command: str, kernels: str) -> tuple[float, dict[Path, bytes]]:
    """Build the default site, and return the time and the files."""
    environment = os.environ | {"DOUBLETS_KERNELS": kernels}
    with tempfile.TemporaryDirectory() as folder:
        began = time.perf_counter()
        subprocess.run([command, "site", folder], env=environment, capture_output=True, check=True)
        seconds = time.perf_counter() - began
        paths = [path for path in Path(folder).rglob("*") if path.is_file()]
        return seconds, {path.relative_to(folder): path.read_bytes() for path in paths}


def site_time(command: str, kernels: str, expected: Mapping[Path, bytes] | None = None) -> float:
    seconds, files = built_site(command, kernels)
    if expected:
        agree("the site", files, expected)
    return seconds


def first_page_time(command: str) -> float:
    """Return the time from starting `serve` to having read its front page."""
    began = time.perf_counter()
    arguments = [command, "serve", "--port", "0", "--json"]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            url = json.loads(server.stdout.readline())["url"]
            with build_opener(ProxyHandler({})).open(url) as response:
                page = response.read()
            seconds = time.perf_counter() - began
        finally:
            server.terminate()
    if b"</html>" not in page:
        disagree("the front page")
    return seconds


def group_time(path: Path, start: str, end: str) -> float:
    """Return the time to find a long ladder among words that all link to each other."""
    order = ["--moves", str(_GROUP_MOVES), "--words", str(path), "--json"]
    run = finished([DOUBLETS, "solve", start, end, *order])
    ladder = json.loads(run.output)["ladder"]
    agree("the ladder's ends", (ladder[0], ladder[-1]), (start, end))
    agree("the ladder's moves", len(set(ladder)) - 1, _GROUP_MOVES)
    return run.seconds


def sites(baseline: str | None, no_compiler: bool) -> None:
    _, expected = built_site(DOUBLETS, "compiled")
    ours = partial(site_time, DOUBLETS, "compiled", expected)
    theirs = partial(site_time, baseline, "compiled") if baseline else None
    by_turns("`site`", ours, "The baseline", theirs, _LONG_RUNS)
    if no_compiler:
        ours = partial(site_time, DOUBLETS, "python", expected)
        theirs = partial(site_time, baseline, "python") if baseline else None
        by_turns("`site`, Python kernels", ours, "The baseline", theirs, runs=1)


def serving(baseline: str | None) -> None:
    ours = partial(first_page_time, DOUBLETS)
    theirs = partial(first_page_time, baseline) if baseline else None
    by_turns("`serve`, to the first page", ours, "The baseline", theirs, _LONG_RUNS)


def resizing() -> None:
    for resized, plain in [
        ("solve cat tiger --allow resize", "solve cold warm"),
        ("puzzle --seed 1 --allow resize", "puzzle --seed 1"),
    ]:
        ours = partial(command_time, resized)
        by_turns(f"`{resized}`", ours, f"`{plain}`", partial(command_time, plain), _SHORT_RUNS)


def in_one_group() -> None:
    with tempfile.TemporaryDirectory() as folder:
        runs = []
        for size in (3000, 300):
            words, _ = one_group(size)
            path = Path(folder, f"{size}.txt")
            path.write_text("\n".join(words), encoding="utf-8")
            runs.append(partial(group_time, path, words[0], words[-1]))
        large, small = runs
        work = f"`solve --moves {_GROUP_MOVES}`, a group of 3,000"
        by_turns(work, large, "A group of 300", small, _LONG_RUNS)


@click.command(help=__doc__)
@click.option("--baseline", metavar="COMMAND", help="Time `site` and `serve` beside this version.")
@click.option(
    "--no-compiler", is_flag=True, help="Also time `site` with the Python kernels, for minutes."
)
def main(baseline: str | None, no_compiler: bool) -> None:
    print(f"{cores()} cores")
    header("Work", "Time", "Beside", "Its time", "Ratio")
    sites(baseline, no_compiler)
    serving(baseline)
    resizing()
    in_one_group()


if __name__ == "__main__":
    main()
