"""Sharing a build's jobs between this process and some workers.

A worker is a new Python process that is sent jobs, and sends back their results. It is not forked,
and does not import the caller's program as `multiprocessing` would, so any program or notebook may
build a site. If a worker fails for any reason, this process does the job, and so meets the error.
"""

import gc
import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from typing import IO, Any, Self, TypeVar

T = TypeVar("T")

# A function of the value that all jobs share. It and its result can be pickled.
Job = Callable[[Any], T]

_COMMAND = ("-P", "-c", f"from {__name__} import work; work()")


class Workers:
    """Up to `count` workers, which take the `jobs` in order while a `with` block lasts."""

    def __init__(self, shared: object, jobs: Iterable[Job[Any]], count: int) -> None:
        self._shared = shared
        self._count = count
        self._waiting = list(jobs)  # those that nobody has begun
        self._results: dict[Job[Any], Any] = {}
        self._changed = Condition()  # guards both
        self._running: list[tuple[subprocess.Popen[bytes], Thread]] = []

    def __enter__(self) -> Self:
        # Where Python is embedded or frozen, `sys.executable` is some other program.
        if self._count and Path(sys.executable or "").name.lower().startswith("python"):
            # All but the first are ways in which a value may refuse to be pickled.
            with suppress(OSError, pickle.PicklingError, AttributeError, TypeError):
                shared = pickle.dumps(self._shared)
                for _ in range(self._count):
                    self._start(shared)
        return self

    def __exit__(self, *error: object) -> None:
        for process, _ in self._running:
            process.kill()
        for _, thread in self._running:
            thread.join()

    def result(self, job: Job[T]) -> T:
        """Return a job's result. While a worker is busy with it, do the last jobs that wait."""
        while True:
            with self._changed:
                self._changed.wait_for(lambda: job in self._results or self._waiting)
                if job in self._results:
                    found: T = self._results[job]
                    return found
                ours = job if job in self._waiting else self._waiting[-1]
                self._waiting.remove(ours)
            self._keep(ours, ours(self._shared))

    def _start(self, shared: bytes) -> None:
        process = subprocess.Popen(
            [sys.executable, *_COMMAND],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        )
        thread = Thread(target=self._supply, args=(process, shared), daemon=True)
        thread.start()
        self._running.append((process, thread))

    def _supply(self, process: subprocess.Popen[bytes], shared: bytes) -> None:
        """Send a worker one job after another, until none is left or it has stopped."""
        assert process.stdin and process.stdout
        with suppress(Exception), process:
            _send(process.stdin, shared)
            pickle.load(process.stdout)  # It is ready.
            while job := self._next_job():
                try:
                    _send(process.stdin, pickle.dumps(job))
                    self._keep(job, pickle.load(process.stdout))
                except Exception:
                    self._put_back(job)
                    raise
            process.kill()  # which is quicker than letting it free its words

    def _next_job(self) -> Job[Any] | None:
        with self._changed:
            return self._waiting.pop(0) if self._waiting else None

    def _put_back(self, job: Job[Any]) -> None:
        with self._changed:
            self._waiting.append(job)
            self._changed.notify_all()

    def _keep(self, job: Job[T], result: T) -> None:
        with self._changed:
            self._results[job] = result
            self._changed.notify_all()


def work() -> None:
    """Be a worker. An error ends it, as does the end of the process that started it."""
    gc.set_threshold(1_000_000)  # or the collector would walk the words again and again
    shared = pickle.load(sys.stdin.buffer)
    _send(sys.stdout.buffer, pickle.dumps("ready"))
    while True:
        job = pickle.load(sys.stdin.buffer)
        _send(sys.stdout.buffer, pickle.dumps(job(shared)))


def _send(pipe: IO[bytes], message: bytes) -> None:
    pipe.write(message)
    pipe.flush()
