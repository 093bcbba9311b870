"""What the callbacks for trainers on PyTorch share: a writer, hooks and loops for each call of the trainer."""

import contextlib
import functools
import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any, Literal, ParamSpec, TypeVar

from tb_steptime.integrations.framework_calls import FrameworkCall, may_begin
from tb_steptime.integrations.script import Script
from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.integrations.torch.hooks import Hooks
from tb_steptime.integrations.torch.module_times import ModuleTimes
from tb_steptime.integrations.torch.trainer_profiling import TrainerProfiling
from tb_steptime.model import MODES, START_UP
from tb_steptime.recording import setting as settings
from tb_steptime.recording import trackers
from tb_steptime.recording.guard import Guard, WarnOnce
from tb_steptime.recording.marks import Kind
from tb_steptime.recording.numbering import StepNumbers
from tb_steptime.recording.stream import TRAIN, Loop
from tb_steptime.recording.writer import StepTimeWriter
from tb_steptime.storage import run_dirs

P = ParamSpec("P")
T = TypeVar("T")


class TrainerRecorder:
    """Records one call, such as ``fit``. Its loops never nest: training is closed while validation runs."""

    def __init__(self, source: StepTimeWriter | FrameworkCall, undo: contextlib.ExitStack) -> None:
        """``source`` is a writer, or a call under ``steptime run``.

        The recorder takes over ``undo``, which closes the source.
        """
        self.writer = source if isinstance(source, StepTimeWriter) else None
        self._call = source if isinstance(source, FrameworkCall) else None
        self.session = source._session if isinstance(source, StepTimeWriter) else source.session
        self.stream = self.session.stream()
        self.loop: Loop | None = None
        self.epoch = math.nan
        self._is_paused = self._is_uncounted = False
        self._profiling = TrainerProfiling(self.stream) if self.session.capture.schedule else None
        self._hooks = Hooks(self.stream)
        self.patches = self._hooks.patches
        """Patches on the trainer's own methods, which are undone when the call ends."""
        undo.callback(self._hooks.close)
        self._hooks.start()
        self.undo = undo.pop_all()

    def begin_loop(self, mode: str, *, waits: bool = False, is_new_pass: bool = True) -> None:
        """With ``waits``, the loader is being started, which is part of the first step's ``data``."""
        self.end_loop()
        self.loop = self.session.stream_for_loop().begin_loop(MODES.index(mode), self.epoch, is_new_pass=is_new_pass)
        if waits:
            self.stream.mark(Kind.WAIT)

    def fetch(self) -> None:
        """The trainer asks for a batch. That ends the step under way."""
        self.step_done()
        if self.loop is not None:
            if self._profiling is not None and self.loop.mode == TRAIN:
                self._profiling.before_fetch()
            self.loop.fetch()

    def fetched(self) -> None:
        """The wait is over, but the step's work may not begin yet."""
        if self.loop is not None:
            self.stream.mark(Kind.READY)
            if self._profiling is not None:
                self._profiling.after_fetch()

    def begin_step(self, batch: Any) -> None:
        self.step_done()
        if self.loop is not None:
            self._is_uncounted = self._call is not None and self.loop.mode == TRAIN
            if self._profiling is not None and self.loop.mode == TRAIN:
                self._profiling.begin_step(self.loop, batch_size(batch))
            else:
                self.loop.begin_step(batch_size(batch))

    def step_done(self) -> None:
        """The step's work is done. ``--steps`` stops the script here, so call it before a checkpoint can be saved."""
        if self._is_uncounted and self._call is not None:
            self._is_uncounted = False
            self._call.count_steps(1)
            if self._call.is_enough():
                with self.undo:
                    self.end_loop()
                self._call.script.stop()

    def end_loop(self, *, is_partial: bool = False) -> None:
        if not is_partial:
            self.step_done()
        loop, self.loop, self._is_uncounted = self.loop, None, False
        if loop is not None:
            loop.close(is_partial=is_partial)
            if self._profiling is not None:
                self._profiling.stop()

    def time_modules(self, model: Any) -> None:
        """Time the model's top-level modules, under ``--modules``. Call this once the model is fully built."""
        if self._call is not None and self._call.script.flags.modules:
            self._hooks.parts = ModuleTimes(self.stream, [model])

    def pause_training(self) -> None:
        self._is_paused = self.loop is not None
        self.end_loop()

    def resume_training(self) -> None:
        self.end_loop()
        if self._is_paused:
            self._is_paused = False
            self.begin_loop("train", is_new_pass=False)

    def resume_at(self, step: int) -> None:
        """Continue from a checkpoint. Under ``steptime run``, a run that already has steps keeps its own numbering."""
        session = self.session
        if self._call is None or not session.has_trained:
            session.use_callers_numbers()
            session.numbers.resume_at_step(session.flusher.run_dir(session.run), session.flusher.rank, step)


