"""Matches on disk, in one SQLite file."""

from .store import Store
from .transaction import Transaction

__all__ = ["Store", "Transaction"]
