"""``StepTimeCallback``: decides which run a call belongs to, and starts timing it."""

from __future__ import annotations

import contextlib
import functools
import inspect
import numbers
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Literal

import keras

from tb_steptime.integrations.framework_calls import FrameworkCall
from tb_steptime.integrations.keras.context import KerasContext, find_context
from tb_steptime.integrations.keras.epochs import Epochs
from tb_steptime.integrations.keras.fit_input import describe_input
from tb_steptime.integrations.keras.fit_recorder import FitRecorder
from tb_steptime.integrations.keras.list_hooks import ListHooks
from tb_steptime.integrations.keras.models import steps_per_execution, trainable_weights
from tb_steptime.integrations.keras.profiling import Profiling, batch_range
from tb_steptime.integrations.script import Script
from tb_steptime.recording import clock, current, trackers
from tb_steptime.recording import setting as settings
from tb_steptime.recording.guard import Guard, WarnOnce
from tb_steptime.recording.profiling.capture import Schedule
from tb_steptime.recording.profiling.sampler import Sampler
from tb_steptime.recording.session import Session
from tb_steptime.recording.writer import StepTimeWriter
from tb_steptime.storage import run_dirs

Logs = Mapping[str, Any] | None


class StepTimeCallback(keras.callbacks.Callback):  # type: ignore[misc]
    """A Keras callback that records where each step's time goes, in ``fit``, ``evaluate`` and ``predict``.

    ::

        model.fit(x, y, callbacks=[StepTimeCallback(log_dir="logs/run1")])

    Args:
        log_dir: The run's directory. By default each ``fit`` gets a new directory under ``logs``.
        setting: Your own values to store with the run, such as ``{"batch_size": 32}``.
        profile_steps: ``(first, last)``: trace these training steps, both included, with the backend's profiler.
        profile_every: Also trace every training step whose number is a multiple of this.
        profile_batch: Like ``profile_steps``, but counted from 1 in each fit, as in Keras' TensorBoard callback.
        split_compute: If a compiler has fused forward, backward and optimizer into one phase, ``compute``, profile a
            step now and then to estimate their shares. A profiler can crash the process on an accelerator, so there
            this is off unless you pass ``"always"``.
        device_clock: Also time each phase on the device. On MPS it is off unless you pass ``"always"``.
        explain_stalls: Sample call stacks, to name the lines of code behind each phase and each slow step.
        report_to: ``"wandb"``, ``"mlflow"`` or a list of both, to also send the results to your run in that tracker.

    Attributes:
        times: The duration of each epoch of the last ``fit``, in seconds, including validation and callbacks.
        totaltime: The duration of the last ``fit``, in seconds.
        log_dir: The directory in use. If you gave none, this is None until the first call.
    """

    # Keras runs batch-end hooks on a thread pool unless a callback overrides one, and Keras 2 waits for
    # the device unless every callback can take tensors. This callback must change neither.
    _supports_tf_logs = True
    _device_clock: bool | Literal["always"] = True  # A default for callbacks that release 0.1 pickled.
    _report_to: tuple[str, ...] = ()
    _call: FrameworkCall | None = None
    """Under ``steptime run``, the call that this callback was made for. The callback then has no writer of its own."""

    def __init__(
        self,
        log_dir: run_dirs.StrPath | None = None,
        *,
        setting: Mapping[str, Any] | None = None,
        profile_steps: tuple[int, int] | None = None,
        profile_every: int | None = None,
        profile_batch: int | tuple[int, int] | str = 0,
        split_compute: bool | Literal["always"] = True,
        device_clock: bool | Literal["always"] = True,
        explain_stalls: bool = True,
        report_to: str | Iterable[str] | None = None,
    ) -> None:
        super().__init__()
        self.log_dir = None if log_dir is None else run_dirs.location(log_dir, "log_dir")
        self.times: list[float] = []
        self.totaltime = 0.0
        self._has_own_dirs = log_dir is None
        self._setting = settings.from_user(setting)
        self._schedule = Schedule.checked(profile_steps, profile_every)
        self._batches = batch_range(profile_batch)
        if self._batches and profile_steps is not None:
            raise ValueError("give profile_steps or profile_batch, not both")
        self._splits_compute = "always" if split_compute == "always" else bool(split_compute)
        self._device_clock = device_clock
        self._explains_stalls = explain_stalls
        self._report_to = trackers.checked(report_to)
        self._sampler = Sampler()
        self._timed_model: Any = None  # Reading self.model would make JAX copy its state back.
        self._writer: StepTimeWriter | None = None
        self._numbering: Epochs | None = None
        self._hooks: ListHooks | None = None
        self._fit_began = self._epoch_began = 0.0

    def set_model(self, model: Any = None) -> None:
        if not isinstance(self, StepTimeCallback):
            raise TypeError("callbacks needs an instance, not the class: add (), as in callbacks=[StepTimeCallback()]")
        super().set_model(model)
        self._timed_model = model

    def on_train_begin(self, logs: Logs = None) -> None:
        if self._begin("train"):
            self.times, self.totaltime, self._fit_began = [], 0.0, clock.now()

    def on_test_begin(self, logs: Logs = None) -> None:
        self._begin("test")

    def on_predict_begin(self, logs: Logs = None) -> None:
        self._begin("predict")

    def on_epoch_begin(self, epoch: int, logs: Logs = None) -> None:
        self._epoch_began = clock.now()
        self._tell("on_epoch_begin", epoch)

    def on_epoch_end(self, epoch: int, logs: Logs = None) -> None:
        self.times.append(0.0)
        self._update_times()  # For the callbacks after this one. The times are updated again once those have run.
        self._tell("on_epoch_end", epoch, logs)

    def on_train_end(self, logs: Logs = None) -> None:
        self.totaltime = clock.now() - self._fit_began
        self._tell("on_train_end")

    def on_test_end(self, logs: Logs = None) -> None:
        self._tell("on_test_end")

    def on_predict_end(self, logs: Logs = None) -> None:
        self._tell("on_predict_end")

    def on_train_batch_begin(self, batch: int, logs: Logs = None) -> None:
        self._tell("on_train_batch_begin", batch)

    def on_test_batch_begin(self, batch: int, logs: Logs = None) -> None:
        self._tell("on_test_batch_begin", batch)

    def on_predict_batch_begin(self, batch: int, logs: Logs = None) -> None:
        self._tell("on_predict_batch_begin", batch)

    def _implements_train_batch_hooks(self) -> bool:
        return False  # For Keras 2. Its CallbackList is timed from outside, so it need not call our batch hooks.

    _implements_test_batch_hooks = _implements_predict_batch_hooks = _implements_train_batch_hooks

    def _repr_html_(self) -> str | None:
        from tb_steptime.report import notebook

        return notebook.of_directory(self.log_dir)

    def __getstate__(self) -> dict[str, Any]:
        """Tuners and scikit-learn wrappers copy their callbacks. A copy opens a writer of its own."""
        return self.__dict__ | dict.fromkeys(("_writer", "_numbering", "_hooks", "_timed_model", "_model", "_call"))

    def _end_call(self, call: FrameworkCall) -> None:
        """End the call and release the model.

        The script does not know of this callback, which must not keep the model alive.
        """
        hooks, self._hooks, self._timed_model = self._hooks, None, None
        super().set_model(None)
        with contextlib.closing(call):
            if hooks is not None:
                hooks.recorder.end()

    def _tell(self, hook: str, *arguments: Any) -> None:
        if self._hooks is not None:
            self._hooks.hear(hook, *arguments)

    def _begin(self, kind: str) -> bool:
        """Handle a begin hook. Return True if it starts a new call, and False if it is part of the current one."""
        if self._hooks is not None and self._hooks.includes(kind):
            self._tell(f"on_{kind}_begin")
            return False
        earlier, self._hooks = self._hooks, None
        Guard(WarnOnce(), "This Keras call is not recorded")(self._start_call, kind, earlier)
        return True

    def _start_call(self, kind: str, earlier: ListHooks | None) -> None:
        if earlier is not None:
            earlier.recorder.end()  # In case an exception ended that call without our noticing.
        context = find_context(self, kind)
        if self._call is None:
            if self._writer is None or (self._has_own_dirs and kind == "train"):
                self._open()
            assert self._writer is not None
            session = self._writer._session
            self._numbering = Epochs.of(self._writer.log_dir, self._timed_model, self._numbering)
            session.numbers, session.capture.schedule = self._numbering.numbers, self._schedule
            session.steps_begin()
            session.flusher.set_setting(_facts(context))
        else:
            session = self._call.session
            run_dir = session.flusher.run_dir(session.run)
            self._numbering = self._call.of_run(Epochs, lambda: Epochs(run_dir, numbers=session.numbers))
            self._sampler = self._call.of_run(Sampler, Sampler)
            self._call.describe(_facts(context))
        if kind == "train" and context.is_keras:
            describe_input(session.input)
        sampler = self._sampler if self._splits_compute else None
        profiling = Profiling(session.capture, self._batches, sampler, context, self._splits_compute == "always")
        on_epoch = functools.partial(self._epoch_ended, session)
        recorder = FitRecorder(session, self._numbering, kind, context, profiling, on_epoch, self._call)
        self._hooks = ListHooks(recorder, context.callbacks)

    def _open(self) -> None:
        if self._writer is not None:
            self._writer.close()
        log_dir = None if self._has_own_dirs else self.log_dir
        self._writer = StepTimeWriter(
            log_dir,
            setting=self._setting,
            device_clock=self._device_clock,
            explain_stalls=self._explains_stalls,
            report_to=self._report_to,
        )
        current.release(self._writer._session.stream())  # Each call has a stream of its own.
        self.log_dir, self._numbering, self._sampler = self._writer.log_dir, None, Sampler()

    def _update_times(self) -> None:
        now = clock.now()
        self.times[-1], self.totaltime = now - self._epoch_began, now - self._fit_began

    def _epoch_ended(self, session: Session, epoch: int, logs: Logs) -> None:
        if self.times:
            self._update_times()
            values = {f"epoch_{name}": value for name, value in _scalars(logs).items()}
            session.flusher.add_scalars(epoch, values | {"steptime/epoch": self.times[-1]})


