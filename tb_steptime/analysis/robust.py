"""Statistics that are robust to outliers."""

from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import Floats

Number = TypeVar("Number", np.float64, np.intp)

STALL_FACTOR, STALL_SECONDS = 2.5, 0.02
"""A stall takes ``STALL_FACTOR`` times as long as the steps around it, and ``STALL_SECONDS`` longer."""
_SAMPLE = 20_000


def logs(seconds: Floats) -> Floats:
    return np.log(np.maximum(seconds, 1e-9))


def thinned(values: NDArray[Number]) -> NDArray[Number]:
    """A subsample large enough for a median. It is random, since a stride could align with a periodic pattern."""
    return values if len(values) <= _SAMPLE else values[np.random.default_rng(0).integers(0, len(values), _SAMPLE)]


def spread(values: Floats) -> float:
    """The standard deviation, as the median absolute deviation estimates it."""
    values = thinned(values)
    return 1.4826 * float(np.median(np.abs(values - np.median(values))))


def typical(values: Floats) -> float:
    """The median, counting NaN (a phase that did not run) as 0."""
    return float(np.median(np.nan_to_num(thinned(values)))) if len(values) else 0.0


def filled(seconds: Floats) -> Floats:
    """With 0 in place of NaN (a phase that did not run). It copies only if there is one."""
    return np.nan_to_num(seconds) if np.isnan(seconds.sum()) else seconds


def batch_means(values: Floats, count: int) -> Floats:
    edges = np.arange(count + 1) * len(values) // count
    means: Floats = np.add.reduceat(values, edges[:-1]) / np.diff(edges)
    return means
