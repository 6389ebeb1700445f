"""A backup is the store's own file, so one from any release opens on any front end."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..errors import DamagedError, GameError, StorageError
from ..records import is_id
from .database import FILE_NAME, SCHEMA_VERSION
from .store import Store
from .transaction import Transaction


class Restored(NamedTuple):
    added: int
    kept: int
    """Matches that were here already."""
    damaged: int


def back_up(store: Store) -> bytes:
    with _scratch() as folder:
        store.copy_to(folder / FILE_NAME)
        return (folder / FILE_NAME).read_bytes()


def restore(store: Store, backup: bytes) -> Restored:
    """Add a backup's matches. Nothing here is replaced: a later state comes in beside it."""
    if not backup.startswith(b"SQLite format 3\0"):
        raise GameError("This is not a backup of matches. Choose the file that the game saved.")
    with _scratch() as folder:
        (folder / FILE_NAME).write_bytes(backup)
        try:
            source = Store(folder, wal=False)
        except StorageError:
            newer = int.from_bytes(backup[60:64]) > SCHEMA_VERSION
            raise GameError(
                "This backup is from a newer version of the game. Update this one first."
                if newer
                else "This file is damaged, or is not a backup of matches. Nothing was changed."
            ) from None
        with closing(source), source.transaction() as theirs, store.transaction() as ours:
            outcomes = [_bring_in(theirs, ours, match_id) for match_id in theirs.recent()]
    return Restored(*map(outcomes.count, Restored._fields))


def _bring_in(theirs: Transaction, ours: Transaction, match_id: str) -> str:
    try:
        overview = theirs.overview(match_id)
        numbers = range(1, len(overview.scores_by_id) + 1)
        states = [theirs.fetch_state(match_id, number)() for number in numbers]
    except GameError:
        return "damaged"
    match = overview.match
    if not is_id(match.id):
        return "damaged"
    for new_id in (match.id, f"{match.id[:40]}-{match.updated:.0f}"[:64]):
        if not ours.has_match(new_id):
            ours.save_match(replace(match, id=new_id))
            for state in states:
                number = state.round.number
                found = {n: theirs.picture(match_id, number, n) for n in state.round.pictures}
                ours.save_round(new_id, state.round, state.result)
                ours.save_pictures(new_id, number, {n: p for n, p in found.items() if p})
            return "added"
        if _is_as_recent(ours, new_id, match.updated):
            break
    return "kept"


def _is_as_recent(ours: Transaction, match_id: str, updated: float) -> bool:
    try:
        return ours.fetch_state(match_id)().overview.match.updated >= updated
    except DamagedError:
        return False


@contextmanager
def _scratch() -> Iterator[Path]:
    try:
        with TemporaryDirectory() as folder:
            yield Path(folder)
    except OSError as error:
        raise StorageError(f"There is no room to work on the backup: {error.strerror}.") from error
