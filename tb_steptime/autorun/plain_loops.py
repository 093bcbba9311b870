"""Finds the steps of a plain PyTorch script.

A step runs from one request to a ``DataLoader`` to the next, if a model ran in between. It is a training step if it
had a backward pass or an update. With no ``DataLoader``, a step ends with each update.
"""

import functools
import itertools
import math
import weakref
from collections import deque
from dataclasses import dataclass, field
from typing import Any

import torch
from torch.utils.data import dataloader

from tb_steptime.autorun.start import Script
from tb_steptime.integrations.torch import spies
from tb_steptime.integrations.torch.batch_size import batch_size
from tb_steptime.integrations.torch.uncompiled import uncompiled
from tb_steptime.integrations.torch.watcher import Watcher, local
from tb_steptime.recording.driven import DrivenLoop
from tb_steptime.recording.patches import patch
from tb_steptime.recording.rows import DATA, EPOCH, MODE, OTHER, SAMPLES, Row
from tb_steptime.recording.session import Options, Session
from tb_steptime.recording.trouble import Warner

_TRAIN, _EVAL = 0, 1
_NO_LOADER = (
    "Some or all steps drew from no DataLoader on the training thread. Such a step runs from one optimizer "
    "update to the next, and its wait for data is not told apart."
)
_SEARCHED_STEPS = 8
"""Every module is spied on for this many steps of each loop, and then only the kinds that the script itself called."""


@dataclass
class _Loop:
    driven: DrivenLoop
    loaders: list[int]
    """The first leads. Others feed the same steps, as under ``zip``."""
    row: Row = field(default_factory=list)
    """The latest step in which a model ran."""
    had_gradients: bool = False
    has_trained: bool = False
    has_fetched: bool = False
    is_abandoned: bool = False
    steps: int = 0


