"""Refusals that have an HTTP status of their own. Any other `BoggleError` is bad input (422)."""

from ...engine import BoggleError


class NotFoundError(BoggleError):
    """No such match, round or picture."""


class ConflictError(BoggleError):
    """A fair request at the wrong moment of the game."""


class StorageError(BoggleError):
    """The data folder can't be read or written."""
