"""Adds our callback to each call of a framework that runs its own loop."""

import contextlib
import functools
import inspect
import sys
import threading
from collections.abc import Iterator
from typing import Any

from tb_steptime.autorun.start import Script

_inside = threading.local()


@contextlib.contextmanager
def _taking_over() -> Iterator[None]:
    """The framework's loaders and models are not a plain loop of the script's."""
    local = getattr(sys.modules.get("tb_steptime.integrations.torch.watcher"), "local", None) or threading.local()
    outer, was_inside = getattr(local, "watcher", None), getattr(_inside, "call", False)
    if outer is not None and not was_inside and hasattr(outer, "end_loops"):
        outer.end_loops()
    local.watcher, _inside.call = None, True
    try:
        yield
    finally:
        local.watcher, _inside.call = outer, was_inside


def _is_ours_to_record(script: Script, callbacks: Any) -> bool:
    if any(type(callback).__module__.startswith("tb_steptime.") for callback in callbacks):
        script.seen.add("own log")
        return False
    return script.is_recorded and not getattr(_inside, "call", False)


def attach_keras(script: Script, keras: Any) -> None:
    @functools.cache
    def callback() -> Any:
        from tb_steptime.keras import StepTimeCallback

        made = StepTimeCallback(script.log_dir)
        script.closers.append(lambda: None if made._writer is None else made._writer.close())
        return made

    def recorded(method: Any) -> Any:
        signature = inspect.signature(method)

        @functools.wraps(method)
        def call(*arguments: Any, **options: Any) -> Any:
            try:
                bound = signature.bind(*arguments, **options)
            except TypeError:
                return method(*arguments, **options)
            given = bound.arguments.get("callbacks") or []
            members = [*given] if isinstance(given, list | tuple) else getattr(given, "callbacks", [given])
            if not _is_ours_to_record(script, members) or hasattr(given, "callbacks"):
                return method(*arguments, **options)
            bound.arguments["callbacks"] = [*members, callback()]
            with _taking_over():
                return method(*bound.args, **bound.kwargs)

        return call

    for name in ("fit", "evaluate", "predict"):
        setattr(keras.Model, name, recorded(getattr(keras.Model, name)))


def attach_lightning(script: Script, module: Any) -> None:
    run = module.Trainer._run

    @functools.wraps(run)
    def recorded(trainer: Any, *arguments: Any, **options: Any) -> Any:
        with contextlib.ExitStack() as undo:
            # The first rank runs before it has started the others, which then have the same callbacks in turn.
            if _is_ours_to_record(script, trainer.callbacks):
                from tb_steptime.lightning import StepTimeCallback

                callback = StepTimeCallback(script.log_dir)
                callback._timing.numbers = {script.log_dir: script.next_steps}
                trainer.callbacks.insert(0, callback)
                undo.callback(lambda: callback in trainer.callbacks and trainer.callbacks.remove(callback))
                undo.callback(callback._timing.end)
            undo.enter_context(_taking_over())
            return run(trainer, *arguments, **options)

    module.Trainer._run = recorded


def attach_transformers(script: Script, module: Any) -> None:
    create = module.Trainer.__init__

    @functools.wraps(create)
    def recorded(trainer: Any, *arguments: Any, **options: Any) -> None:
        create(trainer, *arguments, **options)
        if _is_ours_to_record(script, trainer.callback_handler.callbacks):
            from tb_steptime.transformers import StepTimeCallback

            callback = StepTimeCallback(script.log_dir)
            callback._timing.numbers = {script.log_dir: script.next_steps}
            trainer.add_callback(callback)
            callback._attach_to(trainer)

    module.Trainer.__init__ = recorded
