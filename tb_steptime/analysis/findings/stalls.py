"""Rare slow steps. Those that recompile, and those that wait for a loader to restart, are findings of their own."""

import collections
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from tb_steptime.analysis import one_step, summary
from tb_steptime.analysis.findings import advice, phases
from tb_steptime.analysis.findings.case import Case, Finding, gain
from tb_steptime.analysis.formatting import duration
from tb_steptime.analysis.robust import STALL_FACTOR, STALL_SECONDS, logs, spread, typical
from tb_steptime.model import Flag, Floats, counted, flagged, of_mode

Rows = NDArray[np.intp]

NOTABLE_SHARE = 0.05
_RARE, _RARE_FOR_A_LOADER = 0.12, 0.025
"""A loader with N workers that cannot keep up is late at every Nth step. That is no stall."""
_FEWEST_STEPS = 20


def find(case: Case) -> Iterator[Finding]:
    yield from _recompilation(case)
    yield from _restarts(case)
    if case.count < _FEWEST_STEPS:
        return
    totals, usual = case.calm["total"], _usual(case)
    factor = max(STALL_FACTOR, float(np.exp(5 * spread(logs(totals) - logs(usual)))))
    rows = np.flatnonzero((totals > usual * factor) & (totals > usual + STALL_SECONDS))
    if not len(rows):
        return
    over = np.array([case.calm[name][rows] - typical(case.calm[name]) for name in case.phases])
    in_data = np.array(case.phases)[over.argmax(axis=0)] == "data"
    if in_data.sum() > max(_RARE_FOR_A_LOADER * case.count, 5):
        rows, over = rows[~in_data], over[:, ~in_data]
    if not 0 < len(rows) <= _RARE * case.count:
        return
    lost = totals[rows] - usual[rows]
    share, worst = float(lost.sum() / case.total), int(lost.argmax())
    # One or two slow steps happen to any machine, and matter only if they are vast.
    recur = len(rows) >= 3 and share >= NOTABLE_SHARE and (lost.sum() - lost[worst]) / case.total >= NOTABLE_SHARE / 2
    is_notable = recur or (share >= 2 * NOTABLE_SHARE and lost[worst] >= max(0.5, 20 * usual[rows[worst]]))
    phase = case.phases[int(np.maximum(over, 0).sum(axis=1).argmax())]
    is_notable = is_notable and not phases.is_heavy_anyway(case, phase, float(lost.sum()))
    longest = float(totals[rows[worst]])
    _cut(case, rows, is_notable)
    if is_notable:
        numbers = case.steady.steps["step"][rows].astype(np.int64)
        period, (place, is_collector) = _period(numbers), _cause(case, numbers.tolist(), lost)
        parts = [counted(len(rows), "stall"), f"{share:.0%} of the run"]
        parts += [f"every {period:,} steps"] if period else _by_the_clock(case.steady.steps["start"][rows])
        parts.append("in garbage collection" if is_collector else place or f"in the phase {phase}")
        step = case.number(int(rows[worst]))
        evidence = f"{', '.join(parts)}. The worst is step {step:,}: "
        evidence += f"{duration(longest)} against a usual {duration(usual[rows[worst]])}."
        yield Finding(
            "stalls",
            "Rare slow steps",
            evidence,
            advice.stalls(case.run.setting, phase, place, is_collector),
            gain(share),
            share=share,
            phase=phase,
            step=step,
            count=len(rows),
            period=period,
            where="garbage collection" if is_collector else place and place.replace("`", "").removeprefix("in "),
        )


