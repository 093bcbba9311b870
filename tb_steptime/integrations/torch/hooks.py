"""Turns what PyTorch does on one thread into marks. Which phase a call's time goes to is for the assembler to say."""

from __future__ import annotations

import contextlib
import functools
import sys
import weakref
from collections.abc import Callable, Iterable
from typing import Any

import torch

from tb_steptime.integrations.torch import wrappers
from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.integrations.torch.module_times import ModuleTimes
from tb_steptime.integrations.torch.uncompiled import uncompiled
from tb_steptime.recording import clock, marks
from tb_steptime.recording.device.event_clock import EventClock
from tb_steptime.recording.guard import Guard
from tb_steptime.recording.marks import Kind
from tb_steptime.recording.patches import Patches
from tb_steptime.recording.stream import Stream

_COLLECTIVES = (
    "_all_gather_base",
    "_broadcast_coalesced",
    "_reduce_scatter_base",
    "all_gather",
    "all_gather_into_tensor",
    "all_gather_object",
    "all_gather_single",
    "all_reduce",
    "all_to_all",
    "all_to_all_single",
    "barrier",
    "broadcast",
    "broadcast_object_list",
    "gather",
    "gather_object",
    "recv",
    "reduce",
    "reduce_scatter",
    "reduce_scatter_single",
    "reduce_scatter_tensor",
    "scatter",
    "send",
)
_MODEL, _MODEL_NO_GRAD, _MODEL_VALIDATING, _BACKWARD, _UPDATE = (
    marks.code(Kind.CALL, name)
    for name in (marks.MODEL, marks.MODEL_NO_GRAD, marks.MODEL_VALIDATING, "backward", "update")
)
_MODEL_RETURNED, _BACKWARD_DONE, _UPDATED = (
    marks.code(Kind.RETURN, name) for name in (marks.MODEL, "backward", "update")
)
_optimizer_work = functools.partial(wrappers.call_of, "optimizer")
AfterModule = Callable[[Any], None]
"""Takes the module's output."""


