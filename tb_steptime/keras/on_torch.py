"""Keras on PyTorch. The batch is fetched before the batch-begin hook, and the step runs eagerly."""

import contextlib
import sys
from typing import Any

import keras
import torch

from tb_steptime.keras.models import batch_size, is_compiled, optimizers_of
from tb_steptime.keras.runner import Part, Runner, Target
from tb_steptime.keras.spies import Spies
from tb_steptime.recording.device_clock import EventChain


class TorchRunner(Runner):
    fetches_first = True

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        model = self.model
        self._spies: Spies | None = None
        self._saw_backward = False
        self._span = contextlib.ExitStack()
        # Wrappers inside a compiled step would break its graph.
        if (
            self.kind == "train"
            and not is_compiled(model)
            and not hasattr(model.train_step, "_torchdynamo_orig_callable")
        ):
            self._spies = Spies()
            # Keras' own step updates a metric between the loss and the backward pass. A custom one may do anything.
            is_stock = model.train_step.__module__.startswith("keras.") and hasattr(model, "_compute_loss")
            if is_stock:
                self._spies.around(model, "_compute_loss", None, "forward")
            self._spies.around(torch.autograd, "backward", "other" if is_stock else "forward", "backward")
            self._spies.around(torch.autograd, "grad", "forward", "backward")
            self._spies.around_updates(optimizers_of(model))
        self._device = accelerator()
        if self._device is not None:
            self.runs_ahead = True
            if self.track.probe is None:
                module = self._device
                self.track.probe = EventChain(self.track.device_clock(), lambda: module.Event(enable_timing=True)).mark
        self.replace(model, f"{self.kind}_function")

    def run(self, function: Any, batches: Any) -> Any:
        track, graphs = self.track, _compiled_graphs()
        track.mark("other")
        since = len(track.marks)
        if self._spies is None:
            result = self.call(function, batches)
            track.mark(self.work)
        else:
            self._saw_backward = False
            result = self.call(self._spies.call, self._mark, function, batches)
            track.mark("other")
            self._span.close()
            if not self._saw_backward or self._spies.failure:
                track.rename(since, "compute")
        if _compiled_graphs() != graphs:
            self.compiled = True
            track.rename(since, "compile")
        self.parts = [Part(len(batches), sum(map(batch_size, batches)))]
        return result

    def wait(self) -> str:
        if self._device is not None:
            self._device.synchronize()
        return "other"  # The device clock knows which phases this wait belongs to.

    def _mark(self, phase: str, _: Any) -> None:
        self._saw_backward |= phase == "backward"
        self.track.mark(phase)
        if self.capture.is_on:  # PyTorch's profiler has a span for its own optimizers only.
            self._span.close()
            if phase == "backward":
                self._span.enter_context(self.capture.span("optimizer"))


def accelerator() -> Any:
    """The module, such as ``torch.cuda``, of the device on which Keras puts its tensors. None for the CPU."""
    kind = keras.ops.zeros(()).device.type
    return None if kind == "cpu" else getattr(torch, kind)


def _compiled_graphs() -> int:
    utils = sys.modules.get("torch._dynamo.utils")
    return 0 if utils is None else int(getattr(utils, "counters", {}).get("stats", {}).get("unique_graphs", 0))
