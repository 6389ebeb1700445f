"""Wakes the phones that are waiting to hear of a change to their match."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, tuple[str, asyncio.AbstractEventLoop]] = {}
        self._closed = False

    @contextmanager
    def watching(self, match_id: str) -> Iterator[asyncio.Event]:
        """An event set by the next change. Take it before reading, so that none slips between."""
        changed = asyncio.Event()
        if self._closed:
            changed.set()
        self._waiting[changed] = match_id, asyncio.get_running_loop()
        try:
            yield changed
        finally:
            del self._waiting[changed]

    def announce(self, match_id: str) -> None:
        """May be called from any thread."""
        for changed, (watched, loop) in self._waiting.copy().items():
            if watched == match_id:
                loop.call_soon_threadsafe(changed.set)

    def close(self) -> None:
        """Answer everyone now, so that Ctrl-C need not wait for them."""
        self._closed = True
        for changed in self._waiting:
            changed.set()
