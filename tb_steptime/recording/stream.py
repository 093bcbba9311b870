"""The interface through which every loop, hook and callback records: one thread's stream of marks.

::

    loop = stream.begin_loop(TRAIN)
    loop.fetch()                 # a step ends, and the next waits for its batch
    loop.begin_step(samples=32)  # the batch is here
    stream.enter("forward")
    stream.leave("forward")
    stream.measure("count:tokens", 4096)
    loop.close()

Each call reads the clock and extends a list. It takes no lock, so it is safe in a signal handler, in ``__del__`` and
after a fork. The stream keeps only the state that cannot wait for the assembler: which loops are open, because misuse
must raise at once, and the step's number, because a profiler must start before its step does.
"""

from __future__ import annotations

import collections
import contextlib
import math
import threading
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Protocol

from tb_steptime.model import CPU_PROBE, MODES, Flag
from tb_steptime.recording import clock, cpu_probe, current, marks
from tb_steptime.recording.marks import NEXT_WAITING, READY, SAMPLES, Kind

if TYPE_CHECKING:
    from tb_steptime.recording.phase import Phase
    from tb_steptime.recording.samplers.stacks import Sample, Watch
    from tb_steptime.recording.session import Session

TRAIN, EVAL, PREDICT = range(len(MODES))
Marks = tuple[float, ...]
"""One or more pairs of a code and a value. They are appended as one, so that Ctrl-C cannot tear them apart."""

CROWDED = 1 << 16
"""A buffer with more numbers than this is assembled immediately."""
_DISCARD: Callable[[Marks], None] = collections.deque[float](maxlen=0).extend
_CPU_PROBE = marks.code(Kind.MEASURE, CPU_PROBE)
_FIRST, _PARTIAL = marks.flag(Flag.FIRST), marks.flag(Flag.PARTIAL)


class DeviceClock(Protocol):
    """Finds out when a device reached a mark, and reports that in the stream's ``device_times``."""

    def add(self, pairs: Marks) -> None:
        """Append marks, of which the first has a time."""

    def collect(self, wait: bool = False) -> None:
        """Report the marks that the device has reached. With ``wait``, let it reach all of them."""


