"""Time and peak memory of `doublets analyze` at two sizes of each shape, held to closed forms."""

import tempfile
from collections.abc import Callable
from itertools import product
from math import comb
from pathlib import Path

from timing import agree, analyzed, header, row, shown

Shape = tuple[list[str], dict[int, int]]  # the words, and the largest component's pairs by distance


def letter(number: int) -> str:
    """Return one of a very large alphabet: the Chinese characters."""
    return chr(0x4E00 + number)


def one_group(size: int) -> Shape:
    return ["a" + letter(i) for i in range(size)], {1: comb(size, 2)}


def chain(size: int) -> Shape:
    """Words like AA, BA, BB, CB and CC, each of which links only to those beside it."""
    words = [letter((i + 1) // 2) + letter(i // 2) for i in range(size)]
    return words, {d: size - d for d in range(1, size)}


def every_string(length: int, letters: int = 10) -> Shape:
    words = list(map("".join, product("abcdefghij"[:letters], repeat=length)))
    pairs = {}
    for moves in range(1, length + 1):
        from_one_word = comb(length, moves) * (letters - 1) ** moves
        pairs[moves] = len(words) * from_one_word // 2
    return words, pairs


def islands(size: int) -> Shape:
    """Islands of four words, like the forms of one long stem."""
    stems = (letter(i // 1000) * 2 + letter(i % 1000) * 2 for i in range(size // 4))
    return [stem + ending for stem in stems for ending in "abcd"], {1: 6}


SHAPES: dict[str, tuple[Callable[[int], Shape], tuple[int, int]]] = {
    "Islands of four words": (islands, (100_000, 1_000_000)),
    "One group": (one_group, (2_000, 20_000)),
    "A chain": (chain, (2_000, 20_000)),
    "Every string of ten letters": (every_string, (4, 5)),
}


def measure(name: str, size: int, folder: str) -> None:
    make_shape, _ = SHAPES[name]
    words, expected = make_shape(size)
    path = Path(folder, "words.txt")
    path.write_text("\n".join(words), encoding="utf-8")
    run, (graph,) = analyzed("--words", str(path))
    counts = {int(d): count for d, count in graph["largest"]["distance_counts"].items()}
    agree(name, counts, expected)
    row(name, f"{len(words):,}", shown(run.seconds), f"{run.mebibytes:,.0f} MiB")


if __name__ == "__main__":
    header("Shape", "Words", "Time", "Peak memory")
    with tempfile.TemporaryDirectory() as scratch:
        for shape, (_, sizes) in SHAPES.items():
            for each in sizes:
                measure(shape, each, scratch)
