"""Findings about steps that are slower than usual. Their pattern decides the finding's kind and wording."""

import dataclasses
from collections.abc import Iterator

import numpy as np

from tb_steptime.analysis import machine, one_step
from tb_steptime.analysis.causes.blame import COLLECTING
from tb_steptime.analysis.causes.slow_steps import main_cause
from tb_steptime.analysis.findings import advice, cause, input_advice, phases, shape
from tb_steptime.analysis.findings.evidence import LEAST_SECONDS, NOTABLE, Finding, RunEvidence
from tb_steptime.analysis.findings.shape import Pattern, Shape
from tb_steptime.analysis.formatting import duration
from tb_steptime.analysis.robust import thinned
from tb_steptime.analysis.selection import select
from tb_steptime.model import Floats, counted, height, queue_size

_NOTABLE_ON_CPU = 0.08
_MILD = 3.0
"""A shared machine can slow steps by up to this factor, so milder slowdowns must cost more to be reported."""
_SPELL_SECONDS = 60.0
"""A shared machine often slows every pass for a while. Only a spell longer than this is a finding."""
_MOST_UNSEEN_BY_PROBE = 0.25
"""The CPU probe misses contention for caches, but that seldom costs this much of a run."""
_MANY_STEPS = 10
_SLOWER_PROCESSOR = 1.15
_RARE_FOR_A_LOADER = 0.025
"""Late batches in more than this share of steps mean an input-bound run, not stalls.

N workers that cannot keep up are late at every Nth step.
"""
_QUEUES_AHEAD = 2.5
"""A loop can start with more than one queue of batches.

Keras keeps a queue that it filled while it built the model, fills another, and prefetches a few batches itself.
"""


def find(run: RunEvidence) -> Iterator[Finding]:
    alike = run.account.alike
    for phase, lost in run.account.beyond.items():
        if _follows_the_passes(run, phase, lost):
            continue
        if phase == "data" and (restarts := _restarts(run, lost)) is not None:
            run.explain(phase, restarts.seconds or 0.0)
            yield restarts
            lost = lost * ~shape.first_batches(run.steady.steps)
        if (form := _shape_if_notable(run, lost)) is not None and not _is_part_of_its_phase(run, phase, form):
            run.explain(phase, float(lost.sum()))
            yield _finding(run, phase, lost, form)
    form = _shape_if_notable(run, alike)
    if form is not None and not _may_be_inputs(run, form) and not _may_be_the_machine(run, alike, form):
        yield _all_alike(run, alike, form)


def _follows_the_passes(run: RunEvidence, phase: str, lost: Floats) -> bool:
    """Whether a CPU slowdown, as seen in the model's passes, explains most of this phase's excess time."""
    account = run.account
    if not run.is_on_cpu or not account.passes or phase in account.passes or not 0 < np.count_nonzero(lost) < run.count:
        return False
    is_slow, work = lost > 0, np.sum([account.seconds[name] - account.beyond[name] for name in account.passes], axis=0)
    pace = np.maximum(work[is_slow] / work[~is_slow].mean(), 1.0)
    explained = np.minimum(lost[is_slow], account.seconds[phase][~is_slow].mean() * (pace - 1))
    return bool(explained.sum() > lost.sum() / 2)


def _shape_if_notable(run: RunEvidence, lost: Floats) -> Shape | None:
    seconds = float(lost.sum())
    if seconds < LEAST_SECONDS or run.share(seconds) < NOTABLE:
        return None
    form, totals = shape.of(lost, run.steady.steps), run.steady.seconds["total"]
    if totals[form.rows].mean() - np.quantile(thinned(totals), 0.02) < lost[form.rows].mean() / 2:
        return None  # The steps are no longer. The time has only moved from one phase to another.
    # One or two slow steps happen on any machine.
    is_chance = len(form.rows) < 3 or (run.is_on_cpu and not form.period and _slowness(run, lost, form) < _MILD)
    return None if is_chance and run.share(seconds) < _NOTABLE_ON_CPU else form


def _slowness(run: RunEvidence, lost: Floats, form: Shape) -> float:
    return 1 + float(lost[form.rows].mean()) / max(run.account.usual_step, 1e-9)


def _is_part_of_its_phase(run: RunEvidence, phase: str, form: Shape) -> bool:
    """Whether to report these slow steps as a heavy phase instead, as for frequent saving or a slow loader."""
    if phase == "data":
        is_frequent = len(form.rows) > max(_RARE_FOR_A_LOADER * run.count, 5)
        is_frequent &= form.pattern in (Pattern.RARE, Pattern.FREQUENT) or _is_always_late(run, form)
    else:
        is_frequent = phase != "other" and phases.kind_of(phase) is not None and form.pattern is Pattern.FREQUENT
    return is_frequent and phases.is_heavy(run, phase)


