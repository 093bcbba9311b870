"""Times a fixed piece of work now and then, so that a slower machine can be told from slower code.

The probe must run on the training thread. A thread that has just woken up on another core sees nothing of what slows
the training thread's core.
"""

from time import perf_counter

INTERVAL_SECONDS = 0.025
_ROUNDS = range(120)
"""Logs of different releases are compared, so the work must never change."""


def measure() -> float:
    """The seconds that the work takes."""
    _work()  # What ran before has emptied the caches, and that must not show.
    return _work()


def _work() -> float:
    began, total = perf_counter(), 0
    for index in _ROUNDS:
        total += index & 1
    return perf_counter() - began
