"""Reads the stacks of running threads. No variable is read, and no frame is kept: that would keep its tensors alive."""

import gc
import itertools
import operator
import os
import sys
import threading
from functools import partial
from types import FrameType
from typing import Any

Raw = list[Any]
"""A flat list of code, instruction and module name for each frame, innermost first. ``naming`` makes it readable."""

WAITING_MODULES = frozenset(
    {"threading", "queue", "selectors", "concurrent.futures._base", "concurrent.futures.thread"}
    | {f"multiprocessing.{name}" for name in ("connection", "synchronize", "queues", "pool")}
)
"""A thread whose innermost frame is in one of these waits for another thread or process."""
_MAX_DEPTH = 400
_call = operator.methodcaller("__call__")
_caller, _facts = operator.attrgetter("f_back"), operator.attrgetter("f_code", "f_lasti", "f_globals")


def has_rival(thread: int, busy_threads: dict[int, str]) -> bool:
    """Whether another thread may want the GIL. One in a socket call does not, and a loader's worker has one."""
    return any(other != thread and module != "socket" for other, module in busy_threads.items())


class Snapshot:
    """The stacks of the other threads at one instant.

    The calls that take it are chained in C, so that no other thread runs meanwhile, and the garbage collector is off:

    - Reading ``f_back`` makes a frame object. In Python 3.11 that can start the collector, which can give the GIL to
      the frame's own thread. If that thread then returns from the frame, the interpreter crashes. In
      ``sys._current_frames`` it can deadlock (CPython gh-106883).
    - A frame that we held while its function returned would keep its variables alive, and free them on our thread.
    """

    def __init__(self) -> None:
        results: list[Any] = []
        tops: list[dict[int, FrameType]] = []
        found: list[FrameType] = []
        threads: list[int] = []
        rows: list[tuple[int, tuple[int, tuple[Any, ...]]]] = []
        about = zip(map(id, map(_caller, found)), map(_facts, found), strict=False)
        calls = (
            gc.isenabled,
            gc.disable,
            partial(tops.extend, map(_call, (sys._current_frames,))),
            partial(threads.extend, itertools.chain.from_iterable(tops)),
            partial(found.extend, itertools.chain.from_iterable(map(dict.values, tops))),
            partial(found.extend, filter(None, map(_caller, found))),  # The list grows while it is read.
            partial(rows.extend, zip(map(id, found), about, strict=False)),
            tops.clear,
            found.clear,
        )
        try:
            results.extend(map(_call, itertools.chain(calls, itertools.compress((gc.enable,), results))))
        except BaseException:  # An audit hook may raise, for example.
            if results and results[0]:
                gc.enable()
            tops.clear()
            found.clear()
            raise
        self._frames = dict(rows)
        """Maps a frame's id to its caller's id and its (code, instruction, globals)."""
        self._innermost = {thread: row[0] for thread, row in zip(threads, rows, strict=False)}
        del self._innermost[threading.get_ident()]

    def busy_threads(self) -> dict[int, str]:
        """The module of each thread's innermost frame, unless that is a wait or ours."""
        modules = {thread: str(self._frames[at][1][2].get("__name__")) for thread, at in self._innermost.items()}
        return {
            thread: module
            for thread, module in modules.items()
            if module not in WAITING_MODULES and not module.startswith("tb_steptime.")
        }

    def stack(self, thread: int) -> Raw:
        frame = self._frames.get(self._innermost.get(thread, 0))
        raw: Raw = []
        while frame is not None and len(raw) < 3 * _MAX_DEPTH:
            caller, (code, instruction, names) = frame
            raw += code, instruction, names.get("__name__")
            frame = self._frames.get(caller)
        return raw


def own_stack() -> Raw:
    raw: Raw = []
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        raw += frame.f_code, frame.f_lasti, frame.f_globals.get("__name__")
        frame = frame.f_back
    return raw


def is_blocked(native_id: int) -> bool | None:
    """Whether a thread is asleep in the kernel, rather than running or waiting for a core. None except on Linux.

    These system calls release the GIL, which wakes a thread that was only waiting for the GIL.
    """
    try:
        descriptor = os.open(f"/proc/self/task/{native_id}/stat", os.O_RDONLY)
        try:
            return os.read(descriptor, 64).rpartition(b") ")[2][:1] != b"R"
        finally:
            os.close(descriptor)
    except OSError:
        return None