def _is_always_late(run: RunEvidence, form: Shape) -> bool:
    """Whether the loader is too slow throughout, although that looks like a jump or a slow stretch.

    Its first batches come from a queue that filled before the first step, or while that step compiled. And its workers
    may finish together for a while, so that only every Nth step waits, and then drift apart, so that every step does.
    """
    waits, totals = run.account.seconds["data"], run.steady.seconds["total"]
    is_other = np.ones(run.count, np.bool_)
    is_other[form.rows] = False
    queued = int((waits > waits[form.rows].mean() / 2).argmax())
    steps = select(run.data, run.steady.mode, run.steady.clock).between(None, run.number(queued) - 1)
    per_batch = totals[form.rows].mean()
    taken_from_queue = np.maximum(1 - totals[:queued] / per_batch, 0).sum()
    was_queued = taken_from_queue <= _QUEUES_AHEAD * queue_size(run.data.setting)
    could_load = steps.seconds["total"].sum() / per_batch
    if was_queued or (queued <= run.count / 4 and could_load >= 0.8 * height(steps.steps)):
        is_other[:queued] = False
    return is_other.sum() < _MANY_STEPS or bool(waits[is_other].mean() > waits[form.rows].mean() / 2)


def _may_be_inputs(run: RunEvidence, form: Shape) -> bool:
    """Whether varying batch lengths could explain the slow steps: many, scattered, and slow in every pass."""
    is_scattered = form.pattern in (Pattern.RARE, Pattern.FREQUENT, Pattern.ALWAYS) and not form.period
    return len(run.account.passes) > 1 and is_scattered and len(form.rows) >= _MANY_STEPS


def _may_be_the_machine(run: RunEvidence, lost: Floats, form: Shape) -> bool:
    if not run.is_on_cpu or form.period or (slowness := _slowness(run, lost, form)) >= _MILD:
        return False
    is_seen = _processor(run, lost, form) >= slowness**0.25 or _crowding(run, lost, form) >= slowness**0.5
    if run.share(float(lost.sum())) >= _MOST_UNSEEN_BY_PROBE and not is_seen:
        return False
    spells = np.cumsum(np.diff(form.rows, prepend=-2) > 3)
    return bool(np.bincount(spells, run.steady.seconds["total"][form.rows]).max() < _SPELL_SECONDS)


def _processor(run: RunEvidence, lost: Floats, form: Shape) -> float:
    """How many times as long the CPU probe took in the slow steps."""
    probe = machine.cpu_probe(run.steady)
    return 1.0 if probe is None else float(np.exp(probe[form.rows].mean() - probe[lost == lost.min()].mean()))


def _crowding(run: RunEvidence, lost: Floats, form: Shape) -> float:
    """How many times as long the slow steps took because the training thread had to wait for a core."""
    waits = machine.core_waits(run.data, run.steady)
    if waits is None:
        return 1.0
    return float((1 - waits[lost == lost.min()].mean()) / max(1 - waits[form.rows].mean(), 1e-3))


def _all_alike(run: RunEvidence, lost: Floats, form: Shape) -> Finding:
    passes = run.account.passes
    found = _finding(run, max(passes, key=run.account.usual.__getitem__), lost, form, " and ".join(passes))
    if (slower := _processor(run, lost, form)) >= _SLOWER_PROCESSOR:
        remark = f" The processor itself became slower: a fixed piece of work took {slower:.1f} times as long."
        return dataclasses.replace(found, evidence=found.evidence + remark, advice=advice.SLOWER_MACHINE)
    if (slower := _crowding(run, lost, form)) >= _SLOWER_PROCESSOR:
        remark = f" Other work took the cores: waiting for a core made these steps {slower:.1f} times as long."
        return dataclasses.replace(found, evidence=found.evidence + remark, advice=advice.SLOWER_MACHINE)
    is_unexplained = len(passes) > 1 and not found.where and form.pattern is not Pattern.DRIFT
    return dataclasses.replace(found, advice=advice.ALL_ALIKE) if is_unexplained else found


