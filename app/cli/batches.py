"""Go through the photos of `read` or `read-list`: one that fails doesn't stop the others."""

import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from . import status
from .terminal import complain, show_json

_MANY = 4  # photos: from here on, a progress bar


class Job(NamedTuple):
    photo: str
    label: str | None
    """What tells it from the other photos, if there are any."""
    overlay: Path | None
    stages: Path | None


def run_batch(photos: list[str], options: Namespace, work: Callable[[Job], None]) -> int:
    """Do the work for each photo, and give the exit status."""
    code = status.DONE
    with closing(_with_progress(list(_jobs(photos, options.overlay, options.stages)))) as jobs:
        for job in jobs:
            try:
                work(job)
            except status.NoReadingError as problem:
                code = status.NO_READING
                complain(f"{job.photo}: {problem}")
                if options.json:
                    show_json({"photo": job.photo, "error": str(problem)})
    return code


def _jobs(photos: list[str], overlay: Path | None, stages: Path | None) -> Iterator[Job]:
    if len(photos) == 1:
        yield Job(photos[0], None, overlay, stages)
        return
    for photo, label in zip(photos, _labels(photos), strict=True):
        own_overlay = overlay and overlay.parent / f"{overlay.stem}-{label}{overlay.suffix}"
        yield Job(photo, label, own_overlay, stages and stages / label)


def _labels(photos: list[str]) -> Iterator[str]:
    """A name for each photo's pictures: its stem, numbered if another photo has the same."""
    stems = [Path(photo).stem for photo in photos]
    uses = Counter(stem.casefold() for stem in stems)
    for number, stem in enumerate(stems, 1):
        yield stem if uses[stem.casefold()] == 1 else f"{stem}.{number}"


def _with_progress(jobs: list[Job]) -> Generator[Job, None, None]:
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
