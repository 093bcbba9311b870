"""Finds where a series of step times became higher: at once, or bit by bit."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis import machine
from tb_steptime.analysis.robust import batch_means, logs
from tb_steptime.model import Floats

NOTABLE_RATIO = 1.15
_BATCHES = 40
_MIN_T_STATISTIC = 4.5
"""The threshold is high because the best of many starting points is tested."""


@dataclass(frozen=True)
class Rise:
    is_jump: bool
    row: int
    early: slice
    late: slice
    """``early`` and ``late`` are the rows to average for the level before and after the rise."""


@dataclass(frozen=True, order=True)
class Fit:
    drift_sd: float
    """The standard deviation of the residuals. It comes first, so that the best fit sorts lowest."""
    is_jump: bool
    start: int
    """The index of the batch in which the rise begins."""
    height: float
    """The logarithm of the step time after the rise over that before it."""
    t_statistic: float
    sensitivity: float
    """How strongly the step time follows the speed proxy."""

    def rise_in(self, totals: Floats) -> Rise | None:
        """The fitted rise, or None if it is small or may be noise."""
        if np.exp(self.height) < NOTABLE_RATIO or self.t_statistic < _MIN_T_STATISTIC:
            return None
        width, row = len(totals) // _batches(totals), self.start * len(totals) // _batches(totals)
        if self.is_jump:
            row = max(row - 2 * width, 0) + _break_in(logs(totals[max(row - 2 * width, 0) : row + 2 * width]))
        return Rise(self.is_jump, row, slice(max(row, 2 * width)), slice(row if self.is_jump else -2 * width, None))


def best_fit(totals: Floats, speed_proxy: Floats | None = None) -> Fit:
    """The jump or ramp, starting at any batch, that best fits the step times once the speed proxy is regressed out."""
    batches = _batches(totals)
    levels, at = logs(batch_means(totals, batches)), np.arange(batches)
    proxy_means = None if speed_proxy is None else batch_means(speed_proxy, batches)
    shapes = [(True, start, (at >= start).astype(np.float64)) for start in range(2, batches - 2)]
    shapes += [(False, start, np.maximum(at - start, 0) / (batches - 1 - start)) for start in range(batches - 4)]
    return min(_fit(levels, proxy_means, *shape) for shape in shapes)


def _batches(totals: Floats) -> int:
    return min(_BATCHES, len(totals) // 5)


def _fit(levels: Floats, speed_proxy: Floats | None, is_jump: bool, start: int, shape: Floats) -> Fit:
    """The t statistic allows for the noise's autocorrelation, and for the uncertainty of the sensitivity."""
    x, y = shape - shape.mean(), levels - levels.mean()
    squares, sensitivity, extra_variance = float(x @ x), 0.0, 0.0
    if speed_proxy is not None:
        z = speed_proxy - speed_proxy.mean()
        shift = float(x @ z) / squares
        sensitivity, variance = machine.sensitivity(y - float(x @ y) / squares * x, z - shift * x)
        y, extra_variance = y - sensitivity * z, shift**2 * variance
    height = float(x @ y) / squares
    rest = y - height * x
    error = float(rest @ rest)
    autocorrelation = min(max(float(rest[1:] @ rest[:-1]) / max(error, 1e-18), 0.0), 0.9)
    noise = error / (len(x) - 2) / squares * (1 + autocorrelation) / (1 - autocorrelation) + extra_variance
    return Fit((error / len(x)) ** 0.5, is_jump, start, height, height / max(noise, 1e-18) ** 0.5, sensitivity)


def _break_in(values: Floats) -> int:
    """Where a higher level most likely begins."""
    before = np.arange(1, len(values))
    return int((np.cumsum(values - values.mean())[:-1] / np.sqrt(before * (len(values) - before))).argmin()) + 1