class ScriptWatcher(Watcher):
    takes_any_module = True

    def __init__(self, script: Script) -> None:
        super().__init__(Session(script.log_dir, Options(starts_late=True)))
        self.session.next_steps = script.next_steps
        self.spies = spies.Spies(self)
        self.loaders: weakref.WeakKeyDictionary[Any, int] = weakref.WeakKeyDictionary()
        """A number for each. An id would be used again."""
        self._script = script
        self._loops: list[_Loop] = []
        self._stop_search: Any = None
        self._passes = 0
        self._drawn_ahead: deque[float] = deque(maxlen=4096)
        """The sizes of a step's further batches. Each counts once it has a backward pass, as under accumulation."""
        self._last_epoch = math.nan
        self.search()

    def search(self) -> None:
        if self._stop_search is None:
            self._stop_search = patch(torch.nn.Module, "_compiled_call_impl", lambda _: spies.call_module)

    def close(self) -> None:
        self.end_loops()
        if self.timeline.has_stepped:
            self.session.close()

    def end_loops(self, kept: int = 0, *, ends_now: bool = False) -> None:
        """Unless the outermost of them ``ends_now``, it is not known when their last steps did."""
        while len(self._loops) > kept:
            loop = self._loops[-1]
            self._settle(loop)
            if not (ends_now and len(self._loops) == kept + 1):
                self.timeline.trim()
            self._loops.pop().driven.close()

    def before_fetch(self, loader: int, is_new: bool) -> int | None:
        """Returns the phase to go back to, or None for a loader that another one draws from."""
        timeline, loops = self.timeline, self._loops
        if timeline.phase != OTHER or not self._may_record():
            return None
        if loops and not self._has_worked(loops[-1]):
            top = loops[-1]
            if top.loaders and not top.is_abandoned and not (is_new and loader == top.loaders[0]):
                others = [own for own in top.loaders if own != loader]
                if not is_new and not top.has_fetched:  # Iterators may be made in any order. The first asked leads.
                    top.loaders, top.has_fetched = [loader, *others], True
                elif loader not in top.loaders:
                    top.loaders.append(loader)
                return timeline.switch(DATA)
            self.end_loops(len(loops) - 1)
        owner = next((index for index, loop in enumerate(loops) if loader in loop.loaders), None)
        if owner is not None:
            self.end_loops(owner + 1)
            if loader != loops[owner].loaders[0]:
                return timeline.switch(DATA)
            if not is_new:
                self._next(loops[owner])
                return OTHER
            self.end_loops(owner, ends_now=loops[owner].is_abandoned and loops[owner].has_trained)
        elif loops and (loops[-1].is_abandoned or not (loops[-1].loaders or loops[-1].has_trained)):
            self.end_loops(len(loops) - 1)
        elif loops and loops[-1].had_gradients and not loops[-1].driven.has_step and loops[-1].loaders:
            loops[-1].loaders.append(loader)  # Its forward pass is waiting for a second batch.
            return timeline.switch(DATA)
        self._open([loader])
        loops[-1].has_fetched = not is_new
        timeline.phase = DATA
        return OTHER

    def after_fetch(self, before: int, batch: Any, loader: int | None = None) -> None:
        timeline = self.timeline
        timeline.switch(before)
        if batch is not None and timeline.row[SAMPLES] != timeline.row[SAMPLES]:
            timeline.row[SAMPLES] = batch_size(batch)
            self._drawn_ahead.clear()
        elif batch is not None and self._loops and self._loops[-1].loaders[:1] == [loader]:
            self._drawn_ahead.append(batch_size(batch))

    def after_loader(self, loader: int, is_exhausted: bool) -> None:
        """Its pass is over, or its iterator was dropped. After ``next(iter(loader))`` the work is still to come."""
        for index, loop in enumerate(self._loops):
            if loop.loaders[:1] == [loader]:
                if self.timeline.phase == OTHER and (is_exhausted or self._has_worked(loop)):
                    self.end_loops(index, ends_now=True)
                else:
                    loop.is_abandoned = True
                return

    def before_module(self, module: Any, arguments: tuple[Any, ...], options: dict[str, Any]) -> int | None:
        phase = self.timeline.phase
        if (phase != OTHER and phase != self.optimizer) or not (module._modules or module._parameters):
            return None  # A module with neither is a transform or a loss.
        has_gradients = torch.is_grad_enabled() and module.training
        if not self._loops and has_gradients and self._may_record():
            self._open([])
        if not self._loops:
            return None
        loop = self._loops[-1]
        if loop.row is not self.timeline.row:
            loop.row, loop.had_gradients = self.timeline.row, False
            if not loop.driven.has_step:
                loop.row[MODE] = _TRAIN if has_gradients or loop.has_trained else _EVAL
        loop.had_gradients |= has_gradients
        if self._stop_search is not None:
            self.spies.watch(module)
        return super().before_module(module, arguments, options)

    def before_backward(self, outputs: Any) -> int | None:
        if self.timeline.phase in (OTHER, self.optimizer):
            if self._drawn_ahead and self._loops and self._loops[-1].driven.has_step:
                self.timeline.row[SAMPLES] += self._drawn_ahead.popleft()
            self._trains()
        return super().before_backward(outputs)

    def before_update(self, has_closure: bool) -> None:
        self._trains()
        super().before_update(has_closure)

    def after_update(self) -> None:
        super().after_update()
        if self._loops and not self._loops[-1].loaders and self._update_depth <= 0:
            if not self._loops[-1].steps:
                self.session.recorder.caveat("no loader", _NO_LOADER)
            self._next(self._loops[-1], OTHER)

    def _trains(self) -> None:
        if not self._loops and self._may_record():
            self._open([])
        if not self._loops or (loop := self._loops[-1]).driven.has_step:
            return
        loop.row = self.timeline.row
        if not loop.has_trained and loop.loaders:
            self.session.describe_loader(
                next((own for own, key in self.loaders.items() if key == loop.loaders[0]), None)
            )
            self._last_epoch = math.nan if loop.is_abandoned else self._passes
            self._passes += not loop.is_abandoned
            loop.row[EPOCH] = loop.driven.frame.blank[EPOCH] = self._last_epoch
        loop.has_trained = True
        loop.driven.number(mode=_TRAIN)

    def _may_record(self) -> bool:
        return bool(self._loops) or (self._script.is_recorded and torch.utils.data.get_worker_info() is None)

    def _has_worked(self, loop: _Loop) -> bool:
        return loop.row is self.timeline.row

    def _settle(self, loop: _Loop) -> None:
        """A step in which a model ran but nothing was learnt evaluates, unless it is a skipped training step."""
        if loop.driven.is_open and self._has_worked(loop) and not loop.driven.has_step and loop.loaders:
            loop.driven.number(mode=_TRAIN if loop.has_trained and loop.had_gradients else _EVAL)

    def _next(self, loop: _Loop, phase: int = DATA) -> None:
        self._settle(loop)
        loop.driven.next(phase)
        loop.steps += 1
        if loop.steps == _SEARCHED_STEPS and self._stop_search is not None:
            self._stop_search()
            self._stop_search = None

    def _open(self, loaders: list[int]) -> None:
        self._script.seen.add("loader" if loaders else "model")
        self.search()
        if not self.timeline.has_stepped:
            self.session.close_with_child_process(self.close)
        self._loops.append(_Loop(DrivenLoop(self.session, _TRAIN, self._last_epoch, nests=True), loaders))