def _finding(run: RunEvidence, phase: str, lost: Floats, form: Shape, names: str = "") -> Finding:
    """The finding for the time ``lost`` in each step. ``names`` lists the phases, if there are several."""
    seconds, rows, names = float(lost.sum()), form.rows, names or phase
    totals, numbers = run.steady.seconds["total"], run.steady.steps["step"]
    named = f"phase {names}" if names == phase else f"phases {names}"
    in_phase = f"in the {named}"
    found = Finding("", "", "", "", phase=phase, period=form.period, seconds=seconds, shape=form.text)
    if form.pattern in (Pattern.RARE, Pattern.FIRST_BATCHES):
        worst, (call_site, activity) = int(lost.argmax()), _cause(run, numbers[rows], lost[rows])
        parts = [counted(len(rows), "stall"), f"{run.share(seconds):.0%} of the run", form.rhythm]
        parts += [
            f"in {form.text}" if form.pattern is Pattern.FIRST_BATCHES else "",
            f"in {call_site}" if call_site else in_phase,
        ]
        return dataclasses.replace(
            found,
            kind="stalls",
            title="Rare slow steps",
            evidence=f"{', '.join(filter(None, parts))}. The worst is step {run.number(worst):,}: "
            f"{duration(totals[worst])} against a usual {duration(run.account.usual_step)}.",
            advice=advice.stalls(run.data.setting, phase, bool(call_site), activity),
            step=run.number(worst),
            count=len(rows),
            where=call_site.replace("`", "") or None,
        )
    late = rows[-max(len(rows) // 10, 1) :] if form.pattern is Pattern.DRIFT else rows
    usual = np.setdiff1d(np.flatnonzero(lost == 0), rows, assume_unique=True)
    usual = usual if len(usual) else np.array([lost.argmin()])
    before, after, grown = map(duration, (run.account.usual_step, totals[late].mean(), lost[late].mean()))
    why = cause.of_growth(run, phase, numbers[usual], numbers[late], float(lost[late].mean()))
    found = dataclasses.replace(found, step=run.number(int(rows[0])), where=why.where)
    if form.pattern in (Pattern.JUMP, Pattern.DRIFT):
        is_jump = form.pattern is Pattern.JUMP
        when = "At step {:,} the step time jumped" if is_jump else "From about step {:,} the step time drifted"
        evidence = f"{when.format(found.step)} from {before} to {after}. "
        evidence += f"The {named} grew by {grown}.{why.sentence}"
        step = advice.slowdown(phase, is_jump)
        return dataclasses.replace(found, kind="slowdown", title="The run got slower", evidence=evidence, advice=step)
    evidence = f"In {form.text}, a step takes {after} against a usual {before}, with {grown} more {in_phase}. "
    evidence += f"That is {duration(seconds)}, {run.share(seconds):.0%} of the run.{why.sentence}"
    is_stretch = form.pattern is Pattern.STRETCH
    is_at_start = is_stretch and rows[0] <= run.count // 50
    return dataclasses.replace(
        found,
        kind="slow_steps",
        title="The run starts slowly"
        if is_at_start
        else "The run was slow for a while"
        if is_stretch
        else "Many steps are slow",
        evidence=evidence,
        advice=advice.slow_steps(run.data.setting, phase, is_stretch, is_at_start, why.cause is not None, why.activity),
        count=len(rows),
    )


def _restarts(run: RunEvidence, lost: Floats) -> Finding | None:
    steps, data = run.steady.steps, run.account.seconds["data"]
    rows = np.flatnonzero(is_first := shape.first_batches(steps))
    if not 0 < len(rows) <= run.count / 2 or run.share(seconds := float(lost[rows].sum())) < NOTABLE:
        return None
    usual = float(data[~is_first].mean())
    # A single restart may have been slow by chance, so the first batch of the whole run must have been slow too.
    first_wait = run.data.ranks[run.steady.ranks[0]].get("host/data", data)[0]
    if np.median(data[rows]) < 3 * usual or (len(rows) == 1 and not first_wait > data[rows[0]] / 4):
        return None
    why = cause.in_phase(run, "data", steps["step"][rows])
    return Finding(
        "input_bound",
        "The loader restarts slowly at each epoch",
        f"The first batch of a pass takes {duration(float(data[rows].mean()))}, and the others {duration(usual)}. "
        f"{counted(len(rows), 'restart')} took {run.share(seconds):.0%} of the run.{why.sentence}"
        + input_advice.shared_cores(run.data.setting),
        input_advice.restarts(run.data.setting),
        phase="data",
        step=run.number(int(rows[data[rows].argmax()])),
        count=len(rows),
        period=shape.of(lost * is_first, steps).period,
        where=why.where,
        seconds=seconds,
        shape="each pass's first batch",
    )


def _cause(run: RunEvidence, numbers: Floats, lost: Floats) -> tuple[str, str]:
    """What took most of the stalled time, and its kind of work. Both are empty if the log does not tell."""
    pauses = one_step.pauses_by_step(run.data, run.steady)
    if sum(pauses.get(int(number), 0.0) for number in numbers.tolist()) >= lost.sum() / 2:
        return COLLECTING, COLLECTING
    found = main_cause(run.data, run.steady.mode, run.steady.ranks, numbers)
    return (found[0].text, found[0].activity) if found else ("", "")
