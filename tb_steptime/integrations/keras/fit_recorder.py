"""Turns the events of one call of ``fit``, ``evaluate`` or ``predict`` into marks.

Keras reveals a phase only when it is over, so the marks are *laps*: each names the time since the previous one.
"""

import math
from collections.abc import Callable
from typing import Any

from tb_steptime.integrations.framework_calls import FrameworkCall
from tb_steptime.integrations.keras import backends
from tb_steptime.integrations.keras.adapter import BackendAdapter, BackendContext, Executed
from tb_steptime.integrations.keras.context import KerasContext
from tb_steptime.integrations.keras.epochs import Epochs
from tb_steptime.integrations.keras.models import steps_per_execution
from tb_steptime.integrations.keras.profiling import NO_SAMPLES, Profiling
from tb_steptime.model import START_UP, Flag
from tb_steptime.recording import current
from tb_steptime.recording.device.result_clock import ResultClock
from tb_steptime.recording.session import Session
from tb_steptime.recording.stream import TRAIN, Loop

KINDS = ("train", "test", "predict")
"""Keras' names for our modes, in the same order."""


class FitRecorder:
    """``before_x`` and ``after_x`` are called around Keras' own dispatch of a hook to all callbacks."""

    def __init__(
        self,
        session: Session,
        epochs: Epochs,
        kind: str,
        context: KerasContext,
        profiling: Profiling,
        on_epoch: Callable[[int, Any], None],
        call: FrameworkCall | None,
    ) -> None:
        self.kind, self.session = kind, session
        self.stream = session.new_stream() if call is None else call.stream
        session.watch(self.stream)
        self._call = call
        self._first_gap = START_UP if call is None else call.first_gap
        self.epoch = math.nan
        self.is_over = False
        self.on_end: Callable[[], None] | None = None
        self._epochs, self._context, self._on_epoch = epochs, context, on_epoch
        self._profiling = profiling
        self._adapters: dict[str, BackendAdapter] = {}
        self._adapter: BackendAdapter | None = None
        """The adapter of the loop under way."""
        self._loop: Loop | None = None
        self._loop_kind = kind
        self._loop_steps = 0
        self._in_batch = self._is_profiled = False
        self._stepped: set[str] = set()
        """The kinds of loop that have had a step."""
        self._warm: set[str] = set()
        """The kinds of loop that have had a step without compiling."""
        current.activate(self.stream)
        session.compilations.listen()
        if not context.is_keras:
            self.degrade("the callback is called by a custom loop, or by an unknown version of Keras")
        if call is not None:
            self.stream.lap(self._first_gap)
        if kind != "train":
            self._begin_loop(kind)

    def degrade(self, why: str) -> None:
        message = f"Keras steps have their total time but not all of their phases, because {why}."
        self.session.flusher.warn_with_caveat("degraded", message, lasts=False)

    def end(self) -> None:
        """End here. Time that is not part of a finished step by now becomes a gap."""
        if self.is_over:
            return
        self.is_over = True
        try:
            # A callback raised after the step.
            if self._in_batch and self._adapter is not None and self._adapter.has_run:
                self.stream.lap("callbacks")
                self._end_execution()
        finally:
            for adapter in self._adapters.values():
                adapter.disarm()
            if self.on_end is not None:
                self.on_end()
            self._adapters, self._adapter, self._context, self.on_end = {}, None, KerasContext(None, {}), None
            if self._loop is not None:
                self._loop.close(at=self.stream.last_lap)
            if self._call is None:
                self.stream.finish(at=self.stream.last_lap)
            self._profiling.stop(self._next_step)
            self._profiling.capture.finish()
            if self._call is None:
                self.session.flush(wait=not self.session.flusher.is_remote)
                if self.kind == "train":  # The writer stays open for later calls.
                    self.session.trackers.report(is_last=False)

    def before_batch_begin(self) -> None:
        if adapter := self._adapter:
            # Before a loop's first batch Keras makes the iterator, which is where loaders start their workers.
            is_wait = self._context.is_keras and (adapter.fetches_first or not self._loop_steps)
            self.stream.lap("data" if is_wait else "other")

    def after_batch_begin(self) -> None:
        if adapter := self._adapter:
            self.stream.lap("callbacks")
            self._in_batch = True
            if adapter.is_fused and self._loop_kind == "train" and self._profiling.is_sample_due():
                # Wait for queued steps first, so that they do not count as the profiler's cost.
                self.stream.lap(adapter.wait())
                self._profiling.begin_sample(self._next_step)
                self.stream.lap("profiler")
            self._is_profiled = self._profiling.capture.is_on
            adapter.arm()

    def before_batch_end(self) -> None:
        if adapter := self._adapter:
            stream = self.stream
            adapter.disarm()
            if stream.last_lap >= stream.probe_due:
                stream.probe_cpu(stream.last_lap)
            stream.lap("other")
            if self._profiling.is_sampling:
                stream.lap(adapter.wait())
                self._profiling.stop(self._next_step + (adapter.executed.count if adapter.executed else 0))
                stream.lap("profiler")
            # Unless the hooks go to a thread pool, Keras 3 first waits for the results. That is the step's time.
            if adapter.runs_ahead and not getattr(self._context.callbacks, f"_async_{self._loop_kind}", True):
                stream.lap(adapter.wait())
            self._stop_if_enough()

    def after_batch_end(self) -> None:
        if self._adapter:
            self.stream.lap("callbacks")
            self._end_execution()
            self._start_or_stop_profiler()

    def next_batch(self, begins: bool) -> None:
        """Without a CallbackList to wrap, only batch-begin hooks are seen, so a step runs from one to the next."""
        if self._in_batch:
            self.stream.lap("other")
            self._end_execution()
        self._in_batch = begins

    def before_outer(self, hook: str, epoch: int | None) -> None:
        if self._in_batch and self._adapter is not None and self._adapter.has_run:
            self._stop_if_enough()
            self._end_execution()  # The data ran out in mid-execution, and no batch-end hook followed.
        adapter, self._adapter, self._in_batch = self._adapter, None, False
        gap = "validation" if (self.kind, self._loop_kind) == ("train", "test") else "between loops"
        if hook == "on_epoch_end":
            self._loop_kind = self.kind
        if adapter is not None:
            adapter.disarm()
            self._close_loop(adapter)
            self.stream.lap(gap)
            if self._profiling.capture.is_on:
                self._profiling.stop(self._next_step)
                self.stream.lap("profiler")
        else:
            self.stream.lap(self._first_gap if math.isnan(self.epoch) else gap)
        self.stream.end_gap(self.epoch)
        if hook == "on_epoch_begin" and epoch is not None:
            if math.isnan(self.epoch):
                self._epochs.first_epoch(int(epoch), self._context.params.get("steps"))
            self.epoch = self._epochs.epoch(int(epoch))
        elif hook == "on_train_end":
            self.epoch = math.nan

    def after_outer(self, hook: str, logs: Any) -> None:
        if self._context.callbacks is not None:
            self.stream.lap("callbacks")
            self.stream.end_gap(self.epoch)
        if hook == "on_epoch_end" and not math.isnan(self.epoch):
            self._on_epoch(int(self.epoch), logs)
        elif hook == f"on_{self.kind}_end":
            self.end()
        elif hook in ("on_epoch_begin", "on_test_begin"):
            self._begin_loop("train" if hook == "on_epoch_begin" else "test")

    @property
    def _next_step(self) -> int:
        return self.session.numbers.next[TRAIN]

    def _begin_loop(self, kind: str) -> None:
        context = self._context
        if kind not in self._adapters:
            given = BackendContext(
                context.model,
                context.callbacks,
                kind,
                self.stream,
                self._profiling.may_disturb_device,
                self._profiling.is_asked,
                self._end_steps,
                self.degrade,
                self.end,
            )
            self._adapters[kind] = (
                backends.adapter(context.backend, given) if context.is_keras else BackendAdapter(given)
            )
        self._adapter, self._loop_kind, self._loop_steps = self._adapters[kind], kind, 0
        if kind == "train" and self._adapter.is_on_accelerator and self._profiling.allow_for_accelerator():
            self.session.flusher.caveat("no samples", NO_SAMPLES, lasts=False)
        self._adapter.begin_loop()
        self._open_loop()
        self._start_or_stop_profiler()

    def _open_loop(self) -> None:
        at = self.stream.last_lap
        mode = KINDS.index(self._loop_kind)
        self._loop = self.stream.begin_loop(mode, self.epoch, is_new_pass=not self._loop_steps, at=at)

    def _close_loop(self, adapter: BackendAdapter) -> None:
        """Close the loop. Any time that JAX or TensorFlow still needs for the last step is added to that step."""
        stream, loop, self._loop = self.stream, self._loop, None
        is_extended = False
        phase = adapter.wait()  # Keras waits here anyway, for the metrics.
        if isinstance(stream.device, ResultClock) and self._loop_steps:
            stream.device.collect(wait=True)
            if is_extended := stream.device.done_at > stream.last_lap:
                stream.lap(phase, at=stream.device.done_at)
        if loop is not None:
            loop.close(is_exhausted=is_extended, at=stream.last_lap)

    def _start_or_stop_profiler(self) -> None:
        """Start or stop the profiler if that is due.

        The device finishes its work first, and the time is a gap between steps.
        """
        adapter, profiling = self._adapter, self._profiling
        if not profiling.is_asked or self._loop_kind != "train" or adapter is None:
            return
        if self._loop_steps >= (self._context.params.get("steps") or math.inf):
            return
        if acts := profiling.will_act(self._next_step):
            self._close_loop(adapter)
        profiling.before_step(self._next_step, acts)
        if acts:
            self.stream.lap("profiler")
            self._open_loop()

    def _stop_if_enough(self) -> None:
        """Stop the script if ``--steps`` is reached.

        No callback has seen this execution end, so none saves the model.
        """
        call, adapter = self._call, self._adapter
        if call is None or call.script.flags.steps is None or adapter is None or self._loop_kind != "train":
            return
        if call.is_enough(adapter.executed.count if adapter.executed else self._unseen_steps()):
            self._end_execution()
            self._close_loop(adapter)
            self.end()
            call.close()
            call.script.stop()

    def _end_execution(self) -> None:
        self._in_batch = False
        if (adapter := self._adapter) is not None:
            self._end_steps(adapter.executed or Executed(self._unseen_steps(), math.nan))

    def _end_steps(self, executed: Executed) -> None:
        """Record the time up to the last lap as these steps."""
        adapter, kind = self._adapter, self._loop_kind
        assert adapter is not None
        assert self._loop is not None
        compiled, adapter.compiled = executed.compiled or adapter.compiled, False
        if compiled:
            self.stream.flag(Flag.RETRACE if kind in self._stepped else Flag.WARMUP)
        else:
            self._warm.add(kind)
        self._stepped.add(kind)
        if kind == "train":
            self._profiling.ran(adapter.is_fused, is_warmup=kind not in self._warm)
            if self._call is not None:
                self._call.count_steps(executed.count)
        if self._is_profiled:
            self.stream.flag(Flag.PROFILED)
        self._loop.end_steps(executed.count, executed.samples)
        self._loop_steps += executed.count

    def _unseen_steps(self) -> int:
        """How many steps an execution had, when the adapter could not count them."""
        full = steps_per_execution(self._context.model) if self._context.is_keras else 1
        known = self._context.params.get("steps") if self._loop_kind == self.kind else None
        return int(min(full, known - self._loop_steps)) if known and known > self._loop_steps else full
