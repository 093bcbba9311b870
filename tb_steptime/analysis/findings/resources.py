"""Memory that keeps growing, more threads than cores, and debugging aids. Their cost has no known bound."""

import functools
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from tb_steptime.analysis.findings import advice
from tb_steptime.analysis.findings.evidence import Finding, RunEvidence
from tb_steptime.analysis.formatting import duration, size
from tb_steptime.model import ANOMALY_DETECTION, Floats, counted

_MEMORIES = {"device_bytes": "The device's", "process_bytes": "The process's", "workers_bytes": "The loader workers'"}
_FEWEST_SAMPLES = 12
_NOTABLE_BYTES, _NOTABLE_SHARE = 100e6, 0.10


def find(run: RunEvidence) -> Iterator[Finding]:
    yield from _memory(run)
    yield from _threads(run.data.setting)


def debugging(setting: Mapping[str, Any]) -> Iterator[Finding]:
    if setting.get(ANOMALY_DETECTION) is True:
        yield Finding(
            "debugging",
            "Anomaly detection is on",
            "PyTorch's anomaly detection stores a traceback for every op and checks every gradient for NaN. That can "
            "make a step several times slower, and its time counts as the model's.",
            "Remove `set_detect_anomaly(True)`, `with detect_anomaly():` or Lightning's `detect_anomaly=True`.",
        )
    if advice.blocks_launches(setting):
        yield Finding(
            "debugging",
            "CUDA_LAUNCH_BLOCKING is on",
            "With `CUDA_LAUNCH_BLOCKING=1` the host waits for every kernel, so the device idles between kernels.",
            "Unset `CUDA_LAUNCH_BLOCKING`, unless you are looking for the source of a CUDA error.",
        )


def _memory(run: RunEvidence) -> Iterator[Finding]:
    samples = run.data.memory
    order = np.lexsort((samples["start"], samples["rank"]))
    ranks = np.split(order, np.flatnonzero(np.diff(samples["rank"][order])) + 1)
    for column, what in _MEMORIES.items():
        if column not in samples:
            continue
        rises = [(rise, rows) for rows in ranks if (rise := _rise(samples["start"][rows], samples[column][rows]))]
        if rises:
            (first, last, seconds), rows = max(rises, key=lambda found: found[0][1] - found[0][0])
            rank = int(samples["rank"][rows[0]]) if len(ranks) > 1 else None
            yield Finding(
                "memory_growth",
                "Memory keeps growing",
                f"{what} memory{'' if rank is None else f' on rank {rank}'} rose steadily from {size(first)} to "
                f"{size(last)} in {duration(seconds)}, which is {size((last - first) / seconds * 3600)} an hour.",
                advice.memory(run.data.setting, column == "workers_bytes"),
                rank=rank,
            )


def _rise(times: Floats, held: Floats) -> tuple[float, float, float] | None:
    """The (first bytes, last bytes, seconds) of a steady rise in memory, or None.

    A leak rises through each fifth of the run after the first, whereas a filling cache or a single jump levels off.
    """
    times, held = times[~np.isnan(held)], held[~np.isnan(held)]
    if len(held) < _FEWEST_SAMPLES or times[-1] <= times[0] or np.ptp(held) < _NOTABLE_BYTES:
        return None
    fifth = np.minimum((times - times[0]) / (times[-1] - times[0]) * 5, 4).astype(int)
    if len(np.unique(fifth)) < 5:
        return None
    levels, moments = (
        np.array([np.median(series[fifth == index]) for index in range(1, 5)]) for series in (held, times)
    )
    rise = levels[-1] - levels[0]
    if rise < max(_NOTABLE_BYTES, _NOTABLE_SHARE * levels[0]) or np.diff(levels).min() < rise / 8:
        return None
    return float(levels[0]), float(levels[-1]), float(moments[-1] - moments[0])


def _threads(setting: Mapping[str, Any]) -> Iterator[Finding]:
    number = functools.partial(advice.number, setting)
    names = {"torch": "torch.intra_op_threads", "tensorflow": "tensorflow.intra_op_threads"}
    key = names.get(advice.framework(setting), "")
    threads = number(key) if key in setting else number("OMP_NUM_THREADS")
    cores = advice.usable_cores(setting)
    # A launcher that pins each rank to cores of its own has shared them out already.
    ranks = 1 if number("usable_cpus") not in (0, number("cpu_count")) else number("ranks_on_host") or 1
    if setting.get("device", "cpu") == "cpu" and cores and threads > 1 and threads * ranks >= 1.5 * cores:
        who = f"Each of {ranks:.0f} ranks on this host computes" if ranks > 1 else "The process computes"
        yield Finding(
            "threads",
            "There are more threads than cores",
            f"{who} with {threads:.0f} threads, on {counted(cores, 'usable core')}.",
            advice.threads(setting, max(int(cores // ranks), 1)),
        )
