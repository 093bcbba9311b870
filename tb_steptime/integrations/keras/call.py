"""Turns the events of one call of ``fit``, ``evaluate`` or ``predict`` into steps and gaps."""

import math
from collections.abc import Callable
from typing import Any

from tb_steptime.integrations.keras import backends
from tb_steptime.integrations.keras.caller import Caller
from tb_steptime.integrations.keras.models import steps_per_execution
from tb_steptime.integrations.keras.numbering import Numbering
from tb_steptime.integrations.keras.profiling import Profiling
from tb_steptime.integrations.keras.runner import Part, Runner, Target
from tb_steptime.model import Flag
from tb_steptime.recording import clock
from tb_steptime.recording.recorder import Recorder
from tb_steptime.recording.stalls import Progress
from tb_steptime.recording.track import Steps, Track
from tb_steptime.recording.yardstick import Yardstick

KINDS = ("train", "test", "predict")
"""Keras' names for our modes, in the same order."""
_FIRST, _WARMUP, _RETRACE = Flag.FIRST.value, Flag.WARMUP.value, Flag.RETRACE.value


class Call:
    """``before_x`` and ``after_x`` are called around Keras' own dispatch of a hook to all callbacks."""

    def __init__(
        self,
        recorder: Recorder,
        numbering: Numbering,
        kind: str,
        caller: Caller,
        profiling: Profiling,
        on_epoch: Callable[[int, Any], None],
    ) -> None:
        self.kind, self.recorder = kind, recorder
        self.track = Track(recorder)
        self.epoch = math.nan
        self.is_over = False
        self.on_end: Callable[[], None] | None = None
        self._numbering, self._caller, self._on_epoch = numbering, caller, on_epoch
        self._profiling = profiling
        self._runners: dict[str, Runner] = {}
        self._runner: Runner | None = None
        """That of the loop under way."""
        self._loop = kind
        self._loop_steps = self._executions = 0
        self._in_batch = self._is_profiled = False
        self._warm: set[str] = set()
        self._yardstick, self._reading = Yardstick(), math.nan
        if not caller.is_keras:
            self.coarse("the loop is not one of Keras' own that this release knows")
        if kind != "train":
            self._begin_loop(kind)

    def coarse(self, why: str) -> None:
        message = f"Keras steps have their total time but not all of their phases, because {why}."
        self.recorder.warn("coarse", message)
        self.recorder.caveat("coarse", message)

    def end(self) -> None:
        """End here. Time that is not part of a finished step by now is not known to be part of anything."""
        if self.is_over:
            return
        self.is_over = True
        runner = self._runner
        if self._in_batch and runner is not None and runner.has_run:  # A callback raised after the step.
            self.track.mark("callbacks")
            self._store_steps()
        for runner in self._runners.values():
            runner.disarm()
        if self.on_end is not None:
            self.on_end()
        self._runners, self._runner, self._caller, self.on_end = {}, None, Caller(None, {}), None
        self.track.finish()
        self._profiling.stop(self._numbering.next_steps[0])
        self._profiling.capture.finish()
        self.recorder.flush(wait=not self.recorder.is_remote)

    def progress(self) -> Progress | None:
        """Called from another thread."""
        if self._runner is None:
            return None
        mode, start = KINDS.index(self._loop), self.track.start
        # By executions, not steps: with steps_per_execution, many steps start as one.
        return mode, self._executions, start, clock.now() - start

    def before_batch_begin(self) -> None:
        if runner := self._runner:
            # Before a loop's first batch Keras makes the iterator, which is where loaders start their workers.
            is_wait = self._caller.is_keras and (runner.fetches_first or not self._loop_steps)
            self.track.mark("data" if is_wait else "other")

    def after_batch_begin(self) -> None:
        if runner := self._runner:
            self.track.mark("callbacks")
            self._in_batch = True
            if runner.is_fused and self._loop == "train" and self._profiling.is_sample_due():
                self.track.mark(runner.wait())  # Steps that are still queued are work, and no cost of the sample.
                self._profiling.begin_sample(self._numbering.next_steps[0])
                self.track.mark("profiler")
            self._is_profiled = self._profiling.capture.is_on
            runner.arm()

    def before_batch_end(self) -> None:
        if runner := self._runner:
            runner.disarm()
            self._reading = self._yardstick.read(self.track.last_time)
            self.track.mark("other")
            if self._profiling.is_sampling:
                self.track.mark(runner.wait())
                self._profiling.stop(self._numbering.next_steps[0] + sum(part.count for part in runner.parts))
                self.track.mark("profiler")
            # Unless the hooks go to a thread pool, Keras 3 first waits for the results. That is the step's time.
            if runner.runs_ahead and not getattr(self._caller.callbacks, f"_async_{self._loop}", True):
                self.track.mark(runner.wait())

    def after_batch_end(self) -> None:
        if self._runner:
            self.track.mark("callbacks")
            self._store_steps()
            self._before_step()

    def next_batch(self, begins: bool) -> None:
        """With no list to wrap, only batch-begin hooks are heard, and a step runs from one hook to the next."""
        if self._in_batch:
            self.track.mark("other")
            self._store_steps()
        self._in_batch = begins

    def before_outer(self, hook: str, epoch: int | None) -> None:
        if self._in_batch and self._runner is not None and self._runner.has_run:
            self._store_steps()  # The data ran out in mid-execution, and no batch-end hook followed.
        runner, self._runner, self._in_batch = self._runner, None, False
        if runner is not None:
            runner.disarm()
            self.track.end_loop("between loops", self.epoch, runner.wait)
            if self._profiling.capture.is_on:
                self._profiling.stop(self._numbering.next_steps[0])
                self.track.mark("profiler")
                self.track.store_gaps(self.epoch)
        else:
            self.track.mark("start-up" if math.isnan(self.epoch) else "between loops")
            self.track.store_gaps(self.epoch)
        if hook == "on_epoch_begin" and epoch is not None:
            if math.isnan(self.epoch):
                self._numbering.first_epoch(int(epoch), self._caller.params.get("steps"))
            self.epoch = self._numbering.epoch(int(epoch))
        elif hook == "on_train_end":
            self.epoch = math.nan

    def after_outer(self, hook: str, logs: Any) -> None:
        if self._caller.callbacks is not None:
            self.track.mark("callbacks")
            self.track.store_gaps(self.epoch)
        if hook == "on_epoch_end" and not math.isnan(self.epoch):
            self._on_epoch(int(self.epoch), logs)
        elif hook == f"on_{self.kind}_end":
            self.end()
        elif hook in ("on_epoch_begin", "on_test_begin"):
            self._begin_loop("train" if hook == "on_epoch_begin" else "test")

    def _begin_loop(self, kind: str) -> None:
        caller = self._caller
        if kind not in self._runners:
            target = Target(
                caller.model,
                caller.callbacks,
                kind,
                self.track,
                self._profiling.capture,
                self._profiling.is_asked,
                self.coarse,
                self.end,
            )
            self._runners[kind] = backends.runner(caller.backend, target) if caller.is_keras else Runner(target)
        self._runner, self._loop, self._loop_steps = self._runners[kind], kind, 0
        self._runner.begin_loop()
        self._before_step()

    def _before_step(self) -> None:
        """Starting or stopping a profiler first lets the device finish, and is then a gap between steps."""
        runner, profiling = self._runner, self._profiling
        if not profiling.is_asked or self._loop != "train" or runner is None:
            return
        number = self._numbering.next_steps[0]
        if self._loop_steps >= (self._caller.params.get("steps") or math.inf):
            return
        if acts := profiling.will_act(number):
            self.track.end_loop("profiler", self.epoch, runner.wait)
        profiling.before_step(number, acts)
        if acts:
            self.track.mark("profiler")
            self.track.store_gaps(self.epoch)

    def _store_steps(self) -> None:
        runner, track = self._runner, self.track
        self._in_batch = False
        if runner is None:
            return
        self._executions += 1
        mode, numbers = KINDS.index(self._loop), self._numbering.next_steps
        for index, part in enumerate(runner.parts or [Part(self._unseen_steps(), math.nan)]):
            flags = 0 if self._loop_steps else _FIRST
            if part.compiled or (runner.compiled and not index):
                flags |= _RETRACE if self._loop in self._warm else _WARMUP
            else:
                self._warm.add(self._loop)
            if self._loop == "train":
                self._profiling.ran(runner.is_fused, bool(flags & _WARMUP))
            if self._is_profiled:
                flags |= Flag.PROFILED.value
            facts = (mode, numbers[mode], part.count, self.epoch, part.samples, flags, self._reading)
            track.add(Steps(*facts, *track.take(part.marks)))
            numbers[mode] += part.count
            self._loop_steps += part.count

    def _unseen_steps(self) -> int:
        """How many steps an execution had, when the runner could not count them."""
        full = steps_per_execution(self._caller.model) if self._caller.is_keras else 1
        known = self._caller.params.get("steps") if self._loop == self.kind else None
        return int(min(full, known - self._loop_steps)) if known and known > self._loop_steps else full
