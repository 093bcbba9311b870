"""Replaces attributes of objects, classes and modules, for as long as anyone needs that, and puts them back."""

import functools
import threading
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

_ABSENT = object()


@dataclass(slots=True)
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
