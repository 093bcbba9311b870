"""The state behind one writer. It outlives the writer, so that it can be closed when that is collected."""

import threading
from collections.abc import Mapping
from typing import Any

from tb_steptime.recording import checks, compilers, setting
from tb_steptime.recording.capture import Capture, Schedule
from tb_steptime.recording.phase import Phase, TracedPhase
from tb_steptime.recording.recorder import Recorder
from tb_steptime.recording.timeline import Timeline


class Session:
    def __init__(
        self, run_dir: str | None, rank: int, first_steps: list[int], own: Mapping[str, Any], schedule: Schedule
    ) -> None:
        self.recorder = Recorder(run_dir, rank)
        self.capture = Capture(self.recorder, schedule)
        self.next_steps = [float(first) for first in first_steps]
        self.local = threading.local()
        """Each thread's ``timeline``, and its ``phases`` by name."""
        self.closed_by_user = False
        self._own_setting = own
        self._has_steps = False
        self._has_phases = False
        self.timeline()  # Start-up counts from now.
        self.record_setting()

    def require_open(self, what: str) -> None:
        if self.closed_by_user:
            raise ValueError(f"{what} was used after close(): this writer is closed. Make a new StepTimeWriter.")

    def timeline(self) -> Timeline:
        try:
            timeline: Timeline = self.local.timeline
        except AttributeError:
            timeline = self.local.timeline = Timeline(self.recorder)
            self.local.phases = {}
        return timeline

    def stepping_timeline(self) -> Timeline:
        if compilers.are_loaded() and (tracer := compilers.tracer()):
            raise RuntimeError(
                f"steps() and step() cannot run inside a function that {tracer} compiles: they would time the "
                "tracing, once. Keep the loop outside, and compile the step alone."
            )
        self.steps_begin()
        return self.timeline()

    def steps_begin(self) -> None:
        if not self._has_steps:
            self._has_steps = True
            self.record_setting()  # By now the framework is loaded and has its device and threads.

    def new_phase(self, name: str) -> Phase:
        self.require_open("phase()")
        checked = checks.phase_name(name)
        timeline = self.timeline()
        self._has_phases = True
        if self._has_steps and not timeline.has_stepped:
            self.recorder.warn(
                "stray phase",
                f"phase({name!r}) is not part of any step, because the thread "
                f"{threading.current_thread().name!r} is in no steps() loop or step() block. "
                "For work beside the training loop use Timer(writer=writer).",
            )
        is_traced = bool(self.capture.schedule)
        phase = TracedPhase(timeline, checked, self.capture) if is_traced else Phase(timeline, checked)
        self.local.phases[name] = phase
        return phase

    def record_setting(self) -> None:
        if not self.recorder.is_copy:
            self.recorder.set_setting(setting.detect() | dict(self._own_setting))

    def close(self) -> None:
        if self.recorder.is_copy:
            return
        self.timeline().finish()
        self.capture.finish()
        if self._has_phases and not self._has_steps:
            self.recorder.warn(
                "stray phase",
                "phases were timed, but no steps, so there is nothing to show. "
                "Loop over writer.steps(loader), or wrap each step in `with writer.step():`.",
            )
        self.record_setting()
        self.recorder.close()
