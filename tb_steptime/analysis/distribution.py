"""A histogram of each phase, all on one logarithmic scale."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.selection import Selection

BINS = 72
_DECADES = 5


@dataclass(frozen=True)
class Distribution:
    edges: list[float]
    """The bins' edges, in seconds. The first bin also counts all shorter values."""
    counts: dict[str, list[int]]


def distribution(selection: Selection) -> Distribution | None:
    seconds = {name: values[~np.isnan(values)] for name, values in selection.seconds.items()}
    seconds = {name: values for name, values in seconds.items() if len(values)}
    if not seconds or (top := float(seconds["total"].max()) * 1.05) <= 0:
        return None
    low = max(min(float(values.min()) for values in seconds.values()) / 1.05, top / 10**_DECADES)
    scale = BINS / np.log(top / low)
    counts = {}
    for name, values in seconds.items():
        bins = (np.log(np.maximum(values, low, dtype=np.float32) / low) * scale).astype(np.intp)
        counts[name] = np.bincount(np.clip(bins, 0, BINS - 1), minlength=BINS).tolist()
    return Distribution(np.geomspace(low, top, BINS + 1).tolist(), counts)