def _usual(case: Case) -> Floats:
    """The level around each step, so that a run that got slower has no stalls for that."""
    totals = case.calm["total"]
    size = max(min(25, case.count), case.count // 200)
    medians = np.median(totals[: case.count // size * size].reshape(-1, size), axis=1)
    medians = np.append(medians, np.median(totals[-size:]))
    padded = np.pad(medians, 1, mode="edge")
    usual: Floats = np.repeat(np.maximum.reduce([padded[:-2], medians, padded[2:]]), size)[: case.count]
    updates = summary.updates(case.steady)
    if (
        updates is not None and 3 <= updates.sum() < case.count / 2
    ):  # With accumulation, an update is meant to be slower.
        work = sum(typical(case.calm[name][updates]) for name in ("optimizer", "communication") if name in case.calm)
        usual = usual + work * updates
    return usual


def _cut(case: Case, rows: Rows, explains: bool, only: list[str] | None = None) -> None:
    """Bring these steps down to the usual, for the finders that follow."""
    total = case.calm["total"].copy()
    for name in only or case.phases:
        over = np.maximum(case.calm[name][rows] - typical(case.calm[name]), 0.0)
        case.calm[name] = case.calm[name].copy()
        case.calm[name][rows] -= over
        total[rows] -= over
        if explains:
            case.explain(name, float(over.sum()))
    case.calm["total"] = total


def _recompilation(case: Case) -> Iterator[Finding]:
    is_retrace = flagged(case.steady.steps, Flag.RETRACE)
    rows = np.flatnonzero(is_retrace)
    if not len(rows):
        return
    totals = case.calm["total"]
    lost = max(float((totals[rows] - typical(totals[~is_retrace])).sum()), 0.0) if not is_retrace.all() else 0.0
    lost = max(lost, case.sums.get("compile", 0.0))
    share = lost / case.total
    _cut(case, rows, explains=True)
    case.explain("compile", case.sums.get("compile", 0.0))
    # One more compilation is normal: for a smaller last batch, or to make a size dynamic.
    if len(rows) >= 2 and share >= NOTABLE_SHARE:
        first = case.number(int(rows[0]))
        yield Finding(
            "recompilation",
            "The model is compiled again and again",
            f"{counted(len(rows), 'step')} compiled it again, from step {first:,} on: "
            f"{duration(lost)}, {share:.0%} of the run.",
            advice.recompilation(case.run.setting),
            gain(share),
            share=share,
            step=first,
            count=len(rows),
        )


def _restarts(case: Case) -> Iterator[Finding]:
    steps = case.steady.steps
    is_first = flagged(steps, Flag.FIRST) | (np.diff(steps["epoch"], prepend=np.nan) > 0)
    rows = np.flatnonzero(is_first & (steps["step"] > 0))
    if "data" not in case.calm or not 0 < len(rows) <= case.count / 2:
        return
    data = case.calm["data"]
    waits = data[rows]
    usual = float(data[~is_first].mean())
    share = float(np.maximum(waits - usual, 0.0).sum()) / case.total
    # A single restart may have been slow by chance. The start of the very first pass is a second witness.
    opening = of_mode(case.run.ranks[case.steady.ranks[0]], case.steady.mode).get("host/data", waits)[0]
    if np.median(waits) < 3 * usual or (len(rows) == 1 and not opening > waits[0] / 4):
        return
    _cut(case, rows, share >= NOTABLE_SHARE, ["data"])
    if share >= NOTABLE_SHARE:
        yield Finding(
            "input_bound",
            "The loader restarts slowly at each epoch",
            f"The first batch of a pass takes {duration(float(waits.mean()))}, and the others {duration(usual)}. "
            f"{counted(len(rows), 'restart')} took {share:.0%} of the run.{advice.shared_cores(case.run.setting)}",
            advice.restarts(case.run.setting),
            gain(share),
            share=share,
            phase="data",
            step=case.number(int(rows[waits.argmax()])),
            count=len(rows),
            period=_period(steps["step"][rows].astype(np.int64)),
        )


def _period(numbers: NDArray[np.int64]) -> int | None:
    """The distance at which most stalls follow another, so that strays among them do no harm."""
    if len(numbers) < 3:
        return None
    distances = np.concatenate([numbers[lag:] - numbers[:-lag] for lag in (1, 2, 3) if lag < len(numbers)])
    values, counts = np.unique(distances[distances > 1], return_counts=True)
    if not len(values):
        return None
    period, hits = int(values[counts.argmax()]), int(counts.max())
    return period if hits >= max(2, 0.6 * (len(numbers) - 1)) and hits >= 0.6 * (np.ptp(numbers) // period) else None


def _by_the_clock(starts: Floats) -> list[str]:
    gaps = np.diff(starts)
    is_regular = len(gaps) >= 4 and gaps.min() >= 1.0 and gaps.std() < 0.05 * gaps.mean()
    return [f"every {duration(float(gaps.mean()))}"] if is_regular else []


def _cause(case: Case, numbers: list[int], lost: Floats) -> tuple[str | None, bool]:
    """Where most of the sampled time was, and whether the garbage collector took most of all."""
    pauses, stacks = one_step.pauses_by_step(case.run, case.steady), one_step.stacks_by_step(case.run, case.steady)
    places: dict[str, float] = collections.defaultdict(float)
    for number, seconds in zip(numbers, lost.tolist(), strict=True):
        if number in stacks:
            places[one_step.where(stacks[number][0])] += seconds
    most = max(places, key=places.__getitem__, default=None)
    is_clear = most is not None and places[most] >= sum(places.values()) / 2
    return most if is_clear else None, sum(pauses.get(number, 0.0) for number in numbers) >= lost.sum() / 2
