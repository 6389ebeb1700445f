"""The page for the table, its JSON API and its store."""

from .server import serve

__all__ = ["serve"]
