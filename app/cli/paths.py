"""File names on the command line."""

import glob
import os
import re


def expanded(pattern: str) -> list[str]:
    """Expand `*.jpg`, which Windows leaves to the program. A real name stays as it is."""
    if "*" not in pattern or os.path.exists(pattern):  # noqa: PTH110
        return [pattern]
    return sorted(glob.glob(pattern), key=_as_people_count) or [pattern]  # noqa: PTH207


def _as_people_count(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(20), name)
