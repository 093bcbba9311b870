"""A run's memory over time."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.model import RunData, Table, height, take

_MAX_POINTS = 300
_CURVES = {"process": "process_bytes", "device": "device_bytes", "device_peak": "device_peak_bytes"}


@dataclass(frozen=True)
class Memory:
    rank: int
    seconds: list[float]
    """The time of each point, in seconds since the rank's first step."""
    curves: dict[str, list[int | None]]
    """``process``, and on an accelerator ``device`` and ``device_peak``, in bytes."""


def samples_of(run: RunData, rank: int) -> Table:
    samples = take(run.memory, run.memory["rank"] == rank)
    return take(samples, np.argsort(samples["start"], kind="stable"))


def memory(run: RunData, rank: int | None) -> Memory | None:
    rank = min(run.ranks, default=0) if rank is None else rank
    samples = samples_of(run, rank)
    if not height(samples) or rank not in run.ranks:
        return None
    firsts = np.arange(0, height(samples), -(-height(samples) // _MAX_POINTS))
    curves = {
        name: [None if top != top else int(top) for top in np.fmax.reduceat(samples[column], firsts).tolist()]
        for name, column in _CURVES.items()
        if column in samples and not np.isnan(samples[column]).all()
    }
    return Memory(rank, (samples["start"][firsts] - run.ranks[rank]["start"].min()).round(3).tolist(), curves)
