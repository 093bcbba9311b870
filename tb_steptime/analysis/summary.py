"""The breakdown of a selection of steps."""

from dataclasses import dataclass

import numpy as np

from tb_steptime.analysis.selection import Selection
from tb_steptime.model import Flag, Floats, LoaderTimes, Note, RunData, flagged, has_device_clock, height, take


@dataclass(frozen=True)
class Stats:
    """Over the values that were measured, of which there are ``count``."""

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
    """Its time spread over all steps, also those that it did not run in. These add up to the mean step."""
    share: float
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
    total: Stats
    phases: list[PhaseSummary]
    """In their fixed order, with ``other`` last."""
    samples_per_second: float | None
    sources: dict[str, int]
    """How many steps were ``measured``, ``traced``, or had their compute split by an ``estimated`` share."""
    left_out: dict[str, Stats]
    """The ``warmup``, ``profiled`` and ``partial`` steps. They are left out of the rest, unless there are no others."""
    retraces: Stats | None
    """Steps that compiled it again. They are part of the rest."""
    averaged: int
    """Steps that ran several at a time, and hold an equal part of that time."""
    loader: LoaderSummary | None
    all_communication: float | None
    """The seconds a step for which collectives ran. The phase ``communication`` is the part that nothing hid."""


def stats(values: Floats) -> Stats | None:
    measured = values[~np.isnan(values)]
    if not len(measured):
        return None
    median, p95, top = np.percentile(measured, [50, 95, 100]).tolist()
    total = float(measured.sum())
    return Stats(len(measured), total, total / len(measured), median, p95, top)


def summarize(selection: Selection) -> Summary | None:
    steps, seconds = selection.steps, selection.seconds
    retraces = stats(seconds["total"][flagged(steps, Flag.RETRACE)])
    left_out = {}
    for reason, flag in (("warmup", Flag.WARMUP), ("profiled", Flag.PROFILED), ("partial", Flag.PARTIAL)):
        # A step that break ended is usually whole. One that a trace cut is not.
        chosen = flagged(steps, flag) & (flagged(steps, Flag.TRACED) | (reason != "partial"))
        if not chosen.all() and (own := stats(seconds["total"][chosen])) is not None:
            left_out[reason] = own
            steps, seconds = take(steps, ~chosen), take(seconds, ~chosen)
    samples = steps["samples"]
    total = stats(seconds["total"])
    if total is None:
        return None
    phases = [
        PhaseSummary(name, own.sum / total.count, own.sum / total.sum if total.sum else 0.0, own)
        for name, values in seconds.items()
        if name != "total" and (own := stats(values)) is not None
    ]
    counted = float(seconds["total"][~np.isnan(samples)].sum())
    rate = float(np.nansum(samples)) / counted if counted else None
    ranks = 1 + int(np.count_nonzero(np.diff(steps["rank"])))
    averaged = int(flagged(steps, Flag.AVERAGED).sum())
    wait = next((phase.stats.mean for phase in phases if phase.name == "data"), None)
    loader = None
    if (alone := selection.loader) is not None and wait is not None:
        headroom = max(total.mean - wait, 0.0) / alone.mean if alone.mean else None
        loader = LoaderSummary(alone, wait, max(alone.mean - wait, 0.0), headroom)
    sources = {"traced": int(flagged(steps, Flag.TRACED).sum())}
    if selection.clock == "device" or not has_device_clock(steps):
        sources["estimated"] = int(flagged(steps, Flag.ESTIMATED).sum())
    sources["measured"] = total.count - sum(sources.values())
    exchange = stats(steps["communication_seconds"]) if "communication_seconds" in steps else None
    return Summary(
        selection.mode,
        selection.clock,
        ranks,
        total,
        phases,
        samples_per_second=rate,
        sources={name: count for name, count in sources.items() if count},
        left_out=left_out,
        retraces=retraces,
        averaged=averaged,
        loader=loader,
        all_communication=None if exchange is None else exchange.sum / total.count,
    )


def timer_stats(run: RunData) -> dict[str, Stats]:
    return {name: own for name, spans in run.timers.items() if (own := stats(spans["seconds"])) is not None}


def notes(run: RunData) -> list[Note]:
    """What the reader found in the files, and what limits the meaning of the numbers."""
    device = str(run.setting.get("device", "cpu"))
    if device.lower().startswith("cpu") or not height(run.steps) or has_device_clock(run.steps):
        return list(run.notes)
    message = (
        f"This run used {device} and has the host clock only. Work that was queued on the device counts "
        "in whichever phase next waited for it."
    )
    return [*run.notes, Note("host_clock", message)]
