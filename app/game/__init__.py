"""A match in play, for any front end: no framework, no threads, and no imaging until a photo."""

from .errors import StorageError
from .game import Game
from .records import is_id
from .routes import ROUTES, answer, find_route, refusal
from .routes.exchange import Reply, Request
from .store import Store
from .store.database import stored_version

__all__ = [
    "ROUTES",
    "Game",
    "Reply",
    "Request",
    "StorageError",
    "Store",
    "answer",
    "find_route",
    "is_id",
    "refusal",
    "stored_version",
]
