"""The device clock for JAX and TensorFlow, which have no timing events.

A thread waits for each result and notes when it was ready, so the training thread never waits. That time is late by
however long the thread needs to get the GIL: up to 5 ms, if the training thread is running pure Python.
"""

from __future__ import annotations

import itertools
import math
import queue
import threading
from collections.abc import Callable
from typing import TYPE_CHECKING

from tb_steptime.recording import clock
from tb_steptime.recording.guard import Guard
from tb_steptime.recording.marks import STAMP

if TYPE_CHECKING:
    from tb_steptime.recording.stream import Marks, Stream

_PATIENCE_SECONDS = 60.0
_Task = Callable[[], object]


class ResultClock:
    """The device reaches a mark when the host does, unless ``follow`` has named a result that is still to come."""

    def __init__(self, stream: Stream, is_accelerator: bool) -> None:
        self._offset = 0.0 if is_accelerator else math.nan  # A CPU that is busy with the host's work is not idle.
        self._append, self._times = stream.buffer.extend, stream.device_times
        self._warn = stream.session.flusher.warn
        self._guard = Guard(self._warn, "Some steps lack the device clock")
        self._numbers = itertools.count()
        self._pending: set[int] = set()
        self.done_at = -math.inf
        """When the latest result was ready."""
        self._tasks: queue.SimpleQueue[_Task | None] = queue.SimpleQueue()
        threading.Thread(target=_serve, args=(self._tasks,), name="tb_steptime device", daemon=True).start()
        self.add: Callable[[Marks], None] = self._append
        number = next(self._numbers)  # The assembler's device clock starts at the first stamp.
        self._times[number] = stream.last_lap, self._offset
        self._append((STAMP, number))

    def follow(self, wait: _Task) -> None:
        """The device reaches the next mark when ``wait`` returns."""
        number = next(self._numbers)
        self._pending.add(number)
        self._tasks.put(lambda: self._note_when_done(number, wait))
        self._append((STAMP, number))

    def collect(self, wait: bool = False) -> None:
        if wait:
            reached = threading.Event()
            self._tasks.put(reached.set)
            if not reached.wait(_PATIENCE_SECONDS):
                self._warn("device", "the device has not finished its work for a minute; going on without it.")
                self._times.update(dict.fromkeys(tuple(self._pending), (math.nan, math.nan)))

    def _note_when_done(self, number: int, wait: _Task) -> None:
        done_at = self._guard(lambda: (wait(), clock.now())[1])
        self.done_at = self.done_at if done_at is None else done_at
        self._times[number] = math.nan if done_at is None else done_at, self._offset
        self._pending.discard(number)

    def __del__(self) -> None:
        self._tasks.put(None)


def _serve(tasks: queue.SimpleQueue[_Task | None]) -> None:
    while (task := tasks.get()) is not None:
        task()
        del task  # It holds the result's buffers.
