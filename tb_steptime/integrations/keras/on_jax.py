"""Keras on JAX. The step function fetches its own batch, and returns as soon as its work is queued."""

import functools
import math
import threading
from collections.abc import Iterator
from typing import Any

import jax

from tb_steptime.integrations.jax.compiles import LOWERING
from tb_steptime.integrations.jax.results import on_accelerator
from tb_steptime.integrations.keras.adapter import BackendAdapter, BackendContext, Executed
from tb_steptime.integrations.keras.models import batch_size, is_compiled, leaves, optimizers_of, steps_per_execution
from tb_steptime.integrations.keras.step_hooks import StepHooks
from tb_steptime.recording import compilers
from tb_steptime.recording.device import waiting
from tb_steptime.recording.marks import Kind


class _Compilations(threading.local):
    count = 0


_compilations = _Compilations()


def _count_compilation(event: str, seconds: float, **_: Any) -> None:
    if event == LOWERING:
        _compilations.count += 1


jax.monitoring.register_event_duration_secs_listener(_count_compilation)


class JaxAdapter(BackendAdapter):
    runs_ahead = True

    def __init__(self, context: BackendContext) -> None:
        super().__init__(context)
        model, self.is_on_accelerator = self.model, on_accelerator()
        self._is_compiled = self.is_fused = is_compiled(model)
        self._per_execution = steps_per_execution(model)
        self._results: list[Any] = []
        self._batches: Iterator[Any] = iter(())
        self._fetched: list[Any] = []
        self._step_hooks: StepHooks | None = None
        if self.kind == "train" and not self._is_compiled:
            self._step_hooks = StepHooks()
            # JAX has no call that is the backward pass alone. It is what lies between the loss and the update.
            self._step_hooks.around(model, "compute_loss_and_updates", None, "forward")
            for optimizer in optimizers_of(model):
                self._step_hooks.around(optimizer, "stateless_apply", "backward", "optimizer")
        self.start_device_clock()
        self.replace(model, f"{self.kind}_function")

    def run(self, function: Any, state: Any, batches: Iterator[Any]) -> Any:
        stream, compilations = self.stream, _compilations.count
        stream.lap("other")
        stream.mark(Kind.WORK)
        self._batches, self._fetched = batches, []
        hooks = self._step_hooks
        result = (
            self.call(function, state, self)
            if hooks is None
            else self.call(hooks.call, self._mark, function, state, self)
        )
        sizes = [self._size(batch) for batch in self._fetched]
        self._batches, self._fetched = iter(()), []
        # A compiled step finishes as a whole, so one result is enough. Its state is donated to the next step.
        self._results = self._one_result(*result) if self._is_compiled else waiting.concrete_jax_arrays(result)
        self._lap_when_ready(self.work if hooks is None else "other", self._results)
        self.compiled = _compilations.count != compilations
        if self.compiled and self._is_compiled:
            stream.mark(Kind.WORK_WAS, "compile")
        elif hooks is not None:
            stream.mark(Kind.WORK_WAS if hooks.guard.has_failed else Kind.WORK_DONE, "compute")
        if sizes:
            self.executed = Executed(sum(count for count, _ in sizes), sum(size for _, size in sizes))
        return result

    def __iter__(self) -> "JaxAdapter":
        return self

    def __next__(self) -> Any:
        """The step function is given this object in place of its iterator."""
        if self._fetched:
            self.stream.lap(self.work)  # Earlier versions of Keras fetch once for each step of an execution.
        with self.capture.span("data"):
            batch = next(self._batches)
        self.stream.lap("data")
        self._fetched.append(batch)
        return batch

    def wait(self) -> str:
        try:
            for array in self._results:
                array.block_until_ready()
        except Exception:  # If the step failed, Keras is about to raise the error itself.
            pass
        return self.work if self._step_hooks is None else "other"

    def _size(self, batch: Any) -> tuple[int, float]:
        if self._per_execution > 1 and _stacks_batches():
            if type(batch).__name__ == "PartialBatchList":
                return len(batch), sum(map(batch_size, batch))
            shape: tuple[int, ...] = getattr(next(leaves(batch), None), "shape", ())
            return (shape[0], float(shape[0] * shape[1])) if len(shape) > 1 else (self._per_execution, math.nan)
        return 1, batch_size(batch)

    def _one_result(self, outputs: Any, state: Any) -> list[Any]:
        for leaf in leaves(outputs):
            if isinstance(leaf, jax.Array):
                return [leaf]
        return [array.copy() for array in sorted(waiting.concrete_jax_arrays(state), key=lambda a: a.size)[:1]]

    def _lap_when_ready(self, phase: str, arrays: list[Any]) -> None:
        if pending := [array for array in arrays if not array.is_ready()]:
            self.follow(lambda: [array.block_until_ready() for array in pending])
        self.stream.lap(phase)

    def _mark(self, phase: str, values: Any) -> None:
        if compilers.tracer() is None:
            self._lap_when_ready(phase, waiting.concrete_jax_arrays(values))


@functools.cache
def _stacks_batches() -> bool:
    """Whether the batches of an execution come as one array. Earlier versions of Keras pass them one by one."""
    from keras.src.trainers.data_adapters import data_adapter_utils

    return hasattr(data_adapter_utils, "PartialBatchList")
