"""Turns what PyTorch is doing on one thread into phases.

Each ``before_x`` returns the phase to go back to, or None if it changed nothing. A phase starts only from
those that can hold it. So a forward pass that checkpointing repeats stays backward, and one inside the loader or
inside a phase that the user named stays there.
"""

from __future__ import annotations

import os
import threading
from typing import TYPE_CHECKING, Any

import torch

from tb_steptime.model import Flag
from tb_steptime.recording.rows import DATA, MODE, OTHER, SAMPLES, Row
from tb_steptime.recording.session import Session
from tb_steptime.torch.batch_size import batch_size

if TYPE_CHECKING:
    from tb_steptime.torch.module_times import ModuleTimes

_UPDATED = Flag.UPDATED.value


class _Local(threading.local):
    watcher: Watcher | None = None


local = _Local()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: setattr(local, "watcher", None))


class Watcher:
    def __init__(self, session: Session, *, finds_loss: bool = True) -> None:
        """Without ``finds_loss``, the caller marks ``forward`` itself."""
        self.session = session
        self.timeline = timeline = session.timeline()
        self.models: dict[int, Any] = {}
        self.parts: ModuleTimes | None = None
        self.has_worked_outside = False
        self.is_distributed = False
        names = ("transfer", "forward", "backward", "optimizer", "communication", "compile", "validation")
        (
            self.transfer,
            self.forward,
            self.backward,
            self.optimizer,
            self.communication,
            self.compile,
            self.validation,
        ) = map(timeline.place, names)
        self._finds_loss = finds_loss
        self._trained: set[int] = set()
        self._awaiting: tuple[Row, int] | None = None
        """The step and phase of a model call whose loss, or whose next validation batch, may follow."""
        self._own_forward: tuple[Row, float] | None = None
        self._updates: list[tuple[int, int | None]] = []
        self._before_compile: int | None = None

    def enter(self, place: int) -> int | None:
        top = self.timeline.top
        if top is None or top.lingers:
            self.has_worked_outside = True
            return None
        return self.timeline.switch(place)

    def leave(self, before: int) -> None:
        if self.timeline.top is not None:
            self.timeline.switch(before)

    def before_module(self, module: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> int | None:
        phase = self.timeline.phase
        if phase == self.forward and self.parts is not None:
            return self.parts.before(module, arguments)
        if (phase != OTHER and phase != self.optimizer) or id(module) not in self.models:
            return None
        return self._before_model(module, arguments, options)

    def _before_model(self, module: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> int | None:
        timeline, row = self.timeline, self.timeline.row
        place = self.forward
        if module.training:
            self._trained.add(id(module))
        elif not row[MODE] and id(module) in self._trained and not torch.is_grad_enabled():
            place = self.validation  # A frozen teacher is never seen in training mode.
        before = self.enter(place)
        if before is not None and place == self.validation:
            if self._awaiting is not None and self._awaiting[0] is row and self._awaiting[1] == place:
                timeline.claim(before, place)
        elif before is not None and row[SAMPLES] != row[SAMPLES]:
            row[SAMPLES] = batch_size(arguments or options)
        return before

    def after_module(self, before: int, output: Any) -> None:
        if before < 0:
            assert self.parts is not None
            self.parts.after(output)
            return
        timeline, place = self.timeline, self.timeline.phase
        self.leave(before)
        row, awaiting = timeline.row, self._awaiting
        self._own_forward = (row, row[self.forward])
        is_awaiting = awaiting is not None and awaiting[0] is row and awaiting[1] == self.forward == place
        if place == self.validation or (not is_awaiting and torch.is_grad_enabled()):
            timeline.pin()
            self._awaiting = (row, place)
        if self.parts is not None:
            self.parts.store("forward")

    def before_backward(self, outputs: Any) -> int | None:
        timeline = self.timeline
        phase, row = timeline.phase, timeline.row
        if phase not in (OTHER, self.optimizer, self.forward, self.backward) or torch._C._current_graph_task_id() != -1:
            return None
        before = self.enter(self.backward)
        if before is None:
            return None
        # What ran since the model returned was the loss. If no model was seen to run, it was the whole forward pass.
        own = self._own_forward[1] if self._own_forward is not None and self._own_forward[0] is row else 0.0
        if self._finds_loss and row[self.forward] == own and before in (OTHER, self.optimizer):
            timeline.claim(before, self.forward)
            self._own_forward = (row, row[self.forward])
        if self.is_distributed:
            self._split_off_the_wait(outputs)
        return before

    def after_backward(self, before: int) -> None:
        self.leave(before)
        self._pin()
        if self.parts is not None:
            self.parts.store("backward")

    def _split_off_the_wait(self, outputs: Any) -> None:
        """DDP waits for the other ranks in a callback that autograd runs after the last gradient. Ours is
        queued before it, from the first node, so neither gradients nor a communication hook are touched."""
        timeline, row = self.timeline, self.timeline.row
        node = getattr(outputs[0], "grad_fn", None) if outputs else None

        def computed() -> None:
            if timeline.row is row and timeline.phase == self.backward:
                timeline.switch(self.communication)

        def first_node(_: Any) -> None:
            handle.remove()
            torch.autograd.Variable._execution_engine.queue_callback(computed)

        if node is not None:
            handle = node.register_prehook(first_node)

    def before_update(self, optimizer: Any) -> None:
        """Optimizers' hooks come in pairs that may nest, and the second is skipped if the step raises."""
        if self.timeline.phase != self.optimizer:
            self._updates.clear()
        before = self.before_optimizer()
        self._updates.append((id(optimizer), before))
        if before is not None:
            self._pin()  # A closure's forward pass starts from here.

    def after_update(self, optimizer: Any) -> None:
        while self._updates:
            key, before = self._updates.pop()
            if before is not None:
                self.leave(before)
                self._pin()
            if key == id(optimizer):
                break
        if self.timeline.top is not None:
            self.timeline.flag(_UPDATED)

    def before_optimizer(self) -> int | None:
        return self.enter(self.optimizer) if self.timeline.phase in (OTHER, self.forward) else None

    def before_logging(self) -> int | None:
        return self.enter(self.timeline.place("logging")) if self.timeline.phase in (OTHER, self.forward) else None

    def before_transfer(self) -> int | None:
        return self.enter(self.transfer) if self.timeline.phase in (OTHER, DATA) else None

    def before_collective(self) -> int | None:
        device = self.timeline.device
        if self.timeline.phase in (self.communication, self.compile):
            return None
        # On a stream of its own, a collective runs beside the computation and holds nothing up.
        return None if device is not None and device.device.is_on_side_stream() else self.enter(self.communication)

    def before_compile(self) -> None:
        self._before_compile = self.enter(self.compile)
        if self._before_compile is not None:
            self.timeline.flag_compiling()

    def after_compile(self) -> None:
        before, self._before_compile = self._before_compile, None
        if before is not None:
            self.leave(before)

    def _pin(self) -> None:
        self._awaiting = None
        if self._finds_loss:
            self.timeline.pin()
