"""``instrument``: checks its arguments, and watches the calling thread for as long as its block lasts."""

import contextlib
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from typing import Any

import torch

from tb_steptime.integrations.torch.module_times import ModuleTimes
from tb_steptime.integrations.torch.spies import Spies
from tb_steptime.integrations.torch.watcher import Watcher, local
from tb_steptime.recording import checks
from tb_steptime.recording.writer import StepTimeWriter


def instrument(
    writer: StepTimeWriter, model: Any, optimizer: Any = None, *, modules: bool = False
) -> AbstractContextManager[None]:
    """Find the phases of each step of ``writer`` by itself, within a ``with`` block.

    ::

        with instrument(writer, model, optimizer):
            for x, y in writer.steps(loader):
                ...

    Args:
        writer: Its ``steps()`` or ``step()`` gives the boundaries.
        model: A module, or a list or dict of them.
        optimizer: An optimizer, a list or dict of them, or None for inference.
        modules: Also record each top-level module's forward and backward time, as timers.
    """
    checks.writer(writer)._session.require_open("instrument()")
    models, optimizers = _members(model), _members(optimizer)
    for each in models:
        if not isinstance(each, torch.nn.Module):
            hint = "; the order is instrument(writer, model, optimizer)" if hasattr(each, "param_groups") else ""
            raise TypeError(f"model must be a torch.nn.Module or a list of them, not {type(each).__name__}{hint}")
    for each in optimizers:
        if not callable(getattr(type(each), "step", None)):
            raise TypeError(f"optimizer must be an optimizer or a list of them, not {type(each).__name__}")
    if not models:
        raise ValueError("model must be a torch.nn.Module or a list of them, and none was given")
    return _watching(writer, models, optimizers, bool(modules))


def _members(given: Any) -> list[Any]:
    if isinstance(given, Mapping):
        return list(given.values())
    return list(given) if isinstance(given, list | tuple) else [] if given is None else [given]


@contextlib.contextmanager
def _watching(writer: StepTimeWriter, models: list[Any], optimizers: list[Any], modules: bool) -> Iterator[None]:
    session, outer = writer._session, local.watcher
    watcher = Watcher(session)
    if outer is not None and outer.session is session:  # One block for each model of a GAN.
        watcher.models, watcher.parts = dict(outer.models), outer.parts
    # A wrapper, a list or a dict of modules may be called as a whole, or only in its parts.
    called = [part for model in models for part in _called(model)]
    watcher.models |= {id(model): model for model in called}
    if modules:
        watcher.parts = ModuleTimes(watcher.timeline, models)
        called += watcher.parts.modules
    with contextlib.closing(Spies(watcher)) as spies:
        spies.start(called, optimizers)
        yield
    if watcher.has_worked_outside and not watcher.timeline.has_stepped:
        session.recorder.warn(
            "stray phase",
            "instrument() saw the model run, but in no step, so there is nothing to show. "
            "Loop over writer.steps(loader), or wrap each step in `with writer.step():`.",
        )


def _called(model: Any) -> Iterator[Any]:
    yield model
    if isinstance(model, torch.nn.ModuleList | torch.nn.ModuleDict):
        for child in model.children():
            yield from _called(child)
    elif isinstance(model, torch.nn.parallel.DistributedDataParallel):
        yield model.module  # Validation often calls it directly.
