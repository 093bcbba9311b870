"""Where the whole run's time went: the steps of each mode, and the gaps between them.

Ranks run side by side, so only the lowest one is counted.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from tb_steptime.model import MODES, Floats, RunData, durations, height, take


@dataclass(frozen=True)
class Part:
    name: str
    is_steps: bool
    seconds: float


@dataclass(frozen=True)
class Epoch:
    epoch: int
    steps: int
    """Training steps."""
    train: float | None
    eval: float | None
    rest: float | None
    """Prediction and gaps: callbacks at the epoch's end, a checkpoint."""
    total: float


def _pieces(run: RunData) -> Iterator[tuple[str, bool, Floats, Floats]]:
    """The name, whether it is a mode, the seconds and the epochs of each kind of time."""
    if not height(run.steps):
        return
    rank = run.steps["rank"].min()
    totals = {key: column for key, column in run.steps.items() if key.endswith("/total")}
    seconds = durations(totals)["total"]
    for index, mode in enumerate(MODES):
        chosen = (run.steps["mode"] == index) & (run.steps["rank"] == rank)
        yield mode, True, seconds[chosen], run.steps["epoch"][chosen]
    for name, spans in run.gaps.items():
        own = take(spans, spans["rank"] == rank)
        yield name, False, own["seconds"], own["epoch"]


def parts(run: RunData) -> list[Part]:
    return [Part(name, is_mode, float(seconds.sum())) for name, is_mode, seconds, _ in _pieces(run) if len(seconds)]


def epochs(run: RunData) -> list[Epoch]:
    sums: dict[int, dict[str, float]] = {}
    counts: dict[int, int] = {}
    for name, is_mode, seconds, numbers in _pieces(run):
        key = name if is_mode and name in ("train", "eval") else "rest"
        known = ~np.isnan(numbers)
        unique, index, sizes = np.unique(numbers[known].astype(np.int64), return_inverse=True, return_counts=True)
        for number, total in zip(unique.tolist(), np.bincount(index, seconds[known]).tolist(), strict=True):
            own = sums.setdefault(number, {})
            own[key] = own.get(key, 0.0) + total
        if key == "train":
            counts = dict(zip(unique.tolist(), sizes.tolist(), strict=True))
    return [
        Epoch(number, counts.get(number, 0), own.get("train"), own.get("eval"), own.get("rest"), sum(own.values()))
        for number, own in sorted(sums.items())
    ]
