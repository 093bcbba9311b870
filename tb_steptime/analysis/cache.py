"""Keeps what was computed from a run. A run that gets new data is a new object, so its entries go with the old one."""

import weakref
from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from tb_steptime.model import RunData

T = TypeVar("T")
_ABSENT: Any = object()


class RunCache:
    def __init__(self, size: int) -> None:
        """It keeps the ``size`` entries of each run that were used last."""
        self._size = size
        self._runs: weakref.WeakKeyDictionary[RunData, dict[Hashable, Any]] = weakref.WeakKeyDictionary()

    def get(self, compute: Callable[..., T], run: RunData, *arguments: Hashable) -> T:
        """``compute(run, *arguments)``. Its result must not refer to ``run``."""
        known, key = self._runs.setdefault(run, {}), (compute, *arguments)
        result: T = known.pop(key, _ABSENT)
        known[key] = result = compute(run, *arguments) if result is _ABSENT else result
        for stale in list(known)[: -self._size]:
            known.pop(stale, None)
        return result
