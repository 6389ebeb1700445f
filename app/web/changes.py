"""Wakes the phones that are waiting to hear of a change to their match."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

_BURST_SECONDS = 0.25


class Changes:
    def __init__(self) -> None:
        self._waiting: dict[asyncio.Event, tuple[str, asyncio.AbstractEventLoop]] = {}
        self._under_way: dict[asyncio.Future[None], str | None] = {}
        self._closed = False

    @contextmanager
    def making(self, match_id: str | None) -> Iterator[None]:
        """A request that may change the match is under way."""
        done: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        self._under_way[done] = match_id
        try:
            yield
        finally:
            del self._under_way[done]
            done.set_result(None)

    async def settled(self, match_id: str) -> None:
        """Wait out a burst of changes, so that the phones hear of it once and don't slow it."""
        if burst := [done for done, changing in self._under_way.items() if changing == match_id]:
            await asyncio.wait(burst, timeout=_BURST_SECONDS)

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
