"""The `boggle` command."""

from .entry import main

__all__ = ["main"]
