"""Forward and backward time of each top-level module, as timers."""

import functools
from collections.abc import Iterator
from typing import Any

import torch
from torch.utils._pytree import tree_leaves

from tb_steptime.recording import clock
from tb_steptime.recording.rows import EPOCH, MODE
from tb_steptime.recording.timeline import Timeline

IN_PART = -1
"""Stands in for the phase to go back to, since a part changes no phase."""


class ModuleTimes:
    """Autograd runs its nodes in the reverse of the order in which they were made. So a module's backward pass lasts
    from its output's node to its input's, or to the next module's output. Hooks on nodes leave the graph as it is."""

    def __init__(self, timeline: Timeline, models: list[Any]) -> None:
        self._timeline = timeline
        named = [
            (f"{type(_unwrapped(model)).__name__}{index}." * (len(models) > 1) + name, part)
            for index, model in enumerate(models)
            for name, part in _parts(_unwrapped(model))
        ]
        self.modules = [part for _, part in named]
        self._names = {id(part): name for name, part in named}
        self._running: tuple[str, Any] | None = None
        self._input_nodes: list[Any] = []
        self._pairs: dict[str, list[tuple[Any, Any]]] = {}

    def before(self, module: Any, arguments: Any) -> int | None:
        name = self._names.get(id(module))
        if name is None or self._running is not None or self._timeline.row[MODE]:
            return None
        self._input_nodes = _nodes(arguments)
        for node in self._input_nodes:
            node.register_prehook(functools.partial(self._left, name))
        self._begin(name)
        return IN_PART

    def after(self, output: Any) -> None:
        if self._running is not None:
            name = self._running[0]
            self._end()
            for node in _nodes(output):
                if node not in self._input_nodes:
                    node.register_prehook(functools.partial(self._entered, name))
        self._input_nodes = []

    def store(self, phase: str) -> None:
        self._end()
        pairs, self._pairs, timeline = self._pairs, {}, self._timeline
        for name, own in pairs.items():
            epoch = timeline.row[EPOCH]
            add = functools.partial(timeline.recorder.add_span, "timer", f"{phase}/{name}", timeline.mark, epoch=epoch)
            if timeline.device is not None and not isinstance(own[0][0], float):
                timeline.device.sum_later(own, add)
            else:
                add(sum(last - first for first, last in own))

    def _entered(self, name: str, _: Any) -> None:
        if self._timeline.recorder.layout.name(self._timeline.phase) == "backward":
            self._end()
            self._begin(name)

    def _left(self, name: str, _: Any) -> None:
        if self._running is not None and self._running[0] == name:
            self._end()

    def _begin(self, name: str) -> None:
        self._running = (name, self._stamp())

    def _end(self) -> None:
        running, self._running = self._running, None
        if running is not None:
            self._pairs.setdefault(running[0], []).append((running[1], self._stamp()))

    def _stamp(self) -> Any:
        return clock.now() if self._timeline.device is None else self._timeline.device.event()


def _unwrapped(model: Any) -> Any:
    is_wrapper = isinstance(model, torch.nn.parallel.DistributedDataParallel | torch.nn.DataParallel)
    return _unwrapped(model.module) if is_wrapper else model


def _parts(model: Any, prefix: str = "") -> Iterator[tuple[str, Any]]:
    for name, child in model.named_children():
        if isinstance(child, torch.nn.ModuleList | torch.nn.ModuleDict):  # These are never called themselves.
            yield from _parts(child, f"{prefix}{name}.")
        else:
            yield prefix + name, child


def _nodes(values: Any) -> list[Any]:
    return [leaf.grad_fn for leaf in tree_leaves(values) if isinstance(leaf, torch.Tensor) and leaf.grad_fn is not None]