class Stream:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.thread = threading.current_thread()
        self.buffer: list[float] = []
        """Alternating codes and values. Plain numbers give the garbage collector nothing to traverse."""
        self.add: Callable[[Marks], None] = self.buffer.extend
        """Appends marks, of which the first has a time. Hooks that run in every step call it with ready-made codes."""
        self.note: Callable[[Marks], None] = self.buffer.extend
        """Appends notes."""
        self.device: DeviceClock | None = None
        self.device_times: dict[float, tuple[float, float]] = {}
        """For each ``STAMP`` number: the device's time, and the offset from that to the host's time.

        NaN means unknown.
        """
        self.watch: Watch | None = None
        """The samples of its thread's stack."""
        self.loops: list[Loop] = []
        self.top: Loop | None = None
        self.phases: dict[str, Phase] = {}
        self.has_stepped = self.is_muted = self.is_finished = False
        self.infers_loops = False
        """True if the assembler infers the loops, so none is opened on the stream itself."""
        self.has_plain_loops = False
        """True for a writer's or a trainer's loops. Keras and ``steptime run`` mark compilation themselves."""
        self.last_lap = clock.now()
        self.probe_due = -math.inf
        self.limit = CROWDED
        """A boundary calls ``attend`` if the buffer is longer than this."""
        self._loose_counts: dict[int, float] = {}
        self.add((marks.START, self.last_lap))

    def begin_loop(
        self, mode: int, epoch: float = math.nan, *, is_block: bool = False, is_new_pass: bool = True, at: float = 0.0
    ) -> Loop:
        """Open a loop, which pauses the enclosing step.

        Time that ends up in none of the loop's steps returns to that step.
        """
        self._make_way(mode, is_block)
        loop = Loop(self, mode, epoch, is_block, at or clock.now())
        self.add((marks.OPEN[mode], loop.began, *(_FIRST if is_new_pass else ()), *self.take_loose_counts()))
        self.loops.append(loop)
        self.top, self.has_stepped = loop, True
        current.activate(self)
        return loop

    def enter(self, phase: str) -> None:
        self.add((marks.code(Kind.ENTER, phase), clock.now()))

    def leave(self, phase: str) -> None:
        self.add((marks.code(Kind.LEAVE, phase), clock.now()))

    def lap(self, phase: str, at: float | None = None) -> None:
        """Mark the time since the last lap as ``phase``. Pass ``at`` for a timestamp that was taken inside a graph."""
        self.last_lap = clock.now() if at is None else at
        self.add((marks.code(Kind.LAP, phase), self.last_lap))

    def end_gap(self, epoch: float) -> None:
        """For loops that make laps: the time up to the last lap was a gap in this epoch."""
        if not math.isnan(epoch):
            self.note((marks.EPOCH, epoch))
        self.add((marks.GAP, self.last_lap))

    def mark(self, kind: Kind, name: str = "") -> None:
        """Any other mark or note."""
        if kind.has_time:
            self.add((marks.code(kind, name), clock.now()))
        else:
            self.note((marks.code(kind, name), 0.0))

    @contextlib.contextmanager
    def aside(self, gap: str) -> Iterator[None]:
        """Count the block's time as a gap of the current epoch, outside any step."""
        self.mark(Kind.ASIDE, gap)
        if self.top is not None:
            self.note(self.top.epoch_note)
        try:
            yield
        finally:
            self.mark(Kind.BACK)

    @property
    def needs_compile_marks(self) -> bool:
        return self.has_plain_loops and self.top is not None

    def note_compiling(self, code: int) -> None:
        """Mark the start or end of a compilation. That is host work, so no device event is recorded."""
        if self.needs_compile_marks:
            self.note((code, clock.now()))

    def flag(self, flag: Flag) -> None:
        self.note(marks.flag(flag))

    def measure(self, column: str, amount: float) -> None:
        """Add to a column of the step under way. The column must be in the schema."""
        self.note((marks.code(Kind.MEASURE, column), amount))

    def count(self, code: int, amount: float) -> None:
        """Add to a count of the current step. Outside any loop, the amount goes to the next step."""
        if self.top is None and not self.infers_loops:
            self._loose_counts[code] = self._loose_counts.get(code, 0.0) + amount
        else:
            self.note((code, amount))

    def take_loose_counts(self) -> Marks:
        counts, self._loose_counts = self._loose_counts, {}
        return tuple(number for pair in counts.items() for number in pair)

    def probe_cpu(self, now: float) -> None:
        """Call at the end of a step, once ``probe_due`` has come."""
        self.probe_due = now + cpu_probe.INTERVAL_SECONDS
        self.note((_CPU_PROBE, cpu_probe.measure()))
        if now >= self.session.input.due:
            self.session.input.read(now)

    def use_device(self, device: DeviceClock) -> None:
        """From the next mark on, steps have the device clock too."""
        if not self.is_muted:
            self.device, self.add, self.limit = device, device.add, -1

    def attend(self) -> None:
        """Do the occasional work of a step boundary: read device events, and let the assembler catch up."""
        if self.is_muted:
            self.session.warn_of_lost_step()
            return
        if self.device is not None:
            self.device.collect()
        if len(self.buffer) > CROWDED:
            self.enter("other")  # Otherwise this time would count as the wait for a batch.
            self.session.hurry()
            self.leave("other")

    def take_samples(self, before: float) -> list[Sample]:
        return [] if self.watch is None else self.watch.take(before)

    def stop_sampling(self) -> None:
        if self.watch is not None:
            self.watch.stop()

    def unwind_to(self, loop: Loop) -> None:
        """End whatever began inside ``loop``."""
        while self.top is not loop and self.top is not None:
            self.top.close()

    def finish(self, at: float = 0.0) -> None:
        while self.top is not None:
            self.top.close(is_partial=True)
        self.add((marks.END, at or clock.now()))
        if self.device is not None:
            self.device.collect(wait=True)
        self.mute()
        self.is_finished = True
        self.stop_sampling()
        current.release(self)

    def has_lost_its_thread(self) -> bool:
        """The main thread never counts: Python calls it dead at exit, while exit handlers still close its loops."""
        return self.thread is not threading.main_thread() and not self.thread.is_alive()

    def mute(self) -> None:
        """Drop all further marks."""
        self.add = self.note = _DISCARD
        self.device, self.limit, self.is_muted = None, -1, True

    def unmute(self) -> None:
        self.add = self.note = self.buffer.extend
        self.limit, self.is_muted = CROWDED, False

    def _make_way(self, mode: int, is_block: bool) -> None:
        if self.top is not None and self.top.is_resting:
            self.top.close()
        for loop in self.loops:
            if loop.mode != mode:
                continue
            if loop.is_block or is_block:
                inner, outer = ("step()" if block else "steps()" for block in (is_block, loop.is_block))
                raise RuntimeError(
                    f"{inner} began inside a {MODES[mode]} step of {outer}. Steps of one mode cannot nest: "
                    "use phase() for part of a step, or another mode for an inner loop."
                )
            # Most likely the earlier loop was left by break, and a variable still holds its iterator.
            loop.close(is_partial=True)
            loop.is_displaced = True
            return


