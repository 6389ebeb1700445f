"""Run ruff, mypy and pytest, setting up a virtual environment on first use.

python3 scripts/check.py [PYTEST ARGUMENTS]
"""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from environment import ROOT, enter


def run(*arguments: str, folder: Path = ROOT) -> bool:
    print(f"\n== {arguments[0]}", flush=True)
    return subprocess.call([sys.executable, "-m", *arguments], cwd=folder) == 0


def check_types() -> bool:
    """mypy needs a folder that has the package's name, and the root has the checkout's."""
    with tempfile.TemporaryDirectory() as folder:
        # Copies, not a link: Windows may forbid links, and tests/ is no part of the package.
        package = Path(folder, "boggle_scorer")
        for part in ("app", "engine", "models", "vision"):
            shutil.copytree(ROOT / part, package / part)
        shutil.copy(ROOT / "__init__.py", package)
        shutil.copytree(ROOT / "scripts", Path(folder, "scripts"))
        settings = f"--config-file={ROOT / 'pyproject.toml'}", f"--cache-dir={ROOT / '.mypy_cache'}"
        return run("mypy", *settings, "boggle_scorer", "scripts", folder=Path(folder))


def main() -> None:
    enter("dev")
    passed = {
        "ruff check": run("ruff", "check", "."),
        "ruff format": run("ruff", "format", "--check", "."),
        "mypy": check_types(),
        "pytest": run("pytest", *sys.argv[1:]),
    }
    if failed := [name for name, ok in passed.items() if not ok]:
        sys.exit(f"\nFailed: {', '.join(failed)}")
    print("\nAll checks passed.")


if __name__ == "__main__":
    main()
