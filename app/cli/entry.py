"""Start a command, and turn however it ends into an exit status."""

import errno
import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from ...engine import BoggleError
from . import status
from .arguments import parse
from .terminal import complain, prepare_streams, warn


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run `boggle` with these arguments, or the process's own, and exit."""
    prepare_streams()
    try:
        try:
            sys.exit(_run(sys.argv[1:] if arguments is None else arguments))
        finally:
            sys.stdout.flush()
    except KeyboardInterrupt:
        sys.exit(status.INTERRUPTED)
    except OSError as problem:  # a full disk, say
        _discard_output()
        if _is_closed_pipe(problem):
            sys.exit(status.PIPE_CLOSED)
        complain(f"Couldn't finish: {problem}.")
        sys.exit(status.WRONG_INPUT)


def _run(arguments: Sequence[str]) -> int:
    try:
        command, options = parse(arguments)
        module = f".commands.{command.replace('-', '_')}"
        # Each command imports its own needs, so that a typed board never waits for imaging.
        code: int = import_module(module, __package__).run(options)
    except BoggleError as problem:
        complain(str(problem))
        for line in problem.details if isinstance(problem, status.UsageError) else ():
            warn(line)
        return (
            status.NO_READING if isinstance(problem, status.NoReadingError) else status.WRONG_INPUT
        )
    return code


def _is_closed_pipe(problem: OSError) -> bool:
    """Windows calls it an invalid argument. A bad file name is one too, but has the name."""
    on_windows = sys.platform == "win32" and problem.errno == errno.EINVAL
    return isinstance(problem, BrokenPipeError) or (on_windows and problem.filename is None)


def _discard_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
