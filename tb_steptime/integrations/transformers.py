"""A callback for the Hugging Face ``Trainer``."""

import functools
import math
import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from transformers import TrainerCallback

from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.integrations.torch.trainers import Recording, Timing, TimingCallback
from tb_steptime.model import Flag
from tb_steptime.recording.rows import DATA, OTHER
from tb_steptime.storage.unique import unique_log_dir

__all__ = ["StepTimeCallback"]

_PHASES = {"compute_loss": "forward", "_prepare_inputs": "transfer", "_save_checkpoint": "checkpoint", "log": "logging"}
_OWN_EVENTS = ("on_log", "on_init_end")
Method = Callable[..., Any]


class StepTimeCallback(TimingCallback, TrainerCallback):  # type: ignore[misc]
    """Records where the time of each batch of ``train``, ``evaluate`` and ``predict`` goes.

    ::

        Trainer(model, args, callbacks=[StepTimeCallback()], ...).train()

    Args:
        log_dir: The run's directory. By default the trainer's TensorBoard directory, under ``output_dir/runs``.
        setting: Values to record beside the device and versions.
        explain_stalls: Store where the training thread was during unusually slow steps.
    """

    def on_init_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._timing.guarded(self._attach)

    on_train_begin = on_init_end  # For a callback that was added later.

    def _attach(self) -> None:
        """A callback is not told its trainer, and no event marks a fetch or the start of an evaluation."""
        frame: FrameType | None = sys._getframe()
        while frame is not None and not hasattr(frame.f_locals.get("self"), "callback_handler"):
            frame = frame.f_back
        if frame is None:
            raise LookupError("no Trainer is calling")
        self._attach_to(frame.f_locals["self"])

    def _attach_to(self, trainer: Any) -> None:
        if "_steptime_hooks" not in vars(trainer):
            trainer._steptime_hooks = _Hooks(trainer)


class _Wrapped:
    """Stands in for a method of the trainer. Unlike a closure it can be pickled, as tuners do with trainers."""

    def __init__(self, hook: Method, owner: Any, name: str) -> None:
        self._hook, self._owner, self._name, self._own = hook, owner, name, vars(owner).get(name)

    @property
    def __wrapped__(self) -> Any:
        return self._own or getattr(type(self._owner), self._name).__get__(self._owner)

    def __call__(self, *arguments: Any, **options: Any) -> Any:
        return self._hook(self.__wrapped__, *arguments, **options)