def attach(script: Script, _: Any) -> None:
    """The watcher makes no file until its first loop, so a process that never trains leaves nothing behind."""
    watcher = ScriptWatcher(script)
    watcher.spies.start()
    script.closers.append(watcher.close)
    dataloader.DataLoader.__iter__ = _iterating(watcher, dataloader.DataLoader.__iter__)
    dataloader._BaseDataLoaderIter.__next__ = _fetching(watcher, dataloader._BaseDataLoaderIter.__next__)
    compile_module = torch.nn.Module.compile

    @functools.wraps(compile_module)
    def compile_and_watch(module: Any, *arguments: Any, **options: Any) -> None:
        compile_module(module, *arguments, **options)
        watcher.spies.watch(module)

    torch.nn.Module.compile = compile_and_watch


def _iterating(watcher: ScriptWatcher, original: Any) -> Any:
    def dropped(key: int, count: int) -> None:
        if local.watcher is watcher and counts.get(key) == count:
            _guarded(watcher.after_loader, key, False)

    counts: dict[int, int] = {}
    keys = itertools.count()

    @functools.wraps(original)
    @uncompiled
    def __iter__(loader: Any) -> Any:
        key = _guarded(watcher.loaders.setdefault, loader, next(keys)) if local.watcher is watcher else None
        if key is None or (before := _guarded(watcher.before_fetch, key, True)) is None:
            return original(loader)
        counts[key] = counts.get(key, 0) + 1
        try:
            iterator = original(loader)
        finally:
            _guarded(watcher.after_fetch, before, None)
        if isinstance(iterator, dataloader._BaseDataLoaderIter):
            iterator._steptime_loader = key
            weakref.finalize(iterator, dropped, key, counts[key]).atexit = False
        return iterator

    return __iter__


def _fetching(watcher: ScriptWatcher, original: Any) -> Any:
    @functools.wraps(original)
    @uncompiled
    def __next__(iterator: Any) -> Any:
        key = getattr(iterator, "_steptime_loader", None) if local.watcher is watcher else None
        if key is None or (before := _guarded(watcher.before_fetch, key, False)) is None:
            return original(iterator)
        try:
            batch = original(iterator)
        except BaseException as error:
            _guarded(watcher.after_fetch, before, None)
            if isinstance(error, StopIteration):
                _guarded(watcher.after_loader, key, True)
            raise
        _guarded(watcher.after_fetch, before, batch, key)
        return batch

    return __next__


@functools.partial(uncompiled, with_callees=True)
def _guarded(action: Any, *arguments: Any) -> Any:
    try:
        return action(*arguments)
    except Exception as error:
        local.watcher = None
        Warner()("script", f"timing failed with {error!r}, so the rest of the script is not recorded. It goes on.")
        return None
