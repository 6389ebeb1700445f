"""Watch and slow the browser that this process started. Linux only."""

import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_RUN_SECONDS = 0.005


def _browser_processes() -> dict[int, bytes]:
    """Each with its command line."""
    found, parents = {}, [os.getpid()]
    while parents:
        pid = parents.pop()
        with suppress(OSError):
            if Path(f"/proc/{pid}/comm").read_text().startswith("chrom"):
                found[pid] = Path(f"/proc/{pid}/cmdline").read_bytes()
            for children in Path(f"/proc/{pid}/task").glob("*/children"):
                parents += map(int, children.read_text().split())
    return found


def _megabytes(pid: int, file: str = "smaps_rollup", field: str = "Pss") -> float:
    """By default its own memory, and its share of what it shares."""
    with suppress(OSError, IndexError):
        return int(Path(f"/proc/{pid}/{file}").read_text().split(f"{field}:")[1].split()[0]) / 977
    return 0


def _peak_megabytes(pid: int) -> float:
    """The kernel's high-water mark misses no moment, but counts Chromium's shared code in full."""
    others_share = _megabytes(pid, field="Rss") - _megabytes(pid)
    return _megabytes(pid, "status", "VmHWM") - others_share


@contextmanager
def _repeating(step: Callable[[], None]) -> Iterator[None]:
    done = threading.Event()

    def repeat() -> None:
        while not done.is_set():
            step()

    thread = threading.Thread(target=repeat)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


@contextmanager
def peak_memory() -> Iterator[dict[str, float]]:
    """The most megabytes seen in the largest tab, workers included, and in the whole browser."""
    peaks = {"tab": 0.0, "browser": 0.0}

    def look() -> None:
        processes = _browser_processes()
        tabs = [pid for pid, command in processes.items() if b"--type=renderer" in command]
        peaks["tab"] = max([peaks["tab"], *map(_peak_megabytes, tabs)])
        peaks["browser"] = max(peaks["browser"], sum(map(_megabytes, processes)))
        time.sleep(0.25)

    with _repeating(look):
        yield peaks


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Lets the browser run one part in `times`. Its own throttle would spare the worker."""
    pids: list[int] = []
    listed = 0.0

    def tell(sign: signal.Signals) -> None:
        for pid in pids:
            with suppress(ProcessLookupError):
                os.kill(pid, sign)

    def turn() -> None:
        nonlocal pids, listed
        started = time.perf_counter()
        time.sleep(_RUN_SECONDS)
        if started - listed > 0.1:
            pids, listed = list(_browser_processes()), started
        try:
            tell(signal.SIGSTOP)
            time.sleep((times - 1) * (time.perf_counter() - started))
        finally:
            tell(signal.SIGCONT)

    if times == 1:
        yield
        return
    with _repeating(turn):
        yield