class _Hooks:
    """They stay on the trainer, and do nothing while it has no ``StepTimeCallback``."""

    def __init__(self, trainer: Any) -> None:
        self._trainer = trainer
        self._timing: Timing | None = None
        self._has_heard_begin = False
        self._zeroes_data = hasattr(trainer, "get_batch_samples")
        hooks: dict[str, Method] = {name: functools.partial(self._phase, phase) for name, phase in _PHASES.items()}
        hooks |= {"train": self._ending_on_error, "_run_epoch": self._ending_on_error, "evaluate": self._evaluate}
        hooks |= {"predict": self._evaluate, "evaluation_loop": self._evaluation_loop}
        hooks |= {"get_batch_samples": self._fetch, "training_step": self._step, "prediction_step": self._prediction}
        for name, hook in hooks.items():
            if hasattr(trainer, name):
                setattr(trainer, name, _Wrapped(hook, trainer, name))
        handler = trainer.callback_handler
        handler.call_event = _Wrapped(self._event, handler, "call_event")

    @property
    def _recording(self) -> Recording | None:
        return None if self._timing is None else self._timing.recording

    def _tell(self, action: Method, *arguments: Any) -> None:
        if self._timing is not None:
            self._timing.tell(action, *arguments)

    def _begin(self) -> None:
        callbacks = self._trainer.callback_handler.callbacks
        self._timing = next((own._timing for own in callbacks if isinstance(own, StepTimeCallback)), None)
        if self._timing is not None:
            self._timing.guarded(self._open, self._timing)

    def _open(self, timing: Timing) -> None:
        args = self._trainer.args
        facts = {"batch_size": args.train_batch_size, "accumulate_grad_batches": args.gradient_accumulation_steps}
        facts["dataloader_num_workers"] = args.dataloader_num_workers
        timing.begin(timing.log_dir or self._default_dir(), args.process_index, args.world_size, facts)

    def _default_dir(self) -> str:
        trainer, args = self._trainer, self._trainer.args
        named = getattr(args, "logging_dir", None)
        if not (own := os.environ.get("TENSORBOARD_LOGGING_DIR")) and named and os.sep + "runs" + os.sep not in named:
            own = named
        if not own and args.world_size == 1:  # The Trainer's default has the host and the time, which ranks differ in.
            boards = (each for each in trainer.callback_handler.callbacks if hasattr(each, "tb_writer"))
            own = next((getattr(board.tb_writer, "log_dir", None) for board in boards), None) or named
        return str(own) if own else unique_log_dir(os.path.join(args.output_dir, "runs"))

    def _end(self, flags: int = 0) -> None:
        if self._timing is not None:
            self._timing.guarded(self._timing.end, flags)

    def _ending_on_error(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except BaseException:
            self._end(Flag.PARTIAL)
            raise

    def _phase(self, name: str, method: Method, /, *arguments: Any, **options: Any) -> Any:
        if self._timing is None:
            return method(*arguments, **options)
        return self._timing.call_in_phase(name, method, *arguments, **options)

    def _event(self, call: Method, /, event: str, args: Any, state: Any, *arguments: Any, **options: Any) -> Any:
        if event == "on_epoch_end":
            self._tell(Recording.close)
        timed = call if event in _OWN_EVENTS else functools.partial(self._phase, "callbacks", call)
        control = timed(event, args, state, *arguments, **options)
        if event == "on_prediction_step":
            self._tell(_next)
        elif event == "on_epoch_begin":
            if not self._has_heard_begin:  # It was attached too late to hear train() begin.
                self._begin_training(state)
            self._tell(lambda own: setattr(own, "epoch", float(math.floor((state.epoch or 0) + 1e-9))))
            self._tell(Recording.open, "train", DATA)
        elif event == "on_train_begin":
            self._begin_training(state)
        elif event == "on_train_end":
            self._end()
        return control

    def _begin_training(self, state: Any) -> None:
        self._has_heard_begin = True
        self._begin()
        if state.global_step:
            self._tell(lambda own: own.resume_at(self._batches_done(state)))

    def _batches_done(self, state: Any) -> int:
        per_update = self._trainer.args.gradient_accumulation_steps
        try:
            per_epoch = len(self._trainer.callback_handler.train_dataloader)
        except TypeError:
            return int(state.global_step * per_update)
        epochs, updates = divmod(state.global_step, math.ceil(per_epoch / per_update))
        return int(epochs * per_epoch + updates * per_update)

    def _fetch(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        self._tell(_next)
        batches = self._ending_on_error(method, *arguments, **options)
        self._tell(lambda own: own.timeline.switch(OTHER))
        return batches

    def _step(self, method: Method, /, model: Any, inputs: Any, *arguments: Any, **options: Any) -> Any:
        self._tell(self._got_batch, inputs)
        return self._ending_on_error(method, model, inputs, *arguments, **options)

    def _prediction(self, method: Method, /, model: Any, inputs: Any, *arguments: Any, **options: Any) -> Any:
        self._tell(self._got_batch, inputs)
        return self._phase("forward", method, model, inputs, *arguments, **options)

    def _got_batch(self, recording: Recording, inputs: Any) -> None:
        if recording.loop is not None:
            recording.loop.got_batch(batch_size(inputs))
            if self._zeroes_data:  # An update's batches are fetched together, so only the first waits.
                recording.timeline.row[DATA] += 0.0

    def _evaluate(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        if self._recording is None:
            self._begin()
            try:
                return method(*arguments, **options)
            finally:
                self._end()
        if self._recording.loop is None:
            return self._phase("validation", method, *arguments, **options)
        self._tell(Recording.pause)
        result = self._ending_on_error(self._phase, "validation", method, *arguments, **options)
        self._tell(Recording.resume)
        return result

    def _evaluation_loop(
        self, method: Method, /, loader: Any, description: str, *arguments: Any, **options: Any
    ) -> Any:
        self._tell(Recording.open, "predict" if description == "Prediction" else "eval", DATA)
        try:
            return method(loader, description, *arguments, **options)
        finally:
            self._tell(_close_evaluation)


def _next(recording: Recording) -> None:
    if recording.loop is not None:
        recording.loop.next()


def _close_evaluation(recording: Recording) -> None:
    """What follows the last batch was taken for the wait for another, but is mostly computing the metrics."""
    if recording.loop is not None and not recording.loop.has_step:
        timeline = recording.timeline
        timeline.charge()
        timeline.rename(DATA, timeline.place("validation"))
    recording.close()
