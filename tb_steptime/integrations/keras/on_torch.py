"""Keras on PyTorch. The batch is fetched before the batch-begin hook, and the step runs eagerly."""

import contextlib
import functools
import sys
import weakref
from collections.abc import Iterator
from typing import Any

import keras
import torch

from tb_steptime.integrations.keras.caller import frames
from tb_steptime.integrations.keras.models import batch_size, is_compiled, optimizers_of
from tb_steptime.integrations.keras.runner import Part, Runner, Target
from tb_steptime.integrations.keras.spies import Spies
from tb_steptime.recording.device_clock import EventChain


class TorchRunner(Runner):
    fetches_first = True

    def __init__(self, target: Target) -> None:
        super().__init__(target)
        model = self.model
        self._spies: Spies | None = None
        self._saw_backward = False
        self._span = contextlib.ExitStack()
        self._is_asked = target.is_profiled
        # Wrappers inside a compiled step would break its graph.
        if (
            self.kind == "train"
            and not is_compiled(model)
            and not hasattr(model.train_step, "_torchdynamo_orig_callable")
        ):
            self._spies = _spies(model)
        self._device = accelerator()
        if self._device is not None:
            self.runs_ahead = True
            if self.track.probe is None:
                module = self._device
                self.track.probe = EventChain(self.track.device_clock(), lambda: module.Event(enable_timing=True)).mark
        self.replace(model, f"{self.kind}_function")

    def begin_loop(self) -> None:
        """A loader raises where no hook sees it. That matters if a profiler would be left running."""
        if self.kind != "train" or not self._is_asked:
            return
        frame = next((frame for frame in frames(limit=20) if "epoch_iterator" in frame.f_code.co_varnames), None)
        batches = frame.f_locals.get("epoch_iterator") if frame is not None else None
        if hasattr(type(batches), "catch_stop_iteration"):
            vars(batches)["catch_stop_iteration"] = functools.partial(self._watching, weakref.ref(batches))

    @contextlib.contextmanager
    def _watching(self, batches: Any) -> Iterator[None]:
        try:
            with type(batches()).catch_stop_iteration(batches()):
                yield
        except BaseException:
            self._abandon()
            raise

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


def _spies(model: Any) -> Spies:
    spies = Spies()
    if model.train_step.__module__.startswith("keras.") and hasattr(model, "_compute_loss"):
        # Keras' own step is known: it makes these three calls, and updates a metric between the first two.
        spies.around(model, "_compute_loss", None, "forward")
        spies.around(torch.autograd, "backward", "other", "backward")
        spies.around(model.optimizer, "apply", None, "optimizer")
    else:
        spies.around(torch.autograd, "backward", "forward", "backward")
        spies.around(torch.autograd, "grad", "forward", "backward")
        spies.around_updates(optimizers_of(model))
    return spies


def accelerator() -> Any:
    """The module, such as ``torch.cuda``, of the device on which Keras puts its tensors. None for the CPU."""
    kind = keras.ops.zeros(()).device.type
    return None if kind == "cpu" else getattr(torch, kind)


def _compiled_graphs() -> int:
    utils = sys.modules.get("torch._dynamo.utils")
    return 0 if utils is None else int(getattr(utils, "counters", {}).get("stats", {}).get("unique_graphs", 0))