class Hooks:
    """The calling thread's, from ``start`` to ``close``. It refers to models weakly."""

    def __init__(self, stream: Stream) -> None:
        self.stream, self.session = stream, stream.session
        self.models: dict[int, weakref.ref[Any]] = {}
        """By ``id``. A call of one is a forward pass."""
        self.parts: ModuleTimes | None = None
        self.has_seen_work = False
        self.patches = Patches()
        self._undo = contextlib.ExitStack()
        self._guard = Guard(
            self.session.flusher.warn_with_caveat, f"Some phases cannot be found in PyTorch {torch.__version__}"
        )
        self._is_in_model = self._is_distributed = False
        self._trained: set[int] = set()

    def add_model(self, model: Any) -> None:
        key, models = id(model), self.models
        models[key] = weakref.ref(model, lambda _: models.pop(key, None))

    def start(self, optimizers: Iterable[Any] = ()) -> None:
        session = self.session
        self._undo.enter_context(wrappers.using(self))
        self._undo.enter_context(self.patches)
        for name, value in (("batch_size", batch_size), ("on_loop", self.refresh)):
            self._undo.callback(setattr, session, name, getattr(session, name))
            setattr(session, name, value)
        self._guard(self._wrap_training, optimizers)
        session.find_device(self.stream)
        self.refresh()

    def refresh(self) -> None:
        """Add the wrappers for what has appeared since: a device, other ranks, the compiler."""
        self._guard(self._wrap_what_is_new)

    def watch(self, module: Any) -> None:
        """Have ``before_module`` called for this module, and for the others of its class."""
        if vars(module).get("_compiled_call_impl") is not None:  # After module.compile().
            self.patches.wrap(
                module,
                "_compiled_call_impl",
                lambda compiled: functools.partial(wrappers.module_call(compiled), module),
            )
        self.patches.wrap(type(module), "_compiled_call_impl", lambda _: wrappers.module_call(), is_users_class=True)

    def hand_over(self) -> None:
        """Other hooks, or none, are about to take this thread for a while."""

    def close(self) -> None:
        self._undo.close()

    # The wrappers call the rest. Between a model's operations the processor's caches are cold, and every 30 bytecodes
    # cost a microsecond.

    def mark(self, code: int) -> None:
        self.stream.add((code, clock.now()))

    def before_module(self, module: Any, inputs: Any) -> AfterModule | None:
        if self._is_in_model or id(module) not in self.models:
            return None if self.parts is None else self.parts.before(module, inputs)
        if (loop := self.stream.top) is not None and loop.lacks_samples:
            loop.set_samples(batch_size(inputs))
        return self._before_model(module)

    def _before_model(self, module: Any) -> AfterModule:
        if module.training:
            self._trained.add(id(module))
            code = _MODEL if torch.is_grad_enabled() else _MODEL_NO_GRAD
        elif id(module) in self._trained and not torch.is_grad_enabled():
            code = _MODEL_VALIDATING  # A frozen teacher is never seen in training mode.
        else:
            code = _MODEL_NO_GRAD
        self.stream.add((code, clock.now()))
        self._is_in_model = self.has_seen_work = True
        return self.after_model

    def after_model(self, output: Any) -> None:
        self._is_in_model = False
        self.stream.add((_MODEL_RETURNED, clock.now()))

    def before_backward(self, arguments: tuple[Any, ...]) -> None:
        self.has_seen_work = True
        self.stream.add((_BACKWARD, clock.now()))
        if self._is_distributed:
            self._guard(self._mark_last_gradient, arguments)

    def after_backward(self) -> None:
        self.stream.add((_BACKWARD_DONE, clock.now()))

    def before_update(self) -> None:
        self.stream.add((_UPDATE, clock.now()))

    def after_update(self) -> None:
        self.stream.add((_UPDATED, clock.now()))

    def is_on_side_stream(self) -> bool:
        return isinstance(self.stream.device, EventClock) and self.stream.device.is_on_side_stream()

    def _mark_last_gradient(self, arguments: tuple[Any, ...]) -> None:
        """DDP waits for the other ranks in a callback that autograd runs after the last gradient.

        Ours is queued before it, from the first node, so neither gradients nor a communication hook are touched.
        """
        node = getattr(arguments[0][0], "grad_fn", None) if arguments and arguments[0] else None
        gradients_done = functools.partial(self.stream.mark, Kind.GRADIENTS_DONE)

        def first_node(_: Any) -> None:
            handle.remove()
            torch.autograd.Variable._execution_engine.queue_callback(gradients_done)

        if node is not None and torch._C._current_graph_task_id() == -1:  # Checkpointing nests backward passes.
            handle = node.register_prehook(first_node)

    def _wrap_training(self, optimizers: Iterable[Any]) -> None:
        # Below backward() and grad(), so that it also catches them under names imported earlier.
        self.patches.wrap(torch.autograd, "_engine_run_backward", wrappers.backward)
        self._undo.enter_context(wrappers.update_hooks())
        self.patches.wrap(torch.optim.Optimizer, "zero_grad", _optimizer_work)
        for name in ("step", "unscale_", "update"):
            self.patches.wrap(torch.amp.GradScaler, name, _optimizer_work)
        for optimizer in optimizers:
            if not isinstance(optimizer, torch.optim.Optimizer):
                self.patches.wrap(type(optimizer), "step", wrappers.update, is_users_class=True)

    def _wrap_what_is_new(self) -> None:
        for known in (*self.models.values(), *(() if self.parts is None else self.parts.modules)):
            if (module := known()) is not None:
                self.watch(module)
        if isinstance(device_clock := self.stream.device, EventClock):
            for name in {"to", device_clock.device.kind} & set(dir(torch.Tensor)):
                self.patches.wrap(torch.Tensor, name, wrappers.transfer)
        distributed = torch.distributed
        if distributed.is_available() and distributed.is_initialized() and distributed.get_world_size() > 1:
            self._is_distributed = True
            for name in _COLLECTIVES:
                if hasattr(distributed, name):
                    self.patches.wrap(distributed, name, wrappers.collective)
            self.patches.wrap(distributed.Work, "wait", wrappers.collective)
        # torch._dynamo.reset() clears these lists.
        handler = getattr(sys.modules.get("torch._dynamo"), "callback_handler", None)
        if handler is not None and wrappers.compile_began not in handler.start_callbacks:
            for callbacks, ours in (
                (handler.start_callbacks, wrappers.compile_began),
                (handler.end_callbacks, wrappers.compile_ended),
            ):
                callbacks.append(ours)
                self._undo.callback(_discard, callbacks, ours)


def keep_from_compiler(owner: type) -> None:
    """For the methods that the wrappers call, which may be after a graph break."""
    for name, method in vars(owner).items():
        if name.startswith(("before", "after", "mark", "is_on_")):
            uncompiled(method, with_callees=True)


keep_from_compiler(Hooks)
keep_from_compiler(ModuleTimes)


def _discard(items: list[Any], item: Any) -> None:
    with contextlib.suppress(ValueError):
        items.remove(item)
