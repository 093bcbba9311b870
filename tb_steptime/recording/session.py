"""The state behind one writer. It outlives the writer, so that it can be closed when that is collected."""

import functools
import socket
import sys
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from tb_steptime import launch
from tb_steptime.model import MODES
from tb_steptime.recording import accelerator, checks, clock, compilers, rows, setting
from tb_steptime.recording.capture import Capture, Schedule
from tb_steptime.recording.device_marks import DeviceMarks
from tb_steptime.recording.phase import Phase, TracedPhase
from tb_steptime.recording.recorder import Recorder
from tb_steptime.recording.stalls import Probe, Progress, StallWatch
from tb_steptime.recording.timeline import Timeline


@dataclass(frozen=True)
class Options:
    """The writer's arguments, checked. None leaves a value to be found."""

    first_steps: list[int] | None = None
    rank: int | None = None
    world_size: int | None = None
    host: str | None = None
    setting: Mapping[str, Any] = field(default_factory=dict)
    schedule: Schedule = field(default_factory=Schedule)
    device_clock: bool = True
    explain_stalls: bool = True
    starts_late: bool = False
    """Make no file and no thread until the first loop."""


class Session:
    def __init__(self, run_dir: str | None, options: Options) -> None:
        self._options = options
        self.recorder = Recorder(run_dir, launch.place().rank if options.rank is None else options.rank)
        if not options.starts_late:
            self.recorder.start()
        self.capture = Capture(self.recorder, options.schedule)
        self.next_steps = [float(first) for first in options.first_steps or [0] * len(MODES)]
        self.local = threading.local()
        """Each thread's ``timeline``, and its ``phases`` by name."""
        self.closed_by_user = False
        self.batch_size: Callable[[Any], float] | None = None
        """Counts the samples of a batch, where the user does not."""
        self.on_loop: Callable[[], None] | None = None
        """Called before a loop begins, by which time the model is on its device."""
        self._stalls = StallWatch(self.recorder)
        self._has_steps = False
        self._has_phases = False
        self._numbers_on = options.first_steps is None
        self.timeline()  # Start-up counts from now.
        self.record_setting()
        self._record_place()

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
        timeline = self.timeline()
        if timeline.top is None or not timeline.top.lingers:
            self.find_device(timeline)
            self.watch(functools.partial(self._progress, timeline))
            if self.on_loop is not None:
                self.on_loop()
        return timeline

    def steps_begin(self) -> None:
        if not self._has_steps:
            self._has_steps = True
            self.record_setting()  # By now the framework is loaded, and has its device, its threads and its job.
            self._record_place()
            self.recorder.start()

    @staticmethod
    def close_with_child_process(close: Callable[[], object]) -> None:
        """A multiprocessing child leaves through ``os._exit``, which skips ``atexit``."""
        process = sys.modules.get("multiprocessing.process")
        if process is not None and process.parent_process() is not None:
            from multiprocessing.util import Finalize

            Finalize(None, close, exitpriority=0)

    def describe_loader(self, loader: object, mode: str = "train") -> None:
        """Advice on a slow loader needs its number of workers. tqdm keeps what it wraps in ``iterable``."""
        facts = getattr(loader, "__dict__", {})
        workers = facts.get("num_workers", getattr(facts.get("iterable"), "__dict__", {}).get("num_workers"))
        if mode == "train" and type(workers) is int:
            self.recorder.set_setting({"loader.num_workers": workers})

    def has_own_numbers(self) -> None:
        """The caller numbers the steps, so a restarted job's are not to be moved after the earlier ones."""
        if self._numbers_on:
            self._numbers_on = False
            self.recorder.state(numbers_on=False)

    def watch(self, probe: Probe) -> None:
        if self._options.explain_stalls:
            self._stalls.watch(probe)

    def find_device(self, timeline: Timeline) -> None:
        """From here on the timeline has the device clock too, if PyTorch is using an accelerator."""
        if timeline.device is None and not self.recorder.is_copy and (device := accelerator.find()) is not None:
            self.recorder.memory.device = device.memory
            if self._options.device_clock:
                begun = [timeline.row, *(frame.outer_row for frame in timeline.frames)]
                timeline.device = DeviceMarks(device, self.recorder, begun)

    def _progress(self, timeline: Timeline) -> Progress | None:
        row = timeline.row
        if timeline.top is None:
            return None
        mode = int(row[rows.MODE])
        number = self.next_steps[mode] if row[rows.STEP] == rows.NO_STEP else row[rows.STEP]
        return mode, number, row[rows.START], sum(row[rows.OTHER :]) + clock.now() - timeline.mark

    def _record_place(self) -> None:
        options, found, attempt = self._options, launch.place(), launch.attempt()
        if options.rank is None:
            self.recorder.rank = found.rank
        size = options.world_size or (found.world_size if options.rank in (None, found.rank) else None)
        self.recorder.state(
            host=options.host or socket.gethostname(),
            world_size=size or 0,
            attempt=attempt,
            numbers_on=self._numbers_on and attempt > 0,
        )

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
            self.recorder.set_setting(setting.detect() | dict(self._options.setting))

    def flush(self) -> None:
        if (device := self.timeline().device) is not None:
            device.collect()
        self.recorder.flush()

    def close(self) -> None:
        if self.recorder.is_copy or self.recorder.closed:
            return
        self._stalls.stop()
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