def record_call(script: Script, method: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    """``steptime run`` adds the callback to a call of ``fit``, ``evaluate`` or ``predict``."""
    try:
        bound = inspect.signature(method).bind(*arguments, **options)
    except TypeError:
        return method(*arguments, **options)
    given = bound.arguments.get("callbacks") or []
    members = [*given] if isinstance(given, list | tuple) else getattr(given, "callbacks", [given])
    if not script.needs_callback(members):
        with script.in_framework(records=False):
            return method(*arguments, **options)
    guard = Guard(WarnOnce(), "This Keras call is not recorded")
    if hasattr(given, "callbacks") or (call := guard(_begin_call, script, method.__name__)) is None:
        return method(*arguments, **options)
    callback = script.borrowed_callback(members) or StepTimeCallback(script.log_dir)
    callback._call = call
    try:
        if method.__name__ == "fit":
            Guard(call.session.flusher.warn, "Models may share a run")(
                call.choose_run, bound.args[0], trainable_weights
            )
        bound.arguments["callbacks"] = members if callback in members else [*members, callback]
        return method(*bound.args, **bound.kwargs)
    finally:
        Guard(call.session.flusher.warn, "The end of this Keras call is not recorded")(callback._end_call, call)


def _begin_call(script: Script, name: str) -> FrameworkCall:
    call = FrameworkCall(script, f"by Keras' {name}()", trains=name == "fit")
    if script.flags.modules and name == "fit":
        call.session.flusher.warn(
            "keras modules",
            "--modules cannot time the layers in Keras' fit(). --profile-steps shows the time of each op.",
        )
    return call


def _facts(context: KerasContext) -> dict[str, Any]:
    with contextlib.suppress(Exception):
        model = context.model
        facts = {"keras.backend": context.backend, "keras.steps_per_execution": steps_per_execution(model)}
        facts |= {f"keras.{name}": bool(getattr(model, name)) for name in ("jit_compile", "run_eagerly")}
        return facts | {"keras.dtype_policy": model.dtype_policy.name}
    return {}


def _scalars(logs: Logs) -> dict[str, float]:
    """The metrics that are single numbers."""
    found: dict[str, float] = {}
    for name, value in (logs or {}).items():
        if isinstance(value, Mapping):
            found |= _scalars(value)
        elif isinstance(value, numbers.Real) or getattr(value, "shape", None) == ():
            with contextlib.suppress(Exception):
                found[str(name)] = float(value.detach() if hasattr(value, "detach") else value)
    return found
