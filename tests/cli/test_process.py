"""The command as a process: its streams, its signals and what it imports."""

import json
import os
import shlex
import signal
import subprocess
import sys
import time

import pytest
from support import chain, diamonds

COMMAND = [sys.executable, "-m", "doublets"]
PIPES = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals and devices")


def test_solve_imports_nothing_heavy():
    done = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "solve", "cold", "warm"],
        **PIPES,
        text=True,
    )
    imported = {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}
    assert "doublets.graph" in imported
    assert not imported & {"rich", "chardet", "jinja2", "doublets.wordlists", "doublets.api"}


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
def test_a_narrow_console_still_gets_an_answer(listed, encoding):
    def said(*arguments):
        environment = os.environ | {"PYTHONIOENCODING": encoding}
        done = subprocess.run(
            [*COMMAND, *arguments, *listed("काम नाम दाम")], env=environment, **PIPES
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode(encoding)

    assert "->" in said("solve", "काम", "नाम", "--all")
    assert "diameter" in said("analyze")
    assert json.loads(said("solve", "काम", "नाम", "--json"))["ladder"] == ["काम", "नाम"]


@posix
def test_a_closed_pipe_is_quiet():
    with subprocess.Popen([*COMMAND, "words"], **PIPES) as process:
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs a device that is always full")
def test_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*COMMAND, "solve", "cold", "warm"], stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
    assert b"No space" in done.stderr


@posix
def test_ctrl_c_stops_an_analysis(listed):
    def hear_interrupts():
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    arguments = [*COMMAND, "analyze", *listed(chain(40_000))]
    with subprocess.Popen(arguments, **PIPES, preexec_fn=hear_interrupts) as process:
        process.stderr.readline()
        process.send_signal(signal.SIGINT)
        assert process.stderr.read().endswith(b"Stopped.\n")
    assert process.returncode == 130


@posix
def test_all_ladders_are_printed_as_they_come(listed):
    words = diamonds(70)
    arguments = [*COMMAND, "solve", words[0], words[-1], "--limit", str(2**70), *listed(words)]
    with subprocess.Popen(arguments, **PIPES) as process:
        assert "→" in process.stdout.read(100_000).decode(errors="ignore")
        process.stdout.close()
    assert process.returncode == 141


@posix
@pytest.mark.parametrize("closed", [">&-", "2>&-"])
def test_a_closed_stream_changes_no_answer(listed, closed):
    command = shlex.join(map(str, [*COMMAND, "solve", "cat", "cot", *listed("cat cot")]))
    assert subprocess.run(f"{command} {closed}", shell=True, **PIPES).returncode == 0


def test_a_daemon_thread_in_a_kernel_lets_the_process_end():
    script = """
import doublets, threading, time
graph = doublets.load().graph(4)
def work():
    while True:
        doublets.analyze(graph)
for _ in range(4):
    threading.Thread(target=work, daemon=True).start()
time.sleep(0.2)
"""
    assert subprocess.run([sys.executable, "-c", script], **PIPES).returncode == 0


@posix
@pytest.mark.parametrize("columns", [40, 80])
def test_a_terminal_of_any_width_keeps_numbers_whole(columns):
    import pexpect

    arguments = [*COMMAND[1:], "analyze", "--length=3", "--length=4"]
    environment = os.environ | {"COLUMNS": str(columns), "NO_COLOR": "1"}
    said = pexpect.spawn(sys.executable, arguments, env=environment, encoding="utf-8").read()
    assert "\x1b" not in said
    assert said.count("11,636") == 2 and "components  largest" in said
    assert columns < 80 or max(map(len, said.splitlines())) <= columns


@posix
def test_being_terminated_leaves_no_draft(listed, tmp_path):
    arguments = [*COMMAND, "export", "-o", tmp_path / "out.csv", *listed(chain(40_000))]
    with subprocess.Popen(arguments, **PIPES) as process:
        while process.poll() is None and not any(tmp_path.glob(".doublets-????????.tmp")):
            time.sleep(0.01)
        process.terminate()
    assert process.returncode == 143
    assert [path.name for path in tmp_path.iterdir()] == ["list.txt"]
