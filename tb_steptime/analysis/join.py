"""The ranks of a job as one table. They are joined by step number, because their clocks may differ."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import YARDSTICK, Floats, Table


def numbers_of(tables: Sequence[Table]) -> Floats:
    """Every step number that one of the tables has."""
    numbers = max((table["step"] for table in tables), key=len)
    for table in tables:
        if not np.array_equal(own := table["step"], numbers[: len(own)]):
            numbers = np.union1d(numbers, own)
    return numbers


def positions(numbers: Floats, own: Floats) -> slice | NDArray[Any]:
    """Where ``own``, which are all among ``numbers``, stand in them."""
    return slice(len(own)) if np.array_equal(own, numbers[: len(own)]) else np.searchsorted(numbers, own)


def join(tables: Sequence[Table]) -> Table:
    """Durations are means over the ranks that have the step, and samples are sums. ``start`` and the yardstick are the
    lowest rank's."""
    if len(tables) == 1:
        return tables[0]
    numbers = numbers_of(tables)
    size = len(numbers)
    count, on_device, flags = np.zeros(size), np.zeros(size), np.zeros(size, np.int64)
    joined = {name: np.full(size, np.nan) for name in ("mode", "rank", "epoch", "start", YARDSTICK)}
    sums: Table = {}
    measured: dict[str, NDArray[np.bool_]] = {}
    for table in reversed(tables):
        at = positions(numbers, table["step"])
        count[at] += 1
        flags[at] |= table["flags"].astype(np.int64)
        for name, column in table.items():
            if name in joined:
                joined[name][at] = column
            elif name not in ("step", "flags"):
                if name not in sums:
                    sums[name], measured[name] = np.zeros(size), np.zeros(size, np.bool_)
                known = column == column
                sums[name][at] += column if known.all() else np.where(known, column, 0.0)
                measured[name][at] |= known
                if name == "device/total":
                    on_device[at] += known
    for name, total in sums.items():
        known = measured[name] & (on_device == count) if name.startswith("device/") else measured[name]
        joined[name] = np.where(known, total if name == "samples" else total / count, np.nan)
    return joined | {"step": numbers, "flags": flags.astype(np.float64)}
