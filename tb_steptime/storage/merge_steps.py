"""Joins the writers' steps into a table for each rank, where a later writer supersedes the steps that it repeats."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tb_steptime.model import MODES, STEP_COLUMNS, Flag, Note, Table, concat, counted, flagged, height, take
from tb_steptime.storage.writers import Writer

Part = tuple[int, Table]
"""The index of a writer, and steps of one rank."""


def merge_steps(writers: Sequence[Writer]) -> tuple[dict[int, Table], list[Note]]:
    """Each rank's steps, and notes on repeated ones. The steps are removed from ``writers``, to free their memory."""
    stored = [writer.tables.pop(("steps", "None"), []) for writer in writers]
    _number_on(writers, stored)
    by_rank: dict[int, list[Part]] = {}
    for index, tables in enumerate(stored):
        while tables:
            table = tables.pop(0)
            ranks = table["rank"]
            if ranks.min() == ranks.max():
                by_rank.setdefault(int(ranks[0]), []).append((index, table))
            else:
                for rank in np.unique(ranks):
                    by_rank.setdefault(int(rank), []).append((index, take(table, ranks == rank)))
    merged, superseded, repeated = {}, 0, 0
    for rank in sorted(by_rank):
        merged[rank], by_others, by_itself = _merge_rank(writers, by_rank.pop(rank))
        superseded, repeated = superseded + by_others, repeated + by_itself
    notes = []
    if superseded:
        message = (
            f"A later writer in this directory repeated {counted(superseded, 'step')}. "
            "The latest values are shown; the earlier ones are still in the files."
        )
        notes.append(Note("superseded", message))
    if repeated:
        message = f"A step number was logged again {counted(repeated, 'time')}. The latest values are shown."
        notes.append(Note("repeated", message))
    return merged, notes


def _number_on(writers: Sequence[Writer], stored: list[list[Table]]) -> None:
    """Number the steps of a restarted job that gave no ``start_step`` on from those of its earlier attempts.

    The writers cannot do this: a rank that restarts late would see the new steps of a rank that restarted early.
    """
    if not any(writer.info("numbers_on", bool) for writer in writers):
        return
    attempts = [writer.info("attempt", int) for writer in writers]
    ends = np.zeros(len(MODES))
    for attempt in sorted(set(attempts)):
        offsets = ends.copy()
        for writer, tables, writer_attempt in zip(writers, stored, attempts, strict=True):
            for index, table in enumerate(tables if writer_attempt == attempt else ()):
                modes = table["mode"].astype(np.intp)
                if writer.info("numbers_on", bool):
                    writer.offsets = dict(enumerate(offsets.tolist()))
                    tables[index] = table = table | {"step": table["step"] + offsets[modes]}
                np.maximum.at(ends, modes, table["step"] + 1)


def _merge_rank(writers: Sequence[Writer], parts: list[Part]) -> tuple[Table, int, int]:
    """One rank's table, how many steps a later writer repeated, and how many a writer logged twice itself."""
    steps = concat([table for _, table in parts], STEP_COLUMNS)
    owner = np.repeat([index for index, _ in parts], [height(table) for _, table in parts])
    modes, numbers = np.diff(steps["mode"]), np.diff(steps["step"])
    if ((modes > 0) | ((modes == 0) & (numbers > 0))).all():
        return _with_resumes(steps, owner), 0, 0
    order = np.lexsort((steps["step"], steps["mode"]))  # Stable: the last row is the latest.
    repeated = (np.diff(steps["mode"][order]) == 0) & (np.diff(steps["step"][order]) == 0)
    old, new = order[:-1][repeated], order[1:][repeated]
    same_writer = owner[old] == owner[new]
    _find_superseded_times(writers, steps, owner, old[~same_writer])
    by_itself = int((same_writer & ~flagged(steps, Flag.AMENDS)[new]).sum())
    kept = np.delete(order, np.flatnonzero(repeated))
    return _with_resumes(take(steps, kept), owner[kept]), int((~same_writer).sum()), by_itself


def _with_resumes(steps: Table, owner: NDArray[Any]) -> Table:
    is_later = np.append(False, (np.diff(owner) > 0) & (np.diff(steps["mode"]) == 0))
    return steps | {"flags": steps["flags"] + is_later * float(Flag.RESUMED)} if is_later.any() else steps


def _find_superseded_times(
    writers: Sequence[Writer], steps: Table, owner: NDArray[Any], superseded: NDArray[Any]
) -> None:
    """Record when each writer's superseded steps ran, so that its gaps and timers from that time are dropped too."""
    for index in np.unique(owner[superseded]):
        starts = steps["start"][owner == index]
        lost = superseded[owner[superseded] == index]
        first, last = steps["start"][lost].min(), steps["start"][lost].max()
        traced = lost[flagged(steps, Flag.TRACED | Flag.PROFILED)[lost]]
        writers[index].superseded_steps |= set(
            zip(*(steps[key][traced] for key in ("mode", "rank", "step")), strict=True)
        )
        following = starts[starts > last]
        writers[index].superseded_time = (
            -np.inf if first <= starts.min() else first,
            following.min() if len(following) else np.inf,
        )
