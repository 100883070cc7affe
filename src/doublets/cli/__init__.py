"""The `doublets` command. It imports a subcommand only to run it, so that each starts at once."""

import errno
import gc
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from typing import Any

import click

from doublets import __version__
from doublets.cli.display.output import BAD_INPUT, NO, OUT_OF_BUDGET, note, prepare_streams
from doublets.cli.display.voice import VOICE
from doublets.errors import BudgetError, DoubletsError, UnsatisfiableError
from doublets.messages.reasons import Reason

SECTIONS = {
    "Ladders": ("solve", "check", "word", "explain"),
    "Dictionaries": ("words", "analyze", "compare", "report", "export", "stimuli"),
    "Puzzles": ("puzzle", "audit", "schedule", "play", "worksheet", "chain", "site", "serve"),
}
_INTERRUPTED = 130  # as a shell reports SIGINT
_PIPE_CLOSED = 141  # and SIGPIPE


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = getattr(import_module(f"{__name__}.commands.{cmd_name}"), cmd_name)
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, names in SECTIONS.items():
            commands = filter(None, (self.get_command(ctx, name) for name in names))
            with formatter.section(title):
                formatter.write_dl([(f"{c.name:9}", c.get_short_help_str(66)) for c in commands])

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        with _exit_statuses():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> Any:
        with _exit_statuses():
            return super().invoke(ctx)


@contextmanager
def _exit_statuses() -> Iterator[None]:
    """Turn each way of failing into one line and an exit status."""
    try:
        try:
            yield
            return
        finally:
            sys.stdout.flush()  # inside the outer `try`, since a closed pipe may only fail now
    except UnsatisfiableError as error:
        status = NO
        note(error.reason)
    except BudgetError as error:
        status = OUT_OF_BUDGET
        note(error.reason)
    except DoubletsError as error:
        status = BAD_INPUT
        note(f"Error: {VOICE.said(error.reason)}")
    except KeyboardInterrupt:
        status = _INTERRUPTED
        note(Reason("stopped"))
    except MemoryError:
        status = BAD_INPUT
        note(Reason("out_of_memory"))
    except OSError as error:
        # Python flushes once more on its way out, and would fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        # Windows reports a closed pipe as an invalid argument.
        is_closed = error.errno in (errno.EPIPE, errno.EINVAL) and not error.filename
        status = _PIPE_CLOSED if is_closed else BAD_INPUT
        if status == BAD_INPUT:
            note(f"Error: {error.filename or 'Cannot write the output'}: {error.strerror}.")
    raise click.exceptions.Exit(status)


def _show_version(ctx: click.Context, _: click.Parameter, wanted: bool) -> None:
    if wanted:
        from doublets.kernels import COMPILED

        click.echo(f"doublets {__version__} ({'compiled C++' if COMPILED else 'Python'} kernels)")
        ctx.exit()


@click.group(
    cls=_Commands,
    # Click makes its suggestions from these names. `get_command` imports the command itself.
    commands={name: click.Command(name) for names in SECTIONS.values() for name in names},
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    epilog="\b\nExamples:\n  doublets solve cold warm\n  doublets play",
)
@click.option(
    "--version",
    is_flag=True,
    is_eager=True,
    expose_value=False,
    callback=_show_version,
    help="Show the version, and which kernels are in use.",
)
def doublets() -> None:
    """Solve word ladders, measure a dictionary's graph, and make fair puzzles."""


def main() -> None:
    """Run the command on this process's arguments."""
    # The garbage collector would walk every module at exit, and a huge list again and again.
    gc.freeze()
    gc.set_threshold(1_000_000)
    # On SIGTERM, exit by an exception, so that a half-written file is cleared away.
    signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
    prepare_streams()
    # On Windows, Click would take --title "Why?" for a pattern of file names.
    try:
        doublets(prog_name="doublets", windows_expand_args=False)
    finally:
        gc.freeze()  # or the last collection would free a huge list word by word
