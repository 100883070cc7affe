import random

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _drawn_seeds_repeat(monkeypatch):
    """Give a test that names no seed the same ones on every run."""
    monkeypatch.setattr("doublets.puzzles.chance.secrets.randbelow", random.Random(0).randrange)


@pytest.fixture
def listed(tmp_path):
    """Write words to a file, a line each, and return the options that choose it."""

    def write(words, name="list.txt"):
        path = tmp_path / name
        lines = words.split() if isinstance(words, str) else words
        path.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
        return "--words", path

    return write


def pytest_terminal_summary(terminalreporter):
    """Give each reason for skipping once, since some say what to install."""
    for reason in sorted({skip.longrepr[2] for skip in terminalreporter.stats.get("skipped", ())}):
        terminalreporter.write_line(reason)
