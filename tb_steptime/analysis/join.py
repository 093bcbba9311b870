"""The ranks of a job as one table. They are joined by step number, because their clocks may differ."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import Floats, Table
from tb_steptime.model.columns import STEPS, AcrossRanks

Rows = slice | NDArray[Any]


def numbers_of(tables: Sequence[Table]) -> Floats:
    """Every step number that one of the tables has."""
    numbers = max((table["step"] for table in tables), key=len)
    for table in tables:
        if not np.array_equal(rank_numbers := table["step"], numbers[: len(rank_numbers)]):
            numbers = np.union1d(numbers, rank_numbers)
    return numbers


def positions(numbers: Floats, rank_numbers: Floats) -> Rows:
    """The rows of ``numbers`` that hold ``rank_numbers``, all of which must be in it."""
    return (
        slice(len(rank_numbers))
        if np.array_equal(rank_numbers, numbers[: len(rank_numbers)])
        else np.searchsorted(numbers, rank_numbers)
    )


def join(tables: Sequence[Table]) -> Table:
    """One row for each step number, with each column combined as the schema says. The lowest rank comes first."""
    if len(tables) == 1:
        return tables[0]
    numbers = numbers_of(tables)
    ranks = [(positions(numbers, table["step"]), table) for table in reversed(tables)]
    with_step, with_device_clock = np.zeros(len(numbers)), np.zeros(len(numbers))
    for rows, table in ranks:
        with_step[rows] += 1
        if "device/total" in table:
            with_device_clock[rows] += ~np.isnan(table["device/total"])
    joined = {}
    for name in dict.fromkeys(name for table in tables for name in table):
        rule = STEPS[name].ranks
        joined[name] = _combine(rule, [(rows, table[name]) for rows, table in ranks if name in table], with_step)
        if rule is AcrossRanks.DEVICE_DURATION:
            joined[name][with_device_clock < with_step] = np.nan
    return joined


def _combine(rule: AcrossRanks, parts: Sequence[tuple[Rows, Floats]], with_step: Floats) -> Floats:
    """``parts`` has each rank's rows and values, the lowest rank last. ``with_step`` counts the ranks of each row."""
    size = len(with_step)
    if rule is AcrossRanks.BITWISE_OR:
        bits = np.zeros(size, np.int64)
        for rows, values in parts:
            bits[rows] |= values.astype(np.int64)
        return bits.astype(np.float64)
    if rule in (AcrossRanks.LOWEST_RANK, AcrossRanks.MAX):
        chosen = np.full(size, np.nan)
        for rows, values in parts:
            chosen[rows] = np.fmax(chosen[rows], values) if rule is AcrossRanks.MAX else values
        return chosen
    sums, with_value = np.zeros(size), np.zeros(size, np.int32)
    for rows, values in parts:
        known = ~np.isnan(values)
        sums[rows] += values if known.all() else np.where(known, values, 0.0)
        with_value[rows] += known
    sums[with_value == 0] = np.nan
    if rule is not AcrossRanks.SUM:
        sums /= with_value if rule is AcrossRanks.MEAN else with_step
    return sums
