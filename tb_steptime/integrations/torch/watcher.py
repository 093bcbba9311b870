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

from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.model import Flag
from tb_steptime.recording import clock
from tb_steptime.recording.rows import DATA, FLAGS, MODE, OTHER, SAMPLES, Row
from tb_steptime.recording.session import Session

if TYPE_CHECKING:
    from tb_steptime.integrations.torch.module_times import ModuleTimes

_UPDATED = Flag.UPDATED.value


class _Local(threading.local):
    watcher: Watcher | None = None


local = _Local()
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=lambda: setattr(local, "watcher", None))


class Watcher:
    takes_any_module = False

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
        self._awaiting = -1
        """The phase of the model call that the timeline's pin follows, if it follows one."""
        self._own_row: Row | None = None
        self._own_forward = 0.0
        """That step's forward time when it last changed here. More means that the user marks it."""
        self._update_depth = 0
        self._before_update: int | None = None
        self._before_compile: int | None = None

    # Between a model's operations the processor's caches are cold, and every 30 bytecodes cost a microsecond.
    # So ``enter`` and ``leave`` hold the timeline's ``switch`` written out.

    def enter(self, place: int) -> int | None:
        timeline = self.timeline
        if (top := timeline.top) is None or top.lingers:
            self.has_worked_outside = True
            return None
        before = timeline.phase
        timeline.row[before] += (now := clock.now()) - timeline.mark
        timeline.mark = now
        timeline.phase = place
        if timeline.device is not None:
            timeline.device.charge(timeline.row, before)
        return before

    def leave(self, before: int, pin: bool = False) -> None:
        timeline = self.timeline
        if timeline.top is not None:
            row = timeline.row
            row[timeline.phase] += (now := clock.now()) - timeline.mark
            timeline.mark = now
            if timeline.device is not None:
                timeline.device.charge(row, timeline.phase)
                if pin:
                    timeline.device.pin(row, before)
            timeline.phase = before
            if pin:
                timeline.pinned = (row, before, row[before])

    def before_module(self, module: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> int | None:
        timeline = self.timeline
        phase, row = timeline.phase, timeline.row
        if phase != OTHER and phase != self.optimizer:
            return self.parts.before(module, arguments) if self.parts is not None and phase == self.forward else None
        if not self.takes_any_module and id(module) not in self.models:
            return None
        if module.training:
            self._trained.add(id(module))
        elif not row[MODE] and id(module) in self._trained and not torch.is_grad_enabled():
            return self._before_validation()  # A frozen teacher is never seen in training mode.
        if row[SAMPLES] != row[SAMPLES]:
            row[SAMPLES] = batch_size(arguments or options)
        return self.enter(self.forward)

    def _before_validation(self) -> int | None:
        before, pinned = self.enter(self.validation), self.timeline.pinned
        if before is not None and self._awaiting == self.validation and pinned and pinned[0] is self.timeline.row:
            self.timeline.claim(before, self.validation)  # The wait for this batch, and the metrics of the last.
        return before

    def after_module(self, before: int, output: Any) -> None:
        timeline, parts = self.timeline, self.parts
        if parts is not None and before < 0:
            parts.after(output)
            return
        place, row, pinned = timeline.phase, timeline.row, timeline.pinned
        # The loss is all that follows the first of several model calls.
        self.leave(before, not (self._awaiting == place == self.forward and pinned is not None and pinned[0] is row))
        self._awaiting, self._own_row, self._own_forward = place, row, row[self.forward]
        if parts is not None:
            parts.store("forward")

    def before_backward(self, outputs: Any) -> int | None:
        timeline, forward = self.timeline, self.forward
        phase, row = timeline.phase, timeline.row
        may_be_loss = phase == OTHER or phase == self.optimizer
        if not (may_be_loss or phase == forward or (phase == self.backward and not _is_in_backward())):
            return None
        before = self.enter(self.backward)
        if before is None:
            return None
        # What ran since the model returned was the loss. If no model was seen to run, it was the whole forward pass.
        if may_be_loss and self._finds_loss and row[forward] == (self._own_forward if self._own_row is row else 0.0):
            timeline.claim(before, forward)
            self._own_row, self._own_forward = row, row[forward]
        if self.is_distributed:
            self._split_off_the_wait(outputs)
        return before

    def after_backward(self, before: int) -> None:
        self.leave(before, True)
        self._awaiting = -1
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

    def before_update(self, has_closure: bool) -> None:
        """Optimizers' hooks come in pairs that may nest, and the second is skipped if the step raises."""
        phase = self.timeline.phase
        if phase == self.optimizer:
            self._update_depth += 1
        else:
            self._update_depth = 1
            self._before_update = self.enter(self.optimizer) if phase == OTHER or phase == self.forward else None
        if has_closure and self.timeline.phase == self.optimizer:
            self._awaiting = -1
            self.leave(self.optimizer, True)  # Its forward pass starts from here.

    def after_update(self) -> None:
        timeline = self.timeline
        self._update_depth -= 1
        if self._update_depth <= 0 and self._before_update is not None:
            self.leave(self._before_update, True)
            self._before_update, self._awaiting = None, -1
        if timeline.top is not None:
            timeline.row[FLAGS] = int(timeline.row[FLAGS]) | _UPDATED

    def before_optimizer(self) -> int | None:
        phase = self.timeline.phase
        return self.enter(self.optimizer) if phase == OTHER or phase == self.forward else None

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


def _is_in_backward() -> bool:
    return bool(torch._C._current_graph_task_id() != -1)
