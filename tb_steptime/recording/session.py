"""The state behind one writer. It outlives the writer, so that it can be closed when the writer is collected."""

import contextlib
import os
import sys
import threading
import weakref
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from tb_steptime import launch
from tb_steptime.model import MODES, UNTIMED_DEVICE, count_column
from tb_steptime.recording import checks, compilers, current, marks, place, run_logs, setting
from tb_steptime.recording.assembly.loop_inference import LoopInference
from tb_steptime.recording.assembly.thread import AssemblyThread
from tb_steptime.recording.compilations import Compilations
from tb_steptime.recording.device import accelerator, following
from tb_steptime.recording.device.event_clock import EventClock
from tb_steptime.recording.failure import FailureWatch
from tb_steptime.recording.flusher import Flusher
from tb_steptime.recording.guard import Guard
from tb_steptime.recording.inputs.training_input import TrainingInput
from tb_steptime.recording.marks import Kind
from tb_steptime.recording.numbering import StepNumbers
from tb_steptime.recording.phase import Phase, ProfiledPhase
from tb_steptime.recording.profiling.capture import Capture, Schedule
from tb_steptime.recording.samplers.pauses import PauseWatch
from tb_steptime.recording.samplers.stacks import Watch, WorkerInbox
from tb_steptime.recording.stream import TRAIN, Stream
from tb_steptime.recording.trackers import Trackers

_live: "weakref.WeakSet[Session]" = weakref.WeakSet()


@dataclass(frozen=True)
class Options:
    """The writer's arguments, after checking. A value that is None is detected."""

    first_steps: list[int] | None = None
    rank: int | None = None
    world_size: int | None = None
    host: str | None = None
    setting: Mapping[str, Any] = field(default_factory=dict)
    schedule: Schedule = field(default_factory=Schedule)
    device_clock: bool | str = True
    explain_stalls: bool = True
    report_to: tuple[str, ...] = ()
    starts_late: bool = False
    """Make no file and no thread until the first loop."""


