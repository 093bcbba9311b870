"""The ranks of a job side by side: how far each has got, and what each spends on work of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tb_steptime.analysis.cache import RunCache
from tb_steptime.analysis.formatting import rounded
from tb_steptime.analysis.join import positions
from tb_steptime.analysis.selection import Selection
from tb_steptime.analysis.standstill import current_workers
from tb_steptime.model import Floats, Note, RunData, Table, counted, durations, height, of_mode, take

MAX_HEAT_ROWS, MAX_HEAT_COLUMNS = 128, 120
MAX_LISTED_RANKS = 1024
_LAG_SECONDS = 15.0
"""Ranks write at different moments, so a live one may seem this far behind."""
_MAX_WORLD = 1 << 20
_known_states = RunCache(1)


@dataclass(frozen=True)
class RankSummary:
    rank: int
    host: str
    state: str
    """``ok``, ``missing``, ``behind`` the others, or ``died`` (its writer stayed open after theirs closed)."""
    last_step: int | None
    means: list[float | None]
    """The rank's mean step, and then its mean of each phase."""


@dataclass(frozen=True)
class HeatMap:
    metric: str
    ranks: list[tuple[int, int]]
    """The first and last rank of each row. A row of several shows the slowest."""
    steps: list[tuple[int, int]]
    cells: list[list[float | None]]
    """Mean seconds, to three digits."""


@dataclass(frozen=True)
class Ranks:
    count: int
    clock: str
    phases: list[str]
    ranks: list[RankSummary]
    """Every rank, or in a very large job only the ranks that are not ``ok`` or have the most work."""
    heat: HeatMap


def each_rank(
    run: RunData, job: Selection, only: Sequence[int] = ()
) -> Iterator[tuple[int, slice | NDArray[np.intp], Table]]:
    """For each rank: its number, the rows of ``job`` that it has, and its durations in those rows."""
    numbers = job.steps["step"]
    for rank in (only or job.ranks) if len(numbers) else ():
        steps = of_mode(run.ranks[rank], job.mode)
        since, until = np.searchsorted(steps["step"], [numbers[0], numbers[-1] + 1])
        steps = take(steps, slice(since, until))
        if not np.array_equal(steps["step"], numbers[: height(steps)]):
            steps = take(steps, np.isin(steps["step"], numbers))
        yield rank, positions(numbers, steps["step"]), durations(steps, None if job.clock == "device" else "host")


def own_work(seconds: Table, waits: Sequence[str]) -> Floats:
    """The step time minus the phases in which a rank may be waiting for the others."""
    work = seconds["total"]
    for name in waits:
        if name in seconds:
            work = work - np.nan_to_num(seconds[name])
    return work


def usual_waits(job: Selection) -> tuple[str, ...]:
    return ("communication",) if "communication" in job.seconds else ("backward", "optimizer", "compute")


def states(run: RunData) -> dict[int, str]:
    """The state of each rank that is not ``ok``."""
    return _known_states.get(_states, run)


def _states(run: RunData) -> dict[int, str]:
    workers, current = run.workers, current_workers(run)
    size = min(max((worker.world_size for worker in current.values()), default=0), _MAX_WORLD)
    found = {rank: "missing" for rank in range(size) if rank not in run.ranks and rank not in workers}
    trains = {rank: of_mode(steps, "train") for rank, steps in run.ranks.items()}
    lasts = {rank: steps["step"][-1] for rank, steps in trains.items() if height(steps)}
    leader = max(lasts, key=lasts.__getitem__, default=None)
    others_ended = any(worker.is_closed for worker in current.values())
    for rank, worker in workers.items() if len(workers) > 1 else ():
        if size and rank >= size:  # An elastic job has shrunk.
            continue
        if not worker.is_closed and (others_ended or rank not in current):
            found[rank] = "died"
        elif leader is not None:
            ahead = trains[leader]["step"] > lasts.get(rank, -1)
            if trains[leader]["host/total"][ahead].sum() > _LAG_SECONDS and ahead.sum() > 1:
                found[rank] = "behind"
    return found


def notes(run: RunData) -> Iterator[Note]:
    found = states(run)
    for state, template in (
        ("missing", "No data from {}."),
        ("died", "{} stopped without finishing, while other ranks went on or finished."),
        ("behind", "{} fell far behind the others, or stopped."),
    ):
        if ranks := [rank for rank, rank_state in sorted(found.items()) if rank_state == state]:
            text = template.format(listed(ranks))
            yield Note(f"rank_{state}", text[0].upper() + text[1:])


def listed(ranks: Sequence[int]) -> str:
    *first, last = [*map(str, ranks[:8]), *([counted(len(ranks) - 8, "other")] if len(ranks) > 8 else [])]
    return f"ranks {', '.join(first)} and {last}" if first else f"rank {last}"


def side_by_side(run: RunData, job: Selection, metric: str | None) -> Ranks:
    """Compare the ranks. The heat map shows ``metric``: ``total``, a phase, or by default own work."""
    job = job.steady()
    numbers, phases = job.steps["step"], [name for name in job.seconds if name != "total"]
    buckets = (
        (numbers - numbers[:1]) // max(-(-(np.ptp(numbers) + 1) // MAX_HEAT_COLUMNS), 1) if len(numbers) else numbers
    )
    _, firsts, bucket = np.unique(buckets, return_index=True, return_inverse=True)
    state, waits = states(run), usual_waits(job)
    every = sorted({*job.ranks, *state})
    rows = {rank: index // -(-len(every) // MAX_HEAT_ROWS) for index, rank in enumerate(every)}
    cells = np.full((max(rows.values(), default=-1) + 1, len(firsts)), np.nan)
    means: dict[int, list[float | None]] = {}
    work: dict[int, float] = {}
    for rank, at, seconds in each_rank(run, job):
        if not (count := height(seconds)):
            continue
        rank_work = own_work(seconds, waits)
        work[rank] = float(rank_work.mean())
        means[rank] = [_short(np.nansum(seconds[name]) / count) if name in seconds else None for name in job.seconds]
        if (values := rank_work if metric is None else seconds.get(metric)) is not None:
            sizes = np.bincount(bucket[at], minlength=len(firsts))
            sums = np.bincount(bucket[at], np.nan_to_num(values), len(firsts))
            cells[rows[rank]] = np.fmax(cells[rows[rank]], sums / np.where(sizes, sizes, np.nan))
    shown = sorted(sorted(every, key=lambda rank: (rank not in state, -work.get(rank, 0.0)))[:MAX_LISTED_RANKS])
    summaries = []
    for rank in shown:
        last = of_mode(run.ranks[rank], job.mode)["step"][-1:].tolist() if rank in run.ranks else []
        host = run.workers[rank].host if rank in run.workers else ""
        summaries.append(
            RankSummary(rank, host, state.get(rank, "ok"), int(last[0]) if last else None, means.get(rank, []))
        )
    groups: dict[int, tuple[int, int]] = {}
    for rank, row in rows.items():
        groups[row] = (groups.get(row, (rank,))[0], rank)
    ends = np.append(firsts[1:], len(numbers)) - 1 if len(numbers) else firsts
    heat = HeatMap(
        metric or "own work",
        list(groups.values()),
        list(zip(numbers[firsts].astype(np.int64).tolist(), numbers[ends].astype(np.int64).tolist(), strict=True)),
        [[_short(value, 3) for value in row] for row in cells.tolist()],
    )
    return Ranks(len(every), job.clock, phases, summaries, heat)


def _short(value: float, digits: int = 5) -> float | None:
    return None if value != value else rounded(value, digits)
