"""Matches, rounds and tray pictures, read and written in transactions."""

import json
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ...engine import Rules
from .database import connect
from .errors import NotFoundError, StorageError
from .records import HandedIn, Match, Overview, Round


class Store:
    """The data folder's database. Safe to share between threads."""

    def __init__(self, folder: Path) -> None:
        self._db = connect(folder)
        self._lock = threading.Lock()

    @contextmanager
    def transaction(self) -> Iterator["Transaction"]:
        """All or nothing, one at a time, and on the disk by the time the block is left."""
        with self._lock:
            try:
                with self._db:
                    self._db.execute("BEGIN IMMEDIATE")
                    yield Transaction(self._db)
            except sqlite3.DatabaseError as error:
                raise StorageError(
                    f"The computer couldn't use its file of matches ({error}). Nothing was changed."
                ) from error

    def delete(self, match_id: str) -> None:
        with self.transaction():
            self._db.execute("DELETE FROM matches WHERE id = ?", (match_id,))
        with self._lock:
            # The log would otherwise keep a copy of what was deleted.
            self._db.execute("PRAGMA wal_checkpoint(TRUNCATE)")

    def close(self) -> None:
        with self._lock:
            self._db.close()


class Transaction:
    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db
        self._changes_before = db.total_changes

    @property
    def has_written(self) -> bool:
        return self._db.total_changes > self._changes_before

    def has_match(self, match_id: str) -> bool:
        return bool(self._db.execute("SELECT 1 FROM matches WHERE id = ?", (match_id,)).fetchone())

    def overview(self, match_id: str) -> Overview:
        row = self._db.execute("SELECT * FROM matches WHERE id = ?", (match_id,)).fetchone()
        if row is None:
            raise NotFoundError("There is no such match. It may have been deleted.")
        return self._overview(row)

    def recent(self, limit: int, offset: int) -> list[Overview]:
        rows = self._db.execute(
            "SELECT * FROM matches ORDER BY updated DESC LIMIT ? OFFSET ?", (limit, offset)
        )
        return [self._overview(row) for row in rows.fetchall()]

    def round(self, match_id: str, number: int) -> Round:
        row = self._db.execute(
            "SELECT * FROM rounds WHERE match_id = ? AND number = ?", (match_id, number)
        ).fetchone()
        if row is None:
            raise NotFoundError(f"This match has no round {number}.")
        return Round(
            number=number,
            timer_ends=row["timer_ends"],
            board=row["board"],
            reading=_load(row["reading"]),
            lists={name: HandedIn(**fields) for name, fields in _load(row["lists"]).items()},
            result=_load(row["result"]),
        )

    def unrevealed(self) -> list[tuple[Match, Round]]:
        rows = self._db.execute(
            "SELECT matches.*, number FROM rounds JOIN matches ON id = match_id "
            "WHERE scores IS NULL"
        )
        return [(_match(row), self.round(row["id"], row["number"])) for row in rows.fetchall()]

    def tray(self, match_id: str, number: int) -> bytes:
        row = self._db.execute(
            "SELECT jpeg FROM trays WHERE match_id = ? AND number = ?", (match_id, number)
        ).fetchone()
        if row is None:
            raise NotFoundError("This round has no photo.")
        return bytes(row["jpeg"])

    def save_match(self, match: Match) -> None:
        self._save(
            "matches",
            {"id": match.id},
            created=match.created,
            updated=match.updated,
            version=match.version,
            players=_dump(match.players),
            rules=_dump(match.rules.to_dict()),
            rulings=_dump(match.rulings),
        )

    def save_round(self, match_id: str, round_: Round) -> None:
        self._save(
            "rounds",
            {"match_id": match_id, "number": round_.number},
            timer_ends=round_.timer_ends,
            board=round_.board,
            scores=_dump(round_.scores),
            lists=_dump({name: asdict(written) for name, written in round_.lists.items()}),
            reading=_dump(round_.reading),
            result=_dump(round_.result),
        )

    def save_tray(self, match_id: str, number: int, jpeg: bytes) -> None:
        self._save("trays", {"match_id": match_id, "number": number}, jpeg=jpeg)

    def delete_tray(self, match_id: str, number: int) -> None:
        self._db.execute("DELETE FROM trays WHERE match_id = ? AND number = ?", (match_id, number))

    def delete_round(self, match_id: str, number: int) -> None:
        self._db.execute("DELETE FROM rounds WHERE match_id = ? AND number = ?", (match_id, number))

    def _overview(self, row: sqlite3.Row) -> Overview:
        rounds = self._db.execute(
            "SELECT scores FROM rounds WHERE match_id = ? ORDER BY number", (row["id"],)
        )
        return Overview(_match(row), [_load(scores) for (scores,) in rounds])

    def _save(self, table: str, key: dict[str, object], **values: object) -> None:
        """Insert or update a row. One that is already so is not written, and is no change."""
        row = key | values
        old = ", ".join(values)
        new = ", ".join(f"excluded.{column}" for column in values)
        self._db.execute(
            f"INSERT INTO {table} ({', '.join(row)}) VALUES ({', '.join('?' * len(row))}) "
            f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET ({old}) = ({new}) "
            f"WHERE ({old}) IS NOT ({new})",
            list(row.values()),
        )


def _match(row: sqlite3.Row) -> Match:
    return Match(
        id=row["id"],
        created=row["created"],
        updated=row["updated"],
        version=row["version"],
        players=_load(row["players"]),
        rules=Rules.from_dict(_load(row["rules"])),
        rulings=_load(row["rulings"]),
    )


def _dump(value: object) -> str | None:
    return None if value is None else json.dumps(value, separators=(",", ":"))


def _load(text: str | None) -> Any:
    return None if text is None else json.loads(text)
