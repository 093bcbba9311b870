"""Samples of the process's and the device's memory, taken by the background thread."""

import contextlib
import math
import time
from collections.abc import Callable

import numpy as np
import psutil

from tb_steptime.model import Table

_SOONEST_SECONDS, _LATEST_SECONDS = 1.5, 30.0


class MemorySampler:
    """It samples often at first, so that a short run has a curve too."""

    def __init__(self) -> None:
        self.device: Callable[[], tuple[float, float]] | None = None
        self._began = time.monotonic()
        self._due = self._began + _SOONEST_SECONDS

    def sample(self, start: float, rank: int, anyway: bool) -> Table | None:
        now = time.monotonic()
        if now < self._due and not anyway:
            return None
        self._due = now + min(max((now - self._began) / 30, _SOONEST_SECONDS), _LATEST_SECONDS)
        try:
            values = {"start": start, "rank": rank, "process_bytes": psutil.Process().memory_info().rss}
        except (psutil.Error, OSError):
            return None
        held = peak = math.nan
        with contextlib.suppress(Exception):
            held, peak = self.device() if self.device is not None else (held, peak)
        values |= {"device_bytes": held, "device_peak_bytes": peak}
        return {name: np.array([value], np.float64) for name, value in values.items()}
