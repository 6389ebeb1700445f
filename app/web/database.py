"""The SQLite file: its schema, and opening it only if this version understands it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from .errors import StorageError

FILE_NAME = "matches.sqlite3"
SCHEMA_VERSION = 1
_APPLICATION_ID = int.from_bytes(b"BOGL")

# Columns with structure hold JSON. `result` is large, so it comes last: SQLite then reaches the
# other columns without reading through it.
_SCHEMA = f"""
BEGIN;
CREATE TABLE IF NOT EXISTS matches (
    id TEXT PRIMARY KEY,
    created REAL NOT NULL,
    updated REAL NOT NULL,
    version INTEGER NOT NULL,
    players TEXT NOT NULL,
    rules TEXT NOT NULL,
    rulings TEXT NOT NULL
);
CREATE INDEX IF NOT EXISTS matches_by_age ON matches (updated);
CREATE TABLE IF NOT EXISTS rounds (
    match_id TEXT NOT NULL REFERENCES matches ON DELETE CASCADE,
    number INTEGER NOT NULL,
    timer_ends REAL,
    board TEXT,
    scores TEXT,
    lists TEXT NOT NULL,
    reading TEXT,
    result TEXT,
    PRIMARY KEY (match_id, number)
);
CREATE INDEX IF NOT EXISTS unrevealed_rounds ON rounds (match_id) WHERE scores IS NULL;
CREATE TABLE IF NOT EXISTS trays (
    match_id TEXT NOT NULL,
    number INTEGER NOT NULL,
    jpeg BLOB NOT NULL,
    PRIMARY KEY (match_id, number),
    FOREIGN KEY (match_id, number) REFERENCES rounds ON DELETE CASCADE
);
PRAGMA application_id = {_APPLICATION_ID};
PRAGMA user_version = {SCHEMA_VERSION};
COMMIT;
"""


def connect(folder: Path) -> sqlite3.Connection:
    """Open the folder's database, making both if need be."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        is_new = not path.exists() or _check(path)
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        db.row_factory = sqlite3.Row
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("PRAGMA secure_delete = ON")
        if is_new:
            db.executescript(_SCHEMA)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StorageError(
            f"Can't keep matches in {path}: {cause}. Choose another folder with --data-dir."
        ) from error
    return db


def _check(path: Path) -> bool:
    """Refuse, without writing a byte to it, a file that isn't ours to change. True if blank."""
    # A read-only connection would still create journal files, so it is used only if they exist.
    mode = "mode=ro" if Path(f"{path}-wal").exists() else "immutable=1"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?{mode}", uri=True)) as db:
        (version,) = db.execute("PRAGMA user_version").fetchone()
        (application,) = db.execute("PRAGMA application_id").fetchone()
        (tables,) = db.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if version > SCHEMA_VERSION:
        raise StorageError(
            f"{path} was written by a newer version of boggle-scorer (format {version}; this one "
            f"reads format {SCHEMA_VERSION}) and has been left untouched. Upgrade boggle-scorer, "
            "or choose another folder with --data-dir."
        )
    if tables and application != _APPLICATION_ID:
        raise StorageError(
            f"{path} belongs to another program and has been left untouched. "
            "Choose another folder with --data-dir."
        )
    return not tables