class Session:
    """If ``run_dir`` is None, the session belongs to a copy of a writer in another process, and stores nothing."""

    def __init__(self, run_dir: str | None, options: Options) -> None:
        self._options = options
        self.flusher = Flusher(run_dir, launch.place().rank if options.rank is None else options.rank)
        self._assembly = AssemblyThread(self.flusher)
        self.capture = Capture(self.flusher, options.schedule)
        self.compilations = Compilations(self)
        self.numbers = StepNumbers(options.first_steps)
        self.local = threading.local()
        """Each thread's ``stream``, and its ``phases`` by name."""
        self.names = checks.Names()
        self.closed_by_user = False
        self.batch_size: Callable[[Any], float] | None = None
        """Counts the samples in a batch, if the user does not give their number."""
        self.on_loop: Callable[[], None] | None = None
        """Called before a loop begins, by which time the model is on its device."""
        self.on_close = contextlib.ExitStack()
        """Clean-up callbacks, which run when the session closes, after its last mark."""
        self.input = TrainingInput(self.flusher)
        self.on_close.callback(self.input.patches.undo)
        self._streams: weakref.WeakSet[Stream] = weakref.WeakSet()
        self._count_codes: dict[str, int] = {}
        self._device_facts: dict[str, str] = {}
        self._pauses, self._is_sampled = PauseWatch(self.flusher), False
        self._failure = FailureWatch()
        self._numbers_of_run: dict[int, list[int]] = {}
        self._has_steps = self._has_phases = False
        self._numbers_on = options.first_steps is None
        self.trackers = Trackers(
            options.report_to, lambda: self.flusher.run_dir(self.run), self.flush, self.flusher.warn
        )
        _live.add(self)
        if not options.starts_late:
            self._start_threads()
        self.record_setting()
        self.record_place()

    @property
    def run(self) -> int:
        """The index of the run under way."""
        return self.flusher.starts.runs[-1]

    @property
    def has_trained(self) -> bool:
        """Whether the current run has numbered a training step."""
        return self.numbers.next[TRAIN] > 0

    def begin_next_run(self, at: float) -> None:
        """Begin a new run, whose steps count from 0. Everything that starts at time ``at`` or later belongs to it.

        The training thread or the assembler calls this, before any step of the new run is numbered.
        """
        run = min(self.flusher.starts.highest + 1, run_logs.MAX_RUNS - 1)
        is_shared = run == self.flusher.starts.highest
        self.return_to_run(run, at)
        if is_shared:
            message = f"The script trained more than {run_logs.MAX_RUNS} models. All further ones share the last run."
            self.flusher.warn_with_caveat("many models", message)

    def return_to_run(self, run: int, at: float) -> None:
        """From time ``at`` on, record into ``run``, and continue its step numbers where they stopped."""
        if run != self.run:
            self._numbers_of_run[self.run] = self.numbers.next[:]
            self.numbers.next[:] = self._numbers_of_run.get(run, [0] * len(MODES))
            self.flusher.starts.add(run, at, threading.get_ident())

    def join_run(self, run: int, numbers: list[int]) -> None:
        """Record everything into ``run``.

        This is for a rank that a script started, which must join the script's current run.
        """
        self.flusher.starts.runs[-1] = self.flusher.starts.highest = run
        self.numbers.next[:] = numbers

    @contextlib.contextmanager
    def lent_thread(self) -> Iterator[Stream]:
        """Give the calling thread a new stream for the duration of the block, and restore its own afterwards."""
        state = dict(vars(self.local))
        vars(self.local).clear()
        try:
            current.activate(stream := self.stream())
            stream.has_stepped = True  # So that a phase before the first loop counts as a gap, without a warning.
            self.watch(stream)
            yield stream
        finally:
            vars(self.local).clear()
            vars(self.local).update(state)

    def require_open(self, what: str) -> None:
        if self.closed_by_user:
            raise ValueError(f"{what} was used after close(): this writer is closed. Make a new StepTimeWriter.")

    def stream(self) -> Stream:
        """The calling thread's stream."""
        try:
            stream: Stream = self.local.stream
        except AttributeError:
            stream = self.local.stream = self.new_stream()
            self.local.phases = stream.phases
        return stream

    def new_stream(self, inference: LoopInference | None = None) -> Stream:
        """Make a stream whose start-up time counts from now. With ``inference``, the assembler infers its loops."""
        stream = Stream(self)
        stream.infers_loops = inference is not None
        self._streams.add(stream)
        if self.flusher.is_copy or self.flusher.closed:
            stream.mute()
        else:
            self._assembly.follow(stream, inference)
        return stream

    def stream_for_loop(self) -> Stream:
        """The calling thread's stream, made ready for a loop or a ``step()`` block to begin."""
        if compilers.are_loaded() and (tracer := compilers.tracer()):
            raise RuntimeError(
                f"steps() and step() cannot run inside a function that {tracer} compiles: they would time the "
                "tracing, once. Keep the loop outside, and compile the step alone."
            )
        self.steps_begin()
        stream = self.stream()
        if stream.top is None or not stream.top.is_resting:
            self.find_device(stream)
            following.follow_results(stream, self._options.device_clock)
            self.watch(stream)
            stream.has_plain_loops = True
            self.compilations.listen()
            if self.on_loop is not None:
                self.on_loop()
        return stream

    def steps_begin(self) -> None:
        if not self._has_steps:
            self._has_steps = True
            self.record_setting()  # By now the framework is loaded, and has its device, its threads and its job.
            self.record_place()
            self._start_threads()
        if self._options.report_to and self.flusher.rank == 0 and not (self.flusher.is_copy or self.flusher.closed):
            self.flusher.on_steps = self.trackers.add_steps
            self.trackers.look()

    def phase(self, stream: Stream, name: str) -> Phase:
        if type(name) is str and name in stream.phases:
            return stream.phases[name]
        checked = self.names.phase(name)
        self._has_phases = True
        if self._has_steps and not stream.has_stepped and stream is getattr(self.local, "stream", None):
            self.flusher.warn(
                "stray phase",
                f"phase({name!r}) is not part of any step, because the thread "
                f"{threading.current_thread().name!r} is in no steps() loop or step() block. "
                "For work beside the training loop use Timer(writer=writer).",
            )
        phase = stream.phases[name] = (ProfiledPhase if self.capture.schedule else Phase)(stream, checked)
        return phase

    def count(self, stream: Stream, counts: Mapping[str, Any]) -> None:
        if compilers.are_loaded() and (tracer := compilers.tracer()):
            message = f"count() is inside a function that {tracer} compiles, where it runs only while tracing."
            self.flusher.warn("traced count", f"{message} It is ignored. Call it from the loop instead.")
            return
        checked = [(self._count_code(name), checks.count(amount, name)) for name, amount in counts.items()]
        for code, amount in checked:
            stream.count(code, amount)

    @staticmethod
    def close_with_child_process(close: Callable[[], object]) -> None:
        """A multiprocessing child leaves through ``os._exit``, which skips ``atexit``."""
        process = sys.modules.get("multiprocessing.process")
        if process is not None and process.parent_process() is not None:
            from multiprocessing.util import Finalize

            Finalize(None, close, exitpriority=0)

    def describe_loader(self, loader: object, mode: str = "train") -> None:
        if mode == "train":
            self.input.use(self.input.inspect(loader))

    def use_callers_numbers(self) -> None:
        """Note that the caller numbers the steps, so the reader must not renumber them after a restart."""
        if self._numbers_on:
            self._numbers_on = False
            self.flusher.state(numbers_on=False)

    def watch(self, stream: Stream, is_start_up: bool = False) -> None:
        """Have the calling thread's stack sampled for as long as its stream lasts."""
        if stream.watch is None and self._options.explain_stalls and not (self.flusher.is_copy or self.flusher.closed):
            stream.watch = Guard(self.flusher.warn, "Stacks are not sampled")(Watch)
        if stream.watch is not None and not (is_start_up or self._is_sampled):
            self._is_sampled = True
            stream.watch.begin_run()

    def find_device(self, stream: Stream) -> None:
        """Give the stream a device clock from here on, if PyTorch is using an accelerator."""
        if stream.device is None and not stream.is_muted and (device := accelerator.find()) is not None:
            self.flusher.utilisation.device = device.sample
            why_untimed = device.why_untimed(self._options.device_clock)
            self.describe_device(device.name, why_untimed)
            if why_untimed is None:
                stream.use_device(EventClock(device, stream))

    def may_follow_results(self) -> bool:
        """Ask once JAX or TensorFlow is known to run ahead of the host. If the answer is no, the run says so."""
        if not self._options.device_clock and UNTIMED_DEVICE not in self._device_facts:
            self._device_facts = self._device_facts | {UNTIMED_DEVICE: "off"}
            self.record_setting()
        return bool(self._options.device_clock)

    def describe_device(self, name: str, why_untimed: str | None) -> None:
        """Store the device in the setting. It stays there even if the device holds no tensors when the run ends."""
        facts = {"device": name} | ({} if why_untimed is None else {UNTIMED_DEVICE: why_untimed})
        if facts != self._device_facts:
            self._device_facts = facts
            self.record_setting()

    def record_setting(self) -> None:
        if not self.flusher.is_copy:
            found = setting.detect() | self._device_facts
            if not (self._options.device_clock or str(found.get("device", "cpu")).lower().startswith("cpu")):
                found[UNTIMED_DEVICE] = "off"
            self.flusher.set_setting(found | dict(self._options.setting))
            self.flusher.utilisation.gpu.which = setting.nvidia_gpu()

    def hurry(self) -> None:
        self._assembly.hurry()

    def warn_of_lost_step(self) -> None:
        if self.flusher.is_copy:
            self.flusher.warn_of_copy()
        elif self.flusher.closed:
            self.flusher.warn("late step", "a step ended after its writer was closed, so it is not logged.")

    def flush(self, wait: bool = True) -> None:
        stream = getattr(self.local, "stream", None)
        if stream is not None and stream.device is not None:
            stream.device.collect()
        if not self.flusher.closed:
            self._assembly.flush(wait=wait)

    def assemble_now(self) -> None:
        """Return once the assembler has seen all marks so far. It does not wait for the disk."""
        self._assembly.catch_up()

    def close(self) -> None:
        if self.flusher.is_copy or self.flusher.closed:
            return
        self._pauses.stop()
        self.stream().finish()
        for stream in list(self._streams):
            if stream.device is not None and stream.has_lost_its_thread():
                stream.device.collect(wait=True)
        self.capture.finish()
        if self._has_phases and not self._has_steps:
            self.flusher.warn(
                "stray phase",
                "phases were timed, but no steps, so there is nothing to show. "
                "Loop over writer.steps(loader), or wrap each step in `with writer.step():`.",
            )
        self.record_setting()
        if error := Guard(self.flusher.warn, "The run's exception is not stored")(self._failure.found):
            self.flusher.state(error=error)
        Guard(self.flusher.warn, "Some hooks could not be removed")(self.on_close.close)
        self.flusher.closed = True
        self._mute()
        for stream in list(self._streams):
            stream.stop_sampling()
        self._assembly.flush(is_last=True)
        self.trackers.report(is_last=True)

    def _start_threads(self) -> None:
        if self._options.explain_stalls and self.flusher.thread is None and not self.flusher.is_copy:
            self.flusher.worker_samples = WorkerInbox()
            self._pauses.start()
        self.flusher.start()
        self._assembly.start()

    def _mute(self) -> None:
        for stream in list(self._streams):
            stream.mute()
            stream.is_finished = True
            current.release(stream)

    def _count_code(self, name: str) -> int:
        if name not in self._count_codes:
            self._count_codes[name] = marks.code(Kind.MEASURE, count_column(self.names.count(name)))
        return self._count_codes[name]

    def record_place(self) -> None:
        options = self._options
        place.record(self.flusher, options.rank, options.world_size, options.host, self._numbers_on)


def _disown_all() -> None:
    """Stop recording in a forked child, which has none of our threads and must not write into its parent's files."""
    for session in _live:
        session.flusher.is_copy = True
        session._mute()


if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_disown_all)
