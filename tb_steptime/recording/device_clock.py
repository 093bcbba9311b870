"""Learns when queued work was done, on a thread of its own, so that the training thread never waits."""

import queue
import threading
import time
from collections.abc import Callable
from typing import Any

from tb_steptime.recording import clock
from tb_steptime.recording.trouble import Warner

_PATIENCE_SECONDS = 60.0


class Completion:
    """Stands for the work queued so far. ``time`` is when it was done, or None if that is not known."""

    __slots__ = ("time",)

    def __init__(self) -> None:
        self.time: float | None = None


class DeviceClock:
    """Runs what it is given in order, so a task finds every earlier completion filled in."""

    def __init__(self, warn: Warner) -> None:
        self._warn = warn
        self._tasks: queue.SimpleQueue[Callable[[], object] | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._serve, args=(self._tasks, warn), name="tb_steptime device")
        self._thread.daemon = True
        self._thread.start()

    def watch(self, done_at: Callable[[], float]) -> Completion:
        """``done_at`` blocks until the work is done, and returns when that was."""
        completion = Completion()
        self._tasks.put(lambda: setattr(completion, "time", done_at()))
        return completion

    def watch_result(self, wait: Callable[[], object]) -> Completion:
        """For frameworks with no device timestamps. The time is late by however long this thread needs
        to get the GIL: up to 5 ms, if the training thread is running pure Python."""
        return self.watch(lambda: (wait(), clock.now())[1])

    def then(self, task: Callable[[], object]) -> None:
        self._tasks.put(task)

    def catch_up(self) -> None:
        reached = threading.Event()
        self._tasks.put(reached.set)
        if not reached.wait(_PATIENCE_SECONDS):
            self._warn("device", "the device has not finished its work for a minute; going on without it.")

    def __del__(self) -> None:
        self._tasks.put(None)

    @staticmethod
    def _serve(tasks: "queue.SimpleQueue[Callable[[], object] | None]", warn: Warner) -> None:
        while (task := tasks.get()) is not None:
            try:
                task()
            except Exception as error:
                warn("device", f"could not tell when the device finished ({error!r}); some steps lack its clock.")
            del task


class EventChain:
    """Turns timing events, such as CUDA's, into times on the host clock.

    Each event is measured from the one before: ``elapsed_time`` is a float32, too coarse for a whole run.
    """

    _POLL_SECONDS = 0.02  # Event.synchronize() would spin a core.

    def __init__(self, device: DeviceClock, new_event: Callable[[], Any]) -> None:
        self._device, self._new_event = device, new_event
        self._pool: list[Any] = []
        self._last: tuple[Any, float] | None = None

    def mark(self) -> Completion:
        event = self._pool.pop() if self._pool else self._new_event()
        event.record()
        if self._last is None:  # The one wait, before the first step, ties the two clocks together.
            event.synchronize()
            self._last = (event, clock.now())
            return self.mark()
        queued = clock.now()
        return self._device.watch(lambda: self._done_at(event, queued))

    def _done_at(self, event: Any, queued: float) -> float:
        assert self._last is not None
        while not event.query():
            time.sleep(self._POLL_SECONDS)
        previous, previous_time = self._last
        # The bounds keep the device's clock from drifting away from the host's.
        done: float = min(max(previous_time + previous.elapsed_time(event) / 1e3, queued), clock.now())
        self._last = (event, done)
        self._pool.append(previous)
        return done
