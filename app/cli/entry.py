"""Start a command, and turn however it ends into an exit status."""

import os
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from typing import NoReturn

from ...engine import BoggleError
from . import status
from .arguments import parse
from .terminal import complain, prepare_streams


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
    except BrokenPipeError:
        _discard_output()
        sys.exit(status.PIPE_CLOSED)
    except OSError as problem:  # a full disk, say
        _discard_output()
        complain(f"Couldn't finish: {problem}.")
        sys.exit(status.WRONG_INPUT)


def _run(arguments: Sequence[str]) -> int:
    try:
        command, options = parse(arguments)
        # Each command imports its own needs, so that a typed board never waits for imaging.
        code: int = import_module(f".commands.{command}", __package__).run(options)
    except BoggleError as problem:
        complain(str(problem))
        return (
            status.NO_READING if isinstance(problem, status.NoReadingError) else status.WRONG_INPUT
        )
    return code


def _discard_output() -> None:
    """Python flushes once more as it exits, and would complain again."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
