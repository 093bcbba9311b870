"""A callback for the Hugging Face ``Trainer``."""

import functools
import math
import os
import sys
from collections.abc import Callable
from types import FrameType
from typing import Any

from transformers import TrainerCallback, __version__

from tb_steptime.integrations.script import Script
from tb_steptime.integrations.torch.trainers import CallbackState, TimingCallback, TrainerRecorder, callback_for
from tb_steptime.model import FLOPS
from tb_steptime.recording.marks import Kind
from tb_steptime.recording.patches import Patches
from tb_steptime.storage.unique import unique_log_dir

_PHASES = {"compute_loss": "forward", "_prepare_inputs": "transfer", "_save_checkpoint": "checkpoint", "log": "logging"}
_UNTIMED_EVENTS = ("on_log", "on_init_end")
Method = Callable[..., Any]


class StepTimeCallback(TimingCallback, TrainerCallback):  # type: ignore[misc]
    """A ``Trainer`` callback that records where each batch's time goes, in ``train``, ``evaluate`` and ``predict``.

    ::

        Trainer(model, args, callbacks=[StepTimeCallback()], ...).train()

    Args:
        log_dir: The run's directory. By default the trainer's TensorBoard directory, under ``output_dir/runs``.
        setting: Your own values to store with the run, such as ``{"max_length": 512}``.
        device_clock: Also time each phase on the device. On MPS it is off unless you pass ``"always"``.
        explain_stalls: Sample call stacks, to name the lines of code behind each phase and each slow step.
        report_to: ``"wandb"``, ``"mlflow"`` or a list of both, to also send the results to your run in that tracker.
    """

    def on_init_end(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._timing.guard(self._attach)

    on_train_begin = on_init_end  # For a callback that was added later.

    def _attach(self) -> None:
        """Find the trainer on the stack, and wrap its methods.

        A callback is not given its trainer, and no callback event marks a fetch or the start of an evaluation.
        """
        frame: FrameType | None = sys._getframe(1)
        while frame is not None and not hasattr(frame.f_locals.get("self"), "callback_handler"):
            frame = frame.f_back
        if frame is None:
            raise LookupError("no Trainer is calling")
        _Hooks(frame.f_locals["self"])


def record_call(script: Script, create: Method, trainer: Any, /, *arguments: Any, **options: Any) -> None:
    """``steptime run`` adds the callback to each new trainer."""
    create(trainer, *arguments, **options)
    if not script.has_own_callback(trainer.callback_handler.callbacks):
        trainer.add_callback(callback := callback_for(script, StepTimeCallback, "by the Hugging Face Trainer"))
        callback._timing.guard(_Hooks, trainer)


class _Hooks:
    """Wraps a trainer's methods, once. The wrappers are never removed, and do nothing if our callback is absent."""

    def __init__(self, trainer: Any) -> None:
        self._trainer = trainer
        self._timing: CallbackState | None = None
        self._has_heard_begin = False
        self._fetches_whole_updates = hasattr(trainer, "get_batch_samples")
        hooks: dict[str, Method] = {name: functools.partial(self._phase, phase) for name, phase in _PHASES.items()}
        hooks |= {"train": self._ending_on_error, "_run_epoch": self._ending_on_error, "evaluate": self._evaluate}
        hooks |= {"predict": self._evaluate, "evaluation_loop": self._evaluation_loop}
        hooks |= {"get_batch_samples": self._fetch, "training_step": self._step, "prediction_step": self._prediction}
        hooks["floating_point_ops"] = self._flops
        patches = Patches()
        for name, hook in hooks.items():
            if hasattr(trainer, name):
                patches.wrap(trainer, name, functools.partial(functools.partial, hook))
        patches.wrap(trainer.callback_handler, "call_event", functools.partial(functools.partial, self._event))

    @property
    def _recorder(self) -> TrainerRecorder | None:
        return None if self._timing is None else self._timing.recorder

    def _tell(self, action: Method, *arguments: Any, **options: Any) -> None:
        if self._timing is not None:
            self._timing.tell(action, *arguments, **options)

    def _begin(self, trains: Any) -> None:
        callbacks = self._trainer.callback_handler.callbacks
        self._timing = next((each._timing for each in callbacks if isinstance(each, StepTimeCallback)), None)
        if self._timing is not None:
            self._timing.guard(self._open, self._timing, trains)

    def _open(self, timing: CallbackState, trains: Any) -> None:
        args = self._trainer.args
        facts = {"batch_size": args.train_batch_size, "accumulate_grad_batches": args.gradient_accumulation_steps}
        # `setting.detect` cannot read the version from the package's lazy module.
        facts |= {"dataloader_num_workers": args.dataloader_num_workers, "transformers": __version__}
        timing.begin(timing.log_dir or self._default_dir(), args.process_index, args.world_size, facts, trains=trains)

    def _default_dir(self) -> str:
        trainer, args = self._trainer, self._trainer.args
        named = getattr(args, "logging_dir", None)
        if (
            not (chosen := os.environ.get("TENSORBOARD_LOGGING_DIR"))
            and named
            and os.sep + "runs" + os.sep not in named
        ):
            chosen = named
        if (
            not chosen and args.world_size == 1
        ):  # The Trainer's default has the host and the time, which differ between ranks.
            boards = (each for each in trainer.callback_handler.callbacks if hasattr(each, "tb_writer"))
            chosen = next((getattr(board.tb_writer, "log_dir", None) for board in boards), None) or named
        return str(chosen) if chosen else unique_log_dir(os.path.join(args.output_dir, "runs"))

    def _end(self, is_partial: bool = False) -> None:
        if self._timing is not None:
            self._timing.guard(self._timing.end, is_partial)

    def _ending_on_error(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        try:
            return method(*arguments, **options)
        except BaseException:
            self._end(is_partial=True)
            raise

    def _phase(self, name: str, method: Method, /, *arguments: Any, **options: Any) -> Any:
        if self._timing is None:
            return method(*arguments, **options)
        return self._timing.call_in_phase(name, method, *arguments, **options)

    def _event(self, call: Method, /, event: str, args: Any, state: Any, *arguments: Any, **options: Any) -> Any:
        if event == "on_epoch_end":
            self._tell(TrainerRecorder.end_loop)
        elif event in ("on_step_end", "on_substep_end"):
            self._tell(TrainerRecorder.step_done)
        timed = call if event in _UNTIMED_EVENTS else functools.partial(self._phase, "callbacks", call)
        control = timed(event, args, state, *arguments, **options)
        if event == "on_prediction_step":
            self._tell(TrainerRecorder.fetch)
        elif event == "on_epoch_begin":
            if not self._has_heard_begin:  # The hooks were attached after train() began.
                self._begin_training(state)
            self._tell(lambda recorder: setattr(recorder, "epoch", float(math.floor((state.epoch or 0) + 1e-9))))
            self._tell(TrainerRecorder.begin_loop, "train", waits=True)
        elif event == "on_train_begin":
            self._begin_training(state)
        elif event == "on_train_end":
            self._end()
        return control

    def _begin_training(self, state: Any) -> None:
        self._has_heard_begin = True
        self._begin(self._trainer.model)
        self._tell(TrainerRecorder.time_modules, self._trainer.model)
        self._tell(lambda recorder: recorder.session.describe_loader(self._trainer.callback_handler.train_dataloader))
        if state.global_step:
            self._tell(lambda recorder: recorder.resume_at(self._batches_done(state)))

    def _batches_done(self, state: Any) -> int:
        per_update = self._trainer.args.gradient_accumulation_steps
        try:
            per_epoch = len(self._trainer.callback_handler.train_dataloader)
        except TypeError:
            return int(state.global_step * per_update)
        epochs, updates = divmod(state.global_step, math.ceil(per_epoch / per_update))
        return int(epochs * per_epoch + updates * per_update)

    def _fetch(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        self._tell(TrainerRecorder.fetch)
        batches = self._ending_on_error(method, *arguments, **options)
        self._tell(TrainerRecorder.fetched)
        return batches

    def _step(self, method: Method, /, model: Any, inputs: Any, *arguments: Any, **options: Any) -> Any:
        self._tell(self._begin_step, inputs)
        return self._ending_on_error(method, model, inputs, *arguments, **options)

    def _flops(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        """Record the FLOPs estimate that the Trainer makes for each batch anyway.

        It is 0 for a model without tokens.
        """
        if flops := method(*arguments, **options):
            self._tell(lambda recorder: recorder.stream.measure(FLOPS, float(flops)))
        return flops

    def _prediction(self, method: Method, /, model: Any, inputs: Any, *arguments: Any, **options: Any) -> Any:
        self._tell(self._begin_step, inputs)
        return self._phase("forward", method, model, inputs, *arguments, **options)

    def _begin_step(self, recorder: TrainerRecorder, inputs: Any) -> None:
        if self._fetches_whole_updates and recorder.loop is not None and recorder.loop.has_step:
            recorder.fetch()  # This batch was fetched with the update's first batch, so its wait is zero, not unknown.
        recorder.begin_step(inputs)

    def _evaluate(self, method: Method, /, *arguments: Any, **options: Any) -> Any:
        if self._recorder is None:
            self._begin(False)
            try:
                return method(*arguments, **options)
            finally:
                self._end()
        if self._recorder.loop is None:
            return self._phase("validation", method, *arguments, **options)
        self._tell(TrainerRecorder.pause_training)
        result = self._ending_on_error(self._phase, "validation", method, *arguments, **options)
        self._tell(TrainerRecorder.resume_training)
        return result

    def _evaluation_loop(
        self, method: Method, /, loader: Any, description: str, *arguments: Any, **options: Any
    ) -> Any:
        self._tell(TrainerRecorder.begin_loop, "predict" if description == "Prediction" else "eval", waits=True)
        try:
            return method(loader, description, *arguments, **options)
        finally:
            self._tell(_close_evaluation)


def _close_evaluation(recorder: TrainerRecorder) -> None:
    """End an evaluation. The time after its last batch looked like a wait for data, but mostly computes the metrics."""
    if recorder.loop is not None and not recorder.loop.has_step:
        recorder.stream.mark(Kind.WAIT_WAS, "validation")
    recorder.end_loop()
