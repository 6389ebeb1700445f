"""The data folder's database, one transaction at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from pathlib import Path

from ..errors import StorageError
from .database import connect, copy_to
from .transaction import Transaction


class Store:
    def __init__(
        self, folder: Path, *, wal: bool = True, lock: AbstractContextManager[object] | None = None
    ) -> None:
        """A front end with threads gives a `lock`. Without `wal`, all is in the one file."""
        self._db = connect(folder, wal)
        self._lock = lock or nullcontext()

    @contextmanager
    def transaction(self) -> Iterator[Transaction]:
        """All or nothing, and on the disk by the time the block is left."""
        with self._using(), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield Transaction(self._db)

    def delete(self, match_id: str) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        # The log would keep a copy of what was deleted. On a full disk that has to wait.
        with self._lock, suppress(sqlite3.DatabaseError):
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def copy_to(self, path: Path) -> None:
        with self._using():
            copy_to(self._db, path)

    def close(self) -> None:
        with self._lock:
            self._db.close()

    @contextmanager
    def _using(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except sqlite3.DatabaseError as error:
                raise StorageError(
                    f"The file of matches couldn't be used ({error}). Nothing was changed."
                ) from error
