"""Starts our background threads, and keeps them from harming a fork, such as that of a loader's workers.

A forked child has none of these threads and uses none of their state. It does inherit Python's locks on modules that
they are importing, so a fork waits for such an import to finish. That makes our threads safe to fork with, so Python's
warning about forking a multi-threaded process is suppressed if ours are the only other threads.
"""

import contextlib
import os
import re
import sys
import threading
import time
import warnings
from collections.abc import Callable
from typing import Any

from tb_steptime.recording.samplers.frames import Snapshot

_PREFIX = "tb_steptime "
_PATIENCE_SECONDS = 10.0
_NO_WARNING = ("ignore", re.compile(r"This process \(pid=\d+\) is multi-threaded"), DeprecationWarning, None, 0)


def thread(name: str, target: Callable[..., object], *arguments: object) -> threading.Thread:
    """Make a daemon thread, without starting it."""
    return threading.Thread(target=target, args=arguments, name=_PREFIX + name, daemon=True)


def _ours() -> list[threading.Thread]:
    return [each for each in threading.enumerate() if each.name.startswith(_PREFIX)]


def _is_importing() -> bool:
    """Holding frames here would keep the forking function's variables alive, such as a loader's iterator."""
    if not (others := {each.ident or 0 for each in _ours()} - {threading.get_ident()}):
        return False
    stacks = Snapshot()
    return any(code.co_name == "_find_and_load" for ident in others for code in stacks.stack(ident)[::3])


def _has_other_threads(ours: int) -> bool:
    """Whether any thread besides the caller and ours exists.

    Like Python's own check, count native threads if possible.
    """
    try:
        return len(os.listdir("/proc/self/task")) > ours + 1
    except OSError:
        return threading.active_count() > ours + 1


def _before_fork() -> None:
    deadline = time.monotonic() + _PATIENCE_SECONDS
    while _is_importing() and time.monotonic() < deadline:
        time.sleep(0.005)
    # Python warns after the handlers have run, so the filter stays until the next fork decides anew.
    # `filterwarnings` would make Python forget which of the user's warnings it has shown already.
    filters: Any = warnings.filters
    with contextlib.suppress(ValueError):
        filters.remove(_NO_WARNING)
    if sys.version_info >= (3, 12) and (ours := len(_ours())) and not _has_other_threads(ours):
        filters.insert(0, _NO_WARNING)


if hasattr(os, "register_at_fork"):
    os.register_at_fork(before=_before_fork)
