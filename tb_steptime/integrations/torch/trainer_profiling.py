"""Starts and stops the profiler in a trainer's loop, for ``steptime run --profile-steps``."""

import contextlib

from tb_steptime.model import Flag
from tb_steptime.recording.stream import TRAIN, Loop, Stream


class TrainerProfiling:
    """Tells the profiler of each step once, although a trainer may fetch several batches before a step, or none."""

    def __init__(self, stream: Stream) -> None:
        self._stream, self._capture, self._numbers = stream, stream.session.capture, stream.session.numbers
        self._begun: int | None = None
        """The step that the profiler was last told of."""
        self._wait = contextlib.ExitStack()

    def before_fetch(self) -> None:
        self._begin()
        self._wait.enter_context(self._capture.span("data"))

    def after_fetch(self) -> None:
        self._wait.close()

    def begin_step(self, loop: Loop, samples: float) -> None:
        self._begin()
        loop.begin_step(samples)
        if self._capture.is_on:
            self._stream.flag(Flag.PROFILED)

    def stop(self) -> None:
        """The loop has ended."""
        self._wait.close()
        self._begun = None
        if self._capture.is_on:
            with self._stream.aside("profiler"):
                self._capture.stop(self._numbers.next[TRAIN])

    def _begin(self) -> None:
        self._wait.close()
        number = self._numbers.next[TRAIN]
        if number != self._begun and (self._capture.is_on or self._capture.schedule.wants(number)):
            self._begun = number
            with self._stream.aside("profiler"):
                self._capture.begin_step(number, profiler="torch")
