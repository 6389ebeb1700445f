"""What players can do, as functions on a `Play`. Doing a thing twice changes nothing more."""

from .play import Play

__all__ = ["Play"]
