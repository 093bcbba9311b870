"""The breakdown of a selection of steps."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from tb_steptime.analysis import ranks
from tb_steptime.analysis.device import DeviceSummary, device_summary
from tb_steptime.analysis.selection import Selection
from tb_steptime.model import (
    COUNTS,
    DEVICE_IDLE,
    HOST_AHEAD,
    HOST_WAIT,
    UNTIMED_DEVICE,
    Flag,
    Floats,
    LoaderTimes,
    Note,
    RunData,
    count_column,
    flagged,
    has_device_clock,
    measures,
)


@dataclass(frozen=True)
class Stats:
    """Statistics of the ``count`` values that were measured."""

    count: int
    sum: float
    mean: float
    median: float
    p95: float
    max: float


@dataclass(frozen=True)
class PhaseSummary:
    name: str
    per_step: float
    """The phase's time divided by all steps, also those in which it did not run. These add up to the mean step."""
    share: float
    stats: Stats


@dataclass(frozen=True)
class CountSummary:
    """A count, such as tokens. A step without the count adds nothing to the sum, but its time is in the rate."""

    name: str
    sum: int
    steps: int
    """How many steps have the count."""
    per_step: float
    """The sum divided by all steps, also those without the count."""
    per_second: float | None
    """None if the steps took no time."""


@dataclass(frozen=True)
class MeasureSummary:
    """A measure of the schema (``model.columns``), over the steps that have it."""

    name: str
    label: str
    unit: str
    stats: Stats


@dataclass(frozen=True)
class LoaderSummary:
    """What a batch costs to load, against what the loop waited for it."""

    alone: LoaderTimes
    wait: float
    hidden: float
    """The part of the loader's time that the loop did not wait for."""
    headroom: float | None
    """The rest of a step over the loader's time. Below 1, no amount of prefetching can hide the loader."""


@dataclass(frozen=True)
class Summary:
    mode: str
    clock: str
    ranks: int
    """The number of ranks. With several, a step is their mean, and all rates are those of the whole job."""
    steps: int
    """The number of all steps. The other figures do not include the steps in ``left_out``."""
    total: Stats
    phases: list[PhaseSummary]
    """In their fixed order, with ``other`` last."""
    samples_per_second: float | None
    sources: dict[str, int]
    """How many steps were ``measured``, ``traced``, or had their compute split by an ``estimated`` share."""
    left_out: dict[str, Stats]
    """The ``warmup``, ``profiled`` and ``partial`` steps, which the other figures exclude unless no step would
    remain."""
    retraces: Stats | None
    """The steps that compiled the model again. The other figures include them."""
    averaged: int
    """The number of steps that ran several at a time. Each gets an equal part of its group's time."""
    per_update: float | None
    """The seconds for each optimizer update, where not every step has one."""
    steps_per_update: float | None
    missing: int
    """How many step numbers between the first and the last are absent from the log."""
    loader: LoaderSummary | None
    all_communication: float | None
    """The seconds per step in which collectives ran. The phase ``communication`` is the non-overlapped part."""
    counts: list[CountSummary]
    measures: list[MeasureSummary]
    device: DeviceSummary | None


def stats(values: Floats) -> Stats | None:
    measured = values[~np.isnan(values)]  # A copy, so the percentiles may reorder it.
    if not len(measured):
        return None
    total, top = float(measured.sum()), float(measured.max())
    median, p95 = np.percentile(measured, [50, 95], overwrite_input=True).tolist()
    return Stats(len(measured), total, total / len(measured), median, p95, top)


def summarize(selection: Selection) -> Summary | None:
    retraces = stats(selection.seconds["total"][flagged(selection.steps, Flag.RETRACE)])
    left_out = {
        reason: found
        for reason, rows in selection.unsteady().items()
        if (found := stats(selection.seconds["total"][rows]))
    }
    steady = selection.steady()
    steps, seconds = steady.steps, steady.seconds
    samples = steps["samples"]
    total = stats(seconds["total"])
    if total is None:
        return None
    phases = [
        PhaseSummary(name, found.sum / total.count, found.sum / total.sum if total.sum else 0.0, found)
        for name, values in seconds.items()
        if name != "total" and (found := stats(values)) is not None
    ]
    counted = float(seconds["total"][~np.isnan(samples)].sum())
    rate = float(np.nansum(samples)) / counted if counted else None
    steps_per_update = _steps_per_update(steady)
    numbers = selection.steps["step"]
    averaged = int(flagged(steps, Flag.AVERAGED).sum())
    wait = next((phase.stats.mean for phase in phases if phase.name == "data"), None)
    loader = None
    if (alone := selection.loader) is not None and wait is not None:
        headroom = max(total.mean - wait, 0.0) / alone.mean if alone.mean else None
        # A loader with no workers loads on the training thread. Only a device's queued work can hide that.
        can_hide = alone.workers != 0 or selection.clock == "device"
        loader = LoaderSummary(alone, wait, max(alone.mean - wait, 0.0) if can_hide else 0.0, headroom)
    sources = {"traced": int(flagged(steps, Flag.TRACED).sum())}
    if selection.clock == "device" or not has_device_clock(steps):
        sources["estimated"] = int(flagged(steps, Flag.ESTIMATED).sum())
    sources["measured"] = total.count - sum(sources.values())
    exchange = stats(steps["communication_seconds"]) if "communication_seconds" in steps else None
    return Summary(
        selection.mode,
        selection.clock,
        len(selection.ranks),
        len(numbers),
        total,
        phases,
        samples_per_second=rate,
        sources={name: count for name, count in sources.items() if count},
        left_out=left_out,
        retraces=retraces,
        averaged=averaged,
        per_update=steps_per_update and total.mean * steps_per_update,
        steps_per_update=steps_per_update,
        missing=int(numbers[-1] - numbers[0] + 1) - len(numbers),
        loader=loader,
        all_communication=None if exchange is None else exchange.sum / total.count,
        counts=count_summaries([steady]),
        measures=measures_beside_device(steady),
        device=device_summary(steady),
    )