class Loop:
    """A loop that is under way, or a series of ``step()`` blocks."""

    def __init__(self, stream: Stream, mode: int, epoch: float, is_block: bool, now: float) -> None:
        self.stream, self.mode, self.epoch, self.is_block = stream, mode, epoch, is_block
        self.is_open = True
        self.is_displaced = False
        """True if another loop of the same mode took over."""
        self.has_step = False
        """True if the time since the last boundary has been given a step number."""
        self.samples = 0.0
        """The current step's sample count, or NaN while it is missing."""
        self.began = self._opened = now
        """When the current step began, shifted later by the time spent in loops inside it."""
        self.numbers, self.number_code = stream.session.numbers, marks.NUMBER[mode]
        self.epoch_note: Marks = () if math.isnan(epoch) else (marks.EPOCH, epoch)

    @property
    def is_resting(self) -> bool:
        """Whether a ``step()`` block has ended.

        The time since then is kept for the next block of the same mode and epoch.
        """
        return self.is_block and not self.has_step

    def fetch(self, boundary: int = NEXT_WAITING) -> None:
        """End the step under way, if there is one. By default the next begins by waiting for its batch."""
        stream, now = self.stream, clock.now()
        if stream.top is not self or now >= stream.probe_due:
            stream.unwind_to(self)
            if self.has_step and now >= stream.probe_due:
                stream.probe_cpu(now)
            now = clock.now()
        self.began, self.has_step = now, False
        stream.add((boundary, now))
        if len(stream.buffer) > stream.limit:
            stream.attend()

    def begin_step(self, samples: float = math.nan) -> None:
        """A step's work begins. If no request for its batch was seen, the step before ends here."""
        if self.has_step:
            self.fetch(marks.NEXT)
        self.has_step, self.samples = True, samples
        number = self.numbers.take(self.mode)
        if samples == samples:
            self.stream.add((READY, clock.now(), self.number_code, number, SAMPLES, samples))
        else:
            self.stream.add((READY, clock.now(), self.number_code, number))
        if self.epoch_note:
            self.stream.note(self.epoch_note)

    def set_samples(self, samples: float) -> None:
        """For a sample count that was not known when the step began."""
        if samples == samples:
            self.samples = samples
            self.stream.note((SAMPLES, samples))

    def end_steps(self, count: int, samples: float) -> None:
        """For loops that make laps: the time up to the last lap was ``count`` steps."""
        stream = self.stream
        stream.note((self.number_code, self.numbers.take(self.mode, count), marks.REPEATS, count, *self.epoch_note))
        self.set_samples(samples)
        stream.add((marks.NEXT, stream.last_lap))
        if len(stream.buffer) > stream.limit:
            stream.attend()

    def close(self, *, is_partial: bool = False, is_exhausted: bool = False, at: float = 0.0) -> None:
        """With ``is_exhausted``, the wait for a batch that never came is part of the last step."""
        if not self.is_open:
            return
        stream = self.stream
        stream.unwind_to(self)
        self.is_open = False
        stream.loops.pop()
        stream.top = outer = stream.loops[-1] if stream.loops else None
        if is_partial:
            stream.note(_PARTIAL)
        now = at or clock.now()
        boundary = marks.EXHAUSTED if is_exhausted else marks.CLOSE
        if outer is None:
            stream.add((boundary, now, *self.epoch_note))  # The gap after a loop belongs to that loop's epoch.
            current.hand_back(stream)
        else:
            stream.add((boundary, now))
            outer.began += now - self._opened
        if self.has_step and len(stream.buffer) > stream.limit:
            stream.attend()
