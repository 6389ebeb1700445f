"""`boggle read`: print the grid in each photo."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

from ....engine.internal import path_to_json
from ....vision import Reading
from .. import status
from ..boards import Tray
from ..paths import expanded
from ..photos import read_tray
from ..terminal import Styled, complain, show, show_json
from ..views import tray_lines

_MANY = 4  # photos: from here on, a progress bar


def run(options: Namespace) -> int:
    photos = [photo for pattern in options.photos for photo in expanded(pattern)]
    several = len(photos) > 1
    if options.fix and several:
        raise status.UsageError("--fix changes one board. Give one photo with it.")
    code = status.DONE
    with closing(_with_progress(list(zip(photos, _labels(photos), strict=True)))) as jobs:
        for photo, label in jobs:
            overlay, stages = options.overlay, options.stages
            if several:
                overlay = overlay and overlay.parent / f"{overlay.stem}-{label}{overlay.suffix}"
                stages = stages and stages / label
            try:
                tray, reading = read_tray(photo, options, overlay, stages)
            except status.NoReadingError as problem:
                code = status.NO_READING
                complain(f"{photo}: {problem}")
                if options.json:
                    show_json({"photo": photo, "error": str(problem)})
                continue
            if options.json:
                show_json({"photo": photo, **_json(tray, reading)})
            elif several:
                show([[Styled(photo, "underline")], *tray_lines(tray), []])
            else:
                show(tray_lines(tray))
    return code


def _json(tray: Tray, reading: Reading) -> dict[str, Any]:
    result = reading.to_json()
    result |= {"board": str(tray.board), "doubtful": path_to_json(tray.doubtful)}
    for die, entry in zip(reading.dice, result["dice"], strict=True):
        if die.cell not in tray.alternatives:
            entry |= {"face": tray.board[die.cell], "confidence": 1.0, "alternatives": []}
    return result


def _labels(photos: list[str]) -> Iterator[str]:
    """A name for each photo's pictures: its stem, numbered if another photo has the same."""
    stems = [Path(photo).stem for photo in photos]
    uses = Counter(stem.casefold() for stem in stems)
    for number, stem in enumerate(stems, 1):
        yield stem if uses[stem.casefold()] == 1 else f"{stem}.{number}"


def _with_progress(jobs: list[tuple[str, str]]) -> Generator[tuple[str, str], None, None]:
    """Yield the jobs, with a bar on the terminal while each of many is worked on."""
    if len(jobs) < _MANY or not sys.stderr.isatty():
        yield from jobs
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    # Results may only be routed round the bar when they are going to the same terminal.
    with Progress(
        *columns,
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as progress:
        yield from progress.track(jobs, description="Reading")
