"""What ``writer.phase(name)`` returns."""

from __future__ import annotations

import math
from contextlib import AbstractContextManager
from typing import Any, TypeVar

from tb_steptime.recording import clock, compilers, devices
from tb_steptime.recording.capture import Capture
from tb_steptime.recording.rows import UNMEASURED
from tb_steptime.recording.timeline import Timeline

T = TypeVar("T")

_TRACING_SECONDS = 20e-6
"""Tracing even one operation takes longer, so shorter phases need not ask whether they were traced."""
_EARLY_USES = 8


class Phase:
    """It holds nothing about one use, so it is made once for each name and thread."""

    __slots__ = ("_inspect_above", "_name", "_place", "_timeline", "_uses", "_waited")

    def __init__(self, timeline: Timeline, name: str) -> None:
        self._timeline = timeline
        self._name = name
        self._place = timeline.place(name)
        self._inspect_above = -1.0
        self._uses = 0
        self._waited = False

    def __enter__(self) -> Phase:
        timeline = self._timeline
        now = clock.now()
        parent = timeline.phase
        timeline.row[parent] += now - timeline.mark
        timeline.mark = now
        timeline.phase = self._place
        timeline.parents.append(parent)
        if timeline.device is not None:
            timeline.device.charge(timeline.row, parent)
        return self

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        timeline = self._timeline
        now = clock.now()
        row, place = timeline.row, timeline.phase
        row[place] = spent = row[place] + (now - timeline.mark)
        timeline.mark = now
        timeline.phase = timeline.parents.pop()
        if timeline.device is not None:
            timeline.device.charge(row, place)
        if spent > self._inspect_above:
            self._inspect()

    def wait_for(self, result: T) -> T:
        """Wait until ``result`` is computed, so that the phase covers the work and not only queueing it.

        ``result`` is an array or tensor of any framework, or lists, tuples and dicts of them. It is returned.
        """
        self._waited = True
        devices.wait_for(result)
        return result

    def _inspect(self) -> None:
        """Look for the two ways in which TensorFlow and JAX make a block's time mean something else."""
        self._uses += 1
        if self._uses == _EARLY_USES:
            self._inspect_above = _TRACING_SECONDS if compilers.are_loaded() else math.inf
        if tracer := compilers.tracer():
            self._was_traced(tracer)
        elif self._uses <= _EARLY_USES and not self._waited and self._name not in ("data", "transfer"):
            self._check_jax()

    def _was_traced(self, tracer: str) -> None:
        timeline = self._timeline
        compile_place = timeline.place("compile")
        row = timeline.row
        spent, row[self._place] = row[self._place], UNMEASURED
        row[compile_place] += spent
        timeline.flag_compiling()
        timeline.recorder.warn(
            "traced phase",
            f"phase({self._name!r}) is inside a function that {tracer} compiles, where it runs only while "
            "tracing. That time is recorded as 'compile'. Put one phase around the call instead: "
            "`with writer.phase('compute') as phase: phase.wait_for(train_step(batch))`.",
        )

    def _check_jax(self) -> None:
        timeline = self._timeline
        if not compilers.jax_is_busy():
            return
        message = (
            f"JAX was still computing when phase({self._name!r}) ended, so that phase may show only the time "
            "to queue its work."
        )
        timeline.recorder.warn(
            "queued phase",
            f"{message} Write `with writer.phase({self._name!r}) as phase: ...; phase.wait_for(result)`.",
        )
        timeline.recorder.caveat("queued phase", message)


class TracedPhase(Phase):
    """Also names its span in a profiler's trace. Eager TensorFlow ops have nothing else to tell their phase."""

    __slots__ = ("_capture", "_spans")

    def __init__(self, timeline: Timeline, name: str, capture: Capture) -> None:
        super().__init__(timeline, name)
        self._capture = capture
        self._spans: list[AbstractContextManager[Any]] = []

    def __enter__(self) -> Phase:
        self._spans.append(span := self._capture.span(self._name))
        span.__enter__()
        return super().__enter__()

    def __exit__(self, kind: object, error: object, traceback: object) -> None:
        super().__exit__(kind, error, traceback)
        self._spans.pop().__exit__(None, None, None)


compilers.unconverted(Phase.wait_for)