class CallbackState:
    """The state of a callback. An error in our code ends the recording, and never reaches the trainer."""

    device_clock: bool | Literal["always"] = True  # A default for callbacks that release 0.1 pickled.
    report_to: tuple[str, ...] = ()
    found_by = ""
    """Set if ``steptime run`` has added the callback. It completes the sentence "Steps were found ..."."""

    def __init__(
        self, log_dir: run_dirs.StrPath | None, setting: Mapping[str, Any] | None, explain_stalls: bool
    ) -> None:
        self.given_dir = self.log_dir = None if log_dir is None else run_dirs.location(log_dir, "log_dir")
        self.recorder: TrainerRecorder | None = None
        self.numbers: dict[str, StepNumbers] = {}
        """The step counters of each directory, so that a later call continues the numbering."""
        self._setting, self._explain_stalls = settings.from_user(setting), explain_stalls
        self.guard = self._new_guard()

    def begin(
        self, log_dir: str, rank: int, world_size: int, facts: Mapping[str, Any], *, trains: Any = True
    ) -> TrainerRecorder | None:
        """Start recording a call.

        ``trains`` is the model that it trains, True if that is unknown, or False if it trains none. Returns None if
        ``steptime run`` added the callback, but does not record this process or this call.
        """
        self.end()
        script = Script.running
        if script is not None and script.is_trial:
            self.found_by = self.found_by or "by the trainer"
        with contextlib.ExitStack() as undo:
            source: StepTimeWriter | FrameworkCall
            if not self.found_by:
                if script is not None:
                    undo.enter_context(script.in_framework(records=False))
                source = undo.enter_context(self._writer(log_dir, rank, world_size, facts))
            elif script is not None and may_begin(script):
                source = FrameworkCall(script, self.found_by, trains=trains is not False)
                undo.callback(source.close)
                if not isinstance(trains, bool):
                    source.choose_run(trains, trainable_weights)
                source.describe(facts)
                if source.first_gap != START_UP:
                    source.stream.enter(source.first_gap)
            else:
                return None
            self.recorder = TrainerRecorder(source, undo)
        return self.recorder

    def _writer(self, log_dir: str, rank: int, world_size: int, facts: Mapping[str, Any]) -> StepTimeWriter:
        self.log_dir = log_dir
        writer = StepTimeWriter(
            log_dir,
            rank=rank if world_size > 1 else None,
            world_size=world_size if world_size > 1 else None,
            setting={**facts, **self._setting},
            device_clock=self.device_clock,
            explain_stalls=self._explain_stalls,
            report_to=self.report_to,
        )
        writer._session.numbers = self.numbers.setdefault(log_dir, writer._session.numbers)
        return writer

    def end(self, is_partial: bool = False) -> None:
        recorder, self.recorder = self.recorder, None
        if recorder is not None:
            with recorder.undo:
                recorder.end_loop(is_partial=is_partial)

    def tell(self, action: Callable[..., Any], /, *arguments: Any, **options: Any) -> None:
        """Call ``action`` on the recorder, if there is one."""
        if self.recorder is not None:
            self.guard(action, self.recorder, *arguments, **options)

    def call_in_phase(self, name: str, function: Callable[P, T], /, *arguments: P.args, **options: P.kwargs) -> T:
        if self.recorder is None:
            return function(*arguments, **options)
        with self.recorder.session.phase(self.recorder.session.stream(), name):
            return function(*arguments, **options)

    def in_phase(self, name: str, function: Callable[P, T]) -> Callable[P, T]:
        """Wrap ``function``, so that its calls count as the phase ``name`` while a call of the trainer is recorded."""
        return functools.partial(self.call_in_phase, name, function)

    def __getstate__(self) -> dict[str, Any]:
        """Tuners and launchers copy their callbacks. A copy opens a writer of its own."""
        state = vars(self) | {"numbers": {log_dir: numbers.next for log_dir, numbers in self.numbers.items()}}
        return {key: value for key, value in state.items() if key not in ("recorder", "guard")}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, recorder=None, guard=self._new_guard())
        self.numbers = {log_dir: StepNumbers(first) for log_dir, first in state["numbers"].items()}

    def _new_guard(self) -> Guard:
        consequence = "The rest of that call of the trainer is not recorded"
        return Guard(self._warn, consequence, functools.partial(self.end, is_partial=True))

    def _warn(self, kind: str, message: str) -> None:
        (WarnOnce() if self.recorder is None else self.recorder.session.flusher.warn_with_caveat)(kind, message)


class TimingCallback:
    """The public part that the trainers' callbacks share."""

    def __init__(
        self,
        log_dir: run_dirs.StrPath | None = None,
        *,
        setting: Mapping[str, Any] | None = None,
        device_clock: bool | Literal["always"] = True,
        explain_stalls: bool = True,
        report_to: str | Iterable[str] | None = None,
    ) -> None:
        self._timing = CallbackState(log_dir, setting, explain_stalls)
        self._timing.device_clock, self._timing.report_to = device_clock, trackers.checked(report_to)

    def _repr_html_(self) -> str | None:
        from tb_steptime.report import notebook

        return notebook.of_directory(self.log_dir)

    @property
    def log_dir(self) -> str | None:
        """The directory in use. If you gave none, this is None until the trainer's first call."""
        return self._timing.log_dir

    @property
    def writer(self) -> StepTimeWriter | None:
        """The current call's ``StepTimeWriter``, for your own phases and timers. None between calls."""
        return None if self._timing.recorder is None else self._timing.recorder.writer


C = TypeVar("C", bound=TimingCallback)


def callback_for(script: Script, kind: type[C], found_by: str = "by the trainer") -> C:
    """A callback that logs through the session of ``steptime run``, in whichever process it ends up."""
    callback = kind(script.log_dir)
    callback._timing.found_by = found_by
    return callback


def trainable_weights(model: Any) -> dict[Hashable, bool]:
    """Whether each weight is trainable.

    Keyed by name, because sharding or moving a model can replace its parameters.
    """
    return {name: weight.requires_grad for name, weight in model.named_parameters()}
