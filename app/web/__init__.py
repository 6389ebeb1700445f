"""The laptop's server: sockets, the key and long polls, in front of the game."""

from .server import serve

__all__ = ["serve"]
