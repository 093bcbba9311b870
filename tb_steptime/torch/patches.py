"""Replaces attributes of classes and modules, for as long as anyone needs that, and puts them back."""

import contextlib
import functools
import inspect
import sys
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeVar

import torch

F = TypeVar("F", bound=Callable[..., Any])
_ABSENT = object()


@dataclass
class _Patch:
    saved: Any
    ours: Any
    uses: int = 0


_patches: dict[tuple[int, str], _Patch] = {}
_lock = threading.RLock()


def patch(owner: Any, name: str, wrap: Callable[[Any], Any]) -> Callable[[], None]:
    """Put ``wrap(original)`` in place, unless that is done already. Returns the function that undoes this use."""
    key = (id(owner), name)
    with _lock:
        if key not in _patches:
            _patches[key] = _Patch(vars(owner).get(name, _ABSENT), wrap(getattr(owner, name)))
            _put(owner, name, _patches[key].ours)
        _patches[key].uses += 1
    return functools.partial(_release, owner, name)


def _release(owner: Any, name: str) -> None:
    with _lock:
        own = _patches[id(owner), name]
        own.uses -= 1
        if not own.uses:
            del _patches[id(owner), name]
            if vars(owner).get(name) is own.ours:  # Otherwise someone has wrapped ours, which does nothing now.
                _put(owner, name, own.saved)


def _put(owner: Any, name: str, value: Any) -> None:
    if isinstance(owner, type) and value is _ABSENT:
        delattr(owner, name)
    elif isinstance(owner, type):
        setattr(owner, name, value)
    elif value is _ABSENT:
        del vars(owner)[name]
    else:
        vars(owner)[name] = value


def uncompiled(function: F, *, with_callees: bool = False) -> F:
    """Keep ``torch.compile`` from compiling a function that is called after a graph break.

    ``torch.compiler.disable`` will not do: it is a graph break itself, and costs microseconds.
    """
    with contextlib.suppress(AttributeError):
        frames = torch._C._dynamo.eval_frame
        if hasattr(frames, "set_code_exec_strategy"):
            actions = frames._FrameAction
            strategy = frames._FrameExecStrategy(actions.SKIP, actions.SKIP if with_callees else actions.DEFAULT)
            frames.set_code_exec_strategy(function.__code__, strategy)
        else:
            frames.skip_code(function.__code__)
            if with_callees:
                _skip_our_code(len(sys.modules))
    return function


@functools.lru_cache(maxsize=1)
def _skip_our_code(_modules_loaded: int) -> None:
    """Older versions cannot skip a function's callees, so each function that might be one is skipped by itself."""
    for name, module in list(sys.modules.items()):
        if name.startswith(("tb_steptime.torch", "tb_steptime.recording", "tb_steptime.unchanged")):
            own = [value for value in vars(module).values() if getattr(value, "__module__", None) == name]
            members = [member for value in own if isinstance(value, type) for member in vars(value).values()]
            for function in filter(inspect.isfunction, own + members):
                torch._C._dynamo.eval_frame.skip_code(function.__code__)
