"""Steps from marks, for a loop that a framework runs.

A mark names the stretch of time that it ends. So a phase can be named once it is known what it was,
and boundaries can be added afterwards from a graph's own timestamps.
"""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass

from tb_steptime.model import Flag
from tb_steptime.recording import clock, rows
from tb_steptime.recording.device_clock import Completion, DeviceClock
from tb_steptime.recording.recorder import Recorder

Mark = tuple[str, float, Completion | None]
"""A phase, when the host left it, and the work queued up to then if that may still be running."""


@dataclass(slots=True)
class Steps:
    """Steps that ran as one. Each gets an equal part of the marks."""

    mode: int
    first: int
    count: int
    epoch: float
    samples: float
    flags: int
    reading: float
    """The yardstick's."""
    start: float
    marks: list[Mark]


class Track:
    def __init__(self, recorder: Recorder) -> None:
        self.marks: list[Mark] = []
        self.start = clock.now()
        self.probe: Callable[[], Completion] | None = None
        """Marks each boundary on the device too."""
        self._recorder = recorder
        self._device: DeviceClock | None = None
        self._held: Steps | None = None
        self._device_time = -math.inf

    @property
    def last_time(self) -> float:
        return self.marks[-1][1] if self.marks else self.start

    def device_clock(self) -> DeviceClock:
        """From the first call on, steps get the device clock too."""
        if self._device is None:
            self._device = DeviceClock(self._recorder.warn)
        return self._device

    def mark(self, phase: str, queued: Completion | None = None) -> None:
        self.marks.append((phase, clock.now(), queued if self.probe is None else self.probe()))

    def rename(self, since: int, phase: str, keep: str = "data") -> None:
        """Give the marks from index ``since`` on another phase."""
        self.marks[since:] = [(name if name == keep else phase, *rest) for name, *rest in self.marks[since:]]  # type: ignore[misc]

    def take(self, count: int | None = None) -> tuple[float, list[Mark]]:
        """Remove the first marks, and return them with the time at which they start."""
        start, taken = self.start, self.marks[:count]
        del self.marks[:count]
        self.start = taken[-1][1] if taken else start
        return start, taken

    def add(self, steps: Steps) -> None:
        if self._device is None:
            self._recorder.add_rows_later(functools.partial(self._store, steps))
        else:
            self._release()
            self._held = steps

    def end_loop(self, gap: str, epoch: float, wait: Callable[[], str]) -> None:
        """Close the time after a loop's last step as a gap. ``wait`` lets the device finish, and names that work.

        For as long as the device was still busy with the last step, this time is part of that step. As a
        gap it would count twice.
        """
        self.mark(gap)
        self.rename(0, gap, keep="callbacks")
        if self._held is not None and self._device is not None:
            phase = wait()
            self._device.catch_up()
            self.mark(gap)
            done = max((queued.time or 0.0 for _, _, queued in self._held.marks if queued is not None), default=0.0)
            if (done := min(done, self.last_time)) > self.start:
                self._held.marks.append((phase, done, None))
                self.start, self.marks[:] = done, [mark for mark in self.marks if mark[1] > done]
            self._release()
        self.store_gaps(epoch)

    def store_gaps(self, epoch: float) -> None:
        start, marks = self.take()
        for name, end, _ in marks:
            self._recorder.add_span("gap", name, start, end - start, epoch)
            start = end

    def finish(self) -> None:
        self._release()
        if self._device is not None:
            self._device.catch_up()
        self._device = self.probe = None

    def _release(self) -> None:
        held, self._held = self._held, None
        if held is not None and self._device is not None:
            self._device.then(functools.partial(self._store, held, on_device=True))

    def _store(self, steps: Steps, on_device: bool = False) -> None:
        place = self._recorder.layout.place
        seconds: dict[int, float] = {}
        at = steps.start
        for name, end, _ in steps.marks:
            index = place(name)
            seconds[index] = seconds.get(index, 0.0) + (end - at)
            at = end
        if on_device and all(queued is None or queued.time is not None for _, _, queued in steps.marks):
            # On the device, a boundary is reached when the host has got there and the queued work is done.
            at = max(self._device_time, steps.start)
            for name, end, queued in steps.marks:
                reached = max(at, end, queued.time or end if queued is not None else end)
                index = place(name, "device")
                seconds[index] = seconds.get(index, 0.0) + (reached - at)
                at = self._device_time = reached
        count = steps.count
        row = rows.blank(self._recorder.layout.width, steps.mode, steps.epoch)
        row[rows.READING] = steps.reading
        for index, value in seconds.items():
            row[index] = value / count
        flags = steps.flags | (Flag.AVERAGED.value if count > 1 else 0)
        for offset in range(count):
            row[rows.STEP], row[rows.FLAGS] = steps.first + offset, flags
            row[rows.START] = steps.start + (steps.marks[-1][1] - steps.start) * offset / count
            # Batches are of one size, but for a last one that is smaller.
            size = -(-steps.samples // count)
            row[rows.SAMPLES] = min(size, max(steps.samples - size * offset, 0)) if size == size else size
            self._recorder.add_row(row)
            flags &= ~Flag.FIRST.value
