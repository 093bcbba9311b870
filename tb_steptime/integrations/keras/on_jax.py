"""Keras on JAX. The step function fetches its own batch, and returns as soon as its work is queued."""

import functools
import math
import threading
from collections.abc import Iterator
from typing import Any

import jax

from tb_steptime.integrations.keras.models import batch_size, is_compiled, leaves, optimizers_of, steps_per_execution
from tb_steptime.integrations.keras.runner import Part, Runner, Target
from tb_steptime.integrations.keras.spies import Spies
from tb_steptime.recording import compilers, devices
from tb_steptime.recording.device_clock import Completion


class _Compilations(threading.local):
    count = 0


_compilations = _Compilations()


def _count_compilation(event: str, seconds: float, **_: Any) -> None:
    # Not tracing: jax.grad traces on every call. Lowering happens once for each new program.
    if event == "/jax/core/compile/jaxpr_to_mlir_module_duration":
        _compilations.count += 1


jax.monitoring.register_event_duration_secs_listener(_count_compilation)


class JaxRunner(Runner):
    runs_ahead = True

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        model = self.model
        self._is_compiled = self.is_fused = is_compiled(model)
        self._per_execution = steps_per_execution(model)
        self._results: list[Any] = []
        self._batches: Iterator[Any] = iter(())
        self._fetched: list[Any] = []
        self._since = 0
        self._seen: set[str] = set()
        self._spies: Spies | None = None
        if self.kind == "train" and not self._is_compiled:
            self._spies = Spies()
            # JAX has no call that is the backward pass alone. It is what lies between the loss and the update.
            self._spies.around(model, "compute_loss_and_updates", None, "forward")
            for optimizer in optimizers_of(model):
                self._spies.around(optimizer, "stateless_apply", "backward", "optimizer")
        self._device = self.track.device_clock()
        self.replace(model, f"{self.kind}_function")

    def run(self, function: Any, state: Any, batches: Iterator[Any]) -> Any:
        track, compilations = self.track, _compilations.count
        track.mark("other")
        self._batches, self._since = batches, len(track.marks)
        self._fetched = []
        if self._spies is None:
            result, phase = self.call(function, state, self), self.work
        else:
            self._seen.clear()
            result = self.call(self._spies.call, self._mark, function, state, self)
            phase = "other" if len(self._seen) == 3 and not self._spies.failure else self.work
        sizes = [self._size(batch) for batch in self._fetched]
        self._batches, self._fetched = iter(()), []
        # A compiled step finishes as a whole, and the next one takes over its state's buffers.
        self._results = self._one_result(*result) if self._is_compiled else devices.concrete_jax_arrays(result)
        track.mark(phase, self._watch(self._results))
        self.compiled = _compilations.count != compilations
        if self.compiled and self._is_compiled:
            track.rename(self._since, "compile")
        elif self._spies is not None and phase != "other":
            track.rename(self._since, phase)
        self.parts = [Part(sum(count for count, _ in sizes), sum(size for _, size in sizes))] if sizes else []
        return result

    def __iter__(self) -> "JaxRunner":
        return self

    def __next__(self) -> Any:
        """The step function is given this object in place of its iterator."""
        if self._fetched:
            self.track.mark(self.work)  # Earlier versions of Keras fetch once for each step of an execution.
        with self.capture.span("data"):
            batch = next(self._batches)
        self.track.mark("data")
        self._fetched.append(batch)
        return batch

    def wait(self) -> str:
        try:
            for array in self._results:
                array.block_until_ready()
        except Exception:  # If the step failed, Keras is about to say so.
            pass
        return self.work if self._spies is None else "other"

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
        return [array.copy() for array in sorted(devices.concrete_jax_arrays(state), key=lambda a: a.size)[:1]]

    def _watch(self, arrays: list[Any]) -> Completion | None:
        pending = [array for array in arrays if not array.is_ready()]
        return self._device.watch_result(lambda: [a.block_until_ready() for a in pending]) if pending else None

    def _mark(self, phase: str, values: Any) -> None:
        if compilers.tracer() is None:
            self._seen.add(phase)
            self.track.mark(phase, self._watch(devices.concrete_jax_arrays(values)))


@functools.cache
def _stacks_batches() -> bool:
    """Whether the batches of an execution come as one array. Earlier versions of Keras pass them one by one."""
    from keras.src.trainers.data_adapters import data_adapter_utils

    return hasattr(data_adapter_utils, "PartialBatchList")
