"""Detects a hang or an unusually long pause from the log alone, without the current time."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.cache import RunCache
from tb_steptime.analysis.causes.blame import blame
from tb_steptime.model import AFTER_TRAINING, MODES, START_UP, Flag, Position, RunData, Worker, flagged, height, of_mode

LEAST_SECONDS = 10.0
LEAST_SECONDS_IN_A_BREAK = 120.0
"""The hang threshold in a checkpoint or validation, or for a lone process outside its loop, which may be done."""
LEAST_SECONDS_AT_WORK = 600.0
"""The hang threshold for a thread that may be busy with a long first-time job.

It is NCCL's default timeout in PyTorch.
"""
_TIMES_LONGEST, _TIMES_USUAL = 2.0, 10.0
_MAY_COMPILE = ("", "compute")
"""The phases in which a step may be compiling, as the first step did."""
_BREAKS = ("checkpoint", "validation")
_cache = RunCache(1)


@dataclass(frozen=True)
class Standstill:
    seconds: float
    longest_before: float
    """The longest earlier time between the ends of two steps."""
    ranks: dict[int, Worker]
    is_hang: bool
    """False if the pause is unusually long but the run may still be working."""


def current_workers(run: RunData) -> dict[int, Worker]:
    """The workers of the launcher's latest attempt, by rank."""
    attempt = max((worker.attempt for worker in run.workers.values()), default=0)
    return {rank: worker for rank, worker in run.workers.items() if worker.attempt == attempt}


def find(run: RunData) -> Standstill | None:
    return _cache.get(_find, run)


def hangs(run: RunData) -> bool:
    return (found := find(run)) is not None and found.is_hang


def _find(run: RunData) -> Standstill | None:
    workers = current_workers(run)
    positions = {rank: worker.position for rank, worker in workers.items() if worker.position is not None}
    if not positions:
        return None
    rank, position = max(positions.items(), key=lambda item: item[1].seconds)
    longest, usual = _pauses(run, rank, list(positions.values()))
    patience = least = max(LEAST_SECONDS, _TIMES_LONGEST * longest, _TIMES_USUAL * usual)
    if any(each.phase in _BREAKS or (len(workers) == 1 and each.has_left_loop) for each in positions.values()):
        patience = max(patience, LEAST_SECONDS_IN_A_BREAK)
    if any(_may_be_at_work(run, rank, each) for rank, each in positions.items()):
        patience = max(patience, LEAST_SECONDS_AT_WORK)
    # While one rank works, as when it validates alone, the others' wait is no hang.
    heard = position.time + workers[rank].signs.clock_ahead
    seconds = min(_idle_seconds(each, heard) for each in workers.values() if each.position or not each.is_closed)
    return Standstill(position.seconds, longest, workers, seconds > patience) if seconds > least else None


def _idle_seconds(worker: Worker, until: float) -> float:
    silent = until - worker.signs.stored
    return silent if worker.position is None else worker.position.seconds


def _pauses(run: RunData, rank: int, positions: list[Position]) -> tuple[float, float]:
    """The seconds of the longest earlier pause that is comparable to this one, and of a median step."""
    if rank not in run.ranks:
        return 0.0, 0.0
    steps = run.ranks[rank]
    may_compile = any(position.phase in _MAY_COMPILE for position in positions)
    totals = steps["host/total"][~flagged(steps, Flag.PARTIAL if may_compile else Flag.PARTIAL | Flag.WARMUP)]
    longest = float(totals.max(initial=0.0))
    if may_compile or not all(position.mode for position in positions):
        spans = [spans for name, spans in run.gaps.items() if name not in (START_UP, AFTER_TRAINING)]
        until = steps["start"].max()
        longest += sum(float(each["seconds"].max(where=each["start"] < until, initial=0.0)) for each in spans)
    return longest, float(np.median(totals[-1000:])) if len(totals) else 0.0


def _may_be_at_work(run: RunData, rank: int, position: Position) -> bool:
    # The first step of another mode may compile a function of its own.
    is_first = rank not in run.ranks or (
        position.phase in _MAY_COMPILE and not height(of_mode(run.ranks[rank], position.mode or MODES[0]))
    )
    in_library = tuple(frame for frame in position.frames if frame.package)
    return position.is_moving or is_first or position.phase == "compile" or blame(in_library).activity == "saving"