def count_values(run: Selection, name: str) -> Floats | None:
    """A count in each step, with 0 in the steps without it. None if no step has it."""
    column = run.steps.get(count_column(name))
    return None if column is None or np.isnan(column).all() else np.nan_to_num(column)


def count_summaries(runs: Sequence[Selection]) -> list[CountSummary]:
    """Each count, sorted by name. In ``per_step`` and ``per_second``, every run that has the count weighs the same."""
    found = []
    for name in COUNTS.members(column for run in runs for column in run.steps):
        counting = [(run, values) for run in runs if (values := count_values(run, name)) is not None]
        if counting:
            total = sum(int(values.sum()) for _, values in counting)
            steps = sum(int(np.isfinite(run.steps[count_column(name)]).sum()) for run, _ in counting)
            per_step = float(np.mean([values.mean() for _, values in counting]))
            mean_step = float(np.mean([run.seconds["total"].mean() for run, _ in counting]))
            found.append(CountSummary(name, total, steps, per_step, per_step / mean_step if mean_step else None))
    return found


def measure_summaries(runs: Sequence[Selection]) -> list[MeasureSummary]:
    """Each measure that was recorded, over the steps of all ``runs`` together."""
    found = []
    for measure in measures():
        columns = [run.steps[measure.name] for run in runs if measure.name in run.steps]
        if columns and (pooled := stats(np.concatenate(columns))):
            found.append(MeasureSummary(measure.name, measure.label, measure.unit, pooled))
    return found


def measures_beside_device(selection: Selection) -> list[MeasureSummary]:
    """The summaries of the measures that ``device_summary`` does not already cover."""
    return [each for each in measure_summaries([selection]) if each.name not in (DEVICE_IDLE, HOST_WAIT, HOST_AHEAD)]


def updates(selection: Selection) -> NDArray[np.bool_] | None:
    """The steps that changed the weights. If no hook flagged any, the steps that have the phase ``optimizer``."""
    if (updated := flagged(selection.steps, Flag.UPDATED)).any():
        return updated
    return ~np.isnan(selection.seconds["optimizer"]) if "optimizer" in selection.seconds else None


def _steps_per_update(selection: Selection) -> float | None:
    """The steps per optimizer update under gradient accumulation, or None without it.

    The usual distance between updates is preferred to the mean, since warm-up and epoch ends cut some cycles short.
    """
    if (updated := updates(selection)) is None or not 0 < updated.mean() <= 0.9:
        return None
    distances = np.diff(np.flatnonzero(updated))
    if len(distances) > 1 and (usual := float(np.median(distances))) > 1 and np.mean(distances == usual) > 0.5:
        return usual
    return float(1 / updated.mean())


def timer_stats(run: RunData) -> dict[str, Stats]:
    return {name: found for name, spans in run.timers.items() if (found := stats(spans["seconds"])) is not None}


_WHY_UNTIMED = {
    "off": " The device clock was turned off.",
    "unsupported": " PyTorch has no timing events for this device.",
    "opt-in": (
        " Timing this device makes the host wait for it in every step, so that is off by default. To turn it on, pass "
        '`device_clock="always"` to the writer or the callback, or `--device-clock always` to `steptime run`.'
    ),
}


def notes(run: RunData) -> list[Note]:
    """What the reader found in the files, and what limits the meaning of the numbers."""
    device = str(run.setting.get("device", "cpu"))
    found = [*run.notes, *ranks.notes(run)]
    is_synchronous = device.lower().startswith("cpu") and UNTIMED_DEVICE not in run.setting
    if is_synchronous or not run.ranks or run.has_device_clock:
        return found
    message = (
        f"This run used {device} and has the host clock only. Work that was queued on the device counts "
        "in whichever phase next waited for it."
    )
    return [*found, Note("host_clock", message + _WHY_UNTIMED.get(str(run.setting.get(UNTIMED_DEVICE)), ""))]
