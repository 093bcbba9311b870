"""A callback for Lightning, under either of its package names."""

import functools
import importlib
import importlib.util
import sys
from collections.abc import Callable
from typing import Any

from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.integrations.torch.spies import as_logging
from tb_steptime.integrations.torch.trainers import Recording, TimingCallback
from tb_steptime.model import Flag
from tb_steptime.recording.patches import patch
from tb_steptime.recording.rows import DATA, OTHER

__all__ = ["StepTimeCallback"]


def _bases() -> tuple[type, ...]:
    """Each package accepts only its own callbacks, and which of them the trainer comes from may not be known yet."""
    names = [
        name for name in ("lightning.pytorch", "pytorch_lightning") if importlib.util.find_spec(name.split(".")[0])
    ]
    names = [name for name in names if name in sys.modules] or names
    if not names:
        raise ImportError("tb_steptime.integrations.lightning needs Lightning: pip install lightning")
    return tuple(importlib.import_module(name).Callback for name in names)


_STRATEGY_PHASES = {
    "batch_to_device": "transfer",
    "training_step": "forward",
    "validation_step": "forward",
    "test_step": "forward",
    "predict_step": "forward",
    "backward": "backward",
}
_FETCH, _EPOCH = -1, -2
"""Actions that are boundaries, beside those that are a phase."""


class StepTimeCallback(TimingCallback, *_bases()):  # type: ignore[misc]
    """Records where the time of each step of ``fit``, ``validate``, ``test`` and ``predict`` goes.

    ::

        Trainer(callbacks=[StepTimeCallback()]).fit(model, loader)

    Args:
        log_dir: The run's directory. By default the trainer's ``log_dir``.
        setting: Values to record beside the device and versions.
        explain_stalls: Store where the training thread was during unusually slow steps.
    """

    _in_batch = False

    def setup(self, trainer: Any, pl_module: Any, stage: str) -> None:
        self._timing.guarded(self._begin, trainer)

    def teardown(self, trainer: Any, pl_module: Any, stage: str) -> None:
        self._timing.guarded(self._timing.end)

    def on_exception(self, trainer: Any, pl_module: Any, exception: BaseException) -> None:
        self._timing.guarded(self._timing.end, Flag.PARTIAL)

    def on_train_start(self, trainer: Any, pl_module: Any) -> None:
        self._tell(lambda own: own.session.describe_loader(trainer.train_dataloader))
        if trainer.ckpt_path is not None:
            self._tell(lambda own: own.resume_at(trainer.fit_loop.epoch_loop.batch_progress.total.processed))

    def on_train_epoch_start(self, trainer: Any, pl_module: Any) -> None:
        self._tell(lambda own: setattr(own, "epoch", float(trainer.current_epoch)))

    def on_validation_epoch_start(self, trainer: Any, pl_module: Any) -> None:
        self._tell(Recording.open, "eval")

    def on_predict_epoch_start(self, trainer: Any, pl_module: Any) -> None:
        self._tell(Recording.open, "predict")

    def on_validation_epoch_end(self, trainer: Any, pl_module: Any) -> None:
        self._tell(Recording.close)

    def on_train_batch_start(self, trainer: Any, pl_module: Any, batch: Any, *_: Any, **__: Any) -> None:
        self._in_batch = True
        if (recording := self._timing.recording) is not None and recording.loop is not None:
            self._timing.guarded(recording.loop.got_batch, batch_size(batch))

    def on_train_batch_end(self, *_: Any, **__: Any) -> None:
        self._in_batch = False

    on_test_epoch_start = on_validation_epoch_start
    on_test_epoch_end = on_predict_epoch_end = on_validation_epoch_end
    on_validation_batch_start = on_test_batch_start = on_predict_batch_start = on_train_batch_start
    on_validation_batch_end = on_test_batch_end = on_predict_batch_end = on_train_batch_end

    def _tell(self, action: Callable[..., Any], *arguments: Any) -> None:
        self._in_batch = False
        self._timing.tell(action, *arguments)

    def _begin(self, trainer: Any) -> None:
        timing = self._timing
        facts = {"accumulate_grad_batches": trainer.accumulate_grad_batches, "precision": str(trainer.precision)}
        facts["lightning.strategy"] = type(trainer.strategy).__name__
        log_dir = timing.given_dir or str(trainer.log_dir)
        recording = timing.begin(log_dir, trainer.global_rank, trainer.world_size, facts)
        actions = _Actions(self, recording, trainer)
        for owner, name, wrap in (
            (trainer.profiler, "start", actions.starting),
            (trainer.profiler, "stop", actions.stopping),
            (trainer, "save_checkpoint", functools.partial(timing.in_phase, "checkpoint")),
            (trainer._logger_connector, "log_metrics", functools.partial(timing.in_phase, "logging")),
            (type(trainer.fit_loop.epoch_loop._results), "log", as_logging),
            (trainer.fit_loop.epoch_loop.val_loop, "run", self._validating),
        ):
            recording.undo.callback(patch(owner, name, wrap))

    def _validating(self, run: Callable[[], Any]) -> Callable[[], Any]:
        def validate() -> Any:
            self._tell(Recording.pause)
            result = self._timing.call_in_phase("validation", run)
            self._tell(Recording.resume)
            return result

        return validate


class _Actions:
    """Lightning tells its profiler of all that it does. This listens in, and leaves the user's profiler working."""

    def __init__(self, callback: StepTimeCallback, recording: Recording, trainer: Any) -> None:
        self._callback, self._recording, self._trainer = callback, recording, trainer
        self._places: dict[str, int] = {}
        self._before: list[int] = []

    def starting(self, start: Callable[[str], None]) -> Callable[[str], None]:
        def started(action: str) -> None:
            start(action)
            if self._places.get(action) != 0:
                self._callback._timing.guarded(self._start, action)

        return started

    def stopping(self, stop: Callable[[str], None]) -> Callable[[str], None]:
        def stopped(action: str) -> None:
            if place := self._places.get(action):
                self._callback._timing.guarded(self._stop, place)
            stop(action)

        return stopped

    def _start(self, action: str) -> None:
        recording = self._recording
        if (place := self._places.get(action)) is None:
            place = self._places[action] = self._place(action)
        if place == _EPOCH:
            recording.open("train", DATA)  # The loader starts its workers now.
        elif place == _FETCH and recording.loop is not None and not self._callback._in_batch:
            recording.loop.next()
            self._before.append(OTHER)
        elif place:
            self._before.append(recording.timeline.switch(DATA if place == _FETCH else place))

    def _stop(self, place: int) -> None:
        if place == _EPOCH:
            self._recording.close(Flag.PARTIAL if self._callback._in_batch else 0)
        elif self._before:
            self._recording.timeline.switch(self._before.pop())

    def _place(self, action: str) -> int:
        """The place of the action's phase, a kind of boundary, or 0 for an action that changes nothing."""
        owner, _, hook = action.rpartition(".")
        if action == "run_training_epoch":
            return _EPOCH
        if hook.endswith("_next") and owner.endswith("Loop]"):
            return _FETCH
        phase = _STRATEGY_PHASES.get(hook) if owner.startswith("[Strategy]") else None
        for callback in self._trainer.callbacks if owner.startswith("[Callback]") else ():
            if owner == f"[Callback]{callback.state_key}" and callback is not self._callback:
                is_own = getattr(getattr(callback, hook), "__qualname__", "") != f"Callback.{hook}"
                phase = "callbacks" if is_own else None
        return 0 if phase is None else self._recording.timeline.place(phase)
